import pytest
import timm
import torch
import torch.nn.functional as F
from helpers import perturb_weights
from safetensors.torch import save_file
from torch import nn

from aerodet.config.network import DEViTConfig, MobileConfig
from aerodet.config.presets import PRESETS
from aerodet.errors import AerodetWarning
from aerodet.models.backbones.devit import DEViT
from aerodet.models.backbones.mobile import MobileBackbone
from aerodet.models.errors import PretrainedWeightsMismatchError, PretrainedWeightsUnavailableError
from aerodet.training.initialization import InitialModel

IMAGENET_MEAN = torch.tensor([0.485, 0.456, 0.406])[:, None, None]
IMAGENET_STD = torch.tensor([0.229, 0.224, 0.225])[:, None, None]


def build_initial_network(preset_name, settings=None):
    return InitialModel.resolve(preset_name, settings).build_network(["a"])


def build_tiny_vit(**options):
    torch.manual_seed(0)
    vit = timm.models.VisionTransformer(embed_dim=16, depth=2, num_heads=2, **options)
    return perturb_weights(vit, 0.05)


@pytest.fixture
def tiny_vit():
    return build_tiny_vit()


@pytest.fixture
def tiny_vit_settings(tiny_vit, tmp_path):
    """The settings of a DEViT that is initialized from `tiny_vit`."""
    weights_path = tmp_path / "vit.safetensors"
    save_file(tiny_vit.state_dict(), weights_path)
    return {"pretrained": str(weights_path), "width": 16, "depth": 2, "heads": 2, "eps": 1e-6}


@pytest.mark.parametrize("no_embed_class", [False, True])
@torch.no_grad()
def test_an_initial_devit_reproduces_a_timm_vit(tiny_vit_settings, no_embed_class):
    vit = build_tiny_vit(no_embed_class=no_embed_class)
    save_file(vit.state_dict(), tiny_vit_settings["pretrained"])
    backbone = build_initial_network("det-yolo", {"backbone": tiny_vit_settings}).backbone
    images = torch.randn(2, 3, 224, 224)
    tokens = backbone(images)[0].flatten(2).mT
    torch.testing.assert_close(tokens, vit.forward_features(images)[:, 1:], atol=1e-4, rtol=0)


@torch.no_grad()
def test_each_attention_window_has_its_own_class_token(tiny_vit, tiny_vit_settings):
    backbone = build_initial_network("det-yolo", {"backbone": tiny_vit_settings | {"window": 14}}).backbone
    windows = torch.randn(2, 3, 224, 224)
    (features,) = backbone(torch.cat(list(windows), 2)[None])
    tokens = torch.cat(features.chunk(2, 3)).flatten(2).mT
    torch.testing.assert_close(tokens, tiny_vit.forward_features(windows)[:, 1:], atol=1e-4, rtol=0)


@torch.no_grad()
def test_a_vit_without_a_class_token_is_reproduced_without_one(tiny_vit_settings):
    vit = build_tiny_vit(class_token=False, global_pool="avg", fc_norm=False)
    save_file(vit.state_dict(), tiny_vit_settings["pretrained"])
    with pytest.warns(AerodetWarning, match="backbone.class_token"):
        build_initial_network("det-yolo", {"backbone": tiny_vit_settings})
    settings = {"backbone": tiny_vit_settings | {"class_token": False}}
    image = torch.randn(1, 3, 224, 224)
    tokens = build_initial_network("det-yolo", settings).backbone(image)[0].flatten(2).mT
    torch.testing.assert_close(tokens, vit.forward_features(image), atol=1e-4, rtol=0)


@torch.no_grad()
def test_the_initial_paper_preset_reproduces_mae():
    from transformers import ViTMAEModel

    config = PRESETS["det-yolo"].backbone
    devit = DEViT(config, "mish").eval()
    try:
        devit.load_pretrained_weights()
    except PretrainedWeightsUnavailableError as error:
        pytest.skip(str(error))
    mae = ViTMAEModel.from_pretrained(config.pretrained, mask_ratio=0.0).eval()
    torch.manual_seed(0)
    image = F.interpolate(torch.rand(1, 3, 56, 56), 224, mode="bilinear")
    patch_order = torch.arange(196.0)[None]  # MAE sorts its patches by this noise.
    expected_tokens = mae((image - IMAGENET_MEAN) / IMAGENET_STD, noise=patch_order).last_hidden_state
    tokens = devit(2 * image - 1)[0].flatten(2).mT
    torch.testing.assert_close(tokens, expected_tokens[:, 1:], atol=1e-4, rtol=0)


