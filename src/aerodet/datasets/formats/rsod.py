"""RSOD: one text file per image, in `<class>/Annotation/labels/`. The dataset's XML files are Pascal VOC.

Each row is `image.jpg class xmin ymin xmax ymax`.
"""

from collections.abc import Iterator

from aerodet.datasets.errors import LabelSyntaxError
from aerodet.datasets.image_index import parse_image_name
from aerodet.datasets.parsing import LabelFile, RowReader, parse_numbers
from aerodet.datasets.records import AnnotationRecord, LabelFormat, ObjectAnnotation, ReaderContext


def _parse_row(line: str) -> tuple[str, ObjectAnnotation]:
    """Return the row's image name and object."""
    names, left, top, right, bottom = line.rsplit(maxsplit=4)
    image_name, class_name = map(str.strip, names.rsplit("\t" if "\t" in names else None, maxsplit=1))
    if not parse_image_name(image_name).suffix:
        raise ValueError("the first field has no image extension")
    return image_name, ObjectAnnotation(class_name, parse_numbers((left, top, right, bottom)))


_ROW_READER = RowReader(_parse_row, "an image name, a class, and xmin ymin xmax ymax")


def _read_records(files: list[LabelFile], _context: ReaderContext) -> Iterator[AnnotationRecord]:
    for file in files:
        rows = _ROW_READER.read_rows(file)
        image_names = {image_name for image_name, _ in rows}
        if len(image_names) > 1:
            raise LabelSyntaxError(file.path, "the rows name several images, but RSOD has one file per image")
        objects = [annotation for _, annotation in rows]
        yield AnnotationRecord(file.path, objects, image_name=next(iter(image_names), ""))


FORMAT = LabelFormat("rsod", (".txt",), _ROW_READER.matches_file, _read_records)
