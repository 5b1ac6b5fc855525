"""Run `aerodet …` without the network's time. The first run records its outputs, and later runs replay them.

Start-up, reading, postprocessing and writing run in full.
"""

import pickle
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

import aerodet.cli
from aerodet.inference.backends.base import CompiledBackend, RawPredictions, TileShape
from aerodet.inference.backends.openvino import OpenVinoBackend
from aerodet.utils.parallel import get_cpu_count

RECORDING_PATH = Path("network_outputs.pickle")


def compute_tile_key(pixels: np.ndarray) -> int:
    """Return a checksum of a subsample of `pixels`, which is cheap enough not to affect the timing."""
    return zlib.crc32(pixels[::37, ::37].tobytes())


def run_and_record() -> None:
    recording = {}
    compile_graph = OpenVinoBackend.compile

    def compile_with_recording(
        backend: OpenVinoBackend,
        tile_shapes: Sequence[TileShape],
        thread_count: int | None = None,
        min_score: float = 0,
    ) -> CompiledBackend:
        compiled_backend = compile_graph(backend, tile_shapes, thread_count, min_score)

        def infer_and_record(pixels: np.ndarray) -> RawPredictions:
            boxes, scores = compiled_backend.infer(pixels)
            recording[compute_tile_key(pixels)] = (boxes.copy(), scores.copy())
            return boxes, scores

        return compiled_backend._replace(infer=infer_and_record)

    OpenVinoBackend.compile = compile_with_recording
    try:
        aerodet.cli.main()
    finally:
        RECORDING_PATH.write_bytes(pickle.dumps(recording))


def run_with_replay() -> None:
    recording = pickle.loads(RECORDING_PATH.read_bytes())

    def replay_predictions(pixels: np.ndarray) -> RawPredictions:
        return recording[compute_tile_key(pixels)]

    OpenVinoBackend.compile = lambda *_, **__: CompiledBackend(replay_predictions, get_cpu_count())
    aerodet.cli.main()


if __name__ == "__main__":
    if RECORDING_PATH.exists():
        run_with_replay()
    else:
        run_and_record()
