"""Minimal datasets in each format's published layout. All have the same two objects in a 200×100 image."""

import json
import math
from typing import NamedTuple

import numpy as np
from helpers import make_voc_xml
from PIL import Image

IMAGE_WIDTH = 200
IMAGE_HEIGHT = 100

OBJECT_BOUNDS = [(20, 10, 60, 30), (100, 50, 150, 90)]
SHIP_CORNERS = [100, 60, 130, 20, 146, 32, 116, 72]
"""An oriented rectangle of 50 by 20 pixels, as x, y, x, y, …"""
SHIP_BOX = (123, 46, 50, 20, math.atan2(-40, 30))
"""The same rectangle as center x, center y, width, height and angle."""


class Layout(NamedTuple):
    """The argument of `write_files` for one format, and the values that reading it must produce."""

    files: dict
    class_name: str
    split: str | None
    protocol: str


def write_files(root, files):
    """Write `files` under `root`: None is a unique image, a string is text, and any other value is JSON."""
    for relative_path, content in files.items():
        path = root / relative_path
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            rng = np.random.default_rng(list(relative_path.encode()))
            pixels = rng.integers(1, 255, (IMAGE_HEIGHT, IMAGE_WIDTH, 3), np.uint8)
            Image.fromarray(pixels).save(path)
        else:
            text = content if isinstance(content, str) else json.dumps(content)
            path.write_bytes(text.encode())
    return root


def bounds_to_quadrilateral(bounds):
    left, top, right, bottom = bounds
    return [left, top, right, top, right, bottom, left, bottom]


def bounds_to_xywh(bounds):
    left, top, right, bottom = bounds
    return [left, top, right - left, bottom - top]


def format_rows(template, rows, separator=" "):
    """Return one line per row: `template` with the row's values, joined by `separator`, in place of `{}`."""
    return "".join(template.format(separator.join(map(str, row))) + "\n" for row in rows)


def format_xml_elements(**contents):
    return "".join(f"<{tag}>{content}</{tag}>" for tag, content in contents.items())


def build_coco_document(images, annotations, categories=("car",)):
    """`images` are file names; `annotations` are (image index, category index, bounds, extra fields).

    Category IDs are not consecutive, so that a reader cannot use them as indices.
    """
    return {
        "images": [
            {"id": index, "file_name": file_name, "width": IMAGE_WIDTH, "height": IMAGE_HEIGHT}
            for index, file_name in enumerate(images)
        ],
        "categories": [{"id": 3 * index, "name": name} for index, name in enumerate(categories)],
        "annotations": [
            {
                "id": annotation_id,
                "image_id": image_index,
                "category_id": 3 * category_index,
                "bbox": bounds_to_xywh(bounds),
                **extra_fields,
            }
            for annotation_id, (image_index, category_index, bounds, extra_fields) in enumerate(
                annotations, 1
            )
        ],
    }


def format_fair1m_xml(quadrilaterals, name="Small Car"):
    objects = ""
    for coordinates in quadrilaterals:
        closed_ring = np.reshape(coordinates + coordinates[:2], (-1, 2))
        points = "".join(format_xml_elements(point=f"{x},{y}") for x, y in closed_ring)
        content = format_xml_elements(possibleresult=format_xml_elements(name=name), points=points)
        objects += format_xml_elements(object=content)
    source = format_xml_elements(filename="1.tif")
    return format_xml_elements(annotation=format_xml_elements(source=source, objects=objects))


def _format_hrsc_xml(all_bounds):
    objects = ""
    for left, top, right, bottom in all_bounds:
        content = format_xml_elements(
            box_xmin=left,
            box_ymin=top,
            box_xmax=right,
            box_ymax=bottom,
            mbox_ang=0,
            mbox_cx=(left + right) / 2,
            mbox_cy=(top + bottom) / 2,
            mbox_w=right - left,
            mbox_h=bottom - top,
        )
        objects += format_xml_elements(HRSC_Object=content)
    return format_xml_elements(HRSC_Image=format_xml_elements(HRSC_Objects=objects))


QUADRILATERALS = [bounds_to_quadrilateral(bounds) for bounds in OBJECT_BOUNDS]
NORMALIZED_QUADRILATERALS = np.divide(QUADRILATERALS, [IMAGE_WIDTH, IMAGE_HEIGHT] * 4).tolist()
YOLO_ROWS = "0 0.2 0.2 0.2 0.2\n0 0.625 0.7 0.25 0.4\n"
CSV_TABLE = "image_path,xmin,ymin,xmax,ymax,label\n" + format_rows("a.png,{},car", OBJECT_BOUNDS, ",")

