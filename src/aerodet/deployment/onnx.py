"""Export to ONNX, with the model's own interface or with that of the QGIS plugin Deepness."""

import json
import logging
import math
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from onnxscript import opset18
from torch import Tensor, nn
from torch.export import ExportedProgram

from aerodet.deployment.capture import INPUT_NAME, OUTPUT_NAMES, capture_dynamic_graph
from aerodet.deployment.errors import ExportError, summarize_error
from aerodet.deployment.onnx_opset import SOURCE_OPSET, downgrade_opset
from aerodet.models.network import InferenceNetwork, Network

_DEEPNESS_INPUT_NAME = "image"
_DEEPNESS_OUTPUT_NAME = "objects"
_BLOCK_INPUT_NAME = "pixel_blocks"
_EXPORTER_LOGGERS = ("torch.onnx", "onnxscript", "onnx_ir")
_TINY_DENOMINATOR = 1e-20


class OnnxFormat(StrEnum):
    """The interface of an ONNX file."""

    ONNX = "onnx"
    DEEPNESS = "deepness"


class _DeepnessNetwork(nn.Module):
    """Values in [0, 1], (1, bands, S, S) → (1, 4 + classes, A): center, size, scores and, last, any angle."""

    def __init__(self, network: Network, oriented: bool) -> None:
        super().__init__()
        self.inference_network = InferenceNetwork(network)
        self.oriented = oriented

    def forward(self, image: Tensor) -> Tensor:
        boxes, scores = self.inference_network(image.permute(0, 2, 3, 1) * 255)
        columns = [boxes[..., :4], scores]
        if self.oriented:
            columns.append(boxes[..., 4:])
        return torch.cat(columns, 2).transpose(1, 2)


def convert_to_onnx(network: Network) -> onnx.ModelProto:
    """Return a graph from uint8 `pixels` (1, H, W, bands) to `boxes` (1, A, 5) and `scores` (1, A, classes).

    H and W are any multiples of `network.size_divisor`. This leaves `network` in evaluation mode.
    """
    with _translate_exporter_errors():
        model = _convert_program(capture_dynamic_graph(network), _BLOCK_INPUT_NAME, OUTPUT_NAMES)
        _prepend_block_reshape(model.graph, network.size_divisor, network.band_count)
        for output in model.graph.output:
            output.type.tensor_type.shape.dim[1].dim_param = "anchors"
        onnx.checker.check_model(model, full_check=True)
    return model


def convert_to_deepness_onnx(network: Network, tile_size: int, *, oriented: bool) -> onnx.ModelProto:
    """Return a graph for square tiles of `tile_size` pixels, in the tensor layouts that Deepness expects."""
    example = torch.zeros(1, network.band_count, tile_size, tile_size)
    with _translate_exporter_errors():
        with torch.no_grad():
            program = torch.export.export(_DeepnessNetwork(network, oriented).eval(), (example,))
        model = _convert_program(program, _DEEPNESS_INPUT_NAME, [_DEEPNESS_OUTPUT_NAME])
        onnx.checker.check_model(model, full_check=True)
    return model


def serialize_onnx(model: onnx.ModelProto, properties: Mapping[str, Any], producer_version: str) -> bytes:
    """Return the file contents of `model`, with each of `properties` as JSON in its metadata."""
    annotated_model = onnx.ModelProto(producer_name="aerodet", producer_version=producer_version)
    helper.set_model_props(annotated_model, {key: json.dumps(value) for key, value in properties.items()})
    annotated_model.graph.CopyFrom(model.graph)
    annotated_model.opset_import.extend(model.opset_import)
    annotated_model.ir_version = model.ir_version
    return annotated_model.SerializeToString()


@contextmanager
def _translate_exporter_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The errors of PyTorch, timm and ONNX have no common base class.
        raise ExportError(f"The network cannot be exported to ONNX: {summarize_error(error)}") from error


@contextmanager
def _suppress_exporter_logs() -> Iterator[None]:
    """Drop the exporter's log records below ERROR, which concern its internals."""
    original_levels = {logger: logger.level for logger in map(logging.getLogger, _EXPORTER_LOGGERS)}
    for logger in original_levels:
        logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        for logger, level in original_levels.items():
            logger.setLevel(level)


def _convert_program(
    program: ExportedProgram, input_name: str, output_names: Sequence[str]
) -> onnx.ModelProto:
    with _suppress_exporter_logs(), warnings.catch_warnings():
        # PyTorch 2.11 emits this for its own class, when its exporter copies any program.
        warnings.filterwarnings("ignore", r"`isinstance\(treespec, LeafSpec\)`", FutureWarning)
        onnx_program = torch.onnx.export(
            program,
            input_names=[input_name],
            output_names=output_names,
            opset_version=SOURCE_OPSET,
            custom_translation_table={torch.ops.aten.atan2.default: _translate_atan2},
            verbose=False,
        )
    assert onnx_program is not None
    model = onnx_program.model_proto
    _remove_debug_metadata(model.graph)
    downgrade_opset(model)
    return model


def _translate_atan2(y: Any, x: Any) -> Any:
    """Return the ONNX nodes of atan2(y, x). OpenVINO evaluates PyTorch's own translation to zero."""
    operations: Any = opset18
    is_x_zero = operations.Equal(x, 0.0)
    is_x_negative = operations.Less(x, 0.0)
    is_y_negative = operations.Less(y, 0.0)
    nonzero_x = operations.Add(x, operations.Mul(operations.CastLike(is_x_zero, x), _TINY_DENOMINATOR))
    signed_pi = operations.Sub(math.pi, operations.Mul(operations.CastLike(is_y_negative, y), math.tau))
    quadrant_offset = operations.Mul(operations.CastLike(is_x_negative, x), signed_pi)
    return operations.Add(operations.Atan(operations.Div(y, nonzero_x)), quadrant_offset)


def _remove_debug_metadata(graph: onnx.GraphProto) -> None:
    """Remove annotations that need IR version 10. They include stack traces with the user's local paths."""
    for element in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        element.ClearField("metadata_props")
    graph.ClearField("value_info")


def _prepend_block_reshape(graph: onnx.GraphProto, divisor: int, band_count: int) -> None:
    """Change the input of `graph`, converted from `capture_dynamic_graph`, to an image, in place."""
    constants = {
        "block_axes": [0, 1, 0, 2, 0, 3],
        "block_divisors": [1, divisor, 1, divisor, 1, 1],
        "block_sides": [1, 1, divisor, 1, divisor, 1],
    }
    graph.initializer.extend(
        numpy_helper.from_array(np.array(values, np.int64), name) for name, values in constants.items()
    )
    nodes = [
        helper.make_node("Shape", [INPUT_NAME], ["image_shape"]),
        helper.make_node("Gather", ["image_shape", "block_axes"], ["repeated_sides"]),
        helper.make_node("Div", ["repeated_sides", "block_divisors"], ["block_counts"]),
        helper.make_node("Mul", ["block_counts", "block_sides"], ["block_shape"]),
        helper.make_node("Reshape", [INPUT_NAME, "block_shape"], [_BLOCK_INPUT_NAME]),
    ]
    for index, node in enumerate(nodes):
        graph.node.insert(index, node)
    image_shape: list[int | str] = [1, "height", "width", band_count]
    graph.input[0].CopyFrom(helper.make_tensor_value_info(INPUT_NAME, TensorProto.UINT8, image_shape))
