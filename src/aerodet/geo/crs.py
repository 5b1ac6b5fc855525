"""Cached properties of coordinate reference systems, and arithmetic on x coordinates that repeat.

pyproj is slow to import, so the functions that use it import it.
"""

import math
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from aerodet.ops.boxes import FloatArray

if TYPE_CHECKING:
    from pyproj import Transformer

_HALF_PERIOD_TOLERANCE = 1e-9
"""In periods. It keeps both edges of a global raster, which are half a period from its center, unchanged."""


@lru_cache
def get_transformer(source_crs: str, target_crs: str) -> Transformer:
    """Return the transformer between two CRSs, with x or longitude first."""
    from pyproj import Transformer

    return Transformer.from_crs(source_crs, target_crs, always_xy=True)


@lru_cache
def compute_x_period(crs: str | None) -> float | None:
    """Return the change in x, in the units of `crs`, that 360 degrees of longitude cause.

    It is None unless `crs` is geographic or a cylindrical projection, such as Web Mercator.
    """
    from pyproj import CRS, Transformer
    from pyproj.exceptions import ProjError

    if crs is None:
        return None
    definition = CRS(crs)
    geodetic_crs = definition.geodetic_crs
    if geodetic_crs is None or not geodetic_crs.is_geographic:
        return None
    longitude_period = round(math.tau / geodetic_crs.axis_info[0].unit_conversion_factor, 6)
    if definition.is_geographic:
        return longitude_period
    try:
        projection = Transformer.from_crs(geodetic_crs, definition, always_xy=True, force_over=True)
    except ProjError:
        return None
    half_period = longitude_period / 2
    x, _ = projection.transform([-half_period, half_period] * 2, [0, 0, 45, 45])
    equator_width = abs(x[1] - x[0])
    is_cylindrical = 1 < equator_width < math.inf and math.isclose(equator_width, abs(x[3] - x[2]))
    return equator_width if is_cylindrical else None


def compute_wrap_offsets(x: FloatArray, reference_x: float, period: float) -> FloatArray:
    """Return the multiples of `period` that move `x` nearest to `reference_x`; zero for non-finite `x`."""
    with np.errstate(invalid="ignore"):
        period_counts = (reference_x - x) / period
        needs_wrap = np.isfinite(period_counts) & (np.abs(period_counts) > 0.5 + _HALF_PERIOD_TOLERANCE)
    return np.where(needs_wrap, np.round(period_counts) * period, 0)


def wrap_points(points: FloatArray, reference_x: float, period: float) -> FloatArray:
    """Return `points` (..., 2) with each x within half of `period` of `reference_x`."""
    wrapped_points = np.array(points, np.float64)
    wrapped_points[..., 0] += compute_wrap_offsets(wrapped_points[..., 0], reference_x, period)
    return wrapped_points
