"""The valid pixels of a raster whose nodata value is also the value of saturated or black imagery."""

import math
from collections.abc import Sequence

import numpy as np
from rasterio.enums import ColorInterp
from rasterio.io import DatasetReader
from rasterio.windows import Window

from aerodet.ops.boxes import BoolArray

MAX_CLIPPED_REGION_SIZE = 512
"""A connected region of nodata that is wider or taller than this, in source pixels, is missing data."""

_RIM_TOLERANCE = 1 / 8
"""The fraction of the value range within which an adjacent pixel is nearly clipped."""


def get_max_value(dataset: DatasetReader, band: int) -> int:
    """Return the greatest value that `band`, which has an integer type, can store."""
    bit_count = dataset.tags(band, ns="IMAGE_STRUCTURE").get("NBITS", "")
    return 2 ** int(bit_count) - 1 if bit_count.isdecimal() else int(np.iinfo(dataset.dtypes[band - 1]).max)


def is_nodata_clipping_value(dataset: DatasetReader, bands: Sequence[int]) -> bool:
    """Return whether the nodata value of all `bands` is their greatest value, or 0 in 8 bits."""
    dtype = np.dtype(dataset.dtypes[bands[0] - 1])
    nodata_values = {dataset.nodatavals[band - 1] for band in bands}
    if dtype.kind != "u" or dataset.colorinterp[bands[0] - 1] == ColorInterp.palette:
        return False
    return nodata_values == {get_max_value(dataset, bands[0])} or (nodata_values == {0} and dtype == np.uint8)


def read_mask_keeping_clipped_regions(
    bands: Sequence[int], dataset: DatasetReader, window: Window, shape: tuple[int, ...]
) -> BoolArray:
    """Return the valid pixels of `window`, resampled to `shape` (height, width).

    A region of nodata up to `MAX_CLIPPED_REGION_SIZE` is imagery if most adjacent pixels are nearly clipped
    too, or if it is white and does not touch the raster's edge. The result does not depend on `window`.
    """
    height, width = shape
    column_centers = window.col_off + (np.arange(width) + 0.5) * window.width / width
    row_centers = window.row_off + (np.arange(height) + 0.5) * window.height / height
    step = max(1, math.floor(min(window.width / width, window.height / height)))
    grid_height = max(dataset.height // step, 1)
    grid_width = max(dataset.width // step, 1)
    columns = np.clip(column_centers // step, 0, grid_width - 1).astype(int)
    rows = np.clip(row_centers // step, 0, grid_height - 1).astype(int)
    for margin in (1, MAX_CLIPPED_REGION_SIZE // step + 2):
        left = max(int(columns[0]) - margin, 0)
        top = max(int(rows[0]) - margin, 0)
        right = min(int(columns[-1]) + 1 + margin, grid_width)
        bottom = min(int(rows[-1]) + 1 + margin, grid_height)
        # The window is cut off on the sides where the raster continues.
        is_cut = (left > 0, top > 0, right < grid_width, bottom < grid_height)
        valid_mask, is_final = _classify_regions(
            dataset, bands, Window(left, top, right - left, bottom - top), step, is_cut
        )
        if is_final:
            break
    if valid_mask.all():
        return np.ones(shape, np.bool_)
    return np.asarray(valid_mask[rows - top][:, columns - left])


def _classify_regions(
    dataset: DatasetReader, bands: Sequence[int], grid_window: Window, step: int, is_cut: tuple[bool, ...]
) -> tuple[BoolArray, bool]:
    """Return the valid pixels of `grid_window`, and whether no pixel outside it could change them.

    `grid_window` is in units of `step` source pixels. `is_cut` is for its left, top, right and bottom sides.
    """
    _, _, width, height = grid_window.flatten()
    source_window = Window(*(value * step for value in grid_window.flatten()))
    planes = dataset.read(bands, window=source_window, out_shape=(len(bands), height, width))
    nodata = int(dataset.nodatavals[bands[0] - 1])
    distances = nodata - planes.min(axis=0) if nodata else planes.max(axis=0)
    nodata_mask = distances == 0
    is_large = max(width, height) * step > MAX_CLIPPED_REGION_SIZE
    if (is_large and nodata_mask.all()) or not nodata_mask.any():
        return ~nodata_mask, True

    import cv2

    region_count, labels, statistics, _ = cv2.connectedComponentsWithStats(nodata_mask.view(np.uint8))
    x, y, region_width, region_height, _ = statistics.T
    is_small = np.maximum(region_width, region_height) * step <= MAX_CLIPPED_REGION_SIZE
    is_small[0] = False  # Label 0 is the imagery.
    touches_side = np.stack([x == 0, y == 0, x + region_width == width, y + region_height == height])

    adjacent_labels = cv2.dilate(labels.astype(np.float32), np.ones((3, 3), np.uint8))
    rim_mask = (adjacent_labels > 0) & ~nodata_mask
    is_nearly_clipped = distances[rim_mask] <= _RIM_TOLERANCE * get_max_value(dataset, bands[0])
    rim_labels = adjacent_labels[rim_mask].astype(int)
    has_clipped_rim = np.bincount(rim_labels, is_nearly_clipped - 0.5, region_count) > 0

    is_enclosed_highlight = ~touches_side.any(axis=0) & (nodata > 0)
    is_valid = is_small & (has_clipped_rim | is_enclosed_highlight)
    is_valid[0] = True
    is_undecided = is_small & touches_side[list(is_cut)].any(axis=0)
    return is_valid[labels], not is_undecided.any()
