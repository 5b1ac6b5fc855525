"""Export of a model to an ONNX file for other programs, with a parity check before it is written."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from aerodet import __version__
from aerodet.api.detector import Detector
from aerodet.deployment.onnx import OnnxFormat, convert_to_deepness_onnx, convert_to_onnx, serialize_onnx
from aerodet.deployment.parity import ReferenceOutput, check_onnx_parity
from aerodet.errors import InvalidParameterError, Parameter, emit_warning
from aerodet.imagery.gsd import check_gsd
from aerodet.inference.backends.base import Backend, TileShape
from aerodet.inference.backends.openvino import OpenVinoBackend
from aerodet.inference.postprocess import NMS_IOU_THRESHOLD
from aerodet.models.loading import load_network
from aerodet.ops.scale_levels import MAX_OBJECT_SIZE
from aerodet.storage.model_directory import ModelMetadata
from aerodet.synthetic import SyntheticScene
from aerodet.utils.files import StrPath, check_suffix, check_writable, write_atomically

_DEEPNESS_TILE_SIZE = 1024
_DEEPNESS_MAX_OVERLAP_PERCENT = 50
_PARITY_SIZE_UNIT = 128
_MIN_SCENE_SIZE = 512


def export(
    model: Detector | StrPath,
    output: StrPath,
    *,
    to: str = "onnx",
    gsd: float | None = None,
    overwrite: bool = False,
) -> dict[str, float]:
    """Write a model as an ONNX file, at opset 17.

    Args:
        model: A detector, a bundled model's name or a model directory.
        output: The .onnx file to write.
        to: `onnx` for the model's own inputs and outputs, or `deepness` for that QGIS plugin.
        gsd: For Deepness: the GSD that suits the model, in meters per pixel, instead of the stored one.
        overwrite: Whether `output` may be replaced.

    Returns:
        The file's deviation from the model on synthetic images: `score`, the largest difference in any
        score, and `iou`, the lowest IoU among the highest-scoring boxes.
    """
    output_path = Path(output)
    if to not in OnnxFormat:
        raise InvalidParameterError("to", to, " or ".join(OnnxFormat))
    onnx_format = OnnxFormat(to)
    check_suffix(output_path, "output", [".onnx"])
    check_writable(output_path.parent, [output_path.name], overwrite=overwrite)
    detector = model if isinstance(model, Detector) else Detector(model)
    metadata = detector.card
    reference_backend = OpenVinoBackend(detector.path)
    network = load_network(detector.path)

    card = {key: value for key, value in metadata.as_dict().items() if key != "sizes"}
    properties: dict[str, Any] = {"aerodet_card": card}
    if onnx_format is OnnxFormat.DEEPNESS:
        tile_size = min(metadata.tile, _round_up(_DEEPNESS_TILE_SIZE, metadata.grid))
        properties |= _build_deepness_properties(metadata, tile_size, gsd)
        onnx_model = convert_to_deepness_onnx(network, tile_size, oriented=metadata.oriented)
        tile_shapes = [(tile_size, tile_size)]
    else:
        onnx_model = convert_to_onnx(network)
        unit = _round_up(_PARITY_SIZE_UNIT, metadata.grid)
        tile_shapes = [(4 * unit, 5 * unit), (3 * unit, unit)]
    contents = serialize_onnx(onnx_model, properties, __version__)

    references = _compute_reference_outputs(reference_backend, tile_shapes, len(metadata.bands))
    parity = check_onnx_parity(contents, onnx_format, references)
    with write_atomically(output_path.parent, [output_path.name], overwrite=overwrite) as temporary_directory:
        (temporary_directory / output_path.name).write_bytes(contents)
    return {"score": parity.score_difference, "iou": parity.min_iou}


def _round_up(value: int, multiple: int) -> int:
    return math.ceil(value / multiple) * multiple


def _build_deepness_properties(metadata: ModelMetadata, tile_size: int, gsd: float | None) -> dict[str, Any]:
    """Return the ONNX metadata from which Deepness takes its default settings."""
    properties: dict[str, Any] = {
        "model_type": "Detector",
        "det_type": "YOLO_Ultralytics_obb" if metadata.oriented else "YOLO_Ultralytics",
        "class_names": dict(enumerate(metadata.classes)),
        "tile_size": tile_size,
        "tiles_overlap": min(round(100 * MAX_OBJECT_SIZE / tile_size), _DEEPNESS_MAX_OVERLAP_PERCENT),
        "det_conf": round(float(np.median(list(metadata.thresholds.values()))), 2),
        "det_iou_thresh": NMS_IOU_THRESHOLD,
    }
    if gsd is not None:
        source_gsd = check_gsd(gsd)
    elif metadata.gsd is not None:
        source_gsd = math.sqrt(math.prod(metadata.gsd))
    else:
        emit_warning(t"The model has no GSD. Pass {Parameter('gsd')}, or set the resolution in Deepness.")
        return properties
    centimeters_per_network_pixel = 100 * source_gsd / metadata.scale
    return properties | {"resolution": float(f"{centimeters_per_network_pixel:.3g}")}


def _compute_reference_outputs(
    backend: Backend, tile_shapes: Sequence[TileShape], band_count: int
) -> list[ReferenceOutput]:
    """Run `backend` on a synthetic image of each shape, with the RGB bands repeated to `band_count`."""
    compiled_backend = backend.compile(tile_shapes)
    references = []
    for height, width in tile_shapes:
        scene = SyntheticScene(max(width, _MIN_SCENE_SIZE), max(height, _MIN_SCENE_SIZE), seed=3)
        rgb_pixels = scene.render_window(0, 0, width, height)
        pixels = np.ascontiguousarray(rgb_pixels[..., np.arange(band_count) % 3])
        boxes, scores = compiled_backend.infer(pixels)
        references.append(ReferenceOutput(pixels, boxes, scores))
    return references
