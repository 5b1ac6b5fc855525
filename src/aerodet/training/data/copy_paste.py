"""Copy-paste augmentation for horizontal boxes: rows of adjacent objects at any angle, as in a parking lot.

Such rows are rare in annotations, and hard to detect because their boxes overlap.
"""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from aerodet.imagery.radiometry import PixelArray
from aerodet.ops.boxes import BoolArray, BoxArray, FloatArray, IndexArray, boxes_to_bounds, rotate_points

_MIN_ASPECT_RATIO = 1.6
"""The object in a box this elongated is aligned with the box, so the box approximates its outline."""
_LENGTH_RANGE = (16, 112)
_MAX_LOG_LENGTH_RATIO = 0.35
"""Between the objects of one row."""
_CORNER_RADIUS_FRACTION = 0.3
"""Of an object's width."""
_ROWS_PER_WINDOW = 2


def paste_object_rows(
    pixels: PixelArray,
    boxes: BoxArray,
    class_ids: IndexArray,
    ignored_boxes: BoxArray,
    cell_edges: Sequence[Sequence[int]],
    rng: Generator,
) -> tuple[PixelArray, BoxArray, IndexArray]:
    """Copy objects of a window onto its background. Return the new pixels, and the copies' boxes and classes.

    `cell_edges` are the x and the y of the edges of the window's mosaic cells.
    """
    window_size = np.array(pixels.shape[1::-1])
    sides = np.sort(boxes[:, 2:4], axis=1)
    copyable_mask = _find_copyable_objects(boxes, cell_edges)
    occupied_bounds = np.vstack([boxes_to_bounds(boxes), boxes_to_bounds(ignored_boxes)])
    result = pixels.copy()
    new_boxes = np.zeros((0, 5))
    new_class_ids = np.zeros(0, np.int64)
    for _ in range(_ROWS_PER_WINDOW if copyable_mask.any() else 0):
        reference_index = rng.choice(np.flatnonzero(copyable_mask))
        similar_mask = copyable_mask & (class_ids == class_ids[reference_index])
        similar_mask &= np.abs(np.log(sides[:, 1] / sides[reference_index, 1])) < _MAX_LOG_LENGTH_RATIO
        center = rng.uniform(0, window_size)
        row_angle = rng.uniform(0, 2 * np.pi)
        spacing = rng.uniform(0.95, 1.4)
        half_step = rotate_points(np.eye(2), np.array(row_angle)) @ (0, spacing / 2)
        row_boxes = []
        for index in rng.choice(np.flatnonzero(similar_mask), rng.integers(2, 9)):
            center = center + half_step * sides[index, 0]
            angle = row_angle + rng.normal(0, 0.04) + np.pi * rng.integers(2)
            half_extent = _compute_half_extent(sides[index], angle)
            top_left = center - half_extent
            bottom_right = center + half_extent
            overlaps = (top_left < occupied_bounds[:, 2:]) & (bottom_right > occupied_bounds[:, :2])
            is_inside = (top_left > 0).all() and (bottom_right < window_size).all()
            if is_inside and not overlaps.all(axis=1).any() and pixels[int(center[1]), int(center[0])].any():
                _blend_object(result, pixels, boxes[index], center, angle)
                row_boxes.append([*center, *(2 * half_extent), 0])
            center = center + half_step * sides[index, 0]
        new_boxes = np.vstack([new_boxes, np.reshape(row_boxes, (-1, 5))])
        new_class_ids = np.append(new_class_ids, np.full(len(row_boxes), class_ids[reference_index]))
        occupied_bounds = np.vstack([occupied_bounds, boxes_to_bounds(new_boxes)])
    return result, new_boxes, new_class_ids


def _find_copyable_objects(boxes: BoxArray, cell_edges: Sequence[Sequence[int]]) -> BoolArray:
    """Return a mask of the small, elongated objects that no cell edge truncates."""
    widths, lengths = np.sort(boxes[:, 2:4], axis=1).T
    mask: BoolArray = (lengths >= _MIN_ASPECT_RATIO * widths) & (np.digitize(lengths, _LENGTH_RANGE) == 1)
    bounds = boxes_to_bounds(boxes)
    for axis, edges in enumerate(cell_edges):
        mask &= (np.abs(bounds[:, axis::2, None] - edges) > 1).all(axis=(1, 2))
    return mask


def _compute_half_extent(sides: FloatArray, angle: float) -> FloatArray:
    """Return the half extents of a rounded rectangle of `sides` (width, length), rotated by `angle`."""
    radius = _CORNER_RADIUS_FRACTION * sides[0]
    rotation = rotate_points(np.eye(2), np.array(angle))
    return np.asarray(np.abs(rotation) @ (sides[::-1] / 2 - radius) + radius)


def _blend_object(
    output: PixelArray, source: PixelArray, box: FloatArray, center: FloatArray, angle: float
) -> None:
    """Draw the object in `box` of `source` into `output`, at `center` and with its long axis at `angle`."""
    radius = _CORNER_RADIUS_FRACTION * box[2:4].min()
    source_angle = np.pi / 2 if box[3] > box[2] else 0
    half_extent = _compute_half_extent(np.sort(box[2:4]), angle)
    left, top = (center - half_extent).astype(int)
    right, bottom = np.ceil(center + half_extent).astype(int)
    pixel_centers = np.mgrid[top:bottom, left:right][::-1].transpose(1, 2, 0) + 0.5
    offsets = (pixel_centers - center) @ rotate_points(np.eye(2), np.array(angle - source_angle))
    signed_distances = (
        np.linalg.norm(np.maximum(np.abs(offsets) - (box[2:4] / 2 - radius), 0), axis=2) - radius
    )
    alpha = np.clip(0.25 - signed_distances / 2, 0, 1)[..., None]
    foreground = cv2.remap(source, (offsets + box[:2] - 0.5).astype(np.float32), None, cv2.INTER_LINEAR)
    background = output[top:bottom, left:right]
    background[:] = background + alpha * (foreground.astype(np.float32) - background) + 0.5
