"""Exclusive locks on outputs, which the operating system releases when their process ends."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from aerodet.errors import OutputWriteError

_CONTENTION_ERRNOS = (errno.EAGAIN, errno.EACCES)
_UNSUPPORTED_ERRNOS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)


class OutputLockedError(OutputWriteError):
    """Another process or thread is writing the output."""


@contextmanager
def hold_file_lock(lock_path: Path, output_path: Path) -> Iterator[None]:
    """Create and lock the file `lock_path`, and delete it on exit. The lock is not reentrant.

    Raises `OutputLockedError` for `output_path`, without waiting, if the lock is held. A file left by a
    killed process is not locked. On a file system without locks, nothing is excluded.
    """
    descriptor = _acquire_lock(lock_path, output_path)
    try:
        yield
    finally:
        # POSIX: deleting after unlocking could delete the next holder's file. Windows cannot delete an
        # open file, which prevents that race.
        if sys.platform == "win32":
            os.close(descriptor)
        with suppress(OSError):
            lock_path.unlink()
        if sys.platform != "win32":
            os.close(descriptor)


def _acquire_lock(lock_path: Path, output_path: Path) -> int:
    """Return a locked file descriptor of the file that is currently at `lock_path`."""
    while True:
        descriptor = os.open(lock_path, os.O_RDWR | os.O_CREAT, 0o666)
        try:
            _lock_descriptor(descriptor)
        except OSError as error:
            if error.errno in _UNSUPPORTED_ERRNOS:
                return descriptor
            os.close(descriptor)
            if error.errno in _CONTENTION_ERRNOS:
                message = (
                    f"Another run is writing {output_path}. Wait until it ends, or choose another output."
                )
                raise OutputLockedError(message, path=output_path) from None
            raise
        # The previous holder may have deleted the file after it was opened here.
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(descriptor), lock_path.stat()):
                return descriptor
        os.close(descriptor)


def _lock_descriptor(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
