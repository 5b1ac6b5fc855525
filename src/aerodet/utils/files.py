"""Directory listing, and atomic outputs that never delete data which aerodet cannot write again.

With `overwrite`, an existing file is deleted only if its checksum shows that it is an unchanged output.
`check_writable`, which a command calls before its work, refuses a modified output. Any other file that an
output replaces is moved to a backup directory.
"""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from aerodet.errors import (
    InvalidParameterError,
    OutputExistsError,
    OutputWriteError,
    Parameter,
    emit_warning,
    format_name_list,
)
from aerodet.utils.checksums import FileStatus, append_to_checksum_list, attach_checksum, verify_output_file
from aerodet.utils.file_lock import hold_file_lock
from aerodet.utils.staging import (
    BACKUP_PREFIX,
    RESERVED_PREFIX,
    StagingArea,
    back_up_files,
    create_directory,
    is_redundant,
    open_staging_area,
    rename_all,
)

type StrPath = str | os.PathLike[str]

MANIFEST_NAME = RESERVED_PREFIX
"""The checksum list of a directory written by `write_directory_atomically`."""


class OutputModifiedError(OutputExistsError):
    """The output at `path` was changed after aerodet wrote it, so `overwrite` does not replace it."""

    def __init__(self, path: Path, names: Sequence[str]) -> None:
        super().__init__(
            f"Cannot replace {path}: {format_name_list(names)} changed after aerodet wrote it, and the "
            "changes would be lost. Choose another output, or move or delete this one.",
            path=path,
        )
        self.names = tuple(names)
        """The changed files, relative to the output's directory."""


def check_suffix(path: StrPath, parameter: str, suffixes: Sequence[str]) -> None:
    """Raise unless `path`, the value of `parameter`, has one of the lowercase `suffixes`."""
    if Path(path).suffix.lower() not in suffixes:
        raise InvalidParameterError(
            parameter, os.fspath(path), f"a path that ends in {' or '.join(suffixes)}"
        )


def check_writable(directory: Path, names: Sequence[str], *, overwrite: bool, create: bool = False) -> None:
    """Raise if `write_atomically` would fail, or would replace a modified output. Nothing is written."""
    check_destination(directory, names, overwrite=overwrite, create=create)
    for name in names:
        path = directory / name
        with translate_os_errors(path):
            if path.exists() and verify_output_file(path) is FileStatus.MODIFIED:
                raise OutputModifiedError(path, [name])


@contextmanager
def write_atomically(
    directory: Path, names: Sequence[str], *, overwrite: bool, create: bool = False
) -> Iterator[Path]:
    """Yield a temporary directory; on success, move the files `names` from it to `directory`, in order.

    An existing file is removed if its name is in `names` but was not written. If a rename fails, the
    existing files are restored. With `create`, `directory` need not exist.
    """
    check_destination(directory, names, overwrite=overwrite, create=create)
    with translate_os_errors(directory / names[-1]), open_staging_area(directory, names[-1]) as area:
        yield area.new_directory
        check_destination(directory, names, overwrite=overwrite, create=create)
        _commit_files(directory, names, area)


def replace_file(path: Path, data: bytes) -> None:
    """Write `data` atomically and durably: after a kill or a power failure, `path` is a complete version.

    It is for a file that a run rewrites. An existing file is not verified: see `back_up_foreign_files`.
    """
    temporary_path = path.with_name(f".{path.name}.part")
    with translate_os_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary_path.write_bytes(data)
            if not attach_checksum(temporary_path, path.name):
                append_to_checksum_list(temporary_path, path)
            with temporary_path.open("r+b") as file:
                os.fsync(file.fileno())
            temporary_path.replace(path)
        finally:
            temporary_path.unlink(missing_ok=True)


def back_up_foreign_files(directory: Path, names: Sequence[str]) -> None:
    """Move those of the files `names` that exist and are not unchanged outputs to a backup directory."""
    with translate_os_errors(directory), back_up_files(directory, _list_foreign_files(directory, names)):
        pass


@contextmanager
def lock_directory(directory: Path) -> Iterator[None]:
    """Exclude other callers of this function for `directory`, which get an `OutputLockedError`.

    A missing `directory` is created, and removed on exit if it is empty. A killed process releases the lock.
    """
    lock_name = f"{RESERVED_PREFIX}.lock"
    check_destination(directory, [lock_name], overwrite=True, create=True)
    with ExitStack() as stack:
        with translate_os_errors(directory):
            stack.enter_context(create_directory(directory))
            stack.enter_context(hold_file_lock(directory / lock_name, directory))
        yield


