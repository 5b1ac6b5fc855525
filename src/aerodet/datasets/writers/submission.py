"""Submission files for the DOTA and FAIR1M evaluation servers."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import numpy as np
from lxml import etree

from aerodet.datasets.formats import dota, fair1m
from aerodet.datasets.predictions.image_ids import PredictionImageIndex
from aerodet.datasets.writers.serialization import append_element, format_decimal, write_lines, write_xml
from aerodet.errors import (
    AerodetError,
    InputNotFoundError,
    InvalidFileError,
    MissingParameterError,
    Parameter,
    emit_warning,
    format_name_list,
)
from aerodet.imagery.discovery import filter_image_files
from aerodet.structures.class_names import build_class_mapping, resolve_class_names
from aerodet.structures.instances import Instances
from aerodet.utils.files import check_writable, list_files, write_atomically
from aerodet.utils.output_directories import check_replaceable, write_directory_atomically

SCORE_PRECISION = 8
COORDINATE_PRECISION = 2
UNMATCHED_CLASS_ID = -1
"""The benchmark class ID of a predicted class that the benchmark does not have."""


class SubmissionFormat(StrEnum):
    """A benchmark task."""

    DOTA_ORIENTED = "dota-task1"
    DOTA_HORIZONTAL = "dota-task2"
    FAIR1M = "fair1m"


class DotaVersion(StrEnum):
    """A release of DOTA. Each has the classes of the one before it, in the same order, and more."""

    V1_0 = "1.0"
    V1_5 = "1.5"
    V2_0 = "2.0"

    @property
    def class_names(self) -> tuple[str, ...]:
        """The classes for which the server requires a file. It accepts no others."""
        class_counts = {DotaVersion.V1_0: 15, DotaVersion.V1_5: 16, DotaVersion.V2_0: 18}
        return (dota.CLASS_NAMES + dota.ADDITIONAL_CLASS_NAMES)[: class_counts[self]]


class EmptySubmissionError(AerodetError):
    """No prediction is of one of the benchmark's classes."""


@dataclass(frozen=True)
class SubmissionOptions:
    """The validated parameters of `aerodet.submit` that determine the output."""

    format: SubmissionFormat
    output_path: Path
    """A directory, or a .zip file."""
    dota_version: DotaVersion | None = None
    """None for the earliest version that has all the matched classes."""
    overwrite: bool = False

    @property
    def is_archive(self) -> bool:
        """Whether the output is a .zip file."""
        return self.output_path.suffix.lower() == ".zip"

    @property
    def class_names(self) -> tuple[str, ...]:
        """The benchmark's classes; those of the latest DOTA if no version is given."""
        if self.format is SubmissionFormat.FAIR1M:
            return fair1m.CLASS_NAMES
        return (self.dota_version or DotaVersion.V2_0).class_names


def check_submission_output(options: SubmissionOptions) -> None:
    """Raise the error that writing the output would raise, before any inference is run."""
    if options.is_archive:
        check_writable(options.output_path.parent, [options.output_path.name], overwrite=options.overwrite)
    else:
        check_replaceable(options.output_path, overwrite=options.overwrite)


def index_test_images(directory: Path, submission_format: SubmissionFormat) -> PredictionImageIndex:
    """Index the images under `directory`, whose stems must be valid image IDs for the server."""
    image_paths = filter_image_files(list_files(directory)) if directory.is_dir() else []
    if not image_paths:
        raise InputNotFoundError(f"{directory} is not a directory of images.", path=directory)
    paths_by_stem: dict[str, Path] = {}
    for path in image_paths:
        if path.stem in paths_by_stem:
            message = (
                f"{paths_by_stem[path.stem]} and {path} have the same stem, so the server would confuse them."
            )
            raise InvalidFileError(message, path=path)
        if dota.TILE_NAME_PATTERN.fullmatch(path.stem):
            message = (
                f"{path} is a tile. Pass the whole images: aerodet tiles them and merges the detections."
            )
            raise InvalidFileError(message, path=path)
        if submission_format is not SubmissionFormat.FAIR1M and len(path.stem.split()) > 1:
            message = f"DOTA rows cannot contain the space in '{path.name}'. Use the images' original names."
            raise InvalidFileError(message, path=path)
        paths_by_stem[path.stem] = path
    paths_by_source = {path.relative_to(directory).as_posix(): path for path in image_paths}
    return PredictionImageIndex.from_files(directory, paths_by_source)


def match_benchmark_classes(
    class_names: Sequence[str],
    aliases: Mapping[str, Sequence[str]],
    mapping: Mapping[str, str] | None,
    benchmark_names: Sequence[str],
) -> list[int]:
    """Return the index in `benchmark_names` of each of `class_names`, or `UNMATCHED_CLASS_ID`."""
    class_mapping = build_class_mapping(mapping, class_names)
    matches = resolve_class_names(class_names, benchmark_names, aliases=aliases, class_mapping=class_mapping)
    unmatched_names = [name for name, match in zip(class_names, matches, strict=True) if match is None]
    if unmatched_names:
        cause = f"The benchmark has no class {format_name_list(unmatched_names, 8)}"
        if len(unmatched_names) == len(class_names):
            example = Parameter("mapping", {unmatched_names[0]: benchmark_names[0]})
            raise MissingParameterError(t"{cause}. Rename classes as in {example}.")
        emit_warning(t"{cause}, so those detections are skipped. {Parameter('mapping')} renames them.")
    return [UNMATCHED_CLASS_ID if match is None else benchmark_names.index(match) for match in matches]


