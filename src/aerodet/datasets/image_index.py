"""Resolution of the image names in label files, split lists and prediction files to image files."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from aerodet.datasets.stem_aliases import StemResolver
from aerodet.errors import InvalidFileError, format_name_list
from aerodet.imagery.discovery import IMAGE_SUFFIXES

type PathParts = tuple[str, ...]

SPLIT_NAMES = ("train", "val", "trainval", "test")
SPLIT_BY_KEYWORD = {
    "training": "train",
    "valid": "val",
    "validation": "val",
    "testing": "test",
    **{split: split for split in SPLIT_NAMES},
}
MAX_REFERENCE_DEPTH = 4
"""The number of trailing directories of an image reference that take part in matching."""


@lru_cache(4096)
def parse_split_name(name: str) -> str | None:
    """Return the split that a file or directory name denotes: `valid`, `train2017` or `DET-test-dev`."""
    words = re.findall(r"[^\W\d_]+", name.lower())
    keywords = (re.sub(r"(set|split|data)$", "", word) for word in words)
    splits = {SPLIT_BY_KEYWORD[keyword] for keyword in keywords if keyword in SPLIT_BY_KEYWORD}
    if splits == {"train", "val"}:
        return "trainval"
    return splits.pop() if len(splits) == 1 else None


@lru_cache(4096)
def find_directory_split(directory: PathParts) -> str | None:
    """Return the split of the innermost component of `directory` that denotes one."""
    for name in reversed(directory):
        split = parse_split_name(name)
        if split:
            return split
    return None


class ImageName(NamedTuple):
    """The components of an image path, case-folded and NFC-normalized so that they compare on any system."""

    directories: PathParts
    stem: str
    suffix: str
    """With its dot; empty unless it is an image suffix, in which case `stem` is the whole file name."""


def parse_image_name(name: str) -> ImageName:
    """Split and normalize a path with forward slashes or backslashes."""
    *directories, filename = unicodedata.normalize("NFC", name).casefold().replace("\\", "/").split("/")
    stem, dot, extension = filename.rpartition(".")
    suffix = dot + extension
    if suffix in IMAGE_SUFFIXES:
        return ImageName(tuple(directories), stem, suffix)
    return ImageName(tuple(directories), filename, "")


def get_filename(name: str) -> str:
    """Return the last component of a path with forward slashes or backslashes, without normalizing it."""
    return name.replace("\\", "/").rpartition("/")[2]


def count_common_prefix(first: PathParts, second: PathParts) -> int:
    """Return the number of leading components that two paths share."""
    for index, (first_part, second_part) in enumerate(zip(first, second, strict=False)):
        if first_part != second_part:
            return index
    return min(len(first), len(second))


class MatchRank(NamedTuple):
    """How well an image's directory matches a reference to the image. A greater tuple is a better match."""

    reference_depth: int
    """The number of trailing directories shared with the path that the reference states."""
    ancestor_depth: int
    """The number of leading directories shared with the path of the referring file."""
    similarity: int
    """The number of directory names shared with the referring file, +1 each for its split and directory."""


class ImageMatch(NamedTuple):
    """The image that a reference resolves to."""

    path: Path
    rank: MatchRank


class AmbiguousImageError(InvalidFileError):
    """The image `name` in the file at `path` matches all of `candidates` equally well."""

    def __init__(self, path: Path, name: str, candidates: list[Path]) -> None:
        candidate_list = format_name_list([str(candidate) for candidate in candidates])
        message = f"{path}: '{name}' matches several images: {candidate_list}. Rename or move one."
        super().__init__(message, path=path)
        self.name = name
        self.candidates = candidates


type _RankedDirectories = tuple[MatchRank, list[PathParts]]
"""Directories of equal rank."""


