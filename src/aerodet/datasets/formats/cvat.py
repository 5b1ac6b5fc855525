"""CVAT for images 1.1 and CVAT for video 1.1: one XML file for many images, in pixels.

    <annotations>
      <image name="a.png"> <box label="ship" xtl="1" ytl="2" xbr="9" ybr="6" rotation="30"/> </image>
      <track label="car"> <box frame="0" outside="0" xtl="1" ytl="2" xbr="9" ybr="6"/> </track>
    </annotations>

`rotation` is in degrees, clockwise on screen, about the center. A mask is read as its horizontal box.
The frames of a video are images named `frame_000000` and so on.
"""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.errors import LabelSyntaxError
from aerodet.datasets.formats.shapes import create_ellipse_annotation, merge_grouped_parts, rotate_bounds
from aerodet.datasets.image_index import parse_split_name
from aerodet.datasets.parsing import LabelFile, XmlElement, parse_boolean, parse_image_size, parse_numbers
from aerodet.datasets.records import (
    AnnotationRecord,
    LabelFormat,
    ObjectAnnotation,
    ReaderContext,
    xywh_to_points,
)
from aerodet.datasets.validation_report import Problem
from aerodet.structures.class_names import normalize_name

type _LabeledShape = tuple[XmlElement, XmlElement]
"""A shape, and the element with its `label` and `group_id`: the shape itself, or its track."""

