"""The geometry of annotated areas, in the pixels of one raster.

The checkpoint's dataset digest hashes an area's WKB, so the order of its vertices must not change.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
import shapely

from aerodet.datasets.dataset import compute_object_sizes
from aerodet.datasets.vector.rasters import RasterFootprint
from aerodet.geo.antimeridian import unwrap_geometries
from aerodet.geo.vector_io import GeometryArray, VectorLayer, repair_polygons
from aerodet.ops.boxes import FloatArray

_MIN_MARGIN_PIXELS = 16
_DILATION_IN_MARGINS = 3
_EROSION_IN_MARGINS = 2
_MAX_BUFFERED_COUNT = 5000
"""The most objects whose area is buffered at once: the cost of `buffer` is quadratic in their number."""
_MAX_OBJECTS_PER_CELL = 500
"""The number of objects up to which a cell of the partition is not divided."""
_MIN_CELL_SIDE_IN_MARGINS = 16
_MAX_UNFILTERED_COUNT = 100
"""Up to this many features are all merged, because even distant ones affect the order of the vertices."""
_MAX_UNCLIPPED_PERIMETER_RATIO = 10
"""A feature with over this multiple of the raster's perimeter is clipped before it is reprojected."""


@dataclass(frozen=True)
class AreaIndex:
    """The features of a layer that defines an annotated area, indexed for projection to many rasters."""

    layer: VectorLayer
    tree: shapely.STRtree

    @classmethod
    def from_layer(cls, layer: VectorLayer, *, is_geodetic: bool) -> Self:
        """Index `layer`. Unless `is_geodetic`, its coordinates are not longitudes, whatever its CRS."""
        geometries = unwrap_geometries(layer.geometries, layer.crs if is_geodetic else None)
        return cls(layer, shapely.STRtree(geometries))

    def project_to_raster(self, raster: RasterFootprint) -> shapely.Geometry:
        """Return the part of `raster` that the features cover, in pixels."""
        crs = self.layer.crs
        candidates = raster.find_candidates(self.tree, crs)
        feature_count = len(self.tree.geometries)
        indices = np.arange(feature_count) if feature_count <= _MAX_UNFILTERED_COUNT else candidates
        geometries = self.tree.geometries[indices]
        pixel_geometries = raster.project_to_pixels(geometries, crs)
        # A feature on the other side of the Earth can be projected across the raster.
        distant_mask = ~np.isin(indices, candidates)
        pixel_geometries[distant_mask & shapely.intersects(pixel_geometries, raster.pixel_extent)] = None
        map_extent = raster.compute_map_extent(crs)
        if map_extent:
            max_perimeter = _MAX_UNCLIPPED_PERIMETER_RATIO * map_extent.length
            clip_mask = shapely.length(shapely.envelope(geometries)) > max_perimeter
            # The parts of a feature that was cut at the antimeridian must be merged in map coordinates.
            clip_mask |= shapely.get_type_id(geometries) == shapely.GeometryType.GEOMETRYCOLLECTION
            pixel_geometries[clip_mask] = raster.project_areas(repair_polygons(geometries[clip_mask]), crs)
        return shapely.union_all(pixel_geometries).intersection(raster.pixel_extent)


def subtract_envelopes(area: shapely.Geometry, geometries: GeometryArray) -> shapely.Geometry:
    """Return `area` without the envelopes of `geometries` (N,)."""
    envelopes = shapely.envelope(geometries)
    difference = area.difference(shapely.union_all(envelopes))
    if len(geometries) <= _MAX_BUFFERED_COUNT:
        return difference.buffer(0)
    parts = shapely.get_parts(difference)
    return shapely.MultiPolygon(parts[shapely.area(parts) > 0].tolist())


def compute_neighborhood(polygons: GeometryArray, raster: RasterFootprint) -> shapely.Geometry:
    """Return the region of `raster` within one median object size of the bounds of pixel `polygons` (N,).

    A dilation followed by a smaller erosion also closes the gaps between nearby objects.
    """
    bounds = shapely.bounds(polygons)
    margin = max(float(np.median(compute_object_sizes(bounds))), _MIN_MARGIN_PIXELS)
    dilated_bounds = bounds + np.array([-1, -1, 1, 1]) * _DILATION_IN_MARGINS * margin
    raster_bounds = np.array(raster.pixel_extent.bounds)
    if len(bounds) <= _MAX_BUFFERED_COUNT:
        return _erode_union(dilated_bounds, margin).intersection(raster.pixel_extent)

    interior_parts: list[shapely.Geometry] = []
    border_parts: list[shapely.Geometry] = []
    for cell_bounds, cell_members in _partition_bounds(raster_bounds, dilated_bounds, margin):
        cell = shapely.box(*cell_bounds)
        parts = shapely.get_parts(_erode_union(cell_members, margin))
        interior_mask = shapely.contains_properly(cell, parts)
        interior_parts.extend(parts[interior_mask])
        clipped_parts = shapely.get_parts(shapely.intersection(parts[~interior_mask], cell))
        border_parts.extend(clipped_parts[shapely.area(clipped_parts) > 0])
    return shapely.MultiPolygon([*interior_parts, *shapely.get_parts(shapely.union_all(border_parts))])


def _erode_union(bounds: FloatArray, margin: float) -> shapely.Geometry:
    """Return the union of the rectangles `bounds` (N, 4), eroded by a square."""
    union = shapely.union_all(shapely.box(*bounds.T))
    return union.buffer(-_EROSION_IN_MARGINS * margin, join_style="mitre")


def _partition_bounds(
    cell_bounds: FloatArray, bounds: FloatArray, margin: float
) -> Iterator[tuple[FloatArray, FloatArray]]:
    """Bisect `cell_bounds` (4,) recursively, and yield each cell with the `bounds` (N, 4) that affect it."""
    radius = _EROSION_IN_MARGINS * margin + 1
    member_mask = (bounds[:, :2] < cell_bounds[2:] + radius) & (bounds[:, 2:] > cell_bounds[:2] - radius)
    members = bounds[member_mask.all(axis=1)]
    cell_size = cell_bounds[2:] - cell_bounds[:2]
    axis = cell_size.argmax()
    if len(members) <= _MAX_OBJECTS_PER_CELL or cell_size[axis] < _MIN_CELL_SIDE_IN_MARGINS * margin:
        yield cell_bounds, members
        return
    for side in (axis, axis + 2):
        half_bounds = cell_bounds.copy()
        half_bounds[side] = cell_bounds[axis] + cell_size[axis] / 2
        yield from _partition_bounds(half_bounds, members, margin)
