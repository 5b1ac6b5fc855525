"""YOLO, YOLO-OBB and YOLO polygons: one text file per image, normalized by its width and height.

Class names and splits come from a YAML configuration file. If it names no classes, a class list does.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from aerodet.datasets.errors import AmbiguousLabelsError, LabelSyntaxError
from aerodet.datasets.formats.class_lists import find_nearest_files, is_class_list, read_class_list
from aerodet.datasets.formats.yolo_rows import build_row_reader
from aerodet.datasets.image_index import parse_split_name
from aerodet.datasets.parsing import LabelFile
from aerodet.datasets.records import AnnotationRecord, LabelFormat, ReaderContext
from aerodet.errors import InvalidFileError
from aerodet.structures.class_names import normalize_name

type _Config = dict[str, Any]

CONFIG_SUFFIXES = (".yaml", ".yml")

_MAX_CLASS_COUNT = 100_000


def resolve_config_paths(config_path: Path) -> tuple[Path, dict[Path, set[str]]]:
    """Return a configuration's dataset root, and the splits of each directory or image list that it names."""
    config = _read_config(config_path)
    if config is None:
        message = f"{config_path} is not a YOLO configuration: it has neither `names` nor `nc`."
        raise InvalidFileError(message, path=config_path)
    configured_root = config_path.parent / str(config.get("path", ""))
    splits_by_path = _resolve_split_paths(config, configured_root)
    if splits_by_path:
        return configured_root, splits_by_path
    return config_path.parent, _resolve_split_paths(config, config_path.parent)


def _resolve_split_paths(config: _Config, root: Path) -> dict[Path, set[str]]:
    """Return the splits of each of the `config`'s directories and image lists that exists under `root`."""
    splits_by_path: dict[Path, set[str]] = {}
    for key, value in config.items():
        split = parse_split_name(key)
        if not split:
            continue
        entries = value if isinstance(value, list) else [value]
        for entry in entries:
            path = _resolve_stale_path(entry, root) if isinstance(entry, str) else None
            if path:
                splits_by_path.setdefault(path, set()).add(split)
    return splits_by_path


def _resolve_stale_path(configured_path: str, root: Path) -> Path | None:
    """Return the longest trailing part of `configured_path` that exists under `root`, or None.

    A configuration often has the paths of the machine on which it was written.
    """
    parts = [part for part in configured_path.replace("\\", "/").split("/") if part.strip(".")]
    candidates = (root.joinpath(*parts[start:]) for start in range(len(parts)))
    return next(filter(os.path.exists, candidates), None)


def _read_config(path: Path) -> _Config | None:
    """Parse a YAML file, or return None if it is not a YOLO configuration."""
    text = LabelFile(path).read_text()
    if not re.search(r"names|\bnc\b", text):
        return None
    try:
        # BaseLoader keeps every scalar as a string, so a class can be named `no` or `07`.
        config = yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise LabelSyntaxError(path, f"invalid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(config, dict):
        return None
    # The YAML file of a network architecture also has `nc`.
    return config if "names" in config or ("nc" in config and "backbone" not in config) else None


def _read_configs(paths: list[Path]) -> dict[Path, _Config]:
    """Return the YOLO configurations among `paths`."""
    configs = {path: _read_config(path) for path in paths if path.suffix.lower() in CONFIG_SUFFIXES}
    return {path: config for path, config in configs.items() if config is not None}


def _select_config(configs: dict[Path, _Config], label_path: Path) -> Path | None:
    """Return the path of the configuration that is nearest to `label_path`, or None if there is none."""
    paths_with_names = [path for path, config in configs.items() if config.get("names")]
    config_paths = find_nearest_files(paths_with_names or list(configs), label_path)
    if len({str(configs[path].get("names")) for path in config_paths}) > 1:
        raise AmbiguousLabelsError(
            f"{config_paths[0]} and {config_paths[1]} name different classes. Pass one as the dataset.",
            paths=config_paths,
        )
    return config_paths[0] if config_paths else None


def _parse_class_names(config_path: Path, config: _Config) -> dict[int, str]:
    """Return the `config`'s class names by ID, in ascending order of ID; empty if it names none."""
    names = config.get("names") or []
    try:
        entries = enumerate(names) if isinstance(names, list) else names.items()
        return dict(
            sorted((int(class_id), normalize_name(name) or str(class_id)) for class_id, name in entries)
        )
    except AttributeError, ValueError, TypeError:
        cause = "`names` must be a list, or a mapping from class IDs to names"
        raise LabelSyntaxError(config_path, cause) from None


def _create_numeric_names(config_path: Path, config: _Config) -> dict[int, str]:
    """Return each of the `config`'s `nc` class IDs as its own name; empty if it has no `nc`."""
    text = str(config.get("nc", 0))
    if not re.fullmatch(r"\d{1,9}", text) or int(text) > _MAX_CLASS_COUNT:
        cause = f"`nc` must be a number of classes up to {_MAX_CLASS_COUNT:,}, not {text[:20]!r}"
        raise LabelSyntaxError(config_path, cause)
    return {class_id: str(class_id) for class_id in range(int(text))}


def _parse_keypoint_value_count(config_path: Path, config: _Config) -> int:
    """Return the number of keypoint values in a row, which is 0 unless `config` is for pose estimation."""
    try:
        keypoint_count, dimension_count = map(int, config.get("kpt_shape") or (0, 0))
    except ValueError, TypeError:
        raise LabelSyntaxError(config_path, "`kpt_shape` must be two integers, such as [17, 3]") from None
    return abs(keypoint_count * dimension_count)


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    configs = _read_configs(context.files)
    class_list_paths = [path for path in context.files if is_class_list(path)]
    files_by_directory = defaultdict(list)
    for file in files:
        files_by_directory[file.path.parts[:-1]].append(file)

    used_config_paths = []
    for directory_files in files_by_directory.values():
        label_path = directory_files[0].path
        config_path = _select_config(configs, label_path)
        config = configs[config_path] if config_path else {}
        class_names = _parse_class_names(config_path, config) if config_path else {}
        if not class_names:
            listed_names = read_class_list(class_list_paths, label_path) or context.declared_classes
            class_names = dict(enumerate(listed_names))
        keypoint_value_count = context.keypoint_value_count if context.has_scores else 0
        if config_path:
            class_names = class_names or _create_numeric_names(config_path, config)
            keypoint_value_count = _parse_keypoint_value_count(config_path, config)
            context.keypoint_value_count = keypoint_value_count
            used_config_paths.append(config_path)
        context.declared_classes = list(dict.fromkeys([*context.declared_classes, *class_names.values()]))
        row_reader = build_row_reader(
            class_names, has_scores=context.has_scores, keypoint_value_count=keypoint_value_count
        )
        for file in directory_files:
            yield AnnotationRecord(file.path, row_reader.read_rows(file))

    for config_path in dict.fromkeys(used_config_paths):
        _, splits_by_path = resolve_config_paths(config_path)
        context.configured_splits |= splits_by_path
    if not context.declared_classes and not context.has_scores:
        context.validation_report.add_note(
            "No data.yaml or classes.txt names the classes, so their IDs are used as names."
        )


FORMAT = LabelFormat(
    "yolo",
    (".txt",),
    build_row_reader({}, has_scores=False).matches_file,
    _read_records,
    has_normalized_coordinates=True,
)
PREDICTION_FORMAT = LabelFormat(
    "yolo",
    (".txt",),
    build_row_reader({}, has_scores=True).matches_file,
    _read_records,
    has_normalized_coordinates=True,
)
