"""The options of one evaluation."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from aerodet.errors import InvalidParameterError

MAX_RESAMPLE_COUNT = 10_000


@dataclass(frozen=True, kw_only=True)
class EvaluationOptions:
    """What to score and by which rules. `aerodet.evaluate` documents the values and their defaults."""

    split: str | None = None
    protocol_name: str | None = None
    oriented: bool | None = None
    mapping: Mapping[str, str] | None = None
    min_score: float | None = None
    resample_count: int = 0
    """The number of bootstrap resamples; 0 disables confidence intervals."""

    def __post_init__(self) -> None:
        if not 0 <= self.resample_count <= MAX_RESAMPLE_COUNT:
            raise InvalidParameterError("bootstrap", self.resample_count, f"from 0 to {MAX_RESAMPLE_COUNT}")
        if self.min_score is not None and not math.isfinite(self.min_score):
            raise InvalidParameterError("min_score", self.min_score, "a finite number")
