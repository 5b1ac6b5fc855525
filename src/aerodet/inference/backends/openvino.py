"""The OpenVINO backend, for CPUs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from aerodet.errors import InvalidFileError
from aerodet.imagery.radiometry import PixelArray
from aerodet.inference.backends.base import CompiledBackend, RawPredictions, TileShape
from aerodet.inference.errors import MissingGraphError
from aerodet.storage.model_directory import GRAPH_FILENAME, GRAPH_WEIGHTS_FILENAME
from aerodet.utils.openvino_import import ov
from aerodet.utils.parallel import get_cpu_count

MAX_STREAM_COUNT = 4
"""Each stream holds one tile's activations. With more cores, each stream uses several threads."""
MIN_STATIC_SHAPE_PIXEL_COUNT = 20e6
"""A graph compiled for a static shape runs 25% faster, which offsets its compilation time when the tiles of
that shape total more pixels than this."""


class _CompileSettings(NamedTuple):
    """The cache key of a compiled model. `static_shape` is None for a model that accepts any shape."""

    static_shape: TileShape | None
    stream_count: int
    thread_count: int


class OpenVinoBackend:
    """Runs the exported graph of a model directory on the CPU, in float32."""

    def __init__(self, model_directory: Path) -> None:
        # The Python binding initializes its tables on first use, and holds a lock while it releases the GIL.
        # Two threads that reached that point together would deadlock, so it is triggered here.
        _ = ov.Tensor(np.zeros(1, np.uint8), shared_memory=True).data
        self._core = ov.Core()
        self._compiled_models: dict[_CompileSettings, ov.CompiledModel] = {}
        graph_path = model_directory / GRAPH_FILENAME
        try:
            # The files are read, not memory-mapped, because the directory may be replaced.
            weights = (model_directory / GRAPH_WEIGHTS_FILENAME).read_bytes()
            self._graph = self._core.read_model(graph_path.read_bytes(), weights)
        except FileNotFoundError as error:
            raise MissingGraphError(model_directory) from error
        except RuntimeError as error:
            raise InvalidFileError(
                f"{graph_path} is corrupt. Copy the model directory again.", path=graph_path
            ) from error

    def compile(
        self, tile_shapes: Sequence[TileShape], thread_count: int | None = None, min_score: float = 0
    ) -> CompiledBackend:
        """Compile the graph for `tile_shapes`, reusing any matching compiled models of the last job."""
        cpu_count = get_cpu_count()
        thread_count = min(thread_count or cpu_count, cpu_count)
        stream_count = _select_stream_count(tile_shapes, thread_count)
        settings_by_shape = {}
        for shape, tile_count in Counter(tile_shapes).items():
            is_static = tile_count * shape[0] * shape[1] > MIN_STATIC_SHAPE_PIXEL_COUNT
            settings_by_shape[shape] = _CompileSettings(
                shape if is_static else None, stream_count, thread_count
            )
        compiled_models = {
            settings: self._compiled_models.get(settings) or self._compile_graph(settings)
            for settings in set(settings_by_shape.values())
        }
        self._compiled_models = compiled_models
        models_by_shape = {shape: compiled_models[settings] for shape, settings in settings_by_shape.items()}
        infer_tile = partial(_infer_tile, models_by_shape, min_score)
        return CompiledBackend(infer_tile, stream_count, self._release_memory)

    def _compile_graph(self, settings: _CompileSettings) -> ov.CompiledModel:
        graph = self._graph.clone()
        if settings.static_shape:
            band_count = graph.input().partial_shape[3].get_length()
            graph.reshape([1, *settings.static_shape, band_count])
        properties = {
            "PERFORMANCE_HINT": "THROUGHPUT",
            "NUM_STREAMS": settings.stream_count,
            "INFERENCE_NUM_THREADS": settings.thread_count,
            "ENABLE_CPU_PINNING": False,
            # Some CPUs default to 16-bit floats, which shift box coordinates by several pixels.
            "INFERENCE_PRECISION_HINT": "f32",
        }
        return self._core.compile_model(graph, "CPU", properties)

    def _release_memory(self) -> None:
        for settings, compiled_model in self._compiled_models.items():
            if settings.static_shape:
                with suppress(RuntimeError):  # Another thread's job is using the model.
                    compiled_model.release_memory()


def _select_stream_count(tile_shapes: Sequence[TileShape], thread_count: int) -> int:
    """Return no more streams than the job can keep busy, measured in units of its largest tile."""
    tile_areas = [height * width for height, width in tile_shapes]
    equivalent_tile_count = round(sum(tile_areas) / max(tile_areas, default=1))
    return max(1, min(MAX_STREAM_COUNT, thread_count, equivalent_tile_count))


def _infer_tile(
    models_by_shape: Mapping[TileShape, ov.CompiledModel], min_score: float, pixels: PixelArray
) -> RawPredictions:
    height, width, _ = pixels.shape
    request = models_by_shape[height, width].create_infer_request()
    request.start_async(pixels[None], share_inputs=True)
    request.wait()
    boxes = request.get_output_tensor(0).data[0]
    scores = request.get_output_tensor(1).data[0]
    if not min_score:
        return boxes, scores
    # One comparison over the flat array is much faster than a reduction at every anchor.
    flat_indices = np.flatnonzero(scores.ravel() >= min_score)
    candidate_indices = np.unique(flat_indices // scores.shape[1])
    return boxes[candidate_indices], scores[candidate_indices]
