"""HRSC2016: one XML file per image. Each `<HRSC_Object>` has a horizontal and an oriented box.

Every object has the class `ship`, as in the benchmark's standard single-class task.
"""

from collections.abc import Iterator

from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.parsing import (
    LabelFile,
    XmlElement,
    parse_boolean,
    parse_child_numbers,
    parse_image_size,
)
from aerodet.datasets.records import (
    AnnotationRecord,
    LabelFormat,
    ObjectAnnotation,
    ReaderContext,
    oriented_box_to_points,
)

_ORIENTED_BOX_TAGS = ("mbox_cx", "mbox_cy", "mbox_w", "mbox_h", "mbox_ang")
_BOUNDS_TAGS = ("box_xmin", "box_ymin", "box_xmax", "box_ymax")


def _matches_file(file: LabelFile) -> bool:
    return b"<HRSC_Image" in file.head


def _read_records(files: list[LabelFile], _context: ReaderContext) -> Iterator[AnnotationRecord]:
    for file in files:
        root = file.read_xml()
        objects = [_parse_object(file, element) for element in root.iter("HRSC_Object")]
        declared_size = parse_image_size(root.findtext("Img_SizeWidth"), root.findtext("Img_SizeHeight"))
        yield AnnotationRecord(file.path, objects, declared_size=declared_size)


def _parse_object(file: LabelFile, element: XmlElement) -> ObjectAnnotation:
    corners = oriented_box_to_points(*parse_child_numbers(file, element, _ORIENTED_BOX_TAGS))
    bounds = parse_child_numbers(file, element, _BOUNDS_TAGS)
    flag = ObjectFlag.DIFFICULT if parse_boolean(element.findtext("difficult")) else ObjectFlag.NORMAL
    return ObjectAnnotation("ship", corners, flag, bounds)


FORMAT = LabelFormat("hrsc", (".xml",), _matches_file, _read_records, protocol="voc07")
