"""The length of a run, its progress, and the learning rate schedule."""

import math
import time
from dataclasses import dataclass, field

from aerodet.config.presets import Recipe
from aerodet.errors import InvalidParameterError, Parameter, ParameterConflictError

DEFAULT_MINUTES = 20.0
_FINAL_LEARNING_RATE_FACTOR = 0.02
_MIN_WARMUP_STEPS = 10


@dataclass(frozen=True)
class Schedule:
    """A run that ends after `total_steps` if that is given, and otherwise at `deadline`."""

    warmup_fraction: float
    total_steps: int | None = None
    deadline: float = math.inf
    """In seconds of `time.monotonic`, like `start_time`."""
    start_time: float = field(default_factory=time.monotonic)
    initial_progress: float = 0
    """The fraction of the run that was complete at `start_time`; above zero for a resumed run."""

    def get_progress(self, step_count: int) -> float:
        """Return the fraction of the run that is complete after `step_count` steps."""
        if self.total_steps is not None:
            return step_count / self.total_steps
        now = time.monotonic()
        if now >= self.deadline:
            return 1
        elapsed_fraction = (now - self.start_time) / (self.deadline - self.start_time)
        return self.initial_progress + (1 - self.initial_progress) * elapsed_fraction

    def is_past_deadline(self) -> bool:
        """Return whether a run with a time limit has reached it."""
        return time.monotonic() > self.deadline

    def get_learning_rate_factor(self, step_index: int, progress: float) -> float:
        """Return the multiplier of the base learning rate: linear warmup, then cosine decay."""
        warmup_by_progress = 0.1 + 0.9 * progress / self.warmup_fraction if self.warmup_fraction else 1
        warmup = min(1, (step_index + 1) / _MIN_WARMUP_STEPS, warmup_by_progress)
        decay = (1 - _FINAL_LEARNING_RATE_FACTOR) * (1 + math.cos(math.pi * progress)) / 2
        return warmup * (_FINAL_LEARNING_RATE_FACTOR + decay)


@dataclass(frozen=True)
class TrainingBudget:
    """The requested length of a run, in `minutes` or in `epochs`. Time counts from `start_time`."""

    minutes: float | None
    epochs: float | None
    start_time: float = field(default_factory=time.monotonic)

    def __post_init__(self) -> None:
        if self.minutes is not None and self.epochs is not None:
            raise ParameterConflictError(t"Give {Parameter('minutes')} or {Parameter('epochs')}, not both.")
        for parameter, value in (("minutes", self.minutes), ("epochs", self.epochs)):
            if value is not None and not 0 < value < math.inf:
                raise InvalidParameterError(parameter, value, "above zero")

    def get_epochs(self, recipe: Recipe) -> float | None:
        """Return the length in epochs, or None if the run has a time limit."""
        return self.epochs or recipe.epochs if self.minutes is None else None

    def create_schedule(
        self, recipe: Recipe, steps_per_epoch: float, reserved_seconds: float = 2
    ) -> Schedule:
        """Return the schedule. A time limit keeps `reserved_seconds`, at most a quarter, for finalization."""
        if epochs := self.get_epochs(recipe):
            return Schedule(recipe.warmup_fraction, total_steps=math.ceil(epochs * steps_per_epoch))
        total_seconds = 60 * (self.minutes or DEFAULT_MINUTES)
        training_seconds = total_seconds - min(reserved_seconds, total_seconds / 4)
        return Schedule(recipe.warmup_fraction, deadline=self.start_time + training_seconds)

    def get_elapsed_minutes(self) -> float:
        """Return the minutes since `start_time`."""
        return (time.monotonic() - self.start_time) / 60
