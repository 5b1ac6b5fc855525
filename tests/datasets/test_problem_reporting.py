"""Defects in a dataset are counted and located, as warnings and by `inspect`."""

import pytest
from helpers import add_sample, make_voc_xml
from layouts import OBJECT_BOUNDS, write_files
from PIL import Image

import aerodet
from aerodet.datasets.validation import open_samples
from aerodet.datasets.validation_report import DatasetProblemWarning, Problem

pytestmark = pytest.mark.filterwarnings("error::aerodet.AerodetWarning")

CAR = ("car", (1, 2, 5, 7))


def list_problems(caught_warnings):
    messages = [warning.message for warning in caught_warnings if warning.category is DatasetProblemWarning]
    return [(message.problem, message.locations) for message in messages]


def test_unpaired_files_and_degenerate_boxes_are_reported(tmp_path):
    for stem in "abc":
        add_sample(tmp_path, stem, [CAR, ("car", (3, 3, 3, 6))])
    (tmp_path / "b.png").unlink()
    (tmp_path / "c.xml").unlink()
    with pytest.warns(DatasetProblemWarning) as caught:
        (sample,) = aerodet.read_dataset(tmp_path).samples
    assert list_problems(caught) == [
        (Problem.LABELS_WITHOUT_IMAGES, ("b.xml",)),
        (Problem.IMAGES_WITHOUT_LABELS, ("c.png",)),
        (Problem.BOXES_WITHOUT_AREA, ("a.png",)),
    ]
    assert sample.annotations.trainable_mask.tolist() == [True, False]


def test_labels_that_do_not_fit_their_image_are_reported(tmp_path):
    add_sample(tmp_path, "a", [])
    size_element = "<size><width>16</width><height>16</height></size>"
    text = make_voc_xml([CAR, ("car", (9, 9, 15, 15))]).replace(
        "</annotation>", f"{size_element}</annotation>"
    )
    (tmp_path / "a.xml").write_text(text)
    samples = aerodet.read_dataset(tmp_path).samples
    with pytest.warns(DatasetProblemWarning) as caught:
        open_samples(samples, None)
    assert list_problems(caught) == [
        (Problem.IMAGES_OF_ANOTHER_SIZE, ("a.png",)),
        (Problem.BOXES_OUTSIDE, ("a.png",)),
    ]


def test_inspect_lists_every_problem(tmp_path):
    objects = [("Car", (190, 0, 210, 9)), ("car", (300, 0, 301, 400)), ("car", (5, 5, 5, 30))]
    files = {
        "train/a.png": None,
        "train/a.xml": make_voc_xml(objects),
        "train/b.png": None,
        "train/c.xml": make_voc_xml([]),
        "val/d.xml": make_voc_xml([("car", OBJECT_BOUNDS[1])]),
    }
    write_files(tmp_path, files)
    (tmp_path / "train/a.png").copy(tmp_path / "val/d.png")
    contact_sheet_path = tmp_path / "sheet.jpg"
    summary = aerodet.inspect(tmp_path, output=contact_sheet_path)
    assert summary["problems"] == {
        "labels_without_images": ["train/c.xml"],
        "images_without_labels": ["train/b.png"],
        "boxes_without_area": ["train/a.png"],
        "classes_differing_by_case": ["Car / car"],
        "boxes_outside": ["train/a.png"],
        "boxes_past_the_edge": ["train/a.png"],
        "duplicates_across_splits": ["train/a.png = val/d.png"],
    }
    assert summary["classes"] == {"car": 4}
    assert summary["splits"]["val"]["objects"] == 1
    assert list(summary["sizes"].values()) == [1, 3, 0, 0]
    with Image.open(contact_sheet_path) as contact_sheet:
        assert contact_sheet.width == 1920
