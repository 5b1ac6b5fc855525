"""An evaluation as an HTML report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from aerodet.datasets.dataset import Sample
from aerodet.errors import format_name_list
from aerodet.evaluation.average_precision import interpolate_precision
from aerodet.evaluation.error_analysis import MatchResults, collect_match_results, compute_confusion_matrix
from aerodet.evaluation.evaluator import Evaluator
from aerodet.evaluation.protocols import IOU_THRESHOLDS
from aerodet.evaluation.scores import Scores
from aerodet.ops.boxes import IndexArray
from aerodet.reports.html.box_kinds import UNMATCHED_SCORE, BoxKind
from aerodet.reports.html.builder import write_html_report
from aerodet.structures.instances import Instances

_MAX_CONFUSION_ROWS = 60
_RECALL_LEVELS = np.arange(101) / 100


def write_evaluation_report(
    path: Path,
    title: str,
    scores: Scores,
    evaluator: Evaluator,
    thresholds: Mapping[str, float],
    samples: Sequence[Sample],
    bands: Sequence[int] | None,
) -> None:
    """Write the metrics, the predictions that meet the class `thresholds`, and the scored ground truth."""
    notes = []
    if scores.unmatched.labels:
        unmatched_names = format_name_list(list(scores.unmatched.labels), 8)
        notes.append(f"There are no predictions for {unmatched_names}: each counts as zero.")

    confusion_names, confusion_counts = compute_confusion_matrix(evaluator, thresholds)
    if len(confusion_names) > _MAX_CONFUSION_ROWS:
        notes.append(
            f"The confusion matrix shows the {_MAX_CONFUSION_ROWS} largest "
            f"of its {len(confusion_names)} rows."
        )
        row_indices = np.sort(np.argsort(-confusion_counts.sum(axis=1))[:_MAX_CONFUSION_ROWS])
        confusion_names = [confusion_names[index] for index in row_indices]
        confusion_counts = confusion_counts[np.ix_(row_indices, row_indices)]

    matches = collect_match_results(evaluator, thresholds)
    score_range = _compute_score_range(matches)
    if score_range != (0, 1):
        min_score, max_score = score_range
        notes.append(
            f"Scores range from {min_score:g} to {max_score:g}; the map and the gallery rescale them to 0–1."
        )

    sources = [sample.open_image(bands) for sample in samples if sample.path]
    if sources:
        instances, box_kinds = _build_report_instances(matches, score_range, oriented=scores.oriented)
        instances, box_kinds = _exclude_missing_images(instances, box_kinds, samples)
        if len(sources) < len(samples):
            missing_count = len(samples) - len(sources)
            notes.append(f"The map and the gallery omit {missing_count:,} image(s) that have no file.")
    else:
        notes.append("The annotations have no image files, so there is no map or gallery.")
        instances = Instances.create_empty()
        box_kinds = None

    box_type = "oriented" if scores.oriented else "horizontal"
    evaluation = {
        "description": (
            f"Protocol {scores.protocol}, split {scores.split}, {scores.images:,} image(s), {box_type} boxes"
        ),
        "iouThreshold": f"{IOU_THRESHOLDS[evaluator.protocol.iou_index]:.2f}",
        "summaryMetrics": {
            "AP50": scores.map50,
            "AP50:95": scores.map50_95,
            "precision, mean of classes": scores.precision,
            "recall, mean of classes": scores.recall,
        },
        "classMetrics": [_build_class_metrics(name, scores, evaluator) for name in scores.classes],
        "confusionMatrix": {"classNames": confusion_names, "counts": confusion_counts.tolist()},
    }
    write_html_report(
        path,
        title=title,
        instances=instances,
        sources=sources,
        class_names=evaluator.class_names,
        box_kinds=box_kinds,
        notes=notes,
        evaluation=evaluation,
    )


def _compute_score_range(matches: MatchResults) -> tuple[float, float]:
    """Return the smallest interval that contains [0, 1] and every score."""
    matched_scores = matches.matched_scores[~np.isnan(matches.matched_scores)]
    scores = np.concatenate([matches.predictions.scores, matched_scores])
    return scores.min(initial=0), scores.max(initial=1)


def _build_report_instances(
    matches: MatchResults, score_range: tuple[float, float], *, oriented: bool
) -> tuple[Instances, IndexArray]:
    """Return the predictions and then the ground truth, with `score_range` mapped to 0–1, and their kinds."""
    predictions = matches.predictions
    ground_truth = matches.ground_truth
    ground_truth_boxes = ground_truth.oriented_boxes if oriented else ground_truth.horizontal_boxes
    min_score, max_score = score_range
    scores = np.concatenate([predictions.scores, matches.matched_scores])
    normalized_scores = (scores - min_score) / (max_score - min_score)
    instances = Instances(
        boxes=np.vstack([predictions.boxes, ground_truth_boxes]),
        scores=np.nan_to_num(normalized_scores, nan=UNMATCHED_SCORE),
        class_ids=np.concatenate([predictions.class_ids, ground_truth.class_ids]),
        image_indices=np.concatenate([predictions.get_image_indices(), matches.ground_truth_image_indices]),
    )
    prediction_kinds = np.where(matches.true_positive_mask, BoxKind.DETECTION, BoxKind.FALSE_POSITIVE)
    ground_truth_kinds = np.full(len(ground_truth), BoxKind.GROUND_TRUTH)
    return instances, np.concatenate([prediction_kinds, ground_truth_kinds])


def _exclude_missing_images(
    instances: Instances, box_kinds: IndexArray, samples: Sequence[Sample]
) -> tuple[Instances, IndexArray]:
    """Return the boxes of the `samples` that have an image file, with image indices that count only those."""
    has_image_mask = np.array([sample.path is not None for sample in samples])
    sample_indices = instances.get_image_indices()
    keep_mask = has_image_mask[sample_indices]
    image_indices = (np.cumsum(has_image_mask) - 1)[sample_indices[keep_mask]]
    return replace(instances[keep_mask], image_indices=image_indices), box_kinds[keep_mask]


def _build_class_metrics(class_name: str, scores: Scores, evaluator: Evaluator) -> dict[str, Any]:
    class_scores = scores.classes[class_name]
    curve = evaluator.compute_curve(class_name)
    precision_curve = interpolate_precision(curve.precision, curve.recall, _RECALL_LEVELS)
    return {
        "classId": evaluator.class_names.index(class_name),
        "objectCount": class_scores.objects,
        "threshold": class_scores.threshold,
        "precision": class_scores.precision,
        "recall": class_scores.recall,
        "ap50": class_scores.ap50,
        "ap50To95": class_scores.ap50_95,
        "precisionCurve": precision_curve.round(3).tolist(),
    }
