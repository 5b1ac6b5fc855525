"""FRGC, which produces DFCformer's separate features for regression and classification (section 3.2)."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from aerodet.models.interfaces import FeatureLevel
from aerodet.models.layers import ConvFactory, upsample_nearest
from aerodet.models.necks.pooling import PooledSequential

type ResponseFunction = Callable[[Tensor], Tensor]

_THETA = 18
"""θ of eq. 21."""


def compute_depression(attention: Tensor) -> Tensor:
    """Eq. 16, FRGC-R's response function: attenuates the strongest regions in favor of boundary features."""
    return torch.minimum(attention, 1 - attention)


def compute_excitation(attention: Tensor) -> Tensor:
    """Eq. 21, FRGC-C's response function: keeps only the strongest regions."""
    return torch.sigmoid(_THETA * (attention - 0.5))


class FeatureEnhancement(nn.Module):
    """Eq. 14–15 and 19–20: R + F + response(σ(R)) ⊙ F, where R is channel times spatial attention on F."""

    def __init__(
        self, level: FeatureLevel, response: ResponseFunction, window_size: int | None, light: bool
    ) -> None:
        super().__init__()
        # On the coarse maps of a small training window, dilated kernels would mostly read padding.
        first_dilation, second_dilation = (1, 1) if light and level.stride > 16 else (2, 4)
        width = level.channels
        hidden_width = max(width // 16, 4)
        self.response = response
        self.channel = PooledSequential(
            level,
            window_size,
            nn.Conv2d(width, hidden_width, 1),
            nn.ReLU(),
            nn.Conv2d(hidden_width, width, 1),
        )
        self.spatial = nn.Sequential(
            nn.Conv2d(width, hidden_width, 1),
            nn.Conv2d(hidden_width, hidden_width, 3, padding=first_dilation, dilation=first_dilation),
            nn.ReLU(),
            nn.Conv2d(hidden_width, 1, 3, padding=second_dilation, dilation=second_dilation),
        )

    def forward(self, features: Tensor) -> Tensor:
        attention = self.channel(features) * self.spatial(features)
        return torch.addcmul(attention + features, self.response(attention.sigmoid()), features)


class FeatureGuidance(nn.Module):
    """Eq. 17–18 and 22–23: multiply a level by the next coarser level, if any, and add a shortcut."""

    def __init__(
        self, level: FeatureLevel, coarser_level: FeatureLevel | None, conv_factory: ConvFactory
    ) -> None:
        super().__init__()
        width, stride = level
        build_projection = conv_factory.build_pointwise if conv_factory.light else conv_factory.build_spatial
        self.own = nn.Sequential(
            build_projection(width, width), conv_factory.build_spatial(width, width, stride)
        )
        self.neighbour = None if coarser_level is None else build_projection(coarser_level.channels, width)
        self.product = build_projection(width, width)
        self.shortcut = build_projection(width, width)
        self.out = conv_factory.build_spatial(width, width, stride)

    def forward(self, features: Tensor, coarser_features: Tensor | None) -> Tensor:
        product = self.own(features)
        if self.neighbour is not None:
            product = product * upsample_nearest(self.neighbour(coarser_features))
        return self.out(self.product(product) + self.shortcut(features))


class FRGC(nn.Module):
    """FRGC-R or FRGC-C, depending on `response`, on every level."""

    def __init__(
        self,
        levels: Sequence[FeatureLevel],
        response: ResponseFunction,
        conv_factory: ConvFactory,
        window_size: int | None,
    ) -> None:
        super().__init__()
        self.enhance = nn.ModuleList(
            FeatureEnhancement(level, response, window_size, conv_factory.light) for level in levels
        )
        self.guide = nn.ModuleList(
            FeatureGuidance(level, coarser_level, conv_factory)
            for level, coarser_level in zip(levels, [*levels[1:], None], strict=True)
        )

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        enhanced = [enhance(features) for enhance, features in zip(self.enhance, feature_maps, strict=True)]
        return [
            guide(features, coarser_features)
            for guide, features, coarser_features in zip(
                self.guide, enhanced, [*enhanced[1:], None], strict=True
            )
        ]


class InterpolationGuidance(nn.Module):
    """The ablation of FRGC (section 4.5): each level plus the bilinearly upsampled next coarser level."""

    def __init__(self, levels: Sequence[FeatureLevel], conv_factory: ConvFactory) -> None:
        super().__init__()
        self.narrow = build_channel_projections(levels, conv_factory)

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        outputs = list(feature_maps)
        for index, projection in enumerate(self.narrow):
            upsampled = F.interpolate(projection(feature_maps[index + 1]), scale_factor=2.0, mode="bilinear")
            outputs[index] = feature_maps[index] + upsampled
        return outputs


def build_channel_projections(levels: Sequence[FeatureLevel], conv_factory: ConvFactory) -> nn.ModuleList:
    """For each level but the last, return a layer that projects the next coarser level to its channels."""
    projections = nn.ModuleList()
    for fine_width, coarse_width in pairwise(level.channels for level in levels):
        if fine_width == coarse_width:
            projections.append(nn.Identity())
        else:
            projections.append(conv_factory.build_pointwise(coarse_width, fine_width))
    return projections
