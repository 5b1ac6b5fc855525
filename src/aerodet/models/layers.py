"""Convolution blocks and other small layers that backbones, necks and heads share."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from aerodet.config.network import Activation

BATCH_NORM_MOMENTUM = 0.05
_ACTIVATIONS = {"relu": nn.ReLU, "silu": nn.SiLU, "mish": nn.Mish}


class AutocastAwareConv2d(nn.Conv2d):
    """A convolution that stays in float32 under CPU autocast if it is grouped and strided or over 3×3.

    PyTorch has no fast bfloat16 backward pass for those on CPUs.
    """

    def forward(self, input: Tensor) -> Tensor:
        is_slow_in_bfloat16 = self.groups > 1 and (self.kernel_size[0] > 3 or self.stride[0] > 1)
        if not (is_slow_in_bfloat16 and torch.is_autocast_enabled("cpu")):
            return super().forward(input)
        with torch.autocast("cpu", enabled=False):
            return super().forward(input.float()).to(input.dtype)


class ConvNormActivation(nn.Sequential):
    """Convolution, batch norm and an optional activation. By default, output sides are input / `stride`."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: int,
        activation: Activation | None,
        *,
        stride: int = 1,
        groups: int = 1,
        padding: int | None = None,
    ) -> None:
        if padding is None:
            padding = (kernel_size - stride + 1) // 2
        super().__init__(
            AutocastAwareConv2d(
                in_channels, out_channels, kernel_size, stride, padding, groups=groups, bias=False
            ),
            nn.BatchNorm2d(out_channels, momentum=BATCH_NORM_MOMENTUM),
        )
        if activation:
            self.append(_ACTIVATIONS[activation](inplace=True))


class DepthwiseSeparableConv(nn.Sequential):
    """A depthwise convolution, then a pointwise convolution with batch norm and activation."""

    def __init__(self, in_channels: int, out_channels: int, kernel_size: int, activation: Activation) -> None:
        depthwise = AutocastAwareConv2d(
            in_channels, in_channels, kernel_size, padding=kernel_size // 2, groups=in_channels, bias=False
        )
        pointwise = ConvNormActivation(in_channels, out_channels, 1, activation)
        super().__init__(depthwise, pointwise)


class Residual(nn.Sequential):
    """Layers whose output is added to their input."""

    def forward(self, features: Tensor) -> Tensor:
        return features + super().forward(features)


class ConvFactory(NamedTuple):
    """Builds the convolution blocks of a neck or head, according to the network's config."""

    activation: Activation
    light: bool

    def build_pointwise(self, in_channels: int, out_channels: int) -> nn.Module:
        """Return a 1×1 convolution block."""
        return ConvNormActivation(in_channels, out_channels, 1, self.activation)

    def build_spatial(self, in_channels: int, out_channels: int, level_stride: int = 0) -> nn.Module:
        """Return a 3×3 convolution block that keeps the resolution.

        If `light`, it is separable, and 5×5 where `level_stride` exceeds 8: large kernels are cheap there.
        """
        if self.light:
            kernel_size = 5 if level_stride > 8 else 3
            return DepthwiseSeparableConv(in_channels, out_channels, kernel_size, self.activation)
        return ConvNormActivation(in_channels, out_channels, 3, self.activation)


def upsample_nearest(features: Tensor, factor: int = 2) -> Tensor:
    """(B, C, H, W) → (B, C, factor·H, factor·W)."""
    return F.interpolate(features, scale_factor=float(factor)) if factor > 1 else features


def zero_parameters[M: nn.Module](module: M) -> M:
    """Set all parameters of `module` to zero in place, and return it."""
    for parameter in module.parameters():
        nn.init.zeros_(parameter)
    return module


def compute_cell_centers(features: Tensor) -> Tensor:
    """Return the x and y of the cell centers of a (..., H, W) map, in cells: float32, (H, W, 2)."""
    height, width = features.shape[-2:]
    y = _compute_axis_centers(height, features.device)
    x = _compute_axis_centers(width, features.device)
    return torch.stack([x, x * 0], -1)[None] + torch.stack([y * 0, y], -1)[:, None]


def _compute_axis_centers(length: int, device: torch.device) -> Tensor:
    return torch.arange(length, device=device).float() + 0.5


class OffsetSampler(nn.Module):
    """Sample each cell bilinearly at a displaced position, with zeros outside the map.

    Every deformable layer samples through this module, so a forward hook on it receives their offsets.
    """

    def forward(self, features: Tensor, offsets: Tensor) -> Tensor:
        """`features` is (B, C, H, W). `offsets` is (B, 2G, H, W), in cells: x and y for G channel groups.

        Positions stay in float32, because 16 bits cannot address a large map.
        """
        batch_size, channels, height, width = features.shape
        group_count = offsets.shape[1] // 2
        field_count = batch_size * group_count
        fields = offsets.float().reshape(field_count, 2, height, width).permute(0, 2, 3, 1)

        # Coordinates are interleaved in rows of 2W values (x, y, x, y, ...), because elementwise operations
        # on a last axis of length 2 are slow in an OpenVINO graph with dynamic shapes.
        y = _compute_axis_centers(height, features.device)
        x = _compute_axis_centers(width, features.device)
        half_width = (x[-1] + 0.5) / 2
        half_height = (y[-1] + 0.5) / 2
        zeros = x * 0
        half_sizes = _interleave(zeros + half_width, zeros + half_height)
        centered_x = _interleave(x - half_width, zeros)
        y_mask = _interleave(zeros, zeros + 1)
        centered_positions = centered_x + (y[:, None] - half_height) * y_mask
        # Adding before dividing minimizes the rounding error of a sample's position.
        grid = (fields.flatten(2) + centered_positions) / half_sizes
        grid = grid.reshape(field_count, height, width, 2)

        grouped_features = features.float().reshape(field_count, channels // group_count, height, width)
        samples = F.grid_sample(grouped_features, grid, align_corners=False)
        return samples.reshape(features.shape).to(features.dtype)


def _interleave(even_values: Tensor, odd_values: Tensor) -> Tensor:
    return torch.stack([even_values, odd_values], 1).flatten()