@torch.no_grad()
def test_an_initial_mobile_backbone_has_the_pretrained_stages_and_a_distilled_stem(tmp_path):
    torch.manual_seed(0)
    original = timm.create_model("mobilenetv4_conv_small")
    for module in original.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.momentum = 1
    image = F.interpolate(torch.rand(4, 3, 16, 16), 64, mode="bilinear")
    normalized_image = (image - IMAGENET_MEAN) / IMAGENET_STD
    original(normalized_image)  # Sets distinct running statistics in every batch norm.
    weights_path = tmp_path / "mobilenet.safetensors"
    save_file(original.eval().state_dict(), weights_path)
    original_stem_output = original.blocks[0](original.bn1(original.conv_stem(normalized_image)))

    errors = []
    for step_count in (2, 60):
        backbone = MobileBackbone(MobileConfig(pretrained=str(weights_path)), band_count=4)
        backbone.load_pretrained_weights(distillation_steps=step_count)
        four_band_image = torch.cat([2 * image - 1, torch.rand(4, 1, 64, 64)], 1)
        stem_output = backbone.eval().stem(four_band_image)
        errors.append(F.mse_loss(backbone.stages[0](stem_output), original.blocks[1](original_stem_output)))
    assert errors[1] < errors[0]
    assert all(parameter.requires_grad for parameter in backbone.parameters())
    features = nn.Sequential(*backbone.stages)(original_stem_output)
    expected_features = original.blocks[3][:2](original.blocks[1:3](original_stem_output))
    torch.testing.assert_close(features, expected_features, atol=1e-4, rtol=1e-4)


def test_weights_of_another_architecture_are_rejected(tiny_vit_settings):
    source = tiny_vit_settings["pretrained"]
    with pytest.raises(PretrainedWeightsMismatchError) as error_info:
        build_initial_network("mobile-n", {"backbone.pretrained": source})
    assert error_info.value.source == source


@pytest.mark.parametrize("changes", [{"width": 32}, {"depth": 3}])
def test_a_vit_of_another_size_is_rejected(tiny_vit_settings, changes):
    backbone = DEViT(DEViTConfig(**tiny_vit_settings | changes), "mish")
    with pytest.raises(PretrainedWeightsMismatchError) as error_info:
        backbone.load_pretrained_weights()
    assert error_info.value.source == tiny_vit_settings["pretrained"]


def test_without_the_hub_only_presets_that_depend_on_it_fail(monkeypatch):
    def raise_connection_error(*arguments, **options):
        raise ConnectionError

    create_model = timm.create_model

    def create_model_offline(name, pretrained, **options):
        if pretrained:
            raise ConnectionError
        return create_model(name, pretrained, **options)

    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", raise_connection_error)
    monkeypatch.setattr(timm, "create_model", create_model_offline)
    with pytest.raises(PretrainedWeightsUnavailableError) as error_info:
        build_initial_network("det-yolo-n")
    assert error_info.value.source == PRESETS["det-yolo-n"].backbone.pretrained
    assert error_info.value.parameters == ("model", "settings")
    assert build_initial_network("dfcformer-n").size_divisor == 128
    with pytest.warns(AerodetWarning):
        build_initial_network("det-yolo-n", {"backbone": "resnet18", "backbone.pretrained": True})


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_16_bit_pretrained_weights_load_like_their_float32_values(tiny_vit, tiny_vit_settings, dtype):
    backbones = []
    for stored_dtype in (dtype, torch.float32):  # The second conversion keeps the rounded values.
        save_file(tiny_vit.to(stored_dtype).state_dict(), tiny_vit_settings["pretrained"])
        backbones.append(build_initial_network("det-yolo", {"backbone": tiny_vit_settings}).backbone)
    torch.testing.assert_close(*(backbone.state_dict() for backbone in backbones), atol=0, rtol=0)


def test_float16_mobilenet_weights_can_be_distilled(tmp_path):
    original = timm.create_model("mobilenetv4_conv_small").half()
    weights_path = tmp_path / "mobilenet.safetensors"
    save_file(original.state_dict(), weights_path)
    backbone = MobileBackbone(MobileConfig(pretrained=str(weights_path)), band_count=3)
    backbone.load_pretrained_weights(distillation_steps=2)
    assert {parameter.dtype for parameter in backbone.parameters()} == {torch.float32}
