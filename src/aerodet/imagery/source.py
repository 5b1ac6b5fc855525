"""The interface of every image source: windowed reads at any scale."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from rasterio.windows import Window

from aerodet.errors import AerodetError
from aerodet.geo.georeference import Georeference
from aerodet.imagery.radiometry import PixelArray
from aerodet.ops.boxes import BoolArray, FloatArray, IndexArray

if TYPE_CHECKING:
    from shapely import Geometry

type Scale = float | tuple[float, float]
"""Resized pixels per source pixel: one factor, or separate factors for x and y."""
type ReadErrors = dict[str, AerodetError]
"""The error of each file that could not be read, by source name."""


def expand_scale(scale: Scale) -> tuple[float, float]:
    """Return the factors for x and y."""
    return scale if isinstance(scale, tuple) else (scale, scale)


class WindowData(NamedTuple):
    """The contents of a window. Pixels that are nodata or outside the image are zero."""

    pixels: PixelArray
    valid_mask: BoolArray
    """(height, width): true where the pixel has data."""
    read_errors: ReadErrors
    """The mosaic members that could not be read. Other sources raise the error instead."""


class PointLocations(NamedTuple):
    """The subset of a source's points that belongs to one of its members."""

    source: ImageSource
    """The member."""
    indices: IndexArray
    """(K,): indices into the points that were located."""
    points: FloatArray
    """(K, 2): the same points in the pixels of the member."""
    matrix: FloatArray
    """(2, 2): the Jacobian of the member's pixel coordinates with respect to the source's."""


class ImageSource(ABC):
    """An image of any size that can be read at any scale. Reads are thread-safe."""

    name: str
    width: int
    height: int
    channel_count: int = 3
    georeference: Georeference | None = None
    region_of_interest: Geometry | None = None
    """The polygon to process, in source pixels; None for the whole image."""
    row_bytes: int = 0
    """The decoded size of one row if the file is stored in full-width strips, and otherwise zero."""
    is_sequential: bool = False
    """Whether decoding can only proceed from the first row, so that a backward seek restarts it."""

    @abstractmethod
    def read_into(self, window: Window, output: WindowData) -> None:
        """Resample `window`, in source pixels and inside the image, into the zero-filled `output`."""

    @abstractmethod
    def close(self) -> None:
        """Close any open files. The next read reopens them."""

    @abstractmethod
    def get_fingerprint(self) -> object:
        """Return plain values that change if the imagery changes."""

    @property
    def members(self) -> Sequence[ImageSource]:
        """The user's inputs that this source reads from: itself, unless it is derived from others."""
        return [self]

    def uses_file(self, path: Path) -> bool:
        """Return whether the pixels are read from the file at `path`."""
        return False

    def locate_points(self, points: FloatArray, excluded_names: Collection[str] = ()) -> list[PointLocations]:
        """Assign each of `points` (N, 2), in source pixels, to one of `members`.

        A member in `excluded_names` is chosen only if there is no alternative.
        """
        return [PointLocations(self, np.arange(len(points)), points, np.eye(2))]

    def get_size(self, scale: Scale = 1) -> tuple[int, int]:
        """Return the width and height after resizing by `scale`, rounded down to at least one pixel."""
        scale_x, scale_y = expand_scale(scale)
        return max(1, math.floor(self.width * scale_x)), max(1, math.floor(self.height * scale_y))

    def count_roi_pixels(self, scale: Scale = 1) -> float:
        """Return the area of the region of interest in pixels, after resizing by `scale`."""
        if self.region_of_interest is None:
            return math.prod(self.get_size(scale))
        return float(self.region_of_interest.area * math.prod(expand_scale(scale)))

    def create_empty_window(self, width: int, height: int) -> WindowData:
        """Return a zero-filled window with no valid pixels."""
        pixels = np.zeros((height, width, self.channel_count), np.uint8)
        return WindowData(pixels, np.zeros((height, width), np.bool_), {})

    def read(self, x: int, y: int, width: int, height: int, scale: Scale = 1) -> WindowData:
        """Read a window of the image resized by `scale`. It is in resized pixels and may cross the edges."""
        output = self.create_empty_window(width, height)
        resized_width, resized_height = self.get_size(scale)
        scale_x, scale_y = expand_scale(scale)
        left = max(x, 0)
        top = max(y, 0)
        right = min(x + width, resized_width)
        bottom = min(y + height, resized_height)
        if left < right and top < bottom:
            window = Window(left / scale_x, top / scale_y, (right - left) / scale_x, (bottom - top) / scale_y)
            region = np.s_[top - y : bottom - y, left - x : right - x]
            output_view = WindowData(output.pixels[region], output.valid_mask[region], output.read_errors)
            self.read_into(window, output_view)
        return output


class OpenFileCache:
    """Bounds the number of open files by closing the least recently used sources.

    Threads may share it without a lock, because each dictionary operation is atomic.
    """

    def __init__(self, max_size: int) -> None:
        self._max_size = max_size
        self._open_sources: dict[ImageSource, None] = {}

    def mark_used(self, source: ImageSource) -> None:
        """Record that `source` was just read, and close the sources in excess of `max_size`."""
        self._open_sources.pop(source, None)
        self._open_sources[source] = None
        self.close(keep_count=self._max_size)

    def close(self, keep_count: int = 0) -> None:
        """Close all but the `keep_count` most recently used sources."""
        sources = list(self._open_sources)
        for source in sources[: max(len(sources) - keep_count, 0)]:
            self._open_sources.pop(source, None)
            source.close()
