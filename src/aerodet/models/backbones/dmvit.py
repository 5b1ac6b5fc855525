"""DMViT, the backbone of DFCformer (section 3.1)."""

import math

import torch
from torch import Tensor, nn

from aerodet.config.network import DMViTConfig
from aerodet.models.backbones.blocks import (
    FCFN,
    TransformerBlock,
    compute_attention,
    merge_windows,
    partition_windows,
)
from aerodet.models.interfaces import Backbone, FeatureLevel
from aerodet.models.layers import (
    ConvNormActivation,
    OffsetSampler,
    compute_cell_centers,
    upsample_nearest,
    zero_parameters,
)
from aerodet.models.parameter_roles import ParameterRole, ParameterRoleProvider

_PATCH_SIZES = (4, 2, 2, 2)
_STAGE_STRIDES = (4, 8, 16, 32)
_AGGREGATION_RATES = ((8, 8), (2, 4), (1, 2), (1, 1))
"""Table 1: for each stage, the rates of the first and the second half of the attention heads."""
_SCALE_BIAS = math.atanh(0.5)
"""The bias of eq. 6, at which a patch has its undeformed size."""


class DePatch(nn.Module, ParameterRoleProvider):
    """Eq. 1–9: each s×s patch predicts the offset and size of a region, which is sampled on an s×s grid."""

    def __init__(self, in_channels: int, width: int, patch_size: int, deformable: bool = True) -> None:
        super().__init__()
        self.patch_size = patch_size
        self.regions = None
        if deformable:
            hidden_width = max(width // 4, 4)
            self.regions = nn.Sequential(
                nn.Conv2d(in_channels, hidden_width, patch_size, patch_size),
                zero_parameters(nn.Conv2d(hidden_width, 4, 1)),
            )
        self.resample = OffsetSampler()
        self.proj = nn.Conv2d(in_channels, width, patch_size, patch_size)
        self.norm = nn.LayerNorm(width)

    def forward(self, features: Tensor) -> Tensor:
        """(B, C, H, W) → (B, H/s, W/s, width)."""
        if self.regions is not None:
            size = self.patch_size
            raw_shift, raw_scale = self.regions(features).float().chunk(2, 1)
            shift = size * raw_shift.tanh()  # Eq. 5.
            scale_change = 2 * (raw_scale + _SCALE_BIAS).tanh().relu() - 1  # Eq. 6, as region size / s − 1.
            patch_coordinates = (compute_cell_centers(features) % size - size / 2).permute(2, 0, 1)
            offsets = upsample_nearest(shift, size) + upsample_nearest(scale_change, size) * patch_coordinates
            features = self.resample(features, offsets)
        return self.norm(self.proj(features).permute(0, 2, 3, 1))  # Eq. 7.

    def get_parameter_roles(self) -> dict[nn.Module, ParameterRole]:
        return {} if self.regions is None else {self.regions: ParameterRole.OFFSET}


class MSSA(nn.Module):
    """Eq. 10–13: each half of the heads takes its keys and values from tokens aggregated at its own rate."""

    def __init__(self, width: int, head_count: int, rates: tuple[int, int], window_size: int | None) -> None:
        super().__init__()
        self.head_count = head_count
        self.window_size = window_size
        self.rates = rates[:1] if rates[0] == rates[1] else rates  # Equal rates share the aggregated tokens.
        self.q = nn.Linear(width, width)
        self.aggregate = nn.ModuleList(
            nn.Conv2d(width, width, rate, rate) if rate > 1 else nn.Identity() for rate in self.rates
        )
        self.kv = nn.ModuleList(nn.Linear(width, 2 * width // len(self.rates)) for _ in self.rates)
        self.proj = nn.Linear(width, width)

    def forward(self, tokens: Tensor) -> Tensor:
        """(B, H, W, C) → (B, H, W, C)."""
        group_count = len(self.rates)
        queries = self.q(partition_windows(tokens, self.window_size)).chunk(group_count, -1)
        group_outputs = []
        for index, query in enumerate(queries):
            aggregated = self.aggregate[index](tokens.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
            window_size = None if self.window_size is None else self.window_size // self.rates[index]
            key, value = self.kv[index](partition_windows(aggregated, window_size)).chunk(2, -1)
            group_outputs.append(compute_attention(query, key, value, self.head_count // group_count))
        attended = torch.cat(group_outputs, -1)
        return self.proj(merge_windows(attended, self.window_size, tokens.shape))


class Stage(nn.Sequential):
    """A DePatch, MViT blocks and a layer norm. Its input and output are (B, C, H, W) feature maps."""

    def forward(self, features: Tensor) -> Tensor:
        return super().forward(features).permute(0, 3, 1, 2)


class DMViT(Backbone):
    """Four stages; returns the maps of the last three, at strides 8, 16 and 32."""

    def __init__(self, config: DMViTConfig, band_count: int = 3) -> None:
        super().__init__()
        self.size_divisor = config.window or _STAGE_STRIDES[-1]
        self.is_local = config.window is not None
        self.levels = list(map(FeatureLevel, config.widths[1:], _STAGE_STRIDES[1:], strict=True))
        input_widths = (band_count, *config.widths[:-1])
        self.stages = nn.ModuleList(
            _build_stage(config, index, in_channels) for index, in_channels in enumerate(input_widths)
        )

    def forward(self, image: Tensor) -> list[Tensor]:
        features = image
        feature_maps = []
        for stage in self.stages:
            features = stage(features)
            feature_maps.append(features)
        return feature_maps[1:]


def _build_stage(config: DMViTConfig, index: int, in_channels: int) -> nn.Module:
    """Return the stage at `index`; a stage of depth 0 is one strided convolution block."""
    width = config.widths[index]
    patch_size = _PATCH_SIZES[index]
    if not config.depths[index]:
        return ConvNormActivation(in_channels, width, patch_size, "relu", stride=patch_size)
    window_size = None if config.window is None else config.window // _STAGE_STRIDES[index]
    stage = Stage(DePatch(in_channels, width, patch_size, config.embedding == "deformable"))
    for _ in range(config.depths[index]):
        attention = MSSA(width, config.head_counts[index], _AGGREGATION_RATES[index], window_size)
        feedforward = FCFN(width, config.mlp_ratios[index], "lean-fcfn")
        stage.append(TransformerBlock(width, attention, feedforward))
    stage.append(nn.LayerNorm(width))
    return stage
