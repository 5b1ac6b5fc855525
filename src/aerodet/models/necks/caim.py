"""CAIM, which fuses DFCformer's levels and its two tasks (section 3.3), and the complete FRGC-CAIM neck."""

from collections.abc import Sequence
from enum import Enum, auto

import torch
from torch import Tensor, nn

from aerodet.config.network import FrgcCaimConfig
from aerodet.models.interfaces import FeatureExtractor, FeatureLevel
from aerodet.models.layers import ConvFactory, ConvNormActivation, upsample_nearest
from aerodet.models.necks.frgc import (
    FRGC,
    InterpolationGuidance,
    ResponseFunction,
    build_channel_projections,
    compute_depression,
    compute_excitation,
)
from aerodet.models.necks.pooling import PooledSequential, SmallBatchNorm2d


class GateKind(Enum):
    """The gate of a CAIM fusion step."""

    REGRESSION = auto()
    """Eq. 24: per cell."""
    CLASSIFICATION = auto()
    """Eq. 26: per channel, from pooled features."""
    FINAL = auto()
    """Eq. 29: without parameters."""


class GatedFusion(nn.Module):
    """Eq. 25, 27 and 28: a weighted mean of two maps, with a learned α, β or δ, times a gate on their sum."""

    def __init__(self, level: FeatureLevel, gate_kind: GateKind, window_size: int | None) -> None:
        super().__init__()
        self.share = nn.Parameter(torch.zeros(()))  # A logit, so that the weight stays in (0, 1).
        self.gate = _build_gate(level, gate_kind, window_size)

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        weighted_mean = second + self.share.sigmoid() * (first - second)
        return weighted_mean * self.gate(first + second).sigmoid()


def _build_gate(level: FeatureLevel, gate_kind: GateKind, window_size: int | None) -> nn.Module:
    width = level.channels
    hidden_width = max(width // 4, 4)
    match gate_kind:
        case GateKind.REGRESSION:
            return nn.Sequential(
                ConvNormActivation(width, hidden_width, 1, "relu"),
                ConvNormActivation(hidden_width, width, 1, None),
            )
        case GateKind.CLASSIFICATION:
            return PooledSequential(
                level,
                window_size,
                nn.Conv2d(width, hidden_width, 1, bias=False),
                SmallBatchNorm2d(hidden_width),
                nn.ReLU(),
                nn.Conv2d(hidden_width, width, 1),
            )
        case GateKind.FINAL:
            return nn.Identity()


class UngatedFusion(nn.Module):
    """The ablations of CAIM (section 4.5): a concatenation followed by `conv`, or a sum if that is None."""

    def __init__(self, conv: nn.Module | None) -> None:
        super().__init__()
        self.conv = conv

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        return first + second if self.conv is None else self.conv(torch.cat([first, second], 1))


def _build_fusions(
    levels: Sequence[FeatureLevel], gate_kind: GateKind, config: FrgcCaimConfig, conv_factory: ConvFactory
) -> nn.ModuleList:
    match config.merge:
        case "caim":
            return nn.ModuleList(GatedFusion(level, gate_kind, config.window) for level in levels)
        case "addition":
            return nn.ModuleList(UngatedFusion(None) for _ in levels)
        case "concatenation":
            return nn.ModuleList(
                UngatedFusion(conv_factory.build_pointwise(2 * level.channels, level.channels))
                for level in levels
            )


class CAIMCascade(nn.Module):
    """One task's branch of CAIM: from coarse to fine, each level is fused with the coarser result."""

    def __init__(
        self,
        levels: Sequence[FeatureLevel],
        gate_kind: GateKind,
        config: FrgcCaimConfig,
        conv_factory: ConvFactory,
    ) -> None:
        super().__init__()
        self.narrow = build_channel_projections(levels, conv_factory)
        self.merge = _build_fusions(levels[:-1], gate_kind, config, conv_factory)

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        outputs = list(feature_maps)
        for index in reversed(range(len(outputs) - 1)):
            upsampled = upsample_nearest(self.narrow[index](outputs[index + 1]))
            outputs[index] = self.merge[index](outputs[index], upsampled)
        return outputs


class FrgcCaim(FeatureExtractor):
    """FRGC-R and FRGC-C, a CAIM cascade on each, and the fusion of both into one map per level."""

    def __init__(
        self, config: FrgcCaimConfig, levels: Sequence[FeatureLevel], conv_factory: ConvFactory
    ) -> None:
        super().__init__()
        self.levels = levels
        self.size_divisor = config.window or 1
        self.is_local = config.window is not None
        self.frgc_r = _build_guidance(levels, compute_depression, config, conv_factory)
        self.frgc_c = _build_guidance(levels, compute_excitation, config, conv_factory)
        self.caim_r = CAIMCascade(levels, GateKind.REGRESSION, config, conv_factory)
        self.caim_c = CAIMCascade(levels, GateKind.CLASSIFICATION, config, conv_factory)
        self.final = _build_fusions(levels, GateKind.FINAL, config, conv_factory)

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        regression_maps = self.caim_r(self.frgc_r(feature_maps))
        classification_maps = self.caim_c(self.frgc_c(feature_maps))
        return [
            fusion(regression, classification)
            for fusion, regression, classification in zip(
                self.final, regression_maps, classification_maps, strict=True
            )
        ]


def _build_guidance(
    levels: Sequence[FeatureLevel],
    response: ResponseFunction,
    config: FrgcCaimConfig,
    conv_factory: ConvFactory,
) -> nn.Module:
    if config.guidance == "frgc":
        return FRGC(levels, response, conv_factory, config.window)
    return InterpolationGuidance(levels, conv_factory)
