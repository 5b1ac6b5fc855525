"""Greedy matching of detections to reference boxes, for the accuracy benchmarks."""

import numpy as np

from aerodet.ops.boxes import BoxArray, IndexArray, boxes_to_bounds
from aerodet.ops.iou import compute_iou
from aerodet.ops.spatial_join import find_intersecting_pairs
from aerodet.structures.instances import Instances


def match_detections(
    detections: Instances, boxes: BoxArray, class_ids: IndexArray, min_iou: float = 0.5
) -> IndexArray:
    """Return for each detection the index of its match among `boxes` (M, 5), or -1.

    `detections` are sorted by descending score. Each takes the unmatched box of its class with the highest
    IoU, if that is at least `min_iou`.
    """
    detection_indices, box_indices = find_intersecting_pairs(
        boxes_to_bounds(detections.boxes), boxes_to_bounds(boxes), detections.class_ids, class_ids
    )
    ious = compute_iou(detections.boxes[detection_indices], boxes[box_indices])
    matches = np.full(len(detections), -1)
    matched_box_indices = set()
    for pair_index in np.lexsort((-ious, detection_indices)):
        detection_index = detection_indices[pair_index]
        box_index = box_indices[pair_index]
        is_available = matches[detection_index] < 0 and box_index not in matched_box_indices
        if is_available and ious[pair_index] >= min_iou:
            matches[detection_index] = box_index
            matched_box_indices.add(box_index)
    return matches
