"""Which label files are read, and which image and split each one is assigned to."""

import pytest
from helpers import add_sample, make_noise
from layouts import (
    LAYOUTS,
    OBJECT_BOUNDS,
    QUADRILATERALS,
    SHIP_CORNERS,
    build_coco_document,
    format_rows,
    write_files,
)

from aerodet import AerodetWarning, inspect, read_dataset
from aerodet.datasets.image_index import AmbiguousImageError
from aerodet.datasets.splits.selection import select_split, split_train_val
from aerodet.datasets.validation_report import Problem
from aerodet.errors import InvalidParameterError, ParameterConflictError

pytestmark = pytest.mark.filterwarnings("error::aerodet.AerodetWarning")

CAR = ("car", (1, 2, 5, 7))


def list_sources(samples):
    return [sample.source for sample in samples]


def test_label_file_is_paired_with_the_nearest_image_of_its_stem(tmp_path):
    for class_name in ("car", "ship"):
        class_directory = tmp_path / class_name
        add_sample(class_directory / "images", "1", [(class_name, (1, 1, 4, 4))])
        (class_directory / "xml").mkdir()
        (class_directory / "images/1.xml").rename(class_directory / "xml/1.xml")
    class_ids = {sample.source: sample.annotations.class_ids[0] for sample in read_dataset(tmp_path).samples}
    assert class_ids == {"car/images/1.png": 0, "ship/images/1.png": 1}


def test_images_with_the_same_name_in_different_directories_are_distinct(tmp_path):
    car_files = LAYOUTS["ucas-aod"].files
    plane_files = {name.replace("CAR", "PLANE"): content for name, content in car_files.items()}
    dataset = read_dataset(write_files(tmp_path, car_files | plane_files | {"Neg/P0001.png": None}))
    counts = {sample.source: dataset.count_objects([sample]) for sample in dataset.samples}
    assert counts == {"CAR/P0001.png": {"car": 2}, "PLANE/P0001.png": {"plane": 2}, "Neg/P0001.png": {}}


def test_coco_file_is_paired_with_the_images_of_its_split(tmp_path):
    for split, bounds in zip(("train", "val"), OBJECT_BOUNDS, strict=True):
        document = build_coco_document(["a.png"], [(0, 0, bounds, {})])
        write_files(tmp_path, {f"images/{split}/a.png": None, f"annotations/{split}.json": document})
    for path, expected_count in ((tmp_path, 2), (tmp_path / "annotations/val.json", 1)):
        samples = read_dataset(path).samples
        assert len(samples) == expected_count
        assert samples[-1].source == "images/val/a.png"
        assert tuple(samples[-1].annotations.bounds[0]) == OBJECT_BOUNDS[1]


def test_original_format_takes_precedence_unless_labels_are_passed(tmp_path):
    extra_files = {
        "outlines_val.json": build_coco_document(["001.jpg"], [(0, 0, OBJECT_BOUNDS[0], {})]),
        "negative image set/001.jpg": None,
    }
    write_files(tmp_path, LAYOUTS["nwpu"].files | extra_files)
    assert [len(sample.annotations) for sample in read_dataset(tmp_path).samples] == [2, 0]

    (sample,) = read_dataset(tmp_path / "positive image set", labels=tmp_path / "outlines_val.json").samples
    assert len(sample.annotations) == 1
    assert sample.splits == {"val"}


def test_latest_oriented_dota_labels_take_precedence(tmp_path):
    files = {
        "val/images/P1.png": None,
        "val/labelTxt-v1.0/labelTxt/P1.txt": format_rows("{} ship 0", QUADRILATERALS),
        "val/labelTxt-v1.5/DOTA-v1.5_val/P1.txt": format_rows("{} ship 0", [SHIP_CORNERS]),
        "val/labelTxt-v1.5/DOTA-v1.5_val_hbb/P1.txt": format_rows("{} ship 0", QUADRILATERALS[:1]),
    }
    write_files(tmp_path, files)
    with pytest.warns(AerodetWarning) as caught:
        dataset = read_dataset(tmp_path)
    assert [warning.message.parameters for warning in caught] == [("labels",)]
    assert dataset.protocol == "dota1.5"
    assert dataset.samples[0].annotations.has_oriented_objects

    dataset = read_dataset(tmp_path, labels=tmp_path / "val/labelTxt-v1.0")
    assert dataset.protocol == "dota1.0"
    assert len(dataset.samples[0].annotations) == 2


def test_split_lists_are_applied_and_the_test_split_is_excluded_from_training(tmp_path):
    for stem in ("a", "b.1", "c"):
        add_sample(tmp_path, stem, [CAR])
    split_lists = {"trainval.txt": "a\nb.1", "val.txt": "\ufeffb.1\r\n\r\n", "test.txt": "JPEGImages\\c.png"}
    write_files(tmp_path / "ImageSets/Main", split_lists)
    dataset = read_dataset(tmp_path)

    train_samples, val_samples = split_train_val(dataset)
    assert list_sources(train_samples) == ["a.png"]
    assert list_sources(val_samples) == ["b.1.png"]
    default_split, _ = select_split(dataset, None)
    assert default_split == "val"
    _, test_samples = select_split(dataset, "test")
    assert list_sources(test_samples) == ["c.png"]
    with pytest.raises(InvalidParameterError) as raised:
        select_split(dataset, "holdout")
    assert raised.value.parameter == "split"
    assert "val, trainval, test, all" in str(raised.value)


def test_flights_that_reuse_file_names_are_not_mixed(tmp_path):
    for flight, stems in (("a", "123"), ("b", "12")):
        for stem in stems:
            add_sample(tmp_path / flight, stem, [CAR])
    (tmp_path / "a/2.xml").unlink()
    (tmp_path / "b/2.png").unlink()  # b/2.xml must not be paired with a/2.png.
    write_files(tmp_path, {"train.txt": "a/1.png", "val.txt": "b/1\nb/9"})

    with pytest.warns(AerodetWarning) as caught:
        dataset = read_dataset(tmp_path)
    assert [(warning.message.problem, warning.message.locations) for warning in caught] == [
        (Problem.LABELS_WITHOUT_IMAGES, ("b/2.xml",)),
        (Problem.IMAGES_WITHOUT_LABELS, ("a/2.png",)),
        (Problem.LINES_WITHOUT_IMAGES, ("val.txt: b/9",)),
    ]
    with pytest.warns(AerodetWarning) as caught:
        train_samples, val_samples = split_train_val(dataset)
    assert [warning.message.names for warning in caught] == [("a/3.png",)]
    assert list_sources(train_samples) == ["a/1.png"]
    assert list_sources(val_samples) == ["b/1.png"]

    (tmp_path / "val.txt").write_text("1")
    add_sample(tmp_path / "b", "1", [CAR], make_noise(9, 9))
    with pytest.raises(AmbiguousImageError) as raised:
        read_dataset(tmp_path)
    assert raised.value.name == "1"


def test_inspect_rejects_labels_for_a_dataset_that_is_already_read(tmp_path):
    dataset = read_dataset(write_files(tmp_path, LAYOUTS["csv"].files))
    with pytest.raises(ParameterConflictError) as raised:
        inspect(dataset, labels=tmp_path / "boxes.csv")
    assert raised.value.parameters == ("labels",)
