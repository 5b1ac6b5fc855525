"""The JSON document in a checkpoint file's header. An alias is the stored key of its field."""

from typing import Any

from pydantic import ConfigDict, Field

from aerodet.storage.migrations import DocumentKind
from aerodet.storage.model_schema import ModelSchema
from aerodet.storage.versioning import StoredSchema, VersionedSchema

_ALIASED_FIELDS = ConfigDict(validate_by_name=True, serialize_by_alias=True)

type _LogRow = tuple[int, float, float, float, float]
type _ValidatedLogRow = tuple[int, float, float, float, float, float | None, float | None]


class TrainingOptionsSchema(StoredSchema):
    """The arguments that the run started with; None for one that was omitted."""

    model: str | None = None
    mapping: dict[str, str] | None = None
    oriented: bool | None = None
    settings: dict[str, Any] | None = None
    minutes: float | None = None
    epochs: float | None = None
    gsd: tuple[float, float] | None = None
    scale: float | None = None
    bands: tuple[int, ...] | None = None
    seed: int | None = None
    terms: str | None = None


class TrainingStateSchema(StoredSchema):
    """The counters of the training loop."""

    model_config = _ALIASED_FIELDS

    step_count: int = Field(alias="steps")
    window_count: int = Field(alias="windows")
    progress_fraction: float = Field(alias="done")
    learning_rate: float = Field(alias="rate")
    smoothed_loss: float = Field(alias="loss")
    training_seconds: float = Field(alias="seconds")
    data_wait_seconds: float = Field(alias="waiting")


class ValidationStateSchema(StoredSchema):
    """The validations so far. The defaults are those of a run that has had none."""

    image_indices: tuple[int, ...] | None = None
    interval_count: int = 0
    finished_interval_count: int = 0
    best_ap50_95: float = -1
    best_step: int = 0
    count_since_best: int = 0
    total_seconds: float = 0
    last_seconds: float = 0


class CheckpointSchema(VersionedSchema):
    """Everything about an unfinished run except its tensors."""

    model_config = _ALIASED_FIELDS
    document_kind = DocumentKind.CHECKPOINT

    options: TrainingOptionsSchema = Field(alias="request")
    metadata: ModelSchema = Field(alias="card")
    data_digest: str = Field(alias="data")
    world_size: int = Field(alias="processes")
    state: TrainingStateSchema = Field(alias="standing")
    elapsed_minutes: float = Field(alias="minutes_gone")
    log_rows: list[_LogRow | _ValidatedLogRow] = Field(alias="log")
    validation: ValidationStateSchema = ValidationStateSchema()
    image_digest: str | None = None
