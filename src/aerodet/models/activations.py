"""Recording of a network's intermediate tensors with forward hooks."""

from contextlib import ExitStack
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from aerodet.models.layers import OffsetSampler
from aerodet.models.network import Network


class ActivationMap(NamedTuple):
    """A tensor of the module `name`: `values` is (C, H, W), with `stride` image pixels per cell."""

    name: str
    stride: int
    values: NDArray[np.float32]


@torch.no_grad()
def record_activations(
    network: Network, pixels: NDArray[np.uint8]
) -> tuple[list[ActivationMap], list[ActivationMap]]:
    """Return the feature maps of the backbone and the fusion module, and each deformable layer's offsets.

    `pixels` is (H, W, bands), and is zero-padded to a size that `network` accepts. Offsets are in cells,
    with an x and a y channel for each group.
    """
    height, width, _ = pixels.shape
    padding = [(0, -height % network.size_divisor), (0, -width % network.size_divisor), (0, 0)]
    padded_pixels = np.pad(pixels, padding)
    module_names = {module: name for name, module in network.named_modules()}
    feature_maps = []
    offset_fields = []

    def create_map(name: str, batch: Tensor) -> ActivationMap:
        return ActivationMap(name, len(padded_pixels) // batch.shape[2], batch[0].numpy())

    def record_features(module: nn.Module, inputs: tuple[Tensor, ...], outputs: list[Tensor]) -> None:
        for number, features in enumerate(outputs, 1):
            feature_maps.append(create_map(f"{module_names[module]} map {number}", features))

    def record_offsets(module: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        parent_name, _, _ = module_names[module].rpartition(".")
        _, offsets = inputs
        offset_fields.append(create_map(parent_name, offsets))

    with ExitStack() as hooks:
        hooks.enter_context(network.backbone.register_forward_hook(record_features))
        hooks.enter_context(network.fusion.register_forward_hook(record_features))
        for module in network.modules():
            if isinstance(module, OffsetSampler):
                hooks.enter_context(module.register_forward_pre_hook(record_offsets))
        network(torch.from_numpy(padded_pixels)[None])
    return feature_maps, offset_fields
