"""Training throughput on one device, against Ultralytics YOLO11n, on generated JPEG images.

Both sides get the same images, window size, batch size and number of loader processes, and use their own
default augmentation and mixed precision. Each is timed over the same steps, after a warm-up.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image
from timing import BENCHMARK_DIRECTORY, measure_process

import aerodet
from aerodet.ops.boxes import boxes_to_bounds
from aerodet.synthetic import CLASS_NAMES, SyntheticScene
from aerodet.training.logger import LogRow
from aerodet.utils.parallel import get_cpu_count, map_with_prefetch

SCENE_COUNT = 24
MAX_WORKER_COUNT = 16
"""A container may report all of its host's CPUs, and every worker holds batches in memory."""


class Workload(NamedTuple):
    window_size: int
    batch_size: int
    warmup_step_count: int
    timed_step_count: int


DEFAULT_WORKLOADS = (Workload(640, 16, 60, 150), Workload(640, 64, 40, 100))
"""Ultralytics' default size and batch, and a batch that fills a large GPU."""
CPU_WORKLOADS = (Workload(384, 8, 12, 24), Workload(640, 8, 6, 12))
TINY_WORKLOAD = Workload(128, 2, 1, 2)


class MeasurementCompleteError(Exception):
    """Ends a run before its export, which is not measured."""


def write_dataset(directory: Path, image_size: int, image_count: int) -> Path:
    """Write a YOLO data set that repeats `SCENE_COUNT` scenes, with one more for `val`. Return its config."""

    def write_scene(seed: int) -> None:
        scene = SyntheticScene(image_size, image_size, seed)
        boxes, class_ids = scene.get_ground_truth()
        bounds = (boxes_to_bounds(boxes) / image_size).clip(0, 1)
        rows = np.column_stack(
            [class_ids, (bounds[:, :2] + bounds[:, 2:]) / 2, bounds[:, 2:] - bounds[:, :2]]
        )
        split = "train" if seed < SCENE_COUNT else "val"
        image_path = directory / f"images/{split}/{seed}.jpg"
        label_path = directory / f"labels/{split}/{seed}.txt"
        Image.fromarray(scene.render_window(0, 0, image_size, image_size)).save(image_path, quality=90)
        np.savetxt(label_path, rows, "%g")
        for index in range(seed + SCENE_COUNT, image_count if split == "train" else 0, SCENE_COUNT):
            for path in (image_path, label_path):
                path.with_stem(str(index)).hardlink_to(path)

    for name in ("images/train", "images/val", "labels/train", "labels/val"):
        (directory / name).mkdir(parents=True)
    seeds = [*range(min(SCENE_COUNT, image_count)), SCENE_COUNT]
    list(map_with_prefetch(write_scene, seeds, get_cpu_count()))
    config = {"path": str(directory), "train": "images/train", "val": "images/val", "names": CLASS_NAMES}
    (directory / "data.yaml").write_text(json.dumps(config))
    return directory / "data.yaml"


def measure_aerodet(
    config_path: Path, workload: Workload, device: str, worker_count: int, output: Path
) -> float:
    """Return the megapixels per second of `mobile-n`."""
    end_times = {}
    last_step = workload.warmup_step_count + workload.timed_step_count

    def record_step(row: LogRow) -> None:
        end_times[row.step] = time.perf_counter()
        if row.step >= last_step:
            raise MeasurementCompleteError

    dataset = aerodet.read_dataset(config_path)
    settings = {
        "backbone.pretrained": None,
        "recipe.window": workload.window_size,
        "recipe.batch": workload.batch_size,
        "recipe.at_once": workload.batch_size,
        "recipe.workers": worker_count,
        "recipe.validation": False,
    }
    # The log has a row for every step of a run this short.
    epochs = 1.5 * last_step * workload.batch_size / len(dataset.samples)
    try:
        aerodet.train(
            dataset,
            output,
            model="mobile-n",
            scale=1,
            epochs=epochs,
            settings=settings,
            device=device,
            progress=False,
            callback=record_step,
        )
    except MeasurementCompleteError:
        return compute_throughput(workload, end_times[last_step] - end_times[workload.warmup_step_count])
    raise RuntimeError(f"The run ended before step {last_step}.")


def measure_ultralytics(
    config_path: Path, workload: Workload, device: str, worker_count: int, peer_python: Path
) -> float:
    """Return the megapixels per second of YOLO11n, with its images cached in memory."""
    directory = config_path.parent
    arguments = json.dumps(
        {"data": str(config_path), "device": device, "workers": worker_count, **workload._asdict()}
    )
    measure_process([peer_python, BENCHMARK_DIRECTORY / "peer_training.py", arguments], directory)
    return compute_throughput(workload, float((directory / "seconds.txt").read_text()))


def compute_throughput(workload: Workload, seconds: float) -> float:
    return round(workload.timed_step_count * workload.batch_size * workload.window_size**2 / seconds / 1e6, 2)


def benchmark_training(workload: Workload, device: str, peer_python: Path | None) -> dict[str, float]:
    """Return the workload and each side's megapixels per second."""
    worker_count = 0 if device == "cpu" else min(max(1, get_cpu_count() - 2), MAX_WORKER_COUNT)
    figures: dict[str, float] = {**workload._asdict(), "worker_count": worker_count}
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        # The warm-up covers one epoch, so both caches are full when the timing starts.
        config_path = write_dataset(
            directory / "data", workload.window_size, workload.warmup_step_count * workload.batch_size
        )
        figures["aerodet"] = measure_aerodet(config_path, workload, device, worker_count, directory / "run")
        if peer_python:
            figures["ultralytics"] = measure_ultralytics(
                config_path, workload, device, worker_count, peer_python
            )
            figures["ratio"] = round(figures["aerodet"] / figures["ultralytics"], 2)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--peer-python", type=Path, help="the interpreter of a venv with Ultralytics")
    options = parser.parse_args()
    for workload in CPU_WORKLOADS if options.device == "cpu" else DEFAULT_WORKLOADS:
        print(json.dumps(benchmark_training(workload, options.device, options.peer_python)), flush=True)


if __name__ == "__main__":
    main()
