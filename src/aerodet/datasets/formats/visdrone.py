"""VisDrone: one text file per image, in `annotations/`.

    left,top,width,height,score,category,truncation,occlusion

Category 0 is an ignored region. Objects with a score of 0 or the category `others` are not evaluated.
"""

from collections.abc import Iterator

from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.parsing import LabelFile, RowReader, parse_numbers
from aerodet.datasets.records import (
    AnnotationRecord,
    LabelFormat,
    ObjectAnnotation,
    ReaderContext,
    xywh_to_points,
)

CLASS_NAMES = (
    "pedestrian",
    "people",
    "bicycle",
    "car",
    "van",
    "truck",
    "tricycle",
    "awning-tricycle",
    "bus",
    "motor",
    "others",
)
_IGNORED_REGION = "ignored region"
_NAMES_BY_CATEGORY: dict[float, str] = dict(enumerate((_IGNORED_REGION, *CLASS_NAMES)))


def _parse_row(line: str) -> ObjectAnnotation:
    left, top, width, height, score, category, _, _ = parse_numbers(line.rstrip(", ").split(","))
    class_name = _NAMES_BY_CATEGORY[category]
    flag = ObjectFlag.NORMAL if score and class_name != "others" else ObjectFlag.CROWD
    return ObjectAnnotation(class_name, xywh_to_points(left, top, width, height), flag, score=score)


_ROW_READER = RowReader(_parse_row, "left,top,width,height,score,category from 0 to 11,truncation,occlusion")


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    context.declared_classes += CLASS_NAMES
    for file in files:
        rows = _ROW_READER.read_rows(file)
        objects = [row for row in rows if row.class_name != _IGNORED_REGION]
        ignored_regions = [row.points for row in rows if row.class_name == _IGNORED_REGION]
        yield AnnotationRecord(file.path, objects, ignored_regions=ignored_regions)


FORMAT = LabelFormat(
    "visdrone", (".txt",), _ROW_READER.matches_file, _read_records, protocol="visdrone", keeps_duplicates=True
)
