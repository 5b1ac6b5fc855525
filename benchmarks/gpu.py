"""Everything that needs a GPU, in resumable stages of under eight minutes that open no network connection.

    python benchmarks/gpu.py --data DATA --peer-python PEERS/bin/python

Each stage adds its figures to OUTPUT/figures.json, and a stage that has figures is skipped. DATA holds rsod/
and vit-mae-base.safetensors. A paper's run pauses after seven minutes; repeat the command to continue it.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch
from gpu_scene import benchmark_scene
from gpu_training import DEFAULT_WORKLOADS, TINY_WORKLOAD, benchmark_training, write_dataset

import aerodet
from aerodet.config.presets import PRESETS
from aerodet.training.checkpoint import CHECKPOINT_FILENAME
from aerodet.training.logger import LogRow
from aerodet.utils.files import replace_file

type Figures = dict[str, Any]

PROJECT_DIRECTORY = Path(__file__).resolve().parent.parent
PAUSE_SECONDS = 7 * 60
RSOD_IMAGE_SIZE = 1075
"""The median longer side, in pixels. The papers resize whole images to their input size."""
TINY_NETWORKS = {
    "det-yolo": {"backbone": {"pretrained": None, "width": 32, "heads": 2, "depth": 1}},
    "dfcformer-m": {"backbone": {"widths": [16, 16, 32, 32], "heads": [2, 2, 2, 2], "depths": [0, 0, 1, 0]}},
}
TINY_SETTINGS = {"pyramid.widths": [16, 16, 16], "recipe.window": 128, "recipe.batch": 2, "recipe.at_once": 2}


class StagePausedError(Exception):
    """A stage has used its time, and has written a checkpoint."""


def run_tests(options: argparse.Namespace) -> Figures:
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-n0",
        "tests/gpu",
        "--ignore=tests/gpu/test_script.py",
        *(["--collect-only"] if options.tiny else []),
    ]
    result = subprocess.run(command, cwd=PROJECT_DIRECTORY, capture_output=True, text=True, check=False)
    if result.returncode:
        sys.exit(result.stdout + result.stderr)
    return {"summary": result.stdout.splitlines()[-1]}


def run_training_benchmark(options: argparse.Namespace) -> Figures:
    workloads = [TINY_WORKLOAD] if options.tiny else DEFAULT_WORKLOADS
    return {
        f"batch {workload.batch_size}": benchmark_training(workload, options.device, options.peer_python)
        for workload in workloads
    }


def run_scene_benchmark(options: argparse.Namespace) -> Figures:
    return benchmark_scene(
        options.device, 512 if options.tiny else 12288, 1 if options.tiny else 3, options.peer_python
    )


def train_paper_model(preset_name: str, options: argparse.Namespace) -> Figures:
    """Train a preset on RSOD by its paper's recipe, and return its validation scores."""
    recipe = PRESETS[preset_name].recipe
    run_directory = options.output / preset_name
    if options.tiny:
        data_path = options.output / "generated"
        if not data_path.exists():
            write_dataset(data_path, 256, 2)
        training_options = {"epochs": 0.1, "scale": 1, "settings": TINY_NETWORKS[preset_name] | TINY_SETTINGS}
    else:
        if options.data is None:
            sys.exit(f"The stage {preset_name} requires --data.")
        data_path = options.data / "rsod"
        settings: Figures = {"recipe.at_once": options.at_once}
        if preset_name == "det-yolo":
            settings["backbone.pretrained"] = str(options.data / "vit-mae-base.safetensors")
        training_options = {"scale": round(recipe.window_size / RSOD_IMAGE_SIZE, 3), "settings": settings}
    deadline = time.monotonic() + PAUSE_SECONDS

    def pause_at_deadline(_row: LogRow) -> None:
        if time.monotonic() > deadline:
            raise StagePausedError

    detector = aerodet.train(
        data_path,
        run_directory,
        model=preset_name,
        device=options.device,
        resume=(run_directory / CHECKPOINT_FILENAME).exists(),
        callback=pause_at_deadline,
        **training_options,
    )
    if (run_directory / CHECKPOINT_FILENAME).exists():  # Ctrl-C.
        raise StagePausedError
    (scores,) = detector.card.figures.values()
    class_ap50 = {name: class_scores["ap50"] for name, class_scores in scores["classes"].items()}
    summary = {key: detector.card.training[key] for key in ("steps", "epochs", "minutes")}
    return {"ap50": scores["map50"], "ap50_95": scores["map50_95"], "classes": class_ap50, **summary}


STAGES: dict[str, Callable[[argparse.Namespace], Figures]] = {
    "tests": run_tests,
    "training": run_training_benchmark,
    "scene": run_scene_benchmark,
    "det-yolo": partial(train_paper_model, "det-yolo"),
    "dfcformer-m": partial(train_paper_model, "dfcformer-m"),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", nargs="+", choices=STAGES, default=list(STAGES), help="default: all")
    parser.add_argument("--data", type=Path)
    parser.add_argument("-o", "--output", type=Path, default=Path("runs/gpu"))
    parser.add_argument(
        "--peer-python", type=Path, help="the interpreter of a venv with Ultralytics and SAHI"
    )
    parser.add_argument(
        "--at-once", type=int, default=16, help="the papers' micro-batch size; 16 needs 80 GB"
    )
    parser.add_argument("--tiny", action="store_true", help="check the script on the CPU, with tiny inputs")
    options = parser.parse_args()
    options.output = options.output.absolute()
    options.device = "cpu" if options.tiny else "cuda"
    if not options.tiny and not torch.cuda.is_available():
        sys.exit("There is no CUDA GPU. --tiny checks the script on the CPU.")

    options.output.mkdir(parents=True, exist_ok=True)
    figures_path = options.output / "figures.json"
    figures = json.loads(figures_path.read_text()) if figures_path.exists() else {}
    machine = {"device": "cpu" if options.tiny else torch.cuda.get_device_name(), "torch": torch.__version__}
    for name in options.only:
        if name not in figures:
            try:
                figures[name] = STAGES[name](options) | machine
            except StagePausedError:
                sys.exit(f"The stage {name} is paused. Repeat the command to continue it.")
            replace_file(figures_path, json.dumps(figures, indent=2).encode())
        print(name, json.dumps(figures[name]), flush=True)


if __name__ == "__main__":
    main()
