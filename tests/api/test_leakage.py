"""`train` and `evaluate` exclude from scoring what a model or its ancestors were trained on."""

import json
import shutil
import warnings
from dataclasses import replace

import numpy as np
import pytest
from helpers import add_sample, write_synthetic_voc

import aerodet
from aerodet.api.evaluation_samples import NoHeldOutDataError, select_evaluation_samples
from aerodet.datasets.splits.descriptions import ImageDescriptionCache
from aerodet.datasets.splits.leakage import LeakageWarning
from aerodet.errors import InvalidFileError
from aerodet.storage.model_directory import find_model_directory
from aerodet.storage.training_record import (
    RECORD_FILENAME,
    TrainingRecord,
    read_training_record,
    serialize_record,
)
from aerodet.storage.versioning import UnsupportedVersionError
from aerodet.training.data.combined_dataset import CombinedDataset

OBJECTS = [("aircraft", (10, 10, 40, 40))]


def write_dataset(root, **seeds_by_split):
    """Write one image per seed in each split's directory. Equal seeds give equal images."""
    for split, seeds in seeds_by_split.items():
        for seed in seeds:
            pixels = np.random.default_rng(seed).integers(0, 255, (64, 64, 3), np.uint8)
            add_sample(root / split, f"{split}{seed}", OBJECTS, pixels)
    return aerodet.read_dataset(root)


def list_sources(samples):
    return [sample.source for sample in samples]


@pytest.fixture
def model_directory(tmp_path):
    return shutil.copytree(
        find_model_directory("rsod"), tmp_path / "model", ignore=shutil.ignore_patterns(RECORD_FILENAME)
    )


def test_validation_excludes_copies_within_and_across_data_sets(tmp_path):
    datasets = [
        write_dataset(tmp_path / "a", train=[0, 1], val=[1, 2, 3]),
        write_dataset(tmp_path / "b", train=[3], val=[4]),
    ]
    with pytest.warns(LeakageWarning) as caught:
        combined = CombinedDataset.combine(datasets)
    assert caught.pop(LeakageWarning).message.sources == ("val/val1.png", "val/val3.png")
    assert list_sources(combined.val_samples) == ["val/val2.png", "val/val4.png"]
    assert len(combined.train_samples) == len(combined.training_record.regions) == 3


def test_incomplete_class_gives_no_negatives(tmp_path):
    incomplete = replace(write_dataset(tmp_path / "a", train=[0], val=[1]), incomplete_classes=("aircraft",))
    complete = write_dataset(tmp_path / "b", train=[2], val=[3])
    combined = CombinedDataset.combine([incomplete, complete], {"aircraft": "plane"})
    assert combined.annotated_class_mask.tolist() == [[False], [True]]


def test_evaluation_scores_trained_images_only_on_request(tmp_path, model_directory):
    regions = ImageDescriptionCache(2).create_trained_regions(
        write_dataset(tmp_path / "a", train=[0, 1]).samples
    )
    (model_directory / RECORD_FILENAME).write_bytes(serialize_record(TrainingRecord(regions)))
    detector = aerodet.load(model_directory)
    dataset = write_dataset(tmp_path / "b", val=[1, 2], test=[0])

    with pytest.warns(LeakageWarning):
        scores = aerodet.evaluate(dataset, detector)
    assert (scores.split, scores.images) == ("val", 1)
    with pytest.raises(NoHeldOutDataError) as caught:
        select_evaluation_samples(dataset, "test", detector)
    assert caught.value.split == "test"
    for data, split, expected in (
        (dataset, "all", ("all", 3)),
        (aerodet.read_dataset(tmp_path / "a"), None, ("train", 2)),
    ):
        with pytest.warns(LeakageWarning):
            split_name, samples = select_evaluation_samples(data, split, detector)
        assert (split_name, len(samples)) == expected


@pytest.mark.parametrize(("image_count", "expected_count"), [(2, 1), (3, 2)])
def test_model_without_a_record_is_matched_by_its_card(
    tmp_path, model_directory, image_count, expected_count
):
    card = json.loads((model_directory / "card.json").read_text("utf-8"))
    card["training"]["data"] = {"name": "a", "images": image_count, "objects": {"aircraft": image_count}}
    (model_directory / "card.json").write_text(json.dumps(card), "utf-8")
    dataset = write_dataset(tmp_path / "a", train=[0, 1], val=[1, 2])
    with warnings.catch_warnings(action="ignore", category=LeakageWarning):
        _, samples = select_evaluation_samples(dataset, None, aerodet.load(model_directory))
    assert len(samples) == expected_count


@pytest.mark.parametrize(
    ("contents", "error_type"),
    [
        (serialize_record(TrainingRecord())[:-3], InvalidFileError),
        (serialize_record(TrainingRecord(format_version=99)), UnsupportedVersionError),
    ],
    ids=["truncated", "newer"],
)
def test_unreadable_record_is_an_error(tmp_path, contents, error_type):
    (tmp_path / RECORD_FILENAME).write_bytes(contents)
    with pytest.raises(error_type) as caught:
        read_training_record(tmp_path)
    assert caught.value.path == tmp_path / RECORD_FILENAME


def test_resumed_run_inherits_the_record_of_a_deleted_initial_model(tmp_path, model_directory):
    dataset = aerodet.read_dataset(write_synthetic_voc(tmp_path / "data", 1, 2, image_size=384))
    inherited_regions = ImageDescriptionCache(1).create_trained_regions(dataset.samples[1:2])
    (model_directory / RECORD_FILENAME).write_bytes(serialize_record(TrainingRecord(inherited_regions)))
    output_directory = tmp_path / "run"

    def interrupt_run(row):
        raise InterruptedError

    settings = {"recipe.batch": 2}
    with pytest.warns(LeakageWarning), pytest.raises(InterruptedError):
        aerodet.train(
            dataset,
            output_directory,
            model=model_directory,
            epochs=1e-6,
            settings=settings,
            callback=interrupt_run,
            progress=False,
        )
    shutil.rmtree(model_directory)
    with pytest.warns(LeakageWarning):
        detector = aerodet.train(dataset, output_directory, resume=True, progress=False)

    assert detector.card.figures["data"]["images"] == 1
    record = read_training_record(output_directory)
    assert (record.inherited_regions, len(record.own_regions)) == (inherited_regions, 1)
    assert b"s0.png" not in (output_directory / RECORD_FILENAME).read_bytes()
