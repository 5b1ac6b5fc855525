"""A combined data set with its images opened and resampled to one GSD range."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from aerodet.config.presets import Recipe
from aerodet.datasets.dataset import Annotations
from aerodet.datasets.validation import open_samples
from aerodet.imagery.source import ImageSource
from aerodet.ops.boxes import compute_box_areas
from aerodet.storage.model_directory import ModelMetadata
from aerodet.structures.class_names import resolve_class_names
from aerodet.training.data.combined_dataset import CombinedDataset
from aerodet.training.data.gsd import GsdRange, compute_scale_factors, measure_gsd_range
from aerodet.training.data.regions import TrainingImage
from aerodet.training.data.sampler import WindowSampler

_MIN_ORIENTED_FRACTION = 0.02


@dataclass(frozen=True)
class TrainingData:
    """The opened images of a run."""

    dataset: CombinedDataset
    images: list[TrainingImage]
    val_sources: Sequence[ImageSource]
    gsd_range: GsdRange | None
    bands: Sequence[int] | None

    @classmethod
    def open(cls, dataset: CombinedDataset, gsd_range: GsdRange | None, bands: Sequence[int] | None) -> Self:
        """Open and validate every image. `gsd_range` defaults to that of the training images."""
        sources = open_samples(dataset.train_samples, bands)
        val_sources = [sample.open_image(bands) for sample in dataset.val_samples]
        gsd_range = gsd_range or measure_gsd_range(sources)
        # The validation images are included so that an unusable GSD fails before training, not after it.
        scale_factors = compute_scale_factors([*sources, *val_sources], gsd_range)[: len(sources)]
        envelope_flags = _find_envelope_samples(dataset)
        images = [
            TrainingImage(source, sample.rescale(factors), factors, class_mask, has_only_envelopes)
            for source, sample, factors, class_mask, has_only_envelopes in zip(
                sources,
                dataset.train_samples,
                scale_factors,
                dataset.annotated_class_mask,
                envelope_flags,
                strict=True,
            )
        ]
        return cls(dataset, images, val_sources, gsd_range, bands)

    @cached_property
    def trainable_annotations(self) -> Annotations:
        """The trainable objects of all training images, in annotation pixels."""
        annotations = Annotations.concatenate([image.sample.annotations for image in self.images])
        return annotations[annotations.trainable_mask]

    def create_sampler(self, metadata: ModelMetadata, recipe: Recipe, cache_directory: Path) -> WindowSampler:
        """Return the sampler for the model that `metadata` describes."""
        circular_names = resolve_class_names(recipe.circular_classes, metadata.classes)
        return WindowSampler(
            self.images,
            recipe,
            scale=metadata.scale,
            oriented=metadata.oriented,
            seed=metadata.training["seed"],
            cache_directory=cache_directory,
            circular_class_ids=[metadata.classes.index(name) for name in circular_names if name],
        )


def _find_envelope_samples(dataset: CombinedDataset) -> list[bool]:
    """Return, per training sample, whether its data set is horizontal while another one is oriented."""
    oriented_flags = [
        is_oriented_dataset(Annotations.concatenate([sample.annotations for sample in split.train_samples]))
        for split in dataset.datasets
    ]
    return [
        any(oriented_flags) and not is_oriented
        for split, is_oriented in zip(dataset.datasets, oriented_flags, strict=True)
        for _ in split.train_samples
    ]


def is_oriented_dataset(annotations: Annotations) -> bool:
    """Return whether enough objects are clearly oriented. A slight rotation, as from reprojection, is not."""
    is_oriented = compute_box_areas(annotations.oriented_boxes) < 0.9 * compute_box_areas(
        annotations.horizontal_boxes
    )
    return bool(is_oriented.mean() >= _MIN_ORIENTED_FRACTION)
