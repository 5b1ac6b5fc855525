"""Conversion of raw band values to 8 bits. The result for a pixel does not depend on the window read."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from rasterio.enums import ColorInterp, Resampling
from rasterio.io import DatasetReader
from rasterio.windows import Window

from aerodet.imagery.nodata import get_max_value
from aerodet.imagery.stretch import CELL_SIZE, Stretch, ValueRange, Values, fit_stretch

type PixelArray = NDArray[np.uint8]
"""(height, width, channels): red, green, blue, and then any further bands."""

MAX_SAMPLE_WINDOWS_PER_AXIS = 12
LEVEL_MARGIN = 4
"""In cells: the sum of the radii of the median filter, the erosion and the interpolation of local levels."""

_SAMPLE_WINDOW_SIZE = 128
_MAX_OVERVIEW_SIZE = 4096
_COMMON_NODATA_VALUES = (0, -9999, -32767)
_MAX_MAGNITUDE = 1e30
"""Greater values are fill values, and would overflow float32 arithmetic."""
_ROW_CHUNK_SIZE = 64
_RANGE_GROWTH_FACTOR = 3
"""The range extends this many times as far beyond the ground's range as the local level does."""


@dataclass(frozen=True)
class Radiometry:
    """A mapping to uint8: the identity for 8-bit values, a palette lookup, or else a linear stretch.

    Inside a large region that is brighter or darker than the ground's range, the range widens toward that of
    the whole scene, so that objects on snow or in deep shadow are not clipped.
    """

    palette: NDArray[np.uint8] | None = None
    """(value count, 3): the RGB color of each value."""
    stretches: tuple[Stretch, ...] = ()
    """For the first three bands together, which preserves color balance, and then for each further band."""

    @classmethod
    def from_dataset(cls, dataset: DatasetReader, bands: Sequence[int]) -> Self:
        """Return the mapping for the 1-based `bands` of `dataset`."""
        if _has_palette(dataset, bands[0]):
            colormap = dataset.colormap(bands[0])
            palette = np.zeros((np.iinfo(dataset.dtypes[0]).max + 1, 3), np.uint8)
            palette[list(colormap)] = [rgba[:3] for rgba in colormap.values()]
            return cls(palette=palette)
        sample = sample_band_values(dataset, bands)
        if sample is not None:
            return cls.from_samples([sample])
        full_range = ValueRange(0, get_max_value(dataset, bands[0]))
        group_count = 0 if full_range.high == 255 else len(_get_band_groups(len(bands)))
        return cls(stretches=(Stretch(full_range, full_range),) * group_count)

    @classmethod
    def from_samples(cls, samples: Sequence[Values]) -> Self:
        """Return the stretch of `samples`, which are results of `sample_band_values`."""
        band_groups = _get_band_groups(len(samples[0]))
        return cls(
            stretches=tuple(fit_stretch([sample[group] for sample in samples]) for group in band_groups)
        )

    @property
    def is_identity(self) -> bool:
        """Whether raw values are used unchanged."""
        return self.palette is None and not self.stretches

    def read_levels(self, dataset: DatasetReader, bands: Sequence[int], window: Window) -> LevelGrid | None:
        """Return the local levels around `window`; None if the raster has no outlying regions."""
        if all(stretch.ground == stretch.scene for stretch in self.stretches):
            return None
        grid_size = np.maximum(np.array([dataset.width, dataset.height]) // CELL_SIZE, 1)
        bounds = np.transpose(window.toranges()[::-1]) / CELL_SIZE
        start = np.clip(np.floor(bounds[0]) - LEVEL_MARGIN, 0, grid_size - 1).astype(int)
        stop = np.minimum(np.ceil(bounds[1]) + LEVEL_MARGIN, grid_size).astype(int)
        column_count, row_count = (stop - start).tolist()
        means = dataset.read(
            bands,
            window=Window(*(start * CELL_SIZE).tolist(), column_count * CELL_SIZE, row_count * CELL_SIZE),
            out_shape=(len(bands), row_count, column_count),
            resampling=Resampling.average,
            masked=True,
        )
        return LevelGrid(_convert_to_values(means, dataset), bounds - start)

    def convert_to_uint8(self, raw_pixels: NDArray[Any], levels: LevelGrid | None = None) -> PixelArray:
        """Convert `raw_pixels` (height, width, bands). Only a palette changes the number of bands."""
        if self.palette is not None:
            return self.palette.take(raw_pixels[..., 0], axis=0)
        if not self.stretches:
            return raw_pixels
        height, width, band_count = raw_pixels.shape
        pixels = np.empty(raw_pixels.shape, np.uint8)
        for band_group, stretch in zip(_get_band_groups(band_count), self.stretches, strict=True):
            cell_ranges = levels.compute_ranges(band_group, stretch) if levels else None
            low: Values | float = stretch.ground.low
            high: Values | float = stretch.ground.high
            # A float32 copy of a whole tile would be the largest allocation of inference.
            for row in range(0, height, _ROW_CHUNK_SIZE):
                rows = slice(row, row + _ROW_CHUNK_SIZE)
                if levels and cell_ranges is not None:
                    low, high = levels.interpolate_cells(cell_ranges, width, height, rows)[..., None]
                values = np.fmin(np.fmax(raw_pixels[rows, :, band_group], low, dtype=np.float32), high)
                pixels[rows, :, band_group] = (values - low) * (255 / (high - low)) + 0.5
        return pixels


@dataclass(frozen=True)
class LevelGrid:
    """The mean values of the cells in and around a window."""

    means: Values
    """(bands, rows, columns): NaN where invalid."""
    window_bounds: NDArray[np.float64]
    """(2, 2): the x and y of the window's top-left and bottom-right corners, in cells."""

    def compute_ranges(self, band_group: slice, stretch: Stretch) -> Values | None:
        """Return the ends (2, rows, columns) of each cell's range; None if all are the ground's."""
        import cv2

        ground, scene = stretch
        means = np.nan_to_num(self.means[band_group].mean(axis=0), nan=ground.low + ground.span / 2)
        levels = cv2.medianBlur(means, 5)  # Objects do not change the level of their surroundings.
        kernel = np.ones((3, 3), np.uint8)  # An outlying region does not change the range outside itself.
        lows = ground.low - _RANGE_GROWTH_FACTOR * (ground.low - cv2.dilate(levels, kernel))
        highs = ground.high + _RANGE_GROWTH_FACTOR * (cv2.erode(levels, kernel) - ground.high)
        if lows.min() >= ground.low and highs.max() <= ground.high:
            return None
        return np.stack([lows.clip(scene.low, ground.low), highs.clip(ground.high, scene.high)])

    def interpolate_cells(self, planes: Values, width: int, height: int, rows: slice) -> Values:
        """Resample `planes` (N, rows, columns) to the window at `width` and `height`; return `rows`."""
        (left, top), (right, bottom) = self.window_bounds
        row_centers = top + (np.arange(height)[rows] + 0.5) * (bottom - top) / height
        column_centers = left + (np.arange(width) + 0.5) * (right - left) / width
        return _interpolate_axis(_interpolate_axis(planes, row_centers, 1), column_centers, 2)


def is_min_white(dataset: DatasetReader) -> bool:
    """Return whether the lowest value of `dataset` is white, and no palette accounts for that."""
    return dataset.get_tag_item("MINISWHITE", "IMAGE_STRUCTURE") == "YES" and not _has_palette(dataset, 1)


def invert_values(values: NDArray[Any], dataset: DatasetReader) -> NDArray[Any]:
    """Return the negative image of the raw `values` of `dataset`, with the same data type."""
    return get_max_value(dataset, 1) - values if dataset.dtypes[0].startswith("uint") else -values


def sample_band_values(
    dataset: DatasetReader, bands: Sequence[int], windows_per_axis: int = MAX_SAMPLE_WINDOWS_PER_AXIS
) -> Values | None:
    """Return a sample (bands, height, width) with NaN for invalid values; None for 8 bits or a palette.

    The sample is a regular grid of windows or, if those contain little data, a downsampled full read.
    """
    if dataset.dtypes[bands[0] - 1] == "uint8" or _has_palette(dataset, bands[0]):
        return None

    def read_values(**options: object) -> Values:
        return _convert_to_values(dataset.read(bands, masked=True, **options), dataset)

    column_ranges = _compute_sample_ranges(dataset.width, windows_per_axis)
    row_ranges = _compute_sample_ranges(dataset.height, windows_per_axis)
    window_values = [
        [read_values(window=(rows, columns)) for columns in column_ranges] for rows in row_ranges
    ]
    sample: Values = np.block(window_values)
    # A constant fill is not data, whatever its value.
    varying_count = np.count_nonzero(np.abs(np.diff(sample[0])) > 0)
    if sample.shape[1:] != dataset.shape and varying_count < _SAMPLE_WINDOW_SIZE**2:
        max_size = _MAX_OVERVIEW_SIZE * windows_per_axis // MAX_SAMPLE_WINDOWS_PER_AXIS
        return read_values(out_shape=(len(bands), *(min(size, max_size) for size in dataset.shape)))
    return sample


def _has_palette(dataset: DatasetReader, band: int) -> bool:
    return bool(dataset.colorinterp[band - 1] == ColorInterp.palette)


def _get_band_groups(band_count: int) -> list[slice]:
    return [slice(0, 3), *(slice(index, index + 1) for index in range(3, band_count))]


def _compute_sample_ranges(image_size: int, window_count: int) -> list[tuple[int, int]]:
    """Return the start and stop of each sample window along one axis."""
    if math.ceil(image_size / _SAMPLE_WINDOW_SIZE) <= window_count:
        return [(0, image_size)]
    offsets = np.linspace(0, image_size - _SAMPLE_WINDOW_SIZE, window_count).astype(int).tolist()
    return [(offset, offset + _SAMPLE_WINDOW_SIZE) for offset in offsets]


def _convert_to_values(array: np.ma.MaskedArray[Any, Any], dataset: DatasetReader) -> Values:
    """Return `array` as brightness, with NaN where it is masked or has a common undeclared nodata value."""
    raw_values = np.ma.getdata(array)
    invalid_mask = np.ma.getmaskarray(array).copy()
    nodata_values = list(_COMMON_NODATA_VALUES)
    if array.dtype.kind == "f":
        invalid_mask |= ~(np.abs(raw_values) < _MAX_MAGNITUDE)
    else:
        nodata_values += [np.iinfo(array.dtype).min, np.iinfo(array.dtype).max]
    for nodata_value in nodata_values:
        invalid_mask |= raw_values == nodata_value
    brightness = invert_values(raw_values, dataset) if is_min_white(dataset) else raw_values
    return np.where(invalid_mask, np.float32(np.nan), brightness).astype(np.float32, copy=False)


def _interpolate_axis(planes: Values, coordinates: NDArray[np.float64], axis: int) -> Values:
    """Interpolate `planes` (N, rows, columns) linearly along `axis`, on which cell i spans i to i + 1."""
    positions = np.clip(coordinates - 0.5, 0, planes.shape[axis] - 1)
    indices = positions.astype(int)
    fractions = (positions - indices).astype(np.float32).reshape(-1, *(1,) * (2 - axis))
    lower_values = planes.take(indices, axis)
    return np.asarray(lower_values + fractions * (planes.take(indices + 1, axis, mode="clip") - lower_values))
