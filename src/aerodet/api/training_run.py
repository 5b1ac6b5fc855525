"""The stages of `aerodet.train`: set-up, the training loop, export and threshold calibration."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from aerodet.api.detector import Detector
from aerodet.api.training_validation import NetworkEvaluator, calibrate_model
from aerodet.config.network import CustomConfig, TimmConfig
from aerodet.config.presets import restore_preset
from aerodet.deployment.model_writer import save_weights
from aerodet.deployment.openvino import check_exportable, export_graph
from aerodet.errors import Parameter, format_name_list
from aerodet.models.network import Network, build_network
from aerodet.reports.training_plots import plot_training_curves, render_batch_preview
from aerodet.storage.model_directory import ModelMetadata
from aerodet.structures.class_names import resolve_class_names
from aerodet.training.auto_config import derive_training_config
from aerodet.training.checkpoint import CHECKPOINT_FILENAME, Checkpoint, CheckpointWriter
from aerodet.training.data.combined_dataset import CombinedDataset
from aerodet.training.data.training_data import TrainingData
from aerodet.training.distributed import DistributedContext
from aerodet.training.errors import FinalizationError
from aerodet.training.initialization import InitialModel
from aerodet.training.logger import LogRow, TrainingLogger
from aerodet.training.losses.factory import build_loss
from aerodet.training.options import TrainingOptions
from aerodet.training.run_directory import (
    BATCH_PREVIEW_FILENAME,
    CACHE_DIRECTORY_NAME,
    CURVES_FILENAME,
    RUN_FILENAMES,
    write_config_file,
)
from aerodet.training.schedule import TrainingBudget
from aerodet.training.trainer import Trainer
from aerodet.training.validation import ValidationMetrics, Validator
from aerodet.utils.files import back_up_foreign_files, replace_file
from aerodet.utils.progress import print_status

_PREVIEW_WINDOW_COUNT = 8

type TrainingCallback = Callable[[LogRow], bool | None]


@dataclass(frozen=True)
class ReportingOptions:
    """The arguments of `aerodet.train` that observe a run. A resumed run may change them."""

    progress: bool
    tensorboard: bool
    callback: TrainingCallback | None


class TrainingRun:
    """A new run from an `InitialModel`, or one that continues from a `Checkpoint`."""

    def __init__(
        self,
        origin: InitialModel | Checkpoint,
        options: TrainingOptions,
        dataset: CombinedDataset,
        directory: Path,
        budget: TrainingBudget,
        distributed: DistributedContext,
        reporting: ReportingOptions,
    ) -> None:
        self._directory = directory
        self._budget = budget
        self._distributed = distributed
        self._reporting = reporting
        default_bands = origin.bands if isinstance(origin, InitialModel) else origin.metadata.band_numbers
        self._data = TrainingData.open(dataset, options.gsd, options.bands or default_bands)
        if isinstance(origin, InitialModel):
            network, checkpoint = self._start(origin, options)
        else:
            checkpoint = origin
            network = self._resume_run(checkpoint)
        self._metadata = checkpoint.metadata
        self._preset = restore_preset(self._metadata.architecture, self._metadata.training)
        recipe = self._preset.recipe
        self._sampler = self._data.create_sampler(self._metadata, recipe, directory / CACHE_DIRECTORY_NAME)
        compute_loss = build_loss(network, recipe, list(dataset.object_counts.values()))
        self._trainer = Trainer(network, compute_loss, recipe, self._sampler, distributed)
        ema_model = self._trainer.ema.model
        evaluator = NetworkEvaluator(ema_model, self._metadata, self._data)
        is_reproducible = distributed.device.type == "cpu" and budget.get_epochs(recipe) is not None
        self._validator = Validator(
            ema_model, evaluator.evaluate, evaluator.pixel_counts, recipe, is_reproducible
        )
        self._is_resuming = checkpoint is origin
        if self._is_resuming:
            checkpoint.restore(directory / CHECKPOINT_FILENAME, self._trainer, self._validator)
        self._logger = TrainingLogger(directory, checkpoint.log_rows)
        self._checkpoint_writer = CheckpointWriter(
            directory, checkpoint, self._trainer, self._validator, self._logger, budget
        )

    def execute(self) -> None:
        """Train, and on the main process write the model."""
        if not self._distributed.is_main_process:
            self._distributed.wait_for_all_ranks()
            self._run_trainer(after_step=None)
            return
        # The cache of a killed run may be of other images, so it is removed before any rank reads it.
        self._remove_cache()
        self._distributed.wait_for_all_ranks()  # Rank 0 writes only after all have read the directory.
        try:
            if not self._is_resuming:
                back_up_foreign_files(self._directory, [*RUN_FILENAMES, CHECKPOINT_FILENAME])
            self._checkpoint_writer.write()
            write_config_file(self._directory, self._preset)
            self._write_batch_preview()
            if self._reporting.tensorboard:
                self._logger.enable_tensorboard()
            self._run_trainer(self._record_step)
            self._finalize_model()
        finally:
            self._logger.close()
            self._remove_cache()

    def _run_trainer(self, after_step: Callable[[], None] | None) -> None:
        trainer = self._trainer
        schedule = self._budget.create_schedule(
            self._preset.recipe, trainer.steps_per_epoch, self._estimate_finalization_seconds()
        )
        trainer.run(
            replace(schedule, initial_progress=trainer.state.progress_fraction),
            self._reporting.progress,
            after_step,
        )

    def _remove_cache(self) -> None:
        shutil.rmtree(self._sampler.cache_directory, ignore_errors=True)

    def _start(self, initial_model: InitialModel, options: TrainingOptions) -> tuple[Network, Checkpoint]:
        network, metadata = derive_training_config(initial_model, options, self._data)
        if isinstance(initial_model.preset.backbone, TimmConfig | CustomConfig):
            check_exportable(network, initial_model.preset.backbone.name)
        if self._reporting.progress:
            _print_summary(initial_model, metadata, self._data)
        dataset = self._data.dataset
        checkpoint = Checkpoint(
            options,
            metadata,
            dataset.compute_digest(),
            self._distributed.world_size,
            image_digest=dataset.compute_image_digest(),
            inherited_regions=dataset.training_record.inherited_regions,
        )
        return network, checkpoint

    def _resume_run(self, checkpoint: Checkpoint) -> Network:
        checkpoint.check_inputs(self._data.dataset, self._distributed.world_size, self._directory)
        if self._reporting.progress:
            state = checkpoint.state
            print_status(f"Resuming after step {state.step_count}, at {min(state.progress_fraction, 1):.0%}.")
        metadata = checkpoint.metadata
        return build_network(restore_preset(metadata.architecture, metadata.training), len(metadata.classes))

    def _write_batch_preview(self) -> None:
        pixels = np.empty((_PREVIEW_WINDOW_COUNT, *self._sampler.window_shape), np.uint8)
        windows = [
            (
                window.pixels,
                window.boxes.astype(np.float64),
                window.class_ids,
                window.ignored_boxes.astype(np.float64),
            )
            for window in self._sampler.sample_windows(0, pixels)
        ]
        replace_file(
            self._directory / BATCH_PREVIEW_FILENAME, render_batch_preview(windows, self._metadata.classes)
        )

    def _estimate_finalization_seconds(self) -> float:
        """Estimate the time of export and calibration, which both grow with the network."""
        million_parameters = (
            sum(parameter.numel() for parameter in self._trainer.ema.model.parameters()) / 1e6
        )
        megapixels = (
            sum(source.count_roi_pixels(self._metadata.scale) for source in self._data.val_sources) / 1e6
        )
        is_cpu = self._distributed.device.type == "cpu"
        seconds_per_megapixel = 0.1 + million_parameters / 15 if is_cpu else 0.02
        return 15 + million_parameters + megapixels * seconds_per_megapixel

    def _record_step(self) -> None:
        self._log_step(self._validator.validate_if_due(self._trainer.state))
        if self._validator.should_stop:
            self._trainer.request_stop()
        self._checkpoint_writer.write_if_due()

    def _log_step(self, metrics: ValidationMetrics | None) -> None:
        row = self._logger.log_step(self._trainer.state, self._trainer.epoch_count, metrics)
        if row and metrics and self._reporting.progress:
            print_status(
                f"Validation at epoch {row.epoch:.1f}: AP50 {metrics.ap50:.3f}, AP50:95 {metrics.ap50_95:.3f}"
            )
        if row is None or self._reporting.callback is None:
            return
        try:
            should_stop = self._reporting.callback(row)
        except Exception:
            self._checkpoint_writer.write()  # The state is consistent between steps.
            raise
        if should_stop:
            self._trainer.request_stop()

    def _finalize_model(self) -> None:
        """Save the weights, export and calibrate. The checkpoint stays until all three have succeeded."""
        trainer = self._trainer
        directory = self._directory
        is_complete = trainer.state.progress_fraction >= 1
        if is_complete:
            self._checkpoint_writer.write()
        else:  # An interrupted step may have left the optimizer state inconsistent.
            self._logger.write_csv()
        summary = trainer.summarize(self._budget)
        if is_complete and (final_metrics := self._validator.select_best_weights(trainer.state.step_count)):
            self._log_step(final_metrics)
            summary |= self._summarize_validation()
        metadata = replace(self._metadata, training=self._metadata.training | summary)
        save_weights(
            trainer.ema.model, metadata, directory, overwrite=True, record=self._data.dataset.training_record
        )
        try:
            export_graph(directory)
            if not trainer.failure:
                self._calibrate_thresholds()
        except Exception as error:  # Exporters and runtimes have no common base class for their errors.
            raise FinalizationError(
                t"The trained weights are saved in {directory}, but the model is not finished: {error} "
                t"Correct that and repeat the run with {Parameter('resume', True)}, "
                t"which repeats no finished step.",
                path=directory,
            ) from error
        trainer.raise_if_failed(directory)
        if is_complete:
            (directory / CHECKPOINT_FILENAME).unlink()
        elif self._reporting.progress:
            print_status(t"{Parameter('resume', True)} continues the run from its last checkpoint.")

    def _summarize_validation(self) -> dict[str, float]:
        state = self._validator.state
        if self._reporting.progress and state.best_step != self._trainer.state.step_count:
            print_status(f"Keeping the weights of step {state.best_step}, which had the best AP50:95.")
        return {
            "best_step": state.best_step,
            "validation_images": len(state.image_indices or ()),
            "validation_seconds": round(state.total_seconds, 1),
        }

    def _calibrate_thresholds(self) -> None:
        """Store the saved model's thresholds and scores, and complete the log and the curves."""
        detector = Detector(self._directory, device=str(self._distributed.device))
        curves, metrics = calibrate_model(detector, self._data, self._reporting.progress)
        if metrics and not self._validator.best_weights:  # The run was too short for periodic validation.
            self._log_step(metrics)
        self._logger.write_csv()
        replace_file(self._directory / CURVES_FILENAME, plot_training_curves(self._logger.rows, curves))


