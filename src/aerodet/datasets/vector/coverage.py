"""The footprints that `detect` processed, which its GeoPackage records.

When a corrected output layer is read as labels, these footprints are its annotated area.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import shapely

from aerodet.datasets.errors import AmbiguousRasterError, FeaturePlacementError
from aerodet.datasets.vector.objects import LayerObjects
from aerodet.datasets.vector.rasters import RasterAssignment, RasterFootprint
from aerodet.errors import InvalidFileError, format_name_list
from aerodet.geo.vector_io import VectorLayer, read_layer_metadata

COVERAGE_METADATA_KEY = "AERODET_SEARCHED"
"""The layer metadata item whose JSON value maps each source name to its `ground` (WKT) and `scene` (ID)."""

_UNKNOWN_SCENE_ID = -1


@dataclass(frozen=True)
class Coverage:
    """The coverage metadata of `layer`."""

    layer: VectorLayer
    footprints: dict[str, shapely.Geometry]
    """By source name: the processed area, in the layer's coordinates."""
    scene_ids: dict[str, int]
    """By source name. The members of a mosaic have the same ID."""

    @classmethod
    def from_layer(cls, layer: VectorLayer) -> Self | None:
        """Parse the metadata of `layer`, or return None if `detect` did not write the layer."""
        text = read_layer_metadata(layer).get(COVERAGE_METADATA_KEY)
        if not text:
            return None
        try:
            entries = dict(json.loads(text))
            footprints = {name: shapely.from_wkt(entry["ground"]) for name, entry in entries.items()}
            scene_ids = {name: int(entry["scene"]) for name, entry in entries.items()}
        except (ValueError, TypeError, KeyError, shapely.errors.ShapelyError) as error:
            message = (
                f"{layer.path} has invalid {COVERAGE_METADATA_KEY} metadata. Export the layer to a new file."
            )
            raise InvalidFileError(message, path=layer.path) from error
        return cls(layer, footprints, scene_ids)

    def build_area_layer(self, raster: RasterFootprint) -> VectorLayer:
        """Return the processed footprint of `raster` as a layer; all footprints if the file was renamed."""
        source_name = self._find_source_name(raster)
        footprints = [self.footprints[source_name]] if source_name else list(self.footprints.values())
        return VectorLayer(
            self.layer.path,
            name="the area that detect processed",
            crs=self.layer.crs,
            feature_ids=[],
            geometries=np.array(footprints, object),
            fields={},
        )

    def assign_objects(
        self, objects: LayerObjects, rasters: list[RasterFootprint]
    ) -> Iterator[RasterAssignment]:
        """Yield each processed raster among `rasters`, with the objects that may intersect it.

        An object's source name determines its scene, and its position determines the mosaic member. An
        object that was added in a GIS has no source name, so it must intersect only one scene.
        """
        raster_scene_ids = self._resolve_scene_ids(rasters)
        declared_scene_ids = np.array(
            [self.scene_ids.get(name, _UNKNOWN_SCENE_ID) for name in objects.source_names], np.int64
        )
        assigned_scene_ids = declared_scene_ids.copy()
        tree = shapely.STRtree(objects.polygons)
        indices_by_scene_id = defaultdict(list)
        for index, declared_scene_id in enumerate(declared_scene_ids.tolist()):
            indices_by_scene_id[declared_scene_id].append(index)
        for raster in rasters:
            scene_id = raster_scene_ids.get(raster.path)
            if scene_id is None:
                continue
            if raster.georeference:
                candidates = raster.find_candidates(tree, self.layer.crs)
            else:  # All such images occupy the same coordinates, so the spatial index excludes nothing.
                candidates = np.array(
                    indices_by_scene_id[scene_id] + indices_by_scene_id[_UNKNOWN_SCENE_ID], np.int64
                )
            added_indices = candidates[declared_scene_ids[candidates] < 0]
            added_polygons = raster.project_to_pixels(objects.polygons[added_indices], self.layer.crs)
            added_indices = added_indices[shapely.intersects(added_polygons, raster.pixel_extent)]
            previous_scene_ids = assigned_scene_ids[added_indices]
            if np.any((previous_scene_ids >= 0) & (previous_scene_ids != scene_id)):
                raise AmbiguousRasterError(
                    f"{self.layer.path} has new features that could be on {raster.path.name} or on another "
                    "image. Fill in their `source` field.",
                    path=self.layer.path,
                )
            assigned_scene_ids[added_indices] = scene_id
            detected_indices = candidates[declared_scene_ids[candidates] == scene_id]
            yield raster, np.union1d(detected_indices, added_indices)

    def _find_source_name(self, raster: RasterFootprint) -> str | None:
        """Return the longest trailing part of the raster's path that is a recorded source name."""
        parts = raster.path.absolute().parts
        candidates = ("/".join(parts[start:]) for start in range(len(parts)))
        return next((name for name in candidates if name in self.scene_ids), None)

    def _resolve_scene_ids(self, rasters: list[RasterFootprint]) -> dict[Path, int]:
        """Return each processed raster's scene ID. If no name matches, all get the layer's only ID."""
        source_names = {raster.path: self._find_source_name(raster) for raster in rasters}
        raster_scene_ids = {path: self.scene_ids[name] for path, name in source_names.items() if name}
        if raster_scene_ids:
            return raster_scene_ids
        recorded_ids = set(self.scene_ids.values())
        if len(recorded_ids) > 1:
            raise FeaturePlacementError(
                f"{self.layer.path} has detections from {format_name_list(list(self.scene_ids))}. "
                "Pass those images, with those names.",
                path=self.layer.path,
            )
        return dict.fromkeys(source_names, min(recorded_ids, default=0))
