"""Names for input files that identify them in outputs without disclosing the directories above the inputs."""

import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path


def name_files(directories_by_file: Mapping[Path, Path]) -> dict[Path, str]:
    """Return the name of each file, a trailing part of its path, given the directory of its argument.

    Names are relative to the common directory if the arguments are close together. Otherwise each is relative
    to its own argument, and is extended by parent directories below the home directory while it is ambiguous.
    """
    home = Path(os.path.abspath(os.path.expanduser("~")))
    common_directory = _find_common_directory(set(directories_by_file.values()), home)
    absolute_paths = {file: Path(os.path.abspath(file)) for file in directories_by_file}
    roots = {
        file: common_directory or Path(os.path.abspath(directory))
        for file, directory in directories_by_file.items()
    }
    while True:
        names = {file: absolute_paths[file].relative_to(root).as_posix() for file, root in roots.items()}
        name_counts = Counter(names.values())
        parent_roots = {
            file: root.parent
            for file, root in roots.items()
            if name_counts[names[file]] > 1 and root != root.parent and not home.is_relative_to(root)
        }
        if not parent_roots:
            return names
        roots |= parent_roots


def _find_common_directory(directories: set[Path], home: Path) -> Path | None:
    """Return the deepest directory that contains `directories`; None if names below it could be private."""
    absolute_directories = [Path(os.path.abspath(directory)) for directory in directories]
    if len({directory.anchor for directory in absolute_directories}) != 1:
        return None
    common_directory = Path(os.path.commonpath(absolute_directories))
    if common_directory in home.parents:
        return None
    if not any(directory.is_absolute() or ".." in directory.parts for directory in directories):
        return common_directory
    are_siblings = all(
        common_directory in (directory, directory.parent) for directory in absolute_directories
    )
    return common_directory if are_siblings and common_directory != home else None
