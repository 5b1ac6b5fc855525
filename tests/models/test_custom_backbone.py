import json
import sys

import pytest
import torch
from helpers import RUN_CLI_CODE, run_python, write_synthetic_voc
from network_cases import make_metadata
from torch import nn

import aerodet
from aerodet.config import backbone_registry
from aerodet.config.backbone_registry import BackboneNotRegisteredError
from aerodet.deployment.errors import ExportError
from aerodet.deployment.model_writer import save_weights
from aerodet.errors import InvalidParameterError
from aerodet.models.errors import UnsupportedBackboneError
from aerodet.models.loading import load_network
from aerodet.training.initialization import InitialModel

SETTINGS = {"backbone": "custom", "backbone.name": "Stages"}
SOURCE_CODE = """
from torch import nn

class Stages(nn.Module):
    def __init__(self, band_count):
        super().__init__()
        self.stages = nn.ModuleList(
            [nn.Conv2d(band_count, 8, 8, 8), nn.Conv2d(8, 12, 2, 2), nn.Conv2d(12, 16, 2, 2)]
        )

    def forward(self, image):
        feature_maps = [image]
        for stage in self.stages:
            feature_maps.append(stage(feature_maps[-1]).relu())
        return feature_maps[1:]
"""


class PooledMaps(nn.Module):
    def __init__(self, band_count, strides=(8, 16, 32), convert_maps=list):
        super().__init__()
        self.strides = strides
        self.convert_maps = convert_maps
        self.stem = nn.Sequential(nn.Conv2d(band_count, 5, 1), nn.BatchNorm2d(5))
        self.stem_alias = self.stem

    def forward(self, image):
        return self.convert_maps([nn.AvgPool2d(stride)(self.stem(image)) for stride in self.strides])

    def load_pretrained_weights(self):
        nn.init.constant_(self.stem[0].bias, 7)


@pytest.fixture(autouse=True)
def isolate_registry(monkeypatch):
    monkeypatch.setattr(backbone_registry, "_factories_by_name", {})
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.delenv("AERODET_BACKBONE", raising=False)


def create_network(factory, settings=None):
    aerodet.register_backbone("Stages", factory)
    return aerodet.create_network("mobile-n", ["a", "b"], settings=SETTINGS | (settings or {}))


def save_network(network, directory):
    metadata = make_metadata(InitialModel.resolve("mobile-n", SETTINGS).preset, network)
    save_weights(network, metadata, directory, overwrite=False)


@pytest.mark.parametrize(
    ("strides", "convert_maps", "expected_strides"),
    [
        ((2, 4, 8, 16, 32), tuple, [8, 16, 32]),
        ((4, 8, 16), lambda maps: dict(enumerate(maps)), [4, 8, 16]),
        ((16,), lambda maps: maps[0], [16, 16, 16]),
    ],
)
@pytest.mark.parametrize("pyramid", ["plain", "fpn", "dsdp"])
@torch.no_grad()
def test_the_probe_finds_channels_and_strides(strides, convert_maps, expected_strides, pyramid):
    settings = {"bands": 4, "pyramid": pyramid}
    network = create_network(lambda band_count: PooledMaps(band_count, strides, convert_maps), settings)
    assert network.backbone.levels == [(5, stride) for stride in expected_strides]
    assert network.backbone.body.stem[1].num_batches_tracked == 0
    assert network(torch.zeros(1, 128, 192, 4, dtype=torch.uint8)).boxes.isfinite().all()


@pytest.mark.parametrize(
    ("factory", "expected_text"),
    [
        (lambda: None, "cannot be created for 3 bands: TypeError"),
        (lambda band_count: None, "returned NoneType"),
        (lambda band_count: PooledMaps(1), r"fails on an input .*test_custom_backbone.py, line \d+"),
        (lambda band_count: PooledMaps(3, (8, 32)), r"returns \(2, 5, 16, 24\), \(2, 5, 4, 6\)"),
        (lambda band_count: PooledMaps(3, ()), "returns nothing"),
        (lambda band_count: PooledMaps(3, convert_maps=print), "returns NoneType"),
        (lambda band_count: nn.Flatten(), r"returns \(2, 73728\)"),
    ],
)
def test_an_unsuitable_module_is_rejected(factory, expected_text):
    with pytest.raises(UnsupportedBackboneError, match=expected_text) as error_info:
        create_network(factory)
    assert error_info.value.name == "Stages"


@pytest.mark.parametrize(
    ("name", "factory", "parameter"), [("a.py:b", PooledMaps, "name"), ("a", PooledMaps(3), "factory")]
)
def test_invalid_registrations_are_rejected(name, factory, parameter):
    with pytest.raises(InvalidParameterError) as error_info:
        aerodet.register_backbone(name, factory)
    assert error_info.value.parameter == parameter