_GEOMETRY_ATTRIBUTES = {
    "box": ("xtl", "ytl", "xbr", "ybr"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "mask": ("left", "top", "width", "height"),
    "polygon": ("points",),
}
_FRAME_STEM_PATTERN = re.compile(r"(?i)frame_(\d{6,})")
_EXPORT_REMEDY = "Export it as 'CVAT for images', which names each image"


def _matches_file(file: LabelFile) -> bool:
    head = file.head.replace(b"\0", b"")  # The XML can be UTF-16.
    return re.search(rb"(?s)<annotations[\s>].*<(version|meta|image|track)[\s>]", head) is not None


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    directory_names = {name for path in context.image_index.image_paths for name in path.parts[:-1]}
    for file in files:
        root = file.read_xml()
        if root.tag != "annotations":
            cause = f"expected CVAT's <annotations>, not <{root.tag}>"
            raise LabelSyntaxError(file.path, cause, line=root.sourceline)
        # A label with a parent is a keypoint of a skeleton.
        labels = [label for label in root.iterfind("meta/*/labels/label") if not label.findtext("parent")]
        context.declared_classes += filter(
            None, (normalize_name(label.findtext("name", "")) for label in labels)
        )
        if root.find("track") is None:
            yield from _read_images(file.path, root, directory_names, context)
        else:
            yield from _read_tracks(file.path, root, context)


def _read_images(
    path: Path, root: XmlElement, directory_names: set[str], context: ReaderContext
) -> Iterator[AnnotationRecord]:
    for image in root.iterchildren("image"):
        name = image.get("name", "").strip()
        if not name:
            raise LabelSyntaxError(path, "the <image> has no name", line=image.sourceline)
        subset = image.get("subset", "")
        # The export of a project has a directory for each subset, and names can recur in several.
        image_name = f"{subset}/{name}" if subset in directory_names else name
        shapes = [(shape, shape) for shape in image if shape.tag != "tag"]
        declared_size = parse_image_size(image.get("width"), image.get("height"))
        objects = _convert_shapes(path, shapes, image_name, context)
        yield _create_record(path, objects, image_name, subset, declared_size)


def _read_tracks(path: Path, root: XmlElement, context: ReaderContext) -> Iterator[AnnotationRecord]:
    tracks = root.findall("track")
    if root.find("image") is not None or len(root.findall("meta/project/tasks/task")) > 1:
        # The frame numbers of several tasks are consecutive, so they do not identify the images.
        cause = f"the tracks are not those of a single video. {_EXPORT_REMEDY}"
        raise LabelSyntaxError(path, cause, line=tracks[0].sourceline)
    shapes_by_frame: dict[int, list[_LabeledShape]] = defaultdict(list)
    gaps = []
    for track in tracks:
        shape_by_frame = {_parse_frame_number(path, shape): shape for shape in track.iterfind("*[@frame]")}
        visible_frames = {
            frame for frame, shape in shape_by_frame.items() if not parse_boolean(shape.get("outside"))
        }
        for frame, shape in shape_by_frame.items():
            shapes_by_frame[frame] += [(shape, track)] if frame in visible_frames else []
        frame_pairs = pairwise(sorted(shape_by_frame))
        gaps += [(start, stop) for start, stop in frame_pairs if start in visible_frames and stop > start + 1]

    image_paths = context.image_index.image_paths
    stem_matches = (_FRAME_STEM_PATTERN.fullmatch(image_path.stem) for image_path in image_paths)
    image_frames = {int(match[1]) for match in stem_matches if match}
    if image_paths and not image_frames:
        cause = f"the tracks refer to images named like frame_000000, and there are none. {_EXPORT_REMEDY}"
        raise LabelSyntaxError(path, cause, line=tracks[0].sourceline)
    task_frames = _parse_frame_range(root)
    frames = sorted({*shapes_by_frame, *(frame for frame in image_frames if frame in task_frames)})

    size_texts = [root.findtext(f"meta//original_size/{side}") for side in ("width", "height")]
    subset = tracks[0].get("subset", "")
    for frame in _exclude_gaps(frames, gaps):
        image_name = f"frame_{frame:06}"
        objects = _convert_shapes(path, shapes_by_frame[frame], image_name, context)
        yield _create_record(path, objects, image_name, subset, parse_image_size(*size_texts))


def _parse_frame_number(path: Path, shape: XmlElement) -> int:
    text = shape.get("frame", "").strip()
    if not re.fullmatch(r"\d{1,10}", text):
        raise LabelSyntaxError(path, f"expected a frame number, not {text[:20]!r}", line=shape.sourceline)
    return int(text)


def _parse_frame_range(root: XmlElement) -> range:
    """Return the frames that the annotator was shown; none if the metadata does not state them."""
    texts = [root.findtext(f"meta//{tag}", "").strip() for tag in ("start_frame", "stop_frame")]
    if not all(re.fullmatch(r"\d{1,10}", text) for text in texts):
        return range(0)
    start, stop = map(int, texts)
    step_match = re.search(r"step\s*=\s*([1-9]\d{0,9})", root.findtext("meta//frame_filter", ""))
    return range(start, stop + 1, int(step_match[1]) if step_match else 1)


def _exclude_gaps(frames: Sequence[int], gaps: Iterable[tuple[int, int]]) -> list[int]:
    """Return the sorted `frames` that are not strictly inside any gap.

    CVAT exports a shape for every frame. If only keyframes remain, the frames between them show an object
    that has no box, so they must not be read as completely annotated.
    """
    excluded_frames: set[int] = set()
    for start, stop in gaps:
        excluded_frames.update(frames[bisect_right(frames, start) : bisect_left(frames, stop)])
    return [frame for frame in frames if frame not in excluded_frames]


def _create_record(
    path: Path,
    objects: list[ObjectAnnotation],
    image_name: str,
    subset: str,
    declared_size: tuple[int, int] | None,
) -> AnnotationRecord:
    split = parse_split_name(subset)
    return AnnotationRecord(
        path,
        objects,
        image_name,
        is_single_image_file=False,
        is_unique_entry=True,
        declared_size=declared_size,
        splits=frozenset([split] if split else []),
    )


def _convert_shapes(
    path: Path, shapes: Iterable[_LabeledShape], image_name: str, context: ReaderContext
) -> list[ObjectAnnotation]:
    """Return the objects of one image. Grouped polygons and masks of one class are parts of one object."""
    parts = []
    for shape, owner in shapes:
        if shape.tag not in _GEOMETRY_ATTRIBUTES:
            context.validation_report.add_problem(Problem.SHAPES_WITHOUT_BOXES, [image_name])
            continue
        try:
            annotation = _convert_shape(shape, owner.get("label", ""))
        except ValueError, TypeError:
            attribute_list = ", ".join(_GEOMETRY_ATTRIBUTES[shape.tag])
            cause = f"expected a label and numbers such as 217.5 in the <{shape.tag}>'s {attribute_list}"
            raise LabelSyntaxError(path, cause, line=shape.sourceline) from None
        if len(shape) and parse_boolean(shape.findtext("attribute[@name='difficult']")):
            annotation.flag = ObjectFlag.DIFFICULT
        group_id = owner.get("group_id", "0")
        is_part = shape.tag in ("polygon", "mask") and group_id != "0"
        parts.append((annotation, group_id if is_part else None))
    return merge_grouped_parts(parts)


def _convert_shape(shape: XmlElement, class_name: str) -> ObjectAnnotation:
    if not class_name.strip():
        raise ValueError("the label is empty")
    if shape.tag == "polygon":
        pairs = [pair.split(",") for pair in shape.get("points", "").strip("; ").split(";")]
        if len(pairs) < 3 or any(len(pair) != 2 for pair in pairs):
            raise ValueError("expected at least three x,y pairs")
        return ObjectAnnotation(class_name, parse_numbers(text for pair in pairs for text in pair))

    texts = [shape.get(name) for name in _GEOMETRY_ATTRIBUTES[shape.tag]]
    *values, degrees = parse_numbers([*texts, shape.get("rotation", "0")])
    if shape.tag == "ellipse":
        return create_ellipse_annotation(class_name, values[:2], values[2:], math.radians(degrees))
    if shape.tag == "mask":
        return ObjectAnnotation(class_name, xywh_to_points(*values))
    return ObjectAnnotation(class_name, rotate_bounds(values, degrees) if degrees else values)


FORMAT = LabelFormat("cvat", (".xml",), _matches_file, _read_records, has_file_per_image=False)
