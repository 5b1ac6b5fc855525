"""One or several data sets, combined into the classes and images of one run."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, Self

import numpy as np

from aerodet.datasets.dataset import Dataset, ObjectFlag, Sample
from aerodet.datasets.splits.descriptions import ImageDescriptionCache
from aerodet.datasets.splits.holdout import create_holdout, create_version_1_holdout
from aerodet.datasets.splits.leakage import exclude_leaked_samples, find_trained_areas
from aerodet.datasets.splits.selection import HoldoutFunction, split_train_val
from aerodet.errors import Parameter, emit_warning, format_name_list
from aerodet.ops.boxes import BoolArray
from aerodet.storage.model_directory import DATASET_NAME_SEPARATOR
from aerodet.storage.training_record import TrainedRegion, TrainingRecord
from aerodet.structures.class_names import (
    build_class_mapping,
    find_name_collisions,
    get_default_aliases,
    resolve_class_names,
)
from aerodet.training.data.image_digest import compute_image_digest
from aerodet.training.errors import NoTrainingDataError


class HoldoutMethod(Enum):
    """How the validation samples of a data set that declares none are chosen."""

    CURRENT = auto()
    VERSION_1 = auto()
    """For resuming a run whose checkpoint has no image digest."""


class SplitDataset(NamedTuple):
    """A data set with its class mapping applied, and its splits. `name` is unique within the run."""

    name: str
    dataset: Dataset
    train_samples: list[Sample]
    val_samples: list[Sample]


@dataclass(frozen=True)
class CombinedDataset:
    """The training data of a run."""

    datasets: list[SplitDataset]
    object_counts: dict[str, int]
    """Trainable objects per class, in the order of the model's classes."""
    train_samples: list[Sample]
    """With the model's class ids."""
    annotated_class_mask: BoolArray
    """(train samples, classes): whether the data set fully annotates a class, and so gives negatives."""
    training_record: TrainingRecord
    """No validation sample overlaps one of its regions."""

    @classmethod
    def combine(
        cls,
        datasets: Sequence[Dataset],
        mapping: Mapping[str, str] | None = None,
        *,
        include_difficult: bool = False,
        inherited_regions: Sequence[TrainedRegion] = (),
        holdout_method: HoldoutMethod = HoldoutMethod.CURRENT,
    ) -> Self:
        """Combine `datasets`. Classes with the same name after `mapping` become one class.

        With `include_difficult`, the difficult objects of the training samples become normal ones.
        `inherited_regions` are those that the initial model was trained on.
        """
        if not datasets:
            raise NoTrainingDataError("No data set was given.")
        class_mapping = build_class_mapping(
            mapping, [name for dataset in datasets for name in dataset.classes]
        )
        split_datasets: list[SplitDataset] = []
        caches = [ImageDescriptionCache(len(dataset.samples)) for dataset in datasets]
        own_regions: list[TrainedRegion] = []
        for dataset, cache in zip(datasets, caches, strict=True):
            name = dataset.name
            if any(name == other.name for other in split_datasets):
                name = f"{name} ({len(split_datasets) + 1})"
            holdout_function: HoldoutFunction = create_version_1_holdout
            if holdout_method is HoldoutMethod.CURRENT:
                holdout_function = partial(create_holdout, cache=cache, inherited_regions=inherited_regions)
            split = _split_dataset(name, dataset, class_mapping, holdout_function)
            own_regions += cache.create_trained_regions(split.train_samples)
            if include_difficult:
                split = split._replace(train_samples=[*map(clear_difficult_flags, split.train_samples)])
            split_datasets.append(split)
        record = TrainingRecord(tuple(own_regions), tuple(inherited_regions))
        split_datasets = [
            _exclude_leaked_validation(split, record, cache)
            for split, cache in zip(split_datasets, caches, strict=True)
        ]
        object_counts = _count_trainable_objects(split_datasets)
        train_samples = []
        mask_rows = []
        for split in split_datasets:
            train_samples += _remap_class_ids(split.train_samples, split.dataset.classes, list(object_counts))
            annotated_names = set(split.dataset.count_objects(split.dataset.samples))
            annotated_names -= set(split.dataset.incomplete_classes)
            mask_rows += [[name in annotated_names for name in object_counts]] * len(split.train_samples)
        return cls(split_datasets, object_counts, train_samples, np.array(mask_rows), record)

    @property
    def class_names(self) -> tuple[str, ...]:
        """The model's classes."""
        return tuple(self.object_counts)

    @property
    def name(self) -> str:
        """The names of the data sets, as the model's metadata stores them."""
        return DATASET_NAME_SEPARATOR.join(split.name for split in self.datasets)

    @property
    def val_samples(self) -> list[Sample]:
        """The validation samples of all data sets, each with its own data set's class ids."""
        return [sample for split in self.datasets for sample in split.val_samples]

    def compute_image_digest(self) -> str:
        """Return a digest of the files of the training and validation images."""
        return compute_image_digest(
            sample.get_image_path() for sample in (*self.train_samples, *self.val_samples)
        )

    def compute_digest(self) -> str:
        """Return the SHA-256 of the training samples' names and annotations. Checkpoints store it."""
        digest = hashlib.sha256(repr(self.class_names).encode() + self.annotated_class_mask.tobytes())
        for sample in self.train_samples:
            area = sample.annotated_area
            digest.update(ascii((sample.source, area and area.wkb)).encode())
            annotations = sample.annotations
            for array in (annotations.bounds, annotations.corners, annotations.class_ids, annotations.flags):
                digest.update(array.tobytes())
            digest.update(sample.ignored_bounds.tobytes())
        return digest.hexdigest()


