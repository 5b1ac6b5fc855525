"""The detection network, assembled from a backbone, a neck (pyramid and fusion) and a head."""

import math

from torch import Tensor, nn

from aerodet.config.network import FrgcCaimConfig, NetworkConfig
from aerodet.models.backbones.factory import build_backbone
from aerodet.models.heads.anchor_based import AnchorBasedHead
from aerodet.models.heads.anchor_free import AnchorFreeHead
from aerodet.models.interfaces import Backbone, FeatureExtractor, Head, Predictions
from aerodet.models.layers import ConvFactory
from aerodet.models.necks.caim import FrgcCaim
from aerodet.models.necks.panet import PANet
from aerodet.models.necks.pyramids import DSDP, FPN, PAL, SPP, Pyramid

_PYRAMID_CLASSES = {"plain": Pyramid, "dsdp": DSDP, "fpn": FPN, "pal": PAL, "spp": SPP}
_HEAD_CLASSES = {"anchors": AnchorBasedHead, "points": AnchorFreeHead}


def normalize_pixels(pixels: Tensor) -> Tensor:
    """uint8 (B, H, W, bands) → float32 (B, bands, H, W), with values in [−1, 1]."""
    # Elementwise operations on a last axis of length 3 are slow in an OpenVINO graph with dynamic shapes.
    rows = pixels.flatten(2).float() / 127.5 - 1
    return rows.reshape(pixels.shape).permute(0, 3, 1, 2)


class Network(nn.Module):
    """Pixels → backbone → pyramid → fusion → head. Image sides must be multiples of `size_divisor`."""

    def __init__(
        self,
        backbone: Backbone,
        pyramid: FeatureExtractor,
        fusion: FeatureExtractor,
        head: Head,
        band_count: int,
    ) -> None:
        super().__init__()
        self.backbone = backbone
        self.pyramid = pyramid
        self.fusion = fusion
        self.head = head
        self.band_count = band_count
        self.size_divisor = math.lcm(
            backbone.size_divisor, pyramid.size_divisor, fusion.size_divisor, fusion.levels[-1].stride
        )
        self.is_local = backbone.is_local and pyramid.is_local and fusion.is_local

    def forward(self, pixels: Tensor) -> Predictions:
        """`pixels` is uint8, (B, H, W, bands)."""
        feature_maps = self.backbone(normalize_pixels(pixels))
        feature_maps = self.pyramid(feature_maps)
        feature_maps = self.fusion(feature_maps)
        return self.head(feature_maps)


class InferenceNetwork(nn.Module):
    """uint8 pixels (B, H, W, bands) → boxes (B, A, 5) in those pixels, and scores (B, A, classes)."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        predictions = self.network(pixels)
        return predictions.boxes, predictions.compute_scores()


def build_network(config: NetworkConfig, class_count: int) -> Network:
    """Return a network that is initialized from PyTorch's global random number generator."""
    conv_factory = ConvFactory(config.activation, config.light)
    backbone = build_backbone(config)
    pyramid = _PYRAMID_CLASSES[config.pyramid.kind](config.pyramid, backbone.levels, conv_factory)
    fusion: FeatureExtractor
    if isinstance(config.fusion, FrgcCaimConfig):
        fusion = FrgcCaim(config.fusion, pyramid.levels, conv_factory)
    else:
        fusion = PANet(pyramid.levels, conv_factory)
    head = _HEAD_CLASSES[config.head.kind](fusion.levels, class_count, conv_factory, config.head.oriented)
    return Network(backbone, pyramid, fusion, head, config.bands)
