"""Selection and ordering of the objects and predictions that a protocol scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from aerodet.datasets.dataset import Annotations, ObjectFlag, Sample
from aerodet.evaluation.protocols import EvaluationProtocol, IgnoredRegionRule
from aerodet.ops.boxes import BoolArray, FloatArray, IndexArray
from aerodet.ops.iou import compute_covered_fractions
from aerodet.structures.instances import Instances

MIN_IGNORED_COVERAGE = 0.5
"""The fraction of a box that ignored regions must cover to affect it."""


@dataclass(frozen=True, eq=False)
class EvaluationInputs:
    """The M ground-truth objects and N predictions of a split that remain after a protocol's filters."""

    ground_truth: Annotations
    ground_truth_image_indices: IndexArray
    """(M,)."""
    valid_mask: BoolArray
    """(M,): the objects that count towards recall. A prediction that matches another is ignored."""
    predictions: Instances
    """Sorted by class, then by descending score, then by image, then in input order."""
    ignore_mask: BoolArray
    """(N,): the predictions that are ignored, instead of false positives, if they match nothing."""
    ranks: IndexArray
    """(N,): the 0-based rank by score within the image; zeros if the protocol has no detection limits."""
    over_limit_count: int
    """The number of predictions that the detection limit removed."""


def apply_protocol_filters(
    samples: Sequence[Sample], ground_truth: Annotations, predictions: Instances, protocol: EvaluationProtocol
) -> EvaluationInputs:
    """Apply the ignored regions, annotated areas, object flags and detection limit.

    `ground_truth` is the concatenation of the samples' annotations, with the class IDs of `predictions`.
    """
    object_counts = [len(sample.annotations) for sample in samples]
    ground_truth_image_indices = np.repeat(np.arange(len(samples)), object_counts)
    object_offsets = np.cumsum([0, *object_counts])
    image_indices = predictions.get_image_indices()
    order = np.argsort(image_indices, kind="stable")
    prediction_offsets = np.searchsorted(image_indices[order], np.arange(len(samples) + 1))

    all_bounds = predictions.get_bounds()
    keep_object_mask = np.ones(len(ground_truth), np.bool_)
    ignore_mask = np.zeros(len(predictions), np.bool_)
    drop_mask = np.zeros(len(predictions), np.bool_)
    for image_index, sample in enumerate(samples):
        regions = sample.ignored_bounds
        if not len(regions) and sample.annotated_area is None:
            continue
        indices = order[prediction_offsets[image_index] : prediction_offsets[image_index + 1]]
        bounds = all_bounds[indices]
        if len(regions):
            match protocol.ignored_region_rule:
                case IgnoredRegionRule.IGNORE_FALSE_POSITIVES:
                    ignore_mask[indices] = _is_half_covered(bounds, regions)
                case IgnoredRegionRule.DROP_HALF_COVERED:
                    drop_mask[indices] = _is_half_covered(bounds, regions)
                    objects = slice(object_offsets[image_index], object_offsets[image_index + 1])
                    keep_object_mask[objects] = ~_is_half_covered(ground_truth.bounds[objects], regions)
                case IgnoredRegionRule.DROP_CONTAINED_PREDICTIONS:
                    drop_mask[indices] = _is_strictly_inside(bounds, regions)
        if sample.annotated_area is not None:
            centers = (bounds[:, :2] + bounds[:, 2:]) / 2
            ignore_mask[indices] |= ~shapely.intersects_xy(sample.annotated_area, *centers.T)

    order = order[~drop_mask[order]]
    score_order = order[np.argsort(-predictions.scores[order], kind="stable")]
    class_order = score_order[_argsort_small_integers(predictions.class_ids[score_order])]
    if protocol.detection_limits:
        ranking_order = class_order if protocol.limit_per_class else score_order
        ranks = _rank_within_images(predictions, ranking_order, per_class=protocol.limit_per_class)
        class_order = class_order[ranks[class_order] < protocol.detection_limits[-1]]
    else:
        ranks = np.zeros(len(predictions), np.int64)

    ground_truth = ground_truth[keep_object_mask]
    max_valid_flag = ObjectFlag.DIFFICULT if protocol.include_difficult else ObjectFlag.NORMAL
    return EvaluationInputs(
        ground_truth=ground_truth,
        ground_truth_image_indices=ground_truth_image_indices[keep_object_mask],
        valid_mask=ground_truth.flags <= max_valid_flag,
        predictions=predictions[class_order],
        ignore_mask=ignore_mask[class_order],
        ranks=ranks[class_order],
        over_limit_count=len(score_order) - len(class_order),
    )


def _is_half_covered(bounds: FloatArray, regions: FloatArray) -> BoolArray:
    """Return whether the union of `regions` (R, 4) covers at least half of each of `bounds` (N, 4)."""
    return compute_covered_fractions(bounds, regions) >= MIN_IGNORED_COVERAGE


def _is_strictly_inside(bounds: FloatArray, regions: FloatArray) -> BoolArray:
    """Return whether each of `bounds` (N, 4) lies strictly inside one of `regions` (R, 4)."""
    inward_margins = (bounds[:, None] - regions) * (1, 1, -1, -1)
    return np.asarray(inward_margins.min(axis=2).max(axis=1) > 0)


def _rank_within_images(predictions: Instances, order: IndexArray, *, per_class: bool) -> IndexArray:
    """Return each prediction's position in `order` among those of its image, and class if `per_class`.

    `order` must be grouped by class if `per_class` is set. Predictions that it omits have rank 0.
    """
    image_indices = predictions.get_image_indices()
    order = order[_argsort_small_integers(image_indices[order])]
    starts_group = np.diff(image_indices[order], prepend=-1) != 0
    if per_class:
        starts_group |= np.diff(predictions.class_ids[order], prepend=-1) != 0
    group_starts = np.flatnonzero(starts_group)[np.cumsum(starts_group) - 1]
    ranks = np.zeros(len(predictions), np.int64)
    ranks[order] = np.arange(len(order)) - group_starts
    return ranks


def _argsort_small_integers(values: IndexArray) -> IndexArray:
    """Stable argsort of non-negative integers. NumPy uses a linear-time radix sort if they fit in 16 bits."""
    return np.argsort(values.astype(np.min_scalar_type(values.max(initial=0))), kind="stable")
