"""Leakage grouping: the images that show the same area, and so must be in the same split.

Each `find_*` function returns pairs of indices into its argument. `group_connected_indices` merges them.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely

from aerodet.datasets.formats.dota import TILE_NAME_PATTERN
from aerodet.errors import InvalidFileError
from aerodet.geo.antimeridian import align_geometries
from aerodet.geo.georeference import WGS84, Georeference
from aerodet.ops.boxes import FloatArray
from aerodet.ops.polygons import bounds_to_corners
from aerodet.ops.spatial_join import find_intersecting_pairs

type IndexPair = tuple[int, int]

MINIATURE_SIDE = 16
MIN_DUPLICATE_CORRELATION = 0.98
"""Thumbnails with a greater correlation are of one image that was encoded twice."""
MIN_FRAME_CORRELATION = 0.8
MAX_FRAME_DISTANCE = 3
"""Images at most this far apart in name order, and correlated above `MIN_FRAME_CORRELATION`, are frames."""
FOOTPRINT_MARGIN = 0.05
"""Footprints are adjacent if they intersect after each is padded by this fraction of its size."""

_GRID_TILE_PATTERN = re.compile(r"(\D+)(_(0|[1-9]\d*)){2}")
"""A scene's name followed by a row and a column."""
_FRAME_PATTERN = re.compile(r"(?i)(.*frame)[-_ ]?\d+|(img)\d{6}$|(\D*\d+)\D+\d")
"""The matching group names the sequence: the text before a frame counter, or the first of two numbers."""


class ImageFootprint(NamedTuple):
    """The extent of a georeferenced image."""

    size: tuple[int, int]
    """Width and height in pixels."""
    georeference: Georeference
    position_error: float = 0
    """The uncertainty of a georeference that was estimated from a camera's position, in pixels."""


