import math

import numpy as np
import pytest
from layouts import OBJECT_BOUNDS, SHIP_BOX, SHIP_CORNERS, write_files

from aerodet import read_dataset
from aerodet.datasets.errors import LabelSyntaxError
from aerodet.errors import InvalidFileError

SHIP_DEGREES = math.degrees(SHIP_BOX[4]) % 360
IMAGE_SIZE = {"original_width": 200, "original_height": 100}
RECTANGLE = {"x": 10, "y": 10, "width": 20, "height": 20, "rotation": 0}
CAR = RECTANGLE | {"rectanglelabels": ["car"]}
BUS = RECTANGLE | {"rectanglelabels": ["bus"]}


def build_annotation(*values, size=IMAGE_SIZE, **fields):
    return {"result": [size | {"from_name": "label", "value": value} for value in values]} | fields


def build_task(image, *annotations, **fields):
    return {"id": 1, "annotations": annotations, "data": {"image": image}} | fields


def read_export(directory, entries, image_names=("a.png",)):
    files = dict.fromkeys(image_names) | {"export.json": entries}
    return read_dataset(write_files(directory, files), quiet=True)


def count_objects_by_image(dataset):
    return {sample.source: dataset.count_objects([sample]) for sample in dataset.samples}


@pytest.mark.parametrize("is_minimal", [False, True])
@pytest.mark.parametrize(
    "value",
    [
        {"x": 50, "y": 60, "width": 25, "height": 20, "rotation": SHIP_DEGREES, "rectanglelabels": ["ship"]},
        {
            "x": 61.5,
            "y": 46,
            "radiusX": 12.5,
            "radiusY": 10,
            "rotation": SHIP_DEGREES,
            "ellipselabels": ["ship"],
        },
        {"points": [[50, 60], [65, 20], [73, 32], [58, 72]], "polygonlabels": ["ship"]},
    ],
    ids=["rectangle", "ellipse", "polygon"],
)
def test_region_yields_the_oriented_box(tmp_path, value, is_minimal):
    minimal_entry = {"image": "a.png", "label": [value | IMAGE_SIZE], "annotation_id": 1}
    entry = minimal_entry if is_minimal else build_task("a.png", build_annotation(value))
    dataset = read_export(tmp_path, [entry])
    (corners,) = dataset.samples[0].annotations.corners
    assert dataset.format == "label-studio"
    assert dataset.classes == ("ship",)
    assert sorted(corners.round(6).tolist()) == sorted(np.reshape(SHIP_CORNERS, (4, 2)).tolist())


def test_only_submitted_annotations_are_labels(tmp_path):
    tasks = [
        build_task("a.png", build_annotation(CAR), predictions=[build_annotation(BUS)]),
        build_task("b.png", build_annotation()),
        build_task("c.png", build_annotation(CAR, was_cancelled=True)),
        build_task("d.png", predictions=[build_annotation(BUS)], drafts=[build_annotation(BUS)]),
    ]
    dataset = read_export(tmp_path, tasks, ["a.png", "b.png", "c.png", "d.png"])
    assert count_objects_by_image(dataset) == {"a.png": {"car": 1}, "b.png": {}}
    assert dataset.unannotated_sources == ("c.png", "d.png")


def test_minimal_entry_without_regions_is_background_only_if_submitted(tmp_path):
    entries = [
        {"image": "a.png", "annotation_id": 1, "lead_time": 2.5},
        {"image": "b.png", "annotation_id": None, "lead_time": None},
    ]
    assert count_objects_by_image(read_export(tmp_path, entries, ["a.png", "b.png"])) == {"a.png": {}}


@pytest.mark.parametrize(("is_ground_truth", "expected_class"), [(False, "bus"), (True, "car")])
def test_one_of_several_annotations_is_read(tmp_path, is_ground_truth, expected_class):
    later = build_annotation(BUS, updated_at="2024-02-01T00:00:00Z")
    earlier = build_annotation(CAR, updated_at="2024-01-01T00:00:00Z", ground_truth=is_ground_truth)
    dataset = read_export(tmp_path, [build_task("a.png", later, earlier)])
    assert count_objects_by_image(dataset) == {"a.png": {expected_class: 1}}


@pytest.mark.parametrize(
    "url",
    [
        "/data/upload/3/0a1b2c3d-north_field.png",
        "/data/local-files/?d=survey%5Cnorth%20field.png",
        "https://example.com/north%20field.png?signature=secret",
        "s3://bucket/north field.png",
    ],
)
def test_image_url_is_resolved(tmp_path, url):
    dataset = read_export(tmp_path, [build_task(url, build_annotation(CAR))], ["north field.png"])
    assert count_objects_by_image(dataset) == {"north field.png": {"car": 1}}


@pytest.mark.parametrize("size", [{}, {"original_width": 2000, "original_height": 1000}])
def test_percentages_refer_to_the_image_file(tmp_path, size):
    (sample,) = read_export(tmp_path, [build_task("a.png", build_annotation(CAR, size=size))]).samples
    assert sample.annotations.bounds[0] == pytest.approx(OBJECT_BOUNDS[0])
    assert sample.declared_size is None


def test_separate_control_tags_describe_one_region(tmp_path):
    values = [
        RECTANGLE,
        RECTANGLE | {"labels": ["car"]},
        RECTANGLE | {"choices": ["red"]},
        RECTANGLE | {"x": 50},
    ]
    dataset = read_export(tmp_path, [build_task("a.png", build_annotation(*values))])
    assert count_objects_by_image(dataset) == {"a.png": {"car": 1}}
    assert dataset.samples[0].ignored_bounds.tolist() == [[100, 10, 140, 30]]


@pytest.mark.parametrize(
    "value",
    [{"rle": [0, 1], "brushlabels": ["car"]}, CAR | {"rectanglelabels": ["car", "bus"]}, CAR | {"x": "left"}],
)
def test_unsupported_region_is_rejected(tmp_path, value):
    with pytest.raises(LabelSyntaxError):
        read_export(tmp_path, [build_task("a.png", build_annotation(value))])


def test_two_uploads_with_one_original_name_are_rejected(tmp_path):
    tasks = [build_task(f"/data/upload/1/{digit}a1b2c3d-a.png", build_annotation(CAR)) for digit in "01"]
    with pytest.raises(InvalidFileError, match="twice"):
        read_export(tmp_path, tasks)
