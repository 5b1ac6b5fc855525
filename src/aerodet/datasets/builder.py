"""Conversion of annotation records, as the readers return them, to arrays."""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
import shapely

from aerodet.datasets.dataset import Annotations
from aerodet.datasets.errors import LabelSyntaxError, PolygonTooComplexError
from aerodet.datasets.parsing import MAX_MAGNITUDE, MAX_POLYGON_POINTS
from aerodet.datasets.records import AnnotationRecord
from aerodet.errors import InvalidFileError
from aerodet.ops.boxes import FloatArray, IndexArray
from aerodet.ops.polygons import (
    bounds_to_corners,
    compute_min_area_rectangles,
    compute_quadrilateral_areas,
    corners_to_bounds,
    fix_self_intersections,
)
from aerodet.structures.class_names import normalize_name


class NonPixelCoordinatesError(InvalidFileError):
    """The boxes in a label or prediction file are too small to be in pixels."""


def build_annotations(
    records: Sequence[AnnotationRecord], declared_classes: Sequence[str], image_sizes: FloatArray | None
) -> tuple[Annotations, list[str]]:
    """Return the objects of all `records`, concatenated in order, and the class names that they index.

    Args:
        records: The records to convert.
        declared_classes: The class names that come first. The others follow in sorted order.
        image_sizes: (len(records), 2): the width and height by which normalized coordinates are multiplied;
            None to leave the coordinates unscaled.
    """
    objects = [annotation for record in records for annotation in record.objects]
    record_indices = get_record_indices(records)
    raw_names = {annotation.class_name for annotation in objects}
    normalized_names = {raw_name: normalize_name(raw_name) for raw_name in raw_names}
    class_names = list(dict.fromkeys([*declared_classes, *_sort_class_names(normalized_names.values())]))
    class_id_by_name = {name: class_id for class_id, name in enumerate(class_names)}
    class_id_by_raw_name = {raw_name: class_id_by_name[name] for raw_name, name in normalized_names.items()}

    point_counts = np.array([len(annotation.points) // 2 for annotation in objects], np.int64)
    if point_counts.max(initial=0) > MAX_POLYGON_POINTS:
        record = records[int(record_indices[point_counts.argmax()])]
        raise PolygonTooComplexError(record.label_path, int(point_counts.max()), MAX_POLYGON_POINTS)
    coordinates = chain.from_iterable([annotation.points for annotation in objects])
    points = np.fromiter(coordinates, np.float64).reshape(-1, 2)
    in_range_mask = (np.abs(points) < MAX_MAGNITUDE).all(axis=1)
    if not in_range_mask.all():
        record = records[int(np.repeat(record_indices, point_counts)[in_range_mask.argmin()])]
        raise LabelSyntaxError(record.label_path, "a coordinate is out of range")
    if "" in normalized_names.values():
        for record in records:
            if not all(normalized_names[annotation.class_name] for annotation in record.objects):
                raise LabelSyntaxError(record.label_path, "an object has no class")

    if image_sizes is not None:
        points = (points * np.repeat(image_sizes[record_indices], point_counts, axis=0)).round(5)
    bounds, corners = _compute_bounds_and_corners(points, point_counts)
    indices_with_bounds = [index for index, annotation in enumerate(objects) if annotation.bounds]
    if indices_with_bounds:
        declared_bounds = np.array([objects[index].bounds for index in indices_with_bounds])
        bounds[indices_with_bounds] = corners_to_bounds(declared_bounds.reshape(-1, 2, 2))
    declared_areas = np.array([annotation.area for annotation in objects], np.float64)
    annotations = Annotations(
        bounds=bounds,
        corners=corners,
        areas=np.where(np.isnan(declared_areas), compute_quadrilateral_areas(corners), declared_areas),
        class_ids=np.array([class_id_by_raw_name[annotation.class_name] for annotation in objects], np.int64),
        flags=np.fromiter([annotation.flag for annotation in objects], np.int64, len(objects)),
    )
    return annotations, class_names


def get_record_indices(records: Sequence[AnnotationRecord]) -> IndexArray:
    """Return the index of the record of each object, (N,), in the order of `build_annotations`."""
    return np.repeat(np.arange(len(records)), [len(record.objects) for record in records])


def _sort_class_names(names: Iterable[str]) -> list[str]:
    """Sort words alphabetically, followed by numbers in numerical order."""
    return sorted(names, key=lambda name: (len(name) if name.isdigit() else 0, name))


def _compute_bounds_and_corners(
    points: FloatArray, point_counts: IndexArray
) -> tuple[FloatArray, FloatArray]:
    """Return bounds (N, 4) and corners (N, 4, 2) of objects that own consecutive runs of `points` (P, 2).

    Two points are a horizontal box, and four a quadrilateral. Any other polygon gets its minimum-area
    rectangle.
    """
    starts = np.cumsum(point_counts) - point_counts
    bounds = np.hstack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)])
    corners = bounds_to_corners(bounds)

    closed_ring_mask = (points[starts] == points[starts + point_counts - 1]).all(axis=1)
    quadrilateral_mask = (point_counts == 4) | (closed_ring_mask & (point_counts == 5))
    corner_indices = starts[quadrilateral_mask, None] + np.arange(4)
    corners[quadrilateral_mask] = fix_self_intersections(points[corner_indices])

    polygon_mask = (point_counts > 2) & ~quadrilateral_mask
    if polygon_mask.any():
        polygon_indices = np.repeat(np.arange(polygon_mask.sum()), point_counts[polygon_mask])
        outlines = shapely.linestrings(points[np.repeat(polygon_mask, point_counts)], indices=polygon_indices)
        corners[polygon_mask] = compute_min_area_rectangles(outlines)
    return bounds, corners
