"""A cache of decoded pixels, in memory up to a limit and in files beyond it.

An image is cached in chunks, at one scale. A chunk's pixels depend only on the image and the scale, so a
window is the same whatever the cache holds. Threads and processes may share the directory.
"""

import itertools
import math
import shutil
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
from filelock import FileLock

from aerodet.errors import emit_warning
from aerodet.imagery.radiometry import PixelArray
from aerodet.imagery.source import ImageSource

type Bounds = tuple[int, int, int, int]
"""Left, top, right and bottom."""

_MAX_SINGLE_CHUNK_BYTES = 256 << 20
_CHUNK_SIZE = 1024
_STRIP_WIDTH = 128
"""A chunk file holds vertical strips of this width, so that a window is a few contiguous reads."""
_MIN_FREE_DISK_BYTES = 4 << 30


class ScaledImage(NamedTuple):
    """An image, resized by x and y factors."""

    source: ImageSource
    scale: tuple[float, float]


class PixelCache:
    """Reads regions of `images`, and decodes each chunk once."""

    def __init__(self, images: Sequence[ScaledImage], directory: Path, max_memory_bytes: float) -> None:
        """Chunk files go in `directory`, which is created on first use. The caller removes it."""
        self._images = images
        self._directory = directory
        self._free_memory_bytes = max_memory_bytes
        self._memory_chunks: dict[tuple[int, Bounds], PixelArray] = {}
        self._has_warned = False

    def __getstate__(self) -> dict[str, object]:
        """A copy in another process uses the files alone, which all processes share."""
        return vars(self) | {"_memory_chunks": {}, "_free_memory_bytes": 0}

    def read(self, image_index: int, bounds: Bounds) -> tuple[PixelArray, tuple[int, int]]:
        """Return the pixels in `bounds`, cut to the image but never empty, and their top-left corner."""
        source, scale = self._images[image_index]
        width, height = source.get_size(scale)
        left = min(max(bounds[0], 0), width - 1)
        top = min(max(bounds[1], 0), height - 1)
        bounds = (left, top, min(max(bounds[2], left + 1), width), min(max(bounds[3], top + 1), height))
        chunks = self._list_chunks(image_index, bounds)
        if len(chunks) == 1:
            return self._read_chunk(image_index, chunks[0], bounds), (left, top)
        pixels = np.empty((bounds[3] - top, bounds[2] - left, source.channel_count), np.uint8)
        for chunk in chunks:
            part = _intersect_bounds(chunk, bounds)
            pixels[_get_slices(part, origin=bounds)] = self._read_chunk(image_index, chunk, part)
        return pixels, (left, top)

    def _list_chunks(self, image_index: int, bounds: Bounds) -> list[Bounds]:
        """Return the chunks that intersect `bounds`, in row-major order."""
        source, scale = self._images[image_index]
        width, height = source.get_size(scale)
        if width * height * source.channel_count <= _MAX_SINGLE_CHUNK_BYTES:
            return [(0, 0, width, height)]
        chunk_width = width if source.row_bytes else _CHUNK_SIZE
        chunk_height = min(
            _CHUNK_SIZE, math.ceil(_MAX_SINGLE_CHUNK_BYTES / 4 / chunk_width / source.channel_count)
        )
        left, top, right, bottom = bounds
        origins = itertools.product(
            range(top - top % chunk_height, bottom, chunk_height),
            range(left - left % chunk_width, right, chunk_width),
        )
        return [(x, y, min(x + chunk_width, width), min(y + chunk_height, height)) for y, x in origins]

    def _read_chunk(self, image_index: int, chunk: Bounds, bounds: Bounds) -> PixelArray:
        """Return the pixels in `bounds`, which is within `chunk`."""
        pixels = self._read_stored_chunk(image_index, chunk, bounds)
        if pixels is not None:
            return pixels
        self._directory.mkdir(parents=True, exist_ok=True)
        with FileLock(self._directory / f"{image_index}.lock"):
            # The lock's last holder may have stored it.
            pixels = self._read_stored_chunk(image_index, chunk, bounds)
            if pixels is None:
                pixels = self._decode_chunk(image_index, chunk)[_get_slices(bounds, origin=chunk)]
        return pixels

    def _read_stored_chunk(self, image_index: int, chunk: Bounds, bounds: Bounds) -> PixelArray | None:
        pixels = self._memory_chunks.get((image_index, chunk))
        if pixels is not None:
            return pixels[_get_slices(bounds, origin=chunk)]
        channel_count = self._images[image_index].source.channel_count
        try:
            return _read_strips(self._get_path(image_index, chunk), chunk, bounds, channel_count)
        except FileNotFoundError:
            return None

    def _decode_chunk(self, image_index: int, chunk: Bounds) -> PixelArray:
        """Decode, store and return `chunk`. A sequential file is decoded whole, since a seek restarts it."""
        source, scale = self._images[image_index]
        chunks = [chunk]
        if source.is_sequential and not self._has_warned:
            chunks = self._list_chunks(image_index, (0, 0, *source.get_size(scale)))
        with closing(source):
            for bounds in chunks:
                left, top, right, bottom = bounds
                pixels = source.read(left, top, right - left, bottom - top, scale).pixels
                self._store_chunk(image_index, bounds, pixels)
                if bounds == chunk:
                    requested_pixels = pixels
        return requested_pixels

    def _store_chunk(self, image_index: int, chunk: Bounds, pixels: PixelArray) -> None:
        if pixels.nbytes <= self._free_memory_bytes:
            self._free_memory_bytes -= pixels.nbytes
            self._memory_chunks[image_index, chunk] = pixels
        elif shutil.disk_usage(self._directory).free - pixels.nbytes >= _MIN_FREE_DISK_BYTES:
            _write_strips(self._get_path(image_index, chunk), pixels)
        elif not self._has_warned:
            self._has_warned = True
            emit_warning(
                f"Under {_MIN_FREE_DISK_BYTES >> 30} GB is free for the pixel cache in {self._directory}, "
                "so some images are decoded for every window, which is slow."
            )

    def _get_path(self, image_index: int, chunk: Bounds) -> Path:
        return self._directory / f"{image_index}-{chunk[0]}-{chunk[1]}"


