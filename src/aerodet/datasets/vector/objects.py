"""Conversion of a vector layer's features to objects, in the layer's coordinates."""

from dataclasses import dataclass

import numpy as np
import shapely

from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.errors import PolygonTooComplexError
from aerodet.datasets.field_names import IMAGE_FIELD_KEYS
from aerodet.datasets.parsing import MAX_POLYGON_POINTS
from aerodet.datasets.records import ReaderContext
from aerodet.datasets.validation_report import Problem
from aerodet.datasets.vector.fields import get_field_texts, read_class_names, read_flags, read_scores
from aerodet.errors import InvalidFileError, Parameter
from aerodet.geo.vector_io import GeometryArray, VectorLayer
from aerodet.ops.polygons import compute_bounds_areas

_MAX_ENVELOPE_AREA_RATIO = 4
"""A multipart feature is split if its envelope's area exceeds this multiple of its parts' envelope areas."""


@dataclass(frozen=True)
class LayerObjects:
    """The N objects of a layer. A feature yields one object, none, or one for each of its parts."""

    polygons: GeometryArray
    """(N,): convex hulls, in the layer's coordinates."""
    class_names: list[str]
    """Empty where the feature has no class."""
    flags: list[ObjectFlag]
    scores: list[float]
    source_names: list[str]
    """The image that each feature's fields name; empty where they name none."""
    locations: list[str]
    """The file name and feature ID, for the validation report."""

    def __len__(self) -> int:
        return len(self.polygons)


def extract_objects(layer: VectorLayer, context: ReaderContext, default_score: float | None) -> LayerObjects:
    """Return the layer's objects. If `context.has_scores`, `default_score` replaces null scores."""
    locations = [f"{layer.path.name} #{feature_id}" for feature_id in layer.feature_ids]
    feature_indices, polygons = _extract_polygons(layer, locations, context)
    class_names = read_class_names(layer, context)
    unclassified_locations = [locations[index] for index in feature_indices if not class_names[index]]
    context.validation_report.add_problem(Problem.FEATURES_WITHOUT_CLASS, unclassified_locations)
    scores = read_scores(layer, default_score) if context.has_scores else [0.0] * len(class_names)

    def select_per_object[Value](feature_values: list[Value]) -> list[Value]:
        return [feature_values[index] for index in feature_indices]

    return LayerObjects(
        polygons=polygons,
        class_names=select_per_object(class_names),
        flags=select_per_object(read_flags(layer)),
        scores=select_per_object(scores),
        source_names=select_per_object(get_field_texts(layer, IMAGE_FIELD_KEYS)),
        locations=select_per_object(locations),
    )


def _extract_polygons(
    layer: VectorLayer, locations: list[str], context: ReaderContext
) -> tuple[list[int], GeometryArray]:
    """Return each object's feature index and convex hull. `locations` identifies each feature."""
    max_point_count = int(shapely.get_num_coordinates(layer.geometries).max(initial=0))
    if max_point_count > MAX_POLYGON_POINTS:
        raise PolygonTooComplexError(layer.path, max_point_count, MAX_POLYGON_POINTS)

    feature_indices: list[int] = []
    geometries = []
    # Nearly all features are single polygons, which are checked together because that is much faster.
    single_polygon_mask = shapely.get_num_geometries(layer.geometries) == 1
    single_polygon_mask &= shapely.area(layer.geometries) > 0
    single_polygon_mask &= shapely.area(shapely.convex_hull(layer.geometries)) > 0
    for feature_index, geometry in enumerate(layer.geometries):
        if single_polygon_mask[feature_index]:
            feature_indices.append(feature_index)
            geometries.append(geometry)
            continue
        parts = [part for part in shapely.get_parts(geometry) if _has_area(part)]
        if not parts:
            context.validation_report.add_problem(Problem.SHAPES_WITHOUT_BOXES, [locations[feature_index]])
        elif _is_scattered(parts):
            context.validation_report.add_problem(Problem.SCATTERED_FEATURES, [locations[feature_index]])
        else:
            parts = [shapely.GeometryCollection(parts)]
        feature_indices += [feature_index] * len(parts)
        geometries += parts

    if len(layer.geometries) and not geometries:
        if context.has_scores:
            remedy = t"Run detection again without {Parameter('points')}"
        else:
            remedy = t"Draw a box or a polygon around each object"
        raise InvalidFileError(t"{layer.path} has no polygons. {remedy}.", path=layer.path)
    return feature_indices, shapely.convex_hull(np.array(geometries, object))


def _has_area(geometry: shapely.Geometry) -> bool:
    """Return whether `geometry` is a polygon whose points are not collinear."""
    return bool(
        shapely.get_dimensions(geometry) == 2 and not geometry.is_empty and geometry.convex_hull.area > 0
    )


def _is_scattered(parts: list[shapely.Geometry]) -> bool:
    """Return whether a feature's `parts` are so far apart that each is a separate object."""
    if len(parts) == 1:
        return False
    envelope_area = shapely.GeometryCollection(parts).envelope.area
    return bool(envelope_area > _MAX_ENVELOPE_AREA_RATIO * compute_bounds_areas(shapely.bounds(parts)).sum())
