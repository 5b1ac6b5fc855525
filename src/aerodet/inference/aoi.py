"""Areas of interest: polygons that restrict inference and have separate object counts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np
import shapely

from aerodet.datasets.vector.rasters import RasterFootprint
from aerodet.errors import InputNotFoundError, emit_warning, format_name_list, warn_skipped
from aerodet.geo.antimeridian import unwrap_geometries
from aerodet.geo.vector_io import GeometryArray, LayerRole, VectorLayer, read_layer, repair_polygons
from aerodet.imagery.source import ImageSource
from aerodet.inference.errors import AreaOfInterestError, PartialCoverageWarning
from aerodet.ops.boxes import FloatArray, IndexArray

NAME_FIELDS = ("name", "label", "id")
MIN_COVERED_FRACTION = 0.99
"""An area that the imagery covers less of causes a warning."""


@dataclass(frozen=True)
class AreasOfInterest:
    """The polygons of a vector layer, in the layer's coordinate reference system."""

    path: Path
    names: tuple[str, ...]
    """One unique name per polygon."""
    crs: str | None
    tree: shapely.STRtree
    """The polygons, in the order of `names`."""

    @classmethod
    def read(cls, path: Path, layer_name: str | None = None) -> Self:
        """Read the polygons of a layer, and skip its other features with a warning."""
        if not path.is_file():
            raise InputNotFoundError(f"{path} does not exist.", path=path)
        layer = read_layer(path, layer_name, LayerRole.AREA_OF_INTEREST)
        geometries = repair_polygons(unwrap_geometries(layer.geometries, layer.crs))
        polygon_mask = shapely.area(geometries) > 0
        if not polygon_mask.any():
            raise InputNotFoundError(
                f"{path} has no polygons. Draw one around each area of interest.", path=path
            )
        names = np.array(_build_unique_names(layer))
        warn_skipped(f"feature(s) of {path.name} that are not polygons", names[~polygon_mask].tolist())
        tree = shapely.STRtree(geometries[polygon_mask])
        return cls(path, tuple(names[polygon_mask].tolist()), layer.crs, tree)

    def get_fingerprint(self) -> object:
        """Return JSON-serializable values that change if the polygons change."""
        return self.crs, shapely.to_wkb(self.tree.geometries, hex=True).tolist()

    def project_to_source(self, source: ImageSource) -> tuple[IndexArray, GeometryArray]:
        """Return the indices of the areas that may intersect `source`, and their polygons in its pixels."""
        if self.crs and not source.georeference:
            raise AreaOfInterestError(
                f"{source.name} has no georeference, so {self.path} cannot be projected onto it.",
                path=self.path,
            )
        footprint = _get_footprint(source)
        area_indices = footprint.find_candidates(self.tree, self.crs)
        return area_indices, footprint.project_areas(self.tree.geometries[area_indices], self.crs)

    def compute_pixel_area(self, source: ImageSource) -> shapely.Geometry:
        """Return the union of the areas within the region of interest of `source`, in its pixels."""
        source_region = source.region_of_interest
        if source_region is None:
            source_region = shapely.box(0, 0, *source.get_size())
        _, polygons = self.project_to_source(source)
        pixel_area = shapely.union_all(polygons).intersection(source_region)
        shapely.prepare(pixel_area)
        return pixel_area

    def warn_if_partially_covered(self, sources: Sequence[ImageSource]) -> None:
        """Warn about areas that extend beyond `sources`, whose counts would otherwise look complete."""
        map_extents = [_get_footprint(source).list_map_extents(self.crs, 0) for source in sources]
        if not all(map_extents):
            return
        polygons = self.tree.geometries
        covered_area = shapely.union_all(list(chain.from_iterable(map_extents)))
        covered_polygons = shapely.intersection(polygons, covered_area)
        fractions = shapely.area(covered_polygons) / shapely.area(polygons)
        partial_indices = np.flatnonzero(fractions < MIN_COVERED_FRACTION)
        covered_fractions = {self.names[index]: float(fractions[index]) for index in partial_indices}
        if covered_fractions:
            entries = [f"{name} ({fraction:.0%})" for name, fraction in covered_fractions.items()]
            message = (
                f"The imagery covers only part of {len(entries)} area(s): {format_name_list(entries, 10)}."
            )
            emit_warning(PartialCoverageWarning(message, covered_fractions=covered_fractions))

    def find_containing_areas(self, source: ImageSource, points: FloatArray) -> tuple[IndexArray, IndexArray]:
        """Return the point and area indices of every pair in which the area contains the point.

        `points` is (N, 2), in the pixels of `source`.
        """
        area_indices, polygons = self.project_to_source(source)
        point_tree = shapely.STRtree(shapely.points(points))
        polygon_indices, point_indices = point_tree.query(polygons, "intersects")
        return point_indices, area_indices[polygon_indices]


def _get_footprint(source: ImageSource) -> RasterFootprint:
    return RasterFootprint(Path(source.name), source.get_size(), source.georeference)


def _build_unique_names(layer: VectorLayer) -> list[str]:
    """Name each feature by one of `NAME_FIELDS`, with its feature ID if that is empty or not unique."""
    field_values = layer.find_field_values(NAME_FIELDS) or [""] * len(layer.geometries)
    value_counts = Counter(field_values)
    return [
        value if value and value_counts[value] == 1 else f"{value} #{feature_id}".strip()
        for value, feature_id in zip(field_values, layer.feature_ids, strict=True)
    ]
