"""The journal of completed tile tasks, stored beside the output so that an interrupted run can resume."""

import hashlib
import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from aerodet import __version__
from aerodet.errors import (
    AerodetError,
    InvalidFileError,
    OutputExistsError,
    OutputWriteError,
    Parameter,
    emit_warning,
)
from aerodet.inference.errors import (
    JournalKeptWarning,
    JournalLockedError,
    JournalMismatchError,
    JournalMismatchWarning,
    RunComponent,
)
from aerodet.inference.job import InferenceJob
from aerodet.inference.scale_levels import ScaleLevelPlan
from aerodet.structures.instances import Instances

JOURNAL_SUFFIX = ".unfinished"
FLUSH_INTERVAL_SECONDS = 1.0
"""The time between writes. A shorter run never creates the file."""
LOCK_TIMEOUT_SECONDS = 1

# The table and column names are the same in every version, so that a version mismatch can be detected.
_TABLE_NAMES = frozenset({"identity", "blocks"})
_OPEN_SCRIPT = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA synchronous = NORMAL;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS identity (name TEXT PRIMARY KEY, digest TEXT);
CREATE TABLE IF NOT EXISTS blocks (key TEXT PRIMARY KEY, objects BLOB);
COMMIT;
"""


class Journal:
    """A SQLite database, which survives a kill or a full disk, and is locked while a run uses it.

    Args:
        output_path: The run's output file; None disables the journal.
        job: The run's tasks.
        get_fingerprints: Returns JSON-serializable fingerprints of the model and the options. It is called
            only when the file is read or written.
        overwrite: Whether to discard the results of a different run, instead of raising an error.
    """

    def __init__(
        self,
        output_path: Path | None,
        job: InferenceJob,
        get_fingerprints: Callable[[], Mapping[RunComponent, object]],
        *,
        overwrite: bool,
    ) -> None:
        self.path = output_path.with_name(output_path.name + JOURNAL_SUFFIX) if output_path else None
        self.restored_results: dict[int, Instances] = {}
        """The results of an earlier run, by task index."""
        self._job = job
        self._get_fingerprints = get_fingerprints
        self._is_complete = False
        self._last_flush_time = time.monotonic()
        self._connection: sqlite3.Connection | None = None
        self._pending_rows: list[tuple[int, bytes]] = []
        if self.path and os.path.exists(self.path):
            try:
                self._restore_results(self.path, overwrite=overwrite)
            except AerodetError:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        self.close()
        if self._connection is None:
            return
        if error_type is KeyboardInterrupt:
            emit_warning(JournalKeptWarning("Interrupted. The same command resumes from this point."))
        elif error_type is None and not self._is_complete:
            emit_warning(
                JournalKeptWarning(
                    t"{self.path} is kept, so the same command with {Parameter('overwrite', True)} "
                    t"processes only the failed sources."
                )
            )

    def record_result(self, task_index: int, instances: Instances) -> None:
        """Buffer a task's result, and write the buffer if `FLUSH_INTERVAL_SECONDS` have elapsed."""
        if self.path:
            self._pending_rows.append((task_index, _serialize_instances(instances)))
            if time.monotonic() > self._last_flush_time + FLUSH_INTERVAL_SECONDS:
                self._flush_rows(self.path)

    def mark_complete(self) -> None:
        """Record that the output contains every source, so that `close` deletes the file."""
        self._is_complete = True

    def close(self) -> None:
        """Release the file: delete it if the run is complete, and otherwise write the buffered results."""
        if self._connection is None or self.path is None:
            return
        if self._pending_rows and not self._is_complete:
            with suppress(AerodetError):  # It would hide the error that stopped the run.
                self._flush_rows(self.path)
        self._connection.close()
        if self._is_complete:
            self.path.unlink(missing_ok=True)
            # A killed process leaves SQLite's rollback journal.
            self.path.with_name(f"{self.path.name}-journal").unlink(missing_ok=True)

    @cached_property
    def _task_keys(self) -> list[str]:
        """The key of each task, which does not depend on the job's other sources."""
        plan_digests = [_compute_plan_digest(plan) for plan in self._job.plans]
        return [
            f"{plan_digests[plan_index]} {level} {tile.x} {tile.y}"
            for plan_index, (level, tile) in self._job.tasks
        ]

    @cached_property
    def _run_digests(self) -> dict[RunComponent, str]:
        fingerprints = {
            RunComponent.VERSION: __version__,
            **self._get_fingerprints(),
            RunComponent.SOURCES: self._task_keys,
        }
        return {component: _compute_digest(fingerprint) for component, fingerprint in fingerprints.items()}

    def _restore_results(self, path: Path, *, overwrite: bool) -> None:
        with self._open_transaction(path) as connection:
            stored_digests = dict(connection.execute("SELECT name, digest FROM identity"))
            changed_components = [
                component
                for component, digest in self._run_digests.items()
                if stored_digests.get(component) != digest
            ]
            if stored_digests and changed_components:
                if not overwrite:
                    raise JournalMismatchError(path, changed_components[0])
                emit_warning(JournalMismatchWarning(path, changed_components[0]))
            if changed_components:
                # A task's key includes its source's digest, so the results of unchanged sources stay valid.
                self._start_run(connection, keep_results=changed_components == [RunComponent.SOURCES])
            task_indices = {key: task_index for task_index, key in enumerate(self._task_keys)}
            for key, blob in connection.execute("SELECT key, objects FROM blocks"):
                if key in task_indices:
                    self.restored_results[task_indices[key]] = _deserialize_instances(blob)

    def _start_run(self, connection: sqlite3.Connection, *, keep_results: bool) -> None:
        if not keep_results:
            connection.execute("DELETE FROM blocks")
        connection.executemany("INSERT OR REPLACE INTO identity VALUES (?, ?)", self._run_digests.items())

    def _flush_rows(self, path: Path) -> None:
        rows = [(self._task_keys[task_index], blob) for task_index, blob in self._pending_rows]
        is_new_file = self._connection is None
        with self._open_transaction(path) as connection:
            if is_new_file:
                self._start_run(connection, keep_results=False)
            connection.executemany("INSERT OR REPLACE INTO blocks VALUES (?, ?)", rows)
        self._pending_rows = []
        self._last_flush_time = time.monotonic()

    @contextmanager
    def _open_transaction(self, path: Path) -> Iterator[sqlite3.Connection]:
        try:
            if self._connection is None:
                self._connection = sqlite3.connect(path, timeout=LOCK_TIMEOUT_SECONDS)
                _check_tables(self._connection, path)
                self._connection.executescript(_OPEN_SCRIPT)
            with self._connection:
                yield self._connection
        except sqlite3.Error as error:
            raise _translate_database_error(error, path) from error


