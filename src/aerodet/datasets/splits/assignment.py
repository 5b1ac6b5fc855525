"""The splits that a data set declares for its images, in labels, split lists or directory names."""

import filecmp
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from aerodet.datasets.image_index import (
    SPLIT_BY_KEYWORD,
    AmbiguousImageError,
    ImageIndex,
    PathParts,
    find_directory_split,
    parse_image_name,
    parse_split_name,
)
from aerodet.datasets.parsing import LabelFile
from aerodet.datasets.records import AnnotationRecord, ReaderContext
from aerodet.datasets.validation_report import Problem

_UNAMBIGUOUS_SPLIT_PATTERN = re.compile(
    r"(?i)(.*[\W_])?(train|val)[a-z]*\d*|test(ing)?\d*|.*test-(dev|challenge)"
)
_OTHER_VOC_TASK_DIRECTORIES = ("Layout", "Segmentation")
"""Their split lists, in Pascal VOC's `ImageSets`, are not those of the detection task."""

type _ImageKey = Path | str
"""An image's path, or its normalized stem if the data set has no image files."""


def assign_splits(records: Sequence[AnnotationRecord], context: ReaderContext) -> list[frozenset[str]]:
    """Return the splits of each record, from the first of these that has any.

    The sources are the labels themselves, split lists such as `train.txt`, the format's configuration, and
    the names of the directories.
    """
    image_index = context.image_index
    splits_by_image = _read_split_lists(context, {record.image_path for record in records})
    configured_splits = {path.parts: frozenset(splits) for path, splits in context.configured_splits.items()}
    declared_splits = []
    for record in records:
        path = record.image_path or record.label_path
        splits = record.splits
        if not splits and splits_by_image:
            image_key = path if image_index.image_paths else parse_image_name(path.stem).stem
            splits = frozenset(splits_by_image.get(image_key, ()))
        if not splits and configured_splits:
            splits = _find_configured_splits(path.parts[:-1], configured_splits)
        declared_splits.append(splits)

    directories = [_get_record_directories(record, image_index) for record in records]
    splits_by_directory = _infer_directory_splits(set(directories), frozenset().union(*declared_splits))
    return [
        splits or splits_by_directory[directory]
        for splits, directory in zip(declared_splits, directories, strict=True)
    ]


def _get_record_directories(record: AnnotationRecord, image_index: ImageIndex) -> PathParts:
    """Return the directory names of the label file, followed by those of the image."""
    image_parts = image_index.get_directory_parts(record.image_path) if record.image_path else ()
    return (*image_index.get_directory_parts(record.label_path), *image_parts)


def _infer_directory_splits(
    directories: Collection[PathParts], declared_splits: frozenset[str]
) -> dict[PathParts, frozenset[str]]:
    splits_by_directory: dict[PathParts, frozenset[str]] = {}
    for directory in directories:
        split = find_directory_split(directory)
        splits_by_directory[directory] = frozenset([split] if split else [])
    if len(declared_splits.union(*splits_by_directory.values())) < 2:
        # Without a second split, a name such as `flight_test` or `train_station` is an ordinary directory.
        for directory in directories:
            if not any(_UNAMBIGUOUS_SPLIT_PATTERN.fullmatch(name) for name in directory):
                splits_by_directory[directory] = frozenset()
    return splits_by_directory


def _find_configured_splits(
    directory: PathParts, configured_splits: Mapping[PathParts, frozenset[str]]
) -> frozenset[str]:
    """Return the splits of `directory` or of its nearest ancestor that the configuration names."""
    for depth in range(len(directory), -1, -1):
        if directory[:depth] in configured_splits:
            return configured_splits[directory[:depth]]
    return frozenset()


def _read_split_lists(
    context: ReaderContext, annotated_paths: Collection[Path | None]
) -> dict[_ImageKey, set[str]]:
    """Return the splits of each image in any split list, and report the lines that match no image."""
    image_index = context.image_index
    splits_by_list = {
        path: {parse_split_name(path.stem) or ""}
        for path in context.files
        if _is_split_list(path, image_index)
    }
    splits_by_list |= {path: splits for path, splits in context.configured_splits.items() if path.is_file()}

    splits_by_image: dict[_ImageKey, set[str]] = defaultdict(set)
    for list_path, splits in splits_by_list.items():
        lines = map(str.strip, LabelFile(list_path).read_text().splitlines())
        for line in filter(None, lines):
            if not image_index.image_paths:
                splits_by_image[parse_image_name(line).stem] |= splits
                continue
            image_path = _find_listed_image(line, list_path, min(splits), image_index, annotated_paths)
            if image_path:
                splits_by_image[image_path] |= splits
            else:
                location = f"{list_path.name}: {line[:60]}"
                context.validation_report.add_problem(Problem.LINES_WITHOUT_IMAGES, [location])
    return splits_by_image


def _is_split_list(path: Path, image_index: ImageIndex) -> bool:
    filename = path.name.lower()
    stem = filename.removesuffix(".txt")
    return (
        filename.endswith(".txt")
        and stem in SPLIT_BY_KEYWORD
        and path.parent.name not in _OTHER_VOC_TASK_DIRECTORIES
        and not image_index.contains_name(stem)  # It would be the label file of that image.
    )


def _find_listed_image(
    name: str, list_path: Path, split: str, image_index: ImageIndex, annotated_paths: Collection[Path | None]
) -> Path | None:
    """Return the image that a line of a split list denotes, or None.

    Of equal matches, the annotated ones are preferred, which excludes segmentation masks. Of identical
    copies, the one in a split's directory is preferred.
    """
    try:
        match = image_index.find_image(list_path, name, split)
    except AmbiguousImageError as error:
        candidates = [path for path in error.candidates if path in annotated_paths] or error.candidates[:1]
        if not all(filecmp.cmp(candidates[0], other, shallow=False) for other in candidates[1:]):
            raise
        return max(
            candidates, key=lambda path: bool(find_directory_split(image_index.get_directory_parts(path)))
        )
    return match.path if match else None
