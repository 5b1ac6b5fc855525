"""The PyTorch backend, for GPUs: dynamic batching and thresholding on the device.

One persistent thread launches all of the network's kernels, because PyTorch caches cuDNN's execution plans
and the library handles per thread. On CUDA it never waits for the device: the threads that call `infer`
upload their tiles and download their candidates on a separate stream.
"""

import threading
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor

from aerodet.errors import Parameter
from aerodet.imagery.radiometry import PixelArray
from aerodet.inference.backends.base import CompiledBackend, RawPredictions, TileShape
from aerodet.inference.errors import DeviceMemoryError
from aerodet.inference.tiling import round_up
from aerodet.models.devices import resolve_device
from aerodet.models.loading import load_network
from aerodet.models.network import InferenceNetwork
from aerodet.utils.parallel import get_cpu_count

MAX_BATCH_PIXEL_COUNT = 16e6
MAX_STREAM_COUNT = 16
STREAMS_PER_READER = 2
MIN_CUDNN_PIXEL_COUNT = 250e6
"""cuDNN loads its kernels on first use and plans every convolution for each new input shape. Unless a job's
tiles of one shape total this many pixels, they use PyTorch's native convolutions, which need neither."""
MAX_NATIVE_TILE_PIXEL_COUNT = 6e6
"""Larger tiles always use cuDNN, because a native convolution allocates an unfolded copy of its input."""
WARMUP_TILE_SIZE = 512
BOX_COLUMN_COUNT = 5

type BatchNetwork = Callable[[Tensor], tuple[Tensor, Tensor]]
"""Maps uint8 tiles (B, H, W, bands) to boxes (B, A, 5) and scores (B, A, C), as `InferenceNetwork` does."""
type Download = Callable[[], RawPredictions]
"""Waits for the candidates of one tile, and returns them in host memory."""

_cudnn_settings_lock = threading.Lock()


class DevicePredictions(NamedTuple):
    """The network's output for a batch, on the device."""

    rows: Tensor
    """float32, (B, A, 5 + C): each anchor's box, followed by its class scores."""
    candidate_mask: Tensor
    """(B, A): true for the anchors to download."""

    def download_candidates(self, tile_index: int) -> RawPredictions:
        """Copy the candidates of one tile to the host. This synchronizes the current stream."""
        rows = self.rows[tile_index][self.candidate_mask[tile_index]].cpu().numpy()
        return rows[:, :BOX_COLUMN_COUNT], rows[:, BOX_COLUMN_COUNT:]


def predict_batch(network: BatchNetwork, tiles: Tensor, min_score: float) -> DevicePredictions:
    """Run `network` on `tiles` (B, H, W, bands) without synchronizing, in mixed precision on CUDA."""
    # The heads decode boxes and scores in float32. Autocast's weight cache is cleared on exit.
    with torch.no_grad(), torch.autocast("cuda", torch.float16, enabled=tiles.is_cuda):
        boxes, scores = network(tiles)
    return DevicePredictions(torch.cat([boxes, scores], -1), (scores >= min_score).any(-1))


class _BlockingTransfers:
    """Transfers for the CPU and MPS. Only the launch thread uses the device, as MPS is not thread-safe."""

    def __init__(self, device: torch.device) -> None:
        self.device = device

    def stage_tile(self, pixels: PixelArray) -> Tensor:
        """Return a tensor that the launch thread can move to the device."""
        return torch.from_numpy(pixels)

    def prepare_downloads(self, predictions: DevicePredictions) -> list[Download]:
        """Return one download per tile. Call this on the launch thread, directly after the network."""
        candidates = [predictions.download_candidates(index) for index in range(len(predictions.rows))]
        return [partial(candidates.__getitem__, index) for index in range(len(candidates))]


