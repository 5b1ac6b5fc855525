"""Intersection kernels for pairs of quadrilaterals and oriented boxes, by integration along their edges.

A polygon is the signed sum of the trapezoids under its edges, so an intersection area is a sum over pairs of
edges. That requires no vertex list and has no special cases, so it vectorizes. Intermediate arrays have the
N pairs on their last axis. `aerodet.ops.iou` is the interface to these kernels.
"""

from collections.abc import Callable
from functools import wraps

import numpy as np

from aerodet.ops.boxes import UNIT_CORNERS, BoxArray, FloatArray

type _PairKernel = Callable[[FloatArray, FloatArray], FloatArray]

_CHUNK_SIZE = 2048
"""The number of pairs whose intermediate arrays fit in the CPU cache."""
_NEXT_VERTEX = [1, 2, 3, 0]
_UNIT_X, _UNIT_Y = np.ascontiguousarray(UNIT_CORNERS.T)[..., None]
_DIVISION_EPSILON = 1e-300
_MIN_EDGE_EXTENT = 1e-100
_CONTACT_TOLERANCE = 1e-9


def _apply_in_chunks(kernel: _PairKernel) -> _PairKernel:
    """Decorate `kernel` to run in float64 on at most `_CHUNK_SIZE` pairs at a time."""

    @wraps(kernel)
    def apply_kernel(shapes_a: FloatArray, shapes_b: FloatArray) -> FloatArray:
        shapes_a = np.asarray(shapes_a, np.float64)
        shapes_b = np.asarray(shapes_b, np.float64)
        results = []
        for start in range(0, max(len(shapes_a), 1), _CHUNK_SIZE):
            chunk = slice(start, start + _CHUNK_SIZE)
            results.append(kernel(shapes_a[chunk], shapes_b[chunk]))
        return np.concatenate(results)

    return apply_kernel


@_apply_in_chunks
def integrate_quadrilateral_intersections(corners_a: FloatArray, corners_b: FloatArray) -> FloatArray:
    """Return the intersection area (N,) of each pair of quadrilaterals (N, 4, 2).

    They may be concave, but not self-intersecting.
    """
    # A nearby origin preserves precision at large coordinates.
    origins = corners_b[:, :1]
    x_a, y_a = np.ascontiguousarray((corners_a - origins).T)
    x_b, y_b = np.ascontiguousarray((corners_b - origins).T)
    next_x_b = x_b[_NEXT_VERTEX]
    min_x_b = np.minimum(x_b, next_x_b)
    max_x_b = np.maximum(x_b, next_x_b)
    slopes_b = _compute_edge_slopes(x_b, y_b)
    directions_b = np.sign(next_x_b - x_b)
    signed_areas = np.zeros(len(corners_a))
    edges_a = zip(x_a, y_a, x_a[_NEXT_VERTEX], _compute_edge_slopes(x_a, y_a), strict=True)
    for x, y, next_x, slope in edges_a:
        start_x = np.minimum(np.maximum(x, min_x_b), max_x_b)
        end_x = np.minimum(np.maximum(next_x, min_x_b), max_x_b)
        start_heights = y + slope * (start_x - x) - y_b - slopes_b * (start_x - x_b)
        end_heights = y + slope * (end_x - x) - y_b - slopes_b * (end_x - x_b)
        mean_heights = _compute_mean_positive_part(start_heights, end_heights)
        signed_areas += (directions_b * (end_x - start_x) * mean_heights).sum(axis=0)
    return np.abs(signed_areas)


@_apply_in_chunks
def integrate_box_intersections(boxes_a: BoxArray, boxes_b: BoxArray) -> FloatArray:
    """Return the intersection area (N,) of each pair of boxes (N, 5).

    In the local frame of `boxes_a`, only its top and bottom edges contribute to the integral.
    """
    x, y = _compute_local_corners(boxes_b, frames=boxes_a)
    half_widths = boxes_a[:, 2] / 2
    half_heights = boxes_a[:, 3] / 2
    slopes = _compute_edge_slopes(x, y)
    start_x = np.minimum(np.maximum(x, -half_widths), half_widths)
    end_x = start_x[_NEXT_VERTEX]
    start_y = y + slopes * (start_x - x)
    end_y = y + slopes * (end_x - x)
    heights_from_top = _compute_mean_positive_part(start_y + half_heights, end_y + half_heights)
    heights_from_bottom = _compute_mean_positive_part(start_y - half_heights, end_y - half_heights)
    signed_areas = ((end_x - start_x) * (heights_from_top - heights_from_bottom)).sum(axis=0)
    return np.asarray(np.abs(signed_areas))


