"""The result of inference, which the output writers take."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from aerodet.errors import MissingParameterError, Parameter
from aerodet.imagery.source import ImageSource
from aerodet.ops.boxes import BoolArray, IndexArray
from aerodet.structures.instances import Instances

if TYPE_CHECKING:
    from aerodet.inference.aoi import AreasOfInterest

CHUNK_SIZE = 20_000
"""The number of objects that are converted to text or geometry at a time, which bounds memory use."""


def merge_adjacent_sources(sources: Sequence[ImageSource]) -> Sequence[ImageSource]:
    """Return `sources` with each group of adjacent rasters replaced by a mosaic, without warnings."""
    if len(sources) < 2:
        return sources
    from aerodet.imagery.mosaic_groups import build_mosaics  # Slow to import.

    return build_mosaics(sources, quiet=True)


@dataclass(frozen=True, eq=False)
class InferenceResult:
    """The N objects detected in one or more sources. Indexing selects objects and keeps all sources."""

    instances: Instances
    """In the pixels of each object's source. `image_indices` are indices into `sources`."""
    class_names: tuple[str, ...]
    sources: tuple[ImageSource, ...]
    """The input files and arrays. The members of a mosaic are separate entries."""
    areas_of_interest: AreasOfInterest | None = None
    failures: Mapping[str, str] = field(default_factory=dict)
    """The error message of each source that could not be processed, by source name."""
    merged_sources: tuple[ImageSource, ...] | None = None
    """The images, mosaics and videos that inference ran on; None if the objects were read from a file."""

    def __len__(self) -> int:
        return len(self.instances)

    def __getitem__(self, index: slice | list[int] | IndexArray | BoolArray) -> Self:
        return replace(self, instances=self.instances[index])

    @property
    def instance_class_names(self) -> NDArray[np.object_]:
        """The class name of each object, (N,)."""
        return np.array(self.class_names, dtype=object)[self.instances.class_ids]

    @property
    def instance_source_names(self) -> NDArray[np.object_]:
        """The source name of each object, (N,)."""
        source_names = np.array([source.name for source in self.sources], dtype=object)
        return source_names[self.instances.get_image_indices()]

    def count_by_class(self) -> dict[str, int]:
        """Return the number of objects of each class."""
        counts = np.bincount(self.instances.class_ids, minlength=len(self.class_names))
        return dict(zip(self.class_names, counts.tolist(), strict=True))

    def count_by_area(self) -> dict[str, dict[str, int]]:
        """Return the class counts of each area. An object counts in every area that contains its center."""
        if self.areas_of_interest is None:
            raise MissingParameterError(
                t"These detections have no areas of interest. Pass {Parameter('aoi')} to `detect`."
            )
        area_names = self.areas_of_interest.names
        counts = np.zeros((len(area_names), len(self.class_names)), np.int64)
        for chunk in self.iterate_chunks():
            instance_indices, area_indices = chunk.find_area_memberships()
            np.add.at(counts, (area_indices, chunk.instances.class_ids[instance_indices]), 1)
        return {
            area_name: dict(zip(self.class_names, area_counts, strict=True))
            for area_name, area_counts in zip(area_names, counts.tolist(), strict=True)
        }

    def find_area_memberships(self) -> tuple[IndexArray, IndexArray]:
        """Return the object and area indices of every pair in which the area contains the object's center."""
        index_pairs = [np.zeros((2, 0), np.int64)]
        if self.areas_of_interest is not None:
            for source, indices in self.group_by_source():
                centers = self.instances.boxes[indices, :2]
                center_indices, area_indices = self.areas_of_interest.find_containing_areas(source, centers)
                index_pairs.append(np.stack([indices[center_indices], area_indices]))
        instance_indices, area_indices = np.hstack(index_pairs)
        return instance_indices, area_indices

    def group_by_source(self) -> Iterator[tuple[ImageSource, IndexArray]]:
        """Iterate over the sources that have objects, each with the indices of its objects."""
        image_indices = self.instances.get_image_indices()
        order = np.argsort(image_indices, kind="stable")
        source_indices, group_starts = np.unique(image_indices[order], return_index=True)
        sources = (self.sources[index] for index in source_indices)
        # Without objects there are no sources, but `np.split` still returns one empty group.
        return zip(sources, np.split(order, group_starts[1:]), strict=False)

    def get_merged_sources(self) -> Sequence[ImageSource]:
        """Return `merged_sources`, or else `sources` with adjacent rasters merged into mosaics."""
        return merge_adjacent_sources(self.sources) if self.merged_sources is None else self.merged_sources

    def iterate_chunks(self) -> Iterator[Self]:
        """Yield the objects `CHUNK_SIZE` at a time. An empty result yields one empty chunk."""
        for start in range(0, max(len(self), 1), CHUNK_SIZE):
            yield self[start : start + CHUNK_SIZE]
