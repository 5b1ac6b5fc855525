"""The in-memory representation of an annotated dataset, which is the same for every label format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import shapely

from aerodet.datasets.errors import MissingImageError
from aerodet.datasets.validation_report import ValidationReport
from aerodet.errors import Parameter
from aerodet.imagery.raster import RasterSource
from aerodet.ops.boxes import BoolArray, BoxArray, FloatArray, IndexArray, bounds_to_boxes, corners_to_boxes
from aerodet.ops.polygons import compute_bounds_areas, is_oriented

SIZE_RANGES = {
    "under 10 px": (0, 10),
    "10–50 px": (10, 50),
    "50–300 px": (50, 300),
    "over 300 px": (300, np.inf),
}
"""The DET-YOLO paper's object size ranges, in pixels, as measured by `compute_object_sizes`."""


class ObjectFlag(IntEnum):
    """How training and evaluation treat an object. The values are part of the checkpoint's dataset digest."""

    NORMAL = 0
    """A training target, evaluated by every protocol."""
    DIFFICULT = 1
    """Not a training target; evaluated by some protocols."""
    TRUNCATED = 2
    """Clipped by a tile or raster boundary. Neither a training target nor evaluated."""
    CROWD = 3
    """Neither a training target nor evaluated. Any number of detections within it are ignored."""


def compute_object_sizes(bounds: FloatArray) -> FloatArray:
    """Return the square root of the area of each of the (N, 4) `bounds`, (N,).

    This definition of size reproduces the distribution over `SIZE_RANGES` that the DET-YOLO paper reports.
    """
    return np.sqrt(compute_bounds_areas(bounds))


@dataclass(frozen=True)
class Annotations:
    """N ground-truth objects in image pixels, with the geometry that the label file states.

    The checkpoint's dataset digest hashes these arrays, so their dtypes and object order must not change.
    """

    bounds: FloatArray
    """(N, 4), float64: left, top, right and bottom."""
    corners: FloatArray
    """(N, 4, 2), float64: the annotated quadrilateral, or the minimum-area rectangle of any other polygon."""
    areas: FloatArray
    """(N,), float64: square pixels."""
    class_ids: IndexArray
    """(N,), int64: indices into `Dataset.classes`."""
    flags: IndexArray
    """(N,), int64: `ObjectFlag` values."""

    def __len__(self) -> int:
        return len(self.class_ids)

    def __getitem__(self, index: slice | BoolArray | IndexArray) -> Self:
        return type(self)(
            self.bounds[index],
            self.corners[index],
            self.areas[index],
            self.class_ids[index],
            self.flags[index],
        )

    @classmethod
    def concatenate(cls, parts: Sequence[Annotations]) -> Self:
        """Join `parts` in order. The result is empty if there are none."""
        parts = (EMPTY_ANNOTATIONS, *parts)
        return cls(
            bounds=np.concatenate([part.bounds for part in parts]),
            corners=np.concatenate([part.corners for part in parts]),
            areas=np.concatenate([part.areas for part in parts]),
            class_ids=np.concatenate([part.class_ids for part in parts]),
            flags=np.concatenate([part.flags for part in parts]),
        )

    @cached_property
    def horizontal_boxes(self) -> BoxArray:
        """(N, 5): `bounds` as boxes with an angle of zero."""
        return bounds_to_boxes(self.bounds)

    @cached_property
    def oriented_boxes(self) -> BoxArray:
        """(N, 5): the minimum-area box around each object's `corners`."""
        return corners_to_boxes(self.corners)

    @cached_property
    def trainable_mask(self) -> BoolArray:
        """(N,): True for objects that are `ObjectFlag.NORMAL` and have a positive width and height."""
        has_area = (self.bounds[:, 2:] > self.bounds[:, :2]).all(axis=1)
        mask: BoolArray = (self.flags == ObjectFlag.NORMAL) & has_area
        return mask

    @property
    def has_oriented_objects(self) -> bool:
        """Whether any object's `corners` differ from an axis-aligned rectangle."""
        return bool(is_oriented(self.corners).any())


EMPTY_ANNOTATIONS = Annotations(
    bounds=np.zeros((0, 4)),
    corners=np.zeros((0, 4, 2)),
    areas=np.zeros(0),
    class_ids=np.zeros(0, np.int64),
    flags=np.zeros(0, np.int64),
)


class CocoIds(NamedTuple):
    """The IDs by which a COCO results file refers to an image and to the classes."""

    image_id: int | str
    category_names: Mapping[int | str, str]
    """Class names by category ID."""