def make_natural_sort_key(name: str) -> list[str]:
    """Return a key that sorts "frame9" before "frame10"."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


def find_identical_files(paths: Sequence[Path]) -> list[IndexPair]:
    """Return pairs of files with the same bytes. Only files that share their size with another are read."""
    digests = {}
    try:
        same_size_pairs = _pair_equal_keys(path.stat().st_size for path in paths)
        for index in {index for pair in same_size_pairs for index in pair}:
            with paths[index].open("rb") as file:
                digests[index] = hashlib.file_digest(file, "sha1").digest()
    except OSError as error:
        message = f"Cannot read {error.filename}: {error.strerror}."
        raise InvalidFileError(message, path=error.filename) from error
    return _pair_equal_keys(digests.get(index) for index in range(len(paths)))


def find_sequence_pairs(sources: Sequence[str]) -> list[IndexPair]:
    """Return pairs of images whose names indicate one scene, one video or one original."""
    return _pair_equal_keys(map(_parse_sequence_name, sources))


def _parse_sequence_name(source: str) -> str | None:
    directory, _, filename = source.rpartition("/")
    # Roboflow names the augmented copies of an image "<stem>.rf.<hash>".
    stem, roboflow_marker, _ = filename.rpartition(".")[0].partition(".rf.")
    dota_match = TILE_NAME_PATTERN.fullmatch(stem)
    if dota_match:
        return dota_match[1]
    grid_match = _GRID_TILE_PATTERN.fullmatch(stem)
    if grid_match:
        return f"{directory}/{grid_match[1]}"
    frame_match = _FRAME_PATTERN.match(stem)
    if frame_match:
        return f"{directory}/{frame_match[frame_match.lastindex or 0]}"
    return stem if roboflow_marker else None


def find_near_duplicates(
    paths: Sequence[Path], miniatures: Iterable[FloatArray | None]
) -> tuple[list[IndexPair], list[IndexPair]]:
    """Return the pairs that are one image encoded twice, and the pairs that resemble consecutive frames.

    Each of `miniatures` is grayscale, (`MINIATURE_SIDE`, `MINIATURE_SIDE`), or None for an image to skip.
    """
    thumbnails = [_standardize_miniature(miniature) for miniature in miniatures]
    same_hash_pairs = _pair_equal_keys(
        None if thumbnail is None else _compute_average_hash(thumbnail) for thumbnail in thumbnails
    )
    name_order = sorted(range(len(paths)), key=lambda index: make_natural_sort_key(str(paths[index])))
    consecutive_pairs: list[IndexPair] = []
    for distance in range(1, MAX_FRAME_DISTANCE + 1):
        consecutive_pairs += zip(name_order, name_order[distance:], strict=False)
    return (
        _filter_correlated_pairs(same_hash_pairs, thumbnails, MIN_DUPLICATE_CORRELATION),
        _filter_correlated_pairs(consecutive_pairs, thumbnails, MIN_FRAME_CORRELATION),
    )


def _standardize_miniature(miniature: FloatArray | None) -> FloatArray | None:
    if miniature is None or miniature.std() <= 1:
        return None
    standardized_miniature: FloatArray = (miniature - miniature.mean()) / miniature.std()
    return standardized_miniature


def _compute_average_hash(thumbnail: FloatArray) -> bytes:
    return (thumbnail[::2, ::2] > 0).tobytes()


def _filter_correlated_pairs(
    pairs: Iterable[IndexPair], thumbnails: Sequence[FloatArray | None], min_correlation: float
) -> list[IndexPair]:
    correlated_pairs = []
    for first_index, second_index in pairs:
        first = thumbnails[first_index]
        second = thumbnails[second_index]
        if first is not None and second is not None and (first * second).mean() > min_correlation:
            correlated_pairs.append((first_index, second_index))
    return correlated_pairs


def find_adjacent_footprints(footprints: Sequence[ImageFootprint | None]) -> list[IndexPair]:
    """Return pairs of images whose footprints overlap or nearly touch."""
    image_indices = []
    padded_bounds = []
    geodetic_flags = []
    for index, footprint in enumerate(footprints):
        if footprint is None:
            continue
        pixel_corners = bounds_to_corners(np.array([[0.0, 0.0, *footprint.size]]))[0]
        map_corners = footprint.georeference.to_map(pixel_corners, WGS84)
        if np.isfinite(map_corners).all():
            margin = FOOTPRINT_MARGIN * np.ptp(map_corners, axis=0)
            image_indices.append(index)
            padded_bounds.append([*(map_corners.min(axis=0) - margin), *(map_corners.max(axis=0) + margin)])
            geodetic_flags.append(footprint.georeference.is_geodetic)
    bounds = np.reshape(padded_bounds, (-1, 4))
    geodetic_mask = np.array(geodetic_flags, np.bool_)
    bounds[geodetic_mask] = shapely.bounds(align_geometries(shapely.box(*bounds[geodetic_mask].T), WGS84))
    group_ids = geodetic_mask.astype(np.int64)  # Local coordinates are not comparable with WGS 84.
    first_rows, second_rows = find_intersecting_pairs(bounds, bounds, group_ids, group_ids)
    return [
        (image_indices[first_row], image_indices[second_row])
        for first_row, second_row in zip(first_rows, second_rows, strict=True)
    ]


def _pair_equal_keys(keys: Iterable[Hashable]) -> list[IndexPair]:
    """Pair the index of each repeated key with that of its first occurrence. None equals no key."""
    first_indices: dict[Hashable, int] = {}
    pairs = []
    for index, key in enumerate(keys):
        if key is None:
            continue
        first_index = first_indices.setdefault(key, index)
        if first_index != index:
            pairs.append((first_index, index))
    return pairs


class DisjointSets:
    """A union-find structure over `range(count)`. The root of a set is its smallest index."""

    def __init__(self, count: int) -> None:
        self._parents = list(range(count))

    def find_root(self, index: int) -> int:
        """Return the root of the set that contains `index`."""
        parents = self._parents
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    def are_separate(self, first_index: int, second_index: int) -> bool:
        """Return whether the indices are in different sets."""
        return self.find_root(first_index) != self.find_root(second_index)

    def merge(self, first_index: int, second_index: int) -> None:
        """Merge the sets that contain the indices."""
        lower_root, higher_root = sorted(map(self.find_root, (first_index, second_index)))
        self._parents[higher_root] = lower_root


def group_connected_indices(count: int, pairs: Iterable[IndexPair]) -> list[list[int]]:
    """Return the connected components of `range(count)` with `pairs` as edges, all in ascending order."""
    components = DisjointSets(count)
    for pair in pairs:
        components.merge(*pair)
    groups = defaultdict(list)
    for index in range(count):
        groups[components.find_root(index)].append(index)
    return list(groups.values())
