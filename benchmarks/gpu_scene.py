"""Time aerodet and SAHI on one generated GeoTIFF and one device, and print the figures as JSON.

Both networks see the scene at scale 1. Whole processes run in turn, after a process per side that fills the
file cache and times two calls in process. aerodet also writes a GeoPackage; SAHI writes nothing.
"""

import argparse
import json
import statistics
import sys
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from timing import AERODET_COMMAND, BENCHMARK_DIRECTORY, Command, generate_imagery, measure_process

PEER_SCRIPT = BENCHMARK_DIRECTORY / "peer_scene.py"
DEFAULT_SIZE = 12288
DEFAULT_REPEAT_COUNT = 3
SCENE_FILENAME = "scene.tif"
RESULT_FILENAME = "result.json"
IN_PROCESS_CODE = f"""
import json, pathlib, sys, time
import aerodet

detector = aerodet.load(device=sys.argv[1])
detector.backend  # Loads the model, which SAHI's calls exclude too.
durations = []
for _ in range(2):
    start_time = time.perf_counter()
    detector.detect("{SCENE_FILENAME}", output="detections.gpkg", overwrite=True, scale=1)
    durations.append(time.perf_counter() - start_time)
pathlib.Path("{RESULT_FILENAME}").write_text(json.dumps(durations))
"""


def run_for_result(command: Command, directory: Path) -> Any:
    """Run `command`, and return the JSON value that it writes to `RESULT_FILENAME`."""
    measure_process(command, directory)
    return json.loads((directory / RESULT_FILENAME).read_text())


def measure_in_turn(commands: Mapping[str, Command], directory: Path, repeat_count: int) -> dict[str, Any]:
    """Return the median seconds, the seconds of each run and the peak memory of each of `commands`."""
    measurements = {name: [] for name in commands}
    for _ in range(repeat_count):
        for name, command in commands.items():
            measurement = measure_process(command, directory)
            measurements[name].append(measurement)
            print(f"{name}: {measurement.seconds:.2f} s", file=sys.stderr, flush=True)
    return {
        name: {
            "seconds": round(statistics.median(run.seconds for run in runs), 3),
            "run_seconds": [round(run.seconds, 3) for run in runs],
            "peak_gigabytes": round(max(run.peak_gigabytes for run in runs), 2),
        }
        for name, runs in measurements.items()
    }


def benchmark_scene(
    device: str = "cuda",
    size: int = DEFAULT_SIZE,
    repeat_count: int = DEFAULT_REPEAT_COUNT,
    peer_python: Path | None = None,
) -> dict[str, Any]:
    """Return the figures for a deflate GeoTIFF of `size`² pixels.

    `peer_python` is an interpreter that has ultralytics and sahi; without it, only aerodet is timed.
    A speedup is SAHI's time divided by aerodet's.
    """
    detect_options = ["-o", "detections.gpkg", "--overwrite", "--scale", 1, "--device", device]
    commands = {"aerodet": [*AERODET_COMMAND, "detect", SCENE_FILENAME, *detect_options]}
    in_process_commands = {"aerodet": [sys.executable, "-c", IN_PROCESS_CODE, device]}
    figures: dict[str, Any] = {"device": device, "size": size}
    with tempfile.TemporaryDirectory() as temporary_directory, ThreadPoolExecutor(1) as executor:
        directory = Path(temporary_directory)
        scene_future = executor.submit(generate_imagery, directory, SCENE_FILENAME, size, size)
        if peer_python:
            peer_command = [Path(peer_python).absolute(), PEER_SCRIPT, RESULT_FILENAME]
            figures["peer_versions"] = run_for_result([*peer_command, "save"], directory)
            peer_device = "cuda:0" if device == "cuda" else device
            commands["sahi"] = [*peer_command, "predict", SCENE_FILENAME, peer_device]
            commands["sahi_fastest"] = [*commands["sahi"], "--fastest"]
            in_process_commands["sahi_fastest"] = [*commands["sahi_fastest"], "--calls", 2]
        scene_future.result()
        figures["imagery"] = (directory / SCENE_FILENAME).with_suffix(".txt").read_text()
        calls = {name: run_for_result(command, directory) for name, command in in_process_commands.items()}
        processes = measure_in_turn(commands, directory, repeat_count)

    figures["whole_process"] = processes
    figures["first_call_seconds"] = {name: round(first, 3) for name, (first, _) in calls.items()}
    figures["second_call_seconds"] = {name: round(second, 3) for name, (_, second) in calls.items()}
    if peer_python:
        figures["whole_process_speedup"] = {
            name: round(processes[name]["seconds"] / processes["aerodet"]["seconds"], 2)
            for name in ("sahi", "sahi_fastest")
        }
        figures["second_call_speedup"] = round(calls["sahi_fastest"][1] / calls["aerodet"][1], 2)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--size", type=int, default=DEFAULT_SIZE, help="the scene's side, in pixels")
    parser.add_argument("--repeats", type=int, default=DEFAULT_REPEAT_COUNT, help="the runs of each process")
    parser.add_argument("--peer-python", type=Path, help="an interpreter that has ultralytics and sahi")
    options = parser.parse_args()
    figures = benchmark_scene(options.device, options.size, options.repeats, options.peer_python)
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
