"""Projection of a vector layer's objects and annotated area to the pixels of each raster."""

from dataclasses import replace

import numpy as np
import shapely

from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.errors import NoOverlapError
from aerodet.datasets.records import AnnotationRecord, ObjectAnnotation, ReaderContext
from aerodet.datasets.validation_report import Problem
from aerodet.datasets.vector.areas import AreaIndex, compute_neighborhood, subtract_envelopes
from aerodet.datasets.vector.assignment import assign_objects
from aerodet.datasets.vector.coverage import Coverage
from aerodet.datasets.vector.objects import LayerObjects, extract_objects
from aerodet.datasets.vector.rasters import RasterFootprint
from aerodet.errors import Parameter, format_name_list
from aerodet.geo.antimeridian import unwrap_geometries
from aerodet.geo.vector_io import GeometryArray, VectorLayer
from aerodet.ops.boxes import BoolArray, IndexArray

WHOLE_IMAGE_AREA = "all"
"""The value of the `area` parameter that declares every raster fully annotated."""

_MIN_VISIBLE_FRACTION = 0.5
"""An object with less than this fraction of its area on a raster is truncated there."""


def project_layer(
    layer: VectorLayer,
    area_layer: VectorLayer | None,
    coverage: Coverage | None,
    rasters: list[RasterFootprint],
    context: ReaderContext,
) -> list[AnnotationRecord]:
    """Return a record for each of `rasters` that has objects of `layer` or intersects its annotated area.

    The annotated area is `area_layer`, else the `coverage`, else the neighborhood of the objects.
    Predictions have none, nor do labels if `context.area` is `WHOLE_IMAGE_AREA`.
    """
    # GeoJSON implies WGS 84 even if its coordinates are the pixels of an image with no georeference.
    is_geodetic = any(raster.georeference and raster.georeference.is_geodetic for raster in rasters)
    if is_geodetic:
        layer = replace(layer, geometries=unwrap_geometries(layer.geometries, layer.crs))
    area_index = AreaIndex.from_layer(area_layer, is_geodetic=is_geodetic) if area_layer else None
    # A feature that was added to the output of `detect` in a GIS has no score.
    objects = extract_objects(layer, context, default_score=1 if coverage else None)
    if context.has_scores:
        coverage = None
    needs_default_area = not (area_layer or context.has_scores or context.area == WHOLE_IMAGE_AREA)
    if coverage and needs_default_area:
        context.validation_report.add_note(
            f"The whole area that was processed for {layer.path.name} counts as annotated."
        )
    if coverage:
        assignments = coverage.assign_objects(objects, rasters)
    else:
        assignments = assign_objects(layer, objects, rasters, context)

    records = []
    raster_counts = np.zeros(len(objects), np.int64)
    in_area_mask = np.zeros(len(objects), np.bool_)
    for raster, indices in assignments:
        polygons = raster.project_to_pixels(objects.polygons[indices], layer.crs)
        clipped_polygons = shapely.intersection(polygons, raster.pixel_extent)
        keep_mask = shapely.area(clipped_polygons) > 0
        if len(rasters) > 1 and keep_mask.any():
            # Adjacent rasters can overlap in their nodata margins.
            keep_mask[keep_mask] = raster.read_centroid_validity(clipped_polygons[keep_mask])
        raster_counts[indices[keep_mask]] += 1

        if coverage and needs_default_area:
            area_layer = coverage.build_area_layer(raster)
            area_index = AreaIndex.from_layer(area_layer, is_geodetic=is_geodetic)
        annotated_area = None
        if area_index:
            annotated_area = area_index.project_to_raster(raster)
            if not annotated_area.area:
                continue
            annotated_area, keep_mask = _exclude_outside_objects(annotated_area, clipped_polygons, keep_mask)
        elif not keep_mask.any():
            continue
        elif needs_default_area:
            annotated_area = compute_neighborhood(clipped_polygons[keep_mask], raster)
        in_area_mask[indices[keep_mask]] = True

        annotations, ignored_regions = _build_annotations(
            objects, indices[keep_mask], polygons[keep_mask], clipped_polygons[keep_mask], context
        )
        records.append(
            AnnotationRecord(
                layer.path,
                annotations,
                image_name=raster.path.name,
                is_single_image_file=False,
                image_path=raster.path,
                is_image_resolved=True,
                ignored_regions=ignored_regions,
                annotated_area=annotated_area,
            )
        )

    # With coverage, a processed raster is a valid sample even if all objects are on other rasters.
    if len(objects) and not raster_counts.any() and not (coverage and records):
        raise _create_no_overlap_error(layer, rasters)
    if area_layer and raster_counts.any() and not in_area_mask.any():
        message = (
            f"No feature of {layer.path} is in the annotated area, {area_layer.path} ({area_layer.name})."
        )
        raise NoOverlapError(message, path=layer.path, other_paths=[area_layer.path])
    _report_placement_problems(objects, raster_counts, in_area_mask, context)
    if records and needs_default_area and not coverage:
        _report_neighborhood_fraction(layer, records, rasters, context)
    return records


