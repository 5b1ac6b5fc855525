from dataclasses import replace

import cv2
import numpy as np
import pytest
import shapely
from helpers import add_sample, paint_rectangles
from training_helpers import (
    draw_boxes,
    get_red_mask,
    make_grid,
    make_sampler,
    sample_windows,
    write_red_objects,
    write_ships,
)

from aerodet import read_dataset
from aerodet.ops.boxes import boxes_to_bounds
from aerodet.training.data.batch import collate_windows
from aerodet.training.data.copy_paste import paste_object_rows
from aerodet.training.data.image_boxes import PlacedBoxes, crop_to_cells

pytestmark = pytest.mark.usefixtures("no_color_jitter")


def get_mask_bounds(mask):
    y, x = np.nonzero(mask)
    return np.array([x.min(), y.min(), x.max() + 1, y.max() + 1])


def compute_bounds_error(window):
    return boxes_to_bounds(window.boxes)[0] - get_mask_bounds(get_red_mask(window.pixels))


@pytest.mark.parametrize("scale", [0.5, 1.0, 1.6])
@pytest.mark.parametrize("cache_gigabytes", [0, 1])
def test_boxes_follow_their_pixels_through_every_augmentation(tmp_path, scale, cache_gigabytes):
    samples = write_red_objects(tmp_path, ("car", (400, 300, 490, 340)))
    windows = sample_windows(make_sampler(samples, tmp_path, scale=scale, memory=cache_gigabytes), 24)
    errors = [compute_bounds_error(window) for window in windows if len(window.boxes)]
    assert len(errors) > 12
    assert np.abs(errors).max() <= 1
    assert np.abs(np.mean(errors)) < 0.2


@pytest.mark.parametrize("mosaic", [0, 1])
def test_oriented_boxes_follow_their_pixels_through_any_rotation(tmp_path, mosaic):
    samples = read_dataset(write_ships(tmp_path, {"a": [(120, 130, 90, 24, 0.5)]})).samples
    angles = []
    for window in sample_windows(make_sampler(samples, tmp_path, oriented=True, mosaic=mosaic), 32):
        red_mask = get_red_mask(window.pixels)
        box_mask = get_red_mask(draw_boxes(np.vstack([window.boxes, window.ignored_boxes]), 256))
        assert (red_mask & ~box_mask).sum() <= 0.03 * red_mask.sum()
        assert mosaic or (box_mask & ~red_mask).sum() <= 0.15 * red_mask.sum()
        angles += window.boxes[:, 4].tolist()
    assert np.histogram(angles, 4, (-np.pi / 4, np.pi / 4))[0].all()


def test_envelopes_stay_exact_in_an_oriented_run(tmp_path):
    samples = write_red_objects(tmp_path, ("car", (400, 300, 490, 340)))
    windows = sample_windows(make_sampler(samples, tmp_path, oriented=True, envelopes=True, anywhere=0), 16)
    assert all(window.envelope_mask.tolist() == [True] for window in windows)
    assert np.abs([compute_bounds_error(window) for window in windows]).max() <= 1


def test_circular_class_stays_horizontal_under_rotation(tmp_path):
    pixels = cv2.circle(paint_rectangles(900, 700, []), (450, 320), 20, (240, 40, 40), -1)
    add_sample(tmp_path, "a", [("tank", (430, 300, 471, 341))], pixels)
    sampler = make_sampler(
        read_dataset(tmp_path).samples,
        tmp_path,
        oriented=True,
        circular_class_ids=[0],
        anywhere=0,
        whole_objects=True,
    )
    windows = sample_windows(sampler, 16)
    assert not any(window.boxes[:, 4].any() for window in windows)
    assert np.abs([compute_bounds_error(window) for window in windows]).max() < 2


def test_every_object_in_a_mosaic_is_a_target_or_ignored(tmp_path):
    samples = write_red_objects(tmp_path, ("car", (400, 300, 440, 330)))
    windows = sample_windows(make_sampler(samples, tmp_path, mosaic=1), 8)
    assert max(len(window.boxes) for window in windows) == 4
    for window in windows:
        bounds = boxes_to_bounds(np.vstack([window.boxes, window.ignored_boxes]))
        box_mask = get_red_mask(paint_rectangles(256, 256, bounds.round().astype(int)))
        assert (box_mask != get_red_mask(window.pixels)).sum() < 0.05 * box_mask.sum()


