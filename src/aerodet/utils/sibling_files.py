"""Case-insensitive lookup of the files in a directory, at a constant cost per lookup."""

import os
import time
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

_TIMESTAMP_RESOLUTION_NS = 50_000_000
"""A directory that was modified more recently than this can change again and keep its modification time."""


def find_sibling_files(path: Path, names: Iterable[str]) -> list[Path]:
    """Return the entries of the directory of `path` that have one of `names`, in any letter case.

    They are in the order of `names`. Among the spellings of one name, the given spelling is first.
    """
    directory = os.path.abspath(path.parent)
    unique_names = list(dict.fromkeys(names))
    try:
        mtime_ns = os.stat(directory).st_mtime_ns
        now_ns = time.time_ns()
        is_recent = abs(now_ns - mtime_ns) < _TIMESTAMP_RESOLUTION_NS
        index = _index_directory(directory, now_ns if is_recent else mtime_ns)
    except OSError:  # A directory can permit access to its files without permitting a listing.
        return [path.parent / name for name in unique_names if os.path.exists(path.parent / name)]
    matches = []
    for name in unique_names:
        matches += sorted(index.get(name.lower(), ()), key=lambda match: (match != name, match))
    return [path.parent / match for match in dict.fromkeys(matches)]


@lru_cache(maxsize=16)
def _index_directory(directory: str, _version: int) -> dict[str, list[str]]:
    """Return the names in `directory` by their lowercase form. `_version` is only a cache key."""
    index = defaultdict(list)
    for name in os.listdir(directory):
        index[name.lower()].append(name)
    return index
