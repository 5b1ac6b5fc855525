"""Conversion between pixel coordinates, map coordinates and meters on the ellipsoid, all in float64."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
from rasterio import CRS, Affine
from rasterio.io import DatasetReader

from aerodet.errors import AerodetWarning, InvalidFileError, emit_warning
from aerodet.geo.crs import compute_x_period, get_transformer, wrap_points
from aerodet.ops.boxes import FloatArray
from aerodet.utils.sibling_files import find_sibling_files

if TYPE_CHECKING:
    from pyproj import Geod

WGS84 = "EPSG:4326"


class GeoreferenceWarning(AerodetWarning):
    """The georeference of the raster at `path` does not determine longitudes and latitudes."""

    def __init__(self, message: str, *, path: str) -> None:
        super().__init__(message)
        self.path = path


class ControlPointsWarning(GeoreferenceWarning):
    """The raster has ground control points or RPCs, but no affine transform."""


class UnknownCrsWarning(GeoreferenceWarning):
    """The raster has an affine transform, but its CRS is missing or cannot be converted to WGS 84."""


@dataclass(frozen=True)
class Georeference:
    """The mapping from the pixel coordinates of a raster to map coordinates."""

    transform: Affine
    crs: str | None
    """The coordinate reference system as WKT; None for a world file without one."""
    is_geodetic: bool = True
    """Whether map coordinates can be converted to longitude and latitude."""
    anchor: tuple[float, float] = field(default=(0, 0), compare=False, repr=False)
    """The raster's center, in pixels. Of equivalent longitudes, conversions use the one nearest to it."""

    @classmethod
    def from_dataset(cls, dataset: DatasetReader, name: str, *, quiet: bool = False) -> Self | None:
        """Return the georeference of `dataset`, whose path or URL is `name`, or None if it has no transform.

        Issues a `GeoreferenceWarning` if the dataset is only partly georeferenced, unless `quiet`.
        """
        if dataset.transform.is_identity:
            if not quiet and (dataset.gcps[0] or dataset.rpcs):
                message = (
                    f"{name} has only ground control points, so results are in pixels. "
                    "Warp it to get map coordinates."
                )
                emit_warning(ControlPointsWarning(message, path=name))
            return None
        crs = dataset.crs.to_wkt() if dataset.crs else _read_sidecar_crs(name)
        center = (dataset.width / 2, dataset.height / 2)
        georeference = cls(dataset.transform, crs, anchor=center)
        if crs and georeference._has_valid_latitude(np.array(center)):
            return georeference
        message = (
            f"{name} has no coordinate system that locates it on Earth, so results are in its map units only."
        )
        if not quiet:
            emit_warning(UnknownCrsWarning(message, path=name))
        return replace(georeference, is_geodetic=False)

    @property
    def crs_name(self) -> str:
        """The authority code of the CRS, such as EPSG:32633, or else its WKT; empty without a CRS."""
        return _identify_crs(self.crs) if self.crs else ""

    def to_map(self, points: FloatArray, crs: str | None = None) -> FloatArray:
        """Convert pixel coordinates (..., 2) to x and y (longitude first) in `crs`, by default `self.crs`.

        The result is continuous across the antimeridian, so a longitude can be beyond ±180°.
        """
        affine = self.transform
        matrix = np.array([[affine.a, affine.d], [affine.b, affine.e]])
        map_points: FloatArray = points @ matrix + (affine.c, affine.f)
        if crs in (None, self.crs) or not self.is_geodetic:
            return map_points
        transformer = get_transformer(self.crs, crs)
        target_points = np.stack(transformer.transform(map_points[..., 0], map_points[..., 1]), -1)
        period = compute_x_period(crs)
        if not period:
            return target_points
        anchor_x, _ = transformer.transform(*affine @ self.anchor)
        return wrap_points(target_points, anchor_x, period)

    def to_pixels(self, points: FloatArray, crs: str | None = None) -> FloatArray:
        """Invert `to_map` for points (N, 2). The result is not finite outside the domain of `self.crs`.

        Longitudes may follow any convention, such as -180° to 180° or 0° to 360°.
        """
        if self.is_geodetic:
            if crs not in (None, self.crs):
                points = np.column_stack(get_transformer(crs, self.crs).transform(points[:, 0], points[:, 1]))
            period = compute_x_period(self.crs)
            if period:
                anchor_x, _ = self.transform @ self.anchor
                points = wrap_points(points, anchor_x, period)
        affine = self.transform
        with np.errstate(invalid="ignore"):
            inverse_matrix = np.linalg.inv([[affine.a, affine.d], [affine.b, affine.e]])
            pixel_points: FloatArray = (points - (affine.c, affine.f)) @ inverse_matrix
        return pixel_points

    def transform_pixels(self, points: FloatArray, target: Georeference) -> FloatArray:
        """Convert pixel coordinates (N, 2) to the pixel coordinates of `target`."""
        return target.to_pixels(self.to_map(points), self.crs)

    def compute_gsd(self, point: FloatArray) -> tuple[float, float] | None:
        """Return the ground sample distance in meters along x and y at the pixel `point`; None if unknown."""
        if not self.is_geodetic:
            return None
        edge_midpoints = self.to_map(point + np.array([(1, 0), (0, 1), (-1, 0), (0, -1)]) / 2, WGS84)
        _, _, distances = _create_ellipsoid().inv(*edge_midpoints[:2].T, *edge_midpoints[2:].T)
        gsd_x, gsd_y = distances.tolist()
        return (gsd_x, gsd_y) if gsd_x > 0 and gsd_y > 0 else None

    def measure_boxes(self, corners: FloatArray) -> FloatArray:
        """Return the length, width and azimuth (N, 3) of boxes with pixel `corners` (N, 4, 2).

        Lengths are geodesic, in meters, so they are correct in any projection and unit. The azimuth of the
        long side is in degrees clockwise from true north, in [0, 180). All are NaN unless `is_geodetic`.
        """
        if not self.is_geodetic:
            return np.full((len(corners), 3), np.nan)
        edge_midpoints = self.to_map((corners + np.roll(corners, -1, axis=1)) / 2, WGS84)
        starts = edge_midpoints[:, :2]
        ends = edge_midpoints[:, 2:]
        ellipsoid = _create_ellipsoid()
        azimuths, _, lengths = ellipsoid.inv(starts[..., 0], starts[..., 1], ends[..., 0], ends[..., 1])
        long_side_azimuths = np.where(lengths[:, 0] >= lengths[:, 1], azimuths[:, 0], azimuths[:, 1])
        return np.column_stack([lengths.max(axis=1), lengths.min(axis=1), long_side_azimuths.round(2) % 180])

    def _has_valid_latitude(self, point: FloatArray) -> bool:
        from pyproj.exceptions import ProjError

        try:
            _, latitude = self.to_map(point, WGS84)
        except ProjError:
            return False
        return bool(abs(latitude) <= 90)


def _read_sidecar_crs(image_path: str) -> str | None:
    """Return the WKT in the `.prj` file that accompanies a world file. GDAL ignores it for JPEG and PNG."""
    if "://" in image_path:
        return None
    image_file = Path(image_path)
    path = next(iter(find_sibling_files(image_file, [f"{image_file.stem}.prj"])), None)
    if path is None:
        return None
    try:
        return str(CRS.from_user_input(path.read_text("utf-8-sig").strip()).to_wkt())
    except (ValueError, OSError) as error:
        raise InvalidFileError(
            f"{path} does not contain a valid coordinate system. Correct or remove it.", path=path
        ) from error


@lru_cache
def _identify_crs(wkt: str) -> str:
    authority_code = CRS.from_wkt(wkt).to_authority(confidence_threshold=90)
    return ":".join(authority_code) if authority_code else wkt


def _create_ellipsoid() -> Geod:
    from pyproj import Geod

    return Geod(ellps="WGS84")