class _CudaTransfers:
    """Transfers on a copy stream, which overlap with the network on the default stream.

    A tensor is used by the other stream only after a host-side wait, and is referenced until that use has
    completed, so the caching allocator needs no `record_stream`.
    """

    def __init__(self, device: torch.device) -> None:
        self._copy_stream = torch.cuda.Stream(device)
        self.device = self._copy_stream.device
        """Has an index, because the current device is thread-local."""

    def stage_tile(self, pixels: PixelArray) -> Tensor:
        """Upload `pixels` through a pinned buffer, which PyTorch's caching host allocator reuses."""
        with torch.cuda.stream(self._copy_stream):
            pinned_tile = torch.empty(pixels.shape, dtype=torch.uint8, pin_memory=True)
            np.copyto(pinned_tile.numpy(), pixels)  # `Tensor.copy_` would start an OpenMP team per thread.
            tile = pinned_tile.to(self.device, non_blocking=True)
        self._copy_stream.synchronize()
        return tile

    def prepare_downloads(self, predictions: DevicePredictions) -> list[Download]:
        """Return one download per tile. Call this on the launch thread, directly after the network."""
        batch_done = torch.cuda.Event(blocking=True)
        batch_done.record(torch.cuda.current_stream(self.device))

        def download_candidates(tile_index: int) -> RawPredictions:
            batch_done.synchronize()
            with torch.cuda.stream(self._copy_stream):
                return predictions.download_candidates(tile_index)

        return [partial(download_candidates, index) for index in range(len(predictions.rows))]


class TileRequest(NamedTuple):
    """A queued tile. Keep a reference until its download returns, because the device may still read it."""

    tile: Tensor
    future: Future[Download]


class TileBatcher:
    """The tile queue of one job. The launch thread runs the queued tiles of one shape as a batch."""

    def __init__(
        self,
        network: BatchNetwork,
        transfers: _BlockingTransfers | _CudaTransfers,
        launch_executor: Executor,
        min_score: float,
        cudnn_shapes: Collection[TileShape],
    ) -> None:
        self._network = network
        self._transfers = transfers
        self._launch_executor = launch_executor
        self._min_score = min_score
        self._cudnn_shapes = cudnn_shapes
        self._queue: list[TileRequest] = []
        """Any thread appends; only the launch thread removes."""

    def submit_tile(self, pixels: PixelArray) -> TileRequest:
        """Queue a uint8 tile, (height, width, bands), without waiting for the network."""
        request = TileRequest(self._transfers.stage_tile(pixels), Future())
        self._queue.append(request)
        self._launch_executor.submit(self._launch_next_batch)
        return request

    def infer_tile(self, pixels: PixelArray) -> RawPredictions:
        """Return the candidates of a uint8 tile, (height, width, bands)."""
        try:
            request = self.submit_tile(pixels)
            download = request.future.result()
            return download()
        except torch.OutOfMemoryError:
            raise DeviceMemoryError(t"The GPU is out of memory. Lower {Parameter('tile')}.") from None

    def _launch_next_batch(self) -> None:
        """Set the result or the exception of the future of every request in the batch."""
        if not self._queue:
            return
        height, width, _ = self._queue[0].tile.shape
        use_cudnn = (height, width) in self._cudnn_shapes
        batch = self._dequeue_batch(use_cudnn=use_cudnn)
        device = self._transfers.device
        try:
            with _configure_cudnn(device, enabled=use_cudnn):
                tiles = torch.stack([request.tile for request in batch]).to(device)
                predictions = predict_batch(self._network, tiles, self._min_score)
            downloads = self._transfers.prepare_downloads(predictions)
        except Exception as error:
            for request in batch:
                request.future.set_exception(error)
        else:
            for request, download in zip(batch, downloads, strict=True):
                request.future.set_result(download)

    def _dequeue_batch(self, *, use_cudnn: bool) -> list[TileRequest]:
        """Remove the oldest request, and as many of the same shape as fit in a batch."""
        shape = self._queue[0].tile.shape
        matching_indices = [index for index, request in enumerate(self._queue) if request.tile.shape == shape]
        max_batch_size = max(1, int(MAX_BATCH_PIXEL_COUNT / shape[0] / shape[1]))
        batch_size = min(len(matching_indices), max_batch_size)
        if use_cudnn:  # Each batch size needs its own execution plans, so only powers of two are used.
            batch_size = 1 << (batch_size.bit_length() - 1)
        return [self._queue.pop(index) for index in reversed(matching_indices[:batch_size])]


