"""`aerodet.train`: from labelled images to a model directory."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from aerodet.api.detector import Detector
from aerodet.api.training_run import ReportingOptions, TrainingCallback, TrainingRun
from aerodet.config.defaults import DEFAULT_MODEL
from aerodet.config.presets import restore_preset
from aerodet.datasets.dataset import Dataset
from aerodet.datasets.loader import LabelPaths, resolve_dataset
from aerodet.errors import Parameter, ParameterConflictError, emit_warning
from aerodet.imagery.gsd import check_scale
from aerodet.training.checkpoint import Checkpoint
from aerodet.training.data.combined_dataset import CombinedDataset, HoldoutMethod
from aerodet.training.data.gsd import parse_gsd_range
from aerodet.training.distributed import init_distributed
from aerodet.training.errors import ResumeError
from aerodet.training.initialization import InitialModel
from aerodet.training.options import TrainingOptions
from aerodet.training.run_directory import prepare_run_directory
from aerodet.training.schedule import TrainingBudget
from aerodet.utils.files import StrPath, lock_directory

type DatasetOrPath = Dataset | StrPath


def train(
    data: DatasetOrPath | Sequence[DatasetOrPath],
    output: StrPath,
    *,
    model: Detector | StrPath | None = None,
    labels: LabelPaths = None,
    mapping: Mapping[str, str] | None = None,
    oriented: bool | None = None,
    settings: Mapping[str, Any] | None = None,
    minutes: float | None = None,
    epochs: float | None = None,
    gsd: float | Sequence[float] | None = None,
    scale: float | None = None,
    bands: Sequence[int] | None = None,
    seed: int | None = None,
    terms: str | None = None,
    device: str | None = None,
    resume: bool = False,
    overwrite: bool = False,
    progress: bool = True,
    tensorboard: bool = False,
    callback: TrainingCallback | None = None,
) -> Detector:
    """Train a detector on labelled images. Ctrl-C ends the run early, and still writes a model.

    Args:
        data: A directory or a label file, a data set from `read_dataset`, or a list of them.
        output: The model directory to write.
        model: The initial model, by default `starter`: a preset, a YAML config, a model, or a backbone.
        labels: Label files to read instead of those in `data`.
        mapping: New class names. Classes that map to one name are merged.
        oriented: Whether to train oriented boxes or horizontal ones. By default, oriented if the labels are.
        settings: Overrides of the network or the recipe, such as `{"pyramid": "fpn", "recipe.batch": 4}`.
        minutes: The duration of the run, evaluation included. By default 20, or a paper preset's epochs.
        epochs: The number of times that the windows cover the training images.
        gsd: Meters per pixel, or a range: the resampling target, or the GSD of images with no georeference.
        scale: Network pixels per source pixel. By default it is derived from the object sizes.
        bands: The 1-based numbers of the red, green and blue bands, and of any others to train on.
        seed: The seed of the initial weights and of the windows; by default 0.
        terms: Credit and conditions of the data, for the model's card.
        device: `cpu`, `cuda`, `cuda:N` or `mps`. By default a CUDA GPU if there is one.
        resume: Continue the unfinished run in `output`. Its other arguments may be omitted.
        overwrite: Whether a model in `output` may be replaced.
        progress: Whether to show progress.
        tensorboard: Whether to write TensorBoard events too, in `output`/tensorboard.
        callback: Called with each new row of the log. If it returns True, the run ends and writes its model.
            If it raises, the run stops with a current checkpoint.
    """
    budget = TrainingBudget(minutes, epochs)
    output_directory = Path(output)
    model_source = model.path if isinstance(model, Detector) else model
    options = TrainingOptions(
        model=None if model_source is None else str(model_source),
        mapping=dict(mapping or {}) or None,
        oriented=oriented,
        settings=dict(settings or {}) or None,
        minutes=minutes,
        epochs=epochs,
        gsd=parse_gsd_range(gsd),
        scale=None if scale is None else check_scale(scale),
        bands=None if bands is None else tuple(map(int, bands)) or None,
        seed=seed,
        terms=terms,
    )
    with init_distributed(device) as distributed, ExitStack() as stack:
        if distributed.is_main_process:
            stack.enter_context(lock_directory(output_directory))
        origin: InitialModel | Checkpoint
        holdout_method = HoldoutMethod.CURRENT
        if checkpoint := prepare_run_directory(output_directory, resume=resume, overwrite=overwrite):
            options.check_resumable(checkpoint.options)
            origin = checkpoint
            options = checkpoint.options
            budget = TrainingBudget(
                options.minutes, options.epochs, budget.start_time - 60 * checkpoint.elapsed_minutes
            )
            recipe = restore_preset(checkpoint.metadata.architecture, checkpoint.metadata.training).recipe
            inherited_regions = checkpoint.inherited_regions
            if checkpoint.image_digest is None:
                holdout_method = HoldoutMethod.VERSION_1
        else:
            if resume and options == TrainingOptions():
                raise ResumeError(f"{output_directory} holds no run to resume.", path=output_directory)
            if resume:
                emit_warning(f"{output_directory} holds no run to resume, so a new run starts.")
            origin = InitialModel.resolve(DEFAULT_MODEL if model_source is None else model_source, settings)
            recipe = origin.preset.recipe
            inherited_regions = origin.read_trained_regions()
        datasets = resolve_datasets(data, labels)
        dataset = CombinedDataset.combine(
            datasets,
            options.mapping,
            include_difficult=recipe.train_difficult_objects,
            inherited_regions=inherited_regions,
            holdout_method=holdout_method,
        )
        reporting = ReportingOptions(progress and distributed.is_main_process, tensorboard, callback)
        TrainingRun(origin, options, dataset, output_directory, budget, distributed, reporting).execute()
        distributed.wait_for_all_ranks()
    return Detector(output_directory)


def resolve_datasets(
    data: DatasetOrPath | Sequence[DatasetOrPath], labels: LabelPaths = None
) -> list[Dataset]:
    """Return the data sets that the `data` and `labels` of `train` name."""
    inputs = data if isinstance(data, Sequence) and not isinstance(data, str) else [data]
    if labels and len(inputs) > 1:
        raise ParameterConflictError(
            t"{Parameter('labels')} applies to one data set. "
            t"With several, give each one's label file as {Parameter('data')}."
        )
    return [resolve_dataset(item, labels) for item in inputs]
