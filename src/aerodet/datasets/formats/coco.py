"""COCO: one JSON file for many images, with the arrays `images`, `categories` and `annotations`.

`bbox` is left, top, width and height. Polygons in `segmentation` define the oriented box; RLE masks do not.
Tools disagree on the meaning of a `bbox` of five numbers, so such an object must also have a polygon.
"""

import math
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from msgspec import Struct

from aerodet.datasets.dataset import CocoIds, ObjectFlag
from aerodet.datasets.errors import LabelSyntaxError
from aerodet.datasets.parsing import LabelFile, parse_image_size
from aerodet.datasets.records import (
    AnnotationRecord,
    LabelFormat,
    ObjectAnnotation,
    ReaderContext,
    oriented_box_to_points,
    xywh_to_points,
)
from aerodet.datasets.validation_report import Problem
from aerodet.structures.class_names import normalize_name

_TOP_LEVEL_KEY_PATTERN = re.compile(rb'"(info|licenses|images|annotations|categories)"\s*:')
_REQUIRED_ARRAY_PATTERNS = (re.compile(rb'"images"\s*:\s*\['), re.compile(rb'"annotations"\s*:\s*\['))
_BACKGROUND_NAMES = ("_background_", "__background__")


class _CocoImage(Struct):
    id: int | str
    file_name: str = ""
    width: float | None = None
    height: float | None = None


class _CocoCategory(Struct):
    id: int | str
    name: str
    supercategory: Any = None


class _CvatAttributes(Struct, gc=False):
    rotation: float = 0
    """Degrees, clockwise on screen, about the center of `bbox`."""


class _CocoAnnotation(Struct, gc=False):
    image_id: int | str
    category_id: int | str
    bbox: tuple[float, ...] | None = None
    segmentation: list[list[float] | float] | dict[str, Any] | None = None
    area: float | None = None
    iscrowd: int | bool | None = None
    difficult: int | bool | None = None
    """DOTA's flag: 1 is difficult and 2 is truncated."""
    attributes: _CvatAttributes | list[Any] | None = None


class _CocoDocument(Struct):
    images: list[_CocoImage]
    categories: list[_CocoCategory]
    annotations: list[_CocoAnnotation]


class _AmbiguousBoxError(ValueError):
    """A `bbox` has five numbers, and there is no polygon."""


def flatten_segmentation(segmentation: Any) -> list[float] | None:
    """Return x, y, x, y, … of all polygons in `segmentation`; None for a mask or fewer than three points.

    Raises:
        ValueError: The number of coordinates is odd.
    """
    if not segmentation or not isinstance(segmentation, list):
        return None
    coordinates = list(chain(*segmentation)) if isinstance(segmentation[0], list) else segmentation
    if len(coordinates) % 2:
        raise ValueError("the number of coordinates is odd")
    return coordinates if len(coordinates) >= 6 else None


def _matches_file(file: LabelFile) -> bool:
    if file.path.name.startswith(("captions_", "person_keypoints_")):
        return False
    if file.starts_with(b"[") or not _TOP_LEVEL_KEY_PATTERN.search(file.head):
        return False
    return all(map(file.contains_pattern, _REQUIRED_ARRAY_PATTERNS))


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    for file in files:
        yield from _read_file(file, context)


def _list_class_names(document: _CocoDocument) -> list[str]:
    """Return the category names, without an unused background category or Roboflow root category."""
    root_names = {
        category.supercategory
        for category in document.categories
        if isinstance(category.supercategory, str) and category.supercategory != "none"
    }
    placeholder_ids = {
        category.id
        for category in document.categories
        if category.name in _BACKGROUND_NAMES
        or (category.supercategory == "none" and category.name in root_names)
    }
    if placeholder_ids:
        placeholder_ids -= {annotation.category_id for annotation in document.annotations}
    return [
        normalize_name(category.name)
        for category in document.categories
        if category.id not in placeholder_ids
    ]


def _read_file(file: LabelFile, context: ReaderContext) -> list[AnnotationRecord]:
    document = file.read_json(_CocoDocument)
    category_names = {category.id: normalize_name(category.name) for category in document.categories}
    context.declared_classes += _list_class_names(document)
    # pycocotools breaks ties between equal scores in the order of image IDs.
    images = sorted(document.images, key=lambda image: (isinstance(image.id, str), image.id))
    records = {
        image.id: AnnotationRecord(
            file.path,
            objects=[],
            image_name=image.file_name or str(image.id),
            is_single_image_file=False,
            is_unique_entry=True,
            declared_size=parse_image_size(str(image.width), str(image.height)),
            coco_ids=CocoIds(image.id, category_names),
        )
        for image in images
    }
    if len(records) < len(document.images) or len(category_names) < len(document.categories):
        raise LabelSyntaxError(file.path, "two images, or two categories, have the same id")

    for index, coco_annotation in enumerate(document.annotations):
        try:
            record = records[coco_annotation.image_id]
            annotation = _convert_annotation(coco_annotation, category_names[coco_annotation.category_id])
        except KeyError as error:
            cause = f"annotations[{index}] refers to the id {error}, which no image or category has"
            raise LabelSyntaxError(file.path, cause) from None
        except _AmbiguousBoxError:
            cause = (
                f"annotations[{index}] has five numbers in `bbox`, whose meaning differs between tools. "
                "Add the four corners as its `segmentation`"
            )
            raise LabelSyntaxError(file.path, cause) from None
        except TypeError, ValueError:
            cause = f"annotations[{index}] needs four numbers in `bbox`, and lists of x, y in `segmentation`"
            raise LabelSyntaxError(file.path, cause) from None
        if annotation is None:
            context.validation_report.add_problem(Problem.SHAPES_WITHOUT_BOXES, [record.image_name])
        else:
            record.objects.append(annotation)
    return list(records.values())


def _convert_annotation(annotation: _CocoAnnotation, class_name: str) -> ObjectAnnotation | None:
    """Return the object, or None if `annotation` has neither a box nor a polygon."""
    if annotation.difficult == ObjectFlag.TRUNCATED:
        flag = ObjectFlag.TRUNCATED
    elif annotation.iscrowd:
        flag = ObjectFlag.CROWD
    else:
        flag = ObjectFlag.DIFFICULT if annotation.difficult else ObjectFlag.NORMAL
    area = math.nan if annotation.area is None else annotation.area
    polygon = flatten_segmentation(annotation.segmentation)
    bbox = annotation.bbox or ()
    if len(bbox) == 5 and not polygon:
        raise _AmbiguousBoxError
    if len(bbox) in (5, 8) or (polygon and not any(bbox)):
        # `bbox` is an oriented box, four corners or a placeholder, so it does not state the bounds.
        return ObjectAnnotation(class_name, polygon or bbox, flag, area=area)
    bounds = xywh_to_points(*bbox) if bbox else None

    attributes = annotation.attributes
    if bbox and isinstance(attributes, _CvatAttributes) and attributes.rotation:
        left, top, width, height = bbox
        angle = math.radians(attributes.rotation)
        corners = oriented_box_to_points(left + width / 2, top + height / 2, width, height, angle)
        return ObjectAnnotation(class_name, corners, flag)
    if polygon:
        return ObjectAnnotation(class_name, polygon, flag, bounds, area)
    if bounds:
        return ObjectAnnotation(class_name, bounds, flag, area=area)
    return None


FORMAT = LabelFormat(
    "coco", (".json",), _matches_file, _read_records, protocol="coco", has_file_per_image=False
)
