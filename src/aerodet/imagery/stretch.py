"""Fitting of a linear contrast stretch that clouds, borders and other outlying regions do not affect."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from aerodet.ops.boxes import BoolArray

type Values = NDArray[np.float32]

CELL_SIZE = 16
"""The side of the squares in which local statistics are computed, in source pixels."""

_PERCENTILES = (0.5, 99.5)
_MIN_CELL_COUNT = 16
"""Local statistics of fewer cells are not reliable."""
_ANCHOR_QUANTILES = (0.1, 0.2)
"""Of the cells' minima and maxima. They are low so that they are on the ground even under broken cloud."""
_MAX_ANCHOR_RATIO = 3
_TYPICAL_QUANTILES = (0.3, 0.7)
_OBJECT_DETAIL_QUANTILE = 0.75
_HAZE_FRACTION = 0.7
"""A cell is hazy if its minimum is higher than this fraction of the typical range."""
_MAX_FRINGE_CELL_COUNT = 8


class ValueRange(NamedTuple):
    """An interval of raw values."""

    low: float
    high: float

    @property
    def span(self) -> float:
        """The length of the interval."""
        return self.high - self.low


class Stretch(NamedTuple):
    """The values that map to 0 and 255 in one band group."""

    ground: ValueRange
    """The range that applies everywhere except in outlying regions."""
    scene: ValueRange
    """The range that includes the outlying regions, such as clouds, snow or deep water."""


class _CellGrid(NamedTuple):
    """The cells of one sample. Each field is (rows, columns), except `values`."""

    values: Values
    """(rows, columns, values per cell): NaN where invalid."""
    low: Values
    median: Values
    high: Values
    detail: Values
    """The amplitude of the texture; NaN if too few pixels are valid."""
    is_constant: BoolArray


def fit_stretch(samples: Sequence[Values]) -> Stretch:
    """Return the percentile stretch of `samples`, each (bands, height, width) with NaN for invalid values.

    The cells with the most detail relative to their brightness define the typical range. Regions far outside
    it are excluded from the percentiles together with their fringes, as are regions of one constant value.
    """
    grids = [_compute_cell_grid(sample) for sample in samples]
    if sum(np.count_nonzero(grid.detail > 0) for grid in grids) < _MIN_CELL_COUNT:
        value_range = _compute_percentile_range(samples)
        return Stretch(value_range, value_range)
    typical = _estimate_typical_range(grids)
    fences = ValueRange(typical.low - typical.span, typical.high + typical.span)
    if _are_bright_cells_objects(grids, fences):
        fences = ValueRange(fences.low, np.inf)
    scene_values = []
    ground_values = []
    for grid in grids:
        scene_mask = ~_find_fill_cells(grid, fences)
        scene_values.append(grid.values[scene_mask])
        ground_values.append(grid.values[scene_mask & ~_find_outlying_cells(grid, typical, fences)])
    scene_cell_count = sum(map(len, scene_values))
    ground_cell_count = sum(map(len, ground_values))
    scene = _compute_percentile_range(scene_values if scene_cell_count >= _MIN_CELL_COUNT else samples)
    if not _MIN_CELL_COUNT <= ground_cell_count < scene_cell_count:
        return Stretch(scene, scene)
    ground = _compute_percentile_range(ground_values)
    return Stretch(ground, ValueRange(min(scene.low, ground.low), max(scene.high, ground.high)))


