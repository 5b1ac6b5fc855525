"""Affinely warped windows of the training images."""

import math
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from aerodet.imagery.radiometry import PixelArray
from aerodet.ops.boxes import FloatArray
from aerodet.ops.scale_levels import LEVEL_STRIDE
from aerodet.training.data.cache import PixelCache, ScaledImage
from aerodet.training.data.regions import Region, TrainingImage
from aerodet.training.data.transforms import invert_matrix

_OVERSAMPLING = 1.25
"""Pixels are read this much finer than the training scale, so that warping does not blur them.

They are never enlarged before the warp, which would only multiply the size of the cache."""
_UNIT_CORNERS = np.array([(0, 0), (1, 0), (0, 1), (1, 1)])


class WindowReader:
    """Reads windows at every scale level, through a `PixelCache`. It is thread-safe."""

    def __init__(
        self,
        images: Sequence[TrainingImage],
        scale: float,
        level_count: int,
        cache_directory: Path,
        max_memory_bytes: float,
    ) -> None:
        self._images = images
        self._scaled_images = [
            ScaledImage(image.source, _compute_read_scale(image.scale_factors * scale / LEVEL_STRIDE**level))
            for level in range(level_count)
            for image in images
        ]
        self._cache = PixelCache(self._scaled_images, cache_directory, max_memory_bytes)

    def read_warped(self, region: Region, offset: FloatArray, size: tuple[int, int]) -> PixelArray:
        """Return the window of `size` (width, height) with point p at `region.matrix @ p + offset`."""
        index = region.level * len(self._images) + region.image_index
        matrix = (
            region.matrix * self._images[region.image_index].scale_factors / self._scaled_images[index].scale
        )
        x, y = ((_UNIT_CORNERS * size - offset) @ invert_matrix(matrix).T).T.tolist()
        bounds = (
            math.floor(min(x)) - 1,
            math.floor(min(y)) - 1,
            math.ceil(max(x)) + 1,
            math.ceil(max(y)) + 1,
        )
        pixels, origin = self._cache.read(index, bounds)
        translation = matrix @ (np.array(origin) + 0.5) + offset - 0.5  # OpenCV counts from pixel centers.
        affine_matrix = np.concatenate([matrix, translation[:, None]], axis=1)
        return np.asarray(cv2.warpAffine(pixels, affine_matrix, size), np.uint8)


def _compute_read_scale(scales: FloatArray) -> tuple[float, float]:
    scale_x, scale_y = np.minimum(1, scales * _OVERSAMPLING).tolist()
    return scale_x, scale_y
