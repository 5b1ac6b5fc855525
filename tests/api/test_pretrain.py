import json
from functools import partial

import pytest
import timm
import torch
from safetensors.torch import load_file, save_file

import aerodet
from aerodet.datasets.splits.leakage import LeakageWarning
from aerodet.training import distillation

SMALL_NETWORK = {
    "backbone.widths": [8, 16, 16, 16],
    "backbone.depths": [0, 1, 1, 1],
    "pyramid.widths": [8, 8, 8],
}


@pytest.fixture
def local_teacher(tmp_path, monkeypatch):
    """A small ViT with random weights, in place of the Hub."""
    torch.manual_seed(0)
    name = "vit_tiny_patch16_224"
    monkeypatch.setattr(timm, "create_model", partial(timm.create_model, depth=1, embed_dim=24))
    save_file(timm.create_model(name).state_dict(), tmp_path / "model.safetensors")
    config = {"architecture": name, "pretrained_cfg": {"mean": [0.5] * 3, "std": [0.5] * 3}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    monkeypatch.setattr(
        distillation, "fetch_hub_file", lambda _, filename="model.safetensors": tmp_path / filename
    )


def test_backbone_learns_the_teacher_and_initializes_training(local_teacher, voc_directory, tmp_path):
    directory = aerodet.pretrain(
        voc_directory,
        tmp_path / "backbone",
        model="dfcformer-n",
        settings=SMALL_NETWORK,
        epochs=45,
        terms="Drawn.",
    )
    final_loss = json.loads((directory / "backbone.json").read_text())["training"]["loss"]
    assert final_loss < 0.85  # A constant output gives 1.
    state = aerodet.create_network(directory, ["a"]).state_dict()
    assert all(
        state[key].equal(tensor) for key, tensor in load_file(directory / "backbone.safetensors").items()
    )
    with pytest.warns(LeakageWarning) as warnings:  # The backbone was pretrained on `val` too.
        card = aerodet.train(
            voc_directory, tmp_path / "run", model=directory, epochs=0.1, progress=False
        ).card
    assert len(warnings.pop(LeakageWarning).message.sources) == 3
    assert card.figures == {}
    assert card.architecture["backbone"]["widths"] == [8, 16, 16, 16]
    assert card.terms == ("Drawn.",)
