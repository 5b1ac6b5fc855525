"""Validation during training: when it runs and on which images, the best weights, and early stopping."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from torch import Tensor, nn

from aerodet.config.presets import Recipe
from aerodet.training.trainer import TrainingState

_MAX_TIME_FRACTION = 0.1
_PLANNED_TIME_FRACTION = 0.08
_PLANNING_PROGRESS = 0.05
"""The progress at which the length of the run is extrapolated."""
_MIN_VALIDATION_COUNT = 4
_MAX_VALIDATION_COUNT = 20
_INFERENCE_COST_RATIO = 0.5
"""The time of inference on a pixel, halo included, over the time of training on one."""
_AP_DEVIATION_PER_IMAGE = 0.2
"""The standard error of AP50:95 times the root of the image count, as bootstrapped on RSOD and NWPU."""
_MAX_PIXELS_PER_SECOND = 40e6
"""Decoding and postprocessing limit validation to about this rate, however fast the device is."""


class ValidationMetrics(NamedTuple):
    """Mean AP at IoU 0.5, and over IoU 0.5 to 0.95. The second selects the best weights."""

    ap50: float
    ap50_95: float


@dataclass
class ValidationState:
    """What a checkpoint stores of the validations so far, besides the best weights."""

    image_indices: tuple[int, ...] | None = None
    """The validation images that are used; None until they are chosen, and empty if none is affordable."""
    interval_count: int = 0
    """The run is divided into this many equal intervals, with a validation at the end of each."""
    finished_interval_count: int = 0
    best_ap50_95: float = -1
    best_step: int = 0
    count_since_best: int = 0
    total_seconds: float = 0
    last_seconds: float = 0


class Validator:
    """Scores a model on a fixed subset of the validation images, in a tenth of the run's time at most."""

    def __init__(
        self,
        model: nn.Module,
        evaluate: Callable[[Sequence[int]], ValidationMetrics],
        pixel_counts: Sequence[float],
        recipe: Recipe,
        is_reproducible: bool,
    ) -> None:
        """`evaluate` scores `model` on the images at some indices; `pixel_counts` are in network pixels.

        If `is_reproducible`, no decision depends on the clock, so that equal runs give equal weights.
        """
        self._model = model
        self._evaluate = evaluate
        self._pixel_counts = pixel_counts
        self._recipe = recipe
        self._is_reproducible = is_reproducible
        self.state = ValidationState()
        self.best_weights: Mapping[str, Tensor] = {}

    @property
    def should_stop(self) -> bool:
        """Whether `recipe.early_stopping` consecutive validations have not improved on the best."""
        limit = self._recipe.early_stopping
        return limit is not None and self.state.count_since_best >= limit

    def validate_if_due(self, training: TrainingState) -> ValidationMetrics | None:
        """Validate if the step that just ended completes an interval other than the last."""
        state = self.state
        if (
            not self._recipe.validate_during_training
            or not _PLANNING_PROGRESS <= training.progress_fraction < 1
        ):
            return None
        if state.image_indices is None:
            state.image_indices, state.interval_count = self._plan_validations(training)
        finished_interval_count = math.floor(training.progress_fraction * state.interval_count)
        if finished_interval_count <= state.finished_interval_count:
            return None
        state.finished_interval_count = finished_interval_count
        run_seconds = (training.training_seconds + state.total_seconds) / training.progress_fraction
        # The time of this validation and of the final one must both fit.
        is_over_budget = state.total_seconds + 2 * state.last_seconds > _MAX_TIME_FRACTION * run_seconds
        if is_over_budget and not self._is_reproducible:
            return None
        return self._validate_weights(training.step_count)

    def select_best_weights(self, step_count: int) -> ValidationMetrics | None:
        """Validate the final weights, then load the best into the model. None if no validation has run."""
        if not self.best_weights:
            return None
        metrics = self._validate_weights(step_count)
        # On a subset of the images, an earlier step often scores higher by chance.
        image_count = len(self.state.image_indices or ())
        standard_error = _AP_DEVIATION_PER_IMAGE * math.sqrt(1 / image_count - 1 / len(self._pixel_counts))
        if self.state.best_ap50_95 > metrics.ap50_95 + standard_error:
            self._model.load_state_dict(self.best_weights)
        else:
            self.state.best_step = step_count
        return metrics

    def _validate_weights(self, step_count: int) -> ValidationMetrics:
        state = self.state
        start_time = time.monotonic()
        metrics = self._evaluate(state.image_indices or ())
        # A model that has detected nothing yet is not counted toward early stopping.
        if metrics.ap50_95 > state.best_ap50_95 or state.best_ap50_95 == 0:
            state.count_since_best = 0
        else:
            state.count_since_best += 1
        if metrics.ap50_95 >= state.best_ap50_95:
            state.best_ap50_95 = metrics.ap50_95
            state.best_step = step_count
            self.best_weights = {
                key: tensor.to("cpu", copy=True) for key, tensor in self._model.state_dict().items()
            }
        state.last_seconds = time.monotonic() - start_time
        state.total_seconds += state.last_seconds
        return metrics

    def _plan_validations(self, training: TrainingState) -> tuple[tuple[int, ...], int]:
        """Return the images and the number of validations that the run can afford."""
        if not self._pixel_counts:
            return (), 0
        trained_pixels = training.window_count * self._recipe.window_size**2
        cost_ratio = _INFERENCE_COST_RATIO
        if not self._is_reproducible:
            cost_ratio = max(cost_ratio, trained_pixels / training.training_seconds / _MAX_PIXELS_PER_SECOND)
        affordable_pixels = _PLANNED_TIME_FRACTION * trained_pixels / training.progress_fraction / cost_ratio
        min_count = max(_MIN_VALIDATION_COUNT, 2 * (self._recipe.early_stopping or 0))
        remaining_pixels = max(affordable_pixels / min_count, min(self._pixel_counts))
        image_indices = []
        for index in np.random.default_rng(0).permutation(len(self._pixel_counts)).tolist():
            if self._pixel_counts[index] <= remaining_pixels:
                image_indices.append(index)
                remaining_pixels -= self._pixel_counts[index]
        selected_pixels = sum(self._pixel_counts[index] for index in image_indices)
        count = min(math.floor(affordable_pixels / selected_pixels), _MAX_VALIDATION_COUNT)
        return (tuple(sorted(image_indices)), count) if count >= 2 else ((), 0)
