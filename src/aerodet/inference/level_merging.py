"""Merging the objects of an image's scale levels."""

from collections.abc import Sequence

import numpy as np

from aerodet.inference.postprocess import NMS_IOU_THRESHOLD
from aerodet.ops.boxes import BoolArray, IndexArray, boxes_to_bounds, compute_box_areas, scale_boxes
from aerodet.ops.iou import compute_box_intersection_areas, compute_iou
from aerodet.ops.nms import assign_duplicates
from aerodet.ops.scale_levels import LEVEL_STRIDE
from aerodet.ops.spatial_join import find_intersecting_pairs
from aerodet.structures.instances import Instances

MIN_COARSE_SIZE_RATIO = 0.7
"""A coarse level reports objects down to this fraction of the next finer level's maximum object size."""
MIN_FRAGMENT_CONTAINMENT = 0.8
"""A fragment has more than this fraction of its area inside the coarser box."""
MIN_FRAGMENT_LENGTH_RATIO = 0.2
"""A fragment's long side is more than this fraction of the coarser box's."""
MAX_FRAGMENT_SCORE_RATIO = 1.25
"""A fragment's score is less than this multiple of the coarser box's."""


def merge_levels(instances_by_level: Sequence[Instances], max_object_size: float) -> Instances:
    """Merge the objects of each level, given in level pixels, and return them in network pixels.

    `max_object_size` is the longest side, in level pixels, that the model detects reliably. Duplicates
    across levels are suppressed by score, and a box too long for a finer level suppresses its fragments.
    """
    level_count = len(instances_by_level)
    if level_count == 1:
        return instances_by_level[0]
    parts = [
        _rescale_level(instances, level, max_object_size, is_coarsest=level == level_count - 1)
        for level, instances in enumerate(instances_by_level)
    ]
    instances = Instances.concatenate(parts)
    levels = np.repeat(np.arange(level_count), [len(part) for part in parts])
    order = np.argsort(-instances.scores, kind="stable")
    instances = instances[order]
    return instances[_compute_keep_mask(instances, levels[order], max_object_size)]


def _rescale_level(
    instances: Instances, level: int, max_object_size: float, *, is_coarsest: bool
) -> Instances:
    """Convert to network pixels, drop boxes that belong to a finer level, and penalize oversized ones."""
    long_sides = instances.boxes[:, 2:4].max(axis=1)
    scores = instances.scores
    if not is_coarsest:  # A coarser level detects an oversized object more accurately.
        scores = scores / np.maximum(long_sides / max_object_size, 1)
    rescaled = Instances(scale_boxes(instances.boxes, LEVEL_STRIDE**level), scores, instances.class_ids)
    min_long_side = MIN_COARSE_SIZE_RATIO * max_object_size if level else 0
    return rescaled[long_sides * LEVEL_STRIDE >= min_long_side]


def _compute_keep_mask(instances: Instances, levels: IndexArray, max_object_size: float) -> BoolArray:
    """Return which `instances`, sorted by descending score, are neither duplicates nor fragments, (N,)."""
    boxes = instances.boxes
    scores = instances.scores
    long_sides = boxes[:, 2:4].max(axis=1)
    min_fragment_length = MIN_FRAGMENT_LENGTH_RATIO * MIN_COARSE_SIZE_RATIO * max_object_size
    coarse_indices, fine_indices = _find_cross_level_pairs(
        instances, levels, long_sides >= min_fragment_length
    )
    coarse_boxes = boxes[coarse_indices]
    fine_boxes = boxes[fine_indices]

    duplicate_mask = compute_iou(coarse_boxes, fine_boxes) > NMS_IOU_THRESHOLD
    higher_score_indices = np.minimum(coarse_indices, fine_indices)[duplicate_mask]
    lower_score_indices = np.maximum(coarse_indices, fine_indices)[duplicate_mask]
    kept_index_of_each = assign_duplicates(len(instances), higher_score_indices, lower_score_indices)
    keep_mask: BoolArray = kept_index_of_each == np.arange(len(instances))

    intersection_areas = compute_box_intersection_areas(coarse_boxes, fine_boxes)
    is_contained = intersection_areas > MIN_FRAGMENT_CONTAINMENT * compute_box_areas(fine_boxes)
    has_fragment_length = long_sides[fine_indices] > MIN_FRAGMENT_LENGTH_RATIO * long_sides[coarse_indices]
    has_fragment_score = scores[fine_indices] < MAX_FRAGMENT_SCORE_RATIO * scores[coarse_indices]
    exceeds_fine_level = long_sides[coarse_indices] > max_object_size * LEVEL_STRIDE ** levels[fine_indices]
    fragment_mask = is_contained & has_fragment_length & has_fragment_score & exceeds_fine_level
    keep_mask[fine_indices[keep_mask[coarse_indices] & fragment_mask]] = False
    return keep_mask


def _find_cross_level_pairs(
    instances: Instances, levels: IndexArray, fine_candidate_mask: BoolArray
) -> tuple[IndexArray, IndexArray]:
    """Return the coarser and finer indices of same-class boxes of different levels whose bounds intersect."""
    bounds = boxes_to_bounds(instances.boxes)
    coarse_candidates = np.flatnonzero(levels)
    fine_candidates = np.flatnonzero(fine_candidate_mask)
    coarse_matches, fine_matches = find_intersecting_pairs(
        bounds[coarse_candidates],
        bounds[fine_candidates],
        instances.class_ids[coarse_candidates],
        instances.class_ids[fine_candidates],
    )
    coarse_indices = coarse_candidates[coarse_matches]
    fine_indices = fine_candidates[fine_matches]
    cross_level_mask = levels[coarse_indices] > levels[fine_indices]
    return coarse_indices[cross_level_mask], fine_indices[cross_level_mask]
