"""The structure of Label Studio's JSON and JSON-MIN exports, and their conversion to one form."""

import re
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

import msgspec
from msgspec import Struct, field

from aerodet.datasets.errors import LabelSyntaxError
from aerodet.datasets.image_index import parse_image_name
from aerodet.datasets.parsing import LabelFile

_GEOMETRY_KEYS = ("x", "points", "rle", "sequence", "vertices", "imageDataURL")


class Region(Struct):
    """The `value` of a result. Coordinates are percentages of the image's width and height."""

    control_name: str
    """The name of the control tag that created the region."""
    x: float | None = None
    y: float | None = None
    width: float | None = None
    height: float | None = None
    radius_x: float | None = field(default=None, name="radiusX")
    radius_y: float | None = field(default=None, name="radiusY")
    rotation: float | None = None
    points: tuple[tuple[float, float], ...] | None = None
    original_width: float | None = None
    original_height: float | None = None
    rectanglelabels: tuple[str, ...] = ()
    polygonlabels: tuple[str, ...] = ()
    ellipselabels: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()

    @property
    def class_names(self) -> tuple[str, ...]:
        """The labels, whichever control tag assigned them."""
        return self.rectanglelabels + self.polygonlabels + self.ellipselabels + self.labels


class Submission(NamedTuple):
    """One annotator's submitted annotation of an image."""

    image_name: str
    regions: list[Region]
    priority: tuple[bool, str, int]
    """Whether it is marked as ground truth, its ISO 8601 modification time, and its ID."""


class _Result(Struct):
    value: dict[str, Any] | None = None
    from_name: str = "object"
    original_width: float | None = None
    original_height: float | None = None


class _Annotation(Struct):
    result: list[_Result] | None = None
    id: int | str | None = None
    was_cancelled: bool | None = None
    skipped: bool | None = None
    ground_truth: bool | None = None
    created_at: str | float | None = None
    updated_at: str | float | None = None

    def get_priority(self) -> tuple[bool, str, int]:
        """Return the `Submission.priority` of this annotation."""
        timestamp = str(self.updated_at or self.created_at or "")
        return bool(self.ground_truth), timestamp, self.id if isinstance(self.id, int) else 0


class _Task(Struct):
    data: dict[str, Any]
    annotations: list[_Annotation] | None = None
    completions: list[_Annotation] | None = None
    """The name of `annotations` before Label Studio 1.0."""


def read_submissions(file: LabelFile) -> list[Submission]:
    """Return the annotations in `file`, without cancelled ones. Predictions and drafts are not read."""
    entries = (
        [file.read_json(dict[str, Any])] if file.starts_with(b"{") else file.read_json(list[dict[str, Any]])
    )
    submissions = []
    for index, entry in enumerate(entries):
        try:
            submissions += (
                _convert_task(entry) if isinstance(entry.get("data"), dict) else _convert_row(entry)
            )
        except (msgspec.ValidationError, ValueError) as error:
            raise create_task_error(file.path, str(entry.get("id", index)), str(error)) from None
    return submissions


def create_task_error(path: Path, task_name: str, cause: str) -> LabelSyntaxError:
    """Return the error for an invalid task, which `task_name` identifies by its ID or its image."""
    return LabelSyntaxError(path, f"task {task_name[:80]!r}: {cause}")


def _convert_task(entry: dict[str, Any]) -> list[Submission]:
    """Convert an entry of the JSON export."""
    task = msgspec.convert(entry, _Task, strict=False)
    submissions = []
    for annotation in task.annotations or task.completions or ():
        if annotation.was_cancelled or annotation.skipped:
            continue
        regions = []
        for result in annotation.result or ():
            size = {"original_width": result.original_width, "original_height": result.original_height}
            if _has_geometry(result.value):
                regions.append(_convert_region(size | (result.value or {}), result.from_name))
        submissions.append(Submission(_find_image_name(task.data), regions, annotation.get_priority()))
    return submissions


def _convert_row(entry: dict[str, Any]) -> list[Submission]:
    """Convert an entry of the JSON-MIN export, which has a list of regions for each control tag."""
    regions = [
        _convert_region(value, control_name)
        for control_name, values in entry.items()
        if isinstance(values, list)
        for value in values
        if _has_geometry(value)
    ]
    annotation_id = entry.get("annotation_id")
    annotation = msgspec.convert(entry | {"id": annotation_id, "result": None}, _Annotation, strict=False)
    if annotation.was_cancelled or not (regions or annotation_id):
        return []
    return [Submission(_find_image_name(entry), regions, annotation.get_priority())]


def _has_geometry(value: object) -> bool:
    return isinstance(value, dict) and any(key in value for key in _GEOMETRY_KEYS)


def _convert_region(value: dict[str, Any], control_name: str) -> Region:
    if "x" not in value and "points" not in value:
        # Skipping them would leave their objects as background.
        raise ValueError("brush, vector and video regions are not supported; use rectangles or polygons")
    return msgspec.convert(value | {"control_name": control_name}, Region, strict=False)


def _find_image_name(data: dict[str, Any]) -> str:
    """Return the path in the `image` field of a task's `data`, or else in its only field with an image."""
    if isinstance(data.get("image"), str):
        return _parse_image_url(data["image"])
    paths = (_parse_image_url(value) for value in data.values() if isinstance(value, str))
    image_names = {path for path in paths if parse_image_name(path).suffix}
    if len(image_names) != 1:
        raise ValueError(f"expected the path of one image in its data, not {len(image_names)}")
    return image_names.pop()


def _parse_image_url(url: str) -> str:
    """Return the decoded path of `url`, without the credentials or signature that a URL may contain."""
    if not re.match(r"/data/|[a-z][-a-z\d+]+://", url):
        return url
    parts = urlsplit(url, allow_fragments=False)
    if parts.path.rstrip("/").endswith("/data/local-files"):
        return parse_qs(parts.query.replace("+", "%2B")).get("d", [""])[0]
    return re.sub(r".*/data/upload/(\d+/)?", "", unquote(parts.path))
