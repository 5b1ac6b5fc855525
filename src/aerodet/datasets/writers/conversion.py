"""Writing of a whole data set in another format: splits, file names, images, labels and verification."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from aerodet.datasets.dataset import Dataset, Sample
from aerodet.datasets.image_index import parse_image_name
from aerodet.datasets.loader import read_dataset
from aerodet.datasets.splits.selection import get_declared_samples, has_validation_split, split_train_val
from aerodet.datasets.validation_report import Problem
from aerodet.datasets.writers.formats import LabelWriter
from aerodet.datasets.writers.images import (
    OutputImage,
    Tiling,
    convert_crowds_to_ignored_regions,
    has_masked_regions,
    write_sample_images,
)
from aerodet.errors import AerodetError, InputNotFoundError, Parameter, ParameterConflictError, emit_warning
from aerodet.utils.output_directories import write_directory_atomically
from aerodet.utils.parallel import map_with_prefetch
from aerodet.utils.progress import show_progress

WRITER_THREAD_COUNT = 4


class RoundTripError(AerodetError):
    """The converted data set reads back with different numbers of images or objects than were written."""


@dataclass(frozen=True)
class ConversionOptions:
    """The validated parameters of `aerodet.convert`."""

    writer: LabelWriter
    tiling: Tiling | None = None
    hold_out: bool = False
    bands: Sequence[int] | None = None
    overwrite: bool = False
    progress: bool = False


class _ConversionTask(NamedTuple):
    sample: Sample
    split: str | None
    output_stem: str


def write_dataset(dataset: Dataset, output_directory: Path, options: ConversionOptions) -> None:
    """Write the images and labels of `dataset`. `output_directory` changes only if all of them read back."""
    writer = options.writer
    assignments = _assign_output_splits(dataset, options.hold_out)
    if not dataset.count_objects(dataset.samples):
        message = f"{dataset.root} contains no annotated objects, so there is nothing to convert."
        raise InputNotFoundError(message, path=dataset.root)
    samples = [sample for sample, _ in assignments]
    if not writer.supports_crowds:
        samples = [convert_crowds_to_ignored_regions(sample) for sample in samples]
    masked_count = sum(has_masked_regions(sample) for sample in samples)
    if masked_count:
        emit_warning(
            f"Ignored, crowd or unannotated regions are set to black in {masked_count} image(s), "
            f"because {writer.name} cannot mark them."
        )
    tasks = [
        _ConversionTask(sample, split, stem)
        for sample, (_, split), stem in zip(samples, assignments, _make_unique_stems(samples), strict=True)
    ]

    with write_directory_atomically(output_directory, overwrite=options.overwrite) as temporary_directory:
        images = _write_images(tasks, temporary_directory, options)
        object_count = writer.write_labels(temporary_directory, images, dataset.classes)
        if not object_count:
            raise ParameterConflictError(
                t"No object remains to be written. Use a larger {Parameter('tile')}, or another format."
            )
        written_dataset = read_dataset(temporary_directory, format=writer.name, quiet=True)
        if len(written_dataset.samples) != len(images) or _count_label_rows(written_dataset) != object_count:
            raise RoundTripError(
                f"{dataset.root} would not read back unchanged as {writer.name}, so nothing is written."
            )


def _count_label_rows(dataset: Dataset) -> int:
    """Count the objects and the skipped duplicates: clipping can make two objects identical."""
    duplicate_count = len(dataset.validation_report.problems.get(Problem.DUPLICATE_OBJECTS, ()))
    return sum(len(sample.annotations) for sample in dataset.samples) + duplicate_count


def _write_images(
    tasks: Sequence[_ConversionTask], root: Path, options: ConversionOptions
) -> list[OutputImage]:
    directories = {task.split: root / options.writer.get_image_directory(task.split) for task in tasks}
    for directory in directories.values():
        directory.mkdir(parents=True, exist_ok=True)

    def run_task(task: _ConversionTask) -> list[OutputImage]:
        output_stem = directories[task.split] / task.output_stem
        return write_sample_images(task.sample, output_stem, task.split, options.tiling, options.bands)

    images = []
    with show_progress("Converting", enabled=options.progress) as report_progress:
        task_results = map_with_prefetch(run_task, tasks, WRITER_THREAD_COUNT)
        for completed_count, task_images in enumerate(task_results, 1):
            images += task_images
            report_progress(completed_count / len(tasks), "")
    return images


def _assign_output_splits(dataset: Dataset, hold_out: bool) -> list[tuple[Sample, str | None]]:
    """Pair each sample with one split; `test` and then `val` take precedence over `train`."""
    has_val = has_validation_split(dataset)
    if hold_out and not has_val:
        train_samples, val_samples = split_train_val(dataset)
        if not val_samples:
            raise ParameterConflictError(
                t"{dataset.root} has too few images and objects for {Parameter('hold_out', True)}."
            )
        test_samples = get_declared_samples(dataset, "test")
        samples_by_split = {"train": train_samples, "val": val_samples, "test": test_samples}
        return [(sample, split) for split, samples in samples_by_split.items() for sample in samples]

    precedence = ("test", "val", "train", "trainval") if has_val else ("test", "train", "trainval")
    return [
        (sample, next((split for split in precedence if split in sample.splits), None))
        for sample in dataset.samples
    ]


def _make_unique_stems(samples: Sequence[Sample]) -> list[str]:
    """Return an output stem for each image, distinct even on a case-insensitive file system.

    A stem that several images share is prefixed with their directories, and numbered if it still collides.
    """
    original_stems = [sample.get_image_path().stem for sample in samples]
    original_counts = Counter(parse_image_name(stem).stem for stem in original_stems)
    usage_counts: Counter[str] = Counter()
    stems = []
    for sample, original_stem in zip(samples, original_stems, strict=True):
        stem = original_stem
        if original_counts[parse_image_name(stem).stem] > 1:
            directories = sample.source.split("/")[:-1]
            stem = "_".join([*directories, stem]).lstrip("._")
        key = parse_image_name(stem).stem
        # A generated stem must not take the name of an image that keeps its own.
        while usage_counts[key] or (original_counts[key] == 1 and stem != original_stem):
            usage_counts[key] += 1
            stem += f"_{usage_counts[key]}"
            key = parse_image_name(stem).stem
        usage_counts[key] += 1
        stems.append(stem)
    return stems