def _exclude_outside_objects(
    area: shapely.Geometry, polygons: GeometryArray, visible_mask: BoolArray
) -> tuple[shapely.Geometry, BoolArray]:
    """Return `area` and `visible_mask` without the `polygons` whose centroids are outside `area`.

    Their envelopes are subtracted from `area`, so that their parts inside it are not background.
    """
    inside_indices = shapely.STRtree(shapely.centroid(polygons)).query(area, "intersects")
    inside_mask = np.isin(np.arange(len(polygons)), inside_indices)
    return subtract_envelopes(area, polygons[visible_mask & ~inside_mask]), visible_mask & inside_mask


def _build_annotations(
    objects: LayerObjects,
    indices: IndexArray,
    polygons: GeometryArray,
    clipped_polygons: GeometryArray,
    context: ReaderContext,
) -> tuple[list[ObjectAnnotation], list[tuple[float, ...]]]:
    """Return the annotations of the `objects` at `indices`, and the bounds of those that have no class.

    `polygons` and `clipped_polygons` are those objects in pixels, before and after clipping to the raster.
    Labels use the clipped geometry; predictions are evaluated unclipped.
    """
    truncated_mask = shapely.area(clipped_polygons) < _MIN_VISIBLE_FRACTION * shapely.area(polygons)
    hulls = shapely.convex_hull(polygons if context.has_scores else clipped_polygons)
    annotations = []
    unclassified_bounds = []
    for index, hull, is_truncated in zip(indices.tolist(), hulls, truncated_mask, strict=True):
        class_name = objects.class_names[index]
        if not class_name:
            unclassified_bounds.append(hull.bounds)
            continue
        points = shapely.get_coordinates(hull).ravel().tolist()
        flag = ObjectFlag.TRUNCATED if is_truncated else objects.flags[index]
        annotations.append(ObjectAnnotation(class_name, points, flag, score=objects.scores[index]))
    return annotations, unclassified_bounds


def _create_no_overlap_error(layer: VectorLayer, rasters: list[RasterFootprint]) -> NoOverlapError:
    crs_name = (layer.crs or "no coordinate system")[:40]
    raster_names = format_name_list([raster.path.name for raster in rasters])
    return NoOverlapError(
        f"No feature of {layer.path} ({crs_name}) intersects {raster_names}. Check in a GIS that they "
        "overlap, and that each has the correct coordinate system.",
        path=layer.path,
        other_paths=[raster.path for raster in rasters],
    )


def _report_placement_problems(
    objects: LayerObjects, raster_counts: IndexArray, in_area_mask: BoolArray, context: ReaderContext
) -> None:
    """Report the objects that are on no raster, outside the annotated area, or on several rasters."""
    problem_masks = {
        Problem.FEATURES_OFF_THE_IMAGERY: raster_counts == 0,
        Problem.FEATURES_OUTSIDE_THE_AREA: (raster_counts > 0) & ~in_area_mask,
        Problem.FEATURES_ON_SEVERAL_RASTERS: raster_counts > 1,
    }
    for problem, mask in problem_masks.items():
        locations = [objects.locations[index] for index in np.flatnonzero(mask)]
        context.validation_report.add_problem(problem, locations)


def _report_neighborhood_fraction(
    layer: VectorLayer,
    records: list[AnnotationRecord],
    rasters: list[RasterFootprint],
    context: ReaderContext,
) -> None:
    """Report the fraction of the `records`' rasters that the inferred annotated area covers."""
    pixel_counts = {raster.path: raster.pixel_extent.area for raster in rasters}
    annotated_pixel_count = sum(record.annotated_area.area for record in records if record.annotated_area)
    total_pixel_count = sum(pixel_counts[record.image_path] for record in records if record.image_path)
    context.validation_report.add_note(
        t"Only the area near the labels of {layer.path.name} counts as annotated "
        t"({annotated_pixel_count / total_pixel_count:.1%} of the imagery). To extend it, set "
        t"{Parameter('area')} to a layer that outlines the annotated area, or pass "
        t"{Parameter('area', WHOLE_IMAGE_AREA)}."
    )
