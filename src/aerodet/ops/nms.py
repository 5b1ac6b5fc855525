"""Greedy class-wise non-maximum suppression (NMS), for horizontal and oriented boxes."""

import numpy as np

from aerodet.ops.boxes import BoxArray, FloatArray, IndexArray, boxes_to_bounds, compute_box_areas
from aerodet.ops.iou import compute_iou, compute_shape_intersection_areas
from aerodet.ops.spatial_join import find_intersecting_pairs


def compute_nms_groups(
    boxes: BoxArray,
    scores: FloatArray,
    class_ids: IndexArray,
    iou_threshold: float,
    *,
    first_chunk_size: int = 512,
) -> IndexArray:
    """Return the index (N,) of the box that suppresses each box, or its own index if it is kept.

    A box is suppressed by the highest-scoring kept box of its class whose IoU with it exceeds
    `iou_threshold`.

    Boxes are processed by descending score, in chunks that double in size. Each chunk is compared with the
    boxes kept so far, and only its remaining boxes with each other, so the cost of a cluster of duplicates is
    linear in its size. The result does not depend on `first_chunk_size`.
    """
    order = np.argsort(-scores, kind="stable")
    sorted_boxes = boxes.take(order, axis=0)
    sorted_class_ids = class_ids[order]
    bounds = boxes_to_bounds(sorted_boxes)
    areas = compute_box_areas(sorted_boxes)

    def find_duplicates(ranks_a: IndexArray, ranks_b: IndexArray) -> tuple[IndexArray, IndexArray]:
        """Return indices into `ranks_a` and `ranks_b` of the duplicate pairs, A scoring higher than B."""
        bounds_a = bounds.take(ranks_a, axis=0)
        bounds_b = bounds.take(ranks_b, axis=0)
        i, j = find_intersecting_pairs(
            bounds_a, bounds_b, sorted_class_ids[ranks_a], sorted_class_ids[ranks_b]
        )
        if ranks_a is ranks_b:
            i, j = _select_ordered_pairs(i, j)
        # The intersection of the bounds is a cheap upper bound on the intersection of the boxes.
        max_areas = compute_shape_intersection_areas(bounds_a.take(i, axis=0), bounds_b.take(j, axis=0))
        area_sums = areas[ranks_a][i] + areas[ranks_b][j]
        candidate_mask = max_areas * (1 + iou_threshold) >= iou_threshold * area_sums
        i = i[candidate_mask]
        j = j[candidate_mask]
        ious = compute_iou(sorted_boxes.take(ranks_a[i], axis=0), sorted_boxes.take(ranks_b[j], axis=0))
        duplicate_mask = ious > iou_threshold
        return i[duplicate_mask], j[duplicate_mask]

    suppressor_ranks = np.arange(len(order))
    kept_ranks = np.zeros(0, np.int64)
    chunk_start = 0
    while chunk_start < len(order):
        chunk_stop = min(max(2 * chunk_start, first_chunk_size), len(order))
        chunk_ranks = np.arange(chunk_start, chunk_stop)
        kept_indices, chunk_indices = find_duplicates(kept_ranks, chunk_ranks)
        np.minimum.at(suppressor_ranks, chunk_ranks[chunk_indices], kept_ranks[kept_indices])

        remaining_ranks = chunk_ranks[suppressor_ranks[chunk_ranks] == chunk_ranks]
        duplicate_pairs = find_duplicates(remaining_ranks, remaining_ranks)
        suppressors = remaining_ranks[assign_duplicates(len(remaining_ranks), *duplicate_pairs)]
        suppressor_ranks[remaining_ranks] = suppressors
        kept_ranks = np.concatenate([kept_ranks, remaining_ranks[suppressors == remaining_ranks]])
        chunk_start = chunk_stop
    suppressor_indices = np.empty_like(order)
    suppressor_indices[order] = order[suppressor_ranks]
    return suppressor_indices


def find_candidate_pairs(boxes: BoxArray, class_ids: IndexArray) -> tuple[IndexArray, IndexArray]:
    """Return the index pairs i < j of boxes (N, 5) of the same class whose axis-aligned bounds intersect."""
    bounds = boxes_to_bounds(boxes)
    return _select_ordered_pairs(*find_intersecting_pairs(bounds, bounds, class_ids, class_ids))


def assign_duplicates(box_count: int, higher_indices: IndexArray, lower_indices: IndexArray) -> IndexArray:
    """Return the index (box_count,) of the box that suppresses each box, or its own index if it is kept.

    The boxes are sorted by descending score. Duplicate pair k is the higher-scoring box `higher_indices[k]`
    and the lower-scoring box `lower_indices[k]`.
    """
    suppressors = list(range(box_count))
    order = np.argsort(higher_indices)
    for higher, lower in zip(higher_indices[order].tolist(), lower_indices[order].tolist(), strict=True):
        if suppressors[higher] == higher and suppressors[lower] == lower:
            suppressors[lower] = higher
    return np.array(suppressors, dtype=np.int64)


def _select_ordered_pairs(i: IndexArray, j: IndexArray) -> tuple[IndexArray, IndexArray]:
    ordered_mask = i < j
    return i[ordered_mask], j[ordered_mask]
