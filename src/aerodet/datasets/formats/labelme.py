"""LabelMe: one JSON file per image. Each of its `shapes` has a `label`, `points` and a `shape_type`.

Shapes with the same `label` and `group_id` are the parts of one object.
"""

import math
import re
from collections.abc import Iterator
from itertools import chain

from msgspec import Struct

from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.formats.shapes import merge_grouped_parts, points_to_bounds
from aerodet.datasets.parsing import LabelFile, parse_image_size
from aerodet.datasets.records import AnnotationRecord, LabelFormat, ObjectAnnotation, ReaderContext
from aerodet.datasets.validation_report import Problem

_MIN_POINT_COUNTS = {"rectangle": 2, "mask": 2, "polygon": 3, "oriented_rectangle": 4, "rotation": 4}
"""By `shape_type`, for the types whose points can be used unchanged."""
_IGNORE_LABEL = "__ignore__"
_BACKGROUND_LABEL = "_background_"
_SHAPES_KEY_PATTERN = re.compile(rb'"shapes"\s*:')


class _LabelMeShape(Struct):
    label: str
    points: list[tuple[float, float]]
    shape_type: str | None = None
    group_id: int | str | None = None
    difficult: bool | None = None
    flags: dict[str, bool] | None = None


class _LabelMeDocument(Struct, rename="camel"):
    shapes: list[_LabelMeShape]
    image_path: str | None = None
    image_width: float | None = None
    image_height: float | None = None


def _matches_file(file: LabelFile) -> bool:
    if _SHAPES_KEY_PATTERN.search(file.head):
        return True
    # An embedded image can precede `shapes` and fill the head.
    return b'"imageData"' in file.head and file.contains_pattern(_SHAPES_KEY_PATTERN)


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    for file in files:
        document = file.read_json(_LabelMeDocument)
        parts = []
        ignored_regions = []
        for shape in document.shapes:
            points = _extract_points(shape)
            label = shape.label.strip()
            if points is None:
                context.validation_report.add_problem(Problem.SHAPES_WITHOUT_BOXES, [file.path.name])
            elif label == _IGNORE_LABEL:
                ignored_regions.append(points_to_bounds(points))
            elif label != _BACKGROUND_LABEL:
                is_difficult = shape.difficult or (shape.flags or {}).get("difficult")
                flag = ObjectFlag.DIFFICULT if is_difficult else ObjectFlag.NORMAL
                group_id = None if shape.group_id == "" else shape.group_id
                parts.append((ObjectAnnotation(label, points, flag), group_id))
        yield AnnotationRecord(
            file.path,
            merge_grouped_parts(parts),
            image_name=document.image_path or "",
            declared_size=parse_image_size(str(document.image_width), str(document.image_height)),
            ignored_regions=ignored_regions,
        )


def _extract_points(shape: _LabelMeShape) -> list[float] | None:
    """Return the `ObjectAnnotation.points` of `shape`, or None if it is a point, a line or incomplete."""
    shape_type = shape.shape_type or "polygon"
    if shape_type == "circle" and len(shape.points) == 2:
        center_x, center_y = shape.points[0]
        radius = math.dist(*shape.points)
        return [center_x - radius, center_y - radius, center_x + radius, center_y + radius]
    if len(shape.points) < _MIN_POINT_COUNTS.get(shape_type, math.inf):
        return None
    return list(chain(*shape.points))


FORMAT = LabelFormat("labelme", (".json",), _matches_file, _read_records)
