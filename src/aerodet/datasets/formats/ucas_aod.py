"""UCAS-AOD: one text file next to each image in `CAR/` and `PLANE/`. `Neg/` contains background images.

    [class] x1 y1 x2 y2 x3 y3 x4 y4 theta left top width height

The last five numbers are inconsistent with the corners and are not used.
"""

from collections.abc import Iterator
from pathlib import Path

from aerodet.datasets.parsing import LabelFile, RowReader, parse_numbers
from aerodet.datasets.records import AnnotationRecord, LabelFormat, ObjectAnnotation, ReaderContext


def _parse_row(line: str) -> ObjectAnnotation:
    """Return the row's object, with an empty class name if the row has none."""
    fields = line.split()
    class_name = fields.pop(0) if fields[0][0].isalpha() else ""
    numbers = parse_numbers(fields)
    # A YOLO hexagon also has 13 numbers, but its coordinates are normalized.
    if len(numbers) != 13 or max(numbers[1:]) <= 2:
        raise ValueError("expected 13 numbers with pixel coordinates")
    return ObjectAnnotation(class_name, numbers[:8])


_ROW_READER = RowReader(_parse_row, "13 numbers: eight coordinates, theta, left, top, width and height")


def _read_records(files: list[LabelFile], _context: ReaderContext) -> Iterator[AnnotationRecord]:
    for file in files:
        objects = _ROW_READER.read_rows(file)
        default_class_name = _infer_class_name(file.path)
        for annotation in objects:
            annotation.class_name = annotation.class_name or default_class_name
        yield AnnotationRecord(file.path, objects)


def _infer_class_name(label_path: Path) -> str:
    """Return `car` or `plane` if one of the three nearest ancestors has that name, else the parent's name."""
    ancestor_names = [part.lower() for part in reversed(label_path.absolute().parts[:-1])]
    return next((name for name in ancestor_names[:3] if name in ("car", "plane")), ancestor_names[0])


FORMAT = LabelFormat(
    "ucas-aod", (".txt",), _ROW_READER.matches_file, _read_records, background_directory="neg"
)
