"""Selection of the samples on which a model is evaluated: by default, only those it was not trained on."""

import warnings
from functools import partial
from typing import TYPE_CHECKING

from aerodet.datasets.dataset import Dataset, Sample
from aerodet.datasets.splits.descriptions import ImageDescriptionCache
from aerodet.datasets.splits.holdout import create_holdout, create_version_1_holdout
from aerodet.datasets.splits.leakage import (
    LeakageWarning,
    contains_objects,
    exclude_leaked_samples,
    find_trained_areas,
    list_leaked_sources,
    remove_trained_areas,
)
from aerodet.datasets.splits.selection import (
    ALL_SAMPLES,
    HoldoutFunction,
    NoTrainingSplitError,
    select_split,
    split_train_val,
)
from aerodet.errors import AerodetWarning, Parameter, emit_warning
from aerodet.evaluation.errors import NoGroundTruthError
from aerodet.inference.errors import NoModelDirectoryError
from aerodet.storage.model_directory import ModelMetadata
from aerodet.storage.training_record import TrainingRecord, read_training_record

if TYPE_CHECKING:
    from aerodet.api.detector import Detector


class NoHeldOutDataError(NoGroundTruthError):
    """The model was trained on every object of the `split` that is meant to be held out."""


def select_evaluation_samples(
    dataset: Dataset, split: str | None, detector: Detector
) -> tuple[str, list[Sample]]:
    """Return the name and the samples of `split`. Only `train` and an explicit `all` may be trained on."""
    cache = ImageDescriptionCache(len(dataset.samples))
    record = _read_record(detector)
    holdout_function: HoldoutFunction
    if record is None and dataset.name in detector.card.training_dataset_names:
        holdout_function = create_version_1_holdout
        record = _reconstruct_record(dataset, detector.card, cache)
    else:
        inherited_regions = record.inherited_regions if record else ()
        holdout_function = partial(create_holdout, cache=cache, inherited_regions=inherited_regions)
    split_name, samples = select_split(dataset, split, holdout_function)
    if record is None or split_name in ("train", "trainval"):
        return split_name, samples

    trained_areas = find_trained_areas(samples, record.regions, cache)
    leaked_sources = list_leaked_sources(samples, trained_areas)
    if not leaked_sources:
        return split_name, samples
    is_all_requested = split is not None and split_name == ALL_SAMPLES
    if not is_all_requested and contains_objects(remove_trained_areas(samples, trained_areas)):
        return split_name, exclude_leaked_samples(samples, trained_areas, dataset.name)
    if split_name != ALL_SAMPLES:
        raise NoHeldOutDataError(
            t"The model was trained on the '{split_name}' images of {dataset.root}, so none is held out. "
            t"To score training images, pass {Parameter('split', ALL_SAMPLES)}.",
            split=split_name,
        )
    message = (
        f"These scores are not held out: {len(leaked_sources)} of the {len(samples)} image(s) "
        "are the model's training images or overlap them"
    )
    emit_warning(LeakageWarning(message, sources=leaked_sources))
    return ALL_SAMPLES if is_all_requested else "train", samples


def _read_record(detector: Detector) -> TrainingRecord | None:
    try:
        return read_training_record(detector.path)
    except NoModelDirectoryError:
        return None


def _reconstruct_record(
    dataset: Dataset, metadata: ModelMetadata, cache: ImageDescriptionCache
) -> TrainingRecord | None:
    """Return the record of a model that stores none, if its card's counts match training on `dataset`."""
    try:
        with warnings.catch_warnings(action="ignore", category=AerodetWarning):  # They concern training.
            train_samples, _ = split_train_val(dataset, create_version_1_holdout)
    except NoTrainingSplitError:
        return None
    image_count = metadata.training["data"].get("images", 0)
    object_count = sum(metadata.training["data"].get("objects", {}).values())
    trainable_count = sum(dataset.count_objects(train_samples, trainable_only=True).values())
    if len(metadata.training_dataset_names) > 1:
        is_training_set = len(train_samples) < image_count and trainable_count < object_count
    else:
        # A recipe can also train on the difficult objects.
        total_count = sum(dataset.count_objects(train_samples).values())
        is_training_set = len(train_samples) == image_count and trainable_count <= object_count <= total_count
    return TrainingRecord(cache.create_trained_regions(train_samples)) if is_training_set else None
