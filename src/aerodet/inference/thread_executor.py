"""Running tile tasks on a thread pool."""

from collections.abc import Generator, Sequence
from contextlib import closing

from aerodet.inference.backends.base import Backend
from aerodet.inference.job import InferenceJob
from aerodet.inference.tile_task import TileProcessor, TileResult
from aerodet.utils.parallel import map_with_prefetch


def run_tasks_on_threads(
    job: InferenceJob, task_indices: Sequence[int], *, backend: Backend, thread_count: int | None
) -> Generator[TileResult]:
    """Yield the results of `task_indices`, in order. The tiles of all images share one pool."""
    compiled_backend = backend.compile(job.list_input_shapes(), thread_count, job.candidate_threshold)
    # One additional thread reads the next tile while all inference streams are busy.
    reader_thread_count = 0 if thread_count == 1 else 1
    pool_size = compiled_backend.stream_count + reader_thread_count
    with closing(TileProcessor(job, compiled_backend)) as processor:
        yield from map_with_prefetch(processor.run_task, task_indices, pool_size)