_XYWH_BOXES = [bounds_to_xywh(bounds) for bounds in OBJECT_BOUNDS]
_SCIENTIFIC_QUADRILATERALS = [[f"{value:e}" for value in coordinates] for coordinates in QUADRILATERALS]
_COCO_DOCUMENT = build_coco_document(
    ["a.jpg"], [(0, 1, bounds, {}) for bounds in OBJECT_BOUNDS], ["_background_", "car"]
)
_LABELME_DOCUMENT = {
    "shapes": [
        {"label": "car", "shape_type": "rectangle", "points": [[right, top], [left, bottom]]}
        for left, top, right, bottom in OBJECT_BOUNDS
    ],
    "imagePath": "..\\x\\a.png",
    "imageData": None,
}

LAYOUTS = {
    "dota": Layout(
        {
            "val/images/P1.png": None,
            "val/labelTxt-v1.0/labelTxt/P1.txt": (
                "imagesource:GF\ngsd:null\n" + format_rows("{} ship 0", QUADRILATERALS)
            ),
        },
        class_name="ship",
        split="val",
        protocol="dota1.0",
    ),
    "fair1m": Layout(
        {"train/part1/images/1.tif": None, "train/part1/labelXml/1.xml": format_fair1m_xml(QUADRILATERALS)},
        class_name="Small Car",
        split="train",
        protocol="fair1m",
    ),
    "rsod": Layout(
        {
            "oiltank/JPEGImages/o_1.jpg": None,
            "oiltank/Annotation/labels/o_1.txt": format_rows("o_1.jpg\toiltank\t{}", OBJECT_BOUNDS, "\t"),
        },
        class_name="oiltank",
        split=None,
        protocol="voc12",
    ),
    "ucas-aod": Layout(
        {
            "CAR/P0001.png": None,
            "CAR/P0001.txt": format_rows("{}\t9e+01\t1\t2\t3\t4\t", _SCIENTIFIC_QUADRILATERALS, "\t"),
        },
        class_name="car",
        split=None,
        protocol="voc12",
    ),
    "uavdt": Layout(
        {
            "M/M0203/img000001.jpg": None,
            "GT/M0203_gt_whole.txt": format_rows("1,1,{},1,1,3", _XYWH_BOXES, ","),
            "GT/M0203_gt.txt": "1,1,5,5,5,5,1,1,-1\n",
        },
        class_name="bus",
        split="test",
        protocol="uavdt",
    ),
    "visdrone": Layout(
        {
            "VisDrone2019-DET-val/images/1_d.jpg": None,
            "VisDrone2019-DET-val/annotations/1_d.txt": format_rows("{},1,4,0,0,", _XYWH_BOXES, ","),
        },
        class_name="car",
        split="val",
        protocol="visdrone",
    ),
    "nwpu": Layout(
        {
            "positive image set/001.jpg": None,
            "ground truth/001.txt": "( 20, 10),( 60, 30),3 \n(100,50),(150,90),3\n",
        },
        class_name="storage tank",
        split=None,
        protocol="voc12",
    ),
    "voc": Layout(
        {
            "JPEGImages/a.jpg": None,
            "Annotations/a.xml": make_voc_xml([("car", bounds) for bounds in OBJECT_BOUNDS]),
            "ImageSets/Main/val.txt": "a\n",
        },
        class_name="car",
        split="val",
        protocol="voc12",
    ),
    "hrsc": Layout(
        {"Train/AllImages/1.bmp": None, "Train/Annotations/1.xml": _format_hrsc_xml(OBJECT_BOUNDS)},
        class_name="ship",
        split="train",
        protocol="voc07",
    ),
    "coco": Layout(
        {"val2017/a.jpg": None, "annotations/instances_val2017.json": json.dumps(_COCO_DOCUMENT, indent=1)},
        class_name="car",
        split="val",
        protocol="coco",
    ),
    "yolo": Layout(
        {
            "data.yaml": "path: C:\\old\nvalidation: ../b/images\nnames:\n  0: no\n",
            "b/images/a.jpg": None,
            "b/labels/a.txt": YOLO_ROWS,
        },
        class_name="no",
        split="val",
        protocol="voc12",
    ),
    "yolo-obb": Layout(
        {
            "classes.txt": "grüne Fläche\n",
            "a.webp": None,
            "a.txt": format_rows("0, {}", NORMALIZED_QUADRILATERALS, ", "),
        },
        class_name="grüne Fläche",
        split=None,
        protocol="voc12",
    ),
    "labelme": Layout(
        {"a.png": None, "a.json": json.dumps(_LABELME_DOCUMENT, indent=1)},
        class_name="car",
        split=None,
        protocol="voc12",
    ),
    "csv": Layout({"a.png": None, "boxes.csv": CSV_TABLE}, class_name="car", split=None, protocol="voc12"),
}
"""By format name."""
