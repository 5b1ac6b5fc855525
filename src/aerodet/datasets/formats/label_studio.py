"""Label Studio's JSON and JSON-MIN exports: one file for many images.

Coordinates are percentages of the image size. `rotation` is in degrees, clockwise on screen, and applies in
pixel space: a rectangle rotates about its first corner (`x`, `y`), and an ellipse about its center.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import attrgetter
from pathlib import Path

from aerodet.datasets.formats.label_studio_schema import (
    Region,
    Submission,
    create_task_error,
    read_submissions,
)
from aerodet.datasets.formats.shapes import create_ellipse_annotation, points_to_bounds
from aerodet.datasets.image_index import parse_split_name
from aerodet.datasets.parsing import LabelFile, parse_image_size, parse_numbers
from aerodet.datasets.records import (
    AnnotationRecord,
    LabelFormat,
    ObjectAnnotation,
    ReaderContext,
    oriented_box_to_points,
    xywh_to_points,
)
from aerodet.datasets.validation_report import Problem
from aerodet.errors import format_name_list
from aerodet.imagery.headers import read_image_size

type _ImageSize = tuple[int, int]

_ASPECT_RATIO_TOLERANCE = 0.02
_get_geometry = attrgetter("x", "y", "width", "height", "radius_x", "radius_y", "rotation", "points")


def _matches_file(file: LabelFile) -> bool:
    head = file.head
    if re.search(rb'"(annotations|completions|predictions)"\s*:\s*\[', head):
        return re.search(rb'"result"\s*:\s*\[|"data"\s*:\s*\{', head) is not None
    return not file.starts_with(b"{") and (b'"original_width"' in head or b'"lead_time"' in head)


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    for file in files:
        submissions = _select_submissions(read_submissions(file), file.path, context)
        regions = (region for submission in submissions for region in submission.regions)
        has_classes = any(region.class_names or region.choices for region in regions)
        for submission in submissions:
            try:
                yield _create_record(file.path, submission, context, has_classes=has_classes)
            except ValueError as error:
                raise create_task_error(file.path, submission.image_name, str(error)) from None


def _select_submissions(
    submissions: Sequence[Submission], path: Path, context: ReaderContext
) -> list[Submission]:
    """Return one submission for each image, because several would count its objects several times."""
    submissions_by_image = defaultdict(list)
    for submission in submissions:
        submissions_by_image[submission.image_name].append(submission)
    repeated_names = [name for name, group in submissions_by_image.items() if len(group) > 1]
    if repeated_names:
        context.validation_report.add_note(
            f"{path.name} has several annotations of {format_name_list(repeated_names)}. "
            "Read the one marked as ground truth, or else the latest."
        )
    return [max(reversed(group), key=attrgetter("priority")) for group in submissions_by_image.values()]


def _create_record(
    path: Path, submission: Submission, context: ReaderContext, *, has_classes: bool
) -> AnnotationRecord:
    """Convert a submission. Unless the file `has_classes`, each control tag's name is a class."""
    image_name = submission.image_name
    record = AnnotationRecord(path, [], image_name, is_single_image_file=False, is_unique_entry=True)
    if not submission.regions:
        return record
    image_size, record.declared_size = _resolve_image_size(path, submission, context)

    # Each control tag that applies to a region repeats its geometry in a result of its own.
    results_by_geometry = defaultdict(list)
    for region in submission.regions:
        results_by_geometry[_get_geometry(region)].append(region)
    ignored_regions = []
    for results in results_by_geometry.values():
        class_name = _get_class_name(results) if has_classes else results[0].control_name
        annotation = _convert_region(results[0], class_name, image_size)
        if annotation is None:
            context.validation_report.add_problem(Problem.SHAPES_WITHOUT_BOXES, [image_name])
        elif class_name:
            record.objects.append(annotation)
        else:
            ignored_regions.append(points_to_bounds(annotation.points))
            context.validation_report.add_problem(Problem.FEATURES_WITHOUT_CLASS, [image_name])
    record.ignored_regions = ignored_regions
    return record


def _resolve_image_size(
    path: Path, submission: Submission, context: ReaderContext
) -> tuple[_ImageSize, _ImageSize | None]:
    """Return the size that the percentages refer to, and the `AnnotationRecord.declared_size`.

    Percentages also apply to a resized copy of the annotated image, so the size of the file takes precedence.
    """
    sizes = (
        parse_image_size(str(region.original_width), str(region.original_height))
        for region in submission.regions
    )
    declared_size = next(filter(None, sizes), None)
    match = context.image_index.find_image(path, submission.image_name, parse_split_name(path.stem))
    if match is None:
        if declared_size is None:
            raise ValueError(
                "its regions have no original_width and original_height, and its image is missing"
            )
        return declared_size, declared_size
    width, height = read_image_size(match.path)
    if declared_size:
        declared_width, declared_height = declared_size
        if math.isclose(width * declared_height, height * declared_width, rel_tol=_ASPECT_RATIO_TOLERANCE):
            declared_size = None
    return (width, height), declared_size


def _get_class_name(results: Sequence[Region]) -> str:
    """Return the label of one region's `results`, or else its choice; empty if it has neither."""
    names = {name for result in results for name in result.class_names}
    names = names or {choice for result in results for choice in result.choices}
    if len(names) > 1:
        raise ValueError(f"a region has several classes, {sorted(names)}; an object can have one")
    return names.pop() if names else ""


def _convert_region(region: Region, class_name: str, image_size: _ImageSize) -> ObjectAnnotation | None:
    """Return the object in pixels, or None if `region` is a keypoint or a polygon of under three points."""

    def to_pixels(x: float | None, y: float | None) -> tuple[float, float]:
        if x is None or y is None:
            raise ValueError("a region lacks one of x and y, width and height, or radiusX and radiusY")
        return x * image_size[0] / 100, y * image_size[1] / 100

    if region.points is not None:
        points = [value for point in region.points for value in to_pixels(*point)]
        return ObjectAnnotation(class_name, points) if len(region.points) >= 3 else None
    x, y = to_pixels(region.x, region.y)
    (degrees,) = parse_numbers([str(region.rotation or 0)])
    angle = math.radians(degrees % 360)
    if region.radius_x is not None:
        radii = to_pixels(region.radius_x, region.radius_y)
        return create_ellipse_annotation(class_name, (x, y), radii, angle)
    if region.height is None:  # A keypoint has only a `width`, which is the size of its marker.
        return None
    width, height = to_pixels(region.width, region.height)
    if not angle:
        return ObjectAnnotation(class_name, xywh_to_points(x, y, width, height))
    center_x = x + (width * math.cos(angle) - height * math.sin(angle)) / 2
    center_y = y + (width * math.sin(angle) + height * math.cos(angle)) / 2
    return ObjectAnnotation(class_name, oriented_box_to_points(center_x, center_y, width, height, angle))


FORMAT = LabelFormat("label-studio", (".json",), _matches_file, _read_records, has_file_per_image=False)
