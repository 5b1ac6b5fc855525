"""Conversion of an ONNX model from opset 18, the oldest that PyTorch exports, to opset 17.

The ONNX Runtime that Deepness installs supports at most opset 17 and IR version 9. ONNX's version converter
lacks adapters for several of the operators that these networks use, and PyTorch then keeps opset 18.
"""

import numpy as np
import onnx
from onnx import helper, numpy_helper

SOURCE_OPSET = 18
TARGET_OPSET = 17
_TARGET_IR_VERSION = 8
"""The IR version that opset 17 was released with."""

_REDUCTIONS = frozenset(
    f"Reduce{name}" for name in ("L1", "L2", "LogSum", "LogSumExp", "Max", "Mean", "Min", "Prod", "SumSquare")
)
"""The operators whose `axes` are an input in opset 18 and an attribute in opset 17."""
_NEW_ATTRIBUTE_DEFAULTS: dict[str, dict[str, object]] = {
    "Resize": {"antialias": 0, "keep_aspect_ratio_policy": b"stretch"},
    **{operator: {"noop_with_empty_axes": 0} for operator in _REDUCTIONS},
}
"""The attributes that opset 18 added, with the values that equal the behavior of opset 17."""


def downgrade_opset(model: onnx.ModelProto) -> None:
    """Rewrite `model` for `TARGET_OPSET`, in place.

    A node without an equivalent remains unchanged, so that `onnx.checker.check_model` rejects it.
    """
    graph = model.graph
    constants = {tensor.name: tensor for tensor in graph.initializer}
    nodes: list[onnx.NodeProto] = []
    for node in graph.node:
        _remove_default_attributes(node)
        if node.op_type in _REDUCTIONS:
            _move_axes_to_attribute(node, constants)
        elif node.op_type == "Split":
            # Opset 17 splits equally among the outputs, and fails at run time if that is impossible.
            _remove_attribute(node, "num_outputs")
        nodes.extend(_expand_mish(node) if node.op_type == "Mish" else [node])
    graph.ClearField("node")
    graph.node.extend(nodes)
    _remove_unused_initializers(graph)
    model.ClearField("opset_import")
    model.opset_import.append(helper.make_opsetid("", TARGET_OPSET))
    model.ir_version = _TARGET_IR_VERSION


def _remove_default_attributes(node: onnx.NodeProto) -> None:
    defaults = _NEW_ATTRIBUTE_DEFAULTS.get(node.op_type, {})
    for attribute in list(node.attribute):
        if attribute.name in defaults and helper.get_attribute_value(attribute) == defaults[attribute.name]:
            node.attribute.remove(attribute)


def _remove_attribute(node: onnx.NodeProto, name: str) -> None:
    for attribute in list(node.attribute):
        if attribute.name == name:
            node.attribute.remove(attribute)


def _move_axes_to_attribute(node: onnx.NodeProto, constants: dict[str, onnx.TensorProto]) -> None:
    if len(node.input) == 2 and node.input[1] in constants:
        axes = np.ravel(numpy_helper.to_array(constants[node.input[1]]))
        node.attribute.append(helper.make_attribute("axes", axes.tolist()))
        del node.input[1]


def _expand_mish(node: onnx.NodeProto) -> list[onnx.NodeProto]:
    """Return the nodes of x · tanh(softplus(x))."""
    (input_name,) = node.input
    (output_name,) = node.output
    softplus_name = f"{output_name}_softplus"
    tanh_name = f"{output_name}_tanh"
    return [
        helper.make_node("Softplus", [input_name], [softplus_name]),
        helper.make_node("Tanh", [softplus_name], [tanh_name]),
        helper.make_node("Mul", [input_name, tanh_name], [output_name]),
    ]


def _remove_unused_initializers(graph: onnx.GraphProto) -> None:
    """ONNX Runtime logs a warning for each unused initializer."""
    used_names = {name for node in graph.node for name in node.input}
    for index in reversed(range(len(graph.initializer))):
        if graph.initializer[index].name not in used_names:
            del graph.initializer[index]
