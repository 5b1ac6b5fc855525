"""`aerodet.pretrain`: from unlabelled images to a backbone directory."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from aerodet.config.presets import OptimizerKind, Recipe
from aerodet.datasets.dataset import EMPTY_ANNOTATIONS, Sample
from aerodet.datasets.splits.descriptions import ImageDescriptionCache
from aerodet.imagery.discovery import open_sources
from aerodet.imagery.gsd import check_scale
from aerodet.imagery.raster import RasterSource
from aerodet.imagery.source import ImageSource
from aerodet.models.devices import resolve_device
from aerodet.models.weights import serialize_weights
from aerodet.storage.backbone_directory import (
    BACKBONE_FILENAMES,
    BACKBONE_WEIGHTS_FILENAME,
    BackboneMetadata,
    write_backbone_metadata,
)
from aerodet.storage.training_record import RECORD_FILENAME, TrainingRecord, serialize_record
from aerodet.training.data.regions import TrainingImage
from aerodet.training.data.sampler import WindowSampler
from aerodet.training.distillation import DEFAULT_TEACHER, Student, Teacher
from aerodet.training.distributed import DistributedContext
from aerodet.training.initialization import InitialModel
from aerodet.training.schedule import TrainingBudget
from aerodet.training.trainer import Trainer
from aerodet.utils.files import StrPath, check_writable, lock_directory, write_atomically
from aerodet.utils.progress import print_status

_LIGHT_NETWORK_RECIPE = Recipe()
_LARGE_NETWORK_RECIPE = Recipe(optimiser=OptimizerKind.ADAMW, rate=1e-3, at_once=4)


def pretrain(
    images: StrPath | Sequence[StrPath],
    output: StrPath,
    *,
    model: StrPath,
    settings: Mapping[str, Any] | None = None,
    teacher: str | None = None,
    minutes: float | None = None,
    epochs: float | None = None,
    scale: float = 1.0,
    bands: Sequence[int] | None = None,
    seed: int = 0,
    terms: str | None = None,
    device: str | None = None,
    overwrite: bool = False,
    progress: bool = True,
) -> Path:
    """Pretrain a preset's backbone by distillation. Pass the returned directory to `train` as its `model`.

    Args:
        images: An image, a directory of images, or a list. No labels are read.
        output: The backbone directory to write.
        model: A preset or a config file.
        teacher: The Hugging Face repository of one of timm's ViTs; by default ViT-Tiny.

    The other arguments are those of `train`.
    """
    budget = TrainingBudget(minutes, epochs)
    output_directory = Path(output)
    with lock_directory(output_directory):
        check_writable(output_directory, BACKBONE_FILENAMES[::-1], overwrite=overwrite, create=True)
        initial_model = InitialModel.resolve(model, settings)
        sources = open_sources(images, bands)
        initial_model = initial_model.with_overrides({"bands": sources[0].channel_count})
        check_scale(scale)
        teacher_name = teacher or DEFAULT_TEACHER
        network = initial_model.build_network(["object"], seed)
        distributed = DistributedContext(resolve_device(device))
        teacher_model = Teacher(teacher_name, distributed.device)

        # Recipe settings apply to this run only. The stored preset keeps its own recipe, for `train`.
        base_recipe = _LIGHT_NETWORK_RECIPE if initial_model.preset.light else _LARGE_NETWORK_RECIPE
        run_preset = initial_model.preset.model_copy(update={"recipe": base_recipe})
        recipe = replace(initial_model, preset=run_preset).with_overrides(settings or {}).get_recipe(network)
        stored_preset = initial_model.preset.model_copy(
            update={"recipe": InitialModel.resolve(model).preset.recipe}
        )
        training_images = [
            TrainingImage(
                source, Sample(source.name, None, EMPTY_ANNOTATIONS), np.ones(2), np.ones(1, np.bool_)
            )
            for source in sources
        ]
        record = _record_training_images(sources, initial_model)
        if progress:
            print_status(
                f"Pretraining {initial_model.name}'s backbone on {len(sources)} images, from {teacher_name}."
            )
        student = Student(network.backbone, teacher_model.channel_count)
        with TemporaryDirectory(prefix="aerodet-", ignore_cleanup_errors=True) as cache_directory:
            sampler = WindowSampler(
                training_images,
                recipe,
                scale=scale,
                oriented=False,
                seed=seed,
                cache_directory=Path(cache_directory),
            )
            trainer = Trainer(student, teacher_model.compute_loss, recipe, sampler, distributed)
            trainer.run(budget.create_schedule(recipe, trainer.steps_per_epoch), progress)

        metadata = BackboneMetadata(
            preset=stored_preset,
            training={
                "teacher": teacher_name,
                "images": len(sources),
                "seed": seed,
                **trainer.summarize(budget),
            },
            scale=scale,
            terms=(*initial_model.terms, *filter(None, [terms])),
        )
        weights = trainer.ema.model.backbone.state_dict(prefix="backbone.")
        with write_atomically(
            output_directory, (RECORD_FILENAME, *BACKBONE_FILENAMES), overwrite=overwrite, create=True
        ) as temporary_directory:
            (temporary_directory / BACKBONE_WEIGHTS_FILENAME).write_bytes(serialize_weights(weights))
            (temporary_directory / RECORD_FILENAME).write_bytes(serialize_record(record))
            write_backbone_metadata(metadata, temporary_directory)
    trainer.raise_if_failed(output_directory)
    return output_directory


def _record_training_images(sources: Sequence[ImageSource], initial_model: InitialModel) -> TrainingRecord:
    """Return the record that keeps a later run from holding out what the backbone was trained on."""
    samples = [
        Sample(source.name, source.path, EMPTY_ANNOTATIONS)
        for source in sources
        if isinstance(source, RasterSource) and source.path
    ]
    regions = ImageDescriptionCache(len(samples)).create_trained_regions(samples)
    return TrainingRecord(regions, initial_model.read_trained_regions())
