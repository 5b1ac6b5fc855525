"""Behavior that the label formats have in common."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from layouts import (
    LAYOUTS,
    OBJECT_BOUNDS,
    SHIP_BOX,
    SHIP_CORNERS,
    build_coco_document,
    format_rows,
    format_xml_elements,
    write_files,
)

from aerodet import AerodetError, read_dataset
from aerodet.datasets.errors import LabelSyntaxError
from aerodet.datasets.formats.voc import CORNER_TAGS

pytestmark = pytest.mark.filterwarnings("error::aerodet.AerodetWarning")

SHIP_POINTS = np.reshape(SHIP_CORNERS, (4, 2))
SHIP_EDGE_MIDPOINTS = (np.roll(SHIP_POINTS, 1, axis=0) + SHIP_POINTS) / 2
SHIP_OCTAGON = np.stack([SHIP_EDGE_MIDPOINTS, SHIP_POINTS], axis=1).reshape(8, 2)
"""The ship's rectangle with an extra vertex on each edge."""

CORRUPTING_TEXTS = ["", "nan", "1e999", "-", ",", " ", "\n", "<", '"', "[]", "\0", "é"]


def add_platform_artifacts(files):
    """Return `files` with byte-order marks, CRLF, blank lines, uppercase extensions and unrelated files."""
    modified_files = {
        "Thumbs.db": "\0",
        "__MACOSX/._a.txt": "\0\5",
        "README.txt": "Some words.\n",
        ".DS_Store": "\0",
    }
    for name, text in files.items():
        stem, _, extension = name.rpartition(".")
        content = None if text is None else "\ufeff" + text.replace("\n", "\r\n\r\n")
        modified_files[f"{stem}.{extension.upper()}"] = content
    return modified_files


def format_oriented_voc_xml(tags, values):
    box = format_xml_elements(**dict(zip(tags, values, strict=True)))
    content = format_xml_elements(name="ship", robndbox=box)
    return format_xml_elements(annotation=format_xml_elements(object=content))


@pytest.mark.parametrize("has_artifacts", [False, True])
@pytest.mark.parametrize("format_name", LAYOUTS)
def test_format_is_detected_in_its_published_layout(tmp_path, format_name, has_artifacts):
    layout = LAYOUTS[format_name]
    files = add_platform_artifacts(layout.files) if has_artifacts else layout.files
    root = write_files(tmp_path / "données aériennes", files)
    for dataset in (read_dataset(root), read_dataset(root, format=format_name)):
        (sample,) = dataset.samples
        assert dataset.format == format_name
        assert dataset.protocol == layout.protocol
        assert dataset.count_objects([sample]) == {layout.class_name: 2}
        assert sample.splits == ({layout.split} if layout.split else set())
        assert sample.annotations.bounds == pytest.approx(np.array(OBJECT_BOUNDS))
        assert not sample.annotations.has_oriented_objects


@pytest.mark.parametrize(
    "format_name", ["dota", "rsod", "ucas-aod", "uavdt", "visdrone", "nwpu", "yolo", "csv"]
)
def test_invalid_row_error_has_path_and_line(tmp_path, format_name):
    files = LAYOUTS[format_name].files
    label_name = next(name for name, text in files.items() if text and name.endswith((".txt", ".csv")))
    lines = files[label_name].splitlines()
    lines[-1] = lines[-1].replace("5", "x")
    write_files(tmp_path, files | {label_name: "\n".join(lines)})
    with pytest.raises(LabelSyntaxError) as raised:
        read_dataset(tmp_path)
    assert raised.value.path == tmp_path / label_name
    assert raised.value.line == len(lines)
    assert str(raised.value).startswith(f"{tmp_path / label_name}, line {len(lines)}: ")


@given(st.sampled_from(list(LAYOUTS)), st.data())
def test_corrupt_file_yields_finite_annotations_or_a_one_line_error(tmp_path_factory, format_name, data):
    files = dict(LAYOUTS[format_name].files)
    label_name = data.draw(st.sampled_from([name for name, text in files.items() if text]))
    text = files[label_name]
    start = data.draw(st.integers(0, len(text)))
    replacement = data.draw(st.sampled_from(CORRUPTING_TEXTS))
    end = start + data.draw(st.integers(0, 9))
    files[label_name] = text[:start] + replacement + text[end:]
    root = write_files(tmp_path_factory.mktemp("corrupt"), files)
    try:
        dataset = read_dataset(root, quiet=True)
    except AerodetError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert all(np.isfinite(sample.annotations.corners).all() for sample in dataset.samples)


ORIENTED_LABEL_FILES = {
    "dota": {"a.txt": format_rows("{} ship", [SHIP_CORNERS])},
    "dota-self-intersecting": {"a.txt": format_rows("{} ship", [SHIP_POINTS[[0, 2, 1, 3]].ravel()])},
    "rolabelimg": {"a.xml": format_oriented_voc_xml(("cx", "cy", "w", "h", "angle"), SHIP_BOX)},
    "dior-r": {"a.xml": format_oriented_voc_xml(CORNER_TAGS, SHIP_CORNERS)},
    "yolo-closed-ring": {
        "a.txt": format_rows("0 {}", [np.divide(SHIP_CORNERS + SHIP_CORNERS[:2], [200, 100] * 5)]),
        "classes.txt": "ship",
    },
    "labelme": {"a.json": {"shapes": [{"label": "ship", "points": SHIP_OCTAGON.tolist()}]}},
    "coco-two-polygons": {
        "x.json": build_coco_document(
            ["a.png"], [(0, 0, (100, 20, 146, 72), {"segmentation": SHIP_OCTAGON.reshape(2, 8).tolist()})]
        )
    },
}


@pytest.mark.parametrize("dialect", ORIENTED_LABEL_FILES)
def test_oriented_boxes_and_polygons_yield_the_same_corners(tmp_path, dialect):
    write_files(tmp_path, {"a.png": None} | ORIENTED_LABEL_FILES[dialect])
    annotations = read_dataset(tmp_path).samples[0].annotations
    assert sorted(annotations.corners[0].round(4).tolist()) == sorted(SHIP_POINTS.tolist())
    assert annotations.bounds[0] == pytest.approx([100, 20, 146, 72])
    assert annotations.areas[0] == pytest.approx(1000)
    assert annotations.has_oriented_objects


@pytest.mark.parametrize("format_name", LAYOUTS)
def test_annotation_arrays_have_the_dtypes_of_the_checkpoint_digest(tmp_path, format_name):
    (sample,) = read_dataset(write_files(tmp_path, LAYOUTS[format_name].files)).samples
    annotations = sample.annotations
    assert annotations.bounds.dtype == annotations.corners.dtype == annotations.areas.dtype == np.float64
    assert annotations.class_ids.dtype == annotations.flags.dtype == np.int64
