"""The steps of replacing an output: a locked temporary directory, backups, and renames with rollback."""

import filecmp
import itertools
import os
import shutil
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from aerodet.errors import OutputWriteError, emit_warning, format_name_list
from aerodet.utils.file_lock import hold_file_lock

RESERVED_PREFIX = ".aerodet"
"""The start of the names of aerodet's manifests, checksum lists, locks and temporary directories."""
BACKUP_PREFIX = "aerodet-backup-"

type Rename = tuple[Path, Path]
"""The source and the destination."""


class RollbackError(OutputWriteError):
    """An output could be neither replaced nor restored. Its previous files are in the directory `path`."""


@dataclass(frozen=True)
class StagingArea:
    """Two temporary directories, on the file system of the output."""

    new_directory: Path
    """For the files that become the output."""
    old_directory: Path
    """For the replaced files, until every rename has succeeded."""


@contextmanager
def create_directory(directory: Path) -> Iterator[None]:
    """Create `directory` and its parents. On exit, remove those that were created and are still empty."""
    missing_directories = [path for path in (directory, *directory.parents) if not path.exists()]
    directory.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        with suppress(OSError):
            for path in missing_directories:
                path.rmdir()


@contextmanager
def open_staging_area(directory: Path, name: str) -> Iterator[StagingArea]:
    """Lock the output `name` in `directory`, or the directory itself if `name` is empty.

    The temporary paths depend only on `name`, so the next run deletes what a killed one has left.
    """
    stem = f"{RESERVED_PREFIX}-{zlib.crc32(os.fsencode(name)):08x}"
    root = directory / f"{stem}.tmp"
    area = StagingArea(root / "new", root / "old")
    with create_directory(directory), hold_file_lock(directory / f"{stem}.lock", directory / name):
        with suppress(FileNotFoundError):
            shutil.rmtree(root)
        is_disposable = True
        try:
            area.new_directory.mkdir(parents=True)
            area.old_directory.mkdir()
            yield area
        except RollbackError:
            is_disposable = False
            raise
        finally:
            if is_disposable:
                shutil.rmtree(root, ignore_errors=True)


def is_redundant(path: Path, new_path: Path) -> bool:
    """Return whether replacing the file `path` loses nothing: it is empty, or equal to `new_path`."""
    if not path.is_file():
        return False
    return path.stat().st_size == 0 or (new_path.is_file() and filecmp.cmp(path, new_path, shallow=False))


@contextmanager
def back_up_files(directory: Path, names: Sequence[str]) -> Iterator[None]:
    """Move the files `names`, relative to `directory`, to a new backup directory in it, with a warning.

    They are moved back if the block raises an exception.
    """
    if not names:
        yield
        return
    backup_directory = _create_backup_directory(directory)
    try:
        for name in names:
            (backup_directory / name).parent.mkdir(parents=True, exist_ok=True)
        with rename_all([(directory / name, backup_directory / name) for name in names]):
            yield
    except BaseException:
        for parent, _, _ in backup_directory.walk(top_down=False):
            with suppress(OSError):
                parent.rmdir()
        raise
    emit_warning(
        f"Moved {format_name_list(names)} to {backup_directory}: "
        "no checksum identifies the contents as an unchanged output of aerodet."
    )


@contextmanager
def rename_all(renames: Sequence[Rename]) -> Iterator[None]:
    """Apply `renames` in order, and revert them if one of them or the block raises an exception."""
    completed_renames = []
    try:
        for source, destination in renames:
            source.replace(destination)
            completed_renames.append((source, destination))
        yield
    except RollbackError:  # Reverting further could replace the files that were not reverted.
        raise
    except BaseException:
        _revert_renames(completed_renames)
        raise


def _revert_renames(renames: Sequence[Rename]) -> None:
    for source, destination in reversed(renames):
        try:
            destination.replace(source)
        except OSError as error:
            old_directory = renames[0][1].parent
            raise RollbackError(
                f"Cannot replace or restore {source}: {error.strerror}. "
                f"The previous files are in {old_directory}; move them before the next run.",
                path=old_directory,
            ) from error


def _create_backup_directory(directory: Path) -> Path:
    numbers = itertools.count(1)
    while True:
        backup_directory = directory / f"{BACKUP_PREFIX}{next(numbers)}"
        with suppress(FileExistsError):
            backup_directory.mkdir()
            return backup_directory
