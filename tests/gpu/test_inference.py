"""Inference on a CUDA GPU, compared with OpenVINO on the CPU."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import make_noise

import aerodet
from aerodet.inference.backends.pytorch import TorchBackend
from aerodet.models.loading import load_network
from aerodet.models.network import InferenceNetwork
from aerodet.ops.iou import compute_iou

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="requires a CUDA GPU")

DEVICE = "cuda"
ORIENTED_MODEL = Path(__file__).parents[1] / "release/fixtures/model"
TILE_SIZE = 768
TIMEOUT_SECONDS = 60


def compute_recall(detections, reference):
    """Return the fraction of the confident objects of `reference` that `detections` has, at IoU 0.85.

    Objects near the score threshold are excluded, because float16 can move them across it.
    """
    confident_indices = np.flatnonzero(reference.scores > 0.3)
    assert len(confident_indices) >= 5
    match_count = 0
    for index in confident_indices:
        ious = compute_iou(detections.boxes, reference.boxes[np.full(len(detections), index)])
        match_mask = (ious > 0.85) & (detections.labels == reference.labels[index])
        match_count += (match_mask & (abs(detections.scores - reference.scores[index]) < 0.03)).any()
    return match_count / len(confident_indices)


def assert_detections_agree(detector, reference_detector, path, **options):
    options = {"tile": TILE_SIZE, "min_score": 0.2} | options
    detections = detector.detect(path, **options)
    reference = reference_detector.detect(path, **options)
    assert compute_recall(detections, reference) >= 0.9
    assert compute_recall(reference, detections) >= 0.9
    return detections


@pytest.fixture(scope="module")
def cpu_detector():
    return aerodet.load()


@pytest.fixture(scope="module")
def gpu_detector():
    return aerodet.load(device=DEVICE)


@pytest.mark.parametrize("options", [{}, {"threads": 1}, {"min_score": 0.001}])
def test_horizontal_boxes_match_openvino(synthetic_airport, gpu_detector, cpu_detector, options):
    path, _ = synthetic_airport
    assert_detections_agree(gpu_detector, cpu_detector, path, **options)


def test_cudnn_matches_openvino_and_its_settings_are_restored(synthetic_airport, cpu_detector, monkeypatch):
    path, _ = synthetic_airport
    monkeypatch.setattr(torch.backends.cudnn, "benchmark", True)
    network = InferenceNetwork(load_network(cpu_detector.path)).eval().to(DEVICE)
    for min_pixel_count in (0, 1e12):
        backend = TorchBackend(network, torch.device(DEVICE), min_cudnn_pixel_count=min_pixel_count)
        assert_detections_agree(aerodet.Detector.from_backend(backend, cpu_detector.card), cpu_detector, path)
        assert torch.backends.cudnn.enabled and torch.backends.cudnn.benchmark


def test_oriented_boxes_match_openvino(synthetic_airport):
    _, scene = synthetic_airport
    pixels = scene.render_window(512, 512, 512, 384)
    backends = [aerodet.load(ORIENTED_MODEL, device=device).backend for device in (DEVICE, "cpu")]
    predictions = [backend.compile([pixels.shape[:2]]).infer(pixels) for backend in backends]
    (boxes, scores), (expected_boxes, expected_scores) = predictions
    assert expected_boxes[:, 4].any()
    assert np.quantile(abs(scores - expected_scores), 0.999) < 0.01
    assert np.quantile(abs(boxes[:, 4] - expected_boxes[:, 4]), 0.95) < 0.02
    assert np.quantile(compute_iou(boxes.astype(float), expected_boxes.astype(float)), 0.01) > 0.9


def test_concurrent_tiles_get_their_own_predictions():
    def return_first_column(tiles):
        """A network with one anchor per row, whose box and scores are the last 8 values of that row."""
        values = tiles.flatten(2)[..., -8:].float()
        return values[..., :5], values[..., 5:]

    noise = make_noise(1024, 1024)
    tiles = [noise[: 512 * (1 + index % 2)] + np.uint8(index) for index in range(96)]
    backend = TorchBackend(return_first_column, torch.device(DEVICE))
    infer = backend.compile([tile.shape[:2] for tile in tiles], min_score=200).infer
    with ThreadPoolExecutor(16) as pool:
        predictions = list(pool.map(infer, tiles, timeout=TIMEOUT_SECONDS))
    for tile, (boxes, scores) in zip(tiles, predictions, strict=True):
        rows = tile.reshape(len(tile), -1)[:, -8:]
        assert np.array_equal(np.hstack([boxes, scores]), rows[rows[:, 5:].max(axis=1) >= 200])


def test_threads_share_a_detector(synthetic_airport, gpu_detector, cpu_detector):
    path, _ = synthetic_airport
    options = {"tile": TILE_SIZE, "min_score": 0.2}
    reference = cpu_detector.detect(path, **options)
    with ThreadPoolExecutor(4) as pool:
        futures = [pool.submit(gpu_detector.detect, path, **options) for _ in range(4)]
    assert all(compute_recall(future.result(), reference) >= 0.9 for future in futures)


def test_only_candidates_are_downloaded(synthetic_airport, gpu_detector, monkeypatch):
    _, scene = synthetic_airport
    pixels = scene.render_window(0, 0, scene.width, scene.height)
    downloaded_shapes = []
    convert_to_numpy = torch.Tensor.numpy

    def record_shape(tensor):
        if tensor.is_floating_point():
            downloaded_shapes.append(tuple(tensor.shape))
        return convert_to_numpy(tensor)

    monkeypatch.setattr(torch.Tensor, "numpy", record_shape)
    boxes, scores = gpu_detector.backend.compile([pixels.shape[:2]], min_score=0.25).infer(pixels)
    anchor_count = scene.width * scene.height / 8**2
    assert 0 < len(boxes) < anchor_count / 20
    assert scores.max(axis=1).min() >= 0.25
    assert downloaded_shapes == [(len(boxes), 5 + len(gpu_detector.classes))]
    # float16 represents only integers above 1024.
    distant_coordinates = boxes[:, :2][boxes[:, :2] > 1024]
    assert boxes.dtype == np.float32
    assert (distant_coordinates % 1).any()


def test_weights_may_change_between_jobs(synthetic_airport, cpu_detector):
    path, _ = synthetic_airport
    network = load_network(cpu_detector.path).to(DEVICE)
    backend = TorchBackend(InferenceNetwork(network), torch.device(DEVICE))
    detector = aerodet.Detector.from_backend(backend, cpu_detector.card)
    assert len(detector.detect(path, tile=TILE_SIZE))
    with torch.no_grad():
        for layer in network.head.classifiers:
            layer.bias -= 100
    assert not len(detector.detect(path, tile=TILE_SIZE))


def test_new_process_detects_without_importing_openvino(synthetic_airport):
    path, _ = synthetic_airport
    code = (
        "import sys, aerodet\n"
        f"assert len(aerodet.load(device={DEVICE!r}).detect({str(path)!r}))\n"
        "assert 'openvino' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True, timeout=TIMEOUT_SECONDS)
