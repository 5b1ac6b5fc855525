"""`aerodet.submit`: write detections in the format of the DOTA or FAIR1M evaluation server."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path

from aerodet.api.prediction_source import ModelOrPath, PredictionOptions, open_prediction_source
from aerodet.datasets.writers.submission import (
    DotaVersion,
    SubmissionFormat,
    SubmissionOptions,
    check_submission_output,
    index_test_images,
    match_benchmark_classes,
    write_submission,
)
from aerodet.errors import InvalidParameterError
from aerodet.utils.files import StrPath


def submit(
    images: StrPath,
    output: StrPath,
    *,
    to: str,
    model: ModelOrPath | None = None,
    detections: StrPath | None = None,
    dota_version: str | None = None,
    mapping: Mapping[str, str] | None = None,
    scale: float | None = None,
    bands: Sequence[int] | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> dict[str, int]:
    """Write a benchmark's submission files, and return the number of detections of each class.

    Args:
        images: The directory of test images, whole and not tiled.
        output: A new or empty directory, or a .zip file.
        to: `dota-task1` (oriented), `dota-task2` (horizontal) or `fair1m`.
        model: A detector, the name of a bundled model, or a model directory.
        detections: A prediction file or directory from any tool, instead of a model.
        dota_version: `1.0`, `1.5` or `2.0`. By default the earliest that has all the detected classes.
        mapping: New names for detected classes, so that they match the benchmark's.
        scale: Network pixels per source pixel, instead of the model's default.
        bands: The 1-based numbers of the bands that are red, green and blue.
        overwrite: Whether an unchanged submission may be replaced.
        progress: Show a progress bar.
    """
    options = SubmissionOptions(
        format=_parse_choice("to", to, SubmissionFormat),
        output_path=Path(output),
        dota_version=None
        if dota_version is None
        else _parse_choice("dota_version", dota_version, DotaVersion),
        overwrite=overwrite,
    )
    check_submission_output(options)
    image_index = index_test_images(Path(images), options.format)
    prediction_options = PredictionOptions(mapping=mapping, scale=scale, bands=bands, progress=progress)
    source = open_prediction_source(model, detections, image_index, prediction_options)
    # The classes are matched first, so that a mismatch is reported before inference runs.
    benchmark_class_ids = match_benchmark_classes(
        source.class_names, source.aliases, mapping, options.class_names
    )
    image_paths = [sample.get_image_path() for sample in image_index.samples]
    return write_submission(source.predict(), benchmark_class_ids, image_paths, options)


def _parse_choice[Choice: StrEnum](parameter: str, value: str, choices: type[Choice]) -> Choice:
    try:
        return choices(value)
    except ValueError:
        raise InvalidParameterError(parameter, value, f"one of {', '.join(choices)}") from None
