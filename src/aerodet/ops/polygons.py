"""Operations on annotation geometry: bounds (N, 4), quadrilaterals (N, 4, 2) and Shapely polygons."""

import numpy as np
import shapely
from numpy.typing import NDArray

from aerodet.ops.boxes import BoolArray, FloatArray


def bounds_to_corners(bounds: FloatArray) -> FloatArray:
    """Return the corners (N, 4, 2) of bounds (N, 4), clockwise from the top left."""
    return bounds.take([0, 1, 2, 1, 2, 3, 0, 3], axis=1).reshape(-1, 4, 2)


def corners_to_bounds(corners: FloatArray) -> FloatArray:
    """Return the axis-aligned bounds (N, 4) of polygons with K vertices each, (N, K, 2)."""
    vertices = list(corners.transpose(1, 0, 2))
    return np.hstack([np.minimum.reduce(vertices), np.maximum.reduce(vertices)])


def compute_bounds_areas(bounds: FloatArray) -> FloatArray:
    """Return the areas (N,) of bounds (N, 4)."""
    return (bounds[:, 2] - bounds[:, 0]) * (bounds[:, 3] - bounds[:, 1])


def compute_quadrilateral_areas(corners: FloatArray) -> FloatArray:
    """Return the areas (N,) of quadrilaterals (N, 4, 2): half the cross product of their diagonals."""
    diagonals_a = corners[:, 2] - corners[:, 0]
    diagonals_b = corners[:, 3] - corners[:, 1]
    return np.abs(diagonals_a[:, 0] * diagonals_b[:, 1] - diagonals_a[:, 1] * diagonals_b[:, 0]) / 2


def compute_shape_areas(shapes: FloatArray) -> FloatArray:
    """Return the areas (N,) of either bounds (N, 4) or quadrilaterals (N, 4, 2)."""
    return compute_bounds_areas(shapes) if shapes.ndim == 2 else compute_quadrilateral_areas(shapes)


def is_oriented(corners: FloatArray) -> BoolArray:
    """Return whether each quadrilateral (N, 4, 2) differs from an axis-aligned rectangle, (N,)."""
    bounds_areas = compute_bounds_areas(corners_to_bounds(corners))
    return compute_quadrilateral_areas(corners) < bounds_areas * (1 - 1e-4)


def fix_self_intersections(corners: FloatArray) -> FloatArray:
    """Return a copy of `corners` (N, 4, 2) in which self-intersecting quadrilaterals are reordered.

    Their vertices are sorted by polar angle about their mean.
    """
    edges = np.roll(corners, -1, axis=1) - corners
    next_edges = np.roll(edges, -1, axis=1)
    cross_signs = np.sign(edges[..., 0] * next_edges[..., 1] - edges[..., 1] * next_edges[..., 0])
    # Only a self-intersecting quadrilateral has two clockwise and two counterclockwise vertices.
    invalid_mask = (cross_signs.sum(axis=1) == 0) & cross_signs.all(axis=1)
    invalid_corners = corners[invalid_mask]
    offsets = invalid_corners - invalid_corners.mean(axis=1, keepdims=True)
    vertex_order = np.arctan2(offsets[..., 1], offsets[..., 0]).argsort(axis=1)
    fixed_corners = corners.copy()
    fixed_corners[invalid_mask] = np.take_along_axis(invalid_corners, vertex_order[..., None], 1)
    return fixed_corners


def compute_min_area_rectangles(geometries: NDArray[np.object_]) -> FloatArray:
    """Return the corners (N, 4, 2) of the minimum-area rectangle around each Shapely geometry.

    The axis-aligned rectangle is preferred if its area is equal to within one part in a million.
    """
    corners = bounds_to_corners(shapely.bounds(geometries).reshape(-1, 4))
    rectangles = shapely.oriented_envelope(geometries)
    areas = shapely.area(rectangles)
    smaller_mask = (areas > 0) & (areas < compute_quadrilateral_areas(corners) * (1 - 1e-6))
    closed_rings = shapely.get_coordinates(rectangles[smaller_mask]).reshape(-1, 5, 2)
    corners[smaller_mask] = closed_rings[:, :4]
    return corners
