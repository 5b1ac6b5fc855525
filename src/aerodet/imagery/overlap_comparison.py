"""Comparison of two overlapping rasters, to tell tiles of one acquisition from different dates."""

import math
from contextlib import ExitStack, closing, suppress

import cv2
import numpy as np
import shapely
from rasterio import Affine

from aerodet.errors import AerodetError
from aerodet.imagery.collar import CollarRank, rank_collar
from aerodet.imagery.mosaic import get_georeference, read_on_grid, share_radiometry
from aerodet.imagery.raster import RasterSource
from aerodet.imagery.source import WindowData
from aerodet.imagery.stretch import Values
from aerodet.ops.boxes import BoolArray

_PATCH_SIZE = 256
_MAX_PATCHES_PER_AXIS = 4
_BLUR_SIGMA = 1.5
_SHIFT_KERNEL = np.ones((7, 7), np.uint8)
"""Misregistration up to the radius of this kernel, in pixels, is not a difference."""
_BLUR_SUPPORT_KERNEL = np.ones((11, 11), np.uint8)
_MIN_DIFFERENCE = 32
"""In 8-bit levels."""
_MIN_DIFFERENT_PIXEL_COUNT = 32


def has_different_content(raster: RasterSource, neighbor: RasterSource, overlap: shapely.Geometry) -> bool:
    """Return whether one raster shows something that the other lacks in `overlap`, in `raster` pixels.

    Differences of exposure, compression and resampling do not count. A large overlap is sampled.
    """
    # The stretch that is shared here is not that of the mosaic.
    pair = [source.copy_with_name(source.name) for source in (raster, neighbor)]
    grid = get_georeference(raster)
    left, top, right, bottom = np.clip(overlap.bounds, 0, raster.get_size() * 2).tolist()
    with suppress(AerodetError), ExitStack() as stack:  # Inference reports an unreadable raster.
        for source in pair:
            stack.enter_context(closing(source))
        share_radiometry(pair)
        for y, height in _compute_patch_ranges(top, bottom):
            for x, width in _compute_patch_ranges(left, right):
                center = np.array([x + width / 2, y + height / 2])
                origin = Affine.translation(x, y)
                patches = [read_on_grid(source, grid, origin, width, height, center) for source in pair]
                if _count_different_pixels(*patches) >= _MIN_DIFFERENT_PIXEL_COUNT:
                    return True
    return False


def _compute_patch_ranges(start: float, stop: float) -> list[tuple[int, int]]:
    """Return the offset and size of each patch along one axis."""
    length = math.floor(stop) - math.ceil(start)
    size = min(length, _PATCH_SIZE)
    patch_count = min(math.ceil(length / _PATCH_SIZE), _MAX_PATCHES_PER_AXIS) if length > 0 else 0
    return [(math.ceil(start) + int(offset), size) for offset in np.linspace(0, length - size, patch_count)]


def _count_different_pixels(first: WindowData, second: WindowData) -> int:
    ranks = np.maximum(rank_collar(first.pixels), rank_collar(second.pixels))
    blank_mask = ranks == CollarRank.BLACK  # This includes nodata.
    collar_mask = ranks != CollarRank.IMAGERY
    # A saturated object is not a collar: only regions that reach the edge of the patch are.
    _, labels = cv2.connectedComponents(collar_mask.view(np.uint8))
    edge_labels = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    blank_mask |= collar_mask & np.isin(labels, edge_labels)
    comparable_mask = cv2.dilate(blank_mask.view(np.uint8), _BLUR_SUPPORT_KERNEL) == 0
    if not comparable_mask.any():
        return 0
    first_gray, second_gray = (_compute_blurred_gray(patch) for patch in (first, second))
    different_mask = _find_unexplained_pixels(first_gray, second_gray, comparable_mask)
    different_mask |= _find_unexplained_pixels(second_gray, first_gray, comparable_mask)
    return int(np.count_nonzero(different_mask & comparable_mask))


def _compute_blurred_gray(patch: WindowData) -> Values:
    gray = patch.pixels[..., :3] @ np.full(3, 1 / 3, np.float32)
    return np.asarray(cv2.GaussianBlur(gray, (0, 0), _BLUR_SIGMA), np.float32)


def _find_unexplained_pixels(image: Values, reference: Values, mask: BoolArray) -> BoolArray:
    """Return the pixels of `image` that no nearby pixel of `reference` matches, after histogram matching."""
    matched = np.interp(reference, np.sort(reference[mask]), np.sort(image[mask])).astype(np.float32)
    is_brighter = image > cv2.dilate(matched, _SHIFT_KERNEL) + _MIN_DIFFERENCE
    is_darker = image < cv2.erode(matched, _SHIFT_KERNEL) - _MIN_DIFFERENCE
    return np.asarray(is_brighter | is_darker)
