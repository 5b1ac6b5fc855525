"""The evidence that images of one data set show the same area, combined into leakage groups."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image
from rasterio import Affine

from aerodet.datasets.dataset import Sample
from aerodet.datasets.splits.alignment import Alignment, align_images
from aerodet.datasets.splits.descriptions import ImageDescription
from aerodet.datasets.splits.groups import (
    MINIATURE_SIDE,
    ImageFootprint,
    IndexPair,
    find_adjacent_footprints,
    find_identical_files,
    find_near_duplicates,
    find_sequence_pairs,
    group_connected_indices,
)
from aerodet.imagery.headers import find_sidecar_files, read_image_size, read_size_and_georeference
from aerodet.ops.boxes import FloatArray
from aerodet.utils.parallel import get_cpu_count, map_with_prefetch

_MAX_VERSION_1_PIXELS = 4_000_000


class ImageRelations(NamedTuple):
    """The leakage groups of N samples. Each other field has one entry per sample."""

    groups: list[list[int]]
    original_indices: dict[int, int]
    """The first sample of which each is a duplicate."""
    footprints: Sequence[ImageFootprint | None]
    alignments: list[Alignment]


def find_relations(samples: Sequence[Sample], descriptions: Sequence[ImageDescription]) -> ImageRelations:
    """Relate `samples` by footprint, content and name."""
    footprints = [
        ImageFootprint(item.fingerprint.size, item.georeference, item.position_error)
        if item.georeference
        else None
        for item in descriptions
    ]
    miniatures = [description.miniature for description in descriptions]
    return _combine_evidence(samples, footprints, miniatures, align_images(descriptions))


def find_version_1_relations(samples: Sequence[Sample]) -> ImageRelations:
    """Relate `samples` as the runs that stored no training record did. Resuming them requires this result."""
    paths = [sample.get_image_path() for sample in samples]
    footprints = [_read_version_1_footprint(path) for path in paths]
    miniatures = map_with_prefetch(_read_version_1_miniature, paths, get_cpu_count())
    alignments = [
        Alignment.create(index, read_image_size(path), Affine.identity()) for index, path in enumerate(paths)
    ]
    return _combine_evidence(samples, footprints, miniatures, alignments)


def _combine_evidence(
    samples: Sequence[Sample],
    footprints: Sequence[ImageFootprint | None],
    miniatures: Iterable[FloatArray | None],
    alignments: list[Alignment],
) -> ImageRelations:
    paths = [sample.get_image_path() for sample in samples]
    reencoded_pairs, similar_frame_pairs = find_near_duplicates(paths, miniatures)
    duplicate_pairs = [*find_identical_files(paths), *reencoded_pairs]
    sequence_pairs = [*find_sequence_pairs([sample.source for sample in samples]), *similar_frame_pairs]
    # The footprints of georeferenced images are known, so heuristics are not applied to them.
    sequence_pairs = [(first, second) for first, second in sequence_pairs if not footprints[first]]
    overlap_pairs: list[IndexPair] = [(item.root_index, index) for index, item in enumerate(alignments)]
    all_pairs = [*duplicate_pairs, *find_adjacent_footprints(footprints), *sequence_pairs, *overlap_pairs]
    duplicate_groups = group_connected_indices(len(samples), duplicate_pairs)
    return ImageRelations(
        groups=group_connected_indices(len(samples), all_pairs),
        original_indices={index: group[0] for group in duplicate_groups for index in group},
        footprints=footprints,
        alignments=alignments,
    )


def _read_version_1_footprint(path: Path) -> ImageFootprint | None:
    if path.suffix.lower() not in (".tif", ".tiff") and not find_sidecar_files(path):
        return None
    size, georeference = read_size_and_georeference(path)
    return ImageFootprint(size, georeference) if georeference else None


def _read_version_1_miniature(path: Path) -> FloatArray | None:
    try:
        if path.stat().st_size > 4 * _MAX_VERSION_1_PIXELS:
            return None
        with Image.open(path) as image:
            image.draft("L", (MINIATURE_SIDE, MINIATURE_SIDE))
            if image.width * image.height > _MAX_VERSION_1_PIXELS:
                return None
            miniature = image.convert("F").resize((MINIATURE_SIDE, MINIATURE_SIDE), Image.Resampling.BOX)
    except OSError, ValueError, Image.DecompressionBombError:
        return None
    return np.asarray(miniature, np.float64)