def _write_strips(path: Path, pixels: PixelArray) -> None:
    temporary_path = path.with_suffix(".partial")
    with temporary_path.open("wb") as file:
        for x in range(0, pixels.shape[1], _STRIP_WIDTH):
            file.write(np.ascontiguousarray(pixels[:, x : x + _STRIP_WIDTH]).data)
    temporary_path.replace(path)


def _read_strips(path: Path, chunk: Bounds, bounds: Bounds, channel_count: int) -> PixelArray:
    chunk_width = chunk[2] - chunk[0]
    chunk_height = chunk[3] - chunk[1]
    rows, columns = _get_slices(bounds, origin=chunk)
    strips = []
    with path.open("rb", buffering=0) as file:
        for x in range(columns.start - columns.start % _STRIP_WIDTH, columns.stop, _STRIP_WIDTH):
            strip_width = min(_STRIP_WIDTH, chunk_width - x)
            strip = np.empty((rows.stop - rows.start, strip_width, channel_count), np.uint8)
            file.seek((x * chunk_height + rows.start * strip_width) * channel_count)
            file.readinto(strip.data)
            strips.append(strip[:, max(columns.start - x, 0) : columns.stop - x])
    return np.concatenate(strips, axis=1)


def _intersect_bounds(first: Bounds, second: Bounds) -> Bounds:
    return (
        max(first[0], second[0]),
        max(first[1], second[1]),
        min(first[2], second[2]),
        min(first[3], second[3]),
    )


def _get_slices(bounds: Bounds, origin: Bounds) -> tuple[slice, slice]:
    """Return the rows and columns of `bounds` in an array that starts at the top-left corner of `origin`."""
    return np.s_[bounds[1] - origin[1] : bounds[3] - origin[1], bounds[0] - origin[0] : bounds[2] - origin[0]]
