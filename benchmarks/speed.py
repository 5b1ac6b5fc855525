"""Time aerodet and comparable tools as whole processes, with interleaved runs, and print Markdown tables."""

import argparse
import json
import os
import statistics
import sys
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from timing import (
    AERODET_COMMAND,
    BENCHMARK_DIRECTORY,
    Command,
    describe_machine,
    generate_imagery,
    measure_process,
    print_table_header,
    print_table_row,
)

from aerodet.utils.parallel import get_cpu_count

PEERS_SCRIPT = BENCHMARK_DIRECTORY / "peers.py"
DEFAULT_SCALE_LABEL = "aerodet, at the model's default scale"
JPEG_SIZE = 1024


def compare_commands(
    title: str, commands: Mapping[str, Command], pixel_count: int | None, directory: Path, run_count: int
) -> None:
    """Print each command's median time, and its ratio to that of the first command."""
    measurements = {name: [] for name in commands}
    for _ in range(run_count):
        for name, command in commands.items():
            measurements[name].append(measure_process(command, directory))

    print_table_header([title, "Seconds (range)", "Relative time", "ms per Mpx", "Peak memory, GB"])
    baseline_runs = next(iter(measurements.values()))
    baseline_seconds = statistics.median(run.seconds for run in baseline_runs)
    for name, runs in measurements.items():
        durations = [run.seconds for run in runs]
        median_seconds = statistics.median(durations)
        print_table_row(
            name,
            f"{median_seconds:.2f} ({min(durations):.2f}–{max(durations):.2f})",
            f"{median_seconds / baseline_seconds:.2f}",
            f"{median_seconds / pixel_count * 1e9:.1f}" if pixel_count else "",
            f"{max(run.peak_gigabytes for run in runs):.2f}",
        )


def benchmark_scene(options: argparse.Namespace, directory: Path) -> None:
    """Time detection on one large GeoTIFF."""
    generate_imagery(directory, "scene.tif", options.side, options.side)
    default_arguments = ["detect", "scene.tif", "-m", options.model, "-o", "detections.gpkg", "--overwrite"]
    arguments = [*default_arguments, "--scale", 1]
    replay_command = [sys.executable, BENCHMARK_DIRECTORY / "without_network.py", *arguments]
    measure_process(replay_command, directory)  # The first run records the network's outputs.
    commands = {
        "aerodet": [*AERODET_COMMAND, *arguments],
        "aerodet, without the network's time": replay_command,
        DEFAULT_SCALE_LABEL: [*AERODET_COMMAND, *default_arguments],
    }
    if options.device != "cpu":
        gpu_command = [*AERODET_COMMAND, *arguments, "--device", options.device]
        commands[f"aerodet on {options.device}"] = gpu_command
        commands[f"aerodet on {options.device}, compiled"] = [*gpu_command, "--compile"]
    if options.peers:
        sahi_command = [options.peers, PEERS_SCRIPT, "sahi"]
        commands["SAHI, YOLO26n on OpenVINO"] = [*sahi_command, "yolo26n_openvino_model/", "scene.tif"]
        pytorch_command = [*sahi_command, "yolo26n.pt", "scene.tif", options.device]
        commands[f"SAHI, YOLO26n on PyTorch, {options.device}"] = pytorch_command
    title = f"A {options.side}² GeoTIFF, {(directory / 'scene.txt').read_text()}"
    compare_commands(title, commands, options.side**2, directory, options.runs)


def benchmark_images(options: argparse.Namespace, directory: Path, image_count: int) -> None:
    """Time detection on one JPEG, or on a directory of them."""
    image_directory = f"images{image_count}"
    generate_imagery(directory, image_directory, JPEG_SIZE, JPEG_SIZE, "--count", image_count)
    source = f"{image_directory}/0.jpg" if image_count == 1 else image_directory
    command = [*AERODET_COMMAND, "detect", source, "-m", options.model, "-o", "detections.csv", "--overwrite"]
    commands = {"aerodet": [*command, "--scale", 1], DEFAULT_SCALE_LABEL: command}
    if options.peers:
        yolo_arguments = ["model=yolo26n.pt", f"source={source}", f"imgsz={JPEG_SIZE}", "device=cpu"]
        commands["`yolo predict`"] = [options.peers.with_name("yolo"), "predict", *yolo_arguments]
    title = f"{image_count} JPEG(s) of {JPEG_SIZE}²"
    compare_commands(title, commands, image_count * JPEG_SIZE**2, directory, options.runs)


def benchmark_startup(options: argparse.Namespace, directory: Path) -> None:
    """Time a command that loads no model."""
    commands = {"`aerodet --help`": [*AERODET_COMMAND, "--help"]}
    compare_commands("Start-up", commands, None, directory, options.runs)


def benchmark_training(options: argparse.Namespace, directory: Path) -> None:
    """Measure training throughput on RSOD. aerodet is timed from its first step, with a cold cache."""
    if "AERODET_DATA" not in os.environ:
        print("\nThe training benchmark requires RSOD in AERODET_DATA.")
        return
    dataset_directory = Path(os.environ["AERODET_DATA"], "rsod").absolute()
    training_options = ["-m", options.model, "-o", "run", "--epochs", 1, "--device", "cpu"]
    measure_process([*AERODET_COMMAND, "train", dataset_directory, *training_options], directory)
    summary = json.loads((directory / "run/card.json").read_text())["training"]
    window_size = summary["recipe"]["window"]
    throughput = summary["windows_a_second"] * window_size**2
    print_table_header(["Training", "Mpx/s", "Waiting for data"])
    print_table_row(
        f"aerodet, {window_size} pixels", f"{throughput / 1e6:.2f}", f"{summary['share_waiting']:.1%}"
    )
    if not options.peers:
        return

    measure_process([*AERODET_COMMAND, "convert", dataset_directory, "--to", "yolo", "-o", "yolo"], directory)
    config_path = directory / "yolo/data.yaml"
    for description, thread_count in (("default thread count", 0), ("all cores", get_cpu_count())):
        measure_process([options.peers, PEERS_SCRIPT, "train", config_path, thread_count], directory)
        throughput = float((directory / "throughput.txt").read_text())
        print_table_row(f"Ultralytics YOLO11n, 608 pixels, {description}", f"{throughput / 1e6:.2f}", "")


BENCHMARKS = {
    "scene": benchmark_scene,
    "image": partial(benchmark_images, image_count=1),
    "images": partial(benchmark_images, image_count=500),
    "start": benchmark_startup,
    "training": benchmark_training,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=BENCHMARKS, help="default: all")
    parser.add_argument("--side", type=int, default=12288, help="the scene's width and height, in pixels")
    parser.add_argument("--runs", type=int, default=3, help="the tables give the median of this many runs")
    parser.add_argument("--model", default="starter", help="a bundled model's name or an absolute path")
    parser.add_argument("--device", default="cpu", help="a GPU on which to time the scene as well")
    parser.add_argument(
        "--peers",
        type=lambda path: Path(path).absolute(),
        help="a Python interpreter that has ultralytics, sahi and openvino",
    )
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        description = describe_machine()
        if options.peers:
            measure_process([options.peers, PEERS_SCRIPT, "export"], directory)
            description += f"; {(directory / 'versions.txt').read_text()}"
        print(description)
        for name in options.only:
            BENCHMARKS[name](options, directory)


if __name__ == "__main__":
    main()
