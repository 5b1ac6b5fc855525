import json

import pytest
from layouts import OBJECT_BOUNDS, SHIP_BOX, SHIP_CORNERS, build_coco_document, write_files

from aerodet import read_dataset
from aerodet.datasets.errors import LabelSyntaxError
from aerodet.datasets.formats import coco
from aerodet.datasets.parsing import LabelFile


def read_document(directory, document):
    return read_dataset(write_files(directory, {"a.png": None, "x.json": document}))


@pytest.mark.parametrize(
    "fields",
    [
        {"bbox": SHIP_BOX, "segmentation": [SHIP_CORNERS]},
        {"bbox": [0, 0, 0, 0], "segmentation": [SHIP_CORNERS]},
        {"bbox": SHIP_CORNERS},
    ],
)
def test_corners_define_an_object_whose_bbox_is_not_horizontal(tmp_path, fields):
    document = build_coco_document(["a.png"], [(0, 0, OBJECT_BOUNDS[0], fields)])
    annotations = read_document(tmp_path, document).samples[0].annotations
    assert annotations.corners.ravel().tolist() == SHIP_CORNERS
    assert annotations.bounds.tolist() == [[100, 20, 146, 72]]


def test_five_number_bbox_without_corners_is_rejected(tmp_path):
    with pytest.raises(LabelSyntaxError, match="five numbers"):
        read_document(
            tmp_path, build_coco_document(["a.png"], [(0, 0, OBJECT_BOUNDS[0], {"bbox": SHIP_BOX})])
        )


@pytest.mark.parametrize(
    ("root_name", "category_index", "expected_classes"),
    [("survey", 2, ("boat", "car")), ("car", 2, ("boat", "car")), ("survey", 0, ("survey", "boat", "car"))],
)
def test_roboflow_root_category_is_a_class_only_if_used(
    tmp_path, root_name, category_index, expected_classes
):
    annotations = [(0, category_index, OBJECT_BOUNDS[0], {})]
    document = build_coco_document(["a.png"], annotations, [root_name, "boat", "car"])
    for category, supercategory in zip(document["categories"], ["none", root_name, root_name], strict=True):
        category["supercategory"] = supercategory
    assert read_document(tmp_path, document).classes == expected_classes


def test_format_detection_does_not_load_whole_files(tmp_path, monkeypatch):
    document = build_coco_document([f"{index}.png" for index in range(500)], [])
    write_files(tmp_path, {"coco.json": document, "other.json": json.dumps({"log": [0] * 10_000})})
    monkeypatch.delattr(LabelFile, "read_bytes")
    assert coco.FORMAT.matches_file(LabelFile(tmp_path / "coco.json"))
    assert not coco.FORMAT.matches_file(LabelFile(tmp_path / "other.json"))
