"""Training on a CUDA GPU."""

import copy
import csv
import warnings

import pytest
import torch

import aerodet
from aerodet.training.distributed import DistributedContext
from aerodet.training.optimizers import Muon
from aerodet.training.schedule import Schedule
from aerodet.training.trainer import Trainer

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="requires a CUDA GPU")

SMALL_RECIPE = {"recipe.window": 256, "recipe.batch": 4, "recipe.at_once": 4, "recipe.mosaic": 0.5}
HEADS = [(head, oriented) for head in ("points", "anchors") for oriented in (False, True)]


def prepare_setup(directory, model, settings, oriented):
    with warnings.catch_warnings(category=aerodet.AerodetWarning, action="ignore"):
        return aerodet.prepare_training(
            directory, model=model, settings=SMALL_RECIPE | settings, oriented=oriented
        )


@pytest.mark.parametrize(("head", "oriented"), HEADS)
def test_loss_and_gradients_equal_those_on_the_cpu(voc_directory, head, oriented):
    setup = prepare_setup(voc_directory, "starter", {"head": head}, oriented)
    batch = setup.collate([setup.dataset[index] for index in range(6)])
    with torch.no_grad():
        predictions = setup.network(batch.pixels)
    results = []
    for device in ("cpu", "cuda"):
        setup.network.to(device)
        tensors = predictions._make(
            None if item is None else item.to(device, copy=True) for item in predictions
        )
        inputs = [tensors.boxes.requires_grad_(), tensors.logits.requires_grad_()]
        loss = setup.compute_loss(tensors, batch)
        results.append([loss.detach().cpu(), *(item.cpu() for item in torch.autograd.grad(loss, inputs))])
    torch.testing.assert_close(results[1], results[0], rtol=1e-3, atol=1e-5)


@pytest.mark.parametrize(
    ("model", "settings", "oriented"),
    [
        *(("starter", {"head": head}, oriented) for head, oriented in HEADS),
        ("det-yolo-n", {"backbone.pretrained": None}, False),
        ("det-yolo", {"backbone.pretrained": None, "backbone.depth": 2}, False),
        ("yolov4", {}, False),
        ("dfcformer-n", {}, True),
        ("dfcformer-s", {}, False),
    ],
)
def test_step_synchronizes_once(voc_directory, model, settings, oriented):
    setup = prepare_setup(voc_directory, model, settings | {"recipe.workers": 0}, oriented)
    context = DistributedContext(torch.device("cuda"))
    trainer = Trainer(setup.network, setup.compute_loss, setup.recipe, setup.dataset.sampler, context)
    counts = []
    with warnings.catch_warnings(record=True, action="always") as records:
        torch.cuda.set_sync_debug_mode("warn")
        try:
            trainer.run(
                Schedule(0.1, total_steps=4), progress=False, after_step=lambda: counts.append(len(records))
            )
        finally:
            torch.cuda.set_sync_debug_mode("default")
    assert trainer.failure is None
    locations = [f"{record.filename}:{record.lineno}" for record in records[counts[-2] : counts[-1]]]
    assert len(locations) == 1, locations


def test_padded_muon_step_equals_the_unpadded_one():
    torch.manual_seed(0)
    network = torch.nn.Sequential(
        torch.nn.Conv2d(3, 40, 3), torch.nn.Conv2d(40, 300, 1), torch.nn.Linear(8, 5)
    )
    results = []
    for device in ("cpu", "cuda"):
        weights = [layer.weight for layer in copy.deepcopy(network).to(device)]
        generator = torch.Generator().manual_seed(1)
        for weight in weights:
            weight.grad = torch.randn(weight.shape, generator=generator).to(device)
        Muon([{"params": weights, "lr": 0.1, "weight_decay": 0.05}]).step()
        results.append([weight.detach().cpu() for weight in weights])
    torch.testing.assert_close(results[1], results[0], rtol=1e-3, atol=1e-5)


def test_run_with_worker_processes_resumes_validates_and_deploys(voc_directory, tmp_path):
    class PausedError(Exception):
        pass

    def pause_at_step_50(row):
        if row.step >= 50:
            raise PausedError

    settings = SMALL_RECIPE | {"recipe.workers": 4}
    with pytest.raises(PausedError):
        aerodet.train(
            voc_directory,
            tmp_path,
            epochs=40,
            scale=1,
            settings=settings,
            progress=False,
            callback=pause_at_step_50,
        )
    detector = aerodet.train(voc_directory, tmp_path, resume=True, progress=False)

    with (tmp_path / "log.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert [int(row["step"]) for row in rows] == list(range(1, 321))
    assert float(rows[-1]["ap50"]) > 0.8
    assert aerodet.evaluate(voc_directory, detector).map50 == pytest.approx(float(rows[-1]["ap50"]), abs=0.15)
