"""The interface of a label format: the context that its reader receives, and the records that it returns."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import shapely
from msgspec import Struct

from aerodet.datasets.dataset import CocoIds, ObjectFlag
from aerodet.datasets.image_index import ImageIndex
from aerodet.datasets.parsing import LabelFile
from aerodet.datasets.validation_report import ValidationReport


class ObjectAnnotation(Struct, gc=False):
    """One object as a label file states it. A dataset can have millions, so this is an untracked struct."""

    class_name: str
    points: Sequence[float]
    """x, y, x, y, …: two opposite corners of a horizontal box, or three or more vertices of a polygon.

    In pixels, unless `LabelFormat.has_normalized_coordinates`.
    """
    flag: ObjectFlag = ObjectFlag.NORMAL
    bounds: Sequence[float] | None = None
    """Left, top, right and bottom, if the file states them in addition to a polygon."""
    area: float = math.nan
    """Square pixels; NaN if the file states no area."""
    score: float = math.nan
    """The confidence of a prediction. Meaningful only if `ReaderContext.has_scores`."""


@dataclass(slots=True)
class AnnotationRecord:
    """The annotations of one image, before they are paired with the image and converted to arrays."""

    label_path: Path
    objects: list[ObjectAnnotation]
    image_name: str = ""
    """The image's name or path as the label file states it; empty if it states none."""
    is_single_image_file: bool = True
    """Whether the label file covers only this image. Its stem then takes precedence over `image_name`."""
    is_unique_entry: bool = False
    """Whether the file may have only one entry for this image. Otherwise its entries are concatenated."""
    image_path: Path | None = None
    is_image_resolved: bool = False
    """Whether the reader has already looked up `image_path`, in which case None means there is no image."""
    declared_size: tuple[int, int] | None = None
    """The image's width and height in pixels according to the label file."""
    splits: frozenset[str] = frozenset()
    ignored_regions: Sequence[Sequence[float]] = ()
    """Left, top, right and bottom of each region that training and evaluation ignore, in pixels."""
    annotated_area: shapely.Geometry | None = None
    """The region, in pixels, in which all objects are annotated; None for the whole image."""
    coco_ids: CocoIds | None = None


@dataclass
class ReaderContext:
    """The state of one dataset read: inputs that readers share, and the metadata that they accumulate."""

    files: list[Path]
    """Every file under the dataset's root or next to its label files."""
    image_index: ImageIndex
    class_field: str | None = None
    layer: str | None = None
    area: str | None = None
    """This and the two preceding fields are the `read_dataset` parameters of the same names."""
    has_scores: bool = False
    """Whether the files contain predictions, so that each object has a score."""
    has_explicit_files: bool = False
    """Whether the user named each label file, so that none may be skipped."""
    declared_classes: list[str] = field(default_factory=list)
    """Accumulated: the class names that the files declare, in order."""
    configured_splits: dict[Path, set[str]] = field(default_factory=dict)
    """Accumulated: the splits that a format's configuration file assigns to directories and image lists."""
    keypoint_value_count: int = 0
    """Accumulated: the number of keypoint values in each row, if the labels are YOLO pose labels."""
    unannotated_sources: list[str] = field(default_factory=list)
    """Accumulated: the relative paths of the images that have no labels."""
    validation_report: ValidationReport = field(default_factory=ValidationReport)


@dataclass(frozen=True)
class LabelFormat:
    """A label file format and its reader."""

    name: str
    suffixes: tuple[str, ...]
    """Lowercase file extensions, with the leading dot."""
    matches_file: Callable[[LabelFile], bool]
    """Return whether a file with one of `suffixes` appears to be in this format."""
    read_records: Callable[[list[LabelFile], ReaderContext], Iterable[AnnotationRecord]]
    protocol: str = "voc12"
    """The default evaluation protocol."""
    has_file_per_image: bool = True
    has_normalized_coordinates: bool = False
    """Whether coordinates are fractions of the image size. An image with no label file is then background."""
    background_directory: str | None = None
    """The lowercase name of the directory whose images have no objects and need no label file."""
    keeps_duplicates: bool = False
    """Whether identical objects all count, as they do in the benchmark's own toolkit."""


def xywh_to_points(left: float, top: float, width: float, height: float) -> tuple[float, float, float, float]:
    """Return the `ObjectAnnotation.points` of a horizontal box: left, top, right and bottom."""
    return left, top, left + width, top + height


def oriented_box_to_points(
    center_x: float, center_y: float, width: float, height: float, angle: float
) -> tuple[float, ...]:
    """Return the 8 `ObjectAnnotation.points` of a box rotated by `angle` radians, clockwise on screen."""
    half_cos = math.cos(angle) / 2
    half_sin = math.sin(angle) / 2
    points: list[float] = []
    for offset_x, offset_y in ((-width, -height), (width, -height), (width, height), (-width, height)):
        points.append(center_x + offset_x * half_cos - offset_y * half_sin)
        points.append(center_y + offset_x * half_sin + offset_y * half_cos)
    return tuple(points)
