"""A change to the pixels of one region changes neither the pixels nor the detections far from it."""

import cv2
import numpy as np
import pytest
from helpers import make_utm_profile, write_raster

import aerodet
from aerodet.imagery.discovery import open_sources
from aerodet.imagery.mosaic_groups import build_mosaics
from aerodet.imagery.raster import RasterSource
from aerodet.ops.iou import compute_iou
from aerodet.synthetic.scene import SyntheticScene

SIZE = 768
FAR_DISTANCE = 48
"""Pixels at more than this distance from a changed region are far from it."""
MAX_MEAN_LEVEL_CHANGE = 8
"""The tolerance for far pixels, in 8-bit levels: the percentiles no longer include the changed region."""
SCORE_MARGIN = 0.1
"""The tolerance for far detections: one may appear or disappear only within this margin of the threshold."""
REGION_KINDS = ("flat cloud", "soft cloud", "noisy cloud", "shadow", "fill")


@pytest.fixture(scope="module")
def ground():
    """Reflectance from 100 to 1120, (SIZE, SIZE, 3)."""
    return SyntheticScene(SIZE, SIZE, seed=3).render_window(0, 0, SIZE, SIZE).astype(np.float32) * 4 + 100


def read_pixels(image):
    source = RasterSource(image)
    return source.read(0, 0, *source.get_size()).pixels.astype(int)


def change_region(ground, kind, fraction, seed):
    """Return uint16 pixels with a random `fraction` replaced, and the mask of the pixels far from it."""
    rng = np.random.default_rng(seed)

    def make_field(cell_count):
        values = rng.normal(size=(cell_count, cell_count)).astype(np.float32)
        return cv2.resize(values, (SIZE, SIZE), interpolation=cv2.INTER_CUBIC)

    density = make_field(3) + 0.1 * make_field(12)
    threshold, opaque_threshold = np.quantile(density, [1 - fraction, 1 - fraction / 2])
    opacity = (density > threshold).astype(np.float32)
    if kind == "soft cloud":
        opacity = np.clip((density - threshold) / (opaque_threshold - threshold), 0, 1)
    replacement = {
        "flat cloud": 9000,
        "soft cloud": 9000 + 800 * make_field(30)[..., None],
        "noisy cloud": rng.normal(9000, 300, ground.shape),
        "shadow": ground * 0.8,
        "fill": rng.integers(1, 65535),
    }[kind]
    pixels = ground + opacity[..., None] * (replacement - ground)
    distances = cv2.distanceTransform((opacity == 0).astype(np.uint8), cv2.DIST_L2, 3)
    return pixels.astype(np.uint16), distances > FAR_DISTANCE


@pytest.mark.parametrize("fraction", [0.01, 0.1, 0.4])
@pytest.mark.parametrize("kind", REGION_KINDS)
def test_changed_region_does_not_change_far_pixels(ground, kind, fraction):
    pixels, far_mask = change_region(ground, kind, fraction, seed=1)
    level_changes = np.abs(read_pixels(pixels) - read_pixels(ground))
    # A light shadow is within the range of the ground, so it counts toward the percentiles.
    assert level_changes[far_mask].mean() < MAX_MEAN_LEVEL_CHANGE * (2 if kind == "shadow" else 1)


def test_changed_region_does_not_change_far_detections(ground):
    detector = aerodet.load()
    min_score = 0.3
    original = detector.detect(ground, min_score=min_score)
    compared_count = 0
    for seed, kind in enumerate(REGION_KINDS):
        fraction = np.random.default_rng(seed).uniform(0.01, 0.4)
        pixels, far_mask = change_region(ground, kind, fraction, seed)
        changed = detector.detect(pixels, min_score=min_score)
        for first, second in ((original, changed), (changed, original)):
            columns, rows = first.boxes[:, :2].astype(int).T
            required_mask = far_mask[rows, columns] & (first.scores > min_score + SCORE_MARGIN)
            for box, label in zip(first.boxes[required_mask], first.labels[required_mask], strict=True):
                candidates = second.boxes[second.labels == label]
                assert compute_iou(np.tile(box, (len(candidates), 1)), candidates).max(initial=0) > 0.7, kind
                compared_count += 1
    assert compared_count >= 20


