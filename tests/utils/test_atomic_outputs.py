"""Locks, recovery after a kill, and rollback of failed renames."""

import errno
import itertools
import subprocess
import sys
from pathlib import Path

import pytest

from aerodet.errors import AerodetWarning, OutputExistsError, OutputWriteError
from aerodet.utils.file_lock import OutputLockedError
from aerodet.utils.files import (
    OutputModifiedError,
    back_up_foreign_files,
    check_writable,
    list_files,
    lock_directory,
    replace_file,
    write_atomically,
)
from aerodet.utils.output_directories import check_replaceable, write_directory_atomically
from aerodet.utils.staging import RollbackError

NAMES = ("a.txt", "b.txt", "c.txt")

KILLED_WRITER_CODE = """
import itertools, os, pathlib, sys
from aerodet.utils.files import write_atomically
from aerodet.utils.output_directories import write_directory_atomically

directory = pathlib.Path(sys.argv[1])
names = sys.argv[4:]
rename_indices = itertools.count()
replace = pathlib.Path.replace
kill_index = int(sys.argv[3])
pathlib.Path.replace = lambda *paths: os._exit(9) if next(rename_indices) == kill_index else replace(*paths)
if sys.argv[2] == "directory":
    context = write_directory_atomically(directory, overwrite=True)
else:
    context = write_atomically(directory, names, overwrite=True)
with context as temporary_directory:
    for name in names:
        (temporary_directory / name).write_text("killed")
"""


@pytest.fixture
def without_extended_attributes(monkeypatch):
    def raise_unsupported(*arguments):
        raise OSError(errno.EOPNOTSUPP, "Operation not supported")

    monkeypatch.setattr("os.setxattr", raise_unsupported, raising=False)


def write_output(directory, output_type, text):
    if output_type == "directory":
        check_replaceable(directory, overwrite=True)
        context = write_directory_atomically(directory, overwrite=True)
    else:
        check_writable(directory, NAMES, overwrite=True, create=True)
        context = write_atomically(directory, NAMES, overwrite=True, create=True)
    with context as temporary_directory:
        for name in NAMES:
            (temporary_directory / name).write_text(text)


def read_output(directory):
    """Return the text of every file except the checksum lists, by relative path."""
    paths = [path for path in directory.rglob("*") if path.name not in (".aerodet", ".aerodet.sha256")]
    return {path.relative_to(directory).as_posix(): path.read_text() for path in paths if path.is_file()}


def fail_renames(monkeypatch, failing_indices):
    rename_indices = itertools.count()
    replace = Path.replace

    def replace_or_fail(source, destination):
        if next(rename_indices) in failing_indices:
            raise PermissionError(errno.EACCES, "The file is in use")
        return replace(source, destination)

    monkeypatch.setattr(Path, "replace", replace_or_fail)


def test_lock_excludes_another_process_until_it_is_killed(tmp_path):
    code = (
        "import pathlib, sys; from aerodet.utils.files import lock_directory\n"
        "with lock_directory(pathlib.Path(sys.argv[1])): print(flush=True); sys.stdin.read()"
    )
    directory = tmp_path / "run"
    command = [sys.executable, "-c", code, directory]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        with pytest.raises(OutputLockedError) as raised, lock_directory(directory):
            pass
        process.kill()
        process.wait()
    assert raised.value.path == directory
    with lock_directory(directory):
        write_output(directory, "files", "new")
    assert read_output(directory) == dict.fromkeys(NAMES, "new")


def test_lock_removes_the_directories_that_it_created(tmp_path):
    with lock_directory(tmp_path / "runs/a"):
        assert (tmp_path / "runs/a").is_dir()
    assert not list(tmp_path.iterdir())


def test_concurrent_writers_of_one_output_are_refused(tmp_path):
    with write_directory_atomically(tmp_path, overwrite=False) as temporary_directory:
        (temporary_directory / "a.txt").write_text("first")
        with pytest.raises(OutputLockedError):
            write_output(tmp_path, "directory", "second")
    assert read_output(tmp_path) == {"a.txt": "first"}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("output_type", "rename_count"), [("files", 5), ("directory", 8)])
