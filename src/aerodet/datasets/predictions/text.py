"""Predictions in a label format with scores, or in a benchmark's text format for results."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import numpy as np

from aerodet.datasets.builder import build_annotations, get_record_indices
from aerodet.datasets.errors import AmbiguousLabelsError
from aerodet.datasets.format_detection import UnrecognizedFormatError
from aerodet.datasets.formats import csv_table, fair1m, vector, visdrone, yolo
from aerodet.datasets.image_index import ImageIndex
from aerodet.datasets.parsing import LabelFile, RowReader, parse_numbers
from aerodet.datasets.predictions.image_ids import (
    UNSELECTED_INDEX,
    ImageReferenceResolver,
    PredictionImageIndex,
)
from aerodet.datasets.records import (
    AnnotationRecord,
    LabelFormat,
    ObjectAnnotation,
    ReaderContext,
    xywh_to_points,
)
from aerodet.errors import InvalidFileError
from aerodet.imagery.headers import read_image_size
from aerodet.structures.instances import Instances

_CLASS_FILE_PATTERN = re.compile(r"(?i)(?P<task>task[12]|comp\d_det_[a-z]+)_(?P<class_name>.+)")
"""The stem of a file in a DOTA or Pascal VOC submission, which has one file for each class."""


class MissingScoresError(InvalidFileError):
    """The files at `path` contain labels, not predictions."""


def _parse_class_file_row(line: str) -> tuple[str, tuple[float, ...]]:
    """Return the image name, and the score followed by the coordinates."""
    image_name, *fields = line.split()
    if len(fields) not in (5, 9):
        raise ValueError
    return image_name, parse_numbers(fields)


_CLASS_FILE_READER = RowReader(_parse_class_file_row, "an image, a score, and four or eight coordinates")


def _is_class_file(file: LabelFile) -> bool:
    return _CLASS_FILE_PATTERN.fullmatch(file.path.stem) is not None


def _read_class_files(files: list[LabelFile], _context: ReaderContext) -> Iterator[AnnotationRecord]:
    all_matches = {file: _CLASS_FILE_PATTERN.fullmatch(file.path.stem) for file in files}
    matches = {file: match for file, match in all_matches.items() if match}
    if len({match["task"].lower() for match in matches.values()}) > 1:
        raise AmbiguousLabelsError(
            f"{files[0].path.parent} has the files of several tasks. Put each task in its own directory.",
            paths=[file.path for file in matches],
        )
    for file, match in matches.items():
        class_name = match["class_name"]
        objects_by_image = defaultdict(list)
        for image_name, values in _CLASS_FILE_READER.read_rows(file):
            objects_by_image[image_name].append(ObjectAnnotation(class_name, values[1:], score=values[0]))
        for image_name, objects in objects_by_image.items():
            yield AnnotationRecord(file.path, objects, image_name, is_single_image_file=False)


def _parse_uavdt_row(line: str) -> tuple[int, ObjectAnnotation]:
    frame_number, _, left, top, width, height, score, _, _ = parse_numbers(line.rstrip(", ").split(","))
    return int(frame_number), ObjectAnnotation(
        "vehicle", xywh_to_points(left, top, width, height), score=score
    )


_UAVDT_READER = RowReader(_parse_uavdt_row, "frame,-1,left,top,width,height,score,1,-1")


def _read_uavdt_files(files: list[LabelFile], _context: ReaderContext) -> Iterator[AnnotationRecord]:
    """Read UAVDT results, which have one file for each video sequence."""
    for file in files:
        objects_by_frame = defaultdict(list)
        for frame_number, prediction in _UAVDT_READER.read_rows(file):
            objects_by_frame[frame_number].append(prediction)
        for frame_number, objects in objects_by_frame.items():
            image_name = f"{file.path.stem}/img{frame_number:06}.jpg"
            yield AnnotationRecord(file.path, objects, image_name, is_single_image_file=False)


_PREDICTION_FORMATS = (
    LabelFormat("dota", (".txt",), _is_class_file, _read_class_files),
    fair1m.FORMAT,
    visdrone.FORMAT,
    yolo.PREDICTION_FORMAT,
    LabelFormat("uavdt", (".txt",), _UAVDT_READER.matches_file, _read_uavdt_files),
    csv_table.FORMAT,
    vector.FORMAT,
)
"""In order of precedence."""


def read_text_predictions(
    path: Path,
    files: list[LabelFile],
    image_index: PredictionImageIndex,
    resolver: ImageReferenceResolver,
    remapped_names: Collection[str],
) -> tuple[Instances, tuple[str, ...]]:
    """Return the predictions in `files`, which are the contents of `path`, and their class names."""
    prediction_format = _detect_prediction_format(path, files, resolver)
    # An empty or malformed file matches no format, but must be read if it is named after an image.
    prediction_files = [
        file
        for file in files
        if file.suffix in prediction_format.suffixes
        and (prediction_format.matches_file(file) or resolver.contains_name(file.path.stem))
    ]
    is_normalized = prediction_format.has_normalized_coordinates
    remaps_class_ids = any(name.isdecimal() for name in remapped_names)
    context = ReaderContext(
        files=[file.path for file in files],
        image_index=ImageIndex(image_index.root, image_index.list_image_paths()),
        has_scores=True,
        has_explicit_files=True,
        keypoint_value_count=image_index.keypoint_value_count,
        declared_classes=list(image_index.yolo_class_names) if is_normalized and not remaps_class_ids else [],
    )
    records = list(prediction_format.read_records(prediction_files, context))
    context.validation_report.emit_warnings()

    sample_indices = [
        resolver.resolve_name(_get_image_reference(record, path, context.image_index)) for record in records
    ]
    image_sizes = None
    if is_normalized:
        image_sizes = np.array(
            [_read_sample_size(image_index, index) for index in sample_indices], np.float64
        )
    annotations, class_names = build_annotations(records, context.declared_classes, image_sizes)
    scores = np.array([prediction.score for record in records for prediction in record.objects], np.float64)
    instances = Instances.from_bounds(
        annotations.bounds,
        scores,
        annotations.class_ids,
        image_indices=np.array(sample_indices, np.int64)[get_record_indices(records)],
        corners=annotations.corners,
    )
    return instances, tuple(class_names)


def _detect_prediction_format(
    path: Path, files: Sequence[LabelFile], resolver: ImageReferenceResolver
) -> LabelFormat:
    for candidate in _PREDICTION_FORMATS:
        if any(file.suffix in candidate.suffixes and candidate.matches_file(file) for file in files):
            return candidate

    per_image_files = [
        file for file in files if file.suffix == ".txt" and resolver.contains_name(file.path.stem)
    ]
    if per_image_files and not any(file.get_first_lines() for file in per_image_files):
        return visdrone.FORMAT  # Empty files read the same in any format with one file for each image.
    if any(yolo.FORMAT.matches_file(file) for file in per_image_files):
        message = f"The YOLO rows in {path} have no scores. Ultralytics adds them with save_conf=True."
        raise MissingScoresError(message, path=path)
    match path.suffix.lower():
        case ".parquet":
            message = f"{path} is GeoParquet, which aerodet only writes. Use a GeoPackage or a CSV file."
        case ".zip":
            message = f"{path} is an archive. Extract it, and pass the directory."
        case _:
            message = (
                f"{path} has no detections in a supported format. Use a CSV file with a score and a box, "
                "COCO results, a vector layer, or a directory of DOTA, VOC, FAIR1M, VisDrone, UAVDT or YOLO "
                "results."
            )
    raise UnrecognizedFormatError(message, path=path)


def _get_image_reference(record: AnnotationRecord, prediction_path: Path, image_index: ImageIndex) -> str:
    """Return the name by which `record` identifies its image."""
    if record.image_path:
        return image_index.get_source_name(record.image_path)
    if not record.is_single_image_file:
        return record.image_name
    if prediction_path.is_dir():
        return record.label_path.relative_to(prediction_path).with_suffix("").as_posix()
    return record.label_path.stem


def _read_sample_size(image_index: PredictionImageIndex, sample_index: int) -> tuple[int, int]:
    """Return an image's width and height, or ones if its predictions will be skipped."""
    if sample_index == UNSELECTED_INDEX:
        return 1, 1
    return read_image_size(image_index.samples[sample_index].get_image_path())
