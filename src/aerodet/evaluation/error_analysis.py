"""Per-object results and the confusion matrix, at given score thresholds and the protocol's `iou_index`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from aerodet.datasets.dataset import Annotations
from aerodet.evaluation.evaluator import Evaluator, MatchStatus
from aerodet.evaluation.matcher import find_candidate_pairs
from aerodet.evaluation.protocols import IOU_THRESHOLDS, MatchingRule
from aerodet.ops.boxes import BoolArray, FloatArray, IndexArray
from aerodet.structures.instances import Instances

BACKGROUND_NAME = "background"


@dataclass(frozen=True, eq=False)
class MatchResults:
    """N true or false positives, and M valid objects. Class IDs refer to `Evaluator.class_names`."""

    predictions: Instances
    true_positive_mask: BoolArray
    """(N,)."""
    ground_truth: Annotations
    ground_truth_image_indices: IndexArray
    """(M,)."""
    matched_scores: FloatArray
    """(M,): the score of the prediction that matches each object; NaN for a false negative."""


def collect_match_results(evaluator: Evaluator, thresholds: Mapping[str, float]) -> MatchResults:
    """Return the results of the predictions that reach their class's threshold, and of the objects."""
    inputs = evaluator.inputs
    pairs = evaluator.pairs
    iou_index = evaluator.protocol.iou_index
    reaches_threshold = _compute_threshold_mask(evaluator, thresholds)

    matches = pairs.select_matches(IOU_THRESHOLDS[iou_index], inputs.valid_mask, evaluator.protocol)
    matches = matches[reaches_threshold[pairs.prediction_indices[matches]]]
    matched_scores = np.full(len(inputs.ground_truth), np.nan)
    matched_scores[pairs.object_indices[matches]] = inputs.predictions.scores[
        pairs.prediction_indices[matches]
    ]

    statuses = evaluator.statuses[iou_index]
    indices = np.flatnonzero(reaches_threshold & (statuses != MatchStatus.IGNORED.value))
    return MatchResults(
        predictions=inputs.predictions[indices],
        true_positive_mask=statuses[indices] == MatchStatus.TRUE_POSITIVE.value,
        ground_truth=inputs.ground_truth[inputs.valid_mask],
        ground_truth_image_indices=inputs.ground_truth_image_indices[inputs.valid_mask],
        matched_scores=matched_scores[inputs.valid_mask],
    )


def compute_confusion_matrix(
    evaluator: Evaluator, thresholds: Mapping[str, float]
) -> tuple[list[str], IndexArray]:
    """Return the K classes that occur followed by background, and counts (K + 1, K + 1).

    Rows are true classes and columns are predicted classes. Matching is class-agnostic: each prediction that
    reaches its threshold selects the unmatched object of highest IoU.
    """
    inputs = evaluator.inputs
    indices = np.flatnonzero(_compute_threshold_mask(evaluator, thresholds))
    indices = indices[np.argsort(-inputs.predictions.scores[indices], kind="stable")]
    predictions = inputs.predictions[indices]
    protocol = replace(evaluator.protocol, matching_rule=MatchingRule.COCO)
    pairs = find_candidate_pairs(
        predictions,
        inputs.ground_truth,
        predictions.get_image_indices(),
        inputs.ground_truth_image_indices,
        protocol,
        oriented=evaluator.oriented,
    )
    matches = pairs.select_matches(IOU_THRESHOLDS[protocol.iou_index], inputs.valid_mask, protocol)
    matched_indices = pairs.prediction_indices[matches]

    background_id = len(evaluator.class_names)
    predicted_class_ids = np.full(len(inputs.ground_truth), background_id)
    predicted_class_ids[pairs.object_indices[matches]] = predictions.class_ids[matched_indices]
    false_positive_mask = ~inputs.ignore_mask[indices]
    false_positive_mask[matched_indices] = False

    matrix = np.zeros((background_id + 1, background_id + 1), np.int64)
    true_class_ids = inputs.ground_truth.class_ids[inputs.valid_mask]
    np.add.at(matrix, (true_class_ids, predicted_class_ids[inputs.valid_mask]), 1)
    np.add.at(matrix[background_id], predictions.class_ids[false_positive_mask], 1)

    is_used = matrix.any(axis=0) | matrix.any(axis=1)
    used_ids = np.flatnonzero(is_used[:background_id]).tolist()
    names = [*(evaluator.class_names[class_id] for class_id in used_ids), BACKGROUND_NAME]
    kept_ids = [*used_ids, background_id]
    return names, matrix[np.ix_(kept_ids, kept_ids)]


def _compute_threshold_mask(evaluator: Evaluator, thresholds: Mapping[str, float]) -> BoolArray:
    """Return whether each prediction reaches the score threshold of its class, by default 0."""
    class_thresholds = np.array([thresholds.get(name, 0.0) for name in evaluator.class_names])
    predictions = evaluator.inputs.predictions
    return np.asarray(predictions.scores >= class_thresholds[predictions.class_ids])
