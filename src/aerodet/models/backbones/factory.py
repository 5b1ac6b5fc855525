"""The mapping from backbone configs to backbones. A new backbone needs a config class and a case here."""

from typing import assert_never

from aerodet.config.network import (
    CustomConfig,
    DEViTConfig,
    DMViTConfig,
    MobileConfig,
    NetworkConfig,
    TimmConfig,
)
from aerodet.models.backbones.custom import CustomBackbone
from aerodet.models.backbones.devit import DEViT
from aerodet.models.backbones.dmvit import DMViT
from aerodet.models.backbones.mobile import MobileBackbone
from aerodet.models.interfaces import Backbone


def build_backbone(config: NetworkConfig) -> Backbone:
    """Return the randomly initialized backbone of `config`. Nothing is downloaded."""
    match config.backbone:
        case DEViTConfig():
            output_count = 3 if config.pyramid.kind == "fpn" else 1
            return DEViT(config.backbone, config.activation, output_count, config.bands)
        case DMViTConfig():
            return DMViT(config.backbone, config.bands)
        case MobileConfig():
            return MobileBackbone(config.backbone, config.bands)
        case TimmConfig():
            from aerodet.models.backbones.from_timm import TimmBackbone  # timm takes seconds to import.

            return TimmBackbone(config.backbone, config.bands)
        case CustomConfig():
            return CustomBackbone(config.backbone, config.bands)
        case _:
            assert_never(config.backbone)