def _compute_cell_grid(sample: Values) -> _CellGrid:
    _, height, width = sample.shape
    padding = ((0, 0), (0, -height % CELL_SIZE), (0, -width % CELL_SIZE))
    planes = np.pad(sample, padding, constant_values=np.nan)
    band_values = np.moveaxis(_split_into_cells(planes, CELL_SIZE), 0, 2)
    rows, columns, band_count, _, _ = band_values.shape
    band_values = band_values.reshape(rows, columns, band_count, -1)
    band_lows = np.fmin.reduce(band_values, axis=3)
    band_highs = np.fmax.reduce(band_values, axis=3)

    half_size_plane = _halve_plane(planes.mean(axis=0))
    fine_cells = _split_into_cells(half_size_plane, CELL_SIZE // 2)
    coarse_cells = _split_into_cells(_halve_plane(half_size_plane), CELL_SIZE // 4)
    return _CellGrid(
        values=band_values.reshape(rows, columns, -1),
        low=np.fmin.reduce(band_lows, axis=2),
        median=_compute_cell_medians(coarse_cells),
        high=np.fmax.reduce(band_highs, axis=2),
        # Sensor noise has little coarse detail, and clouds have little fine detail.
        detail=np.minimum(_compute_detail(fine_cells), _compute_detail(coarse_cells)),
        is_constant=(band_lows == band_highs).all(axis=2),
    )


def _split_into_cells(planes: Values, size: int) -> Values:
    """Return a view (..., rows, columns, size, size) of `planes` (..., height, width)."""
    *leading_shape, height, width = planes.shape
    return planes.reshape(*leading_shape, height // size, size, width // size, size).swapaxes(-3, -2)


def _halve_plane(plane: Values) -> Values:
    row_sums = plane[::2] + plane[1::2]
    return np.asarray((row_sums[:, ::2] + row_sums[:, 1::2]) / 4, np.float32)


def _compute_cell_medians(cells: Values) -> Values:
    """Return the median of each of `cells` (rows, columns, height, width). NaN is the greatest value."""
    sorted_values = np.sort(cells.reshape(*cells.shape[:2], -1))
    return sorted_values[..., sorted_values.shape[2] // 2]


def _compute_detail(cells: Values) -> Values:
    """Return the median mixed second difference of each cell, which is zero for a ramp or a single edge."""
    return _compute_cell_medians(np.abs(np.diff(np.diff(cells, axis=2), axis=3)))


def _estimate_typical_range(grids: Sequence[_CellGrid]) -> ValueRange:
    """Return the minimum and maximum of a typical cell, with cells weighted by their relative detail."""
    cell_statistics = [np.stack([grid.low, grid.high, grid.detail])[:, grid.detail > 0] for grid in grids]
    lows, highs, details = np.hstack(cell_statistics, dtype=float)
    black_level = min(0, np.quantile(lows, 0.05))
    weights = (details / (highs - np.minimum(lows, black_level))) ** 2

    def compute_range(quantiles: tuple[float, float], cell_weights: NDArray[np.float64]) -> ValueRange:
        low, high = (
            float(np.quantile(values, quantile, weights=cell_weights, method="inverted_cdf"))
            for values, quantile in zip((lows, highs), quantiles, strict=True)
        )
        return ValueRange(low, high)

    anchor = compute_range(_ANCHOR_QUANTILES, weights)
    is_near_anchor = highs <= anchor.low + _MAX_ANCHOR_RATIO * anchor.span
    return compute_range(_TYPICAL_QUANTILES, weights * is_near_anchor)


def _are_bright_cells_objects(grids: Sequence[_CellGrid], fences: ValueRange) -> bool:
    """Return whether the regions above `fences` are narrow and detailed, as ships on dark water are."""
    bright_details: list[NDArray[np.floating]] = []
    other_details: list[NDArray[np.floating]] = []
    for grid in grids:
        bright_mask = (grid.median > fences.high) & (grid.detail > 0)
        interior_mask = ~_dilate_mask(~bright_mask)
        if interior_mask.any():
            return False
        for details, mask in (
            (bright_details, bright_mask),
            (other_details, ~bright_mask & (grid.detail > 0)),
        ):
            details.append(grid.detail[mask] / np.maximum(np.abs(grid.high[mask]), np.abs(grid.low[mask])))
    bright_detail = np.concatenate(bright_details)
    other_detail = np.concatenate(other_details)
    if not bright_detail.size or not other_detail.size:
        return False
    return bool(np.median(bright_detail) > np.quantile(other_detail, _OBJECT_DETAIL_QUANTILE))


def _find_fill_cells(grid: _CellGrid, fences: ValueRange) -> BoolArray:
    """Return the cells in or next to a constant region, and those that a thin constant strip crosses.

    Such a strip is recognized at the edge of the sample, or anywhere if its value is outside `fences`.
    """
    fill_mask = _dilate_mask(grid.is_constant)
    edge_mask = np.ones_like(fill_mask)
    edge_mask[1:-1, 1:-1] = False
    line_value_count = grid.values.shape[2] // CELL_SIZE
    for extremes, is_outside in ((grid.low, grid.low < fences.low), (grid.high, grid.high > fences.high)):
        candidate_mask = is_outside | edge_mask
        repeat_counts = (grid.values[candidate_mask] == extremes[candidate_mask][:, None]).sum(axis=1)
        fill_mask[candidate_mask] |= repeat_counts >= line_value_count
    return fill_mask


def _find_outlying_cells(grid: _CellGrid, typical: ValueRange, fences: ValueRange) -> BoolArray:
    """Return the cells in or next to a region outside `fences`, or in the haze around a bright one."""
    bright_mask = grid.median > fences.high
    fringe_mask = (grid.low > typical.low + _HAZE_FRACTION * typical.span) | (grid.high > fences.high)
    for _ in range(_MAX_FRINGE_CELL_COUNT):
        bright_mask |= _dilate_mask(bright_mask) & fringe_mask
    return _dilate_mask(bright_mask | (grid.median < fences.low))


def _dilate_mask(mask: BoolArray) -> BoolArray:
    return np.asarray(sliding_window_view(np.pad(mask, 1), (3, 3)).any(axis=(2, 3)))


def _compute_percentile_range(arrays: Sequence[Values]) -> ValueRange:
    values = np.concatenate([array[np.isfinite(array)] for array in arrays])
    low, high = np.percentile(values, _PERCENTILES, overwrite_input=True).tolist() if values.size else (0, 1)
    return ValueRange(low, high if high > low else low + max(1, abs(low)))
