"""The automatic hold-out keeps related images in one split, or divides them without leakage."""

import os

import numpy as np
import pytest
import shapely
from helpers import UTM_PROFILE, add_sample, make_voc_xml, write_raster
from layouts import QUADRILATERALS, format_rows, write_files
from PIL import Image
from rasterio import Affine

from aerodet import read_dataset
from aerodet.datasets.splits.holdout import PartialSequenceWarning
from aerodet.datasets.splits.selection import select_split, split_train_val

ONE_CAR = [("car", (1, 2, 5, 7))]
IMAGE_SIZE = 64


def make_block_image(seed):
    """Return a 64×64 image of random 4×4 blocks, so that its thumbnail is distinctive."""
    blocks = np.random.default_rng(seed).integers(0, 255, (16, 16, 3), np.uint8)
    return blocks.repeat(4, axis=0).repeat(4, axis=1)


def write_georeferenced_tile(directory, index, x, y):
    """Write a tile with two objects, whose top-left corner is at pixel (x, y) of a common grid."""
    profile = UTM_PROFILE | {"transform": UTM_PROFILE["transform"] @ Affine.translation(x, y)}
    write_raster(directory / f"{index}.tif", make_block_image(index), **profile)
    objects = [("car", (offset, offset, offset + 6, offset + 6)) for offset in (5, 45)]
    (directory / f"{index}.xml").write_text(make_voc_xml(objects))


def collect_group_keys(root, get_group_key):
    """Return the keys of the training samples and of the held-out ones, after checking their proportion."""
    train_samples, val_samples = split_train_val(read_dataset(root))
    train_keys = set(map(get_group_key, train_samples))
    val_keys = set(map(get_group_key, val_samples))
    assert val_keys
    assert len(train_keys) > 2 * len(val_keys)
    return train_keys, val_keys


def test_identical_and_reencoded_copies_share_a_split(tmp_path):
    for index in range(60):
        add_sample(tmp_path, str(index), ONE_CAR, make_block_image(index % 20))
    for index in range(40, 60):
        Image.open(tmp_path / f"{index}.png").save(tmp_path / f"{index}.png", compress_level=9)

    train_keys, val_keys = collect_group_keys(tmp_path, lambda sample: int(sample.path.stem) % 20)
    assert len(train_keys) == 17
    assert len(val_keys) == 3
    assert train_keys.isdisjoint(val_keys)

    dataset = read_dataset(tmp_path)
    _, val_samples = select_split(dataset, "val")
    _, default_samples = select_split(dataset, None)
    assert len(val_samples) == 9
    assert len(default_samples) == 60


@pytest.mark.parametrize(
    "name_template", ["DJI_{}-{}", "P{}__1__{}___0", "clip{}_frame_{}", "M{}/img00000{}", "p{}_jpg.rf.{}"]
)
def test_images_named_as_one_sequence_share_a_split(tmp_path, name_template):
    for index in range(40):
        sequence_index, frame_index = divmod(index, 4)
        path = tmp_path / name_template.format(sequence_index, frame_index)
        add_sample(path.parent, path.name, [("car", (sequence_index, 0, 20, 20))], make_block_image(index))
    train_keys, val_keys = collect_group_keys(tmp_path, lambda sample: sample.annotations.bounds[0, 0])
    assert train_keys.isdisjoint(val_keys)


def test_similar_frames_share_a_split(tmp_path):
    for index in range(40):
        shared_pixels = make_block_image(index // 4) // 4 * 3
        frame_noise = make_block_image(100 + index) // 5
        add_sample(tmp_path, str(index), ONE_CAR, shared_pixels + frame_noise)
    train_keys, val_keys = collect_group_keys(tmp_path, lambda sample: int(sample.path.stem) // 4)
    assert train_keys.isdisjoint(val_keys)


def test_last_frames_of_a_single_sequence_are_held_out(tmp_path):
    for index in range(20):
        add_sample(tmp_path, f"frame{index}", ONE_CAR, make_block_image(index))
    with pytest.warns(PartialSequenceWarning):
        _, val_keys = collect_group_keys(tmp_path, lambda sample: sample.path.stem)
    assert val_keys == {"frame17", "frame18", "frame19"}


def test_adjacent_tiles_share_a_split(tmp_path):
    for index in range(30):
        row, column = divmod(index, 10)
        write_georeferenced_tile(tmp_path, index, column * 1000, row * IMAGE_SIZE)
    train_keys, val_keys = collect_group_keys(tmp_path, lambda sample: int(sample.path.stem) % 10)
    assert train_keys.isdisjoint(val_keys)


def test_contiguous_tiles_are_divided_by_a_line(tmp_path):
    for index in range(36):
        row, column = divmod(index, 6)
        write_georeferenced_tile(tmp_path, index, column * IMAGE_SIZE, row * IMAGE_SIZE)

    def compute_convex_hull(samples):
        regions = []
        for sample in samples:
            row, column = divmod(int(sample.path.stem), 6)
            region = sample.annotated_area or shapely.box(0, 0, IMAGE_SIZE, IMAGE_SIZE)
            regions.append(shapely.affinity.translate(region, column * IMAGE_SIZE, row * IMAGE_SIZE))
        return shapely.union_all(regions).convex_hull

    train_samples, val_samples = split_train_val(read_dataset(tmp_path))
    assert sum(len(sample.annotations) for sample in train_samples + val_samples) == 72
    assert 6 <= sum(len(sample.annotations) for sample in val_samples) <= 12
    assert compute_convex_hull(train_samples).intersection(compute_convex_hull(val_samples)).area < 1e-3


def test_no_object_of_a_divided_image_is_background_in_the_other_split(tmp_path):
    positions = np.random.default_rng(0).uniform(0, 570, (60, 2))
    objects = [("car", (x, y, x + 30, y + 30)) for x, y in positions]
    add_sample(tmp_path, "a", objects, np.zeros((600, 600, 3), np.uint8))

    (train_sample,), (val_sample,) = split_train_val(read_dataset(tmp_path))
    assert len(train_sample.annotations) == 51
    assert len(val_sample.annotations) == 9
    for sample, other_sample in ((train_sample, val_sample), (val_sample, train_sample)):
        other_objects = shapely.box(*other_sample.annotations.bounds.T)
        assert shapely.area(shapely.intersection(sample.annotated_area, other_objects)).max() < 1e-6


@pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")
def test_holdout_is_independent_of_the_data_path(tmp_path):
    for index in range(40):
        labels = format_rows("{} ship 0", QUADRILATERALS)
        write_files(tmp_path / "data", {f"images/P{index}.png": None, f"labels/P{index}.txt": labels})

    def get_holdout_names(dataset):
        _, val_samples = split_train_val(dataset)
        return {sample.path.name for sample in val_samples}

    expected_names = get_holdout_names(read_dataset(tmp_path))
    dataset = read_dataset(tmp_path / "data/images", labels=os.path.relpath(tmp_path / "data/labels"))
    assert expected_names
    assert get_holdout_names(dataset) == expected_names
