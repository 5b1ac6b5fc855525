"""NWPU VHR-10: one text file in `ground truth/` per image in `positive image set/`.

Each row is `(x1,y1),(x2,y2),class`, with a 1-based class number.
"""

import re
from collections.abc import Iterator

from aerodet.datasets.parsing import LabelFile, RowReader, parse_numbers
from aerodet.datasets.records import AnnotationRecord, LabelFormat, ObjectAnnotation, ReaderContext

CLASS_NAMES = (
    "airplane",
    "ship",
    "storage tank",
    "baseball diamond",
    "tennis court",
    "basketball court",
    "ground track field",
    "harbor",
    "bridge",
    "vehicle",
)
_CLASS_NAMES_BY_NUMBER = dict(enumerate(CLASS_NAMES, start=1))
_ROW_PATTERN = re.compile(r"\(([^,]+),([^,)]+)\)\s*,\s*\(([^,]+),([^,)]+)\)\s*,\s*(\d+)")


def _parse_row(line: str) -> ObjectAnnotation:
    row_match = _ROW_PATTERN.fullmatch(line)
    if not row_match:
        raise ValueError("the row does not match the pattern")
    *coordinates, class_number = row_match.groups()
    return ObjectAnnotation(_CLASS_NAMES_BY_NUMBER[int(class_number)], parse_numbers(coordinates))


_ROW_READER = RowReader(_parse_row, "(x1,y1),(x2,y2), and a class from 1 to 10")


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    context.declared_classes += CLASS_NAMES
    return (AnnotationRecord(file.path, _ROW_READER.read_rows(file)) for file in files)


FORMAT = LabelFormat(
    "nwpu", (".txt",), _ROW_READER.matches_file, _read_records, background_directory="negative image set"
)
