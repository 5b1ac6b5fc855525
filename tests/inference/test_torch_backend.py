"""The PyTorch backend on the CPU and on the `meta` device. tests/gpu has the tests that require CUDA."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from helpers import compute_agreement, make_noise

import aerodet
from aerodet.inference.backends.pytorch import TorchBackend, predict_batch
from aerodet.inference.errors import DeviceMemoryError
from aerodet.models.loading import load_network
from aerodet.models.network import InferenceNetwork

CPU = torch.device("cpu")
TIMEOUT_SECONDS = 60


def return_first_pixels(tiles):
    """A network with one anchor, whose box and scores are the first 8 values of the tile."""
    values = tiles.flatten(1)[:, None, :8].float()
    return values[..., :5], values[..., 5:]


@pytest.mark.parametrize("options", [{"tile": 768}, {"tta": True, "scale": 0.4}])
def test_detections_match_openvino(synthetic_airport, options):
    path, _ = synthetic_airport
    openvino_detector = aerodet.load()
    backend = TorchBackend.from_directory(openvino_detector.path, "cpu")
    torch_detector = aerodet.Detector.from_backend(backend, openvino_detector.card)
    expected_boxes = openvino_detector.detect(path, **options).boxes
    assert len(expected_boxes)
    assert torch_detector.detect(path, **options).boxes == pytest.approx(expected_boxes, abs=0.05)


def test_both_backends_return_the_anchors_that_reach_min_score(synthetic_airport):
    _, scene = synthetic_airport
    pixels = scene.render_window(512, 512, 384, 256)
    shapes = [pixels.shape[:2]]
    detector = aerodet.load()
    for backend in (detector.backend, TorchBackend.from_directory(detector.path, "cpu")):
        all_boxes, all_scores = backend.compile(shapes).infer(pixels)
        min_score = float(np.sort(all_scores.max(axis=1))[-10])
        candidate_mask = all_scores.max(axis=1) >= min_score
        boxes, scores = backend.compile(shapes, min_score=min_score).infer(pixels)
        assert np.array_equal(boxes, all_boxes[candidate_mask])
        assert np.array_equal(scores, all_scores[candidate_mask])
        boxes, scores = backend.compile(shapes, min_score=1).infer(pixels)
        assert (boxes.shape, scores.shape) == ((0, 5), (0, len(detector.classes)))


@pytest.mark.parametrize(("min_cudnn_pixel_count", "expected_sizes"), [(1e9, [3, 3]), (0, [2, 2, 1, 1])])
def test_queued_tiles_are_batched_by_shape(min_cudnn_pixel_count, expected_sizes):
    batch_sizes = []
    batch_started = threading.Event()
    tiles_queued = threading.Event()

    def record_batch_size(tiles):
        batch_sizes.append(len(tiles))
        batch_started.set()
        tiles_queued.wait(TIMEOUT_SECONDS)
        return return_first_pixels(tiles)

    tiles = [make_noise(128, 128 + 128 * (index % 2)) // (index + 1) for index in range(7)]
    backend = TorchBackend(record_batch_size, CPU, min_cudnn_pixel_count=min_cudnn_pixel_count)
    batcher = backend.create_batcher([tile.shape[:2] for tile in tiles], min_score=0)
    requests = [batcher.submit_tile(tiles[0])]
    batch_started.wait(TIMEOUT_SECONDS)
    requests += [batcher.submit_tile(tile) for tile in tiles[1:]]
    tiles_queued.set()
    for request, tile in zip(requests, tiles, strict=True):
        download = request.future.result(TIMEOUT_SECONDS)
        assert np.array_equal(np.hstack(download())[0], tile.ravel()[:8])
    assert batch_sizes == [1, *expected_sizes]


def test_network_runs_on_one_thread_for_all_jobs():
    thread_ids = set()

    def record_thread(tiles):
        thread_ids.add(threading.get_native_id())
        return return_first_pixels(tiles)

    backend = TorchBackend(record_thread, CPU)
    tiles = [make_noise(32, 32 * (1 + index % 3)) // (index + 1) for index in range(40)]
    for _ in range(2):
        infer = backend.compile([tile.shape[:2] for tile in tiles]).infer
        with ThreadPoolExecutor(8) as pool:
            predictions = list(pool.map(infer, tiles, timeout=TIMEOUT_SECONDS))
        assert np.array_equal([np.hstack(pair)[0] for pair in predictions], [tile.flat[:8] for tile in tiles])
    assert len(thread_ids) == 1


def test_prediction_stays_on_the_device_without_synchronizing():
    # A `meta` tensor has no values, so any read of one on the host raises an error.
    detector = aerodet.load()
    network = InferenceNetwork(load_network(detector.path)).to("meta")
    rows, candidate_mask = predict_batch(
        network, torch.empty(2, 64, 96, 3, dtype=torch.uint8, device="meta"), 0.1
    )
    assert rows.is_meta and candidate_mask.is_meta
    assert rows.shape == (*candidate_mask.shape, 5 + len(detector.classes))


def test_out_of_memory_error_names_the_tile_parameter():
    def raise_out_of_memory(tiles):
        raise torch.OutOfMemoryError

    compiled_backend = TorchBackend(raise_out_of_memory, CPU).compile([(128, 128)])
    with pytest.raises(DeviceMemoryError) as error_info:
        compiled_backend.infer(make_noise(128, 128))
    assert error_info.value.parameters == ("tile",)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="requires a CUDA GPU")
def test_compiled_network_on_a_gpu_matches_the_cpu(synthetic_airport):
    path, _ = synthetic_airport
    gpu_detections = aerodet.load(device="cuda", compile=True).detect(path, tile=768)
    assert compute_agreement(gpu_detections, aerodet.load().detect(path, tile=768), 0.9) >= 0.9


@pytest.mark.skipif(not torch.cuda.is_available(), reason="requires a CUDA GPU")
def test_training_on_a_gpu_converges(voc_directory, tmp_path):
    detector = aerodet.train(voc_directory, tmp_path, epochs=40, device="cuda", progress=False)
    assert detector.card.figures[voc_directory.name]["map50"] > 0.7
