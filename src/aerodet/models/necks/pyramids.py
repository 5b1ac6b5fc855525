"""Feature pyramids: DET-YOLO's DSDP (section 2.4), the alternatives in its table 8, and YOLOv4's SPP."""

from collections.abc import Sequence
from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from aerodet.config.network import Activation, PyramidConfig
from aerodet.models.interfaces import FeatureExtractor, FeatureLevel
from aerodet.models.layers import (
    ConvFactory,
    DepthwiseSeparableConv,
    OffsetSampler,
    upsample_nearest,
    zero_parameters,
)
from aerodet.models.parameter_roles import ParameterRole, ParameterRoleProvider

_LAST_THREE_MAPS = (-3, -2, -1)
_LAST_MAP_ONLY = (-1, -1, -1)
_SPP_KERNEL_SIZES = (5, 9, 13)


class Pyramid(FeatureExtractor):
    """The plain pyramid: each level is a backbone map, resized by a power of two, after a 1×1 convolution.

    Levels start at half the stride of a single-scale backbone, or at the finest map of a hierarchical one.
    A backbone map that is finer than all levels passes through unchanged, as an additional level.
    """

    def __init__(
        self, config: PyramidConfig, input_levels: Sequence[FeatureLevel], conv_factory: ConvFactory
    ) -> None:
        super().__init__()
        is_hierarchical = len({level.stride for level in input_levels}) > 2
        source_indices, finest_stride = self.select_sources(input_levels, is_hierarchical)
        # A fourth level has the same source as the third.
        self.source_indices = source_indices + source_indices[-1:] * (len(config.widths) - 3)
        source_levels = [input_levels[index] for index in self.source_indices]
        new_levels = [
            FeatureLevel(width, finest_stride << index) for index, width in enumerate(config.widths)
        ]
        self.passthrough_count = sum(level.stride < finest_stride for level in input_levels)
        self.levels = [*input_levels[: self.passthrough_count], *new_levels]
        level_pairs = list(zip(source_levels, new_levels, strict=True))
        self.scale_factors = [source.stride / target.stride for source, target in level_pairs]
        self.lateral = nn.ModuleList(
            conv_factory.build_pointwise(source.channels, target.channels) for source, target in level_pairs
        )

    def select_sources(
        self, input_levels: Sequence[FeatureLevel], is_hierarchical: bool
    ) -> tuple[tuple[int, ...], int]:
        """Return the index of the backbone map for each of three levels, and the first level's stride."""
        if is_hierarchical:
            return _LAST_THREE_MAPS, input_levels[-3].stride
        return _LAST_MAP_ONLY, input_levels[-1].stride // 2

    def refine_levels(self, feature_maps: list[Tensor]) -> list[Tensor]:
        """Process the resized maps, keeping their shapes. Subclasses override this."""
        return feature_maps

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        resized_maps = []
        for index, factor, lateral in zip(self.source_indices, self.scale_factors, self.lateral, strict=True):
            if factor >= 1:
                # A 1×1 convolution commutes with upsampling, and costs a quarter as much before it.
                resized_maps.append(upsample_nearest(lateral(feature_maps[index]), int(factor)))
            else:
                resized_maps.append(lateral(F.max_pool2d(feature_maps[index], int(1 / factor))))
        return [*feature_maps[: self.passthrough_count], *self.refine_levels(resized_maps)]


class DSDC(nn.Module, ParameterRoleProvider):
    """Section 2.4.1: predict offsets, resample, then apply a 3×3 depthwise separable convolution."""

    def __init__(
        self, width: int, offset_groups: int, activation: Activation, max_offset: float | None = None
    ) -> None:
        super().__init__()
        self.max_offset = max_offset
        self.offsets = zero_parameters(
            nn.Conv2d(width, 2 * offset_groups, 3, padding=1, groups=offset_groups)
        )
        self.resample = OffsetSampler()
        self.conv = DepthwiseSeparableConv(width, width, 3, activation)

    def forward(self, features: Tensor) -> Tensor:
        offsets = self.offsets(features)
        if self.max_offset:
            offsets = self.max_offset * (offsets / self.max_offset).tanh()
        return self.conv(self.resample(features, offsets))

    def get_parameter_roles(self) -> dict[nn.Module, ParameterRole]:
        return {self.offsets: ParameterRole.OFFSET}


