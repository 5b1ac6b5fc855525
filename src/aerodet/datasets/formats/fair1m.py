"""FAIR1M: one XML file per image, in `labelXml/`.

    <annotation><objects><object>
      <possibleresult> <name>Small Car</name> </possibleresult>
      <points> <point>x,y</point> … </points>
    </object></objects></annotation>

The fifth point repeats the first. Predictions have a `<probability>` after the name.
"""

from collections.abc import Iterator

from aerodet.datasets.errors import LabelSyntaxError
from aerodet.datasets.parsing import LabelFile, XmlElement, get_child_texts, parse_image_size, parse_numbers
from aerodet.datasets.records import AnnotationRecord, LabelFormat, ObjectAnnotation, ReaderContext

CLASS_NAMES = (
    "Boeing737",
    "Boeing747",
    "Boeing777",
    "Boeing787",
    "C919",
    "A220",
    "A321",
    "A330",
    "A350",
    "ARJ21",
    "other-airplane",
    "Passenger Ship",
    "Motorboat",
    "Fishing Boat",
    "Tugboat",
    "Engineering Ship",
    "Liquid Cargo Ship",
    "Dry Cargo Ship",
    "Warship",
    "other-ship",
    "Small Car",
    "Bus",
    "Cargo Truck",
    "Dump Truck",
    "Van",
    "Trailer",
    "Tractor",
    "Excavator",
    "Truck Tractor",
    "other-vehicle",
    "Basketball Court",
    "Tennis Court",
    "Football Field",
    "Baseball Field",
    "Intersection",
    "Roundabout",
    "Bridge",
)


def _matches_file(file: LabelFile) -> bool:
    return b"<objects" in file.head and b"<source" in file.head


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    for file in files:
        root = file.read_xml()
        objects = []
        for element in root.iter("object"):
            try:
                objects.append(_parse_object(element, context.has_scores))
            except StopIteration, KeyError, ValueError, TypeError:
                expected = "a <name>, a <probability>" if context.has_scores else "a <name>"
                cause = f"expected {expected} and five <point>s as x,y"
                raise LabelSyntaxError(file.path, cause, line=element.sourceline) from None
        yield AnnotationRecord(
            file.path,
            objects,
            image_name=root.findtext("source/filename", "").strip(),
            declared_size=parse_image_size(root.findtext("size/width"), root.findtext("size/height")),
        )


def _parse_object(element: XmlElement, has_score: bool) -> ObjectAnnotation:
    result_texts = get_child_texts(next(element.iterchildren("possibleresult")))
    class_name = result_texts["name"]
    if not class_name or class_name.isspace():
        raise ValueError("the class name is empty")
    point_texts = [point.text or "" for point in element.iter("point")]
    points = parse_numbers(",".join(point_texts).split(","))
    if len(point_texts) < 4 or len(points) != 2 * len(point_texts):
        raise ValueError("expected at least four x,y pairs")
    score = parse_numbers([result_texts["probability"]])[0] if has_score else 0
    return ObjectAnnotation(class_name, points, score=score)


FORMAT = LabelFormat(
    "fair1m", (".xml",), _matches_file, _read_records, protocol="fair1m", keeps_duplicates=True
)