def test_no_mosaic_is_made_around_an_object_that_it_would_cut(tmp_path):
    samples = write_red_objects(tmp_path, ("pier", (350, 300, 550, 340)))
    windows = sample_windows(make_sampler(samples, tmp_path, mosaic=0.9, anywhere=0), 8)
    assert [window.source_name for window in windows] == ["a.png"] * 8


def test_whole_objects_are_shown_as_a_resized_whole_image_shows_them(tmp_path):
    add_sample(tmp_path, "b", [("car", (100, 100, 120, 110))], paint_rectangles(300, 300, []))
    samples = write_red_objects(tmp_path, ("overpass", (250, 200, 650, 500)))
    whole_fractions = []
    for whole_objects in (False, True):
        sampler = make_sampler(
            samples, tmp_path, scale=0.5, mosaic=1, anywhere=0, whole_objects=whole_objects
        )
        windows = sample_windows(sampler, 40)
        boxes = np.vstack(
            [window.boxes[window.class_ids == samples[0].annotations.class_ids[0]] for window in windows]
        )
        # As in the whole image, the object touches no edge, and keeps its aspect ratio within the stretch.
        aspect_ratios = boxes[:, 2:4].max(axis=1) / boxes[:, 2:4].min(axis=1)
        has_gray_margin = [
            not get_red_mask(window.pixels)[[0, -1]].any()
            and not get_red_mask(window.pixels)[:, [0, -1]].any()
            for window in windows
        ]
        whole_fractions.append(min(np.mean(has_gray_margin), np.mean(aspect_ratios < 4 / 3 * 1.26)))
    assert whole_fractions[0] < 0.5
    assert whole_fractions[1] > 0.9


def test_pasted_rows_have_whole_objects_in_tight_boxes(tmp_path):
    samples = write_red_objects(tmp_path, ("car", (400, 300, 444, 318)))
    plain, pasting = (
        make_sampler(samples, tmp_path, paste=paste, mosaic=0.5, anywhere=0) for paste in (0, 1)
    )
    errors = []
    copy_count = 0
    for original, window in zip(sample_windows(plain, 24), sample_windows(pasting, 24), strict=True):
        changed_mask = (original.pixels != window.pixels).any(axis=2)
        bounds = boxes_to_bounds(window.boxes[len(original.boxes) :])
        copy_count += len(bounds)
        assert len(window.class_ids) == len(window.envelope_mask) == len(window.boxes)
        box_mask = get_red_mask(paint_rectangles(256, 256, np.add(bounds, (0, 0, 1, 1)).astype(int)))
        assert not changed_mask[~box_mask].any()
        if len(bounds):
            errors.append(
                [*bounds[:, :2].min(axis=0), *bounds[:, 2:].max(axis=0)] - get_mask_bounds(changed_mask)
            )
    assert copy_count > 48
    assert np.abs(errors).max() < 1.6


def test_rows_are_pasted_in_any_number_of_bands():
    pixels = np.full((256, 256, 8), 40, np.uint8)
    pixels[100:120, 100:150] = np.arange(200, 208)
    boxes = np.array([[125.0, 110, 50, 20, 0]])
    copy_count = 0
    for seed in range(8):
        result, copies, class_ids = paste_object_rows(
            pixels, boxes, np.array([3]), boxes[:0], [[0, 256]] * 2, np.random.default_rng(seed)
        )
        assert class_ids.tolist() == [3] * len(copies)
        assert (result[copies[:, 1].astype(int), copies[:, 0].astype(int)] == np.arange(200, 208)).all()
        copy_count += len(copies)
    assert copy_count > 8


def test_batch_depends_only_on_the_seed_and_its_index(tmp_path):
    samples = write_red_objects(tmp_path, ("car", (400, 300, 490, 340)))
    used, fresh, reseeded = (make_sampler(samples, tmp_path, seed=seed) for seed in (0, 0, 1))
    sample_windows(used, 2)
    pixels = [
        collate_windows(sample_windows(sampler, 2, batch_index=5)).pixels
        for sampler in (used, fresh, reseeded)
    ]
    assert pixels[0].equal(pixels[1])
    assert not pixels[0].equal(pixels[2])


