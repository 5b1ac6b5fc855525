"""No held-out area was trained on, and no image is excluded for merely resembling a training image."""

import warnings
from functools import partial

import cv2
import numpy as np
import pytest
import shapely
from helpers import add_sample, make_utm_profile, make_voc_xml, write_raster
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from rasterio import Affine

from aerodet import read_dataset
from aerodet.datasets.dataset import EMPTY_ANNOTATIONS, Sample
from aerodet.datasets.splits.descriptions import ImageDescriptionCache
from aerodet.datasets.splits.holdout import create_holdout
from aerodet.datasets.splits.leakage import LeakageWarning, find_trained_areas
from aerodet.datasets.splits.selection import select_split, split_train_val
from aerodet.synthetic import SyntheticScene

LARGE_IMAGE_COUNT = 10_000
"""A data set of this size is described at the lowest resolution."""


def make_terrain(seed, height=384, width=512):
    """Return RGB fractal noise, which has texture at every scale and no repetition."""
    rng = np.random.default_rng(seed)
    grids = [rng.normal(0, 20, (height // cell, width // cell)).astype(np.float32) for cell in (3, 7, 16, 40)]
    gray = sum(cv2.resize(grid, (width, height), interpolation=cv2.INTER_CUBIC) for grid in grids) + 128
    return np.clip(gray[..., None] * (0.9, 1, 0.8), 1, 254).astype(np.uint8)


def save_image(path, pixels, **options):
    Image.fromarray(np.ascontiguousarray(pixels)).save(path, **options)
    return path


def make_sample(path, area=None):
    return Sample(path.name, path, EMPTY_ANNOTATIONS, annotated_area=area)


def detect_leaks(train_samples, val_samples, image_count=1):
    cache = ImageDescriptionCache(image_count)
    regions = cache.create_trained_regions(train_samples)
    return [area.is_leaked for area in find_trained_areas(val_samples, regions, cache)]


def make_objects(rng, width, height, count=4):
    positions = rng.uniform(0, (width - 12, height - 12), (count, 2)).round()
    return [("car", (x, y, x + 12, y + 12)) for x, y in positions]


def compute_ground_area(samples, transforms, size):
    """Return the union of the samples' areas, given the transform of each file stem to common coordinates."""
    areas = [
        shapely.affinity.affine_transform(
            sample.annotated_area or shapely.box(0, 0, *size), transforms[sample.path.stem].to_shapely()
        )
        for sample in samples
    ]
    return shapely.union_all(areas)


COPY_FUNCTIONS = {
    "reencoded.jpg": lambda pixels: pixels,
    "lossless.bmp": lambda pixels: pixels,
    "flipped.webp": lambda pixels: pixels[:, ::-1],
    "stretched.png": lambda pixels: cv2.resize(np.rot90(pixels), (300, 300), interpolation=cv2.INTER_AREA),
    "gray16.tif": lambda pixels: pixels[..., 1].astype(np.uint16) * 13 + 500,
    "cropped.jpg": lambda pixels: pixels[61:, 143:],
    "cropped_flipped_resized.png": lambda pixels: cv2.resize(pixels[:40:-1, 90:], None, fx=0.8, fy=0.8),
    "rotated.jpg": lambda pixels: cv2.warpAffine(
        pixels, cv2.getRotationMatrix2D((256, 192), 33, 1), (512, 384)
    ),
}


@pytest.mark.parametrize("image_count", [1, LARGE_IMAGE_COUNT])
def test_modified_copies_leak_and_other_images_do_not(tmp_path, image_count):
    train_samples = [
        make_sample(save_image(tmp_path / f"{seed}.png", make_terrain(seed))) for seed in range(3)
    ]
    for seed, expected in ((1, True), (9, False)):
        paths = [
            save_image(tmp_path / f"{seed}{name}", make_copy(make_terrain(seed)))
            for name, make_copy in COPY_FUNCTIONS.items()
        ]
        leak_flags = detect_leaks(train_samples, [make_sample(path) for path in paths], image_count)
        assert dict(zip(COPY_FUNCTIONS, leak_flags, strict=True)) == dict.fromkeys(COPY_FUNCTIONS, expected)


@pytest.mark.parametrize("image_count", [1, LARGE_IMAGE_COUNT])
def test_tiles_leak_if_they_overlap_but_not_if_they_touch(tmp_path, image_count):
    terrain = make_terrain(0, 512, 512)
    samples = [
        make_sample(save_image(tmp_path / f"{x}-{y}.jpg", terrain[y : y + 256, x : x + 256]))
        for x, y in ((0, 0), (231, 0), (0, 229), (256, 0), (0, 256))
    ]
    assert detect_leaks(samples[:1], samples[1:], image_count) == [True, True, False, False]


def test_scenes_with_one_layout_or_one_logo_do_not_leak(tmp_path):
    images = [SyntheticScene(384, 384, seed).render_window(0, 0, 384, 384) for seed in range(8)]
    for seed in range(4):
        images.append(make_terrain(seed))
        images[-1][-80:, :160] = make_terrain(99, 80, 160)
    samples = [
        make_sample(save_image(tmp_path / f"{index}.bmp", image)) for index, image in enumerate(images)
    ]
    assert not any(detect_leaks(samples[::2], samples[1::2]))


@pytest.mark.parametrize("profile", [{}, make_utm_profile(0, 0)])
def test_other_half_of_a_raster_does_not_leak(tmp_path, profile):
    path = write_raster(tmp_path / "scene.tif", make_terrain(0), **profile)
    west, east, middle = (make_sample(path, shapely.box(x, 0, x + 256, 384)) for x in (0, 256, 250))
    assert detect_leaks([west], [east, middle]) == [False, True]


def test_footprints_decide_across_dates_and_longitude_conventions(tmp_path):
    def write_scene(seed, longitude):
        transform = Affine(1e-5, 0, longitude, 0, -1e-5, 10)
        path = write_raster(
            tmp_path / f"{seed}.tif", make_terrain(seed), crs="EPSG:4326", transform=transform
        )
        return make_sample(path)

    val_samples = [write_scene(1, -180), write_scene(2, -180.002 + 512e-5)]
    assert detect_leaks([write_scene(0, 179.998)], val_samples) == [True, False]


def test_nodata_is_not_part_of_a_footprint(tmp_path):
    samples = []
    for seed, columns in enumerate((np.s_[256:], np.s_[:256])):
        pixels = make_terrain(seed)
        pixels[:, columns] = 0
        samples.append(
            make_sample(write_raster(tmp_path / f"{seed}.tif", pixels, nodata=0, **make_utm_profile(0, 0)))
        )
    assert detect_leaks(samples[:1], samples[1:]) == [False]


@pytest.mark.parametrize("seed", range(12))
def test_no_held_out_footprint_meets_a_training_footprint(tmp_path, seed):
    rng = np.random.default_rng(seed)
    suffix = (".png", ".jpg", ".webp", ".tif")[seed % 4]
    side = int(rng.integers(128, 200))
    stride = round(side * rng.uniform(0.5, 0.8))
    row_count, column_count = rng.integers(2, 6, 2)
    terrain = make_terrain(seed, 900, 900)
    transforms = {}
    for row, column in np.ndindex(row_count, column_count):
        stem = "".join(rng.choice(list("abcdefgh"), 10))
        x, y = column * stride, row * stride
        pixels = terrain[y : y + side, x : x + side]
        transforms[stem] = Affine.translation(x, y)
        if suffix == ".tif" and rng.random() < (1 if seed % 8 == 3 else 0.5):
            write_raster(tmp_path / f"{stem}.tif", pixels, **make_utm_profile(x, y))
        elif seed > 7 and rng.random() < 0.5:
            save_image(tmp_path / f"{stem}{suffix}", pixels[:, ::-1])
            transforms[stem] @= Affine(-1, 0, side, 0, 1, 0)
        else:
            save_image(tmp_path / f"{stem}{suffix}", pixels)
        (tmp_path / f"{stem}.xml").write_text(make_voc_xml(make_objects(rng, side, side, 6)))

    train_samples, val_samples = split_train_val(read_dataset(tmp_path))
    train_area = compute_ground_area(train_samples, transforms, (side, side))
    val_area = compute_ground_area(val_samples, transforms, (side, side))
    assert any(len(sample.annotations) for sample in val_samples)
    assert train_area.area > val_area.area > 0
    assert not train_area.buffer(-1).intersects(val_area)


def test_drone_photos_are_separated_by_position(tmp_path):
    """The photos show unrelated content, so only their metadata reveals the overlap."""
    ground_width = 40 * 36 / 24
    transforms = {}
    for index in range(20):
        north = index * 15
        exif = Image.Exif()
        exif[IFD.Exif] = {Base.FocalLengthIn35mmFilm: 24}
        exif[IFD.GPSInfo] = {
            GPS.GPSLatitudeRef: "N",
            GPS.GPSLatitude: (45.0, 0.0, north / 111_320 * 3600),
            GPS.GPSLongitudeRef: "W",
            GPS.GPSLongitude: (90.0, 0.0, 0.0),
        }
        values = {"RelativeAltitude": "+40.0", "GimbalPitchDegree": "-90.0", "GimbalYawDegree": "+0.0"}
        xmp = " ".join(f'drone-dji:{name}="{value}"' for name, value in values.items()).encode()
        stem = f"DJI_{index:04}"
        save_image(tmp_path / f"{stem}.jpg", make_terrain(index, 120, 160), exif=exif, xmp=xmp)
        (tmp_path / f"{stem}.xml").write_text(make_voc_xml([("car", (10, 10, 30, 30))]))
        transforms[stem] = Affine.translation(0, -north) @ Affine.scale(ground_width / 160)

    train_samples, val_samples = split_train_val(read_dataset(tmp_path))
    assert (len(train_samples), len(val_samples)) == (14, 3)
    train_area = compute_ground_area(train_samples, transforms, (160, 120))
    assert not train_area.intersects(compute_ground_area(val_samples, transforms, (160, 120)))


@pytest.mark.parametrize("image_count", [1, 20])
def test_holdout_avoids_what_the_initial_model_was_trained_on(tmp_path, image_count):
    rng = np.random.default_rng(0)
    for index in range(image_count):
        add_sample(tmp_path, str(index), make_objects(rng, 160, 160, 60), make_terrain(index, 160, 160))
    dataset = read_dataset(tmp_path)
    cache = ImageDescriptionCache(image_count)
    first_train, first_val = split_train_val(dataset)

    def split_after_training_on(samples):
        regions = cache.create_trained_regions(samples)
        return split_train_val(dataset, partial(create_holdout, cache=cache, inherited_regions=regions))

    with warnings.catch_warnings(action="error", category=LeakageWarning):
        _, same_val = split_after_training_on(first_train)
    assert [(item.source, item.annotated_area) for item in same_val] == [
        (item.source, item.annotated_area) for item in first_val
    ]
    with pytest.warns(LeakageWarning) as caught:
        _, other_val = split_after_training_on(first_val)
    assert caught.pop(LeakageWarning).message.sources == tuple(sample.source for sample in first_val)
    assert sum(len(sample.annotations) for sample in other_val) >= 6
    assert not any(detect_leaks(first_val, other_val))


@pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")
def test_val_that_equals_a_small_train_split_can_be_selected(tmp_path):
    for index in range(3):
        add_sample(tmp_path, f"image{index}", [("car", (1, 2, 5, 7))], make_terrain(index, 64, 64))
    for split in ("train", "val"):
        (tmp_path / f"{split}.txt").write_text("image0\nimage1\nimage2\n")
    split, samples = select_split(read_dataset(tmp_path), None)
    assert (split, len(samples)) == ("val", 3)
