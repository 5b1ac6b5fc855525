"""Assembly of a `Dataset` from annotation records that have been paired with their images."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from aerodet.datasets.builder import NonPixelCoordinatesError, build_annotations, get_record_indices
from aerodet.datasets.class_spellings import map_class_spellings
from aerodet.datasets.dataset import EMPTY_ANNOTATIONS, Annotations, Dataset, Sample
from aerodet.datasets.formats import dota, yolo
from aerodet.datasets.image_index import ImageIndex
from aerodet.datasets.pairing import get_record_name
from aerodet.datasets.records import AnnotationRecord, LabelFormat, ReaderContext
from aerodet.datasets.redundancy import find_duplicates, find_placeholders, select_objects
from aerodet.datasets.splits.assignment import assign_splits
from aerodet.datasets.validation_report import Problem
from aerodet.errors import format_name_list
from aerodet.imagery.headers import read_image_size
from aerodet.ops.boxes import BoolArray, FloatArray
from aerodet.ops.polygons import compute_bounds_areas, compute_quadrilateral_areas, corners_to_bounds
from aerodet.structures.class_names import find_name_collisions


def assemble_dataset(
    records: Sequence[AnnotationRecord], label_format: LabelFormat, context: ReaderContext, data_path: Path
) -> Dataset:
    """Return the dataset of the non-empty `records`, and add their problems to the validation report."""
    has_images = records[0].image_path is not None
    image_sizes = (
        _read_image_sizes(records) if label_format.has_normalized_coordinates and has_images else None
    )
    annotations, class_names = build_annotations(records, context.declared_classes, image_sizes)
    redundant_mask = _find_redundant_objects(records, annotations, label_format, context)
    if redundant_mask.any():  # Building again also removes a class that only placeholders have.
        records = select_objects(records, ~redundant_mask)
        annotations, class_names = build_annotations(records, context.declared_classes, image_sizes)
    report = context.validation_report
    used_class_names = [class_names[class_id] for class_id in np.unique(annotations.class_ids)]
    name_collisions = find_name_collisions(used_class_names)
    annotations, class_names = _merge_class_spellings(annotations, class_names, context)
    if has_images:
        _check_pixel_coordinates(annotations, records[0].label_path)
    samples = _build_samples(records, annotations, context)

    zero_area_mask = compute_quadrilateral_areas(annotations.corners) == 0
    zero_area_mask |= compute_bounds_areas(annotations.bounds) == 0
    zero_area_sources = [samples[index].source for index in get_record_indices(records)[zero_area_mask]]
    report.add_problem(Problem.BOXES_WITHOUT_AREA, zero_area_sources)
    report.add_problem(Problem.CLASSES_DIFFERING_BY_CASE, name_collisions)

    return Dataset(
        root=context.image_index.root,
        name=data_path.resolve().name if data_path.is_dir() else data_path.stem,
        format=_get_format_name(label_format, records),
        protocol=_select_protocol(label_format, class_names, records[0].label_path, context.image_index),
        classes=tuple(class_names),
        samples=tuple(samples),
        validation_report=report,
        unannotated_sources=tuple(context.unannotated_sources),
        has_pixel_coordinates=has_images or not label_format.has_normalized_coordinates,
        keypoint_value_count=context.keypoint_value_count,
    )


def _find_redundant_objects(
    records: Sequence[AnnotationRecord],
    annotations: Annotations,
    label_format: LabelFormat,
    context: ReaderContext,
) -> BoolArray:
    """Return a mask (N,) of the placeholders and duplicates in `annotations`, and report the duplicates."""
    placeholder_mask = find_placeholders(annotations)
    if label_format.keeps_duplicates:
        return placeholder_mask
    record_indices = get_record_indices(records)
    duplicate_mask = find_duplicates(annotations, record_indices) & ~placeholder_mask
    sources = [_get_source(records[index], context.image_index) for index in record_indices[duplicate_mask]]
    context.validation_report.add_problem(Problem.DUPLICATE_OBJECTS, sources)
    return placeholder_mask | duplicate_mask


def _merge_class_spellings(
    annotations: Annotations, class_names: list[str], context: ReaderContext
) -> tuple[Annotations, list[str]]:
    """Return `annotations` and `class_names` with one spelling of each class, and note the others."""
    object_counts = np.bincount(annotations.class_ids, minlength=len(class_names)).tolist()
    replacements = map_class_spellings(class_names, object_counts, context.declared_classes)
    if not replacements:
        return annotations, class_names
    descriptions = [f"{variant!r} as {name!r}" for variant, name in replacements.items()]
    context.validation_report.add_note(f"Read the class {format_name_list(descriptions)}.")
    merged_names = [name for name in class_names if name not in replacements]
    class_id_by_name = {name: class_id for class_id, name in enumerate(merged_names)}
    merged_ids = np.array([class_id_by_name[replacements.get(name, name)] for name in class_names], np.int64)
    return replace(annotations, class_ids=merged_ids[annotations.class_ids]), merged_names


def _read_image_sizes(records: Sequence[AnnotationRecord]) -> FloatArray:
    """Return the width and height of each record's image, (N, 2); ones where there is nothing to scale."""
    sizes = [
        read_image_size(record.image_path) if record.image_path and record.objects else (1, 1)
        for record in records
    ]
    return np.array(sizes, np.float64)


