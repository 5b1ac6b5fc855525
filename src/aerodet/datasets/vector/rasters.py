"""The footprints of the rasters on which a vector layer may have been drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from rasterio.windows import Window
from shapely.affinity import translate

from aerodet.datasets.validation_report import Problem, ValidationReport
from aerodet.errors import AerodetError, format_name_list
from aerodet.geo.antimeridian import list_periodic_copies, list_periodic_offsets
from aerodet.geo.crs import compute_x_period
from aerodet.geo.georeference import WGS84, Georeference
from aerodet.geo.vector_io import GeometryArray
from aerodet.imagery.bands import create_mask_reader
from aerodet.imagery.gdal_io import gdal_environment, open_raster
from aerodet.imagery.headers import get_size_and_georeference
from aerodet.ops.boxes import BoolArray, FloatArray, IndexArray

_MAX_PIXEL_COORDINATE = 1e9
"""A geometry with a coordinate of this magnitude, or a non-finite one, is outside the projection's domain."""
_SEGMENTS_PER_PERIMETER = 256
"""Edges are subdivided to this fraction of the raster's perimeter before they are reprojected."""


@dataclass(frozen=True)
class RasterFootprint:
    """A raster's size and position, from its header."""

    path: Path
    size: tuple[int, int]
    """Width and height, in pixels."""
    georeference: Georeference | None

    @property
    def pixel_extent(self) -> shapely.Polygon:
        """The rectangle that the raster covers, in pixels."""
        return shapely.box(0, 0, *self.size)

    def compute_map_extent(self, crs: str | None, margin: float = 0.05) -> shapely.Geometry | None:
        """Return the footprint's convex hull in `crs`, buffered by `margin` times the raster's longer side.

        It is continuous across the antimeridian. The result is None if the raster has no georeference or
        extends beyond the domain of `crs`.
        """
        if not self.georeference:
            return None
        long_side = max(self.size)
        boundary = self.pixel_extent.buffer(long_side * margin).segmentize(long_side / 8)
        map_points = self.georeference.to_map(shapely.get_coordinates(boundary), crs)
        if not np.isfinite(map_points).all():
            return None
        hull = shapely.multipoints(map_points).convex_hull
        period = compute_x_period(self._get_geodetic_crs(crs))
        if not period or np.ptp(map_points[:, 0]) <= period / 2:
            return hull
        # The raster is global, or it surrounds a pole. Its extent must not overlap its own periodic copies.
        center_x, _ = self.georeference.to_map(np.divide(self.size, 2), crs)
        pole_points = self.georeference.to_pixels(np.array([(0.0, -90.0), (0.0, 90.0)]), WGS84)
        pole_y = np.array([-period, period])[shapely.intersects_xy(boundary, *pole_points.T)] / 4
        y = np.append(map_points[:, 1], pole_y)
        return shapely.box(center_x - period / 2, y.min(), center_x + period / 2, y.max())

    def list_map_extents(self, crs: str | None, margin: float = 0.05) -> list[shapely.Geometry]:
        """Return `compute_map_extent` in every longitude convention; an empty list if that is None."""
        map_extent = self.compute_map_extent(crs, margin)
        return list_periodic_copies(map_extent, self._get_geodetic_crs(crs)) if map_extent else []

    def find_candidates(self, tree: shapely.STRtree, crs: str | None) -> IndexArray:
        """Return the sorted indices of the geometries in `tree`, in `crs`, that may intersect the raster."""
        map_extents = self.list_map_extents(crs)
        if not map_extents:
            return np.arange(len(tree.geometries))
        indices: IndexArray = np.unique(tree.query(map_extents)[1])
        return indices

    def project_areas(self, polygons: GeometryArray, crs: str | None) -> GeometryArray:
        """Like `project_to_pixels`, but clip the valid `polygons` (N,), of any size, near the raster."""
        map_extent = self.compute_map_extent(crs)
        if not map_extent:
            return self.project_to_pixels(polygons, crs)
        # A long straight edge is a curve in the raster's projection, so it is clipped and subdivided first.
        clipped_polygons = shapely.intersection(polygons, map_extent)
        for offset in list_periodic_offsets(self._get_geodetic_crs(crs))[1:]:
            extent_copy = translate(map_extent, offset)
            for index in np.flatnonzero(shapely.intersects(extent_copy, polygons)):
                part = translate(polygons[index].intersection(extent_copy), -offset)
                clipped_polygons[index] = clipped_polygons[index].union(part)
        dense_polygons = shapely.segmentize(clipped_polygons, map_extent.length / _SEGMENTS_PER_PERIMETER)
        return self.project_to_pixels(dense_polygons, crs)

    def project_to_pixels(self, geometries: GeometryArray, crs: str | None) -> GeometryArray:
        """Transform `geometries` from `crs` to valid geometries in pixels; None where that is impossible."""
        # A GIS displays an image without a georeference below the x axis, so its y coordinates are negative.
        has_negative_y = np.nansum(shapely.bounds(geometries)[:, 1::2]) < 0

        def transform_points(points: FloatArray) -> FloatArray:
            if not self.georeference:
                return np.multiply(points, (1, -1 if has_negative_y else 1))
            pixel_points = np.nan_to_num(
                self.georeference.to_pixels(points, crs),
                copy=False,
                nan=_MAX_PIXEL_COORDINATE,
                posinf=_MAX_PIXEL_COORDINATE,
                neginf=-_MAX_PIXEL_COORDINATE,
            )
            return pixel_points.round(6)

        projected = shapely.transform(geometries, transform_points)
        in_domain_mask = (np.abs(shapely.bounds(projected)) < _MAX_PIXEL_COORDINATE).all(axis=1)
        return np.asarray(shapely.make_valid(np.where(in_domain_mask, projected, None)))

    def read_centroid_validity(self, geometries: GeometryArray) -> BoolArray:
        """Return (N,): False where the pixel at the centroid of one of N pixel `geometries` is nodata."""
        centroids = shapely.get_coordinates(shapely.centroid(geometries)).astype(int).tolist()
        with gdal_environment(str(self.path)), open_raster(self.path) as dataset:
            read_mask = create_mask_reader(dataset, range(1, min(dataset.count, 3) + 1))
            if not read_mask:
                return np.ones(len(geometries), np.bool_)
            is_valid = [read_mask(dataset, Window(x, y, 1, 1), (1, 1)).any() for x, y in centroids]
        return np.array(is_valid, np.bool_)

    def _get_geodetic_crs(self, crs: str | None) -> str | None:
        """Return the CRS of a layer, which defaults to the raster's; None unless the raster is geodetic."""
        if not (self.georeference and self.georeference.is_geodetic):
            return None
        return crs or self.georeference.crs