@dataclass(frozen=True)
class Sample:
    """One image and its annotations."""

    source: str
    """The image's path relative to `Dataset.root`, which identifies it."""
    path: Path | None
    """None if the dataset has label files but no images."""
    annotations: Annotations
    splits: frozenset[str] = frozenset()
    """The splits to which the dataset assigns this image."""
    declared_size: tuple[int, int] | None = None
    """The image's width and height in pixels according to the label file, if it states them."""
    ignored_bounds: FloatArray = field(default_factory=lambda: EMPTY_ANNOTATIONS.bounds)
    """(M, 4): left, top, right and bottom of the regions that training and evaluation ignore."""
    annotated_area: shapely.Geometry | None = None
    """The region, in pixels, in which all objects are annotated; None for the whole image."""
    coco_ids: CocoIds | None = None

    def get_image_path(self) -> Path:
        """Return `path`, or raise `MissingImageError` if it is None."""
        if self.path is None:
            raise MissingImageError(
                t"There is no image for {self.source}, or for any other labels. Pass the directory that "
                t"contains both, or the images as the dataset and the labels with {Parameter('labels')}.",
                source=self.source,
            )
        return self.path

    def open_image(self, bands: Sequence[int] | None = None) -> RasterSource:
        """Open the image, restricted to `annotated_area`. `bands` are 1-based band numbers."""
        return RasterSource(
            self.get_image_path(), name=self.source, bands=bands, region_of_interest=self.annotated_area
        )

    def rescale(self, scale_factors: FloatArray) -> Self:
        """Return the sample with its pixel coordinates multiplied by `scale_factors`, (2,): x and y."""
        if (scale_factors == 1).all():
            return self
        bounds_factors = np.tile(scale_factors, 2)
        annotations = replace(
            self.annotations,
            bounds=self.annotations.bounds * bounds_factors,
            corners=self.annotations.corners * scale_factors,
            areas=self.annotations.areas * scale_factors.prod(),
        )
        annotated_area = self.annotated_area
        if annotated_area:
            annotated_area = shapely.transform(annotated_area, lambda points: points * scale_factors)
        return replace(
            self,
            annotations=annotations,
            ignored_bounds=self.ignored_bounds * bounds_factors,
            annotated_area=annotated_area,
        )

    def restrict_to_area(self, area: shapely.Geometry) -> Self:
        """Return the sample limited to `area`, in pixels, with the objects whose centers are in it.

        The bounds of the other objects are subtracted from the annotated area, so they are not background.
        """
        centers = self.annotations.horizontal_boxes[:, :2]
        inside_mask = shapely.intersects_xy(area, *centers.T)
        if self.annotated_area is not None:
            area = area.intersection(self.annotated_area)
        excluded_boxes = shapely.box(*self.annotations.bounds[~inside_mask].T)
        overlapping_boxes = excluded_boxes[shapely.intersects(excluded_boxes, area)]
        area = area.difference(shapely.union_all(overlapping_boxes))
        return replace(self, annotations=self.annotations[inside_mask], annotated_area=area.buffer(0))


@dataclass(frozen=True, repr=False)
class Dataset:
    """Annotated images and their default evaluation protocol, as returned by `read_dataset`."""

    root: Path
    name: str
    format: str
    protocol: str
    classes: tuple[str, ...]
    """Class names, indexed by `Annotations.class_ids`."""
    samples: tuple[Sample, ...]
    validation_report: ValidationReport
    unannotated_sources: tuple[str, ...] = ()
    """The paths, relative to `root`, of the images that have no labels."""
    has_pixel_coordinates: bool = True
    """False for YOLO labels without images, whose coordinates remain normalized to the range 0 to 1."""
    keypoint_value_count: int = 0
    """The number of keypoint values in each row of YOLO pose labels, and so of their predictions."""
    incomplete_classes: tuple[str, ...] = ()
    """Classes of which only some objects are annotated.

    Training uses those as positives, and no region as a negative.
    """

    def __repr__(self) -> str:
        return f"Dataset({self.name!r}, {self.format}, {len(self.samples)} images, classes={self.classes})"

    def count_objects(self, samples: Sequence[Sample], *, trainable_only: bool = False) -> dict[str, int]:
        """Return the number of objects in `samples` by class name, omitting classes that have none."""
        annotations = Annotations.concatenate([sample.annotations for sample in samples])
        class_ids = annotations.class_ids
        if trainable_only:
            class_ids = class_ids[annotations.trainable_mask]
        counts = np.bincount(class_ids, minlength=len(self.classes)).tolist()
        return {name: count for name, count in zip(self.classes, counts, strict=True) if count}