def test_difficult_objects_are_ignored(tmp_path):
    samples = write_red_objects(tmp_path, ("car", (400, 300, 420, 320)), ("hard", (430, 300, 450, 320), True))
    targets = collate_windows(sample_windows(make_sampler(samples, tmp_path), 16)).targets
    assert set(targets.class_ids.tolist()) == {0}
    assert len(targets.ignored_boxes) > 8


def test_object_with_only_a_corner_in_the_window_is_ignored():
    box = np.array([[-6, 100, 40, 40, np.pi / 4]])
    cell = PlacedBoxes(
        box, np.array([0]), np.array([True]), np.array([False]), np.array([[0.0, 0, 256, 256]])
    )
    (window_boxes,) = crop_to_cells([[cell]])
    assert (len(window_boxes.boxes), len(window_boxes.ignored_boxes)) == (0, 1)


@pytest.mark.parametrize("mosaic", [0, 1])
@pytest.mark.parametrize(
    ("sample_fields", "tolerance"),
    [
        ({"annotated_area": shapely.box(0, 0, 290, 700)}, 0),
        ({"ignored_bounds": np.array([[290.0, 0, 900, 700]])}, 0.01),
    ],
)
def test_unannotated_area_is_never_background(tmp_path, sample_fields, tolerance, mosaic):
    add_sample(
        tmp_path, "a", [("car", (240, 300, 280, 330))], paint_rectangles(900, 700, [(300, 0, 900, 700)])
    )
    samples = [replace(read_dataset(tmp_path).samples[0], **sample_fields)]
    batch = collate_windows(sample_windows(make_sampler(samples, tmp_path, mosaic=mosaic), 24))
    grid = make_grid(256)
    x, y = grid.cell_centers.long().T
    unannotated_mask = get_red_mask(batch.pixels[:, y, x])
    background_mask = ~grid.compute_ignore_mask(batch.targets.ignored_boxes, batch.targets, 24)[..., 0]
    assert unannotated_mask.sum() > 1000
    assert (unannotated_mask & background_mask).sum() <= tolerance * unannotated_mask.sum()
    assert background_mask.float().mean() > 0.3


def test_rotated_horizontal_box_fits_an_ellipse(tmp_path):
    pixels = cv2.ellipse(paint_rectangles(900, 700, []), (450, 320), (45, 20), 0, 0, 360, (240, 40, 40), -1)
    add_sample(tmp_path, "a", [("car", (405, 300, 496, 341))], pixels)
    errors = []
    for window in sample_windows(make_sampler(read_dataset(tmp_path).samples, tmp_path, tilt=45), 60):
        red_mask = get_red_mask(window.pixels)
        if red_mask.any() and red_mask[1:-1, 1:-1].sum() == red_mask.sum():
            errors.append(compute_bounds_error(window))
    assert len(errors) > 20
    assert np.abs(errors).max() < 2


def test_only_large_objects_are_shown_at_a_coarser_level(tmp_path):
    samples = write_red_objects(tmp_path, ("field", (50, 50, 650, 550)), ("car", (800, 600, 816, 616)))
    targets = collate_windows(
        sample_windows(make_sampler(samples, tmp_path, zoom=1, levels=True), 40)
    ).targets
    field_sizes, car_sizes = (
        targets.boxes[targets.class_ids == class_id, 2:4].amax(1)
        for class_id in samples[0].annotations.class_ids
    )
    assert 14 < car_sizes.median() < 18
    assert car_sizes.min() > 6
    assert 90 < field_sizes.median() < 170


def test_rare_classes_are_oversampled(tmp_path):
    for index in range(17):
        add_sample(
            tmp_path,
            f"s{index:02}",
            [("common" if index else "rare", (20, 20, 40, 40))],
            paint_rectangles(64, 64, []),
        )
    windows = sample_windows(make_sampler(read_dataset(tmp_path).samples, tmp_path, window=64), 400)
    assert [window.source_name for window in windows].count("s00.png") > 2 * 400 / 17
