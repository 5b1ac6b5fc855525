"""Rebuild a bundled model from public data: `python recipes/bundle.py starter DATA`.

Run it again to resume after an interruption. DATA holds rsod/, nwpu-vhr10/, airports/ and street-vehicles/,
and for `dota` also dota/, with DOTA-v1.0's train/ and val/.
"""

import argparse
import math
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from stages import run_script, train_stage

import aerodet
from aerodet.datasets.dataset import Dataset
from aerodet.datasets.splits.selection import get_declared_samples
from aerodet.storage.model_directory import MODEL_FILENAMES, read_model_metadata, write_model_metadata

BUNDLED_DIRECTORY = Path(__file__).resolve().parent.parent / "src/aerodet/bundled"
RSOD_TERMS = (
    "Trained on RSOD (Long, Gong, Xiao and Liu, Wuhan University; Google Earth and Tianditu imagery), which "
    "states no licence and asks for citation: use these weights for research and evaluation."
)
STARTER_TERMS = (
    RSOD_TERMS,
    "Trained on NWPU VHR-10 (Cheng, Han et al., Northwestern Polytechnical University), which is for "
    "research only, with outlines by Su, Wei, Yan et al. (MIT).",
    "Trained on GDIT's Aerial Airport (public domain), the KIT AIS Data Set (CC BY 3.0), and frames by "
    "Yauhen Kharuzhy and the Minsk OSM community (CC BY-SA).",
)
DOTA_TERMS = "Trained on DOTA-v1.0 (Xia et al., Wuhan University), which is for academic use only."
CODE_TERMS = "aerodet's code is Apache-2.0; that licence does not cover the training data."
STARTER_DATASET_NAMES = ("rsod", "nwpu-vhr10", "airports", "street-vehicles")
STARTER_CLASS_MAPPING = {
    "airplane": "aircraft",
    "oiltank": "storage-tank",
    "storage tank": "storage-tank",
    "playground": "track-field",
    "ground track field": "track-field",
    "baseball diamond": "baseball-diamond",
    "tennis court": "tennis-court",
    "basketball court": "basketball-court",
    **dict.fromkeys(("car", "truck", "bus", "minibus"), "vehicle"),
}
STARTER_MIN_LENGTHS_METERS = {
    "aircraft": 4,
    "vehicle": 1.5,
    "ship": 3,
    "storage-tank": 2,
    "bridge": 6,
    "overpass": 15,
    "harbor": 15,
    "baseball-diamond": 12,
    "tennis-court": 12,
    "basketball-court": 10,
    "track-field": 40,
}
"""Lower bounds with a wide margin. The datasets have no georeference from which to measure them."""
KNOWN_FAILURES = {
    "dota": (
        "It has had under four epochs of training, and is far below the published results on DOTA.",
        "It misses most bridges, and many harbors, pools and dark cars. It splits long harbors.",
    ),
    "rsod": (
        "It cannot tell where an overpass ends.",
        "It has seen only RSOD's screen captures, in which objects of each class are of much the same size.",
    ),
    "starter": (
        "It misses many cars in imagery unlike its own, and most buses. A lower --min-score finds more cars.",
        "It misses many aircraft under 10 pixels long, and ships that lie against a quay.",
        "Bridges and overpasses have no sharp ends: it misses some, and boxes others unlike the labels.",
        "It takes some round roofs for tanks, and some markings on the ground for small aircraft.",
    ),
}


def build_recipe_settings(**values: object) -> dict[str, object]:
    """Return `values` under their `recipe.` setting keys."""
    return {f"recipe.{key}": value for key, value in values.items()}


def train_rsod(data_directory: Path, runs_directory: Path) -> Path:
    """Train `mobile-n` with its default recipe, then fine-tune it at a larger scale for small aircraft."""
    dataset_directory = data_directory / "rsod"
    first_stage = train_stage(runs_directory / "rsod-1", dataset_directory, model="mobile-n", epochs=21)
    settings = build_recipe_settings(
        window=512,
        batch=5,
        levels=False,
        rate=3e-3,
        backbone_rate=8e-4,
        zoom=1.35,
        mosaic=0.5,
        small=0.5,
        balance=0.4,
    )
    return train_stage(
        runs_directory / "rsod-2",
        dataset_directory,
        model=first_stage,
        scale=0.8,
        gsd=(0.3, 3),
        epochs=9.4,
        seed=1,
        settings=settings,
    )


def train_starter(data_directory: Path, runs_directory: Path) -> Path:
    """Train `mobile-n` on all datasets, then fine-tune it at a larger scale for small aircraft."""
    dataset_directories = [data_directory / name for name in STARTER_DATASET_NAMES]
    shared_options = {"mapping": STARTER_CLASS_MAPPING, "oriented": False, "gsd": (0.1, 2)}
    shared_settings = build_recipe_settings(
        levels=True, mosaic=0.55, paste=0.5, small=0.45, false_colour=0.35
    )
    first_stage = train_stage(
        runs_directory / "starter-1",
        dataset_directories,
        model="mobile-n",
        scale=1.1,
        epochs=11.2,
        seed=0,
        settings=shared_settings | build_recipe_settings(memory=5.2, zoom=1.65, balance=0.35),
        **shared_options,
    )
    fine_tuning_settings = build_recipe_settings(
        memory=7, zoom=1.7, balance=0.42, batch=16, rate=3e-3, backbone_rate=8e-4
    )
    return train_stage(
        runs_directory / "starter-2",
        dataset_directories,
        model=first_stage,
        scale=1.3,
        epochs=5.2,
        seed=1,
        settings=shared_settings | fine_tuning_settings,
        **shared_options,
    )


