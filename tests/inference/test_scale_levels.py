"""Planning, reading and merging the scale levels of an image."""

from dataclasses import replace

import numpy as np
import pytest
import rasterio
from helpers import make_noise, matches_rectangles, override_metadata, paint_rectangles

from aerodet.imagery.raster import RasterSource
from aerodet.inference.level_merging import merge_levels
from aerodet.inference.scale_levels import ScaleLevelPlan
from aerodet.inference.tile_reader import TileReader
from aerodet.inference.tiling import plan_tiles
from aerodet.structures.instances import Instances


class RecordingSource(RasterSource):
    """A raster that records every window that is read from it."""

    def __init__(self, image):
        super().__init__(image)
        self.read_windows = []

    def read_into(self, window, output):
        self.read_windows.append(window)
        super().read_into(window, output)


@pytest.fixture
def two_level_metadata(exact_detector):
    return replace(exact_detector.card, longest=300)


def create_plan(image, metadata, tile_size):
    return ScaleLevelPlan(RasterSource(image), (1, 1), metadata, tile_size, np.zeros(1))


def write_sparse_raster(path, width, height, *, tiled):
    profile = {"width": width, "height": height, "count": 3, "dtype": "uint8"}
    rasterio.open(path, "w", tiled=tiled, sparse_ok=True, **profile).close()
    return path


@pytest.mark.parametrize("tile_size", [512, 2048])
def test_objects_from_eight_pixels_to_larger_than_a_tile_are_reported_once(exact_detector, tile_size):
    small_rectangles = [
        (x, 20, x + size, 20 + size) for x, size in ((380, 8), (630, 30), (800, 200), (1200, 250))
    ]
    large_rectangles = [(100, 400, 500, 700), (700, 400, 1600, 1000), (300, 1200, 2800, 2900)]
    rectangles = small_rectangles + large_rectangles
    override_metadata(exact_detector, longest=1500)
    detections = exact_detector.detect(paint_rectangles(3000, 3000, rectangles), tile=tile_size)
    assert matches_rectangles(detections, rectangles, 8)
    assert matches_rectangles(detections[detections.boxes[:, 2] <= 256], small_rectangles)
    assert detections.scores == pytest.approx(0.9)  # No box comes from a level that penalizes its size.


def test_coarse_box_suppresses_fragments_but_not_small_objects_or_other_classes():
    fine_instances = Instances(
        boxes=np.array(
            [
                [300.0, 400, 200, 150, 0],
                [520, 400, 220, 150, 0],
                [400, 400, 30, 30, 0],
                [400, 400, 200, 150, 0],
            ]
        ),
        scores=np.array([0.8, 0.6, 0.7, 0.5]),
        class_ids=np.array([0, 0, 0, 1]),
    )
    coarse_instances = Instances(
        boxes=np.array([[100.0, 100, 150, 50, 0], [9, 9, 10, 10, 0]]),
        scores=np.array([0.75, 1]),
        class_ids=np.array([0, 0]),
    )
    assert merge_levels([fine_instances, coarse_instances], 256).boxes[:, 2].tolist() == [600, 30, 200]


def test_image_is_decoded_once_for_all_levels(exact_detector, exact_backend):
    source = RecordingSource(paint_rectangles(3000, 2000, []))
    override_metadata(exact_detector, longest=1500).detect([source], tile=768, threads=1)
    base_tile_count = len(plan_tiles(3000, 2000, 768, 128))
    assert len(source.read_windows) == len(set(source.read_windows)) == base_tile_count
    assert exact_backend.call_count > base_tile_count


def test_coarse_tile_does_not_depend_on_whether_its_children_were_read(two_level_metadata):
    pixels = make_noise(1500, 2100)
    plan = create_plan(pixels, two_level_metadata, 512)
    assert len(plan.tiles_by_level) > 1
    reader = TileReader(plan)
    for level_tile in plan.list_tiles_in_read_order():
        window = reader.read_tile(level_tile)
        if level_tile.level == 0:
            continue
        assert (window.pixels == TileReader(plan).read_tile(level_tile).pixels).all()
        left, top, right, bottom = np.multiply(level_tile.tile.bounds, 4)
        crop = pixels[top:bottom, left:right]
        expected_pixels = crop.reshape(len(crop) // 4, 4, -1, 4, 3).mean(axis=(1, 3))
        height, width, _ = expected_pixels.shape
        assert np.abs(window.pixels[:height, :width] - expected_pixels).max() <= 1
        assert window.valid_mask.sum() == height * width


def test_cache_stays_smaller_than_one_row_of_coarse_tiles(two_level_metadata, tmp_path):
    path = write_sparse_raster(tmp_path / "a.tif", 24_000, 7000, tiled=True)
    plan = create_plan(path, two_level_metadata, 1024)
    level_tiles = plan.list_tiles_in_read_order()
    assert len(level_tiles) == len(set(level_tiles)) == sum(map(len, plan.tiles_by_level))
    reader = TileReader(plan)
    cache_sizes = []
    for level_tile in level_tiles:
        reader.read_tile(level_tile)
        cache_sizes.append(reader.cached_bytes)
    coarse_row_bytes = 24_000 // 4 * 1024 * 3
    assert max(cache_sizes) < coarse_row_bytes
    assert cache_sizes[-1] == 0


def test_tile_height_is_limited_for_a_wide_striped_file(exact_detector, tmp_path):
    tiled_path = write_sparse_raster(tmp_path / "tiled.tif", 100_000, 4000, tiled=True)
    striped_path = write_sparse_raster(tmp_path / "striped.tif", 100_000, 4000, tiled=False)
    tiled_plan = create_plan(tiled_path, exact_detector.card, 2304)
    striped_plan = create_plan(striped_path, exact_detector.card, 2304)
    assert tiled_plan.tiles_by_level[0][0].height > 2000
    assert striped_plan.tiles_by_level[0][0].height * 100_000 * 3 < 300e6
