"""Assignment of a vector layer's objects to rasters, for a layer without coverage metadata."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import shapely

from aerodet.datasets.errors import AmbiguousRasterError, FeaturePlacementError
from aerodet.datasets.image_index import parse_image_name
from aerodet.datasets.records import ReaderContext
from aerodet.datasets.vector.objects import LayerObjects
from aerodet.datasets.vector.rasters import RasterAssignment, RasterFootprint
from aerodet.geo.vector_io import VectorLayer


def assign_objects(
    layer: VectorLayer, objects: LayerObjects, rasters: list[RasterFootprint], context: ReaderContext
) -> Iterator[RasterAssignment]:
    """Yield each raster on which `layer` may have been drawn, with the objects that may intersect it.

    Objects are assigned by source name if every one names a known image, and otherwise by position.
    """
    source_names = set(objects.source_names)
    matches = {name: context.image_index.find_image(layer.path, name) for name in source_names if name}
    image_paths = {name: match.path for name, match in matches.items() if match}
    unknown_names = source_names - set(image_paths)
    if image_paths and not unknown_names:
        indices_by_path = defaultdict(list)
        for index, source_name in enumerate(objects.source_names):
            indices_by_path[image_paths[source_name]].append(index)
        for raster in rasters:
            if raster.path in indices_by_path:
                yield raster, np.array(indices_by_path[raster.path])
        return

    if context.has_scores and any(unknown_names):
        message = f"{layer.path}: the source '{max(unknown_names)}' matches none of the images."
        raise FeaturePlacementError(message, path=layer.path)
    tree = shapely.STRtree(objects.polygons)
    for raster in _select_rasters(layer, rasters, context):
        yield raster, raster.find_candidates(tree, layer.crs)


def _select_rasters(
    layer: VectorLayer, rasters: list[RasterFootprint], context: ReaderContext
) -> list[RasterFootprint]:
    """Return the non-georeferenced raster with the layer's stem, else the georeferenced or the only one."""
    layer_stem = parse_image_name(layer.path.stem).stem
    same_stem_rasters = [
        raster for raster in rasters if parse_image_name(raster.path.name).stem == layer_stem
    ]
    candidates = [raster for raster in same_stem_rasters if not raster.georeference] or rasters
    georeferenced_rasters = [raster for raster in candidates if raster.georeference]
    if georeferenced_rasters:
        if not layer.crs:
            context.validation_report.add_note(
                f"{layer.path.name} has no coordinate system, so the raster's is assumed."
            )
        return georeferenced_rasters
    if len(candidates) > 1:
        message = f"{layer.path} could be on any of several images with no georeference. Pass only one."
        raise AmbiguousRasterError(message, path=layer.path)
    return candidates
