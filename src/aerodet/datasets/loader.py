"""Reading of a data set: file discovery, format detection, parsing, pairing with images and validation."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from aerodet.datasets.assembly import assemble_dataset
from aerodet.datasets.dataset import Dataset
from aerodet.datasets.discovery import discover_files
from aerodet.datasets.format_detection import detect_format, get_format
from aerodet.datasets.formats import csv_table, vector, yolo
from aerodet.datasets.formats.registry import FORMATS
from aerodet.datasets.image_index import ImageIndex, parse_split_name
from aerodet.datasets.pairing import pair_records_with_images
from aerodet.datasets.records import AnnotationRecord, LabelFormat, ReaderContext
from aerodet.datasets.validation_report import Problem
from aerodet.errors import InputNotFoundError, Parameter, ParameterConflictError
from aerodet.utils.files import StrPath

type LabelPaths = StrPath | Sequence[StrPath] | None


def read_dataset(
    data: StrPath,
    *,
    labels: LabelPaths = None,
    format: str | None = None,
    class_field: str | None = None,
    layer: str | None = None,
    area: StrPath | None = None,
    quiet: bool = False,
) -> Dataset:
    """Read labels in any supported format, in the layout they were distributed in. No image is decoded.

    Args:
        data: A directory, a label file or an image.
        labels: Label files or directories to read instead of those in `data`.
        format: The label format. By default it is detected.
        class_field: The field of a vector layer, or the column of a table, that contains the class names.
        layer: The layer of a GeoPackage that contains the labels.
        area: The annotated area: a vector file, a layer in the label file, or "all".
        quiet: Issue no warnings. The problems are still in the data set's `validation_report`.
    """
    data_path = Path(data)
    label_paths = _to_path_list(labels)
    discovered = discover_files(data_path, label_paths)
    context = ReaderContext(
        files=discovered.all_paths,
        image_index=ImageIndex(discovered.root, discovered.image_paths),
        class_field=class_field,
        layer=layer,
        area=os.fspath(area) if area else None,
        has_explicit_files=discovered.has_explicit_files,
    )
    location = " and ".join(map(str, label_paths)) or str(data)
    formats = _get_candidate_formats(data_path, format)
    label_format, label_files = detect_format(discovered.label_candidates, location, context, formats)
    _check_reader_options(label_format, context)

    background_paths = _find_background_images(label_format, discovered.image_paths)
    if background_paths:  # They reuse the names of the annotated images, so they must not be paired.
        annotated_paths = sorted(set(discovered.image_paths) - set(background_paths))
        context.image_index = ImageIndex(discovered.root, annotated_paths)
    records = [_add_filename_split(record) for record in label_format.read_records(label_files, context)]
    if not records:
        raise InputNotFoundError(f"The {label_format.name} labels of {data_path} are empty.", path=data_path)
    records = _attach_images(records, label_format, context, data_path)
    if not context.has_explicit_files:
        records += map(_create_background_record, background_paths)

    dataset = assemble_dataset(records, label_format, context, data_path)
    if not quiet:
        dataset.validation_report.emit_warnings()
    return dataset


def resolve_dataset(data: Dataset | StrPath, labels: LabelPaths = None, *, quiet: bool = False) -> Dataset:
    """Return `data` if it is a `Dataset`, and otherwise read it."""
    if not isinstance(data, Dataset):
        return read_dataset(data, labels=labels, quiet=quiet)
    if labels:
        raise ParameterConflictError(
            t"This data set has been read already. Pass {Parameter('labels')} to `read_dataset`."
        )
    return data


def _to_path_list(labels: LabelPaths) -> list[Path]:
    if isinstance(labels, str | os.PathLike):
        return [Path(labels)]
    return [Path(path) for path in labels or ()]


def _get_candidate_formats(data_path: Path, format_name: str | None) -> Mapping[str, LabelFormat]:
    requested_format = get_format(format_name) if format_name else None
    if data_path.suffix.lower() in yolo.CONFIG_SUFFIXES:
        requested_format = yolo.FORMAT
    return {requested_format.name: requested_format} if requested_format else FORMATS


def _check_reader_options(label_format: LabelFormat, context: ReaderContext) -> None:
    """Reject the options that the reader of `label_format` would ignore."""
    if label_format is vector.FORMAT:
        return
    if context.layer or context.area or (context.class_field and label_format is not csv_table.FORMAT):
        raise ParameterConflictError(
            t"{Parameter('layer')}, {Parameter('area')} and {Parameter('class_field')} apply to vector "
            t"layers, and these are {label_format.name} labels."
        )


def _find_background_images(label_format: LabelFormat, image_paths: Sequence[Path]) -> list[Path]:
    if not label_format.background_directory:
        return []
    return [path for path in image_paths if path.parent.name.lower() == label_format.background_directory]


def _create_background_record(image_path: Path) -> AnnotationRecord:
    return AnnotationRecord(label_path=image_path, objects=[], image_path=image_path)


def _add_filename_split(record: AnnotationRecord) -> AnnotationRecord:
    """Put a record from a multi-image file, such as `train.json`, in the split of the file's name."""
    if record.is_single_image_file or record.splits:
        return record
    split = parse_split_name(record.label_path.stem)
    return replace(record, splits=frozenset([split])) if split else record


def _attach_images(
    records: Sequence[AnnotationRecord], label_format: LabelFormat, context: ReaderContext, data_path: Path
) -> list[AnnotationRecord]:
    """Return one record for each image, or all `records` if none has an image. Report the other images."""
    image_index = context.image_index
    report = context.validation_report
    paired_records = pair_records_with_images(records, image_index, report)
    if not paired_records:
        report.add_note(f"None of the labels in {data_path} has an image.")
        return [replace(record, image_path=None) for record in records]

    annotated_paths = {record.image_path for record in paired_records if record.image_path}
    unannotated_paths = [path for path in image_index.image_paths if path not in annotated_paths]
    if label_format.has_normalized_coordinates and not context.has_explicit_files:
        # In YOLO, an image without a label file has no objects, if its directory is annotated at all.
        directories = {path.parts[:-1] for path in annotated_paths}
        background_paths = [path for path in unannotated_paths if path.parts[:-1] in directories]
        unannotated_paths = [path for path in unannotated_paths if path.parts[:-1] not in directories]
        background_sources = [image_index.get_source_name(path) for path in background_paths]
        report.add_problem(Problem.IMAGES_TAKEN_AS_BACKGROUND, background_sources)
        paired_records += map(_create_background_record, background_paths)

    unannotated_sources = [image_index.get_source_name(path) for path in unannotated_paths]
    if not context.has_explicit_files:
        report.add_problem(Problem.IMAGES_WITHOUT_LABELS, unannotated_sources)
    context.unannotated_sources += unannotated_sources
    return paired_records
