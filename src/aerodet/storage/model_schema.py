"""The stored layout of `card.json`. `ModelMetadata` documents the meaning of each key."""

from typing import Annotated, Any, Final, Literal, Self

from pydantic import ConfigDict, Field, PositiveFloat, PositiveInt, model_validator

from aerodet.ops.scale_levels import MAX_OBJECT_SIZE
from aerodet.storage.migrations import DocumentKind
from aerodet.storage.versioning import VersionedSchema

type Band = Literal["red", "green", "blue"] | PositiveInt
"""A color interpretation, or a 1-based band number."""

RGB_BANDS: Final = ("red", "green", "blue")


class ModelSchema(VersionedSchema):
    """The keys of `card.json` in stored order, with their constraints. Changing one requires a migration."""

    model_config = ConfigDict(allow_inf_nan=False)
    document_kind = DocumentKind.MODEL

    classes: Annotated[tuple[str, ...], Field(min_length=1)]
    thresholds: dict[str, Annotated[float, Field(ge=0, le=1)]]
    aliases: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    oriented: bool = False
    bands: Annotated[tuple[Band, ...], Field(min_length=3)] = RGB_BANDS
    gsd: tuple[PositiveFloat, PositiveFloat] | None = None
    scale: PositiveFloat
    longest: Annotated[float, Field(ge=0)] = 0
    shortest: dict[str, float] = Field(default_factory=dict)
    shortest_m: dict[str, float] = Field(default_factory=dict)
    largest: PositiveFloat = MAX_OBJECT_SIZE
    grid: PositiveInt
    tile: PositiveInt
    architecture: dict[str, Any]
    training: dict[str, Any] = Field(default_factory=dict)
    figures: dict[str, dict[str, Any]] = Field(default_factory=dict)
    terms: tuple[str, ...] = ()
    failures: tuple[str, ...] = ()
    sizes: dict[str, int] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _validate_threshold_keys(self) -> Self:
        if sorted(self.thresholds) != sorted(self.classes):
            raise ValueError("thresholds must name each class once")
        return self
