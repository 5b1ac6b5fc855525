import numpy as np
import pytest
from helpers import UTM_PROFILE, matches_rectangles, override_metadata, paint_rectangles, write_raster

from aerodet.inference.postprocess import ScoreFilter, postprocess_tile
from aerodet.inference.tiling import plan_tiles

TILE = plan_tiles(128, 128, 512, 128)[0]
TWO_BOXES = np.float32([[60, 20, 30, 30, 0], [70, 90, 30, 30, 0]])


def test_boxes_centered_on_nodata_are_dropped():
    valid_mask = np.ones((128, 128), bool)
    valid_mask[:, :64] = False
    scores = np.float32([[0.9], [0.8]])
    score_filter = ScoreFilter(np.array([0.5]), np.array([True]))
    instances = postprocess_tile((TWO_BOXES, scores), TILE, valid_mask, score_filter)
    assert instances.boxes[:, 0].tolist() == [70]


def test_box_of_a_masked_class_is_dropped_instead_of_relabeled():
    scores = np.float32([[1.0, 0.8], [0.1, 0.6]])
    score_filter = ScoreFilter(np.array([0.001, 0.5]), np.array([False, True]))
    instances = postprocess_tile((TWO_BOXES, scores), TILE, np.ones((128, 128), bool), score_filter)
    assert instances.boxes[:, 0].tolist() == [70]
    assert instances.class_ids.tolist() == [1]


def test_box_shorter_than_the_class_minimum_in_pixels_is_penalized(exact_detector):
    pixels = paint_rectangles(400, 200, [(5, 5, 25, 25), (100, 5, 175, 25), (200, 5, 350, 25)])
    override_metadata(exact_detector, shortest={"aircraft": 100})
    assert exact_detector.detect(pixels, min_score=0.1).scores == pytest.approx([0.9, 0.9 * 0.75**2])


def test_box_shorter_than_the_class_minimum_in_meters_is_penalized(exact_detector, tmp_path):
    pixels = paint_rectangles(300, 200, [(20, 20, 24, 24), (100, 100, 140, 130)])
    georeferenced_path = write_raster(tmp_path / "a.tif", pixels, **UTM_PROFILE)
    override_metadata(exact_detector, shortest_m={exact_detector.classes[0]: 4}, gsd=(0.1, 2))
    for source, options in (
        (georeferenced_path, {}),
        (georeferenced_path, {"scale": 1}),
        (pixels, {"gsd": 0.5}),
    ):
        detections = exact_detector.detect(source, min_score=0.1, **options)
        assert detections.scores == pytest.approx([0.9, 0.225], abs=0.01)
    assert exact_detector.detect(pixels).scores == pytest.approx([0.9, 0.9])


def test_tta_transforms_are_fused_into_the_same_boxes(exact_detector, exact_backend):
    rectangles = [(7, 9, 60, 40), (401, 350, 470, 433)]
    detections = exact_detector.detect(paint_rectangles(600, 500, rectangles), tta=True)
    assert matches_rectangles(detections, rectangles, 0.5)
    assert detections.scores == pytest.approx(0.9)
    assert exact_backend.call_count == 5
