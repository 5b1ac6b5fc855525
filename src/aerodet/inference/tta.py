"""Test-time augmentation (TTA): averaging the predictions for flipped and resized copies of a tile."""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

from aerodet.imagery.radiometry import PixelArray
from aerodet.inference.backends.base import RawPredictions, TileShape
from aerodet.inference.postprocess import average_group_boxes, group_duplicates
from aerodet.inference.tiling import round_up
from aerodet.ops.boxes import BoxArray, transform_boxes
from aerodet.structures.instances import Instances

MIN_TTA_SCORE = 0.02
"""Predictions with a lower score in one transform are ignored."""


class TtaTransform(NamedTuple):
    """A resize by `scale`, followed by flips along x and y."""

    scale: float
    flip_x: bool = False
    flip_y: bool = False

    def compute_input_shape(self, tile_shape: TileShape, grid: int) -> TileShape:
        """Return the height and width of the resized tile, rounded up to multiples of `grid`."""
        height, width = tile_shape
        return round_up(height * self.scale, grid), round_up(width * self.scale, grid)

    def transform_pixels(self, pixels: PixelArray, grid: int) -> PixelArray:
        """Resize and flip `pixels` (H, W, C), and pad them with zeros at the right and bottom."""
        height, width, channel_count = pixels.shape
        resized_width, resized_height = self._compute_resized_size(width, height)
        step_x, step_y = self._axis_directions
        resized_pixels = cv2.resize(pixels, (resized_width, resized_height))
        padded_pixels = np.zeros((*self.compute_input_shape((height, width), grid), channel_count), np.uint8)
        padded_pixels[:resized_height, :resized_width] = resized_pixels[::step_y, ::step_x]
        return padded_pixels

    def invert_boxes(self, boxes: BoxArray, tile_shape: TileShape) -> BoxArray:
        """Map `boxes` (N, 5) from the pixels of the transformed tile to those of the original tile."""
        height, width = tile_shape
        inverse_scales = np.divide((width, height), self._compute_resized_size(width, height))
        matrix = np.diag(inverse_scales * self._axis_directions)
        offset = np.multiply((width, height), (self.flip_x, self.flip_y))
        return transform_boxes(boxes, matrix, offset)

    @property
    def _axis_directions(self) -> tuple[int, int]:
        return (-1 if self.flip_x else 1), (-1 if self.flip_y else 1)

    def _compute_resized_size(self, width: int, height: int) -> tuple[int, int]:
        return int(width * self.scale), int(height * self.scale)


TTA_TRANSFORMS = (
    TtaTransform(1),
    TtaTransform(1, flip_x=True),
    TtaTransform(1, flip_y=True),
    TtaTransform(1.25, flip_x=True, flip_y=True),
    TtaTransform(0.8, flip_x=True),
)


def compute_tta_shapes(tile_shape: TileShape, grid: int) -> list[TileShape]:
    """Return the height and width of the network's input for each of `TTA_TRANSFORMS`."""
    return [transform.compute_input_shape(tile_shape, grid) for transform in TTA_TRANSFORMS]


def infer_with_tta(
    infer: Callable[[PixelArray], RawPredictions], grid: int, pixels: PixelArray
) -> RawPredictions:
    """Return one fused box per object, in the pixels of the tile `pixels` (H, W, C).

    An object's score is the mean, over the transforms, of its best score in each, or zero where it is missed.
    """
    height, width, _ = pixels.shape
    parts = []
    for transform in TTA_TRANSFORMS:
        anchor_boxes, anchor_scores = infer(transform.transform_pixels(pixels, grid))
        best_scores = anchor_scores.max(axis=1)
        anchor_indices = np.flatnonzero(best_scores >= MIN_TTA_SCORE)
        boxes = transform.invert_boxes(anchor_boxes[anchor_indices].astype(np.float64), (height, width))
        scores = best_scores[anchor_indices].astype(np.float64)
        parts.append(Instances(boxes, scores, anchor_scores[anchor_indices].argmax(axis=1)))
    return _fuse_transforms(parts, class_count=anchor_scores.shape[1])


def _fuse_transforms(parts: list[Instances], class_count: int) -> RawPredictions:
    """Fuse the candidates of all transforms; `parts` has one entry per transform."""
    instances = Instances.concatenate(parts)
    transform_indices = np.repeat(np.arange(len(parts)), [len(part) for part in parts])
    kept_indices, group_ids = group_duplicates(instances)
    group_count = len(kept_indices)
    scores_by_transform = np.zeros((group_count, len(parts)))
    np.maximum.at(scores_by_transform, (group_ids, transform_indices), instances.scores)
    class_scores = np.zeros((group_count, class_count), np.float32)
    class_scores[np.arange(group_count), instances.class_ids[kept_indices]] = scores_by_transform.mean(axis=1)
    boxes = average_group_boxes(instances, kept_indices, group_ids)
    return boxes.astype(np.float32), class_scores
