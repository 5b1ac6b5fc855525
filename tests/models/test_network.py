import numpy as np
import pytest
import torch
from network_cases import NETWORK_CASES, build_perturbed_network, make_random_pixels, make_small_preset

from aerodet.training.data.batch import collate_windows
from aerodet.training.data.window import MASK_CELL_SIZE, Window
from aerodet.training.losses.factory import build_loss

WINDOW_HEIGHT = 128
WINDOW_WIDTH = 256


def make_batch(boxes, batch_size=1):
    windows = [
        Window(
            pixels=make_random_pixels(WINDOW_HEIGHT, WINDOW_WIDTH)[0].numpy(),
            boxes=np.array(boxes, np.float32).reshape(-1, 5),
            class_ids=np.arange(len(boxes)) % 2,
            envelope_mask=np.zeros(len(boxes), bool),
            ignored_boxes=np.zeros((0, 5), np.float32),
            unannotated_mask=np.zeros(
                (WINDOW_HEIGHT // MASK_CELL_SIZE, WINDOW_WIDTH // MASK_CELL_SIZE, 1), bool
            ),
            source_name="",
        )
        for _ in range(batch_size)
    ]
    return collate_windows(windows)


@pytest.mark.parametrize("case", NETWORK_CASES)
def test_every_parameter_receives_a_finite_nonzero_gradient(case):
    preset = make_small_preset(case)
    network = build_perturbed_network(preset).train()
    for name, parameter in network.named_parameters():
        if name.endswith("channel.0.bias"):  # These gates have four ReLUs, which may all be inactive.
            parameter.data += 1
    compute_loss = build_loss(network, preset.recipe, [1, 1])

    empty_batch = make_batch([])
    background_loss = compute_loss(network(empty_batch.pixels), empty_batch)
    background_loss.backward()
    assert 0 < background_loss < torch.inf

    angle = 0.3 if preset.head.oriented else 0
    for size in (14, 30, 60, 120, 250):  # Each level is assigned at least one of these.
        batch = make_batch([[100 + size / 9, 60, size, size, angle]], batch_size=2 if size == 14 else 1)
        compute_loss(network(batch.pixels), batch).backward()
    names_without_gradient = [
        name
        for name, parameter in network.named_parameters()
        if parameter.grad is None or not (parameter.grad.isfinite().all() and parameter.grad.any())
    ]
    assert names_without_gradient == []


@pytest.mark.parametrize("name", ["det-yolo-n", "dfcformer-n"])
@torch.no_grad()
def test_small_presets_are_independent_of_the_tile_origin(name):
    network = build_perturbed_network(make_small_preset(name))
    pixels = make_random_pixels(128, 4096)
    central_logits = []
    for origin in (0, 128):
        predictions = network(pixels[:, :, origin : origin + 3968])
        is_central = (origin + predictions.anchors[:, 0] - 2048).abs() < 64
        central_logits.append(predictions.logits[0, is_central])
    assert network.is_local
    torch.testing.assert_close(*central_logits, atol=1e-4, rtol=0)
