"""Rerun one of the papers' experiments on a dataset as released: `python recipes/papers.py dota DATA`.

Run it again to resume after an interruption.
"""

import argparse
import hashlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from stages import compute_digest, load_detector, run_script, train_stage

import aerodet
from aerodet.cli.tables import print_scores
from aerodet.config.overrides import parse_overrides
from aerodet.datasets.dataset import Dataset, Sample
from aerodet.datasets.splits.selection import get_declared_samples
from aerodet.errors import InvalidFileError
from aerodet.utils.files import MANIFEST_NAME


class TrainTestSplit(NamedTuple):
    train: Sequence[Sample]
    test: Sequence[Sample]


class UnexpectedClassesError(InvalidFileError):
    """The dataset at `path` has `class_names` that the experiment does not."""

    def __init__(self, path: Path, class_names: Sequence[str], expected_names: Sequence[str]) -> None:
        message = f"{path} has the classes {', '.join(class_names)}; expected {', '.join(expected_names)}."
        super().__init__(message, path=path)
        self.class_names = tuple(class_names)
        self.expected_names = tuple(expected_names)


def split_as_released(dataset: Dataset) -> TrainTestSplit:
    """Test on `test` if it has labels, as in UAVDT, and else on `val`, as in DOTA and FAIR1M."""
    train_samples = get_declared_samples(dataset, "train")
    test_samples = get_declared_samples(dataset, "test")
    if not dataset.count_objects(test_samples):
        test_samples = get_declared_samples(dataset, "val")
    if not (train_samples and test_samples):
        message = f"{dataset.root} must have a labeled train split, and a labeled val or test split."
        raise InvalidFileError(message, path=dataset.root)
    return TrainTestSplit(train_samples, test_samples)


def split_by_image_counts(image_counts: Mapping[str, tuple[int, int]], dataset: Dataset) -> TrainTestSplit:
    """Split each class's images in the train-to-test ratio of `image_counts`, unless a split exists.

    DET-YOLO's table 2 gives only these counts. Images are ordered by a hash of their bytes, so duplicates
    stay in one split. Images with no objects are excluded.
    """
    has_test_split = get_declared_samples(dataset, "val") or get_declared_samples(dataset, "test")
    if get_declared_samples(dataset, "train") and has_test_split:
        return split_as_released(dataset)

    duplicates_by_class: dict[str, dict[bytes, list[Sample]]] = defaultdict(lambda: defaultdict(list))
    for sample in dataset.samples:
        if len(sample.annotations):
            majority_class_name = dataset.classes[np.bincount(sample.annotations.class_ids).argmax()]
            image_hash = hashlib.sha256(sample.get_image_path().read_bytes()).digest()
            duplicates_by_class[majority_class_name][image_hash].append(sample)
    if duplicates_by_class.keys() - image_counts.keys():
        raise UnexpectedClassesError(dataset.root, list(duplicates_by_class), list(image_counts))

    train_samples = []
    test_samples = []
    for class_name, duplicates_by_hash in duplicates_by_class.items():
        train_count, test_count = image_counts[class_name]
        sample_count = sum(len(duplicates) for duplicates in duplicates_by_hash.values())
        target_test_size = len(test_samples) + round(sample_count * test_count / (train_count + test_count))
        for image_hash in sorted(duplicates_by_hash):
            if len(test_samples) < target_test_size:
                test_samples += duplicates_by_hash[image_hash]
            else:
                train_samples += duplicates_by_hash[image_hash]
    return TrainTestSplit(train_samples, test_samples)


class Experiment(NamedTuple):
    """A paper's training and evaluation setup for one dataset."""

    preset_name: str
    epochs: int
    window_size: int
    reported_scores: str
    split_dataset: Callable[[Dataset], TrainTestSplit] = split_as_released
    protocol: str = "voc12"
    resize_images: bool = False
    """Whole images are resized to `window_size`."""
    tile_images: bool = False
    """Images are cut into tiles of `window_size` for both training and evaluation."""


RSOD_IMAGE_COUNTS = {
    "aircraft": (270, 176),
    "oiltank": (102, 63),
    "overpass": (140, 36),
    "playground": (140, 49),
}
UCAS_AOD_IMAGE_COUNTS = {"plane": (600, 400), "car": (310, 200)}
EXPERIMENTS = {
    "rsod": Experiment(
        "det-yolo",
        50,
        608,
        "AP50 0.952",
        partial(split_by_image_counts, RSOD_IMAGE_COUNTS),
        resize_images=True,
    ),
    "ucas-aod": Experiment(
        "det-yolo",
        50,
        608,
        "AP50 0.945",
        partial(split_by_image_counts, UCAS_AOD_IMAGE_COUNTS),
        resize_images=True,
    ),
    "dota": Experiment("det-yolo", 150, 1024, "AP50 0.728", protocol="dota1.5", tile_images=True),
    "uavdt": Experiment("det-yolo", 50, 1024, "AP50 0.424"),
    "fair1m": Experiment("dfcformer-m", 71, 1024, "AP50 0.401 and AP_F 0.131", protocol="fair1m"),
}


def prepare_dataset(experiment: Experiment, data_path: Path, runs_directory: Path) -> tuple[Dataset, float]:
    """Return the dataset, with the paper's test images as `val`, and the scale that gives its input size."""
    if experiment.tile_images:
        tiles_directory = runs_directory / "tiles"
        if not (tiles_directory / MANIFEST_NAME).exists():
            aerodet.convert(data_path, tiles_directory, to="dota", tile=experiment.window_size, progress=True)
        data_path = tiles_directory
    dataset = aerodet.read_dataset(data_path)
    split = experiment.split_dataset(dataset)
    samples = [replace(sample, splits=frozenset({"train"})) for sample in split.train]
    samples += [replace(sample, splits=frozenset({"val"})) for sample in split.test]

    scale = 1.0
    if experiment.resize_images:
        median_long_side = np.median([max(sample.open_image().get_size()) for sample in split.train])
        scale = round(experiment.window_size / float(median_long_side), 3)
    return replace(dataset, samples=tuple(samples), protocol=experiment.protocol), scale


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=EXPERIMENTS)
    parser.add_argument("data", type=Path)
    parser.add_argument("-o", "--output", type=Path, help="default: runs/NAME")
    parser.add_argument(
        "-m", "--model", help="a preset or a pretrained backbone; default: the paper's preset"
    )
    parser.add_argument("--epochs", type=float, help="default: the paper's")
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="as for aerodet train"
    )
    options = parser.parse_args()

    experiment = EXPERIMENTS[options.name]
    runs_directory = options.output or Path("runs", options.name)
    dataset, scale = prepare_dataset(experiment, options.data, runs_directory)
    paper_settings = {"recipe.window": experiment.window_size, "recipe.levels": False}
    training_options = {
        "model": options.model or experiment.preset_name,
        "epochs": float(options.epochs or experiment.epochs),
        "scale": scale,
        "settings": paper_settings | parse_overrides(options.set),
    }
    model_directory = runs_directory / f"model-{compute_digest([dataset.name, training_options])}"
    train_stage(model_directory, dataset, oriented=False, **training_options)
    scores = aerodet.evaluate(
        dataset,
        load_detector(model_directory),
        oriented=False,
        output=model_directory / "scores",
        overwrite=True,
        progress=True,
    )
    print_scores(scores.as_dict())
    print(
        f"The paper reports {experiment.reported_scores}. The model and its scores are in {model_directory}."
    )


if __name__ == "__main__":
    run_script(main)