@_apply_in_chunks
def compute_local_intersection_bounds(boxes_a: BoxArray, boxes_b: BoxArray) -> FloatArray:
    """Return the bounds (N, 4) of each pair's intersection in the local frame of `boxes_a`; zeros if empty.

    The vertices of an intersection are the corners of A inside B, and the endpoints of B's edges after
    clipping to A (Liang–Barsky).
    """
    half_sizes_a = boxes_a[:, 2:4].T[:, None] / 2
    half_sizes_b = boxes_b[:, 2:4].T[:, None] / 2
    corner_distances = np.abs(_compute_local_corners(boxes_a, frames=boxes_b))
    inside_mask = (corner_distances <= half_sizes_b + _CONTACT_TOLERANCE).all(axis=0)

    edge_starts = np.array(_compute_local_corners(boxes_b, frames=boxes_a))
    edge_vectors = edge_starts[:, _NEXT_VERTEX] - edge_starts
    edge_vectors[np.abs(edge_vectors) < _MIN_EDGE_EXTENT] = _MIN_EDGE_EXTENT
    clip_limits = half_sizes_a + _CONTACT_TOLERANCE
    lower_crossings = (-clip_limits - edge_starts) / edge_vectors
    upper_crossings = (clip_limits - edge_starts) / edge_vectors
    entry_fractions = np.minimum(lower_crossings, upper_crossings).max(axis=0, initial=0)
    exit_fractions = np.maximum(lower_crossings, upper_crossings).min(axis=0, initial=1)
    entry_points = np.clip(edge_starts + entry_fractions * edge_vectors, -half_sizes_a, half_sizes_a)
    exit_points = np.clip(edge_starts + exit_fractions * edge_vectors, -half_sizes_a, half_sizes_a)
    crossing_mask = entry_fractions <= exit_fractions

    corners_a = 2 * half_sizes_a * [_UNIT_X, _UNIT_Y]
    vertices = np.concatenate([corners_a, entry_points, exit_points], axis=1)
    nonempty_mask = half_sizes_a.all(axis=0) & half_sizes_b.all(axis=0)
    valid_mask = np.concatenate([inside_mask, crossing_mask, crossing_mask]) & nonempty_mask
    minima = vertices.min(1, where=valid_mask, initial=np.inf)
    maxima = vertices.max(1, where=valid_mask, initial=-np.inf)
    return np.where(valid_mask.any(axis=0), np.vstack([minima, maxima]), 0).T


def _compute_mean_positive_part(start: FloatArray, end: FloatArray) -> FloatArray:
    """Return the mean of max(y, 0) as y varies linearly from `start` to `end`."""
    absolute_sum = np.abs(start) + np.abs(end)
    return np.asarray((absolute_sum + start + end) ** 2 / (8 * absolute_sum + _DIVISION_EPSILON))


def _compute_edge_slopes(x: FloatArray, y: FloatArray) -> FloatArray:
    """Return the slopes (4, N) of the edges between vertices (4, N). A vertical edge's slope is finite."""
    delta_x = x[_NEXT_VERTEX] - x
    return np.asarray((y[_NEXT_VERTEX] - y) / np.where(np.abs(delta_x) < _MIN_EDGE_EXTENT, 1, delta_x))


def _compute_local_corners(boxes: BoxArray, frames: BoxArray) -> tuple[FloatArray, FloatArray]:
    """Return x and y, each (4, N), of the corners of `boxes` in the local frames of the boxes `frames`."""
    frame_cos = np.cos(frames[:, 4])
    frame_sin = np.sin(frames[:, 4])
    delta_x = boxes[:, 0] - frames[:, 0]
    delta_y = boxes[:, 1] - frames[:, 1]
    center_x = delta_x * frame_cos + delta_y * frame_sin
    center_y = delta_y * frame_cos - delta_x * frame_sin
    relative_angles = boxes[:, 4] - frames[:, 4]
    cos = np.cos(relative_angles)
    sin = np.sin(relative_angles)
    corner_x = _UNIT_X * boxes[:, 2]
    corner_y = _UNIT_Y * boxes[:, 3]
    return center_x + corner_x * cos - corner_y * sin, center_y + corner_x * sin + corner_y * cos
