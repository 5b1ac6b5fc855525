"""PANet, the path aggregation network: a top-down pass over the levels, then a bottom-up pass."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from aerodet.models.interfaces import FeatureExtractor, FeatureLevel
from aerodet.models.layers import ConvFactory, ConvNormActivation, Residual, upsample_nearest


class PANet(FeatureExtractor):
    """Each merge is YOLOv4's concatenation and five convolutions; if light, a sum and one residual block."""

    def __init__(self, levels: Sequence[FeatureLevel], conv_factory: ConvFactory) -> None:
        super().__init__()
        self.levels = levels
        self.light = conv_factory.light
        width_pairs = list(pairwise(level.channels for level in levels))
        self.narrow = nn.ModuleList(
            conv_factory.build_pointwise(coarse_width, fine_width) for fine_width, coarse_width in width_pairs
        )
        self.halve = nn.ModuleList(
            ConvNormActivation(fine_width, coarse_width, 3, conv_factory.activation, stride=2)
            for fine_width, coarse_width in width_pairs
        )
        self.top_down = nn.ModuleList(_build_merge_block(level, conv_factory) for level in levels[:-1])
        self.bottom_up = nn.ModuleList(_build_merge_block(level, conv_factory) for level in levels[1:])

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        outputs = list(feature_maps)
        for index in reversed(range(len(outputs) - 1)):
            upsampled = upsample_nearest(self.narrow[index](outputs[index + 1]))
            outputs[index] = self.top_down[index](self._combine_maps(outputs[index], upsampled))
        for index in range(len(outputs) - 1):
            downsampled = self.halve[index](outputs[index])
            outputs[index + 1] = self.bottom_up[index](self._combine_maps(outputs[index + 1], downsampled))
        return outputs

    def _combine_maps(self, lateral: Tensor, resized: Tensor) -> Tensor:
        return lateral + resized if self.light else torch.cat([lateral, resized], 1)


def _build_merge_block(level: FeatureLevel, conv_factory: ConvFactory) -> nn.Module:
    width = level.channels
    if conv_factory.light:
        return Residual(conv_factory.build_spatial(width, width, level.stride))
    return nn.Sequential(
        conv_factory.build_pointwise(2 * width, width),
        conv_factory.build_spatial(width, 2 * width),
        conv_factory.build_pointwise(2 * width, width),
        conv_factory.build_spatial(width, 2 * width),
        conv_factory.build_pointwise(2 * width, width),
    )
