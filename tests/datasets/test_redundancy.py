"""Placeholders for background images, and repeated objects."""

import pytest
from layouts import CSV_TABLE, LAYOUTS, OBJECT_BOUNDS, write_files

from aerodet import read_dataset
from aerodet.datasets.validation_report import Problem


def repeat_rows(files):
    """Return `files` with the last row of each label file repeated."""
    return {
        name: text + text.splitlines()[-1] if text and name.endswith((".txt", ".csv")) else text
        for name, text in files.items()
    }


@pytest.mark.parametrize("cells", ["0,0,0,0,car", "0.0,0.0,0.0,0.0,empty", "0,0,0,0,", "NA,NA,NA,NA,NA"])
def test_placeholder_row_marks_a_background_image(tmp_path, cells):
    files = {"a.png": None, "b.png": None, "boxes.csv": f"{CSV_TABLE}b.png,{cells}"}
    dataset = read_dataset(write_files(tmp_path, files))
    assert dataset.classes == ("car",)
    assert [len(sample.annotations) for sample in dataset.samples] == [2, 0]
    assert not dataset.validation_report.problems


@pytest.mark.parametrize("format_name", ["csv", "yolo", "dota"])
def test_repeated_row_is_one_object(tmp_path, format_name):
    dataset = read_dataset(write_files(tmp_path, repeat_rows(LAYOUTS[format_name].files)), quiet=True)
    (sample,) = dataset.samples
    assert list(map(tuple, sample.annotations.bounds.tolist())) == OBJECT_BOUNDS
    assert dataset.validation_report.problems == {Problem.DUPLICATE_OBJECTS: [sample.source]}


def test_same_box_counts_in_another_image_or_class(tmp_path):
    table = f"{CSV_TABLE}a.png,20,10,60,30,bus\nb.png,20,10,60,30,car"
    dataset = read_dataset(write_files(tmp_path, {"a.png": None, "b.png": None, "boxes.csv": table}))
    assert dataset.count_objects(dataset.samples) == {"bus": 1, "car": 3}


def test_benchmark_keeps_its_repeated_rows(tmp_path):
    dataset = read_dataset(write_files(tmp_path, repeat_rows(LAYOUTS["visdrone"].files)))
    assert len(dataset.samples[0].annotations) == 3
