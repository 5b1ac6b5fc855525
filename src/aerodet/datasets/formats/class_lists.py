"""Text files that list one class name per line."""

from collections.abc import Sequence
from pathlib import Path

from aerodet.datasets.image_index import count_common_prefix
from aerodet.datasets.parsing import LabelFile
from aerodet.structures.class_names import normalize_name


def is_class_list(path: Path) -> bool:
    """Return whether `path` is named like a class list of LabelImg, CVAT, Darknet or Label Studio."""
    name = path.name.lower()
    return name in ("classes.txt", "labels.txt") or name.endswith((".names", ".labels"))


def find_nearest_files(paths: Sequence[Path], target: Path) -> list[Path]:
    """Return the least nested of the `paths` that share the most parent directories with `target`."""
    ranks = [(count_common_prefix(path.parts[:-1], target.parts[:-1]), -len(path.parts)) for path in paths]
    best_rank = max(ranks, default=None)
    return [path for path, rank in zip(paths, ranks, strict=True) if rank == best_rank]


def read_class_list(paths: Sequence[Path], label_path: Path) -> list[str]:
    """Return the names in the class list among `paths` that is nearest to `label_path`, if there is one."""
    list_paths = find_nearest_files([path for path in paths if is_class_list(path)], label_path)
    if not list_paths:
        return []
    lines = LabelFile(list_paths[0]).read_text().splitlines()
    return [normalize_name(line) for line in lines if line.strip()]
