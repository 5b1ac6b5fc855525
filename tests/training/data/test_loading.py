"""The pixel cache, and the loaders of batches."""

import shutil
from collections import namedtuple

import numpy as np
import pytest
import torch
from helpers import make_noise, write_raster
from PIL import Image
from training_helpers import make_sampler, write_red_objects

from aerodet import AerodetWarning
from aerodet.imagery.raster import RasterSource
from aerodet.training.data import cache
from aerodet.training.data.cache import PixelCache, ScaledImage
from aerodet.training.data.loader import load_batches_in_processes, load_batches_on_threads


class CountingSource(RasterSource):
    decoded_pixel_count = 0

    def read_into(self, window, output):
        self.decoded_pixel_count += output.valid_mask.size
        super().read_into(window, output)


@pytest.mark.parametrize("max_memory_bytes", [0, 200_000, 1e9])
@pytest.mark.parametrize("filename", ["tiled.tif", "striped.tif", "sequential.jpg"])
def test_every_pixel_is_decoded_once_and_read_back_exactly(tmp_path, monkeypatch, filename, max_memory_bytes):
    monkeypatch.setattr(cache, "_MAX_SINGLE_CHUNK_BYTES", 400_000)
    monkeypatch.setattr(cache, "_CHUNK_SIZE", 200)
    path = tmp_path / filename
    if path.suffix == ".jpg":
        Image.fromarray(make_noise(450, 530)).save(path)
    else:
        write_raster(path, make_noise(450, 530), tiled=filename == "tiled.tif")
    expected = RasterSource(path).read(0, 0, 530, 450).pixels
    source = CountingSource(path)
    pixel_cache = PixelCache([ScaledImage(source, (1, 1))], tmp_path / "cache", max_memory_bytes)
    for left, top, width, height in (
        np.random.default_rng(0).integers((-50, -50, 60, 60), (500, 420, 300, 300), (40, 4)).tolist()
    ):
        pixels, (x, y) = pixel_cache.read(0, (left, top, left + width, top + height))
        assert (x, y) == (max(left, 0), max(top, 0))
        assert np.array_equal(pixels, expected[y : top + height, x : left + width])
        assert not source.is_sequential or source.decoded_pixel_count == 450 * 530
    assert source.decoded_pixel_count == 450 * 530


def test_nearly_full_disk_is_not_filled(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(1 << 30))
    pixel_cache = PixelCache([ScaledImage(RasterSource(make_noise(64, 64)), (1, 1))], tmp_path, 0)
    with pytest.warns(AerodetWarning):
        pixels, _ = pixel_cache.read(0, (8, 8, 40, 40))
    assert np.array_equal(pixels, make_noise(64, 64)[8:40, 8:40])
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) < 100


def test_worker_processes_give_the_batches_that_threads_give(tmp_path):
    sampler = make_sampler(write_red_objects(tmp_path, ("car", (400, 300, 490, 340))), tmp_path, mosaic=0.5)
    batch_indices = range(3, 30, 2)
    batches = list(load_batches_in_processes(sampler, batch_indices, 3, worker_count=2, pin_memory=False))
    expected_batches = load_batches_on_threads(sampler, batch_indices, 3, thread_count=1)
    for batch, expected in zip(batches, expected_batches, strict=True):
        torch.testing.assert_close(batch[:2], expected[:2], rtol=0, atol=0)
        assert batch.source_names == expected.source_names
