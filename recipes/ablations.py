"""Run both papers' ablation studies: `python recipes/ablations.py DATA`. Without DATA, only print the tables.

Each finished variant is appended to the results file and skipped afterwards, so a study can run in parts.
"""

import argparse
import csv
import json
import statistics
import sys
import time
import timeit
from pathlib import Path

import numpy as np
from ablation_tables import METRIC_TITLES, format_tables
from stages import compute_digest, load_detector, run_script, train_stage
from studies import SEED_COUNT, SIZE_NAMES, STUDIES, Study

import aerodet
from aerodet.config.overrides import parse_overrides
from aerodet.config.presets import restore_preset
from aerodet.inference.backends.openvino import OpenVinoBackend
from aerodet.models.complexity import REFERENCE_IMAGE_SIZE, compute_complexity
from aerodet.storage.model_directory import read_model_metadata

RESULTS_PATH = Path(__file__).with_suffix(".jsonl")
PLANNED_TILE_COUNT = 50
"""Enough tiles for the backend to compile the graph for a static shape, as it does for a large image."""


def measure_latency(model_directory: Path, band_count: int) -> float:
    """Return the CPU milliseconds per reference image on one thread, which other load hardly affects."""
    tile_shape = (REFERENCE_IMAGE_SIZE, REFERENCE_IMAGE_SIZE)
    backend = OpenVinoBackend(model_directory).compile([tile_shape] * PLANNED_TILE_COUNT, thread_count=1)
    pixels = np.zeros((*tile_shape, band_count), np.uint8)
    durations = timeit.repeat(lambda: backend.infer(pixels), timer=time.process_time, number=1, repeat=9)
    return round(1000 * statistics.median(durations), 1)


def read_confusion_matrix(path: Path) -> dict[str, list[int]]:
    """Return the rows of `confusion.csv`, by true class."""
    with path.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {class_name: [int(count) for count in counts] for class_name, *counts in rows}


def evaluate_variant(dataset: aerodet.Dataset, model_directory: Path) -> dict[str, object]:
    """Return the metrics and costs of a trained variant, under the keys of the results file."""
    metadata = read_model_metadata(model_directory)
    scores_directory = model_directory / "scores"
    detector = load_detector(model_directory)
    scores = aerodet.evaluate(dataset, detector, oriented=False, output=scores_directory, overwrite=True)
    complexity = compute_complexity(restore_preset(metadata.architecture, metadata.training))
    return {
        "steps": metadata.training["steps"],
        **{key: round(getattr(scores, key), 4) for key in METRIC_TITLES},
        "millions": round(complexity.parameter_count / 1e6, 2),
        "gflops": round(complexity.gflops, 2),
        "ms": measure_latency(model_directory, len(metadata.bands)),
        "confusion": read_confusion_matrix(scores_directory / "confusion.csv"),
    }


def read_results(path: Path) -> list[dict]:
    """Return the records of a results file, or none if it does not exist."""
    if not path.exists():
        return []
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def run_study(study: Study, dataset: aerodet.Dataset, options: argparse.Namespace) -> None:
    """Train and evaluate each selected variant and seed that the results file lacks."""
    size = study.sizes[options.size]
    overrides = parse_overrides(options.set)
    conditions = {
        "study": study.name,
        "data": dataset.name,
        "model": size.preset_name,
        "epochs": float(options.epochs or size.epochs),
        "scale": float(options.scale or size.scale),
        "set": overrides,
    }
    for variant in study.variants:
        if options.only and variant not in options.only:
            continue
        seed_count = SEED_COUNT if variant == study.full_variant else 1
        for seed in range(seed_count):
            run_key = {"terms": conditions, "row": variant, "seed": seed}
            if any(run_key.items() <= result.items() for result in read_results(options.results)):
                continue
            print(f"{study.name}: {variant}, seed {seed}", file=sys.stderr)
            model_directory = train_stage(
                options.runs / f"{study.name}-{compute_digest(run_key)}",
                dataset,
                model=size.preset_name,
                settings=study.build_settings(variant, options.size) | overrides,
                oriented=False,
                seed=seed,
                epochs=conditions["epochs"],
                scale=conditions["scale"],
            )
            result = run_key | evaluate_variant(dataset, model_directory)
            with options.results.open("a", encoding="utf-8") as file:
                file.write(json.dumps(result) + "\n")


def main() -> None:
    variants = [variant for study in STUDIES.values() for variant in study.variants]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("--size", choices=SIZE_NAMES, default="small")
    parser.add_argument("--study", choices=STUDIES, help="default: both")
    parser.add_argument("--only", nargs="+", choices=variants, metavar="VARIANT", help="default: all")
    parser.add_argument("--epochs", type=float, help="for every variant")
    parser.add_argument("--scale", type=float, help="for every variant")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="for every variant")
    parser.add_argument("--results", type=Path, default=RESULTS_PATH, help="the JSON Lines file to extend")
    parser.add_argument("--runs", type=Path, default=Path("runs/ablations"), help="the directory for models")
    options = parser.parse_args()

    if options.data:
        dataset = aerodet.read_dataset(options.data)
        study_names = [options.study] if options.study else list(STUDIES)
        for name in study_names:
            run_study(STUDIES[name], dataset, options)
    print(format_tables(read_results(options.results)))


if __name__ == "__main__":
    run_script(main)
