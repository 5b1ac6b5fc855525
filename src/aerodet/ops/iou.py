"""Exact intersection areas and intersection over union (IoU), for horizontal and oriented shapes.

Functions of two arrays are elementwise: result k compares row k of each. `aerodet.ops.spatial_join` finds
the pairs to compare.
"""

import numpy as np
import shapely
from numpy.typing import ArrayLike

from aerodet.ops.boxes import (
    BoxArray,
    FloatArray,
    bounds_to_boxes,
    boxes_to_bounds,
    clip_boxes,
    compute_box_areas,
    local_bounds_to_boxes,
)
from aerodet.ops.intersection import (
    compute_local_intersection_bounds,
    integrate_box_intersections,
    integrate_quadrilateral_intersections,
)
from aerodet.ops.polygons import compute_bounds_areas, compute_quadrilateral_areas


def compute_iou(boxes_a: BoxArray, boxes_b: BoxArray) -> FloatArray:
    """Return the IoU (N,) of each pair of boxes (N, 5); zero if both are empty."""
    intersection_areas = compute_box_intersection_areas(boxes_a, boxes_b)
    union_areas = compute_box_areas(boxes_a) + compute_box_areas(boxes_b) - intersection_areas
    return divide_or_zero(intersection_areas, union_areas)


def compute_box_intersection_areas(boxes_a: BoxArray, boxes_b: BoxArray) -> FloatArray:
    """Return the intersection area (N,) of each pair of boxes (N, 5)."""
    if boxes_a[:, 4].any() or boxes_b[:, 4].any():
        max_areas = np.minimum(compute_box_areas(boxes_a), compute_box_areas(boxes_b))
        return np.minimum(integrate_box_intersections(boxes_a, boxes_b), max_areas)
    return compute_shape_intersection_areas(boxes_to_bounds(boxes_a), boxes_to_bounds(boxes_b))


def compute_shape_intersection_areas(shapes_a: FloatArray, shapes_b: FloatArray) -> FloatArray:
    """Return the intersection area (N,) of each pair: both bounds (N, 4) or both quadrilaterals (N, 4, 2)."""
    if shapes_a.ndim == 2:
        widths = np.minimum(shapes_a[:, 2], shapes_b[:, 2]) - np.maximum(shapes_a[:, 0], shapes_b[:, 0])
        heights = np.minimum(shapes_a[:, 3], shapes_b[:, 3]) - np.maximum(shapes_a[:, 1], shapes_b[:, 1])
        areas: FloatArray = np.maximum(widths, 0) * np.maximum(heights, 0)
        return areas
    max_areas = np.minimum(compute_quadrilateral_areas(shapes_a), compute_quadrilateral_areas(shapes_b))
    return np.minimum(integrate_quadrilateral_intersections(shapes_a, shapes_b), max_areas)


def crop_boxes(boxes: BoxArray, bounds: ArrayLike) -> BoxArray:
    """Return the smallest box, at the same angle, around each box's intersection with `bounds`.

    `bounds` is (4,) or (N, 4).
    """
    if not boxes[:, 4].any():
        return clip_boxes(boxes, bounds)
    windows = np.broadcast_to(bounds_to_boxes(bounds), boxes.shape)
    return local_bounds_to_boxes(boxes, compute_local_intersection_bounds(boxes, windows))


def compute_covered_fractions(bounds: FloatArray, region_bounds: FloatArray) -> FloatArray:
    """Return the fraction (N,) of each of `bounds` (N, 4) inside the union of `region_bounds` (M, 4)."""
    rectangles = shapely.box(*bounds.T)
    nonempty_regions = region_bounds[compute_bounds_areas(region_bounds) > 0]
    union_parts = shapely.get_parts(shapely.union_all(shapely.box(*nonempty_regions.T)))
    rectangle_indices, part_indices = shapely.STRtree(union_parts).query(rectangles)
    intersections = shapely.intersection(rectangles[rectangle_indices], union_parts[part_indices])
    covered_areas = np.bincount(rectangle_indices, shapely.area(intersections), len(bounds))
    return divide_or_zero(covered_areas.astype(np.float64), compute_bounds_areas(bounds))


def divide_or_zero(numerators: FloatArray, denominators: FloatArray) -> FloatArray:
    """Return `numerators / denominators`, with zero where a denominator is not positive."""
    ratios: FloatArray = np.divide(
        numerators, denominators, out=np.zeros_like(numerators), where=denominators > 0
    )
    return ratios