class DSDP(Pyramid):
    """Section 2.4.2: the backbone's last map at 2, 1 and 1/2 times its resolution, with a DSDC on each."""

    def __init__(
        self, config: PyramidConfig, input_levels: Sequence[FeatureLevel], conv_factory: ConvFactory
    ) -> None:
        super().__init__(config, input_levels, conv_factory)
        self.dsdc = nn.ModuleList(
            DSDC(width, config.offset_groups or width, conv_factory.activation, config.max_offset)
            for width in config.widths
        )

    def select_sources(
        self, input_levels: Sequence[FeatureLevel], is_hierarchical: bool
    ) -> tuple[tuple[int, ...], int]:
        return super().select_sources(input_levels, is_hierarchical=False)

    def refine_levels(self, feature_maps: list[Tensor]) -> list[Tensor]:
        return [dsdc(features) for dsdc, features in zip(self.dsdc, feature_maps, strict=True)]


class FPN(Pyramid):
    """Three stages, or three evenly spaced blocks of a plain ViT, merged top-down."""

    def __init__(
        self, config: PyramidConfig, input_levels: Sequence[FeatureLevel], conv_factory: ConvFactory
    ) -> None:
        super().__init__(config, input_levels, conv_factory)
        self.narrow = nn.ModuleList(
            conv_factory.build_pointwise(coarse_width, fine_width)
            for fine_width, coarse_width in pairwise(config.widths)
        )
        self.smooth = nn.ModuleList(conv_factory.build_spatial(width, width) for width in config.widths)

    def select_sources(
        self, input_levels: Sequence[FeatureLevel], is_hierarchical: bool
    ) -> tuple[tuple[int, ...], int]:
        _, finest_stride = super().select_sources(input_levels, is_hierarchical)
        return _LAST_THREE_MAPS, finest_stride

    def refine_levels(self, feature_maps: list[Tensor]) -> list[Tensor]:
        merged = list(feature_maps)
        for index in reversed(range(len(merged) - 1)):
            merged[index] = merged[index] + upsample_nearest(self.narrow[index](merged[index + 1]))
        return [smooth(features) for smooth, features in zip(self.smooth, merged, strict=True)]


class ChannelSpatialAttention(nn.Module):
    """Channel attention from global average pooling, then spatial attention from channel means and maxima."""

    def __init__(self, width: int) -> None:
        super().__init__()
        hidden_width = max(width // 8, 8)
        self.channel = nn.Sequential(
            nn.Conv2d(width, hidden_width, 1), nn.ReLU(), nn.Conv2d(hidden_width, width, 1)
        )
        self.spatial = nn.Conv2d(2, 1, 7, padding=3)

    def forward(self, features: Tensor) -> Tensor:
        features = features * self.channel(features.mean((2, 3), keepdim=True)).sigmoid()
        statistics = torch.cat([features.mean(1, keepdim=True), features.amax(1, keepdim=True)], 1)
        return features * self.spatial(statistics).sigmoid()


class PAL(Pyramid):
    """Table 8's PAL, which the paper does not define: here, channel and spatial attention on each level."""

    is_local = False

    def __init__(
        self, config: PyramidConfig, input_levels: Sequence[FeatureLevel], conv_factory: ConvFactory
    ) -> None:
        super().__init__(config, input_levels, conv_factory)
        self.attention = nn.ModuleList(ChannelSpatialAttention(width) for width in config.widths)

    def refine_levels(self, feature_maps: list[Tensor]) -> list[Tensor]:
        return [attention(features) for attention, features in zip(self.attention, feature_maps, strict=True)]


class SPP(Pyramid):
    """YOLOv4's spatial pyramid pooling of the coarsest level, between two sets of three convolutions."""

    def __init__(
        self, config: PyramidConfig, input_levels: Sequence[FeatureLevel], conv_factory: ConvFactory
    ) -> None:
        super().__init__(config, input_levels, conv_factory)
        width = config.widths[-1]
        self.before = nn.Sequential(  # The lateral convolution is the first of this set.
            conv_factory.build_spatial(width, 2 * width),
            conv_factory.build_pointwise(2 * width, width),
        )
        self.after = nn.Sequential(
            conv_factory.build_pointwise(4 * width, width),
            conv_factory.build_spatial(width, 2 * width),
            conv_factory.build_pointwise(2 * width, width),
        )

    def refine_levels(self, feature_maps: list[Tensor]) -> list[Tensor]:
        features = self.before(feature_maps[-1])
        pooled_maps = [
            F.max_pool2d(features, size, stride=1, padding=size // 2) for size in _SPP_KERNEL_SIZES
        ]
        return [*feature_maps[:-1], self.after(torch.cat([features, *pooled_maps], 1))]