type RasterAssignment = tuple[RasterFootprint, IndexArray]
"""A raster, and the indices of the layer's objects that may intersect it."""


def read_footprints(image_paths: Sequence[Path], report: ValidationReport) -> list[RasterFootprint]:
    """Read the headers of `image_paths`.

    Single-band rasters that are not 8-bit are skipped if there are others: they are elevation models or
    similar products of the imagery.
    """
    imagery_rasters: list[RasterFootprint] = []
    measurement_rasters: list[RasterFootprint] = []
    for path in image_paths:
        try:
            with gdal_environment(str(path)), open_raster(path) as dataset:
                footprint = RasterFootprint(path, *get_size_and_georeference(dataset, path))
                is_measurement = dataset.count == 1 and dataset.dtypes[0] != "uint8"
        except AerodetError:
            if len(image_paths) == 1:
                raise
            report.add_problem(Problem.UNREADABLE_IMAGES, [path.name])
            continue
        if is_measurement:
            measurement_rasters.append(footprint)
        else:
            imagery_rasters.append(footprint)
    if imagery_rasters and measurement_rasters:
        name_list = format_name_list([raster.path.name for raster in measurement_rasters])
        report.add_note(
            f"Skipped single-band rasters next to the imagery: {name_list}. Pass one by name to use it."
        )
    return imagery_rasters or measurement_rasters
