"""Layers and tensor layouts that the heads share."""

import torch.nn.functional as F
from torch import Tensor, nn

from aerodet.models.layers import compute_cell_centers


def build_output_layer(in_features: int, out_features: int, bias: float) -> nn.Linear:
    """Return a linear layer whose initial output is close to `bias`."""
    layer = nn.Linear(in_features, out_features)
    nn.init.normal_(layer.weight, std=0.01)
    nn.init.constant_(layer.bias, bias)
    return layer


def flatten_cells(features: Tensor) -> Tensor:
    """(B, C, H, W) → (B, H·W, C), in row-major order."""
    return features.permute(0, 2, 3, 1).flatten(1, 2)


def compute_anchor_points(features: Tensor, stride: int) -> Tensor:
    """Return the x, y and stride of each cell of a (..., H, W) map, in image pixels: (H·W, 3), row-major."""
    centers = compute_cell_centers(features).flatten(0, 1)
    return F.pad(centers, (0, 1), value=1.0) * stride
