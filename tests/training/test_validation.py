import pytest
import torch

from aerodet.config.presets import Recipe
from aerodet.training.trainer import TrainingState
from aerodet.training.validation import ValidationMetrics, Validator

STEP_COUNT = 1000
PIXELS_PER_STEP = 8 * 100**2


def simulate_run(get_score, pixel_counts, *, early_stopping=None):
    """Return the validator, the model, whose weight is the step number, and each validation's images."""
    model = torch.nn.Linear(1, 1, bias=False).requires_grad_(False)
    validations = {}

    def evaluate(image_indices):
        step = int(model.weight)
        validations[step] = image_indices
        return ValidationMetrics(get_score(step), get_score(step))

    recipe = Recipe(window=100, early_stopping=early_stopping)
    validator = Validator(model, evaluate, pixel_counts, recipe, is_reproducible=True)
    for step in range(1, STEP_COUNT + 1):
        model.weight.fill_(step)
        validator.validate_if_due(TrainingState(step, 8 * step, step / STEP_COUNT, training_seconds=step))
        if validator.should_stop:
            break
    validator.select_best_weights(step)
    return validator, model, validations


@pytest.mark.parametrize("pixel_counts", [[1e4] * 3, [1e5] * 500, [5e6, 9e6]])
def test_validation_fits_a_tenth_of_the_run_on_fixed_images(pixel_counts):
    _, _, validations = simulate_run(lambda step: step, pixel_counts)
    (image_indices,) = set(validations.values())
    validated_pixels = len(validations) * sum(pixel_counts[index] for index in image_indices)
    assert 2 <= len(validations) <= 20
    assert max(validations) == STEP_COUNT
    assert validated_pixels / 2 <= 0.1 * STEP_COUNT * PIXELS_PER_STEP


@pytest.mark.parametrize("pixel_counts", [[], [1e9]])
def test_unaffordable_validation_is_skipped(pixel_counts):
    _, model, validations = simulate_run(lambda step: step, pixel_counts)
    assert validations == {}
    assert model.weight == STEP_COUNT


def test_best_weights_are_restored():
    validator, model, _ = simulate_run(lambda step: 1 - abs(step - 400) / 1000, [1e4])
    assert model.weight == validator.state.best_step == 400


@pytest.mark.parametrize(("advantage", "keeps_final_weights"), [(0.01, True), (0.2, False)])
def test_advantage_on_a_subset_must_exceed_its_sampling_error(advantage, keeps_final_weights):
    validator, model, _ = simulate_run(lambda step: 0.5 + advantage * (step < STEP_COUNT), [1e5] * 500)
    assert model.weight == validator.state.best_step
    assert (model.weight == STEP_COUNT) == keeps_final_weights


def test_early_stopping_counts_from_the_best_and_not_before_the_first_detection():
    _, model, validations = simulate_run(
        lambda step: {300: 0.4, 350: 0.5}.get(step, 0.2 * (step > 300)), [1e4], early_stopping=3
    )
    assert max(validations) == 500
    assert model.weight == 350
