"""Graph capture with `torch.export`, which both exports start from."""

import torch
from torch import Tensor, nn
from torch.export import Dim, ExportedProgram

from aerodet.models.network import InferenceNetwork, Network

INPUT_NAME = "pixels"
OUTPUT_NAMES = ("boxes", "scores")


class _BlockInputNetwork(nn.Module):
    """An `InferenceNetwork` with an input of (1, rows, size_divisor, columns, size_divisor, bands)."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.inference_network = InferenceNetwork(network)

    def forward(self, blocks: Tensor) -> tuple[Tensor, Tensor]:
        return self.inference_network(blocks.flatten(3, 4).flatten(1, 2))


def capture_dynamic_graph(network: Network) -> ExportedProgram:
    """Capture the inference graph for any image size. This leaves `network` in evaluation mode.

    The graph's uint8 input is the image reshaped to (1, rows, size_divisor, columns, size_divisor, bands),
    with dynamic `rows` and `columns`; each exporter prepends that reshape. The size of every feature map is
    then a plain multiple of these two symbols. With a symbolic height and width, `torch.export` must solve
    hundreds of divisibility guards for windowed attention, which takes about four times as long.
    """
    # torch.export specializes dimensions of size 1, and may identify dimensions of equal size.
    shape = (1, 2, network.size_divisor, 3, network.size_divisor, network.band_count)
    example = torch.zeros(shape, dtype=torch.uint8)
    with torch.no_grad():
        return torch.export.export(
            _BlockInputNetwork(network).eval(), (example,), dynamic_shapes=({1: Dim.DYNAMIC, 3: Dim.DYNAMIC},)
        )
