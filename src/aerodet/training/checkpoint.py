"""The checkpoint of an unfinished run: its safetensors file, and the writer that keeps it current."""

import time
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

import torch
from safetensors import SafetensorError, safe_open

from aerodet.errors import InvalidFileError, Parameter, emit_warning
from aerodet.models.weights import read_weights, serialize_weights
from aerodet.storage.checkpoint_schema import (
    CheckpointSchema,
    TrainingOptionsSchema,
    TrainingStateSchema,
    ValidationStateSchema,
)
from aerodet.storage.model_directory import ModelMetadata
from aerodet.storage.training_record import TrainedRegion, TrainingRecord, parse_record, serialize_record
from aerodet.storage.versioning import parse_document
from aerodet.training.data.combined_dataset import CombinedDataset
from aerodet.training.errors import ResumeError
from aerodet.training.logger import LogRow, TrainingLogger
from aerodet.training.options import TrainingOptions
from aerodet.training.schedule import TrainingBudget
from aerodet.training.trainer import Trainer, TrainingState, select_by_prefix
from aerodet.training.validation import ValidationState, Validator
from aerodet.utils.files import replace_file

CHECKPOINT_FILENAME = "checkpoint.safetensors"
_HEADER_KEY = "aerodet"
_BEST_WEIGHTS_PREFIX = "best."
_INHERITED_RECORD_KEY = "inherited_record"
_MIN_INTERVAL_SECONDS = 3
_MAX_INTERVAL_SECONDS = 60
_MAX_TIME_FRACTION = 0.03


@dataclass(frozen=True)
class Checkpoint:
    """Everything about an unfinished run except its tensors."""

    options: TrainingOptions
    metadata: ModelMetadata
    data_digest: str
    """`CombinedDataset.compute_digest` of the training data."""
    world_size: int
    state: TrainingState = field(default_factory=TrainingState)
    elapsed_minutes: float = 0
    log_rows: tuple[LogRow, ...] = ()
    validation: ValidationState = field(default_factory=ValidationState)
    image_digest: str | None = None
    """`compute_image_digest` of the training and validation images; None if it was not recorded."""
    inherited_regions: tuple[TrainedRegion, ...] = ()
    """The initial model's training regions. The split depends on them, and that model may be deleted."""

    @classmethod
    def read(cls, path: Path) -> Self:
        """Read the header of the checkpoint file at `path`."""
        try:
            with safe_open(path, "pt") as file:
                text = (file.metadata() or {})[_HEADER_KEY]
                record = TrainingRecord()
                if _INHERITED_RECORD_KEY in list(file.keys()):
                    record = parse_record(file.get_tensor(_INHERITED_RECORD_KEY).numpy().tobytes(), path)
        except (SafetensorError, OSError, KeyError) as error:
            raise InvalidFileError(
                t"{path} is corrupt. "
                t"Start again, with {Parameter('overwrite', True)} and without {Parameter('resume')}.",
                path=path,
            ) from error
        schema = parse_document(text, path, CheckpointSchema)
        return cls(
            options=TrainingOptions(**dict(schema.options)),
            metadata=ModelMetadata.from_schema(schema.metadata),
            data_digest=schema.data_digest,
            world_size=schema.world_size,
            state=TrainingState(**dict(schema.state)),
            elapsed_minutes=schema.elapsed_minutes,
            log_rows=tuple(LogRow(*row) for row in schema.log_rows),
            validation=ValidationState(**dict(schema.validation)),
            image_digest=schema.image_digest,
            inherited_regions=record.inherited_regions,
        )

    def check_inputs(self, dataset: CombinedDataset, world_size: int, directory: Path) -> None:
        """Raise `ResumeError` unless the run in `directory` can continue with these data and processes."""
        if world_size != self.world_size:
            message = f"The run in {directory} had {self.world_size} process(es). Resume it with as many."
            raise ResumeError(message, path=directory)
        has_same_labels = self.data_digest == dataset.compute_digest()
        if has_same_labels and self.image_digest in (None, dataset.compute_image_digest()):
            return
        if self.image_digest is not None or not self._may_differ_by_reader(dataset):
            message = f"The run in {directory} used other images or labels. Give the same ones to resume it."
            raise ResumeError(message, path=directory)
        emit_warning(
            f"The run in {directory} was started by aerodet 0.1, which read these labels differently or had "
            "other ones. It continues on the labels as they are read now."
        )

    def _may_differ_by_reader(self, dataset: CombinedDataset) -> bool:
        """Return whether aerodet 0.1 may have computed another digest from the same label files.

        It kept the objects that are reported as problems here, and computed annotated areas differently.
        """
        has_same_structure = (
            dataset.class_names == self.metadata.classes
            and len(dataset.train_samples) == self.metadata.training["data"]["images"]
        )
        reports = [split.dataset.validation_report for split in dataset.datasets]
        has_areas = any(sample.annotated_area is not None for sample in dataset.train_samples)
        return has_same_structure and (
            has_areas or any(report.problems or report.notes for report in reports)
        )

    def restore(self, path: Path, trainer: Trainer[Any], validator: Validator) -> None:
        """Load this state, and the tensors of the file at `path`, into `trainer` and `validator`."""
        # The tensors are views of a memory map, and Windows cannot replace a file that is still mapped.
        tensors = {key: tensor.clone() for key, tensor in read_weights(path).items()}
        trainer.restore(tensors, self.state)
        validator.state = self.validation
        validator.best_weights = select_by_prefix(tensors, _BEST_WEIGHTS_PREFIX)


