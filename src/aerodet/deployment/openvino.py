"""Export to the OpenVINO graph that CPU inference runs."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from aerodet.deployment.capture import INPUT_NAME, OUTPUT_NAMES, capture_dynamic_graph
from aerodet.deployment.errors import ExportError, summarize_error
from aerodet.models.loading import load_network
from aerodet.models.network import Network
from aerodet.storage.model_directory import (
    GRAPH_FILENAME,
    GRAPH_WEIGHTS_FILENAME,
    METADATA_FILENAME,
    read_model_metadata,
    write_model_metadata,
)
from aerodet.utils.files import write_atomically
from aerodet.utils.openvino_import import ov

FLOAT32_PRECISION = {"INFERENCE_PRECISION_HINT": "f32"}
"""Compilation settings that keep CPUs with bfloat16 support from using it."""


def export_graph(directory: Path) -> None:
    """Add the OpenVINO graph to a model directory that has weights and metadata, replacing any other graph.

    If the conversion fails, this raises `ExportError` and leaves the directory unchanged.
    """
    metadata = read_model_metadata(directory)
    graph = convert_to_openvino(load_network(directory))
    graph_filenames = (GRAPH_WEIGHTS_FILENAME, GRAPH_FILENAME)
    with write_atomically(
        directory, (*graph_filenames, METADATA_FILENAME), overwrite=True
    ) as temporary_directory:
        try:
            ov.save_model(graph, temporary_directory / GRAPH_FILENAME, compress_to_fp16=False)
        except RuntimeError as error:
            raise OSError("the graph could not be saved; the disk may be full") from error
        graph_sizes = {name: (temporary_directory / name).stat().st_size for name in graph_filenames}
        sizes = dict(sorted((metadata.sizes | graph_sizes).items()))
        write_model_metadata(replace(metadata, sizes=sizes), temporary_directory)


def convert_to_openvino(network: Network) -> ov.Model:
    """Return a graph from uint8 `pixels` (1, H, W, bands) to `boxes` (1, A, 5) and `scores` (1, A, classes).

    H and W are any multiples of `network.size_divisor`. This leaves `network` in evaluation mode.
    """
    divisor = network.size_divisor
    try:
        program = capture_dynamic_graph(network)
        block_shape = [1, -1, divisor, -1, divisor, network.band_count]
        block_graph = ov.convert_model(program, input=[(block_shape, ov.Type.u8)])
        return _prepend_block_reshape(block_graph, divisor, network.band_count)
    except Exception as error:  # The errors of PyTorch, timm and OpenVINO have no common base class.
        raise ExportError(f"The network cannot be exported to OpenVINO: {summarize_error(error)}") from error


def _prepend_block_reshape(block_graph: ov.Model, divisor: int, band_count: int) -> ov.Model:
    """Return `block_graph`, converted from `capture_dynamic_graph`, with an image as its input."""
    operations = ov.opset13
    pixels = operations.parameter([1, -1, -1, band_count], ov.Type.u8, name=INPUT_NAME)
    image_shape = operations.shape_of(pixels)
    repeated_sides = operations.gather(
        image_shape, np.array([0, 1, 0, 2, 0, 3], np.int64), np.array(0, np.int64)
    )
    block_counts = operations.divide(repeated_sides, np.array([1, divisor, 1, divisor, 1, 1], np.int64))
    block_shape = operations.multiply(block_counts, np.array([1, 1, divisor, 1, divisor, 1], np.int64))
    blocks = operations.reshape(pixels, block_shape, special_zero=False)
    block_graph.input().replace(blocks.output(0))
    graph = ov.Model(block_graph.get_results(), [pixels])
    for port, name in zip([*graph.inputs, *graph.outputs], (INPUT_NAME, *OUTPUT_NAMES), strict=True):
        port.get_tensor().set_names({name})
    return graph


def check_exportable(network: Network, backbone_name: str) -> None:
    """Raise `ExportError` unless the exported graph matches `network` at an image size not used in capture.

    Some timm and custom backbones support only one image size, and this detects them before training.
    """
    shape = (1, 9 * network.size_divisor, 8 * network.size_divisor, network.band_count)
    pixels = torch.randint(256, shape, dtype=torch.uint8)
    try:
        compiled_graph = ov.Core().compile_model(convert_to_openvino(network), "CPU", FLOAT32_PRECISION)
        boxes = compiled_graph(pixels.numpy())["boxes"]
        with torch.no_grad():
            expected_boxes = network(pixels).boxes
        np.testing.assert_allclose(boxes, expected_boxes, rtol=0.01, atol=0.1)
    except Exception as error:  # A third-party model can raise any exception.
        raise ExportError(
            f"The backbone {backbone_name} cannot be exported for tiles of any size "
            f"({summarize_error(error)}). A backbone must not branch on its input's values or size. "
            "Correct it or choose another, such as resnet50, convnext_tiny or pvt_v2_b1."
        ) from error
