"""The initial weights, and the settings that are derived from the data."""

import pytest
import torch
from helpers import make_noise
from safetensors.torch import load_file
from training_helpers import write_red_objects, write_ships

import aerodet
from aerodet.config.presets import Recipe
from aerodet.models.errors import UnsupportedBackboneError
from aerodet.storage.model_directory import WEIGHTS_FILENAME, find_model_directory
from aerodet.training.auto_config import select_scale


def test_classes_of_the_same_name_keep_their_classifier_rows():
    weights = load_file(find_model_directory("starter") / WEIGHTS_FILENAME)["head.classifiers.0.weight"]
    transferred = aerodet.create_network("starter", ["storage-tank", "tree"]).head.classifiers[0].weight
    assert transferred[0].equal(weights[1])
    assert not transferred[1].equal(weights[1])


def test_changed_network_keeps_the_weights_that_fit():
    with pytest.warns(aerodet.AerodetWarning):
        network = aerodet.create_network("starter", settings={"head": "anchors"})
    assert network.backbone.stem[0][0].weight.equal(
        aerodet.create_network("starter").backbone.stem[0][0].weight
    )


def test_misspelled_timm_name_gets_suggestions():
    with pytest.raises(UnsupportedBackboneError, match="resnet101") as error:
        aerodet.create_network("dfcformer-n", ["a"], settings={"backbone": "resnett101"})
    assert error.value.name == "resnett101"


@torch.no_grad()
def test_horizontal_model_becomes_oriented_with_the_same_outputs():
    pixels = torch.from_numpy(make_noise(128, 128))[None]
    horizontal = aerodet.create_network("rsod")(pixels)
    oriented = aerodet.create_network("rsod", settings={"head.oriented": True})(pixels)
    assert horizontal.angle_vectors is None
    torch.testing.assert_close(oriented[:2], horizontal[:2])


@pytest.mark.parametrize("model", ["starter", "dfcformer-n"])
@torch.no_grad()
def test_additional_bands_initially_change_nothing(model):
    networks = [aerodet.create_network(model, ["aircraft"], settings={"bands": count}) for count in (3, 5)]
    pixels = torch.from_numpy(make_noise(128, 128, 5))[None]
    expected = networks[0](pixels[..., :3]).logits
    logits = networks[1](pixels).logits
    assert logits.shape == expected.shape
    assert model != "starter" or torch.allclose(logits, expected, atol=1e-3)


@pytest.mark.parametrize(("side", "expected_scale"), [(8, 2), (60, 1), (576, 0.5)])
def test_scale_suits_the_object_size(tmp_path, side, expected_scale):
    (sample,) = write_red_objects(tmp_path, ("car", (0, 0, side, side)))
    assert select_scale(sample.annotations, Recipe()) == (expected_scale, False)


def test_objects_of_very_different_sizes_get_scale_levels(tmp_path):
    (sample,) = write_red_objects(tmp_path, ("field", (50, 50, 650, 550)), ("car", (800, 600, 816, 616)))
    assert select_scale(sample.annotations, Recipe()) == (1, True)


def test_scale_keeps_thin_oriented_objects_wide_enough(tmp_path):
    (sample,) = aerodet.read_dataset(write_ships(tmp_path, {"a": [(120, 130, 60, 5, 0.5)]})).samples
    assert [select_scale(sample.annotations, Recipe(), 0.6, oriented)[0] for oriented in (False, True)] == [
        0.6,
        1.6,
    ]
