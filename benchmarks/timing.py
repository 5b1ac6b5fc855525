"""Measurement of whole processes, and the table output that the benchmarks share."""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from aerodet.utils.parallel import get_cpu_count

type Command = list[object]

BENCHMARK_DIRECTORY = Path(__file__).resolve().parent
AERODET_COMMAND = [sys.executable, "-m", "aerodet"]

# Without these variables, the other tools send telemetry and install packages.
OFFLINE_ENVIRONMENT = {
    "CI": "true",
    "ORT_DISABLE_TELEMETRY": "1",
    "YOLO_OFFLINE": "true",
    "YOLO_AUTOINSTALL": "false",
}


class Measurement(NamedTuple):
    """The wall time and the peak resident memory of a process."""

    seconds: float
    peak_gigabytes: float


def measure_process(command: Command, working_directory: Path) -> Measurement:
    """Run `command`, and exit with its output if it fails. Requires Linux or macOS.

    A child inherits its parent's peak memory, so generate large inputs in a subprocess too.
    """
    arguments = [str(argument) for argument in command]
    environment = os.environ | OFFLINE_ENVIRONMENT
    with tempfile.TemporaryFile() as log:
        start_time = time.perf_counter()
        process = subprocess.Popen(arguments, cwd=working_directory, env=environment, stdout=log, stderr=log)
        _, wait_status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start_time
        if wait_status:
            log.seek(0)
            sys.exit(f"{arguments} failed:\n{log.read().decode(errors='replace')}")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return Measurement(seconds, usage.ru_maxrss * bytes_per_unit / 1e9)


def measure_median(command: Command, working_directory: Path, run_count: int) -> Measurement:
    """Return the median time and the median peak memory of `run_count` runs of `command`."""
    measurements = [measure_process(command, working_directory) for _ in range(run_count)]
    return Measurement(
        statistics.median(measurement.seconds for measurement in measurements),
        statistics.median(measurement.peak_gigabytes for measurement in measurements),
    )


def generate_imagery(working_directory: Path, *arguments: object) -> None:
    """Run `scenes.py` with `arguments` in a subprocess."""
    measure_process([sys.executable, BENCHMARK_DIRECTORY / "scenes.py", *arguments], working_directory)


def describe_machine() -> str:
    """Return the processor's name, the core count, and the versions of Python and the main libraries."""
    # A subprocess keeps OpenVINO out of this process's peak memory.
    code = (
        "from aerodet.utils.openvino_import import ov\n"
        "print(ov.Core().get_property('CPU', 'FULL_DEVICE_NAME'))"
    )
    processor_name = subprocess.check_output([sys.executable, "-c", code], text=True).strip()
    versions = "; ".join(f"{package} {version(package)}" for package in ("OpenVINO", "rasterio"))
    return f"{processor_name}, {get_cpu_count()} cores; Python {platform.python_version()}; {versions}"


def print_table_header(column_names: Sequence[str]) -> None:
    """Start a Markdown table."""
    print()
    print_table_row(*column_names)
    print("|" + "---|" * len(column_names))


def print_table_row(*cells: object) -> None:
    """Print one row of a Markdown table, unbuffered, because rows can take minutes."""
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
