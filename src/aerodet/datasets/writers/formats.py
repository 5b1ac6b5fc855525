"""One writer for each output label format, which writes the label files of `OutputImage`s."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from lxml import etree

from aerodet.datasets.dataset import Annotations, ObjectFlag
from aerodet.datasets.format_detection import normalize_format_name
from aerodet.datasets.formats import dota, voc
from aerodet.datasets.parsing import XmlElement
from aerodet.datasets.writers.images import OutputImage, crop_annotations
from aerodet.datasets.writers.serialization import (
    UnsupportedNameError,
    append_element,
    format_decimal,
    write_lines,
    write_xml,
)
from aerodet.errors import InvalidParameterError, Parameter, emit_warning, warn_skipped
from aerodet.ops.polygons import is_oriented

YOLO_PRECISION = 10
"""The number of decimals of a normalized coordinate."""


@dataclass(frozen=True)
class LabelWriter:
    """An output label format."""

    name: str
    get_image_directory: Callable[[str | None], Path]
    """Returns the directory for the images of a split, relative to the data set's root."""
    write_labels: Callable[[Path, Sequence[OutputImage], Sequence[str]], int]
    """Takes the root, the images and the class names, and returns the number of objects written."""
    supports_crowds: bool = False
    """If False, `write_labels` gets no crowd objects: their regions are set to black."""


def _write_coco(root: Path, images: Sequence[OutputImage], class_names: Sequence[str]) -> int:
    """Write one file for each split. Image and annotation IDs start at 1 and are unique across splits."""
    categories = [{"id": category_id, "name": name} for category_id, name in enumerate(class_names, 1)]
    image_id = 0
    object_count = 0
    for split, split_images in _group_by_split(images).items():
        image_entries = []
        annotation_entries = []
        for image in split_images:
            image_id += 1
            width, height = image.size
            image_entries.append(
                {"id": image_id, "file_name": image.path.name, "width": width, "height": height}
            )
            annotation_entries += _build_coco_annotations(image, image_id, first_id=object_count + 1)
            object_count += len(image.annotations)
        document = {
            "info": {},
            "licenses": [],
            "images": image_entries,
            "categories": categories,
            "annotations": annotation_entries,
        }
        write_lines(root / (split or "") / "annotations.json", [json.dumps(document)])
    return object_count


def _build_coco_annotations(image: OutputImage, image_id: int, first_id: int) -> list[dict[str, Any]]:
    annotations = image.annotations
    bboxes = np.hstack([annotations.bounds[:, :2], annotations.horizontal_boxes[:, 2:4]]).round(4).tolist()
    segmentations = annotations.corners.reshape(-1, 1, 8).round(4).tolist()
    areas = annotations.areas.round(4).tolist()
    class_ids = annotations.class_ids.tolist()
    entries = []
    for index, flag in enumerate(annotations.flags.tolist()):
        entry = {
            "id": first_id + index,
            "image_id": image_id,
            "category_id": class_ids[index] + 1,
            "bbox": bboxes[index],
            "segmentation": segmentations[index],
            "area": areas[index],
            "iscrowd": int(flag >= ObjectFlag.TRUNCATED),
        }
        if flag in (ObjectFlag.DIFFICULT, ObjectFlag.TRUNCATED):
            entry["difficult"] = flag
        entries.append(entry)
    return entries


def _write_yolo(
    root: Path, images: Sequence[OutputImage], class_names: Sequence[str], *, oriented: bool
) -> int:
    skipped_locations = []
    difficult_count = 0
    for image in images:
        annotations = _clip_to_image(image, oriented=oriented)
        # (N, 4, 2) corners, or (N, 2, 2) center and size.
        pixel_values = (
            annotations.corners if oriented else annotations.horizontal_boxes[:, :4].reshape(-1, 2, 2)
        )
        values = pixel_values / image.size
        writable_mask = annotations.flags < ObjectFlag.TRUNCATED
        skipped_locations += [image.path.name] * (len(image.annotations) - np.count_nonzero(writable_mask))
        difficult_count += int(np.count_nonzero(annotations.flags[writable_mask] == ObjectFlag.DIFFICULT))
        rows = values[writable_mask].reshape(-1, 2 * values.shape[1]).tolist()
        lines = (
            " ".join([str(class_id), *(format_decimal(value, YOLO_PRECISION) for value in row)])
            for class_id, row in zip(annotations.class_ids[writable_mask].tolist(), rows, strict=True)
        )
        write_lines(_get_label_path(image, "labels", ".txt"), lines)
    split_directories = {split: f"{split}/images" for split in _group_by_split(images) if split}
    config = {**split_directories, "names": dict(enumerate(class_names))}
    (root / "data.yaml").write_text(yaml.safe_dump(config, sort_keys=False, allow_unicode=True), "utf-8")

    warn_skipped("truncated or out-of-image object(s), which YOLO cannot mark, in", skipped_locations)
    if difficult_count:
        emit_warning(
            f"{difficult_count} difficult object(s) are written as normal ones: YOLO has no such flag."
        )
    if not oriented and any(image.annotations.has_oriented_objects for image in images):
        emit_warning(
            t"Oriented boxes are written as horizontal boxes. {Parameter('to', 'yolo-obb')} keeps them."
        )
    if not {"train", "val"} <= split_directories.keys():
        emit_warning(
            t"YOLO trainers require both train and val in data.yaml. "
            t"{Parameter('hold_out', True)} creates a val split."
        )
    return _count_objects(images) - len(skipped_locations)


