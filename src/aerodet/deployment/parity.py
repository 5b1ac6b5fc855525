"""The parity check of an ONNX file against the model that it was exported from. OpenVINO runs the file."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aerodet.deployment.errors import ExportError, ExportParityError, summarize_error
from aerodet.deployment.onnx import OnnxFormat
from aerodet.deployment.openvino import FLOAT32_PRECISION
from aerodet.imagery.radiometry import PixelArray
from aerodet.ops.iou import compute_iou
from aerodet.utils.openvino_import import ov

MAX_SCORE_DIFFERENCE = 2e-3
MIN_IOU = 0.99
_COMPARED_BOX_COUNT = 200


class ReferenceOutput(NamedTuple):
    """An input image, (H, W, bands), with the model's boxes (A, 5) and scores (A, classes) for it."""

    pixels: PixelArray
    boxes: NDArray[np.float32]
    scores: NDArray[np.float32]


class ParityResult(NamedTuple):
    """The largest difference in any score, and the lowest IoU among the highest-scoring boxes."""

    score_difference: float
    min_iou: float


def check_onnx_parity(
    contents: bytes, onnx_format: OnnxFormat, references: Sequence[ReferenceOutput]
) -> ParityResult:
    """Run the ONNX file `contents` on each reference image; raise `ExportParityError` if it deviates."""
    score_differences = []
    ious = []
    try:
        core = ov.Core()
        compiled_graph = core.compile_model(core.read_model(contents), "CPU", FLOAT32_PRECISION)
        for reference in references:
            if onnx_format is OnnxFormat.DEEPNESS:
                boxes, scores = _run_deepness_graph(
                    compiled_graph, reference.pixels, reference.scores.shape[1]
                )
            else:
                boxes, scores = _run_graph(compiled_graph, reference.pixels)
            score_differences.append(np.abs(reference.scores - scores).max())
            top_indices = np.argsort(-reference.scores.max(axis=1))[:_COMPARED_BOX_COUNT]
            expected_boxes = reference.boxes[top_indices].astype(np.float64)
            ious.append(compute_iou(expected_boxes, boxes[top_indices].astype(np.float64)).min())
    except (RuntimeError, ValueError) as error:  # OpenVINO's errors, and outputs of the wrong shape.
        raise ExportError(
            f"The exported graph does not run, so it was not written: {summarize_error(error)}"
        ) from error
    result = ParityResult(float(np.max(score_differences)), float(np.min(ious, initial=1)))
    if not (result.score_difference <= MAX_SCORE_DIFFERENCE and result.min_iou >= MIN_IOU):  # NaN fails too.
        raise ExportParityError(result.score_difference, result.min_iou)
    return result


def _run_graph(
    compiled_graph: ov.CompiledModel, pixels: PixelArray
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    outputs = compiled_graph(pixels[None])
    return outputs["boxes"][0], outputs["scores"][0]


def _run_deepness_graph(
    compiled_graph: ov.CompiledModel, pixels: PixelArray, class_count: int
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    image = pixels.transpose(2, 0, 1)[None].astype(np.float32) / 255
    rows = compiled_graph(image)[0][0].T
    score_columns = slice(4, 4 + class_count)
    boxes = np.delete(rows, score_columns, axis=1)
    missing_angle_count = 5 - boxes.shape[1]
    return np.pad(boxes, [(0, 0), (0, missing_angle_count)]), rows[:, score_columns]
