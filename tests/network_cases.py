"""Every preset and every network setting, with reduced widths, for the tests of networks and exports."""

import os

import pytest
import torch
from helpers import perturb_weights

from aerodet.config.overrides import apply_overrides, parse_overrides
from aerodet.config.presets import PRESETS
from aerodet.models.network import build_network
from aerodet.storage.model_directory import ModelMetadata

CLASS_NAMES = ("a", "b")
SMALL_BACKBONES = {
    "devit": {"pretrained": None, "width": 16, "heads": 2, "depth": 3},
    "dmvit": {"widths": [8, 8, 16, 16], "heads": [2, 2, 4, 4]},
    "mobile": {"pretrained": None},
    "timm": {},
}
SHALLOW_DMVIT = "backbone.depths=1,1,1,1"
NETWORK_CASES = [
    *PRESETS,
    "det-yolo backbone.embedding=plain backbone.feedforward=ffn pyramid=fpn",
    "det-yolo backbone.feedforward=sat",
    "det-yolo backbone.feedforward=lean-fcfn backbone.window=4 pyramid=pal activation=silu",
    "det-yolo head=points fusion=frgc-caim",
    "det-yolo backbone=resnet18",
    "det-yolo backbone=vit_tiny_patch16_224 pyramid=fpn",
    f"det-yolo backbone=dmvit {SHALLOW_DMVIT} pyramid=spp",
    "det-yolo-n pyramid=fpn head=anchors",
    "det-yolo-n head.oriented=true",
    "det-yolo head.oriented=true",
    "dfcformer-n head.oriented=true",
    f"dfcformer-s {SHALLOW_DMVIT} backbone.embedding=plain fusion.guidance=interpolation"
    " fusion.merge=addition",
    f"dfcformer-s {SHALLOW_DMVIT} fusion.merge=concatenation head=anchors",
    "dfcformer-m backbone=resnet101",
    "dfcformer-m backbone=pvt_v2_b0",
    "dfcformer-m backbone=devit fusion=panet",
]


def make_small_preset(case):
    """Return the preset of `case`, a preset name followed by overrides, with few channels."""
    name, *overrides = case.split()
    preset = apply_overrides(PRESETS[name], parse_overrides(overrides))
    widths = [8, 12, 16, 16][: len(preset.pyramid.widths)]
    return apply_overrides(
        preset, {"backbone": SMALL_BACKBONES[preset.backbone.kind], "pyramid.widths": widths}
    )


def build_perturbed_network(preset):
    """Return a seeded network in evaluation mode, in which no layer is zero or the identity."""
    torch.manual_seed(0)
    return perturb_weights(build_network(preset, len(CLASS_NAMES)), 0.02)


def make_metadata(preset, network):
    return ModelMetadata(
        classes=CLASS_NAMES,
        thresholds=dict.fromkeys(CLASS_NAMES, 0.3),
        oriented=preset.head.oriented,
        scale=1,
        grid=network.size_divisor,
        tile=512,
        architecture=preset.model_dump(mode="json", exclude={"recipe"}),
    )


def make_random_pixels(height, width, band_count=3):
    return torch.randint(256, (1, height, width, band_count), dtype=torch.uint8)


def open_onnxruntime_session(model):
    """Open an ONNX file's path or contents. Skip the test if ONNX Runtime is not installed."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # Otherwise, the import reports usage.
    onnxruntime = pytest.importorskip("onnxruntime")
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(model)