def list_files(directory: Path) -> list[Path]:
    """Return the files under `directory`, recursively and sorted, following symbolic links.

    Hidden entries and macOS archive metadata are skipped, as are subdirectories that aerodet wrote.
    """
    files: list[Path] = []
    visited_paths: set[str] = set()
    for parent, subdirectory_names, file_names in os.walk(
        directory, onerror=_warn_unreadable_directory, followlinks=True
    ):
        real_path = os.path.realpath(parent)
        is_nested_output = MANIFEST_NAME in file_names and bool(visited_paths)
        if is_nested_output:
            emit_warning(f"Skipped {parent}, which aerodet wrote. Pass its path to read it.")
        if is_nested_output or real_path in visited_paths:
            subdirectory_names.clear()
        else:
            subdirectory_names[:] = sorted(
                name
                for name in subdirectory_names
                if not name.startswith((".", BACKUP_PREFIX)) and name != "__MACOSX"
            )
            files += [Path(parent, name) for name in sorted(file_names) if name[0] != "."]
        visited_paths.add(real_path)
    return files


def get_size_and_mtime(path: Path) -> tuple[int, int]:
    """Return the size in bytes and the modification time in nanoseconds, or zeros if inaccessible."""
    return get_file_fingerprint(path)[:2]


def get_file_fingerprint(path: Path) -> tuple[int, int, int]:
    """Return the size, and the modification and status change times in nanoseconds; zeros if inaccessible.

    The last changes even if the file is replaced by a tool that preserves modification times.
    """
    try:
        status = path.stat()
    except OSError:  # The subsequent read reports the cause.
        return 0, 0, 0
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def check_destination(directory: Path, names: Sequence[str], *, overwrite: bool, create: bool) -> None:
    """Raise if the files cannot be created or replaced, whatever their contents."""
    first_path = directory / names[0]
    with translate_os_errors(first_path):
        for name in names:
            path = directory / name
            # `is_dir` and `exists` return False on every OSError, which would hide a name that is too long.
            with suppress(FileNotFoundError, NotADirectoryError):
                path.lstat()
            if path.is_dir():
                raise OutputWriteError(f"{path} is a directory. Choose another output name.", path=path)
            if path.exists() and not overwrite:
                raise create_exists_error(path)
            # SQLite would apply the log of the old database to the new one.
            if os.path.exists(f"{path}-wal") or get_file_fingerprint(Path(f"{path}-journal"))[0]:
                raise OutputExistsError(
                    f"{path} is open in another program, such as QGIS. Close it there first.", path=path
                )
        existing_ancestor = next(path for path in (directory, *directory.parents) if path.exists())
        if not existing_ancestor.is_dir():
            raise OutputWriteError(
                f"Cannot write in {existing_ancestor}: it is a file, not a directory.", path=existing_ancestor
            )
        if existing_ancestor != directory and not create:
            raise OutputWriteError(
                f"Cannot write {first_path}: the directory {directory} does not exist.", path=first_path
            )
        tempfile.TemporaryFile(prefix=RESERVED_PREFIX, dir=existing_ancestor).close()


def create_exists_error(path: Path) -> OutputExistsError:
    """Return the error for an output that exists, without `overwrite`."""
    return OutputExistsError(
        t"{path} already exists. Choose another output, or pass {Parameter('overwrite', True)}.", path=path
    )


@contextmanager
def translate_os_errors(path: Path) -> Iterator[None]:
    """Convert an `OSError` to an `OutputWriteError` for the output `path`."""
    try:
        yield
    except OSError as error:
        raise OutputWriteError(f"Cannot write {path}: {error.strerror or error}.", path=path) from error


def _list_foreign_files(directory: Path, names: Sequence[str]) -> list[str]:
    """Return those of `names` that exist in `directory` and are not unchanged outputs."""
    return [
        name
        for name in names
        if (directory / name).exists() and verify_output_file(directory / name) is not FileStatus.UNCHANGED
    ]


def _commit_files(directory: Path, names: Sequence[str], area: StagingArea) -> None:
    new_names = [name for name in names if (area.new_directory / name).exists()]
    unlisted_names = [name for name in new_names if not attach_checksum(area.new_directory / name, name)]
    backup_names = _list_foreign_files(directory, names)
    if all(is_redundant(directory / name, area.new_directory / name) for name in backup_names):
        backup_names = []
    # The last rename is never reverted, so it replaces its file directly, which is then never missing.
    old_names = [name for name in names if name not in (*backup_names, *new_names[-1:])]
    renames = [(directory / name, area.old_directory / name) for name in old_names]
    renames = [(source, destination) for source, destination in renames if os.path.lexists(source)]
    renames += [(area.new_directory / name, directory / name) for name in new_names]
    with back_up_files(directory, backup_names):
        for name in unlisted_names:
            append_to_checksum_list(area.new_directory / name, directory / name)
        with rename_all(renames):
            pass


def _warn_unreadable_directory(error: OSError) -> None:
    emit_warning(f"Skipped the directory {error.filename}: {error.strerror}.")
