"""The output does not depend on the thread count, the executor, or interrupting and resuming the run."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from helpers import run_python

import aerodet
from aerodet.inference.journal import Journal

DETECT_OPTIONS = {"tile": 512, "min_score": 0.05, "scale": 1}
DETECT_ARGUMENTS = ("--tile", 512, "--min-score", 0.05, "--scale", 1)

# Runs the CLI with a journal that is flushed after every task, and executes `fault` after ten tasks.
FAULT_INJECTION_CODE = """
import os, resource, signal
from aerodet.cli import main
from aerodet.inference import journal
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background shell ignores SIGINT.
journal.FLUSH_INTERVAL_SECONDS = 0
record_result = journal.Journal.record_result
def record_result_with_fault(self, task_index, instances):
    if task_index == 10:
        {fault}
    record_result(self, task_index, instances)
journal.Journal.record_result = record_result_with_fault
main()
"""
requires_posix = pytest.mark.skipif(os.name != "posix", reason="requires signals and resource limits")


@pytest.fixture(scope="module")
def image_path(synthetic_airport):
    path, _ = synthetic_airport
    return path


@pytest.fixture(scope="module")
def expected_csv(image_path, tmp_path_factory):
    path = tmp_path_factory.mktemp("expected") / "a.csv"
    assert len(aerodet.load().detect(image_path, output=path, **DETECT_OPTIONS)) > 15
    return path.read_text()


def test_single_thread_gives_the_same_output(image_path, expected_csv, tmp_path):
    aerodet.load().detect(image_path, output=tmp_path / "a.csv", threads=1, **DETECT_OPTIONS)
    assert (tmp_path / "a.csv").read_text() == expected_csv


@requires_posix
@pytest.mark.parametrize(
    ("fault", "expected_status", "expected_message"),
    [
        ("os.kill(os.getpid(), signal.SIGKILL)", -9, ""),
        ("signal.raise_signal(signal.SIGINT)", 128 + signal.SIGINT, "command resumes"),
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))", 2, "disk is full"),
    ],
    ids=["kill", "interrupt", "full-disk"],
)
def test_cli_resumes_an_interrupted_run(
    image_path, expected_csv, tmp_path, run_cli, fault, expected_status, expected_message
):
    output_path = tmp_path / "a.csv"
    arguments = ("detect", image_path, "-o", output_path, *DETECT_ARGUMENTS)
    process = run_python(FAULT_INJECTION_CODE.format(fault=fault), *arguments)
    assert process.returncode == expected_status
    assert expected_message in process.stderr
    assert "Traceback" not in process.stderr
    assert not output_path.exists()

    status, _, stderr = run_cli(*arguments)
    assert status == 0
    assert "10 of" in stderr
    assert output_path.read_text() == expected_csv
    assert os.listdir(tmp_path) == ["a.csv"]


@pytest.fixture
def dask_cluster(tmp_path):
    """A client of a new loopback cluster, and the processes of its two workers."""
    from distributed import Client

    scheduler_file = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def start_dask_process(*arguments):
            common_arguments = ("--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", scheduler_file)
            command = [sys.executable, "-m", "dask", *arguments, *common_arguments]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        start_dask_process("scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0")
        worker_arguments = ("worker", "--no-nanny", "--nthreads", "1", "--local-directory", tmp_path)
        worker_processes = [start_dask_process(*worker_arguments) for _ in range(2)]
        client = stack.enter_context(Client(scheduler_file=scheduler_file, set_as_default=False, timeout=120))
        client.wait_for_workers(2, 120)
        yield client, worker_processes


@requires_posix
def test_cluster_that_loses_a_worker_gives_the_same_output(
    image_path, expected_csv, dask_cluster, tmp_path, monkeypatch
):
    client, worker_processes = dask_cluster
    record_result = Journal.record_result

    def record_result_and_kill_worker(self, task_index, instances):
        if task_index == 5:
            assert worker_processes[0].poll() is None
            worker_processes[0].kill()
        record_result(self, task_index, instances)

    monkeypatch.setattr(Journal, "record_result", record_result_and_kill_worker)
    output_path = tmp_path / "a.csv"
    aerodet.load().detect(image_path, output=output_path, cluster=client.scheduler.address, **DETECT_OPTIONS)
    assert output_path.read_text() == expected_csv
    assert len(client.nthreads()) == 1
    (plugin_names,) = client.run(lambda dask_worker: list(dask_worker.plugins)).values()
    assert not any("aerodet" in name for name in plugin_names)


def test_local_cluster_gives_the_same_output(image_path, expected_csv, tmp_path):
    output_path = tmp_path / "a.csv"
    arguments = [
        "detect",
        image_path,
        "-o",
        output_path,
        *DETECT_ARGUMENTS,
        "--cluster",
        "local",
        "--threads",
        1,
    ]
    command = [sys.executable, "-m", "aerodet", *map(str, arguments)]
    process = subprocess.run(command, capture_output=True, check=False, timeout=250)
    assert process.stderr == b""
    assert process.returncode == 0
    assert output_path.read_text() == expected_csv
