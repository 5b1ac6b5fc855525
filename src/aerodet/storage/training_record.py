"""The record of the images that a model and its ancestors were trained on. It has no pixels, names or paths.

The file is optional and separate from the card, so `detect` does not read it.
"""

from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np

from aerodet.errors import InvalidFileError
from aerodet.storage.versioning import UnsupportedVersionError

RECORD_FILENAME = "training-images.msgpack"
RECORD_VERSION = 1
"""Fingerprints are comparable only if one algorithm computed them, so changing it changes this version."""

KEYPOINT_DTYPE = np.dtype(
    [("code", "<u8"), ("x", "<u2"), ("y", "<u2"), ("scale", "u1"), ("orientation", "u1")]
)
"""A quantized keypoint; `aerodet.datasets.splits.keypoints` defines the units."""

type _PositiveInt = Annotated[int, msgspec.Meta(gt=0)]


class Fingerprint(msgspec.Struct, frozen=True, array_like=True):
    """Hashes of the content of an image. A hash is empty if the content is uniform or was not read."""

    size: tuple[_PositiveInt, _PositiveInt]
    """Width and height in pixels."""
    digest: bytes = b""
    """Equal for images with the same size and pixels."""
    layout_hash: bytes = b""
    """Similar for resized and re-encoded copies."""
    border_codes: bytes = b""
    """Little-endian uint64 hashes of the rows and columns near each border."""
    keypoints: bytes = b""
    """An array of `KEYPOINT_DTYPE`."""

    def __post_init__(self) -> None:
        if len(self.keypoints) % KEYPOINT_DTYPE.itemsize:
            raise ValueError("keypoints is truncated")


class TrainedRegion(msgspec.Struct, frozen=True, array_like=True):
    """The part of one image that was trained on."""

    fingerprint: Fingerprint
    area: bytes
    """WKB, in the image's pixels."""
    footprint: bytes | None
    """WKB of `area` in WGS 84; None if the image is not located on Earth."""


class TrainingRecord(msgspec.Struct, frozen=True):
    """The regions that a model's own run trained on, and those of the runs that it descends from."""

    own_regions: tuple[TrainedRegion, ...] = ()
    inherited_regions: tuple[TrainedRegion, ...] = ()
    format_version: int = RECORD_VERSION

    @property
    def regions(self) -> tuple[TrainedRegion, ...]:
        """All regions, without repetition."""
        return tuple(dict.fromkeys((*self.inherited_regions, *self.own_regions)))


class _RecordHeader(msgspec.Struct):
    format_version: int


def serialize_record(record: TrainingRecord) -> bytes:
    """Return the contents of `RECORD_FILENAME`."""
    return msgspec.msgpack.encode(record)


def parse_record(contents: bytes, path: Path) -> TrainingRecord:
    """Invert `serialize_record`. Errors name `path` as the source of `contents`."""
    try:
        version = msgspec.msgpack.decode(contents, type=_RecordHeader).format_version
        if version > RECORD_VERSION:
            raise UnsupportedVersionError(path, version)
        return msgspec.msgpack.decode(contents, type=TrainingRecord)
    except msgspec.DecodeError as error:
        raise InvalidFileError(f"{path} is corrupt. Copy it again.", path=path) from error


def read_training_record(directory: Path) -> TrainingRecord | None:
    """Return the record in a model or backbone `directory`, or None if it has none."""
    path = directory / RECORD_FILENAME
    try:
        return parse_record(path.read_bytes(), path)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise InvalidFileError(f"Cannot read {path}: {error.strerror}.", path=path) from error
