"""Prefetching of batches: on threads for the CPU, and in worker processes for a faster device."""

import itertools
import pickle
from collections.abc import Generator, Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from loky import ProcessPoolExecutor

from aerodet.training.data.batch import Batch, convert_to_tensors
from aerodet.training.data.sampler import WindowSampler
from aerodet.training.data.window import concatenate_targets
from aerodet.training.data.worker import initialize_worker, sample_into_slot
from aerodet.utils.parallel import map_with_prefetch, submit_with_prefetch

_WORKER_IDLE_TIMEOUT_SECONDS = 120
"""An idle worker exits, as it must if the main process was killed, and is restarted when needed."""
_SINGLE_THREAD_ENVIRONMENT = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"
)


def load_batches_on_threads(
    sampler: WindowSampler, batch_indices: Iterable[int], batch_size: int, thread_count: int
) -> Generator[Batch]:
    """Yield the batches with these indices, in order."""
    return map_with_prefetch(
        partial(sample_batch, sampler, batch_size=batch_size), batch_indices, thread_count
    )


def sample_batch(sampler: WindowSampler, batch_index: int, batch_size: int) -> Batch:
    """Return one batch, on the calling thread."""
    pixels = np.empty((batch_size, *sampler.window_shape), np.uint8)
    windows = sampler.sample_windows(batch_index, pixels)
    targets = convert_to_tensors(concatenate_targets(windows))
    return Batch(torch.from_numpy(pixels), targets, [window.source_name for window in windows])


def load_batches_in_processes(
    sampler: WindowSampler, batch_indices: Iterable[int], batch_size: int, worker_count: int, pin_memory: bool
) -> Generator[Batch]:
    """Yield the same batches as `load_batches_on_threads`, in page-locked memory if `pin_memory`."""
    batches = _receive_batches(sampler, batch_indices, batch_size, worker_count, pin_memory)
    try:  # One thread copies each batch out of its slot while the caller trains on the previous one.
        for batch in map_with_prefetch(lambda _: next(batches, None), itertools.count(), thread_count=1):
            if batch is None:
                return
            yield batch
    finally:
        batches.close()


def _receive_batches(
    sampler: WindowSampler, batch_indices: Iterable[int], batch_size: int, worker_count: int, pin_memory: bool
) -> Generator[Batch]:
    """Workers write pixels to a ring of slots in a mapped file; only the targets go through a pipe."""
    prefetch_count = worker_count + worker_count // 2
    slots_shape = (prefetch_count + 1, batch_size, *sampler.window_shape)
    sampler.cache_directory.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=sampler.cache_directory, ignore_cleanup_errors=True) as directory:
        sampler_path = Path(directory, "sampler")
        sampler_path.write_bytes(pickle.dumps(sampler))
        slots_path = Path(directory, "slots")
        # The file is written whole: a full disk is then an OSError here, and not a bus error in a worker.
        np.zeros(slots_shape, np.uint8).tofile(slots_path)
        slots = np.memmap(slots_path, np.uint8, "r", shape=slots_shape)
        # Unlike multiprocessing, loky neither forks nor imports the user's script in its workers.
        executor = ProcessPoolExecutor(
            worker_count,
            timeout=_WORKER_IDLE_TIMEOUT_SECONDS,
            initializer=initialize_worker,
            initargs=(sampler_path, slots_path, slots_shape),
            env=_SINGLE_THREAD_ENVIRONMENT,
        )
        tasks = zip(batch_indices, itertools.cycle(range(len(slots))), strict=False)
        results = submit_with_prefetch(
            lambda task: executor.submit(sample_into_slot, *task), tasks, prefetch_count
        )
        try:
            for (targets, source_names), slot in zip(results, itertools.cycle(slots), strict=False):
                pixels = torch.empty(slot.shape, dtype=torch.uint8, pin_memory=pin_memory)
                np.copyto(pixels.numpy(), slot)
                yield Batch(pixels, convert_to_tensors(targets), source_names)
        finally:
            executor.shutdown(kill_workers=True)
