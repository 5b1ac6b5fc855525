"""Running one tile task: read, infer and postprocess. Threads and Dask workers use the same code."""

import copy
import threading
from functools import partial
from typing import NamedTuple

from aerodet.errors import AerodetError
from aerodet.imagery.radiometry import PixelArray
from aerodet.imagery.source import OpenFileCache, ReadErrors
from aerodet.inference.backends.base import CompiledBackend
from aerodet.inference.job import InferenceJob
from aerodet.inference.postprocess import postprocess_tile
from aerodet.inference.tile_reader import TileReader
from aerodet.inference.tta import infer_with_tta
from aerodet.structures.instances import Instances

MAX_OPEN_SOURCES = 12
MAX_STALE_CACHE_BYTES = 16 << 20
"""An earlier image's reader with a larger cache is dropped: on a cluster, other workers run the coarse tiles
that would have emptied it."""
BLACK_CHECK_ROW_STRIDE = 64


class TileResult(NamedTuple):
    """The result of a tile task."""

    instances: Instances
    """In level pixels."""
    read_errors: ReadErrors


class TileProcessor:
    """Runs the tasks of a job, in any order and from any thread."""

    def __init__(self, job: InferenceJob, backend: CompiledBackend) -> None:
        self._job = job
        self._backend = backend
        self._infer = partial(infer_with_tta, backend.infer, job.grid) if job.use_tta else backend.infer
        self._readers_lock = threading.Lock()
        self._readers: dict[int, TileReader] = {}
        self._errors_by_plan: dict[int, ReadErrors] = {}
        self._open_files = OpenFileCache(MAX_OPEN_SOURCES)

    def run_task(self, task_index: int) -> TileResult:
        """Return the objects in the tile of `job.tasks[task_index]`. A read error is returned, not raised."""
        plan_index, level_tile = self._job.tasks[task_index]
        source = self._job.plans[plan_index].source
        if plan_index in self._errors_by_plan:
            return TileResult(Instances.create_empty(), self._errors_by_plan[plan_index])
        try:
            window = self._get_reader(plan_index).read_tile(level_tile)
        except AerodetError as error:
            # The copy has no traceback, which would keep the tile's pixels in memory.
            read_errors = self._errors_by_plan.setdefault(plan_index, {source.name: copy.copy(error)})
            return TileResult(Instances.create_empty(), read_errors)
        finally:
            self._open_files.mark_used(source)
        # Nodata is read as black, and many images have a black border that is not marked as nodata.
        if _is_black(window.pixels):
            return TileResult(Instances.create_empty(), window.read_errors)
        predictions = self._infer(window.pixels)
        instances = postprocess_tile(predictions, level_tile.tile, window.valid_mask, self._job.score_filter)
        return TileResult(instances, window.read_errors)

    def close(self) -> None:
        """Release the backend's working memory and close the files."""
        self._backend.release_memory()
        self._open_files.close()
        with self._readers_lock:
            for reader in self._readers.values():
                reader.close()

    def _get_reader(self, plan_index: int) -> TileReader:
        with self._readers_lock:
            if plan_index not in self._readers:
                recent_readers = list(self._readers.items())[-MAX_OPEN_SOURCES:]
                self._readers = {
                    index: reader
                    for index, reader in recent_readers
                    if index == plan_index - 1 or reader.cached_bytes < MAX_STALE_CACHE_BYTES
                }
                self._readers[plan_index] = TileReader(
                    self._job.plans[plan_index], self._backend.reader_count
                )
            return self._readers[plan_index]


def _is_black(pixels: PixelArray) -> bool:
    """Return whether all pixels are zero. A sample of rows is enough for most tiles."""
    return not (pixels[::BLACK_CHECK_ROW_STRIDE].max() or pixels.max())