def _print_summary(initial_model: InitialModel, metadata: ModelMetadata, data: TrainingData) -> None:
    name = initial_model.name
    val_samples = data.dataset.val_samples
    val_object_count = sum(len(sample.annotations) for sample in val_samples)
    print_status(
        f"Training {name} at scale {metadata.scale:g} on {len(data.trainable_annotations)} objects in "
        f"{len(data.images)} image(s); {val_object_count} in {len(val_samples)} are held out."
    )
    if data.trainable_annotations.has_oriented_objects:
        box_type = "oriented" if metadata.oriented else "horizontal"
        print_status(
            t"Training {box_type} boxes; {Parameter('oriented', not metadata.oriented)} changes that."
        )
    matches = resolve_class_names(initial_model.class_names, metadata.classes, aliases=initial_model.aliases)
    dropped_names = [
        name for name, match in zip(initial_model.class_names, matches, strict=True) if not match
    ]
    if dropped_names:
        print_status(
            f"The labels have no {format_name_list(dropped_names, 4)}, "
            f"so unlike {name} the new model will not detect any."
        )
    if initial_model.terms:
        print_status(
            t"The terms of {name} apply to this model. "
            t"For one free of them, pass {Parameter('model', 'mobile-n')}."
        )
        print_status("\n".join(f"- {term}" for term in initial_model.terms))
