import math

import numpy as np
import pytest
from layouts import OBJECT_BOUNDS, SHIP_BOX, SHIP_CORNERS, write_files

from aerodet import read_dataset
from aerodet.datasets.errors import LabelSyntaxError
from aerodet.datasets.validation_report import Problem

SHIP_DEGREES = math.degrees(SHIP_BOX[4]) % 360
BOX_ATTRIBUTES = 'xtl="20" ytl="10" xbr="60" ybr="30"'


def read_export(directory, body, image_names=("a.png",), metadata=""):
    text = f"<annotations>\n<version>1.1</version><meta>{metadata}</meta>\n{body}</annotations>"
    files = {f"images/{name}": None for name in image_names} | {"annotations.xml": text}
    return read_dataset(write_files(directory, files), quiet=True)


def read_shapes(directory, shapes):
    return read_export(directory, f'<image name="a.png">{shapes}</image>').samples[0].annotations


def format_track(outside_by_frame):
    boxes = (
        f'<box frame="{frame}" outside="{outside}" {BOX_ATTRIBUTES}/>'
        for frame, outside in outside_by_frame.items()
    )
    return f'<track label="car">{"".join(boxes)}</track>'


@pytest.mark.parametrize(
    "shape",
    [
        f'<box label="ship" xtl="98" ytl="36" xbr="148" ybr="56" rotation="{SHIP_DEGREES}"/>',
        f'<ellipse label="ship" cx="123" cy="46" rx="25" ry="10" rotation="{SHIP_DEGREES}"/>',
        '<polygon label="ship" points="100,60;130,20;146,32;116,72"/>',
        '<polygon label="ship" group_id="1" points="100,60;130,20;146,32"/>'
        '<polygon label="ship" group_id="1" points="146,32;116,72;100,60"/>',
    ],
    ids=["box", "ellipse", "polygon", "group"],
)
def test_shape_yields_the_oriented_box(tmp_path, shape):
    (corners,) = read_shapes(tmp_path, shape).corners
    assert sorted(corners.round(6).tolist()) == sorted(np.reshape(SHIP_CORNERS, (4, 2)).tolist())


@pytest.mark.parametrize(
    "shape",
    [
        f'<box label="car" {BOX_ATTRIBUTES}/>',
        '<ellipse label="car" cx="40" cy="20" rx="10" ry="20" rotation="90"/>',
        '<mask label="car" rle="0, 800" left="20" top="10" width="40" height="20"/>',
    ],
)
def test_shape_yields_the_bounds(tmp_path, shape):
    assert read_shapes(tmp_path, shape).bounds[0] == pytest.approx(OBJECT_BOUNDS[0])


def test_project_has_declared_classes_subsets_and_background_images(tmp_path):
    labels = "<label><name>truck</name></label><label><name>car</name></label>"
    body = (
        f'<image name="a.png" subset="Train"><box label="car" {BOX_ATTRIBUTES}/></image>'
        '<image name="a.png" subset="Validation"><tag label="car"/><points label="car" points="1,2"/></image>'
    )
    metadata = f"<project><labels>{labels}</labels></project>"
    dataset = read_export(tmp_path, body, ["Train/a.png", "Validation/a.png"], metadata)
    assert dataset.format == "cvat"
    assert dataset.classes == ("truck", "car")
    assert [(sample.source, sample.splits, len(sample.annotations)) for sample in dataset.samples] == [
        ("images/Train/a.png", {"train"}, 1),
        ("images/Validation/a.png", {"val"}, 0),
    ]
    assert dataset.validation_report.problems == {Problem.SHAPES_WITHOUT_BOXES: ["Validation/a.png"]}


@pytest.mark.parametrize(
    ("outside_by_frame", "frame_filter", "expected_counts"),
    [
        ({1: 0, 2: 0, 3: 1}, "", {0: 0, 1: 1, 2: 1, 3: 0, 4: 0}),
        ({0: 0, 2: 1}, "step=2", {0: 1, 2: 0, 4: 0}),
        ({0: 0, 3: 0, 4: 1}, "", {0: 1, 3: 1, 4: 0}),
    ],
    ids=["every-frame", "frame-step", "keyframes-only"],
)
def test_track_annotates_only_the_frames_of_the_task(
    tmp_path, outside_by_frame, frame_filter, expected_counts
):
    frame_range = "<start_frame>0</start_frame><stop_frame>4</stop_frame>"
    metadata = f"<task>{frame_range}<frame_filter>{frame_filter}</frame_filter></task>"
    image_names = [f"frame_{frame:06}.PNG" for frame in range(6)]
    dataset = read_export(tmp_path, format_track(outside_by_frame), image_names, metadata)
    counts = {int(sample.path.stem[-6:]): len(sample.annotations) for sample in dataset.samples}
    assert counts == expected_counts


@pytest.mark.parametrize(
    ("body", "image_name", "metadata"),
    [
        ('<image name="a.png"><box label="car" xtl="1" ytl="2" xbr="9"/></image>', "a.png", ""),
        (format_track({0: 0}), "a.png", ""),
        (format_track({0: 0}), "frame_000000.png", "<project><tasks><task/><task/></tasks></project>"),
    ],
    ids=["missing-coordinate", "no-frames", "several-videos"],
)
def test_invalid_export_is_rejected_with_its_line(tmp_path, body, image_name, metadata):
    with pytest.raises(LabelSyntaxError) as raised:
        read_export(tmp_path, body, [image_name], metadata)
    assert raised.value.line == 3
