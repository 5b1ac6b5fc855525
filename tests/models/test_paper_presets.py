"""The settings in which the paper presets differ from the defaults of stored configs."""

import pytest
import timm
import torch
import torch.nn.functional as F
import yaml
from helpers import perturb_weights

from aerodet.config.network import DEViTConfig, TimmConfig
from aerodet.config.presets import PRESETS, restore_preset
from aerodet.models.backbones.blocks import FCFN
from aerodet.models.backbones.factory import build_backbone
from aerodet.training.initialization import InitialModel


@torch.no_grad()
def test_the_residual_pointwise_step_is_the_fcfn_of_the_paper():
    torch.manual_seed(0)
    residual_fcfn = perturb_weights(FCFN(4, 4, "fcfn", residual_pointwise=True))
    weights = residual_fcfn.state_dict()
    weights["pointwise.weight"] = torch.eye(16) + weights.pop("pointwise.difference.weight") / 4
    weights["pointwise.bias"] = weights.pop("pointwise.difference.bias") / 4
    direct_fcfn = FCFN(4, 4, "fcfn")
    direct_fcfn.load_state_dict(weights)
    tokens = torch.randn(2, 3, 5, 4)
    torch.testing.assert_close(residual_fcfn(tokens), direct_fcfn(tokens))


def test_a_devit_in_another_preset_has_the_settings_of_the_paper():
    backbone = InitialModel.resolve("yolov4", {"backbone": "devit"}).preset.backbone
    assert backbone == PRESETS["det-yolo"].backbone


def measure_first_update(kind, *, residual_pointwise=False):
    """Return the norm of the change in a feed-forward network's output after one SGD step."""
    torch.manual_seed(0)
    feedforward = FCFN(96, 4, kind, residual_pointwise=residual_pointwise)
    torch.nn.init.constant_(feedforward.fc1.bias, -2)  # Most hidden units of a pretrained ViT are inactive.
    tokens, targets = torch.randn(2, 1, 4, 4, 96)
    initial_outputs = feedforward(tokens)
    F.mse_loss(initial_outputs, targets).backward()
    torch.optim.SGD(feedforward.parameters(), lr=0.01).step()
    return (feedforward(tokens) - initial_outputs).norm().item()


def test_the_first_step_changes_the_fcfn_as_little_as_the_plain_ffn():
    expected_update = measure_first_update("ffn")
    residual_pointwise = PRESETS["det-yolo"].backbone.residual_pointwise
    update = measure_first_update("fcfn", residual_pointwise=residual_pointwise)
    assert update == pytest.approx(expected_update, rel=0.1)
    assert measure_first_update("fcfn") > 1.5 * expected_update


@pytest.mark.parametrize(("mish", "activation"), [(PRESETS["yolov4"].backbone.mish, "mish"), (False, None)])
@torch.no_grad()
def test_the_yolov4_backbone_equals_the_cspdarknet53_of_timm(mish, activation):
    backbone = build_backbone(PRESETS["yolov4"].model_copy(update={"backbone": TimmConfig(mish=mish)}))
    options = {"act_layer": activation} if activation else {}
    reference = timm.create_model("cspdarknet53", features_only=True, out_indices=(3, 4, 5), **options)
    reference.load_state_dict(backbone.body.state_dict())
    image = torch.rand(2, 3, 64, 64) * 2 - 1
    expected_maps = reference(((image + 1) / 2 - backbone.mean) / backbone.std)
    torch.testing.assert_close(backbone(image), expected_maps)


@pytest.mark.parametrize(
    ("preset_name", "expected_backbone"),
    [
        ("det-yolo", DEViTConfig(class_token=False, residual_pointwise=False)),
        ("yolov4", TimmConfig(mish=False)),
    ],
)
def test_absent_keys_in_stored_configs_are_false(tmp_path, preset_name, expected_backbone):
    absent_keys = {"class_token", "residual_pointwise", "mish"}
    settings = PRESETS[preset_name].model_dump(mode="json", exclude={"backbone": absent_keys})
    config_path = tmp_path / "config.yaml"
    config_path.write_text(yaml.safe_dump({"preset": "det-yolo-n", **settings}))
    assert restore_preset(settings, {}).backbone == expected_backbone
    assert InitialModel.resolve(config_path).preset.backbone == expected_backbone
