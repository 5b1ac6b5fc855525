"""The box representation: rows of center x, center y, width, height and angle.

(0, 0) ┌──────────────► x      Coordinates are continuous, with the origin at the top-left corner of the
       │  0 ───────── 1        top-left pixel, so the center of that pixel is (0.5, 0.5).
       │  │     ·─────┼─► w    The angle, in radians, rotates the width axis from x towards y, which is
       │  3 ───────── 2        clockwise on screen. A horizontal box has angle zero.
     y ▼                       Corners are indexed as drawn, and rotate with the box.

Bounds are axis-aligned rows of left, top, right and bottom. The local frame of a box has its origin at the
center, and its x and y axes along the width and the height.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

type FloatArray = NDArray[np.float64]
type IndexArray = NDArray[np.int64]
type BoolArray = NDArray[np.bool_]
type BoxArray = FloatArray
"""(N, 5): center x, center y, width, height and angle."""

UNIT_CORNERS = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])
"""(4, 2): the corners of a 1×1 box in its local frame."""


def bounds_to_boxes(bounds: ArrayLike) -> BoxArray:
    """Convert bounds, (4,) or (N, 4), to horizontal boxes (N, 5)."""
    rows = np.asarray(bounds, dtype=np.float64).reshape(-1, 4)
    top_left = rows[:, :2]
    bottom_right = rows[:, 2:]
    centers = (top_left + bottom_right) / 2
    return np.hstack([centers, bottom_right - top_left, np.zeros((len(rows), 1))])


def boxes_to_bounds(boxes: BoxArray) -> FloatArray:
    """Return the axis-aligned bounds (N, 4) of boxes (N, 5)."""
    cos = np.abs(np.cos(boxes[:, 4:]))
    sin = np.abs(np.sin(boxes[:, 4:]))
    sizes = boxes[:, 2:4]
    half_extents = (sizes * cos + sizes[:, ::-1] * sin) / 2
    return np.hstack([boxes[:, :2] - half_extents, boxes[:, :2] + half_extents])


def boxes_to_corners(boxes: BoxArray) -> FloatArray:
    """Return the corners (N, 4, 2) of boxes (N, 5)."""
    local_corners = UNIT_CORNERS * boxes[:, None, 2:4]
    return rotate_points(local_corners, boxes[:, 4:]) + boxes[:, None, :2]


def corners_to_boxes(corners: FloatArray) -> BoxArray:
    """Return the minimum-area box (N, 5) around each quadrilateral (N, 4, 2), with an angle in ±45°."""
    # That box is parallel to an edge of the convex hull, so to one of the four sides or two diagonals.
    directions = corners[:, [1, 2, 3, 0, 2, 3]] - corners[:, [0, 1, 2, 3, 0, 1]]
    direction_angles = np.arctan2(directions[..., 1], directions[..., 0])
    candidate_angles = (direction_angles + np.pi / 4) % (np.pi / 2) - np.pi / 4
    relative_corners = corners[:, None] - corners[:, None, :1]
    local_corners = rotate_points(relative_corners, -candidate_angles[..., None])
    minima = local_corners.min(axis=2)
    maxima = local_corners.max(axis=2)
    candidate_areas = (maxima - minima).prod(axis=2)
    best_index = (np.arange(len(corners)), candidate_areas.argmin(axis=1))
    frames = np.column_stack([corners[:, 0], np.zeros((len(corners), 2)), candidate_angles[best_index]])
    return local_bounds_to_boxes(frames, np.hstack([minima[best_index], maxima[best_index]]))


def rotate_points(points: FloatArray, angles: FloatArray) -> FloatArray:
    """Rotate `points` (..., 2) about the origin by `angles` (...), in radians from x towards y."""
    x = points[..., 0]
    y = points[..., 1]
    cos = np.cos(angles)
    sin = np.sin(angles)
    return np.stack([x * cos - y * sin, x * sin + y * cos], -1)


def local_bounds_to_boxes(boxes: BoxArray, local_bounds: FloatArray) -> BoxArray:
    """Convert bounds (N, 4) in the local frames of `boxes` (N, 5) to boxes with the same angles."""
    local_boxes = bounds_to_boxes(local_bounds)
    centers = boxes[:, :2] + rotate_points(local_boxes[:, :2], boxes[:, 4])
    return np.column_stack([centers, local_boxes[:, 2:4], boxes[:, 4]])


def align_boxes(boxes: BoxArray, target_angles: FloatArray | float = 0) -> BoxArray:
    """Return the equivalent boxes whose angles are within 45° of `target_angles`, in radians."""
    quarter_turns = np.round((boxes[:, 4] - target_angles) / (np.pi / 2))
    sizes = boxes[:, 2:4]
    aligned_sizes = np.where(quarter_turns[:, None] % 2, sizes[:, ::-1], sizes)
    return np.column_stack([boxes[:, :2], aligned_sizes, boxes[:, 4] - quarter_turns * (np.pi / 2)])


def transform_boxes(boxes: BoxArray, matrix: FloatArray, offset: FloatArray) -> BoxArray:
    """Apply a 2×2 `matrix`, which must preserve the right angles of `boxes`, and then add `offset`.

    `offset` is (2,) or (N, 2). The resulting angles are within ±45°.
    """
    width_axes = rotate_points(np.array([1.0, 0.0]), boxes[:, 4]) @ matrix.T
    height_axes = rotate_points(np.array([0.0, 1.0]), boxes[:, 4]) @ matrix.T
    axis_scales = np.column_stack([np.hypot(*width_axes.T), np.hypot(*height_axes.T)])
    centers = boxes[:, :2] @ matrix.T + offset
    angles = np.arctan2(width_axes[:, 1], width_axes[:, 0])
    return align_boxes(np.column_stack([centers, boxes[:, 2:4] * axis_scales, angles]))


def clip_boxes(boxes: BoxArray, bounds: ArrayLike) -> BoxArray:
    """Clip the axis-aligned bounds of `boxes` to `bounds`, (4,) or (N, 4), and return horizontal boxes.

    `aerodet.ops.iou.crop_boxes` preserves the angles.
    """
    top_left, bottom_right = np.split(np.asarray(bounds, dtype=np.float64), 2, axis=-1)
    clipped_bounds = np.clip(boxes_to_bounds(boxes), np.tile(top_left, 2), np.tile(bottom_right, 2))
    return bounds_to_boxes(clipped_bounds)


def compute_box_areas(boxes: BoxArray) -> FloatArray:
    """Return the areas (N,) of boxes (N, 5)."""
    return boxes[:, 2] * boxes[:, 3]


def scale_boxes(boxes: BoxArray, factor: float) -> BoxArray:
    """Return `boxes` in the pixels of an image resized by `factor`."""
    return np.multiply(boxes, [factor, factor, factor, factor, 1])