def _check_tables(connection: sqlite3.Connection, path: Path) -> None:
    """Raise if the database is not a journal, and so must be neither written nor deleted."""
    rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    if not {name for (name,) in rows} <= _TABLE_NAMES:
        message = f"{path} is a database that aerodet did not write. Move it, or choose another output."
        raise OutputExistsError(message, path=path)


def _translate_database_error(error: sqlite3.Error, path: Path) -> AerodetError:
    if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
        output_path = path.with_suffix("")
        return JournalLockedError(f"Another run is writing {output_path}. Wait until it ends.", path=path)
    if error.sqlite_errorcode in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
        return InvalidFileError(f"{path} is corrupt. Delete it to restart the run.", path=path)
    return OutputWriteError(
        f"Cannot write {path}: {error}. If the disk is full, free some space; the same command resumes.",
        path=path,
    )


def _compute_digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]


def _compute_plan_digest(plan: ScaleLevelPlan) -> str:
    """Hash the source, the scale and the tile grids, each of which its first tile determines."""
    first_tiles = [tiles[0] for tiles in plan.tiles_by_level]
    return _compute_digest([plan.source.get_fingerprint(), plan.scale, first_tiles])


def _serialize_instances(instances: Instances) -> bytes:
    """Return little-endian float64 rows of the five box values, the score and the class ID."""
    rows = np.column_stack([instances.boxes, instances.scores, instances.class_ids])
    return rows.astype("<f8").tobytes()


def _deserialize_instances(blob: bytes) -> Instances:
    rows = np.frombuffer(blob, "<f8").reshape(-1, 7)
    return Instances(rows[:, :5], rows[:, 5], rows[:, 6].astype(np.int64))
