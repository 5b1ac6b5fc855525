"""Outputs that are whole directories, with a manifest of the checksums of their files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from aerodet.errors import OutputExistsError
from aerodet.utils.checksums import ChecksumList, FileStatus, format_checksum_line
from aerodet.utils.files import (
    MANIFEST_NAME,
    OutputModifiedError,
    check_destination,
    create_exists_error,
    translate_os_errors,
)
from aerodet.utils.staging import (
    BACKUP_PREFIX,
    RESERVED_PREFIX,
    StagingArea,
    back_up_files,
    is_redundant,
    open_staging_area,
    rename_all,
)

_FILE_MANAGER_CACHE_NAMES = (".DS_Store", "Thumbs.db")


def check_replaceable(directory: Path, *, overwrite: bool) -> None:
    """Raise if `write_directory_atomically` would fail, or would replace a modified file."""
    with translate_os_errors(directory):
        names, manifest = _check_directory(directory, overwrite=overwrite)
        modified_names = [
            name for name in names if manifest.verify_file(directory, name) is FileStatus.MODIFIED
        ]
    if modified_names:
        raise OutputModifiedError(directory, modified_names)


@contextmanager
def write_directory_atomically(directory: Path, *, overwrite: bool) -> Iterator[Path]:
    """Yield a temporary directory; on success, its contents and a manifest replace those of `directory`.

    Even with `overwrite`, `directory` may contain only files that its manifest lists. If a rename fails,
    its contents are restored.
    """
    check_destination(directory, [MANIFEST_NAME], overwrite=True, create=True)
    with translate_os_errors(directory), open_staging_area(directory, "") as area:
        _check_directory(directory, overwrite=overwrite)
        yield area.new_directory
        _commit_directory(directory, area)


def _check_directory(directory: Path, *, overwrite: bool) -> tuple[list[str], ChecksumList]:
    """Return the files and the manifest of `directory`. Raise unless it is empty or a replaceable output."""
    check_destination(directory, [MANIFEST_NAME], overwrite=True, create=True)
    names = _list_relative_paths(directory)
    manifest = ChecksumList.read(directory / MANIFEST_NAME)
    for name in names:
        if name not in manifest:
            raise OutputExistsError(
                f"{directory} contains {name}, which aerodet did not write. Choose a new directory.",
                path=directory,
            )
    if names and not overwrite:
        raise create_exists_error(directory)
    return names, manifest


def _commit_directory(directory: Path, area: StagingArea) -> None:
    new_directory = area.new_directory
    lines = [format_checksum_line(new_directory / name, name) for name in _list_relative_paths(new_directory)]
    (new_directory / MANIFEST_NAME).write_bytes(b"".join(lines))
    manifest = ChecksumList.read(directory / MANIFEST_NAME)
    backup_names = [
        name
        for name in _list_relative_paths(directory)
        if manifest.verify_file(directory, name) is not FileStatus.UNCHANGED
        and not is_redundant(directory / name, new_directory / name)
    ]
    with back_up_files(directory, backup_names):
        # In this order the manifest lists every file of the directory, whenever the process is killed.
        old_paths = [*_list_entries(directory), *directory.glob(MANIFEST_NAME)]
        new_paths = [new_directory / MANIFEST_NAME, *_list_entries(new_directory)]
        renames = [(path, area.old_directory / path.name) for path in old_paths]
        renames += [(path, directory / path.name) for path in new_paths]
        with rename_all(renames):
            pass


def _list_entries(directory: Path) -> list[Path]:
    """Return the entries of an output directory, except its manifest, temporary files and backups."""
    entries = sorted(directory.iterdir()) if directory.exists() else []
    return [
        path
        for path in entries
        if not path.name.startswith((RESERVED_PREFIX, BACKUP_PREFIX))
        and path.name not in _FILE_MANAGER_CACHE_NAMES
    ]


def _list_relative_paths(directory: Path) -> list[str]:
    """Return the files and symbolic links under `_list_entries`, as sorted relative POSIX paths."""

    def raise_error(error: OSError) -> None:
        raise error

    names = []
    for entry in _list_entries(directory):
        if not entry.is_dir(follow_symlinks=False):
            names.append(entry.name)
            continue
        for parent, _, file_names in entry.walk(on_error=raise_error):
            prefix = parent.relative_to(directory).as_posix()
            names += [f"{prefix}/{name}" for name in file_names if name not in _FILE_MANAGER_CACHE_NAMES]
    return sorted(names)
