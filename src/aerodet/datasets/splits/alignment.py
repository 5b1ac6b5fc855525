"""Alignment of the images that overlap by content in common coordinates, for lack of a georeference."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rasterio import Affine

from aerodet.datasets.splits.descriptions import ImageDescription
from aerodet.datasets.splits.groups import DisjointSets, ImageFootprint
from aerodet.datasets.splits.overlaps import find_overlaps
from aerodet.geo.georeference import Georeference


class Alignment(NamedTuple):
    """The position of an image in its connected component of overlapping images."""

    root_index: int
    """The first image of the component."""
    footprint: ImageFootprint
    """Its map coordinates are the root's pixels."""

    @classmethod
    def create(cls, root_index: int, size: tuple[int, int], transform: Affine) -> Alignment:
        """Return the alignment of an image of `size`, given the `transform` to the root's pixels."""
        return cls(root_index, ImageFootprint(size, Georeference(transform, None, is_geodetic=False)))


def align_images(descriptions: Sequence[ImageDescription]) -> list[Alignment]:
    """Return the alignment of each image. One that overlaps no other is its own root."""
    components = DisjointSets(len(descriptions))
    edges: dict[int, list[tuple[int, Affine]]] = defaultdict(list)
    fingerprints = [description.fingerprint for description in descriptions]
    located_flags = [description.is_exactly_located for description in descriptions]
    for overlap in find_overlaps(descriptions, fingerprints, located_flags, components.are_separate):
        components.merge(overlap.query_index, overlap.reference_index)
        edges[overlap.reference_index].append((overlap.query_index, overlap.transform))
        edges[overlap.query_index].append((overlap.reference_index, ~overlap.transform))

    alignments: dict[int, Alignment] = {}
    for root_index in range(len(descriptions)):
        stack = [(root_index, Affine.identity())]
        while stack:
            index, transform = stack.pop()
            if index not in alignments:
                alignments[index] = Alignment.create(root_index, fingerprints[index].size, transform)
                stack += [(neighbor, transform @ edge_transform) for neighbor, edge_transform in edges[index]]
    return [alignments[index] for index in range(len(descriptions))]