class TorchBackend:
    """Runs a network with PyTorch. Its weights are not copied, so they may change between jobs.

    `network` must be on `device` and in evaluation mode during a job; the backend does not modify it.
    """

    def __init__(
        self,
        network: BatchNetwork,
        device: torch.device,
        *,
        min_cudnn_pixel_count: float = MIN_CUDNN_PIXEL_COUNT,
    ) -> None:
        self._network = network
        self._transfers = _CudaTransfers(device) if device.type == "cuda" else _BlockingTransfers(device)
        self._min_cudnn_pixel_count = min_cudnn_pixel_count
        self._launch_executor = ThreadPoolExecutor(1, thread_name_prefix="aerodet-launch")

    @classmethod
    def from_directory(cls, model_directory: Path, device: str, *, use_torch_compile: bool = False) -> Self:
        """Load the weights of a model directory onto `device`."""
        torch_device = resolve_device(device)
        network = load_network(model_directory)
        inference_network = InferenceNetwork(network).eval().to(memory_format=torch.channels_last)
        inference_network.to(torch_device)
        if use_torch_compile:  # A compiled graph assumes the memory layout of cuDNN's outputs.
            return cls(torch.compile(inference_network), torch_device, min_cudnn_pixel_count=0)
        backend = cls(inference_network, torch_device)
        if torch_device.type == "cuda":
            # CUDA loads kernels on first use. This loads them while the caller opens and reads its imagery.
            tile_size = round_up(WARMUP_TILE_SIZE, network.size_divisor)
            warmup_pixels = np.zeros((tile_size, tile_size, network.band_count), np.uint8)
            backend.create_batcher([], min_score=1).submit_tile(warmup_pixels)
        return backend

    def compile(
        self, tile_shapes: Sequence[TileShape], thread_count: int | None = None, min_score: float = 0
    ) -> CompiledBackend:
        """Return a backend for any shape. Its streams are the threads that read and postprocess tiles."""
        stream_count = max(1, min(thread_count or get_cpu_count(), MAX_STREAM_COUNT, len(tile_shapes)))
        batcher = self.create_batcher(tile_shapes, min_score)
        reader_count = max(1, stream_count // STREAMS_PER_READER)
        return CompiledBackend(batcher.infer_tile, stream_count, reader_count=reader_count)

    def create_batcher(self, tile_shapes: Sequence[TileShape], min_score: float) -> TileBatcher:
        """Return the queue for a job that has one tile per entry of `tile_shapes`."""
        cudnn_shapes = {
            (height, width)
            for (height, width), tile_count in Counter(tile_shapes).items()
            if tile_count * height * width >= self._min_cudnn_pixel_count
            or height * width > MAX_NATIVE_TILE_PIXEL_COUNT
        }
        return TileBatcher(self._network, self._transfers, self._launch_executor, min_score, cudnn_shapes)


@contextmanager
def _configure_cudnn(device: torch.device, *, enabled: bool) -> Iterator[None]:
    """Temporarily enable or disable cuDNN, without the autotuning that a training loop may have enabled.

    These settings are process-wide, and a lock ensures that concurrent backends restore them.
    """
    if device.type != "cuda":
        yield
        return
    cudnn = torch.backends.cudnn
    with _cudnn_settings_lock:
        was_enabled = cudnn.enabled
        was_autotuning = cudnn.benchmark
        was_attention_enabled = torch.backends.cuda.cudnn_sdp_enabled()
        cudnn.enabled = was_enabled and enabled
        cudnn.benchmark = False
        torch.backends.cuda.enable_cudnn_sdp(was_attention_enabled and enabled)
        try:
            yield
        finally:
            cudnn.enabled = was_enabled
            cudnn.benchmark = was_autotuning
            torch.backends.cuda.enable_cudnn_sdp(was_attention_enabled)