class CheckpointWriter:
    """Writes a checkpoint every tenth of the training time so far, in under 3% of that time."""

    def __init__(
        self,
        directory: Path,
        checkpoint: Checkpoint,
        trainer: Trainer[Any],
        validator: Validator,
        logger: TrainingLogger,
        budget: TrainingBudget,
    ) -> None:
        """`checkpoint` supplies the fields that do not change during the run."""
        self._path = directory / CHECKPOINT_FILENAME
        self._checkpoint = checkpoint
        self._trainer = trainer
        self._validator = validator
        self._logger = logger
        self._budget = budget
        self._next_write_time = time.monotonic() + _MIN_INTERVAL_SECONDS

    def write_if_due(self) -> None:
        """Call `write` if the interval has elapsed."""
        if time.monotonic() > self._next_write_time:
            self.write()

    def write(self) -> None:
        """Atomically replace the checkpoint and the log."""
        start_time = time.monotonic()
        schema = CheckpointSchema.model_validate(
            {
                "options": TrainingOptionsSchema(**asdict(self._checkpoint.options)),
                "metadata": self._checkpoint.metadata.to_schema(),
                "data_digest": self._checkpoint.data_digest,
                "image_digest": self._checkpoint.image_digest,
                "world_size": self._checkpoint.world_size,
                "state": TrainingStateSchema(**asdict(self._trainer.state)),
                "elapsed_minutes": self._budget.get_elapsed_minutes(),
                "log_rows": self._logger.rows,
                "validation": ValidationStateSchema(**asdict(self._validator.state)),
            }
        )
        best_weights = {
            _BEST_WEIGHTS_PREFIX + key: tensor for key, tensor in self._validator.best_weights.items()
        }
        tensors = self._trainer.get_tensors() | best_weights
        if regions := self._checkpoint.inherited_regions:
            record_bytes = bytearray(serialize_record(TrainingRecord(inherited_regions=regions)))
            tensors[_INHERITED_RECORD_KEY] = torch.frombuffer(record_bytes, dtype=torch.uint8)
        replace_file(self._path, serialize_weights(tensors, {_HEADER_KEY: schema.model_dump_json()}))
        self._logger.write_csv()
        end_time = time.monotonic()
        interval = min(
            max(self._trainer.state.training_seconds / 10, _MIN_INTERVAL_SECONDS), _MAX_INTERVAL_SECONDS
        )
        self._next_write_time = end_time + max(interval, (end_time - start_time) / _MAX_TIME_FRACTION)
