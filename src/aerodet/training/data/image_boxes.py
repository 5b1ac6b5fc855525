"""The boxes of one training image, and their targets in a window."""

import itertools
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aerodet.ops.boxes import (
    BoolArray,
    BoxArray,
    FloatArray,
    IndexArray,
    bounds_to_boxes,
    boxes_to_bounds,
    compute_box_areas,
    transform_boxes,
)
from aerodet.ops.iou import compute_box_intersection_areas, crop_boxes, divide_or_zero
from aerodet.training.data.cache import Bounds
from aerodet.training.data.regions import Region, TrainingImage
from aerodet.training.data.transforms import transform_horizontal_boxes

_MIN_VISIBLE_FRACTION = 0.4
"""An object with less of its box in the cell is ignored."""
_MIN_COARSE_OBJECT_SIZE = 6
"""At a scale level above 0, an object with a longer side of fewer window pixels is ignored."""


class PlacedBoxes(NamedTuple):
    """N boxes in window pixels, each with the mosaic cell that it belongs to."""

    boxes: BoxArray
    class_ids: IndexArray
    trainable_mask: BoolArray
    envelope_mask: BoolArray
    cell_bounds: FloatArray
    """(N, 4)."""


class WindowBoxes(NamedTuple):
    """The fields of a `Window` that come from its boxes."""

    boxes: NDArray[np.float32]
    class_ids: IndexArray
    envelope_mask: BoolArray
    ignored_boxes: NDArray[np.float32]


class ImageBoxes:
    """An image's objects, followed by its ignored regions, in annotation pixels."""

    def __init__(self, image: TrainingImage, oriented: bool, circular_class_ids: Collection[int]) -> None:
        """The boxes of `circular_class_ids` stay horizontal under rotation: a circle has no angle."""
        annotations = image.sample.annotations
        region_boxes = bounds_to_boxes(image.sample.ignored_bounds)
        self._is_oriented = oriented and not image.has_only_envelopes
        self._are_envelopes = oriented and image.has_only_envelopes
        object_boxes = annotations.oriented_boxes if self._is_oriented else annotations.horizontal_boxes
        self._boxes = np.vstack([object_boxes, region_boxes])
        self._radii = np.hypot(*self._boxes[:, 2:4].T) / 2
        padding = (0, len(region_boxes))
        self._class_ids = np.pad(annotations.class_ids, padding)
        self._trainable_mask = np.pad(annotations.trainable_mask, padding)
        self._circular_mask = np.pad(np.isin(annotations.class_ids, list(circular_class_ids)), padding)

    def place_in_cell(self, region: Region, offset: FloatArray, bounds: Bounds) -> PlacedBoxes:
        """Map the boxes near the cell at `bounds` to window pixels, by `region.matrix` and `offset`."""
        indices = self._find_nearby_boxes(region.matrix, offset, bounds)
        boxes = self._boxes[indices]
        trainable_mask = self._trainable_mask[indices]
        if len(indices):
            transform = transform_boxes if self._is_oriented else transform_horizontal_boxes
            boxes = transform(boxes, region.matrix, offset)
            boxes[self._circular_mask[indices], 4] = 0
        if region.level:
            trainable_mask &= boxes[:, 2:4].max(axis=1) >= _MIN_COARSE_OBJECT_SIZE
        envelope_mask = np.full(len(indices), self._are_envelopes)
        cell_bounds = np.full((len(indices), 4), bounds, np.float64)
        return PlacedBoxes(boxes, self._class_ids[indices], trainable_mask, envelope_mask, cell_bounds)

    def _find_nearby_boxes(self, matrix: FloatArray, offset: FloatArray, bounds: Bounds) -> IndexArray:
        """Return the indices of the boxes whose circumscribed circle, when mapped, may intersect `bounds`."""
        is_nearby = np.ones(len(self._boxes), np.bool_)
        for axis, (x_factor, y_factor) in enumerate(matrix.tolist()):
            centers = self._boxes[:, 0] * x_factor + self._boxes[:, 1] * y_factor + offset[axis]
            radii = self._radii * (x_factor**2 + y_factor**2) ** 0.5
            is_nearby &= (centers + radii > bounds[axis]) & (centers - radii < bounds[axis + 2])
        return np.flatnonzero(is_nearby)


def crop_to_cells(cells_by_window: Sequence[Sequence[PlacedBoxes]]) -> list[WindowBoxes]:
    """Crop the boxes of a batch to their cells, and split each window's into targets and ignored boxes.

    Clipping has a high cost per call, so it runs once per batch, on the boxes that cross a cell's edge.
    """
    cells = itertools.chain.from_iterable(cells_by_window)
    boxes, class_ids, trainable_mask, envelope_mask, cell_bounds = map(
        np.concatenate, zip(*cells, strict=True)
    )
    bounds = boxes_to_bounds(boxes)
    crosses_edge = ((bounds[:, :2] < cell_bounds[:, :2]) | (bounds[:, 2:] > cell_bounds[:, 2:])).any(axis=1)
    edge_boxes = boxes[crosses_edge]
    areas = compute_box_areas(boxes)
    visible_areas = areas.copy()
    visible_areas[crosses_edge] = compute_box_intersection_areas(
        edge_boxes, bounds_to_boxes(cell_bounds[crosses_edge])
    )
    visible_fractions = divide_or_zero(visible_areas, areas)
    cropped_boxes = boxes.astype(np.float32)
    cropped_boxes[crosses_edge] = crop_boxes(edge_boxes, cell_bounds[crosses_edge])
    target_mask = trainable_mask & (visible_fractions >= _MIN_VISIBLE_FRACTION)
    ignored_mask = ~target_mask & (visible_fractions > 0)

    box_counts = [sum(len(cell.boxes) for cell in window_cells) for window_cells in cells_by_window]
    results = []
    for indices in np.split(np.arange(len(boxes)), np.cumsum(box_counts)[:-1]):
        targets = indices[target_mask[indices]]
        ignored_boxes = cropped_boxes[indices[ignored_mask[indices]]]
        results.append(
            WindowBoxes(cropped_boxes[targets], class_ids[targets], envelope_mask[targets], ignored_boxes)
        )
    return results
