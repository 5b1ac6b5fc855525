"""Synthetic scenes: determinism, ground truth and the GeoTIFF."""

import numpy as np
import pytest
import rasterio
from rasterio.enums import Compression

from aerodet.ops.boxes import boxes_to_bounds
from aerodet.synthetic import CLASS_NAMES, SyntheticScene
from aerodet.synthetic.scene import draw_parcel


def test_pixels_depend_only_on_seed():
    pixels = SyntheticScene(384, 384, seed=1).render_window(0, 0, 384, 384)
    draw_parcel.cache_clear()
    assert np.array_equal(pixels, SyntheticScene(384, 384, seed=1).render_window(0, 0, 384, 384))
    assert not np.array_equal(pixels, SyntheticScene(384, 384, seed=2).render_window(0, 0, 384, 384))


def test_window_equals_slice_of_full_scene():
    scene = SyntheticScene(1200, 1100)
    scene_pixels = scene.render_window(0, 0, 1200, 1100)
    assert scene_pixels.shape == (1100, 1200, 3)
    assert scene_pixels.dtype == np.uint8
    for x, y, width, height in [(901, 977, 250, 100), (1024, 3, 176, 1), (1199, 1099, 1, 1)]:
        window_pixels = scene.render_window(x, y, width, height)
        assert np.array_equal(window_pixels, scene_pixels[y : y + height, x : x + width])


@pytest.mark.parametrize("window", [(-1, 0, 8, 8), (0, 60, 8, 8), (0, 0, 0, 8)])
def test_window_must_be_nonempty_and_inside_scene(window):
    with pytest.raises(ValueError, match="empty or outside"):
        SyntheticScene(64, 64).render_window(*window)


def test_small_scenes_contain_objects():
    for seed in range(50):
        _, class_ids = SyntheticScene(160, 160, seed).get_ground_truth()
        assert len(class_ids) > 0
        _, class_ids = SyntheticScene(384, 384, seed).get_ground_truth()
        assert set(class_ids) == {0, 1}


def test_boxes_are_disjoint_and_inside_scene():
    boxes, _ = SyntheticScene(5000, 4000, seed=3).get_ground_truth()
    top_left, bottom_right = np.hsplit(boxes_to_bounds(boxes), 2)
    assert (top_left >= 0).all()
    assert (bottom_right <= (5000, 4000)).all()
    assert not boxes[:, 4].any()
    overlap_matrix = ((top_left[:, None] < bottom_right) & (bottom_right[:, None] > top_left)).all(axis=2)
    assert np.array_equal(overlap_matrix, np.eye(len(boxes), dtype=bool))


# The shaded wall on the left of a tank is no brighter than the ground.
@pytest.mark.parametrize(("class_name", "left_tolerance"), [("aircraft", 2), ("oiltank", 10)])
def test_box_matches_rendered_object(class_name, left_tolerance):
    """A scene whose edge would cut an object omits it, so the difference of two scenes shows its pixels."""
    scene = SyntheticScene(512, 512)
    boxes, class_ids = scene.get_ground_truth()
    expected_bounds = boxes_to_bounds(boxes[class_ids == CLASS_NAMES.index(class_name)])[0]
    left, top, right, bottom = expected_bounds.astype(int)
    x = left - 6
    y = top - 6
    window = (x, y, right - x, bottom + 6 - y)
    background = SyntheticScene(right, 512).render_window(*window)
    difference = scene.render_window(*window).astype(int) - background

    rows, columns = np.nonzero(difference.max(axis=2) > 15)
    rendered_bounds = np.array([x + columns.min(), y + rows.min(), x + columns.max() + 1, y + rows.max() + 1])
    assert rendered_bounds[1:] == pytest.approx(expected_bounds[1:], abs=2)
    assert -2 <= rendered_bounds[0] - expected_bounds[0] <= left_tolerance


def test_geotiff_is_georeferenced_and_tagged_as_synthetic(tmp_path):
    scene = SyntheticScene(1100, 300)
    path = tmp_path / "scene.tif"
    scene.write_geotiff(path)
    assert list(tmp_path.iterdir()) == [path]
    with rasterio.open(path) as raster:
        assert (raster.crs, raster.transform, raster.res) == (scene.crs, scene.transform, (0.5, 0.5))
        assert raster.lnglat() == pytest.approx((-33, 27.1), abs=0.1)
        assert raster.compression == Compression.deflate
        assert raster.block_shapes[0] == (512, 512)
        assert "SYNTHETIC" in raster.tags()
        assert np.array_equal(raster.read().transpose(1, 2, 0), scene.render_window(0, 0, 1100, 300))
