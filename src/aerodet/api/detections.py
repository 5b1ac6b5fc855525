"""The public result of `Detector.detect`."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from aerodet.errors import MissingDependencyError
from aerodet.imagery.source import ImageSource
from aerodet.inference.result import InferenceResult
from aerodet.ops.boxes import BoolArray, BoxArray, FloatArray, IndexArray
from aerodet.outputs.coco_labels import apply_coco_labels
from aerodet.outputs.columns import build_features, select_layer_crs
from aerodet.outputs.image import render_source
from aerodet.outputs.registry import OutputFile, write_output_files
from aerodet.structures.instances import Instances
from aerodet.utils.files import StrPath

NOTEBOOK_PREVIEW_SIZE = 1024
"""The maximum side of the image that a notebook displays, in pixels."""


@dataclass(frozen=True, eq=False, repr=False)
class Detections:
    """N objects in one or more sources. Index it like an array: `detections[detections.scores > 0.5]`."""

    result: InferenceResult

    def __len__(self) -> int:
        return len(self.result)

    def __getitem__(self, index: int | slice | list[int] | IndexArray | BoolArray) -> Self:
        return type(self)(self.result[[index] if isinstance(index, int | np.integer) else index])

    def __repr__(self) -> str:
        return f"Detections({self.counts()}, in {len(self.result.sources)} source(s))"

    @property
    def instances(self) -> Instances:
        """The per-object arrays."""
        return self.result.instances

    @property
    def boxes(self) -> BoxArray:
        """(N, 5): center x, center y, width and height in source pixels, and the angle in radians."""
        return self.instances.boxes

    @property
    def corners(self) -> FloatArray:
        """(N, 4, 2): the x and y of each corner, in source pixels."""
        return self.instances.get_corners()

    @property
    def scores(self) -> FloatArray:
        """(N,): confidence scores, from 0 to 1."""
        return self.instances.scores

    @property
    def labels(self) -> IndexArray:
        """(N,): class IDs, which are indices into `classes`."""
        return self.instances.class_ids

    @property
    def names(self) -> NDArray[np.object_]:
        """(N,): class names."""
        return self.result.instance_class_names

    @property
    def sources(self) -> NDArray[np.object_]:
        """(N,): the relative path of each object's source."""
        return self.result.instance_source_names

    @property
    def frames(self) -> IndexArray | None:
        """(N,): the 0-based video frame, or -1 in a still image; None if no source is a video."""
        return self.instances.frame_indices

    @property
    def classes(self) -> tuple[str, ...]:
        """The model's class names."""
        return self.result.class_names

    @property
    def failures(self) -> Mapping[str, str]:
        """The error message of each source that could not be processed, by source name."""
        return self.result.failures

    def counts(self) -> dict[str, int]:
        """Return the number of objects of each class."""
        return self.result.count_by_class()

    def counts_by_area(self) -> dict[str, dict[str, int]]:
        """Return `counts` per polygon of `aoi`. An object counts in each one that contains its center."""
        return self.result.count_by_area()

    def save(
        self, path: StrPath, *, overwrite: bool = False, points: bool = False, labels: StrPath | None = None
    ) -> None:
        """Write the format that the extension of `path` selects.

        With `points`, write centers, not boxes. A .json file uses the image and category IDs of the COCO
        label file `labels`, as `pycocotools` requires.
        """
        output_file = OutputFile(Path(path), points)
        output_files = apply_coco_labels([output_file], labels, self.result.sources, self.classes)
        write_output_files(self.result, output_files, overwrite=overwrite)

    def to_geodataframe(self, *, points: bool = False) -> Any:
        """Return the features of the GeoPackage output as a `geopandas.GeoDataFrame`."""
        try:
            from geopandas import GeoDataFrame
        except ModuleNotFoundError as error:
            raise MissingDependencyError(
                "`to_geodataframe` requires GeoPandas. Install the geopandas package.", package="geopandas"
            ) from error
        crs = select_layer_crs(self.result.sources)
        features = build_features(self.result, points=points, crs=crs)
        return GeoDataFrame(features.fields, geometry=features.geometries, crs=crs)

    def _repr_png_(self) -> bytes:
        """Render a notebook preview: the source with the most objects, and of a video its first frame."""
        result = self.result if self.frames is None else self.result[self.frames <= 0]
        image = render_source(result, _select_source_with_most_objects(self.result), NOTEBOOK_PREVIEW_SIZE)
        buffer = io.BytesIO()
        image.save(buffer, "PNG", compress_level=3)
        return buffer.getvalue()


def _select_source_with_most_objects(result: InferenceResult) -> ImageSource:
    """Return the image, mosaic or video that has the most objects."""
    counts = np.bincount(result.instances.get_image_indices(), minlength=len(result.sources))
    counts_by_source = dict(zip(result.sources, counts, strict=True))
    return max(
        result.get_merged_sources(),
        key=lambda source: sum(counts_by_source[member] for member in source.members),
    )
