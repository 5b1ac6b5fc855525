"""Whether an existing file is an unchanged output of aerodet, according to the checksum written with it.

The checksum is stored in the first of these that is available: the file's own format, an extended attribute
of the file (Linux), and a hidden list in its directory.
"""

import hashlib
import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Self

from aerodet.utils.embedded_checksums import embed_checksum, verify_embedded_checksum

CHECKSUM_LIST_NAME = ".aerodet.sha256"
"""The checksums of the outputs in one directory that can store their own in no other way."""

_ATTRIBUTE_NAME = "user.aerodet.sha256"
_LINE_PATTERN = re.compile(rb"(?:([0-9a-f]{64})  )?(.+)")


class FileStatus(Enum):
    """What is known about a file that an output would replace."""

    UNCHANGED = auto()
    """aerodet wrote exactly these contents, so it may delete them."""
    MODIFIED = auto()
    """aerodet wrote the file, and its contents have changed since."""
    UNVERIFIED = auto()
    """There is no checksum: another program wrote or rewrote the file, or a version without checksums did."""


@dataclass(frozen=True)
class ChecksumList:
    """A file of lines `<SHA-256>  <relative path>`. A path may have several checksums, or none."""

    digests_by_name: Mapping[bytes, set[str]]

    @classmethod
    def read(cls, path: Path) -> Self:
        """Read the list at `path`, which is empty if the file does not exist."""
        digests_by_name: dict[bytes, set[str]] = {}
        for line in path.read_bytes().splitlines() if path.is_file() else []:
            if match := _LINE_PATTERN.fullmatch(line):
                digests = digests_by_name.setdefault(match[2], set())
                if match[1]:
                    digests.add(match[1].decode())
        return cls(digests_by_name)

    def __contains__(self, name: str) -> bool:
        return _encode_name(name) in self.digests_by_name

    def verify_file(self, directory: Path, name: str) -> FileStatus:
        """Compare the file at the relative POSIX path `name` in `directory` with its checksums."""
        path = directory / name
        digests = self.digests_by_name.get(_encode_name(name))
        if not digests or not path.is_file():
            return FileStatus.UNVERIFIED
        return FileStatus.UNCHANGED if _compute_file_digest(path) in digests else FileStatus.MODIFIED


def format_checksum_line(path: Path, name: str) -> bytes:
    """Return the line of a `ChecksumList` for the contents of `path`, under the relative path `name`."""
    return _compute_file_digest(path).encode() + b"  " + _encode_name(name) + b"\n"


def attach_checksum(temporary_path: Path, name: str) -> bool:
    """Store a checksum in or on the file that will be named `name`. Return False if it can hold none."""
    return embed_checksum(temporary_path, Path(name).suffix.lower()) or _write_checksum_attribute(
        temporary_path
    )


def append_to_checksum_list(temporary_path: Path, path: Path) -> None:
    """List the checksum of `temporary_path`, before it is renamed to `path`.

    The list is append-only, so that it stays valid if the process is killed or another one appends too.
    """
    line = format_checksum_line(temporary_path, path.name)
    try:
        with path.with_name(CHECKSUM_LIST_NAME).open("ab") as file:
            file.write(line)
    except PermissionError:  # The list is another user's. The output is then backed up when it is replaced.
        return


def verify_output_file(path: Path) -> FileStatus:
    """Return the status of the existing file `path`, from the first checksum that is found for it."""
    if not path.is_file():
        return FileStatus.UNVERIFIED
    is_unchanged = verify_embedded_checksum(path)
    if is_unchanged is None:
        is_unchanged = _verify_checksum_attribute(path)
    if is_unchanged is None:
        return ChecksumList.read(path.with_name(CHECKSUM_LIST_NAME)).verify_file(path.parent, path.name)
    return FileStatus.UNCHANGED if is_unchanged else FileStatus.MODIFIED


def _write_checksum_attribute(path: Path) -> bool:
    """Store the checksum as an extended attribute. Return False if the file system has none."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setxattr(path, _ATTRIBUTE_NAME, _compute_file_digest(path).encode())
            return True
    return False


def _verify_checksum_attribute(path: Path) -> bool | None:
    """Return whether the extended attribute matches the contents; None if there is no attribute."""
    if sys.platform == "linux":
        with suppress(OSError):
            return os.getxattr(path, _ATTRIBUTE_NAME) == _compute_file_digest(path).encode()
    return None


def _compute_file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _encode_name(name: str) -> bytes:
    return os.fsencode(name).replace(b"\n", b"\\n").replace(b"\r", b"\\r")