@pytest.mark.parametrize("border_width", [6, 500])
@pytest.mark.parametrize("fill_value", [-1e38, -1000, 1, 600, 4095, 32767, 1e20])
def test_undeclared_border_of_any_value_does_not_change_the_stretch(ground, fill_value, border_width):
    pixels = np.pad(ground, ((0, 0), (border_width, 0), (0, 0)), constant_values=fill_value)
    assert np.abs(read_pixels(pixels)[:, border_width:] - read_pixels(ground)).mean() < 3


def test_small_scene_inside_a_large_fill_is_sampled():
    pixels = np.full((3000, 3000), 9999, np.uint16)
    pixels[140:250, 140:250] = np.random.default_rng(0).integers(1000, 2000, (110, 110))
    assert RasterSource(pixels).read(140, 140, 110, 110).pixels.std() == pytest.approx(74, abs=5)


def test_cloudless_scene_is_stretched_between_its_percentiles(ground):
    low, high = np.percentile(ground, [0.5, 99.5])
    expected_pixels = np.clip((ground - low) * 255 / (high - low), 0, 255)
    assert np.abs(read_pixels(ground) - expected_pixels).mean() < 1


def test_dark_and_bright_halves_both_keep_their_contrast(ground):
    pixels = read_pixels(np.hstack([ground, ground * 6 + 2000]))
    original_pixels = read_pixels(ground)
    assert np.abs(pixels[:, :SIZE] - original_pixels).mean() < MAX_MEAN_LEVEL_CHANGE
    bright_pixels = pixels[:, SIZE + FAR_DISTANCE :]
    assert np.corrcoef(bright_pixels.ravel(), original_pixels[:, FAR_DISTANCE:].ravel())[0, 1] > 0.95


@pytest.mark.parametrize("scale", [0.5, 1, 2])
def test_local_range_does_not_depend_on_the_window(ground, scale):
    source = RasterSource(change_region(ground, "soft cloud", 0.4, seed=2)[0])
    pixels = source.read(0, 0, *source.get_size(scale), scale).pixels.astype(int)
    for offset in range(3, len(pixels) - 70, 61):
        window_pixels = source.read(offset, offset, 70, 70, scale).pixels
        assert np.abs(window_pixels - pixels[offset : offset + 70, offset : offset + 70]).max() <= 1


def test_cloudy_member_does_not_change_the_rest_of_a_mosaic(tmp_path, ground):
    cloudy_pixels, _ = change_region(ground, "soft cloud", 0.8, seed=0)
    write_raster(tmp_path / "a.tif", ground.astype(np.uint16), **make_utm_profile(0, 0))
    write_raster(tmp_path / "b.tif", cloudy_pixels, **make_utm_profile(SIZE, 0))
    (mosaic,) = build_mosaics(open_sources(tmp_path))
    assert np.abs(mosaic.read(0, 0, SIZE, SIZE).pixels - read_pixels(ground)).mean() < MAX_MEAN_LEVEL_CHANGE


def test_ships_on_dark_water_are_not_clipped():
    rng = np.random.default_rng(0)
    pixels = rng.normal(300, 20, (SIZE, SIZE))
    pixels[:, :200] += np.kron(rng.uniform(-100, 100, (SIZE // 2, 100)), np.ones((2, 2)))
    for top in (100, 300, 500):
        pixels[top : top + 24, 400:560] = np.kron(rng.uniform(1000, 3000, (12, 80)), np.ones((2, 2)))
    assert (read_pixels(pixels.astype(np.uint16))[100:124, 400:560] < 255).mean() > 0.5
