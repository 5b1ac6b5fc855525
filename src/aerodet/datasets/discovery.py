"""Discovery of the images and candidate label files that a directory, label file or image path denotes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from aerodet.datasets.formats import yolo
from aerodet.datasets.formats.class_lists import is_class_list
from aerodet.errors import InputNotFoundError
from aerodet.imagery.discovery import IMAGE_SUFFIXES, filter_image_files
from aerodet.utils.files import list_files

_LABEL_DIRECTORY_PATTERN = re.compile(r"annotations?|label(s|txt|xmls?)|ground.?truth|gt|xml", re.IGNORECASE)


@dataclass(frozen=True)
class DiscoveredFiles:
    """The files of a data set. Every path under `root` starts with `root` exactly as it is given here."""

    root: Path
    all_paths: list[Path]
    image_paths: list[Path]
    label_candidates: list[Path]
    has_explicit_files: bool = False
    """The caller named each of `label_candidates`, not a directory that contains them."""


def discover_files(data_path: Path, label_paths: Sequence[Path]) -> DiscoveredFiles:
    """List the files of the data set at `data_path`. Any `label_paths` replace its own label files."""
    for path in (data_path, *label_paths):
        if not path.exists():
            raise InputNotFoundError(f"{path} does not exist.", path=path)
    discovered = _discover_data_files(data_path)
    if not label_paths:
        return discovered

    label_paths = [_rebase_path(path, discovered.root) for path in label_paths]
    label_candidates = []
    for path in label_paths:
        label_candidates += list_files(path) if path.is_dir() else [path]
    sibling_paths = [sibling for path in label_paths for sibling in _list_directory(path.parent)]
    return replace(
        discovered,
        all_paths=list(dict.fromkeys([*discovered.all_paths, *label_candidates, *sibling_paths])),
        label_candidates=list(dict.fromkeys(label_candidates)),
        has_explicit_files=all(path.is_file() for path in label_paths),
    )


def _discover_data_files(data_path: Path) -> DiscoveredFiles:
    is_directory = data_path.is_dir()
    root = data_path if is_directory else data_path.parent
    suffix = "" if is_directory else data_path.suffix.lower()
    if suffix in IMAGE_SUFFIXES:
        sibling_paths = _list_directory(root)
        same_stem_paths = [path for path in sibling_paths if path.stem == data_path.stem]
        return DiscoveredFiles(root, sibling_paths, [data_path], same_stem_paths)
    if suffix in yolo.CONFIG_SUFFIXES:
        return _discover_yolo_files(data_path)

    all_paths = list_files(root)
    image_paths = filter_image_files(all_paths)
    label_candidates = all_paths if is_directory else [data_path]
    if not image_paths and _LABEL_DIRECTORY_PATTERN.fullmatch(root.resolve().name):
        # This is a directory of labels only, so the images are in a sibling directory.
        label_directory = root.resolve()
        label_candidates = [label_directory / path.relative_to(root) for path in label_candidates]
        root = label_directory.parent
        all_paths = list_files(root)
        image_paths = filter_image_files(all_paths)
    return DiscoveredFiles(
        root, all_paths, image_paths, label_candidates, has_explicit_files=not is_directory
    )


def _discover_yolo_files(config_path: Path) -> DiscoveredFiles:
    """List only the image directories that a YOLO configuration names, and their label directories."""
    root, split_paths = yolo.resolve_config_paths(config_path)
    directories = [root]
    if split_paths and all(path.is_dir() for path in split_paths):
        directories = [*split_paths, *(_get_yolo_label_directory(path, root) for path in split_paths)]
    unique_paths = {path for directory in directories if directory.is_dir() for path in list_files(directory)}
    paths = [path for path in sorted(unique_paths) if path.suffix.lower() not in yolo.CONFIG_SUFFIXES]
    class_list_paths = filter(is_class_list, _list_directory(root))
    all_paths = list(dict.fromkeys([config_path, *paths, *class_list_paths]))
    return DiscoveredFiles(root, all_paths, filter_image_files(paths), paths)


def _get_yolo_label_directory(image_directory: Path, root: Path) -> Path:
    parts = image_directory.relative_to(root).parts
    return root.joinpath(*("labels" if part == "images" else part for part in parts))


def _list_directory(directory: Path) -> list[Path]:
    """Return the files directly in `directory`, sorted, without hidden ones."""
    return sorted(path for path in directory.iterdir() if not path.name.startswith(".") and path.is_file())


def _rebase_path(path: Path, root: Path) -> Path:
    """Return `path` prefixed with `root` if it is under it, else absolute. A symlink keeps its name."""
    resolved_path = path.parent.resolve() / path.name if path.is_file() else path.resolve()
    resolved_root = root.resolve()
    if resolved_path.is_relative_to(resolved_root):
        return root / resolved_path.relative_to(resolved_root)
    return resolved_path