def test_pretrained_weights_load_for_a_new_network_only(tmp_path):
    network = create_network(PooledMaps)
    assert network.backbone.body.stem[0].bias.tolist() == [7] * 5
    nn.init.constant_(network.backbone.body.stem[0].bias, 2)
    save_network(network, tmp_path)
    aerodet.register_backbone("Stages", type("Offline", (PooledMaps,), {"load_pretrained_weights": sys.exit}))
    for restored_network in (load_network(tmp_path), aerodet.create_network(tmp_path)):
        assert restored_network.backbone.body.stem_alias[0].bias.tolist() == [2] * 5


def test_a_registered_module_with_shared_layers_trains_by_name(tmp_path):
    data = write_synthetic_voc(tmp_path / "data", train_count=2, val_count=1)
    aerodet.register_backbone("pooled", lambda band_count: PooledMaps(band_count, (4, 8, 16)))
    settings = {"backbone": "pooled", "recipe.window": 64}
    detector = aerodet.train(data, tmp_path / "model", model="mobile-n", settings=settings, epochs=0.01)
    assert detector.card.architecture["backbone"] == {"kind": "custom", "name": "pooled"}
    setup = aerodet.prepare_training(data, model=detector)
    torch.testing.assert_close(setup.network.state_dict(), load_network(detector.path).state_dict())


def test_a_module_that_cannot_be_exported_is_rejected_before_training(tmp_path):
    def filter_by_value(feature_maps):
        return [features if features.sum() > 0 else -features for features in feature_maps]

    data = write_synthetic_voc(tmp_path / "data", train_count=2, val_count=1)
    aerodet.register_backbone("branching", lambda band_count: PooledMaps(3, convert_maps=filter_by_value))
    options = {"model": "mobile-n", "settings": {"backbone": "branching"}}
    with pytest.raises(ExportError):
        aerodet.prepare_training(data, **options)
    with pytest.raises(ExportError):
        aerodet.train(data, tmp_path / "model", epochs=0.01, **options)
    assert not (tmp_path / "model/checkpoint.safetensors").exists()


def test_an_installed_entry_point_provides_a_backbone(tmp_path, monkeypatch):
    (tmp_path / "installed_backbone.py").write_text(SOURCE_CODE)
    distribution = tmp_path / "installed_backbone-1.dist-info"
    distribution.mkdir()
    (distribution / "METADATA").write_text("Name: installed_backbone\nVersion: 1\n")
    (distribution / "entry_points.txt").write_text("[aerodet.backbones]\nStages = installed_backbone:Stages")
    monkeypatch.syspath_prepend(tmp_path)
    network = aerodet.create_network("mobile-n", ["a"], settings=SETTINGS)
    assert network.backbone.levels == [(8, 8), (12, 16), (16, 32)]


@pytest.mark.parametrize("name", ["untrusted", "untrusted:Stages", "untrusted.py:Stages"])
def test_code_that_a_model_names_does_not_run(tmp_path, monkeypatch, name):
    save_network(create_network(PooledMaps), tmp_path)
    card = json.loads((tmp_path / "card.json").read_bytes())
    card["architecture"]["backbone"]["name"] = name
    (tmp_path / "card.json").write_text(json.dumps(card))
    (tmp_path / "untrusted.py").write_text("open('imported', 'w').close()")
    (tmp_path / "config.yaml").write_text(f"preset: mobile-n\nbackbone: {name}")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(BackboneNotRegisteredError):
        load_network(tmp_path)
    for model in (tmp_path, "config.yaml"):
        with pytest.raises(aerodet.AerodetError):
            aerodet.create_network(model, ["a"])
    assert not (tmp_path / "imported").exists()


def test_a_model_trained_from_a_file_requires_its_code_only_for_pytorch(tmp_path, run_cli, monkeypatch):
    data = write_synthetic_voc(tmp_path / "data", train_count=2, val_count=1)
    source_path = tmp_path / "backbone.py"
    source_path.write_text(SOURCE_CODE)
    model = tmp_path / "model"
    settings = ("--set", f"backbone={source_path}:Stages", "--set", "recipe.window=64")
    status, _, stderr = run_cli("train", data, "-o", model, "-m", "mobile-n", "--epochs", 0.01, *settings)
    assert status == 0, stderr
    assert aerodet.load(model).card.architecture["backbone"] == {"kind": "custom", "name": "Stages"}

    without_pytorch_code = "import sys; sys.modules['torch'] = None" + RUN_CLI_CODE
    process = run_python(without_pytorch_code, "evaluate", data, "-m", model)
    assert process.returncode == 0, process.stderr

    monkeypatch.setattr(backbone_registry, "_factories_by_name", {})
    with pytest.raises(BackboneNotRegisteredError) as error_info:
        aerodet.export(model, tmp_path / "model.onnx")
    assert error_info.value.name == "Stages"
    monkeypatch.setenv("AERODET_BACKBONE", f"{source_path}:Stages")
    assert aerodet.export(model, tmp_path / "model.onnx")["score"] < 1e-3