def _clip_to_image(image: OutputImage, *, oriented: bool) -> Annotations:
    """Clip the corners if `oriented`, or else the bounds, and drop the objects outside `image`.

    YOLO trainers discard an image that has a normalized coordinate outside [0, 1].
    """
    if oriented:
        return crop_annotations(image.annotations, (0, 0, *image.size), min_visible_fraction=0)
    bounds = image.annotations.bounds
    inside_mask = ((bounds[:, :2] < image.size) & (bounds[:, 2:] > 0)).all(axis=1)
    clipped_bounds = np.clip(bounds, 0, np.tile(image.size, 2))
    return replace(image.annotations, bounds=clipped_bounds)[inside_mask]


def _write_dota(root: Path, images: Sequence[OutputImage], class_names: Sequence[str]) -> int:
    encoded_names = [dota.encode_class_name(name) for name in class_names]
    for name, encoded_name in zip(class_names, encoded_names, strict=True):
        if encoded_names.count(encoded_name) > 1:
            message = (
                f"DOTA class names cannot contain spaces, so '{name}' collides with another. Rename one."
            )
            raise UnsupportedNameError(message, name=name)
    for image in images:
        annotations = image.annotations
        corner_rows = annotations.corners.reshape(-1, 8).tolist()
        difficulties = annotations.flags.tolist()
        lines = (
            " ".join([*map(format_decimal, corners), encoded_names[class_id], str(difficulty)])
            for corners, class_id, difficulty in zip(
                corner_rows, annotations.class_ids, difficulties, strict=True
            )
        )
        write_lines(_get_label_path(image, "labelTxt", ".txt"), lines)
    write_lines(root / "classes.txt", class_names)
    return _count_objects(images)


def _write_voc(root: Path, images: Sequence[OutputImage], class_names: Sequence[str]) -> int:
    for image in images:
        write_xml(_get_label_path(image, "Annotations", ".xml"), _build_voc_document(image, class_names))
    for split, split_images in _group_by_split(images).items():
        if split:
            stems = [image.path.stem for image in split_images]
            write_lines(root / "ImageSets" / "Main" / f"{split}.txt", stems)
    return _count_objects(images)


def _build_voc_document(image: OutputImage, class_names: Sequence[str]) -> XmlElement:
    annotations = image.annotations
    width, height = image.size
    document = etree.Element("annotation")
    append_element(document, "filename").text = image.path.name
    append_element(document, "size", width=width, height=height, depth=3)
    oriented_mask = is_oriented(annotations.corners)
    for index, flag in enumerate(annotations.flags.tolist()):
        element = append_element(
            document,
            "object",
            name=class_names[annotations.class_ids[index]],
            pose="Unspecified",
            truncated=int(flag == ObjectFlag.TRUNCATED),
            difficult=int(flag != ObjectFlag.NORMAL),
        )
        bounds = map(format_decimal, annotations.bounds[index].tolist())
        append_element(element, "bndbox", **dict(zip(voc.BOUNDS_TAGS, bounds, strict=True)))
        if oriented_mask[index]:
            corners = map(format_decimal, annotations.corners[index].ravel().tolist())
            append_element(element, "robndbox", **dict(zip(voc.CORNER_TAGS, corners, strict=True)))
    return document


def _get_label_path(image: OutputImage, directory_name: str, suffix: str) -> Path:
    """Return the image's label file in a sibling of the image directory."""
    return image.path.parent.parent / directory_name / f"{image.path.stem}{suffix}"


def _group_by_split(images: Sequence[OutputImage]) -> dict[str | None, list[OutputImage]]:
    images_by_split: dict[str | None, list[OutputImage]] = {}
    for image in images:
        images_by_split.setdefault(image.split, []).append(image)
    return images_by_split


def _count_objects(images: Sequence[OutputImage]) -> int:
    return sum(len(image.annotations) for image in images)


def _get_split_image_directory(split: str | None) -> Path:
    return Path(split or "", "images")


def _get_voc_image_directory(_split: str | None) -> Path:
    return Path("JPEGImages")


LABEL_WRITERS = {
    writer.name: writer
    for writer in (
        LabelWriter("coco", _get_split_image_directory, _write_coco, supports_crowds=True),
        LabelWriter("yolo", _get_split_image_directory, partial(_write_yolo, oriented=False)),
        LabelWriter("yolo-obb", _get_split_image_directory, partial(_write_yolo, oriented=True)),
        LabelWriter("dota", _get_split_image_directory, _write_dota),
        LabelWriter("voc", _get_voc_image_directory, _write_voc),
    )
}


def get_label_writer(name: str) -> LabelWriter:
    """Return the writer of the format `name`, which is the `to` parameter of `convert`."""
    writer = LABEL_WRITERS.get(normalize_format_name(name))
    if writer is None:
        raise InvalidParameterError("to", name, f"one of {', '.join(LABEL_WRITERS)}")
    return writer
