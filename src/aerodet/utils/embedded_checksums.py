"""Checksums that an output file stores in itself, in a part of its format that readers ignore.

The record is `aerodet-sha256:` and the SHA-256 of the file's other bytes, near the start or the end of the
file. It is appended to the formats in `_TRAILERS`; a writer of another format stores `CHECKSUM_PLACEHOLDER`
in the file's metadata.
"""

import hashlib
import os
import re
import struct
import zlib
from pathlib import Path
from typing import BinaryIO, NamedTuple

_RECORD_PREFIX = "aerodet-sha256:"
_DIGEST_LENGTH = 64
CHECKSUM_PLACEHOLDER = _RECORD_PREFIX + "0" * _DIGEST_LENGTH

_PLACEHOLDER = CHECKSUM_PLACEHOLDER.encode()
_RECORD_PATTERN = re.compile(f"{_RECORD_PREFIX}([0-9a-f]{{{_DIGEST_LENGTH}}})".encode())
_SEARCH_BYTES = 1 << 16
_TRAILER_BYTES = 128
_READ_BYTES = 1 << 20

_PNG_CHUNK_PREFIX = b"tEXtComment\0"
_PNG_CRC_BYTES = 4
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
_JPEG_END = b"\xff\xd9"


class _Trailer(NamedTuple):
    """The last bytes of a file without a record, and the bytes that replace them."""

    original: bytes
    replacement: bytes


def _build_png_trailer() -> _Trailer:
    """Return a text chunk before the end chunk. Its CRC is written with the digest."""
    chunk = _PNG_CHUNK_PREFIX + _PLACEHOLDER
    data_length = len(chunk) - len(b"tEXt")
    return _Trailer(_PNG_END, struct.pack(">I", data_length) + chunk + bytes(_PNG_CRC_BYTES) + _PNG_END)


def _build_onnx_trailer() -> _Trailer:
    """Return an entry of `ModelProto.metadata_props`, field 14, whose value is JSON like the others."""

    def encode_field(number: int, value: bytes) -> bytes:
        return bytes([number << 3 | 2, len(value)]) + value  # A length under 128 is a one-byte varint.

    entry = encode_field(1, b"aerodet_checksum") + encode_field(2, b'"' + _PLACEHOLDER + b'"')
    return _Trailer(b"", encode_field(14, entry))


_JPEG_COMMENT = b"\xff\xfe" + struct.pack(">H", len(_PLACEHOLDER) + 2) + _PLACEHOLDER
_RENDERING_TRAILERS = {
    ".png": _build_png_trailer(),
    ".jpg": _Trailer(_JPEG_END, _JPEG_COMMENT + _JPEG_END),
    ".jpeg": _Trailer(_JPEG_END, _JPEG_COMMENT + _JPEG_END),
    ".mp4": _Trailer(b"", struct.pack(">I", len(_PLACEHOLDER) + 8) + b"free" + _PLACEHOLDER),
}
_TRAILERS = _RENDERING_TRAILERS | {
    ".html": _Trailer(b"", b"<!-- " + _PLACEHOLDER + b" -->\n"),
    ".onnx": _build_onnx_trailer(),
    ".tif": _Trailer(b"", _PLACEHOLDER),  # No TIFF tag refers to these bytes.
    ".zip": _Trailer(b"\0\0", struct.pack("<H", len(_PLACEHOLDER)) + _PLACEHOLDER),  # The archive comment.
}
_METADATA_SUFFIXES = (".fgb", ".geojson", ".parquet")


def is_rendered_output(path: Path) -> bool:
    """Return whether `path` is an annotated image or video, a contact sheet or a plot that aerodet wrote."""
    if path.suffix.lower() not in _RENDERING_TRAILERS:
        return False
    try:
        if not path.is_file():  # Opening a named pipe would block.
            return False
        with path.open("rb", buffering=0) as file:
            file.seek(-_TRAILER_BYTES, os.SEEK_END)
            return _RECORD_PATTERN.search(file.read(_TRAILER_BYTES)) is not None
    except OSError:  # The subsequent read reports the cause.
        return False


def embed_checksum(path: Path, suffix: str) -> bool:
    """Store a checksum in `path`, a file of the type of the lowercase `suffix`. Return False if it cannot."""
    if suffix == ".gpkg":
        return _embed_geopackage_checksum(path)
    if suffix not in _TRAILERS and suffix not in _METADATA_SUFFIXES:
        return False
    with path.open("r+b") as file:
        if suffix in _TRAILERS and _find_digest_offset(file) is None:
            _append_trailer(file, _TRAILERS[suffix])
        digest_offset = _find_digest_offset(file)
        if digest_offset is None:
            return False
        digest = _compute_digest(file, digest_offset, suffix)
        file.seek(digest_offset)
        file.write(digest)
        if suffix == ".png":
            file.write(struct.pack(">I", zlib.crc32(_PNG_CHUNK_PREFIX + _RECORD_PREFIX.encode() + digest)))
    return True


def verify_embedded_checksum(path: Path) -> bool | None:
    """Return whether the checksum in `path` matches its contents; None if it has no checksum."""
    suffix = path.suffix.lower()
    if suffix == ".gpkg":
        return _verify_geopackage_checksum(path)
    if suffix not in _TRAILERS and suffix not in _METADATA_SUFFIXES:
        return None
    with path.open("rb") as file:
        digest_offset = _find_digest_offset(file)
        if digest_offset is None:
            return None
        file.seek(digest_offset)
        stored_digest = file.read(_DIGEST_LENGTH)
        return stored_digest == _compute_digest(file, digest_offset, suffix)


def _append_trailer(file: BinaryIO, trailer: _Trailer) -> None:
    """Append `trailer`, unless the file does not end as its format requires."""
    trailer_offset = max(file.seek(0, os.SEEK_END) - len(trailer.original), 0)
    file.seek(trailer_offset)
    if file.read() == trailer.original:
        file.seek(trailer_offset)
        file.write(trailer.replacement)


def _find_digest_offset(file: BinaryIO) -> int | None:
    tail_offset = max(file.seek(0, os.SEEK_END) - _SEARCH_BYTES, 0)
    for offset in (tail_offset, 0):
        file.seek(offset)
        if match := _RECORD_PATTERN.search(file.read(_SEARCH_BYTES)):
            return offset + match.start(1)
    return None


def _compute_digest(file: BinaryIO, digest_offset: int, suffix: str) -> bytes:
    """Return the hexadecimal SHA-256 of `file` without the stored digest and, in a PNG, its CRC."""
    digest = hashlib.sha256()
    file.seek(0)
    for offset in range(0, digest_offset, _READ_BYTES):
        digest.update(file.read(min(_READ_BYTES, digest_offset - offset)))
    file.seek(digest_offset + _DIGEST_LENGTH + (_PNG_CRC_BYTES if suffix == ".png" else 0))
    while block := file.read(_READ_BYTES):
        digest.update(block)
    return digest.hexdigest().encode()


def _embed_geopackage_checksum(path: Path) -> bool:
    from aerodet.utils import geopackage  # Its libraries are slow to import.

    digest = geopackage.compute_table_digest(path)
    if digest is None:
        raise OSError("the file cannot be read back; the disk may be full")
    geopackage.write_style_description(path, _RECORD_PREFIX + digest)
    return True


def _verify_geopackage_checksum(path: Path) -> bool | None:
    from aerodet.utils import geopackage  # Its libraries are slow to import.

    description = geopackage.read_style_description(path)
    if _RECORD_PREFIX not in description:
        return None
    return description == f"{_RECORD_PREFIX}{geopackage.compute_table_digest(path)}"