def select_dense_scenes(dataset: Dataset, max_pixel_count: float) -> Dataset:
    """Return the training scenes with the most objects per pixel, weighted by class rarity."""
    # 84 boxes of P1872 lie outside its image.
    samples = [sample for sample in get_declared_samples(dataset, "train") if "P1872" not in sample.source]
    class_counts = dataset.count_objects(samples)
    pixel_counts = np.array([math.prod(sample.open_image().get_size()) for sample in samples])
    weights = [
        sum((count / class_counts[name]) ** 0.7 for name, count in dataset.count_objects([sample]).items())
        for sample in samples
    ]
    order = np.argsort(-np.divide(weights, pixel_counts), kind="stable")
    indices = np.sort(order[np.cumsum(pixel_counts[order]) <= max_pixel_count])
    return replace(dataset, samples=tuple(replace(samples[index], splits=frozenset()) for index in indices))


def train_dota(data_directory: Path, runs_directory: Path) -> Path:
    """Fine-tune `starter` to oriented boxes on DOTA's densest scenes, in two stages."""
    dataset = aerodet.read_dataset(data_directory / "dota")
    shared_options = {"oriented": True, "gsd": (0.1, 1), "scale": 1}
    shared_settings = build_recipe_settings(
        levels=True, mosaic=0.5, small=0.45, balance=0.4, zoom=1.6, anywhere=0.2
    )
    first_stage = train_stage(
        runs_directory / "dota-1",
        select_dense_scenes(dataset, 4e9),
        model="starter",
        epochs=2.4,
        settings=shared_settings | build_recipe_settings(rate=4e-3, backbone_rate=1.5e-3),
        **shared_options,
    )
    return train_stage(
        runs_directory / "dota-2",
        select_dense_scenes(dataset, 1.9e9),
        model=first_stage,
        epochs=1.2,
        seed=2,
        settings=shared_settings | build_recipe_settings(rate=2e-3, backbone_rate=8e-4),
        **shared_options,
    )


class BundledModel(NamedTuple):
    """How to train a bundled model, and the metadata that training cannot derive."""

    train_model: Callable[[Path, Path], Path]
    terms: tuple[str, ...]
    min_lengths_meters: Mapping[str, float]
    dataset_names: tuple[str, ...]


BUNDLED_MODELS = {
    "rsod": BundledModel(train_rsod, (RSOD_TERMS, CODE_TERMS), {}, ("rsod",)),
    "dota": BundledModel(train_dota, (*STARTER_TERMS, DOTA_TERMS, CODE_TERMS), {}, ("dota",)),
    "starter": BundledModel(
        train_starter, (*STARTER_TERMS, CODE_TERMS), STARTER_MIN_LENGTHS_METERS, STARTER_DATASET_NAMES
    ),
}


def evaluate_with_intervals(
    model_directory: Path, data_directory: Path, dataset_names: Sequence[str]
) -> dict[str, dict[str, Any]]:
    """Return the model's validation scores on each of its datasets, with bootstrap confidence intervals."""
    metadata = read_model_metadata(model_directory)
    scores_by_dataset = {}
    for dataset_name in dataset_names:
        dataset = aerodet.read_dataset(data_directory / dataset_name)
        mapping = {
            source_name: target_name
            for source_name, target_name in STARTER_CLASS_MAPPING.items()
            if source_name in dataset.classes and target_name in metadata.classes
        }
        scores = aerodet.evaluate(dataset, model_directory, mapping=mapping, bootstrap=1000, progress=True)
        scores_by_dataset[dataset_name] = scores.as_dict()
    return scores_by_dataset


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=BUNDLED_MODELS)
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "--runs", type=Path, default=Path("runs"), help="the directory for the training stages"
    )
    options = parser.parse_args()

    bundled_model = BUNDLED_MODELS[options.name]
    model_directory = bundled_model.train_model(options.data, options.runs)
    metadata = replace(
        read_model_metadata(model_directory),
        figures=evaluate_with_intervals(model_directory, options.data, bundled_model.dataset_names),
        terms=bundled_model.terms,
        failures=KNOWN_FAILURES[options.name],
        shortest_m=dict(bundled_model.min_lengths_meters),
    )
    output_directory = BUNDLED_DIRECTORY / options.name
    output_directory.mkdir(exist_ok=True)
    for filename in MODEL_FILENAMES:
        shutil.copy(model_directory / filename, output_directory)
    write_model_metadata(metadata, output_directory)


if __name__ == "__main__":
    run_script(main)