class ImageIndex:
    """The image files of a data set, indexed by stem and by directory."""

    def __init__(self, root: Path, image_paths: Iterable[Path]) -> None:
        self.root = root
        self.image_paths = list(image_paths)
        self._root_parts = root.parts
        self._paths_by_stem: dict[str, dict[PathParts, list[Path]]] = defaultdict(dict)
        for path in self.image_paths:
            paths_by_directory = self._paths_by_stem[parse_image_name(path.name).stem]
            paths_by_directory.setdefault(self.get_directory_parts(path), []).append(path)
        self._stem_resolver = StemResolver(self._paths_by_stem)

        directories = {directory for paths in self._paths_by_stem.values() for directory in paths}
        # A directory is listed under each prefix of its path, and under the key of its own name.
        self._directories_by_key: dict[PathParts, list[PathParts]] = defaultdict(list)
        for directory in directories:
            for depth in range(len(directory) + 1):
                self._directories_by_key[directory[:depth]].append(directory)
            self._directories_by_key[_make_name_key(_normalize_parts(directory))].append(directory)
        self._directory_splits = {find_directory_split(directory) for directory in directories}
        self._rank_directories_cached = cache(self._rank_directories)

    def get_directory_parts(self, path: Path) -> PathParts:
        """Return the directories from the root to a file; outside the root, ".." and its last three."""
        parts = path.parts
        root_depth = len(self._root_parts)
        is_under_root = parts[:root_depth] == self._root_parts and (root_depth > 0 or not path.is_absolute())
        return parts[root_depth:-1] if is_under_root else ("..", *parts[-4:-1])

    def get_source_name(self, path: Path) -> str:
        """Return the path of a file relative to the root, with forward slashes."""
        return "/".join((*self.get_directory_parts(path), path.name))

    def contains_name(self, name: str) -> bool:
        """Return whether any image has the stem of `name`."""
        return self._stem_resolver.resolve_stem(parse_image_name(name).stem) in self._paths_by_stem

    def find_image(self, referrer: Path, name: str, split: str | None = None) -> ImageMatch | None:
        """Return the best-ranked image for the reference `name` in the file `referrer`, or None.

        Args:
            referrer: The label file or split list that contains the reference.
            name: A stem, file name or path.
            split: The split that `referrer` describes, if its name denotes one.

        Raises:
            AmbiguousImageError: Several images have the best rank.
        """
        reference_directory, stem, suffix = parse_image_name(name)
        paths_by_directory = self._paths_by_stem.get(self._stem_resolver.resolve_stem(stem))
        if not paths_by_directory:
            return None
        reference_directory = reference_directory[-MAX_REFERENCE_DEPTH:]
        referrer_directory = self.get_directory_parts(referrer)
        rankings: Iterable[_RankedDirectories]
        if len(paths_by_directory) == 1:
            (only_directory,) = paths_by_directory
            rank = _compute_rank(referrer_directory, reference_directory, split, only_directory)
            rankings = [(rank, [only_directory])]
        else:
            rankings = self._iterate_rankings(referrer_directory, reference_directory, split)

        for rank, directories in rankings:
            if split in self._directory_splits:
                # This split has image directories of its own, so those of other splits are excluded.
                directories = [parts for parts in directories if _matches_split(parts, split) is not False]
            candidates = [path for parts in directories for path in paths_by_directory.get(parts, ())]
            if len(candidates) > 1:
                candidates = _narrow_by_filename(candidates, get_filename(name), suffix)
            if len(candidates) > 1:
                raise AmbiguousImageError(referrer, name, candidates)
            if candidates:
                return ImageMatch(candidates[0], rank)
        return None

    def _iterate_rankings(
        self, referrer_directory: PathParts, reference_directory: PathParts, split: str | None
    ) -> Iterator[_RankedDirectories]:
        """Yield directories from the most likely ones outwards, lazily, so that few are ever ranked."""
        keys = [_make_name_key(reference_directory)] if reference_directory else []
        keys += [referrer_directory[:depth] for depth in range(len(referrer_directory), -1, -1)]
        for key in keys:
            yield from self._rank_directories_cached(key, referrer_directory, reference_directory, split)

    def _rank_directories(
        self, key: PathParts, referrer_directory: PathParts, reference_directory: PathParts, split: str | None
    ) -> list[_RankedDirectories]:
        """Return the directories listed under `key`, grouped by descending rank."""
        ranked_directories = [
            (_compute_rank(referrer_directory, reference_directory, split, directory), directory)
            for directory in self._directories_by_key.get(key, ())
        ]
        ranked_directories.sort(reverse=True)
        return [
            (rank, [directory for _, directory in ties])
            for rank, ties in groupby(ranked_directories, key=itemgetter(0))
        ]


def _make_name_key(directory: PathParts) -> PathParts:
    """Return the index key of a directory's own name. The slash keeps it distinct from any path prefix."""
    return ("/", *directory[-1:])


def _normalize_parts(directory: PathParts) -> PathParts:
    return parse_image_name("/".join((*directory, ""))).directories


def _narrow_by_filename(candidates: list[Path], filename: str, suffix: str) -> list[Path]:
    """Prefer the candidates with exactly `filename` as their name or stem, then those with `suffix`."""
    exact_matches = [path for path in candidates if filename in (path.name, path.stem)]
    if exact_matches:
        return exact_matches
    return [path for path in candidates if path.suffix.lower() == suffix] or candidates


def _matches_split(directory: PathParts, split: str | None) -> bool | None:
    """Return whether `directory` can hold images of `split`, or None if either has no split."""
    if not split:
        return None
    directory_split = find_directory_split(directory)
    if not directory_split:
        return None
    splits = (directory_split, split)
    return directory_split == split or ("trainval" in splits and "test" not in splits)


@lru_cache(4096)
def _compute_rank(
    referrer_directory: PathParts, reference_directory: PathParts, split: str | None, directory: PathParts
) -> MatchRank:
    shared_name_count = len(set(referrer_directory) & set(directory))
    is_same_split = bool(_matches_split(directory, split or find_directory_split(referrer_directory)))
    is_same_directory = referrer_directory == directory
    return MatchRank(
        reference_depth=count_common_prefix(reference_directory[::-1], _normalize_parts(directory)[::-1]),
        ancestor_depth=count_common_prefix(referrer_directory, directory),
        similarity=shared_name_count + is_same_split + is_same_directory,
    )
