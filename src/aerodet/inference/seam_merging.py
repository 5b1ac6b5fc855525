"""Merging the objects of one scale level across tile seams. Coordinates are in level pixels."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from aerodet.inference.postprocess import NMS_IOU_THRESHOLD
from aerodet.inference.tiling import TILE_OVERLAP, Tile
from aerodet.ops.boxes import (
    BoolArray,
    BoxArray,
    FloatArray,
    IndexArray,
    bounds_to_boxes,
    boxes_to_bounds,
    boxes_to_corners,
    corners_to_boxes,
)
from aerodet.ops.iou import compute_iou, crop_boxes
from aerodet.ops.nms import assign_duplicates, find_candidate_pairs
from aerodet.ops.polygons import compute_min_area_rectangles
from aerodet.structures.instances import Instances

TRUNCATION_MARGIN = 16
"""A box that ends within this many pixels of a tile's interior edge may be truncated by it."""


def merge_tiles(tiles: Sequence[Tile], tile_instances: Sequence[Instances]) -> Instances:
    """Merge the objects of each of `tiles`, and sort by descending score.

    Boxes from two tiles are duplicates if they match within the intersection of those tiles. A complete box
    takes precedence over a truncated one; if all duplicates are truncated, the result encloses them.
    """
    if len(tiles) <= 1:
        return Instances.concatenate(tile_instances)
    interior_parts = []
    seam_parts = []
    for tile, instances in zip(tiles, tile_instances, strict=True):
        # No other tile contains any part of a box that is this far inside the core.
        interior_mask = (_compute_edge_distances(instances.boxes, tile.core) > TILE_OVERLAP / 2).all(axis=1)
        interior_parts.append(instances[interior_mask])
        seam_parts.append(instances[~interior_mask])
    seam_instances = _merge_seam_instances(tiles, seam_parts)
    return Instances.concatenate([*interior_parts, seam_instances]).sort_by_score()


def _merge_seam_instances(tiles: Sequence[Tile], seam_parts: Sequence[Instances]) -> Instances:
    """Remove the duplicates among the objects near seams; `seam_parts` has one entry per tile."""
    instances = Instances.concatenate(seam_parts)
    tile_indices = np.repeat(np.arange(len(tiles)), [len(part) for part in seam_parts])
    tile_bounds = np.array([tile.bounds for tile in tiles], np.float64)[tile_indices]
    interior_edge_mask = np.isfinite([tile.core for tile in tiles])[tile_indices]
    near_edge_mask = _compute_edge_distances(instances.boxes, tile_bounds) < TRUNCATION_MARGIN
    truncated_mask: BoolArray = np.any(interior_edge_mask & near_edge_mask, axis=1)

    # A lower index takes precedence: complete boxes come first, each kind by descending score.
    order = np.lexsort((-instances.scores, truncated_mask))
    instances = instances[order]
    truncated_mask = truncated_mask[order]
    first_indices, second_indices = _find_duplicate_pairs(instances, tile_indices[order], tile_bounds[order])
    kept_index_of_each = assign_duplicates(len(instances), first_indices, second_indices)

    # If a group's best box is truncated, no tile contains the object, and the group's boxes are fragments.
    fragment_mask = truncated_mask[kept_index_of_each]
    linked_mask = fragment_mask[first_indices] & fragment_mask[second_indices]
    kept_index_of_each = _merge_linked_groups(
        kept_index_of_each, first_indices[linked_mask], second_indices[linked_mask]
    )
    boxes = _enclose_fragments(
        instances.boxes, np.flatnonzero(fragment_mask), kept_index_of_each[fragment_mask]
    )
    return replace(instances, boxes=boxes)[np.unique(kept_index_of_each)]


def _compute_edge_distances(boxes: BoxArray, bounds: FloatArray | Sequence[float]) -> FloatArray:
    """Return how far each box is inside the left, top, right and bottom of `bounds`, (N, 4)."""
    return np.asarray((boxes_to_bounds(boxes) - bounds) * (1, 1, -1, -1))


def _find_duplicate_pairs(
    instances: Instances, tile_indices: IndexArray, tile_bounds: FloatArray
) -> tuple[IndexArray, IndexArray]:
    """Return the index pairs, lower index first, of boxes that two different tiles predict for one object.

    `tile_indices` (N,) and `tile_bounds` (N, 4) describe the tile of each box.
    """
    first_indices, second_indices = find_candidate_pairs(instances.boxes, instances.class_ids)
    top_left = np.maximum(tile_bounds[first_indices, :2], tile_bounds[second_indices, :2])
    bottom_right = np.minimum(tile_bounds[first_indices, 2:], tile_bounds[second_indices, 2:])
    tile_intersections = np.hstack([top_left, bottom_right])
    ious = compute_iou(
        crop_boxes(instances.boxes[first_indices], tile_intersections),
        crop_boxes(instances.boxes[second_indices], tile_intersections),
    )
    duplicate_mask = (tile_indices[first_indices] != tile_indices[second_indices]) & (
        ious > NMS_IOU_THRESHOLD
    )
    return first_indices[duplicate_mask], second_indices[duplicate_mask]


def _merge_linked_groups(
    group_ids: IndexArray, first_indices: IndexArray, second_indices: IndexArray
) -> IndexArray:
    """Return `group_ids` with the lowest ID of each connected component of the index pairs propagated."""
    group_ids = group_ids.copy()
    endpoint_indices = np.concatenate([first_indices, second_indices])
    while (group_ids[first_indices] != group_ids[second_indices]).any():
        lower_ids = np.minimum(group_ids[first_indices], group_ids[second_indices])
        np.minimum.at(group_ids, endpoint_indices, np.tile(lower_ids, 2))
    return group_ids


def _enclose_fragments(boxes: BoxArray, fragment_indices: IndexArray, kept_indices: IndexArray) -> BoxArray:
    """Return `boxes` with box `kept_indices[k]` enlarged to enclose box `fragment_indices[k]`, for all k."""
    if not len(fragment_indices):
        return boxes
    order = np.argsort(kept_indices)
    enlarged_indices, group_ids = np.unique(kept_indices[order], return_inverse=True)
    corners = boxes_to_corners(boxes[fragment_indices[order]]).reshape(-1, 2)
    group_points = shapely.multipoints(corners, indices=group_ids.repeat(4))
    boxes = boxes.copy()
    if boxes[fragment_indices, 4].any():
        # The angle of a single oriented fragment is not a reliable estimate of the object's angle.
        boxes[enlarged_indices] = corners_to_boxes(compute_min_area_rectangles(group_points))
    else:
        boxes[enlarged_indices] = bounds_to_boxes(shapely.bounds(group_points))
    return boxes