def _check_pixel_coordinates(annotations: Annotations, label_path: Path) -> None:
    long_sides = np.ptp(annotations.corners, axis=1).max(axis=1)
    if len(long_sides) and np.median(long_sides) < 1:
        raise NonPixelCoordinatesError(
            f"Most boxes in {label_path} are smaller than a pixel. They appear to be normalized, or in map "
            "coordinates on an image without a georeference. Use pixels, or georeference the image.",
            path=label_path,
        )


def _build_samples(
    records: Sequence[AnnotationRecord], annotations: Annotations, context: ReaderContext
) -> list[Sample]:
    """Create a sample for each record, with its slice of the concatenated `annotations`."""
    samples = []
    start = 0
    for record, splits in zip(records, assign_splits(records, context), strict=True):
        ignored_bounds = EMPTY_ANNOTATIONS.bounds
        if record.ignored_regions:
            ignored_bounds = corners_to_bounds(np.reshape(record.ignored_regions, (-1, 2, 2)))
        stop = start + len(record.objects)
        sample = Sample(
            source=_get_source(record, context.image_index),
            path=record.image_path,
            annotations=annotations[start:stop],
            splits=splits,
            declared_size=record.declared_size,
            ignored_bounds=ignored_bounds,
            annotated_area=record.annotated_area,
            coco_ids=record.coco_ids,
        )
        samples.append(sample)
        start = stop
    return samples


def _get_source(record: AnnotationRecord, image_index: ImageIndex) -> str:
    if record.image_path:
        return image_index.get_source_name(record.image_path)
    return get_record_name(record, image_index)


def _get_format_name(label_format: LabelFormat, records: Sequence[AnnotationRecord]) -> str:
    """Return the name of the format, distinguishing YOLO's rows of four corners as "yolo-obb"."""
    first_objects = (record.objects[0] for record in records if record.objects)
    if label_format is yolo.FORMAT and any(len(annotation.points) == 8 for annotation in first_objects):
        return "yolo-obb"
    return label_format.name


def _select_protocol(
    label_format: LabelFormat, class_names: Sequence[str], label_path: Path, image_index: ImageIndex
) -> str:
    """Return the format's evaluation protocol, or that of DOTA 1.5 if the classes or the path indicate it."""
    if label_format is dota.FORMAT:
        directory = "/".join((image_index.root.resolve().name, *image_index.get_directory_parts(label_path)))
        if dota.ADDITIONAL_CLASS_NAMES[0] in class_names or re.search(r"(?i)v1\.5|v2\.0", directory):
            return "dota1.5"
    return label_format.protocol
