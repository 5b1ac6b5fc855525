"""The training loop, its schedule and its optimizers."""

import numpy as np
import pytest
import torch
from torch.overrides import TorchFunctionMode
from training_helpers import make_window

import aerodet
from aerodet.config.presets import Recipe
from aerodet.training import schedule, trainer
from aerodet.training.data.batch import collate_windows
from aerodet.training.distributed import DistributedContext
from aerodet.training.ema import ModelEma
from aerodet.training.losses.factory import build_loss
from aerodet.training.optimizers import Muon, build_optimizers
from aerodet.training.schedule import Schedule
from aerodet.training.trainer import Trainer

CPU = DistributedContext(torch.device("cpu"))
META = torch.device("meta")


class NoiseSampler:
    """Window n has noise of seed n, whatever the batch size."""

    windows_per_epoch = 1
    window_shape = (8, 8, 1)

    def sample_windows(self, batch_index, output):
        for index, pixels in enumerate(output, batch_index * len(output)):
            pixels[:] = np.random.default_rng(index).integers(0, 4, self.window_shape)
        return [make_window()] * len(output)


class PixelModel(torch.nn.Sequential):
    def forward(self, pixels):
        return super().forward(pixels.permute(0, 3, 1, 2) / 100)


class DeviceAudit(TorchFunctionMode):
    """Records the calls that read a device tensor on the host, or that mix the device with the CPU."""

    def __init__(self):
        super().__init__()
        self.violations = []

    def __torch_function__(self, function, types, args=(), kwargs=None):
        result = function(*args, **(kwargs or {}))
        values = [*args, *(kwargs or {}).values(), result]
        items = [item for value in values for item in (value if isinstance(value, list | tuple) else [value])]
        devices = {item.device.type for item in items if isinstance(item, torch.Tensor)}
        is_upload = function.__name__ == "to" and result.is_meta
        if len(devices) > 1 and not is_upload:
            self.violations.append(function.__name__)
        return result


def test_accumulated_gradients_equal_those_of_one_batch(monkeypatch):
    monkeypatch.setattr(trainer, "supports_bfloat16", lambda _: False)
    weights = []
    for micro_batch_size in (8, 2):
        torch.manual_seed(0)
        recipe = Recipe(optimiser="sgd", rate=1, batch=8, at_once=micro_batch_size)
        model = PixelModel(torch.nn.Conv2d(1, 1, 1))
        run = Trainer(model, lambda outputs, _: outputs.square().mean(), recipe, NoiseSampler(), CPU)
        run.run(Schedule(0, total_steps=3), progress=False)
        weights.append(run.ema.model[0].weight.item())
        assert run.state.window_count == 24
    assert weights[0] == pytest.approx(weights[1])


def test_short_run_recomputes_batch_norm_statistics():
    model = PixelModel(torch.nn.BatchNorm2d(1))
    run = Trainer(model, lambda outputs, _: outputs.mean(), Recipe(optimiser="sgd"), NoiseSampler(), CPU)
    run.run(Schedule(0, total_steps=40), progress=False)
    # The running variance would still be above 0.01.
    assert run.ema.model[0].running_var.item() == pytest.approx(1.25e-4, rel=0.2)
    assert not any(module.training for module in run.ema.model.modules())


def test_interrupted_batch_norm_update_keeps_the_statistics():
    def raise_interrupt(*_):
        raise KeyboardInterrupt

    ema = ModelEma(PixelModel(torch.nn.BatchNorm2d(1)))
    ema.model[0].running_var.fill_(5)
    ema.model.register_forward_pre_hook(raise_interrupt)
    with pytest.raises(KeyboardInterrupt):
        ema.update_batch_norm([torch.ones(2, 8, 8, 1)])
    assert ema.model[0].running_var.item() == 5
    assert not ema.model[0].training


def test_schedule_follows_the_clock_or_the_steps(monkeypatch):
    step_schedule = Schedule(0.03, total_steps=1000)
    clock_schedule = Schedule(0.03, deadline=1100, start_time=100)
    factors = []
    for step in (1, 30, 500, 1000):
        monkeypatch.setattr(schedule.time, "monotonic", lambda now=100 + step: now)
        assert clock_schedule.get_progress(step) == step_schedule.get_progress(step)
        factors.append(step_schedule.get_learning_rate_factor(step, step_schedule.get_progress(step)))
    assert factors == pytest.approx([0.13, 1, 0.51, 0.02], abs=0.01)


def test_batched_muon_update_approximates_the_orthogonal_factor():
    torch.manual_seed(0)
    weights = [torch.zeros(shape, requires_grad=True) for shape in ((12, 4, 3, 3), (36, 12), (5, 40))]
    for weight in weights:
        weight.grad = torch.randn_like(weight)
    Muon([{"params": weights, "lr": 1, "weight_decay": 0}]).step()
    for weight in weights:
        left, _, right = torch.linalg.svd(weight.grad.flatten(1), full_matrices=False)
        update = -weight.detach().flatten(1) / (0.2 * max(weight.flatten(1).shape) ** 0.5)
        in_singular_basis = left.T @ update @ right.T
        torch.testing.assert_close(in_singular_basis, in_singular_basis.diag().diag(), atol=1e-4, rtol=0)
        assert ((in_singular_basis.diag() - 1).abs() < 0.35).all()


@pytest.mark.parametrize("oriented", [False, True])
@pytest.mark.parametrize(
    ("preset", "settings"),
    [
        ("mobile-n", {"backbone.pretrained": None}),
        ("det-yolo-n", {"backbone.pretrained": None, "head": "anchors"}),
        ("dfcformer-n", {}),
    ],
)
def test_step_stays_on_the_device_of_the_model(preset, settings, oriented):
    """A `meta` tensor has no data, so any download or data-dependent shape raises an error."""
    network = aerodet.create_network(preset, ["a", "b"], settings=settings | {"head.oriented": oriented})
    network.to(META).train()
    recipe = Recipe(small=0.5, focus=2)
    compute_loss = build_loss(network, recipe, [10, 3])
    muon, _ = build_optimizers(network, recipe)
    for group in muon.param_groups:
        group["lr"] = 0.01
    ema = ModelEma(network)
    window = make_window(
        [[40, 50, 30, 12, 0.3 * oriented]],
        size=256,
        ignored_boxes=[90, 90, 20, 20, 0],
        unannotated=(False, True),
    )
    batch = collate_windows([window, make_window(size=256, unannotated=(False, False))])
    with DeviceAudit() as audit:
        compute_loss(network(batch.pixels.to(META)), batch).backward()
        muon.step()
        ema.update(1)
    assert audit.violations == []
    assert all(parameter.grad.is_meta for parameter in network.head.parameters())
