from dataclasses import replace

import numpy as np
from helpers import add_sample, make_noise
from training_helpers import write_red_objects, write_ships

import aerodet
from aerodet.datasets.splits.selection import select_split
from aerodet.training.data.combined_dataset import CombinedDataset
from aerodet.training.data.training_data import TrainingData


def read_as_training_split(directory):
    dataset = aerodet.read_dataset(directory)
    first, *others = dataset.samples
    samples = [
        replace(first, splits=frozenset({"train"})),
        *(replace(sample, splits=frozenset({"val"})) for sample in others),
    ]
    return replace(dataset, samples=tuple(samples))


def write_two_datasets(root):
    write_red_objects(root / "cars", ("car", (400, 300, 420, 320)), ("car", (430, 300, 450, 320), True))
    add_sample(root / "cars", "b", [("car", (1, 1, 5, 5))])
    write_ships(root / "ships", {"a": [(120, 130, 90, 24, 0.5)], "b": [(60, 70, 50, 24, 1)]})
    return [read_as_training_split(root / name) for name in ("cars", "ships")]


def test_dataset_gives_negatives_only_for_the_classes_that_it_annotates_completely(tmp_path):
    cars, ships = write_two_datasets(tmp_path)
    combined = CombinedDataset.combine([cars, ships], {"car": "vehicle"})
    assert combined.object_counts == {"vehicle": 1, "ship": 1}
    assert combined.annotated_class_mask.tolist() == [[True, False], [False, True]]
    combined = CombinedDataset.combine(
        [replace(cars, incomplete_classes=("car",)), ships], {"car": "vehicle"}
    )
    assert combined.object_counts == {"vehicle": 1, "ship": 1}
    assert combined.annotated_class_mask.tolist() == [[False, False], [False, True]]


def test_horizontal_labels_are_envelopes_only_beside_oriented_ones(tmp_path):
    datasets = write_two_datasets(tmp_path)
    for selected, expected in ((datasets, [True, False]), (datasets[:1], [False])):
        images = TrainingData.open(CombinedDataset.combine(selected), None, None).images
        assert [image.has_only_envelopes for image in images] == expected


def test_recipe_can_train_difficult_objects(tmp_path):
    cars, _ = write_two_datasets(tmp_path)
    settings = {"recipe.difficult": True, "recipe.anywhere": 0, "recipe.augment": False}
    windows = aerodet.prepare_training(cars, settings=settings, scale=1).dataset
    assert max(len(windows[index].boxes) for index in range(4)) == 2
    assert CombinedDataset.combine([cars], include_difficult=True).object_counts == {"car": 2}


def test_class_mapping_keeps_the_holdout_that_evaluate_selects(tmp_path):
    rng = np.random.default_rng(1)
    for index, name in enumerate(rng.choice(["pine", "oak", "ash"], 12, p=[0.6, 0.2, 0.2])):
        add_sample(tmp_path, f"s{index}", [(name, (1, 1, 5, 5))] * (1 + index % 3), make_noise(8 + index, 8))
    dataset = aerodet.read_dataset(tmp_path)
    combined = CombinedDataset.combine([dataset], dict.fromkeys(dataset.classes, "tree"))
    _, expected_samples = select_split(dataset, "val")
    assert [sample.source for sample in combined.val_samples] == [
        sample.source for sample in expected_samples
    ]
