"""Decoding one large raster on several cores."""

import copy
import threading
from queue import SimpleQueue

from aerodet.imagery.gdal_io import gdal_environment
from aerodet.imagery.raster import RasterSource
from aerodet.imagery.source import ImageSource, Scale, WindowData
from aerodet.inference.tiling import Tile

CACHE_BYTES_PER_READER = 24 << 20
"""The decoded blocks of one large tile, which GDAL reads again for a mask and for each resampled band."""


class SourcePool:
    """Reads up to `reader_count` windows of `source` concurrently, each through its own GDAL dataset.

    A `RasterSource` serializes its reads, because a dataset is not thread-safe. Only a tiled file is opened
    several times: each dataset of a striped or sequential file would decode the same rows.
    """

    def __init__(self, source: ImageSource, reader_count: int) -> None:
        self._source = source
        self._reader_count = reader_count
        self._lock = threading.Lock()
        self._copies: list[RasterSource] = []
        self._idle_sources: SimpleQueue[RasterSource] = SimpleQueue()

    def read_tile(self, tile: Tile, scale: Scale) -> WindowData:
        """Return the pixels of `tile`, which is in the pixels of the source resized by `scale`."""
        window = (tile.x, tile.y, tile.width, tile.height, scale)
        source = self._source
        if self._reader_count == 1 or not isinstance(source, RasterSource) or not _is_tiled_file(source):
            return source.read(*window)
        with self._lock:
            if source.radiometry is None:  # The first valid pixels fit the stretch that the copies share.
                return source.read(*window)
            if not self._copies:
                self._create_copies(source)
        idle_source = self._idle_sources.get()
        try:
            return idle_source.read(*window)
        finally:
            self._idle_sources.put(idle_source)

    def close(self) -> None:
        """Close the additional datasets, but not `source`. The next read reopens them."""
        for source in self._copies:
            source.close()

    def _create_copies(self, source: RasterSource) -> None:
        with gdal_environment(source.name, self._reader_count * CACHE_BYTES_PER_READER):
            # A copy has the pickle state: a new lock, and no dataset until its first read.
            self._copies = [copy.copy(source) for _ in range(self._reader_count - 1)]
        for idle_source in (source, *self._copies):
            self._idle_sources.put(idle_source)


def _is_tiled_file(source: RasterSource) -> bool:
    return source.path is not None and not source.is_sequential and not source.row_bytes
