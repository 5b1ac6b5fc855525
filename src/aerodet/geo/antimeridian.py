"""Geometries in a CRS whose x coordinates repeat, so that 190° and -170° are one meridian.

A geometry is kept continuous, with x beyond ±180° if necessary, and is compared with every periodic copy of
another. For a CRS without a period (see `compute_x_period`), each function here is the identity.
"""

from functools import partial

import numpy as np
import shapely
from shapely.affinity import translate

from aerodet.geo.crs import compute_wrap_offsets, compute_x_period, wrap_points
from aerodet.geo.vector_io import GeometryArray

_MAX_UNWRAPPED_SIZE = 30 / 360
"""In periods. A polygon that would be wider or higher across the antimeridian keeps its coordinates."""


def list_periodic_offsets(crs: str | None) -> list[float]:
    """Return the x offsets, zero first, that relate the conventions -180°–180°, 0°–360° and -360°–0°."""
    period = compute_x_period(crs)
    return [period * count for count in (0, -1, 1, -2, 2)] if period else [0]


def list_periodic_copies(geometry: shapely.Geometry, crs: str | None) -> list[shapely.Geometry]:
    """Return `geometry` translated by each of `list_periodic_offsets`."""
    return [translate(geometry, offset) if offset else geometry for offset in list_periodic_offsets(crs)]


def unwrap_geometries(geometries: GeometryArray, crs: str | None) -> GeometryArray:
    """Return `geometries` (N,) with those that cross the antimeridian made continuous.

    Such a geometry is either cut into parts there, as RFC 7946 recommends, or has edges from about 180° to
    about -180°. Joined parts share an edge, so the result may be invalid.
    """
    period = compute_x_period(crs)
    if not period:
        return geometries
    bounds = shapely.bounds(geometries)
    unwrapped_geometries = geometries.copy()
    for index in np.flatnonzero(bounds[:, 2] - bounds[:, 0] > period / 2):
        parts = [_unwrap_part(part, period) for part in shapely.get_parts(geometries[index])]
        parts = [part for part in parts if not part.is_empty]
        center_x = shapely.bounds(parts)[:, ::2].mean(axis=1)
        offsets = compute_wrap_offsets(center_x, center_x[0], period)
        unwrapped_geometries[index] = shapely.GeometryCollection(
            list(map(translate, parts, offsets, strict=True))
        )
    return unwrapped_geometries


def align_geometries(geometries: GeometryArray, crs: str | None) -> GeometryArray:
    """Translate continuous `geometries` (N,) by whole periods, so that those adjacent on Earth are adjacent.

    The discontinuity moves to the widest gap between them. Entries that are None or empty are unchanged.
    """
    period = compute_x_period(crs)
    center_x = shapely.bounds(geometries)[:, ::2].mean(axis=1)
    finite_x = center_x[np.isfinite(center_x)]
    if not period or not len(finite_x) or np.ptp(finite_x) <= period / 2:
        return geometries
    sorted_x = np.sort(finite_x % period)
    gaps = np.diff(sorted_x, append=sorted_x[0] + period)
    gap_center_x = sorted_x[gaps.argmax()] + gaps.max() / 2
    offsets = compute_wrap_offsets(center_x, gap_center_x - period / 2, period)
    aligned_geometries = geometries.copy()
    for index in np.flatnonzero(offsets):
        aligned_geometries[index] = translate(geometries[index], offsets[index])
    return aligned_geometries


def _unwrap_part(part: shapely.Geometry, period: float) -> shapely.Geometry:
    """Return `part` with its edges across the antimeridian, if that reading is small and less elongated.

    A box from 179° to -179° is thus 2° wide if it is 1° high, and 358° wide if it is 120° high.
    """
    left, bottom, right, top = part.bounds
    if part.is_empty or right - left <= period / 2:
        return part
    unwrapped_part = shapely.transform(part, partial(wrap_points, reference_x=right, period=period))
    unwrapped_left, _, unwrapped_right, _ = unwrapped_part.bounds
    unwrapped_width = unwrapped_right - unwrapped_left
    is_less_elongated = (top - bottom) ** 2 < unwrapped_width * (right - left)
    is_small = max(unwrapped_width, top - bottom) <= _MAX_UNWRAPPED_SIZE * period
    return unwrapped_part if is_small and is_less_elongated else part
