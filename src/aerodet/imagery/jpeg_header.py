"""Normalization of the JPEG header quirks that libjpeg warns about although they do not affect the pixels.

Every libjpeg warning is fatal in `gdal_environment`. Tolerating some is not possible, because GDAL reports
only the first warning of a file, so that a harmless one would hide damage to the compressed data.
"""

import mmap
import re
from pathlib import Path

_MARKER_PATTERN = re.compile(rb"\xff([^\x00\xff])")
_STANDALONE_MARKERS = frozenset({0x01, *range(0xD0, 0xDA)})
_SEQUENTIAL_FRAME_MARKERS = (0xC0, 0xC1, 0xC9)
_APP0_MARKER = 0xE0
_START_OF_SCAN_MARKER = 0xDA
_SEQUENTIAL_SCAN_PARAMETERS = b"\x00\x3f\x00"
"""All 64 coefficients, with no successive approximation."""
_MAX_HEADER_BYTES = 16 << 20


def normalize_jpeg_header(path: Path) -> bytes | None:
    """Return the contents of the JPEG at `path` with a conforming header; None if it already conforms.

    This removes padding between segments, and corrects the JFIF version and the scan parameters.
    """
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        segments = [content[:2]]
        offset = 2
        is_sequential = False
        has_quirk = False
        while match := _MARKER_PATTERN.search(content, offset, _MAX_HEADER_BYTES):
            marker = match[1][0]
            start = match.end()
            length = 0 if marker in _STANDALONE_MARKERS else int.from_bytes(content[start : start + 2])
            stored_body = content[start : start + length]
            is_sequential |= marker in _SEQUENTIAL_FRAME_MARKERS
            body = _normalize_segment(marker, stored_body, is_sequential=is_sequential)
            padding = content[offset : match.start()].strip(b"\xff")  # The standard permits these fill bytes.
            has_quirk |= bool(padding) or body != stored_body
            segments.append(bytes([0xFF, marker]) + body)
            offset = start + length
            if marker == _START_OF_SCAN_MARKER:
                return b"".join([*segments, content[offset:]]) if has_quirk else None
    return None


def _normalize_segment(marker: int, body: bytes, *, is_sequential: bool) -> bytes:
    """Return the conforming form of `body`, which begins with the segment's two-byte length."""
    if marker == _APP0_MARKER and body[2:7] == b"JFIF\0" and len(body) > 7:
        return body[:7] + b"\x01" + body[8:]
    if marker == _START_OF_SCAN_MARKER and is_sequential:
        return body[:-3] + _SEQUENTIAL_SCAN_PARAMETERS
    return body
