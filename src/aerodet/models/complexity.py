"""Parameter and operation counts of a network, computed without allocating its tensors."""

from typing import NamedTuple

import torch
from torch.utils.flop_counter import FlopCounterMode

from aerodet.config.network import NetworkConfig
from aerodet.models.network import build_network

REFERENCE_IMAGE_SIZE = 1024
REFERENCE_CLASS_COUNT = 4


class Complexity(NamedTuple):
    """Counts for `REFERENCE_CLASS_COUNT` classes and one square image of `REFERENCE_IMAGE_SIZE` pixels."""

    parameter_count: int
    gflops: float
    """Of convolutions, matrix products and attention; a multiply-add counts as two operations."""


def compute_complexity(config: NetworkConfig) -> Complexity:
    """Count the parameters, and the floating-point operations of one forward pass."""
    with torch.device("meta"):
        network = build_network(config, REFERENCE_CLASS_COUNT).eval().requires_grad_(False)
        pixels = torch.zeros(1, REFERENCE_IMAGE_SIZE, REFERENCE_IMAGE_SIZE, 3, dtype=torch.uint8)
        with FlopCounterMode(display=False) as counter:
            network(pixels)
    parameter_count = sum(parameter.numel() for parameter in network.parameters())
    return Complexity(parameter_count, counter.get_total_flops() / 1e9)
