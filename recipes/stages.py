"""Resumable training stages, and the other functions that the recipe scripts share."""

import hashlib
import json
import sys
from collections.abc import Callable
from pathlib import Path

import aerodet
from aerodet.models.devices import resolve_device
from aerodet.storage.model_directory import METADATA_FILENAME
from aerodet.training.checkpoint import CHECKPOINT_FILENAME


def compute_digest(options: object) -> str:
    """Return a short hash of `options`, so that runs with different options get different directories."""
    serialized_options = json.dumps(options, sort_keys=True, default=str)
    return hashlib.sha256(serialized_options.encode()).hexdigest()[:8]


def train_stage(run_directory: Path, data: object, **options: object) -> Path:
    """Start or resume the run in `run_directory` unless it is finished. `options` go to `aerodet.train`."""
    checkpoint_path = run_directory / CHECKPOINT_FILENAME
    if checkpoint_path.exists() or not (run_directory / METADATA_FILENAME).exists():
        aerodet.train(data, run_directory, resume=run_directory.exists(), **options)
    if checkpoint_path.exists():
        sys.exit(f"{run_directory} is unfinished. Run the same command to resume it.")
    return run_directory


def load_detector(model_directory: Path) -> aerodet.Detector:
    """Load a model on a CUDA GPU if there is one, and else on the CPU."""
    return aerodet.load(model_directory, device=str(resolve_device(None)))


def run_script(main: Callable[[], None]) -> None:
    """Call `main`, and report an `AerodetError` as the CLI does: with its message and exit status 2."""
    try:
        main()
    except aerodet.AerodetError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
