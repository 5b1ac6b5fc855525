"""Running tile tasks on a Dask cluster."""

import logging
import tempfile
import uuid
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from distributed import Client, KilledWorker, LocalCluster, WorkerPlugin, get_worker

from aerodet import __version__
from aerodet.errors import AerodetError, MissingDependencyError, Parameter
from aerodet.inference.backends.base import Backend
from aerodet.inference.errors import ClusterError, WorkerVersionError
from aerodet.inference.job import InferenceJob
from aerodet.inference.tile_task import TileProcessor, TileResult
from aerodet.storage.model_directory import MODEL_FILENAMES
from aerodet.utils.parallel import get_cpu_count, submit_with_prefetch

LOCAL_CLUSTER_ADDRESS = "local"
MAX_LOCAL_WORKER_COUNT = 4
CONNECT_TIMEOUT_SECONDS = 10
FIRST_WORKER_TIMEOUT_SECONDS = 60
MIN_PREFETCH_COUNT = 256
"""The minimum number of submitted tasks, so that workers that join later have work."""
PREFETCH_COUNT_PER_THREAD = 4

type BackendLoader = Callable[[Path], Backend]


class _JobPlugin(WorkerPlugin):
    """Sends the job and the model files to every worker, including those that join later."""

    def __init__(self, job: InferenceJob, model_directory: Path, load_backend: BackendLoader) -> None:
        self._job = job
        self._load_backend = load_backend
        self._client_version = __version__
        self._model_files = {name: (model_directory / name).read_bytes() for name in MODEL_FILENAMES}
        self._processor: TileProcessor | None = None
        self._setup_error: AerodetError | None = None

    def setup(self, worker: Any) -> None:
        try:
            self._processor = self._create_processor(worker)
        except AerodetError as error:
            self._setup_error = error

    def teardown(self, worker: Any) -> None:
        if self._processor:
            self._processor.close()

    def run_task(self, task_index: int) -> TileResult | AerodetError:
        """Return the task's result, or the setup error for the client to raise without a worker traceback."""
        if self._processor:
            return self._processor.run_task(task_index)
        return self._setup_error or ClusterError(
            "A worker failed to load the model. See the worker's log.", address=get_worker().scheduler.address
        )

    def _create_processor(self, worker: Any) -> TileProcessor:
        if self._client_version != __version__:
            raise WorkerVersionError(__version__, self._client_version)
        with tempfile.TemporaryDirectory(dir=worker.local_directory) as model_directory:
            for filename, content in self._model_files.items():
                Path(model_directory, filename).write_bytes(content)
            backend = self._load_backend(Path(model_directory))
        compiled_backend = backend.compile(
            self._job.list_input_shapes(), worker.state.nthreads, self._job.candidate_threshold
        )
        return TileProcessor(self._job, compiled_backend)


def run_tasks_on_cluster(
    job: InferenceJob,
    task_indices: Iterable[int],
    *,
    address: str,
    model_directory: Path,
    load_backend: BackendLoader,
    thread_count: int | None,
) -> Generator[TileResult]:
    """Yield the results of `task_indices`, in order. Dask reschedules the tasks of a lost worker.

    `address` is a scheduler's, or `LOCAL_CLUSTER_ADDRESS` to start a cluster with `thread_count` threads.
    `load_backend` must be picklable; each worker calls it with its copy of `model_directory`.
    """
    plugin_name = f"aerodet-{uuid.uuid4().hex}"
    with _connect_client(address, thread_count) as client:
        try:
            client.register_plugin(_JobPlugin(job, model_directory, load_backend), name=plugin_name)
            cluster_thread_count = sum(client.nthreads().values())
            prefetch_count = max(MIN_PREFETCH_COUNT, PREFETCH_COUNT_PER_THREAD * cluster_thread_count)
            submit_task = partial(client.submit, _run_worker_task, plugin_name)
            for result in submit_with_prefetch(submit_task, task_indices, prefetch_count):
                if isinstance(result, AerodetError):
                    raise result
                yield result
        except ImportError as error:
            raise MissingDependencyError(
                f"A worker cannot import {error.name}. Install aerodet[cluster] on every worker.",
                package=error.name or "aerodet",
            ) from error
        except (KilledWorker, CancelledError, OSError) as error:
            raise ClusterError(
                t"The cluster at {address} failed ({type(error).__name__}). Restart it, or lower "
                t"{Parameter('tile')} if its workers ran out of memory; the same command resumes.",
                address=address,
            ) from error
        finally:
            with suppress(Exception):  # The scheduler may be unreachable.
                if client.status == "running":
                    client.unregister_worker_plugin(plugin_name)


def _run_worker_task(plugin_name: str, task_index: int) -> TileResult | AerodetError:
    plugin = get_worker().plugins[plugin_name]
    assert isinstance(plugin, _JobPlugin)
    return plugin.run_task(task_index)


@contextmanager
def _connect_client(address: str, thread_count: int | None) -> Iterator[Client]:
    """Yield a client of a cluster that has at least one worker."""
    with ExitStack() as stack:
        if address == LOCAL_CLUSTER_ADDRESS:
            cluster = stack.enter_context(_start_local_cluster(thread_count or get_cpu_count()))
            address = cluster.scheduler_address
        try:
            client = stack.enter_context(
                Client(address, timeout=CONNECT_TIMEOUT_SECONDS, set_as_default=False)
            )
        except (OSError, ValueError) as error:
            raise ClusterError(
                f"No Dask scheduler responds at {address}. "
                f"Pass an address such as tcp://host:8786, or '{LOCAL_CLUSTER_ADDRESS}'.",
                address=address,
            ) from error
        try:
            client.wait_for_workers(1, FIRST_WORKER_TIMEOUT_SECONDS)
        except TimeoutError as error:
            raise ClusterError(
                f"The scheduler at {address} has no workers. Start a Dask worker.", address=address
            ) from error
        yield client


def _start_local_cluster(thread_count: int) -> LocalCluster:
    return LocalCluster(
        n_workers=min(thread_count, MAX_LOCAL_WORKER_COUNT),
        threads_per_worker=max(1, thread_count // MAX_LOCAL_WORKER_COUNT),
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        silence_logs=logging.CRITICAL,
    )