def write_submission(
    predictions: Instances,
    benchmark_class_ids: Sequence[int],
    image_paths: Sequence[Path],
    options: SubmissionOptions,
) -> dict[str, int]:
    """Write the submission atomically, and return the number of predictions of each class that has any.

    Args:
        predictions: In source pixels, with `corners` only if they are oriented.
        benchmark_class_ids: The result of `match_benchmark_classes` for the classes of `predictions`.
        image_paths: The images that `predictions.image_indices` index.
        options: The format and the output.
    """
    predictions = predictions.remap_classes(benchmark_class_ids)
    predictions = predictions[np.flatnonzero(predictions.class_ids != UNMATCHED_CLASS_ID)]
    if not len(predictions):
        raise EmptySubmissionError(
            "No detection is of the benchmark's classes, so there is nothing to submit."
        )
    is_oriented_task = options.format is not SubmissionFormat.DOTA_HORIZONTAL
    if is_oriented_task and predictions.corners is None:
        emit_warning(
            "These detections are horizontal and the benchmark's labels are oriented: expect low scores."
        )

    if options.format is SubmissionFormat.FAIR1M:
        with _open_output_directory(options) as directory:
            # The server expects the files of an archive in a directory named "test".
            _write_fair1m(directory / "test" if options.is_archive else directory, predictions, image_paths)
    else:
        version = options.dota_version or _infer_dota_version(max(benchmark_class_ids))
        with _open_output_directory(options) as directory:
            _write_dota(directory, predictions, image_paths, version, oriented=is_oriented_task)
    counts = np.bincount(predictions.class_ids, minlength=len(options.class_names)).tolist()
    return {name: count for name, count in zip(options.class_names, counts, strict=True) if count}


def _infer_dota_version(max_class_id: int) -> DotaVersion:
    version = next(version for version in DotaVersion if max_class_id < len(version.class_names))
    emit_warning(
        t"The files are those for DOTA {version}. {Parameter('dota_version')} selects another version."
    )
    return version


@contextmanager
def _open_output_directory(options: SubmissionOptions) -> Iterator[Path]:
    """Yield a temporary directory that becomes the output, or is archived as the output, on success."""
    path = options.output_path
    if not options.is_archive:
        with write_directory_atomically(path, overwrite=options.overwrite) as directory:
            yield directory
        return
    with write_atomically(path.parent, [path.name], overwrite=options.overwrite) as archive_directory:
        content_directory = archive_directory / "contents"
        content_directory.mkdir()
        yield content_directory
        archive_path = shutil.make_archive(str(archive_directory / "submission"), "zip", content_directory)
        Path(archive_path).rename(archive_directory / path.name)


def _write_dota(
    directory: Path,
    predictions: Instances,
    image_paths: Sequence[Path],
    version: DotaVersion,
    *,
    oriented: bool,
) -> None:
    """Write one file for each class, with rows of image stem, score, and eight or four coordinates."""
    filename_prefix = "Task1" if oriented else "Task2"
    stems = [path.stem for path in image_paths]
    for class_id, class_name in enumerate(version.class_names):
        instances = predictions[np.flatnonzero(predictions.class_ids == class_id)]
        coordinates = instances.get_corners().reshape(-1, 8) if oriented else instances.get_bounds()
        image_indices = instances.get_image_indices().tolist()
        lines = []
        for image_index, score, row in zip(
            image_indices, instances.scores.tolist(), coordinates.tolist(), strict=True
        ):
            coordinate_fields = [format_decimal(value, COORDINATE_PRECISION) for value in row]
            lines.append(
                " ".join([stems[image_index], format_decimal(score, SCORE_PRECISION), *coordinate_fields])
            )
        write_lines(directory / f"{filename_prefix}_{class_name}.txt", lines)


def _write_fair1m(directory: Path, predictions: Instances, image_paths: Sequence[Path]) -> None:
    """Write one XML file for each image, including those without predictions."""
    predictions = predictions[np.argsort(predictions.get_image_indices(), kind="stable")]
    image_starts = np.searchsorted(predictions.get_image_indices(), np.arange(len(image_paths) + 1))
    closed_rings = predictions.get_corners()[:, [0, 1, 2, 3, 0]]
    for image_index, image_path in enumerate(image_paths):
        document = etree.Element("annotation")
        append_element(document, "source", filename=image_path.name, origin="GF2/GF3")
        append_element(
            document,
            "research",
            version="1.0",
            provider="aerodet",
            pluginname="FAIR1M",
            pluginclass="object detection",
        )
        objects = append_element(document, "objects")
        for index in range(image_starts[image_index], image_starts[image_index + 1]):
            element = append_element(
                objects, "object", coordinate="pixel", type="rectangle", description="None"
            )
            class_name = fair1m.CLASS_NAMES[predictions.class_ids[index]]
            score = format_decimal(predictions.scores[index], SCORE_PRECISION)
            append_element(element, "possibleresult", name=class_name, probability=score)
            points = append_element(element, "points")
            for point in closed_rings[index].tolist():
                point_text = ",".join(format_decimal(value, COORDINATE_PRECISION) for value in point)
                append_element(points, "point").text = point_text
        write_xml(directory / f"{image_path.stem}.xml", document)
