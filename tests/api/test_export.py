import json
import shutil
from dataclasses import replace

import numpy as np
import onnx
import pytest
import torch
from helpers import NETWORK_AUDIT_CODE, RUN_CLI_CODE, make_clean_environment, perturb_weights, run_python
from network_cases import open_onnxruntime_session

import aerodet
from aerodet.deployment.errors import ExportParityError
from aerodet.deployment.model_writer import save_weights
from aerodet.deployment.openvino import export_graph
from aerodet.deployment.parity import MAX_SCORE_DIFFERENCE
from aerodet.errors import InvalidParameterError
from aerodet.models.loading import load_network
from aerodet.models.weights import serialize_weights
from aerodet.ops.iou import compute_iou
from aerodet.storage.model_directory import WEIGHTS_FILENAME
from aerodet.training.initialization import InitialModel

BLOCK_ONNXRUNTIME_CODE = "import sys; sys.modules['onnxruntime'] = None\n"


def open_session(path):
    """Check the versions that Deepness supports, and open the file in ONNX Runtime."""
    model = onnx.load(path)
    assert model.ir_version <= 9
    assert [opset.version for opset in model.opset_import] == [17]
    return open_onnxruntime_session(path)


def run_as_deepness(path, pixels):
    """Follow the plugin's contract. Return rows of center, size, scores and any angle, and the metadata."""
    session = open_session(path)
    properties = {key: json.loads(text) for key, text in session.get_modelmeta().custom_metadata_map.items()}
    (image_input,) = session.get_inputs()
    tile_size = properties["tile_size"]
    assert image_input.shape == [1, 3, tile_size, tile_size]
    assert image_input.type == "tensor(float)"
    assert properties["model_type"] == "Detector"
    image = np.float32(pixels[:tile_size, :tile_size].transpose(2, 0, 1)[None] / 255)
    (output,) = session.run(None, {image_input.name: image})
    column_count = 4 + len(properties["class_names"]) + properties["det_type"].endswith("_obb")
    assert list(output.shape[:2]) == session.get_outputs()[0].shape[:2] == [1, column_count]
    return output[0].T.astype(float), properties


def test_the_deepness_file_finds_the_same_objects_as_detect(synthetic_airport, tmp_path):
    _, scene = synthetic_airport
    output_path = tmp_path / "model.onnx"
    detector = aerodet.load()
    aerodet.export("starter", output_path, to="deepness", gsd=0.5)
    pixels = scene.render_window(0, 0, 1024, 1024)
    rows, properties = run_as_deepness(output_path, pixels)
    assert properties["resolution"] == pytest.approx(50 / detector.card.scale, rel=0.01)
    detections = detector.detect(pixels, scale=1, min_score=0.6)
    assert len(detections) > 3
    for box, score, class_name in zip(detections.boxes, detections.scores, detections.names, strict=True):
        row = rows[np.abs(rows[:, 4:].max(axis=1) - score).argmin()]
        assert properties["class_names"][str(row[4:].argmax())] == class_name
        assert compute_iou(box[None], np.append(row[:4], 0)[None]) > 0.7


def test_the_deepness_file_of_an_oriented_model_has_the_angle_last(synthetic_airport, tmp_path):
    _, scene = synthetic_airport
    initial_model = InitialModel.resolve("starter", {"head.oriented": True})
    metadata = aerodet.load().card
    network = initial_model.build_network(metadata.classes).eval()
    torch.manual_seed(0)
    perturb_weights(network.head.turns, 0.02)
    architecture = initial_model.preset.model_dump(mode="json", exclude={"recipe"})
    save_weights(
        network, replace(metadata, oriented=True, architecture=architecture), tmp_path, overwrite=False
    )
    export_graph(tmp_path)
    aerodet.export(tmp_path, tmp_path / "model.onnx", to="deepness", gsd=1)
    pixels = scene.render_window(0, 0, 1024, 1024)
    rows, properties = run_as_deepness(tmp_path / "model.onnx", pixels)
    with torch.no_grad():
        angles = network(torch.from_numpy(pixels)[None]).boxes[0, :, 4].numpy()
    assert properties["det_type"] == "YOLO_Ultralytics_obb"
    assert np.median(np.abs(rows[:, -1] - angles)) < 1e-4
    assert np.median(np.abs(angles)) > 0.01


def test_the_command_needs_no_network_or_onnxruntime_and_writes_a_dynamic_graph(tmp_path):
    output_path = tmp_path / "model.onnx"
    code = BLOCK_ONNXRUNTIME_CODE + NETWORK_AUDIT_CODE + RUN_CLI_CODE
    result = run_python(code, "export", "starter", "-o", output_path, env=make_clean_environment(tmp_path))
    assert (result.returncode, result.stderr) == (0, "")
    assert list(tmp_path.iterdir()) == [output_path]
    session = open_session(output_path)
    card = json.loads(session.get_modelmeta().custom_metadata_map["aerodet_card"])
    class_count = len(card["classes"])
    assert [port.shape for port in session.get_inputs()] == [[1, "height", "width", 3]]
    assert [port.shape for port in session.get_outputs()] == [[1, "anchors", 5], [1, "anchors", class_count]]
    boxes, scores = session.run(None, {"pixels": np.zeros((1, 256, 896, 3), np.uint8)})
    assert boxes.shape[2] == 5
    assert scores.shape[1:] == (boxes.shape[1], class_count)
    assert card["terms"] == list(aerodet.load().card.terms)


def test_a_file_that_fails_the_parity_check_is_not_written(tmp_path):
    model_directory = shutil.copytree(aerodet.load().path, tmp_path / "model")
    network = load_network(model_directory)
    stem_kernel = network.backbone.stem[0][0].weight
    stem_kernel.data = stem_kernel.data.flip(1)  # The weights expect BGR, and the stored graph RGB.
    (model_directory / WEIGHTS_FILENAME).write_bytes(serialize_weights(network.state_dict()))
    with pytest.raises(ExportParityError) as error_info:
        aerodet.export(model_directory, tmp_path / "model.onnx")
    assert error_info.value.score_difference > MAX_SCORE_DIFFERENCE
    assert list(tmp_path.iterdir()) == [model_directory]


@pytest.mark.parametrize(
    ("filename", "options", "parameter"),
    [
        ("model.onnx", {"to": "tflite"}, "to"),
        ("model.pt", {}, "output"),
        ("model.onnx", {"to": "deepness", "gsd": -1}, "gsd"),
    ],
)
def test_invalid_parameters_are_rejected(tmp_path, filename, options, parameter):
    with pytest.raises(InvalidParameterError) as error_info:
        aerodet.export("starter", tmp_path / filename, **options)
    assert error_info.value.parameter == parameter