def test_kill_before_any_rename_does_not_block_the_next_run(tmp_path, output_type, rename_count):
    write_output(tmp_path, output_type, "old")
    for rename_index in range(rename_count):
        command = [sys.executable, "-c", KILLED_WRITER_CODE, tmp_path, output_type, str(rename_index), *NAMES]
        assert subprocess.run(command).returncode == 9
        write_output(tmp_path, output_type, f"new {rename_index}")
        assert read_output(tmp_path) == dict.fromkeys(NAMES, f"new {rename_index}")


@pytest.mark.parametrize(("output_type", "rename_count"), [("files", 5), ("directory", 8)])
@pytest.mark.parametrize("has_checksums", [True, False])
@pytest.mark.usefixtures("without_extended_attributes")
def test_failed_rename_restores_the_previous_output(tmp_path, output_type, rename_count, has_checksums):
    write_output(tmp_path, output_type, "old")
    (checksum_path,) = tmp_path.glob(".aerodet*")
    for rename_index in range(rename_count):
        if not has_checksums:
            checksum_path.write_text("\n".join(NAMES) + "\n")
        with pytest.MonkeyPatch.context() as monkeypatch, pytest.raises(OutputWriteError):
            fail_renames(monkeypatch, {rename_index})
            write_output(tmp_path, output_type, "new")
        assert read_output(tmp_path) == dict.fromkeys(NAMES, "old")


def test_failed_rollback_keeps_the_previous_files(tmp_path, monkeypatch):
    write_output(tmp_path, "directory", "old")
    fail_renames(monkeypatch, range(5, 99))
    with pytest.raises(RollbackError) as raised:
        write_output(tmp_path, "directory", "new")
    assert read_output(raised.value.path) == dict.fromkeys(NAMES, "old")


def test_files_changed_during_the_write_are_backed_up(tmp_path):
    write_output(tmp_path, "directory", "old")
    with pytest.warns(AerodetWarning), write_directory_atomically(tmp_path, overwrite=True) as new_directory:
        (new_directory / "a.txt").write_text("new")
        (tmp_path / "a.txt").write_text("edited")
        (tmp_path / "notes.txt").write_text("added")
    expected_files = {
        "a.txt": "new",
        "aerodet-backup-1/a.txt": "edited",
        "aerodet-backup-1/notes.txt": "added",
    }
    assert read_output(tmp_path) == expected_files
    assert list_files(tmp_path) == [tmp_path / "a.txt"]


def test_file_created_during_the_write_requires_overwrite(tmp_path):
    with (
        pytest.raises(OutputExistsError),
        write_atomically(tmp_path, ["a.txt"], overwrite=False) as directory,
    ):
        (directory / "a.txt").write_text("new")
        (tmp_path / "a.txt").write_text("other")
    assert read_output(tmp_path) == {"a.txt": "other"}


def test_rewritten_files_are_outputs_and_others_are_backed_up(tmp_path):
    replace_file(tmp_path / "log.csv", b"first")
    replace_file(tmp_path / "log.csv", b"second")
    (tmp_path / "config.yaml").write_text("custom")
    with pytest.warns(AerodetWarning):
        back_up_foreign_files(tmp_path, ["log.csv", "config.yaml", "missing.png"])
    assert read_output(tmp_path) == {"log.csv": "second", "aerodet-backup-1/config.yaml": "custom"}


@pytest.mark.filterwarnings("error")
@pytest.mark.usefixtures("without_extended_attributes")
def test_checksum_list_identifies_outputs_without_extended_attributes(tmp_path):
    write_output(tmp_path, "files", "old")
    write_output(tmp_path, "files", "new")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".aerodet.sha256", *NAMES]
    (tmp_path / "b.txt").write_text("edited")
    with pytest.raises(OutputModifiedError) as raised:
        write_output(tmp_path, "files", "newer")
    assert raised.value.path == tmp_path / "b.txt"


@pytest.mark.filterwarnings("error")
@pytest.mark.usefixtures("without_extended_attributes")
def test_file_without_a_checksum_is_still_backed_up_after_a_failed_write(tmp_path):
    (tmp_path / "a.txt").write_text("custom")
    with pytest.MonkeyPatch.context() as monkeypatch, pytest.raises(OutputWriteError):
        fail_renames(monkeypatch, {0})
        write_output(tmp_path, "files", "new")
    with pytest.warns(AerodetWarning):
        write_output(tmp_path, "files", "new")
    assert read_output(tmp_path)["aerodet-backup-1/a.txt"] == "custom"