def _split_dataset(
    name: str, dataset: Dataset, class_mapping: Mapping[str, str], holdout_function: HoldoutFunction
) -> SplitDataset:
    mapped_names = [class_mapping[class_name] for class_name in dataset.classes]
    class_names = tuple(dict.fromkeys(mapped_names))
    # The automatic hold-out depends on the classes, so it is chosen before mapping, as in `evaluate`.
    train_samples, val_samples = split_train_val(dataset, holdout_function)
    all_samples = tuple(_remap_class_ids(dataset.samples, mapped_names, class_names))
    incomplete_classes = tuple(dict.fromkeys(class_mapping[name] for name in dataset.incomplete_classes))
    return SplitDataset(
        name,
        replace(dataset, classes=class_names, samples=all_samples, incomplete_classes=incomplete_classes),
        _remap_class_ids(train_samples, mapped_names, class_names),
        _remap_class_ids(val_samples, mapped_names, class_names),
    )


def _exclude_leaked_validation(
    split: SplitDataset, record: TrainingRecord, cache: ImageDescriptionCache
) -> SplitDataset:
    trained_areas = find_trained_areas(split.val_samples, record.regions, cache)
    return split._replace(val_samples=exclude_leaked_samples(split.val_samples, trained_areas, split.name))


def clear_difficult_flags(sample: Sample) -> Sample:
    """Return `sample` with its difficult objects as normal ones."""
    flags = sample.annotations.flags
    flags = np.where(flags == ObjectFlag.DIFFICULT, ObjectFlag.NORMAL, flags)
    return replace(sample, annotations=replace(sample.annotations, flags=flags))


def _count_trainable_objects(datasets: Sequence[SplitDataset]) -> dict[str, int]:
    """Count the training objects per class, and warn of classes that look alike or have none."""
    object_counts: dict[str, int] = {}
    for split in datasets:
        counts = split.dataset.count_objects(split.train_samples, trainable_only=True)
        if not counts:
            raise NoTrainingDataError(
                f"The training images of {split.dataset.root} have no labelled objects."
            )
        _warn_of_synonyms(list(counts), list(object_counts))
        object_counts |= {name: object_counts.get(name, 0) + count for name, count in counts.items()}
    collisions = find_name_collisions(object_counts)
    if len(datasets) > 1 and collisions:
        emit_warning(
            t"These are trained as separate classes: {format_name_list(collisions, 8)}. "
            t"{Parameter('mapping')} merges them."
        )
    annotated_names = dict.fromkeys(
        name
        for split in datasets
        for name in split.dataset.count_objects(split.dataset.samples, trainable_only=True)
    )
    missing_names = [name for name in annotated_names if name not in object_counts]
    if missing_names:
        emit_warning(
            f"No training image has {format_name_list(missing_names, 8)}, so the model will not detect any."
        )
    return object_counts


def _warn_of_synonyms(class_names: Sequence[str], earlier_names: Sequence[str]) -> None:
    aliases = get_default_aliases(class_names)
    matches = resolve_class_names(list(aliases), earlier_names, aliases=aliases)
    for name, match in zip(aliases, matches, strict=True):
        if match and not find_name_collisions([name, match]):
            emit_warning(
                t"'{name}' and '{match}' are trained as two classes. "
                t"To merge them, pass {Parameter('mapping', {name: match})}."
            )


def _remap_class_ids(
    samples: Sequence[Sample], old_names: Sequence[str], new_names: Sequence[str]
) -> list[Sample]:
    """Convert class ids from `old_names` to `new_names`. Other classes are not trained, and get 0."""
    new_ids = np.array([new_names.index(name) if name in new_names else 0 for name in old_names], np.int64)
    return [
        replace(
            sample, annotations=replace(sample.annotations, class_ids=new_ids[sample.annotations.class_ids])
        )
        for sample in samples
    ]
