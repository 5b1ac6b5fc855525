"""The CRS, geometries and attribute columns of a layer, and the columns that all formats share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from aerodet.errors import emit_warning
from aerodet.geo.crs import compute_wrap_offsets
from aerodet.geo.georeference import WGS84
from aerodet.imagery.source import ImageSource
from aerodet.inference.result import InferenceResult
from aerodet.outputs.errors import IncompatibleCrsError
from aerodet.outputs.map_geometry import (
    MEASUREMENT_COLUMNS,
    compute_map_geometry,
    get_georeference_kind,
    get_pixel_vertices,
    pixels_to_layer,
)

type Columns = dict[str, NDArray[Any]]

FRAME_COLUMN = "frame"


_MAX_ROUND_TRIP_ERROR = 0.1
"""In pixels. A greater error means that a source is outside the domain of a projection."""


class LayerFeatures(NamedTuple):
    """Shapely geometries (N,) and their attribute columns (N,), by field name."""

    geometries: NDArray[np.object_]
    fields: Columns


def select_layer_crs(sources: Sequence[ImageSource]) -> str | None:
    """Return the CRS of the first source, or WGS 84 if another source is outside the domain of that CRS.

    The result is None if the layer has no CRS. The sources must have the same `GeoreferenceKind`.
    """
    names_by_kind = {get_georeference_kind(source): source.name for source in sources}
    if len(names_by_kind) > 1:
        description = " and ".join(f"{name} has {kind}" for kind, name in names_by_kind.items())
        raise IncompatibleCrsError(
            f"{description}, so they cannot share a layer. Process them separately, or write a .csv file.",
            source_names=list(names_by_kind.values()),
        )
    reference = sources[0].georeference
    if reference is None:
        return None
    for source in sources:
        georeference = source.georeference
        if georeference is None or georeference.crs == reference.crs:
            continue
        if not georeference.is_geodetic:
            return None
        center = np.array([source.get_size()]) / 2
        projected_center = georeference.transform_pixels(center, reference)
        round_trip_error = np.abs(reference.transform_pixels(projected_center, georeference) - center).max()
        if np.isnan(round_trip_error) or round_trip_error >= _MAX_ROUND_TRIP_ERROR:
            return WGS84
    return reference.crs


def build_features(result: InferenceResult, *, points: bool, crs: str | None) -> LayerFeatures:
    """Return the objects as features in `crs`, or in pixels with y negated if there is no georeference.

    Objects with no finite coordinates in `crs` are skipped with a warning.
    """
    georeference = result.sources[0].georeference
    vertices, measurements = compute_map_geometry(result, points=points, crs=crs)
    if georeference is None:
        vertices = pixels_to_layer(get_pixel_vertices(result.instances, points=points))
    elif crs == WGS84:
        # Whole objects move to -180°–180°. GDAL's GeoJSON driver cuts those that still cross the limit.
        longitudes = vertices[..., 0]
        vertices[..., 0] += compute_wrap_offsets(longitudes.mean(axis=1, keepdims=True), 0, period=360)

    fields: Columns = {
        "class": result.instance_class_names,
        "score": result.instances.scores.round(4),
        "source": result.instance_source_names,
    }
    if georeference and georeference.is_geodetic:
        fields |= dict(zip(MEASUREMENT_COLUMNS, measurements.T, strict=True))
    fields |= build_optional_columns(result)

    valid_mask = np.isfinite(vertices).all(axis=(1, 2))
    skipped_count = np.count_nonzero(~valid_mask)
    if skipped_count:
        emit_warning(
            f"Skipped {skipped_count} object(s) outside the domain of the layer's coordinate system. "
            "A .csv output includes them."
        )
    valid_vertices = vertices[valid_mask]
    geometries = shapely.points(valid_vertices[:, 0]) if points else shapely.polygons(valid_vertices)
    return LayerFeatures(geometries, {name: values[valid_mask] for name, values in fields.items()})


def build_optional_columns(result: InferenceResult) -> Columns:
    """Return `frame` if any source is a video, and `aoi` if there are areas of interest.

    `frame` is -1 for a still image. `aoi` names the first area that contains the center, or is empty.
    """
    columns: Columns = {}
    if result.instances.frame_indices is not None:
        columns[FRAME_COLUMN] = result.instances.frame_indices
    if result.areas_of_interest:
        area_names = np.array([*result.areas_of_interest.names, ""], object)
        first_area_indices = np.full(len(result), len(area_names) - 1)
        instance_indices, area_indices = result.find_area_memberships()
        np.minimum.at(first_area_indices, instance_indices, area_indices)
        columns["aoi"] = area_names[first_area_indices]
    return columns
