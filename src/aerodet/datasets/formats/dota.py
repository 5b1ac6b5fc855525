"""DOTA 1.0, 1.5 and 2.0: one text file per image, usually in `labelTxt/`.

    imagesource:GoogleEarth
    gsd:0.146
    x1 y1 x2 y2 x3 y3 x4 y4 class difficult

`difficult` is optional: 1 is difficult, and 2 is truncated by tiling.
"""

import re
from collections.abc import Iterator

from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.formats.class_lists import read_class_list
from aerodet.datasets.parsing import LabelFile, RowReader, parse_numbers
from aerodet.datasets.records import AnnotationRecord, LabelFormat, ObjectAnnotation, ReaderContext

CLASS_NAMES = (
    "plane",
    "baseball-diamond",
    "bridge",
    "ground-track-field",
    "small-vehicle",
    "large-vehicle",
    "ship",
    "tennis-court",
    "basketball-court",
    "storage-tank",
    "soccer-ball-field",
    "roundabout",
    "harbor",
    "swimming-pool",
    "helicopter",
)
"""The classes of DOTA 1.0."""
ADDITIONAL_CLASS_NAMES = ("container-crane", "airport", "helipad")
"""DOTA 1.5 adds the first, and DOTA 2.0 all three."""
TILE_NAME_PATTERN = re.compile(r"(.+)__[\d.]+__\d+___\d+")
"""The stem of a tile from DOTA's development kit: image name (group 1), scale, left and top."""

_FLAGS = {"0": ObjectFlag.NORMAL, "1": ObjectFlag.DIFFICULT, "2": ObjectFlag.TRUNCATED}
_HEADER_PREFIXES = ("imagesource:", "gsd:", "acquisition date")
_NUMBER_PATTERN = re.compile(r"[-+.\d][-+.\de]*")


def encode_class_name(class_name: str) -> str:
    """Return `class_name` with hyphens for spaces, because whitespace separates a row's fields."""
    return class_name.replace(" ", "-")


def _parse_row(line: str) -> ObjectAnnotation | None:
    fields = line.split()
    if len(fields) < 9 and line.lower().startswith(_HEADER_PREFIXES):
        return None
    has_flag = len(fields) > 9 and fields[-1].isdigit()
    flag = _FLAGS[fields.pop()] if has_flag else ObjectFlag.NORMAL
    is_integer_class = fields[8].isdigit()
    if _NUMBER_PATTERN.fullmatch(fields[8]) and (len(fields) > 9 or not is_integer_class):
        raise ValueError("the row has more than eight coordinates")
    points = parse_numbers(fields[:8])
    if is_integer_class and 0 < max(points[1:]) <= 1:
        raise ValueError("the row is a YOLO-OBB row that ends in an integer")
    return ObjectAnnotation(" ".join(fields[8:]), points, flag)


ROW_READER = RowReader(_parse_row, "eight coordinates, a class, and 0, 1 or 2")


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    context.declared_classes += read_class_list(context.files, files[0].path)
    decoded_names = {encode_class_name(name): name for name in context.declared_classes}
    for file in files:
        objects = ROW_READER.read_rows(file)
        if decoded_names:
            for annotation in objects:
                annotation.class_name = decoded_names.get(annotation.class_name, annotation.class_name)
        yield AnnotationRecord(file.path, objects)


FORMAT = LabelFormat("dota", (".txt",), ROW_READER.matches_file, _read_records, protocol="dota1.0")
