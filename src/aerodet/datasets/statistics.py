"""Counts, object sizes and problems of a data set."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from aerodet.datasets.dataset import (
    SIZE_RANGES,
    Annotations,
    Dataset,
    ObjectFlag,
    Sample,
    compute_object_sizes,
)
from aerodet.datasets.image_index import SPLIT_NAMES
from aerodet.datasets.splits.groups import find_identical_files, group_connected_indices
from aerodet.datasets.splits.selection import get_declared_samples
from aerodet.datasets.validation import validate_sample_geometry
from aerodet.datasets.validation_report import Problem, ValidationReport
from aerodet.errors import AerodetError
from aerodet.imagery.headers import read_image_size
from aerodet.utils.messages import format_message


def compute_dataset_statistics(dataset: Dataset) -> dict[str, Any]:
    """Describe `dataset` in JSON-serializable values. Image headers are read, but no pixels are decoded."""
    annotations = Annotations.concatenate([sample.annotations for sample in dataset.samples])
    report = _validate_images(dataset)
    samples_by_split = {split: get_declared_samples(dataset, split) for split in SPLIT_NAMES}
    if any(samples_by_split.values()):
        samples_by_split["none"] = [sample for sample in dataset.samples if not sample.splits]
    return {
        "format": dataset.format,
        "protocol": dataset.protocol,
        **_count_samples(dataset, dataset.samples),
        "oriented": annotations.has_oriented_objects,
        "difficult": int(np.count_nonzero(annotations.flags != ObjectFlag.NORMAL)),
        "ignored_regions": sum(len(sample.ignored_bounds) for sample in dataset.samples),
        "splits": {
            split: _count_samples(dataset, samples) for split, samples in samples_by_split.items() if samples
        },
        "sizes": _count_objects_by_size(annotations) if dataset.has_pixel_coordinates else {},
        "notes": [format_message(note) for note in report.notes],
        "problems": {problem.value: locations for problem, locations in report.problems.items()},
    }


def _count_samples(dataset: Dataset, samples: Sequence[Sample]) -> dict[str, Any]:
    object_counts = dataset.count_objects(samples)
    return {"images": len(samples), "objects": sum(object_counts.values()), "classes": object_counts}


def _count_objects_by_size(annotations: Annotations) -> dict[str, int]:
    sizes = compute_object_sizes(annotations.bounds)
    return {
        name: int(np.count_nonzero((min_size <= sizes) & (sizes < max_size)))
        for name, (min_size, max_size) in SIZE_RANGES.items()
    }


def _validate_images(dataset: Dataset) -> ValidationReport:
    """Return the data set's validation report, extended by the checks that open every image."""
    report = dataset.validation_report.copy()
    samples = [sample for sample in dataset.samples if sample.path]
    for sample in samples:
        try:
            image_size = read_image_size(sample.get_image_path())
        except AerodetError:
            report.add_problem(Problem.UNREADABLE_IMAGES, [sample.source])
        else:
            validate_sample_geometry(sample, image_size, report, check_edges=True)
    report.add_problem(Problem.DUPLICATES_ACROSS_SPLITS, _find_split_leakage(samples))
    return report


def _find_split_leakage(samples: Sequence[Sample]) -> list[str]:
    """Return each image or set of identical files, as "a = b", in more than one of train, val and test."""
    if len({split for sample in samples for split in sample.splits}) < 2:
        return []
    identical_pairs = find_identical_files([sample.get_image_path() for sample in samples])
    leaked_groups = []
    for group in group_connected_indices(len(samples), identical_pairs):
        splits = {split for index in group for split in samples[index].splits}
        if len(splits - {"trainval"}) > 1 or splits == {"trainval", "test"}:
            leaked_groups.append(" = ".join(samples[index].source for index in group))
    return leaked_groups
