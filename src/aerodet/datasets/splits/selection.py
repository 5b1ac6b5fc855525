"""Selection of the samples for training, validation and evaluation."""

from collections.abc import Callable

from aerodet.datasets.dataset import Dataset, Sample
from aerodet.datasets.image_index import SPLIT_NAMES, parse_split_name
from aerodet.errors import InputNotFoundError, InvalidParameterError, emit_warning, warn_skipped

ALL_SAMPLES = "all"
"""The split name that selects every sample."""

type HoldoutFunction = Callable[[list[Sample]], tuple[list[Sample], list[Sample]]]
"""Divides samples into training and held-out ones."""


class NoTrainingSplitError(InputNotFoundError):
    """Every sample of the data set at `path` is in a validation or test split."""


def get_declared_samples(dataset: Dataset, split: str) -> list[Sample]:
    """Return the samples that the data set itself assigns to `split`."""
    return [sample for sample in dataset.samples if split in sample.splits]


def has_validation_split(dataset: Dataset) -> bool:
    """Return whether the data set declares a `val` split that is not merely a subset of `train`."""
    return any("train" not in sample.splits for sample in get_declared_samples(dataset, "val"))


def split_train_val(
    dataset: Dataset, create_holdout: HoldoutFunction | None = None
) -> tuple[list[Sample], list[Sample]]:
    """Return the training and validation samples, neither of which takes any from `test` alone.

    These are the declared splits. Without a usable `val` split, `create_holdout` holds out a subset; by
    default one that depends only on the data.
    """
    create_holdout = create_holdout or _create_default_holdout(dataset)

    declared_train = get_declared_samples(dataset, "train") or get_declared_samples(dataset, "trainval")
    if declared_train:
        unassigned_sources = [sample.source for sample in dataset.samples if not sample.splits]
        warn_skipped("annotated image(s) that are in no split", unassigned_sources)
    candidates = declared_train or dataset.samples
    train_samples = [sample for sample in candidates if not sample.splits & {"val", "test"}]
    if declared_train and not train_samples:
        emit_warning(
            f"{dataset.root} uses the same images for training and evaluation, so a subset is held out."
        )
        return create_holdout(declared_train)
    if not train_samples:
        split_list = " and ".join(_list_declared_splits(dataset))
        message = f"Every image of {dataset.root} is in {split_list}, so there are none to train on."
        raise NoTrainingSplitError(message, path=dataset.root)
    val_samples = get_declared_samples(dataset, "val")
    return (train_samples, val_samples) if val_samples else create_holdout(train_samples)


def select_split(
    dataset: Dataset, split: str | None, create_holdout: HoldoutFunction | None = None
) -> tuple[str, list[Sample]]:
    """Return the canonical name and the samples of `split`; by default the declared `val`, else all."""
    if split:
        split_name = parse_split_name(split) or split
    else:
        split_name = "val" if get_declared_samples(dataset, "val") else ALL_SAMPLES

    has_images = dataset.samples[0].path is not None
    if split_name == ALL_SAMPLES:
        samples = list(dataset.samples)
    elif split_name == "train" and has_images:
        samples, _ = split_train_val(dataset, create_holdout)
    elif split_name == "val" and has_images and not has_validation_split(dataset):
        _, samples = split_train_val(dataset, create_holdout)
        samples = samples or get_declared_samples(dataset, "val")
    else:
        samples = get_declared_samples(dataset, split_name)
    if not samples:
        choices = ", ".join([*_list_declared_splits(dataset), ALL_SAMPLES])
        raise InvalidParameterError("split", split_name, f"a split of {dataset.root} ({choices})")
    return split_name, samples


def _create_default_holdout(dataset: Dataset) -> HoldoutFunction:
    # Their image libraries are slow to import.
    from aerodet.datasets.splits.descriptions import ImageDescriptionCache
    from aerodet.datasets.splits.holdout import create_holdout

    return lambda samples: create_holdout(samples, ImageDescriptionCache(len(dataset.samples)))


def _list_declared_splits(dataset: Dataset) -> list[str]:
    return [split for split in SPLIT_NAMES if get_declared_samples(dataset, split)]
