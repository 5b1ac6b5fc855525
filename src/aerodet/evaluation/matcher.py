"""Greedy matching of predictions to ground truth, for every protocol and for horizontal or oriented boxes."""

from dataclasses import dataclass, field
from enum import Enum, auto

import numpy as np

from aerodet.datasets.dataset import Annotations, ObjectFlag
from aerodet.evaluation.protocols import EvaluationProtocol, MatchingRule
from aerodet.ops.boxes import BoolArray, FloatArray, IndexArray
from aerodet.ops.iou import compute_shape_intersection_areas, divide_or_zero
from aerodet.ops.polygons import compute_shape_areas, corners_to_bounds
from aerodet.ops.spatial_join import find_intersecting_pairs
from aerodet.structures.instances import Instances

MIN_CANDIDATE_IOU = 0.3
"""Below this IoU, not even FIoU reaches the lowest threshold, 0.5."""


class OverlapMetric(Enum):
    """The measure that is compared with the matching threshold."""

    IOU = auto()
    FIOU = auto()
    """DFCformer's equation 35: the geometric mean of IoU and both intersection-over-area ratios."""


@dataclass(frozen=True, eq=False)
class CandidatePairs:
    """P pairs of a prediction and an object that can match, sorted by prediction index, then object index."""

    prediction_indices: IndexArray
    """(P,). A lower index has priority in matching."""
    object_indices: IndexArray
    """(P,)."""
    iou: FloatArray
    """(P,)."""
    fiou: FloatArray
    """(P,)."""
    crowd_mask: BoolArray
    """(M,), for all objects: a crowd matches any number of predictions."""
    _ranking_cache: dict[tuple[OverlapMetric, MatchingRule], IndexArray] = field(default_factory=dict)

    def select_matches(
        self,
        threshold: float,
        valid_mask: BoolArray,
        protocol: EvaluationProtocol,
        metric: OverlapMetric = OverlapMetric.IOU,
    ) -> IndexArray:
        """Return the indices of the pairs that match at `threshold` under the protocol's matching rule.

        `valid_mask` (M,) marks the objects that are not ignored.
        """
        min_overlap = np.nextafter(threshold, 1) if protocol.strict_threshold else threshold
        ranked_pairs = self._rank_pairs(metric, protocol.matching_rule)
        ranked_pairs = ranked_pairs[(self._get_overlaps(metric) >= min_overlap)[ranked_pairs]]
        if protocol.matching_rule is MatchingRule.VOC:
            best_pairs = ranked_pairs[_mark_run_starts(self.prediction_indices[ranked_pairs])]
            # In VOC, an ignored object matches any number of predictions.
            return self._match_greedily(best_pairs, reusable_mask=~valid_mask)[0]

        has_valid_object = valid_mask[self.object_indices[ranked_pairs]]
        valid_matches, is_matched = self._match_greedily(ranked_pairs[has_valid_object], self.crowd_mask)
        ignored_pairs = ranked_pairs[~has_valid_object]
        ignored_pairs = ignored_pairs[~is_matched[self.prediction_indices[ignored_pairs]]]
        ignored_matches, _ = self._match_greedily(ignored_pairs, self.crowd_mask)
        return np.concatenate([valid_matches, ignored_matches])

    def _get_overlaps(self, metric: OverlapMetric) -> FloatArray:
        return self.iou if metric is OverlapMetric.IOU else self.fiou

    def _rank_pairs(self, metric: OverlapMetric, rule: MatchingRule) -> IndexArray:
        """Return all pair indices, sorted by prediction and then by descending overlap."""
        if (metric, rule) not in self._ranking_cache:
            # Most predictions have one pair, and need no sorting.
            pair_counts = np.bincount(self.prediction_indices)
            pairs = np.flatnonzero(pair_counts[self.prediction_indices] > 1)
            # Among equal overlaps, pycocotools selects the last object and the VOC kit the first.
            tie_breakers = -pairs if rule is MatchingRule.COCO else pairs
            overlaps = self._get_overlaps(metric)[pairs]
            order = np.arange(len(self.prediction_indices))
            order[pairs] = pairs[np.lexsort((tie_breakers, -overlaps, self.prediction_indices[pairs]))]
            self._ranking_cache[metric, rule] = order
        return self._ranking_cache[metric, rule]

    def _match_greedily(
        self, pending_pairs: IndexArray, reusable_mask: BoolArray
    ) -> tuple[IndexArray, BoolArray]:
        """Return the matching pairs among the ranked `pending_pairs`, and a mask of the matched predictions.

        This equals sequential greedy matching, but is vectorized in rounds: a prediction gets its best
        remaining object once no prediction of higher priority has a pending pair with that object.
        """
        prediction_count = self.prediction_indices.max(initial=-1) + 1
        is_prediction_matched = np.zeros(prediction_count, np.bool_)
        is_object_consumed = np.zeros_like(reusable_mask)
        first_prediction_by_object = np.zeros(len(reusable_mask), np.int64)
        matches = [pending_pairs[:0]]
        while len(pending_pairs):
            predictions = self.prediction_indices[pending_pairs]
            objects = self.object_indices[pending_pairs]
            first_prediction_by_object[objects] = prediction_count
            np.minimum.at(first_prediction_by_object, objects, predictions)
            is_available = (first_prediction_by_object[objects] == predictions) | reusable_mask[objects]
            accepted = np.flatnonzero(_mark_run_starts(predictions) & is_available)
            matches.append(pending_pairs[accepted])
            is_prediction_matched[predictions[accepted]] = True
            is_object_consumed[objects[accepted]] = ~reusable_mask[objects[accepted]]
            pending_pairs = pending_pairs[~(is_prediction_matched[predictions] | is_object_consumed[objects])]
        return np.concatenate(matches), is_prediction_matched


