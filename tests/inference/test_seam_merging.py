import numpy as np
import pytest
from helpers import matches_rectangles, paint_rectangles

import aerodet
from aerodet.inference.postprocess import ScoreFilter, postprocess_tile
from aerodet.inference.seam_merging import merge_tiles
from aerodet.inference.tiling import plan_tiles
from aerodet.ops.boxes import align_boxes, compute_box_areas
from aerodet.ops.iou import compute_iou, crop_boxes


def simulate_tiled_inference(boxes, image_size, tile_size, noise_std=0.0):
    """Return the merged boxes when each tile predicts its part of every box three times, with noise."""
    rng = np.random.default_rng(0)
    score_filter = ScoreFilter(np.array([0.1]), np.array([True]))
    tiles = plan_tiles(*image_size, tile_size, 128)
    tile_instances = []
    for tile in tiles:
        cropped_boxes = crop_boxes(boxes, tile.bounds)
        visible_boxes = cropped_boxes[compute_box_areas(cropped_boxes) > 0]
        tile_boxes = np.repeat(visible_boxes, 3, axis=0) - (tile.x, tile.y, 0, 0, 0)
        noise = rng.normal(0, noise_std, tile_boxes.shape) * (1, 1, 1, 1, 0.03)
        tile_boxes = align_boxes(tile_boxes + noise, rng.uniform(0, 3, len(tile_boxes)))
        tile_boxes[:, 2:4] = np.abs(tile_boxes[:, 2:4])
        scores = rng.uniform(0.5, 1, (len(tile_boxes), 1))
        valid_mask = np.ones((tile.height, tile.width), bool)
        tile_instances.append(postprocess_tile((tile_boxes, scores), tile, valid_mask, score_filter))
    return merge_tiles(tiles, tile_instances).boxes


def assert_one_to_one_match(actual_boxes, expected_boxes, min_iou):
    assert len(actual_boxes) == len(expected_boxes)
    box_count = len(expected_boxes)
    actual_indices, expected_indices = np.indices((box_count, box_count)).reshape(2, -1)
    ious = compute_iou(actual_boxes[actual_indices], expected_boxes[expected_indices])
    match_counts = (ious > min_iou).reshape(box_count, box_count).sum(axis=0)
    assert (match_counts == 1).all()


@pytest.mark.parametrize("object_size", [8, 70, 250, 400])
@pytest.mark.parametrize("tile_size", [512, 1024])
def test_each_object_is_reported_once_at_any_offset_from_a_seam(exact_detector, object_size, tile_size):
    offsets = range(3, 2000 - object_size, max(object_size + 9, 61))
    rectangles = [(x, y, x + object_size, y + object_size) for x in offsets for y in offsets]
    detections = exact_detector.detect(paint_rectangles(2000, 2000, rectangles), scale=1, tile=tile_size)
    assert matches_rectangles(detections, rectangles)


def test_object_longer_than_several_tiles_is_one_box(exact_detector):
    rectangles = [(50, 99, 1900, 160)]
    detections = exact_detector.detect(paint_rectangles(2000, 300, rectangles), scale=1, tile=512)
    assert matches_rectangles(detections, rectangles)


def test_oriented_object_longer_than_a_tile_is_one_box():
    boxes = np.array([[900.0, 700, 1500, 40, 0.6]])
    assert_one_to_one_match(simulate_tiled_inference(boxes, (1800, 1400), 512), boxes, 0.99)


@pytest.mark.parametrize("angle", [np.pi / 4, 0.3, -1.2])
def test_densely_packed_oriented_boxes_are_all_kept(angle):
    long_axis = np.array([np.cos(angle), np.sin(angle)])
    short_axis = np.array([-np.sin(angle), np.cos(angle)])
    centers = [
        640 + 110 * row * long_axis + 15 * column * short_axis
        for row in range(-3, 4)
        for column in range(-25, 26)
    ]
    boxes = np.array([(*center, 100, 14, angle) for center in centers])
    assert_one_to_one_match(simulate_tiled_inference(boxes, (1280, 1280), 512, noise_std=0.3), boxes, 0.8)


@pytest.mark.parametrize(("tile_size", "noise_std"), [(512, 0), (512, 0.3), (640, 0), (1024, 0.3)])
def test_each_ship_of_the_dota_sample_is_reported_once(real_data, tile_size, noise_std):
    dataset = aerodet.read_dataset(real_data / "dota-sample")
    sample = dataset.samples[0]
    ship_mask = sample.annotations.class_ids == dataset.classes.index("ship")
    ship_boxes = sample.annotations.oriented_boxes[ship_mask]
    assert len(ship_boxes) == 531
    merged_boxes = simulate_tiled_inference(ship_boxes, sample.open_image().get_size(), tile_size, noise_std)
    assert_one_to_one_match(merged_boxes, ship_boxes, 0.7)
