"""Coordinates of detections: in source pixels, in mosaic pixels and on the map."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from aerodet.imagery.source import ImageSource
from aerodet.inference.result import InferenceResult
from aerodet.ops.boxes import FloatArray
from aerodet.structures.instances import Instances

MEASUREMENT_COLUMNS = ("length_m", "width_m", "azimuth")


class GeoreferenceKind(StrEnum):
    """How a source is georeferenced. The values complete the sentence "the source has ..."."""

    NONE = "no georeference"
    LOCAL = "map units but no known coordinate system"
    GEODETIC = "a coordinate system"


class MapGeometry(NamedTuple):
    """Per-object values that are NaN where the source has no suitable georeference."""

    vertices: FloatArray
    """Centers (N, 1, 2) or corners (N, 4, 2), in map units."""
    measurements: FloatArray
    """(N, 3): the `MEASUREMENT_COLUMNS`, in meters and degrees."""


def get_georeference_kind(source: ImageSource) -> GeoreferenceKind:
    """Return the kind of georeference that `source` has."""
    if source.georeference is None:
        return GeoreferenceKind.NONE
    return GeoreferenceKind.GEODETIC if source.georeference.is_geodetic else GeoreferenceKind.LOCAL


def get_pixel_vertices(instances: Instances, *, points: bool) -> FloatArray:
    """Return the centers (N, 1, 2) if `points` is true, and otherwise the corners (N, 4, 2)."""
    return instances.boxes[:, None, :2] if points else instances.get_corners()


def pixels_to_layer(points: FloatArray) -> FloatArray:
    """Negate the y of pixel `points` (..., 2): QGIS draws an image with no georeference at y < 0."""
    return np.multiply(points, (1, -1))


def compute_map_geometry(result: InferenceResult, *, points: bool, crs: str | None = None) -> MapGeometry:
    """Transform the objects to `crs` or, if it is None, to the CRS of each object's source."""
    pixel_vertices = get_pixel_vertices(result.instances, points=points)
    corners = result.instances.get_corners()
    map_vertices = np.full_like(pixel_vertices, np.nan)
    measurements = np.full((len(result), len(MEASUREMENT_COLUMNS)), np.nan)
    for source, indices in result.group_by_source():
        if source.georeference:
            map_vertices[indices] = source.georeference.to_map(pixel_vertices[indices], crs)
            measurements[indices] = source.georeference.measure_boxes(corners[indices]).round(3)
    return MapGeometry(map_vertices, measurements)


def transform_corners_to_source(result: InferenceResult, target: ImageSource) -> FloatArray:
    """Return the corners (N, 4, 2) in the pixels of `target`: the objects' source, or a mosaic of them."""
    corners = result.instances.get_corners().copy()
    for source, indices in result.group_by_source():
        if source is not target and source.georeference and target.georeference:
            source_points = corners[indices].reshape(-1, 2)
            target_points = source.georeference.transform_pixels(source_points, target.georeference)
            corners[indices] = target_points.reshape(-1, 4, 2)
    return corners