def _mark_run_starts(indices: IndexArray) -> BoolArray:
    """Return a mask of the first element in each run of equal non-negative `indices`."""
    return np.asarray(np.diff(indices, prepend=-1) != 0)


def find_candidate_pairs(
    predictions: Instances,
    ground_truth: Annotations,
    prediction_groups: IndexArray,
    object_groups: IndexArray,
    protocol: EvaluationProtocol,
    *,
    oriented: bool,
) -> CandidatePairs:
    """Return the pairs of equal group ID whose IoU exceeds `MIN_CANDIDATE_IOU`.

    Overlaps are those of quadrilaterals if `oriented`, and of axis-aligned bounds otherwise. For a crowd,
    the union is replaced by the prediction's area, as in COCO.
    """
    if oriented:
        prediction_shapes = predictions.get_corners()
        object_shapes = ground_truth.corners
        prediction_bounds = corners_to_bounds(prediction_shapes)
        object_bounds = corners_to_bounds(object_shapes)
    else:
        prediction_bounds = predictions.get_bounds()
        object_bounds = ground_truth.bounds
        if protocol.inclusive_bounds:
            end_pixel = np.array([0, 0, 1, 1])
            prediction_bounds = prediction_bounds + end_pixel
            object_bounds = object_bounds + end_pixel
        prediction_shapes = prediction_bounds
        object_shapes = object_bounds
    prediction_indices, object_indices = find_intersecting_pairs(
        prediction_bounds, object_bounds, prediction_groups, object_groups
    )

    intersections = compute_shape_intersection_areas(
        prediction_shapes.take(prediction_indices, axis=0), object_shapes.take(object_indices, axis=0)
    )
    prediction_areas = compute_shape_areas(prediction_shapes)[prediction_indices]
    object_areas = compute_shape_areas(object_shapes)[object_indices]
    crowd_mask = ground_truth.flags == ObjectFlag.CROWD
    unions = np.where(
        crowd_mask[object_indices], prediction_areas, prediction_areas + object_areas - intersections
    )
    iou = divide_or_zero(intersections, unions)

    kept = np.flatnonzero(iou > MIN_CANDIDATE_IOU)
    kept = kept[np.argsort(prediction_indices[kept] * len(ground_truth) + object_indices[kept])]
    object_indices = object_indices[kept]
    iou = iou[kept]
    intersections = intersections[kept]
    fiou = np.cbrt(iou * intersections / prediction_areas[kept] * intersections / object_areas[kept])
    fiou = np.where(crowd_mask[object_indices], iou, fiou)
    return CandidatePairs(prediction_indices[kept], object_indices, iou, fiou, crowd_mask)
