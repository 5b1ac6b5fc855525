"""Pascal VOC and its oriented dialects: one XML file per image.

    <annotation>
      <object>
        <name>aircraft</name> <difficult>0</difficult>
        <bndbox> <xmin>217</xmin> <ymin>166</ymin> <xmax>286</xmax> <ymax>219</ymax> </bndbox>
      </object>
    </annotation>

roLabelImg's `<robndbox>` has a center, a size and an angle in radians; DIOR-R's has four corners. CVAT
rotates a `<bndbox>` by a `rotation` attribute, in degrees. Angles are clockwise on screen.
ArcGIS writes class values as `<name>`, and their names in an .emd file.
"""

from collections.abc import Iterator
from pathlib import Path

from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.errors import LabelSyntaxError, MissingElementError
from aerodet.datasets.formats import arcgis
from aerodet.datasets.formats.shapes import rotate_bounds
from aerodet.datasets.parsing import (
    LabelFile,
    XmlElement,
    get_child_texts,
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

BOUNDS_TAGS = ("xmin", "ymin", "xmax", "ymax")
CORNER_TAGS = tuple(
    f"{axis}_{corner}" for corner in ("left_top", "right_top", "right_bottom", "left_bottom") for axis in "xy"
)
_ORIENTED_BOX_TAGS = ("cx", "cy", "w", "h", "angle")


def _matches_file(file: LabelFile) -> bool:
    head = file.head.replace(b"\0", b"")  # The XML can be UTF-16.
    return (b"<annotation>" in head or b"<annotation " in head) and b"<annotations" not in head


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    definition_paths = [
        path for path in context.files if path.name.lower().endswith(arcgis.DEFINITION_SUFFIX)
    ]
    names_by_directory: dict[Path, dict[str, str]] = {}
    for file in files:
        record = _read_file(file)
        if definition_paths:
            directory = file.path.parent
            if directory not in names_by_directory:
                names_by_directory[directory] = arcgis.read_class_names(definition_paths, file.path)
            names_by_value = names_by_directory[directory]
            for annotation in record.objects:
                annotation.class_name = names_by_value.get(
                    annotation.class_name.strip(), annotation.class_name
                )
        yield record


def _read_file(file: LabelFile) -> AnnotationRecord:
    root = file.read_xml()
    if root.tag != "annotation":
        cause = f"expected Pascal VOC's <annotation>, not <{root.tag}>"
        raise LabelSyntaxError(file.path, cause, line=root.sourceline)
    record = AnnotationRecord(file.path, objects=[])
    for element in root:
        match element.tag:
            case "object":
                record.objects.append(_parse_object(file, element))
            case "filename":
                record.image_name = (element.text or "").strip()
            case "size":
                size_texts = get_child_texts(element)
                record.declared_size = parse_image_size(size_texts.get("width"), size_texts.get("height"))
            case "objects" | "outputs" if len(element):
                # Other formats nest their objects in these, and would be read as having no objects.
                raise LabelSyntaxError(
                    file.path, f"Pascal VOC has no <{element.tag}>", line=element.sourceline
                )
    return record


def _parse_object(file: LabelFile, element: XmlElement) -> ObjectAnnotation:
    children = {child.tag: child for child in element}
    class_name = children["name"].text if "name" in children else None
    if not class_name or class_name.isspace():
        raise MissingElementError(file.path, "name", line=element.sourceline)
    is_difficult = "difficult" in children and parse_boolean(children["difficult"].text)
    flag = ObjectFlag.DIFFICULT if is_difficult else ObjectFlag.NORMAL
    bounds = parse_child_numbers(file, children["bndbox"], BOUNDS_TAGS) if "bndbox" in children else None

    if "robndbox" in children:
        return ObjectAnnotation(class_name, _parse_oriented_box(file, children["robndbox"]), flag, bounds)
    if bounds is None:
        raise MissingElementError(file.path, "bndbox", line=element.sourceline)
    if "attributes" in children:
        rotation = children["attributes"].find("attribute[name='rotation']")
        if rotation is not None:
            (degrees,) = parse_child_numbers(file, rotation, ("value",))
            return ObjectAnnotation(class_name, rotate_bounds(bounds, degrees), flag)
    return ObjectAnnotation(class_name, bounds, flag)


def _parse_oriented_box(file: LabelFile, element: XmlElement) -> tuple[float, ...]:
    """Return the 8 corner coordinates of a `<robndbox>` in either dialect."""
    if element.find("cx") is None:
        return parse_child_numbers(file, element, CORNER_TAGS)
    return oriented_box_to_points(*parse_child_numbers(file, element, _ORIENTED_BOX_TAGS))


FORMAT = LabelFormat("voc", (".xml",), _matches_file, _read_records)
