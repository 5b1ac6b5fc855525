"""Concurrent decoding of one raster."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from helpers import UTM_PROFILE, make_noise, write_raster

from aerodet.imagery.raster import RasterSource
from aerodet.inference.source_pool import SourcePool
from aerodet.inference.tiling import plan_tiles

TILES = plan_tiles(1200, 1200, 512, 32)
TIMEOUT_SECONDS = 60


@pytest.mark.parametrize("scale", [1, 1.5])
def test_concurrent_reads_equal_serial_reads(tmp_path, scale):
    pixels = make_noise(1200, 1200).astype(np.uint16) * 9
    pixels[:600, :600] = 0
    path = write_raster(tmp_path / "a.tif", pixels, tiled=True, compress="lzw", nodata=0, **UTM_PROFILE)
    source_pool = SourcePool(RasterSource(path), reader_count=4)
    with ThreadPoolExecutor(6) as executor:
        windows = list(executor.map(lambda tile: source_pool.read_tile(tile, scale), TILES))
    source_pool.close()
    reference_source = RasterSource(path)
    for tile, window in zip(TILES, windows, strict=True):
        expected_window = reference_source.read(tile.x, tile.y, tile.width, tile.height, scale)
        assert np.array_equal(window.pixels, expected_window.pixels)
        assert np.array_equal(window.valid_mask, expected_window.valid_mask)


@pytest.mark.parametrize(
    ("tiled", "reader_count", "expected_count"), [(True, 3, 3), (True, 1, 1), (False, 3, 1)]
)
def test_only_a_tiled_file_is_opened_several_times(
    tmp_path, monkeypatch, tiled, reader_count, expected_count
):
    path = write_raster(tmp_path / "a.tif", make_noise(600, 600), tiled=tiled, **UTM_PROFILE)
    source_pool = SourcePool(RasterSource(path), reader_count)
    source_pool.read_tile(TILES[0], 1)
    used_sources = set()
    barrier = threading.Barrier(3, timeout=TIMEOUT_SECONDS)

    def record_source(source, window, output):
        used_sources.add(source)
        barrier.wait()

    monkeypatch.setattr(RasterSource, "read_into", record_source)
    with ThreadPoolExecutor(3) as executor:
        list(executor.map(lambda tile: source_pool.read_tile(tile, 1), [TILES[0]] * 3))
    assert len(used_sources) == expected_count
