"""The inference pipeline from pixels to boxes, with the fake backend and with the bundled model."""

import numpy as np
import pytest
from helpers import compute_agreement, matches_rectangles, paint_rectangles, write_raster
from rasterio.enums import ColorInterp

import aerodet
from aerodet.imagery.raster import RasterSource


@pytest.mark.parametrize("scale", [0.61, 1.5])
def test_boxes_are_in_source_pixels_at_any_scale(exact_detector, scale):
    rectangles = [(7, 9, 60, 40), (801, 650, 870, 733), (1400, 1100, 1490, 1190)]
    detections = exact_detector.detect(paint_rectangles(1501, 1203, rectangles), scale=scale, tile=512)
    assert matches_rectangles(detections, rectangles, 1)


def test_nodata_tiles_are_skipped(exact_detector, exact_backend, tmp_path):
    pixels = np.zeros((512, 2048, 3), np.uint8)
    pixels[:200, :200] = paint_rectangles(200, 200, [(5, 5, 50, 50)])
    path = write_raster(tmp_path / "a.tif", pixels, nodata=0)
    assert len(exact_detector.detect(path, scale=1, tile=512)) == 1
    assert exact_backend.call_count == 1


def test_black_tiles_are_skipped_without_a_nodata_value(exact_detector, exact_backend):
    pixels = np.pad(paint_rectangles(200, 200, []), [(0, 300), (0, 1800), (0, 0)])
    exact_detector.detect(pixels, tile=512)
    assert exact_backend.call_count == 1


def test_object_count_is_unlimited(exact_detector, tmp_path):
    pixels = paint_rectangles(1500, 1500, [])
    stripe_mask = np.arange(1500) % 10 < 8
    pixels[np.ix_(stripe_mask, stripe_mask)] = (240, 40, 40)
    exact_detector.detect(pixels, output=tmp_path / "a.csv", tile=512)
    assert (tmp_path / "a.csv").read_text().count("\n") == 1 + 150 * 150


def test_starter_model_detects_synthetic_objects(voc_directory):
    scores = aerodet.evaluate(voc_directory, "starter", split="all")
    assert min(scores.map50, scores.precision, scores.recall) > 0.8


def test_starter_model_is_consistent_across_tile_sizes(synthetic_airport):
    path, _ = synthetic_airport
    detector = aerodet.load()
    single_tile = detector.detect(path, tile=2048, min_score=0.6)
    multiple_tiles = detector.detect(path, tile=512, min_score=0.6)
    nearest_distances = np.abs(single_tile.boxes[:, None] - multiple_tiles.boxes).max(axis=2).min(axis=1)
    assert len(single_tile) > 15
    assert abs(len(single_tile) - len(multiple_tiles)) <= 2
    assert np.mean(nearest_distances < 3) > 0.9


def test_16_bit_bgr_copy_gives_the_same_detections(synthetic_airport, tmp_path):
    path, _ = synthetic_airport
    pixels = RasterSource(path).read(0, 0, 1536, 1536).pixels
    bgr_pixels = pixels[..., ::-1].astype(np.uint16) * 11 + 200
    bgr_path = write_raster(
        tmp_path / "a.tif", bgr_pixels, [ColorInterp.blue, ColorInterp.green, ColorInterp.red]
    )
    detector = aerodet.load()
    assert compute_agreement(detector.detect(pixels), detector.detect(bgr_path)) >= 0.9
