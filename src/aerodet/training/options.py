"""The arguments of a training run, which resuming must not change."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from pydantic_core import to_jsonable_python

from aerodet.config.defaults import DEFAULT_MODEL
from aerodet.errors import Parameter, ParameterConflictError


@dataclass(frozen=True, kw_only=True)
class TrainingOptions:
    """The arguments of `aerodet.train` that determine the result; None for one that was omitted."""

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

    def check_resumable(self, original: TrainingOptions) -> None:
        """Raise `ParameterConflictError` if a given option differs from that of the `original` run."""
        original = replace(original, model=original.model or DEFAULT_MODEL, seed=original.seed or 0)
        # The original options were stored as JSON, in which a tuple is a list.
        original_values = to_jsonable_python(asdict(original))
        for name, value in to_jsonable_python(asdict(self)).items():
            if value is not None and value != original_values[name]:
                original_value = "not given" if original_values[name] is None else original_values[name]
                raise ParameterConflictError(
                    t"{Parameter(name)} was {original_value} when this run started, and cannot change. "
                    t"Omit it to resume."
                )
