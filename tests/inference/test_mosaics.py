"""Inference on adjacent rasters, which are processed as one mosaic."""

import numpy as np
import pytest
import rasterio
from helpers import (
    UTM_PROFILE,
    compute_utm_grid_bounds,
    make_utm_profile,
    matches_rectangles,
    paint_rectangles,
    write_raster,
)
from PIL import Image
from rasterio import Affine
from rasterio.vrt import WarpedVRT

from aerodet.imagery.discovery import open_sources
from aerodet.imagery.errors import CorruptImageError, DuplicateCoverageWarning
from aerodet.imagery.mosaic_groups import build_mosaics
from aerodet.inference.errors import SourceFailedWarning

RECTANGLES = [
    (40, 40, 90, 70),
    (470, 100, 540, 140),  # In two quadrants.
    (200, 380, 240, 430),  # In two quadrants.
    (480, 370, 530, 420),  # In all four.
    (900, 700, 950, 760),
]
PIXELS = paint_rectangles(1000, 800, RECTANGLES)


def write_quadrants(directory, pixels=PIXELS, overlap=0, **profile):
    """Write a 1000×800 image as four rasters named `{y}_{x}.tif`, and return `directory`."""
    directory.mkdir(exist_ok=True)
    for x, y in ((0, 0), (500, 0), (0, 400), (500, 400)):
        quadrant = pixels[y : y + 400 + overlap, x : x + 500 + overlap]
        write_raster(directory / f"{y}_{x}.tif", quadrant, **make_utm_profile(x, y), **profile)
    return directory


@pytest.mark.parametrize("overlap", [0, 60])
@pytest.mark.parametrize(("scale", "tolerance"), [(1, 1e-6), (0.61, 1.5), (1.7, 1)])
def test_object_on_a_member_edge_or_corner_is_reported_once(
    exact_detector, tmp_path, overlap, scale, tolerance
):
    detections = exact_detector.detect(write_quadrants(tmp_path, overlap=overlap), scale=scale, tile=512)
    assert matches_rectangles(compute_utm_grid_bounds(detections), RECTANGLES, tolerance)
    centers = detections.boxes[:, :2]
    assert (centers >= 0).all()
    assert (centers <= (500 + overlap, 400 + overlap)).all()
    assert {"0_0.tif", "400_500.tif"} <= set(detections.sources)


def test_separate_disables_mosaicking(exact_detector, tmp_path):
    assert len(exact_detector.detect(write_quadrants(tmp_path), separate=True)) == 1 + 2 + 2 + 4 + 1


@pytest.mark.parametrize(("border_value", "profile"), [(0, {}), (3, {}), (255, {}), (99, {"nodata": 99})])
def test_blank_border_does_not_occlude_the_adjacent_member(exact_detector, tmp_path, border_value, profile):
    west_pixels = PIXELS[:, :600].copy()
    west_pixels[:, 450:] = border_value
    write_raster(tmp_path / "a.tif", west_pixels, **UTM_PROFILE, **profile)
    write_raster(tmp_path / "b.tif", PIXELS[:, 400:], **make_utm_profile(400, 0), **profile)
    assert matches_rectangles(compute_utm_grid_bounds(exact_detector.detect(tmp_path)), RECTANGLES)


@pytest.mark.parametrize("crs", ["EPSG:32634", "EPSG:4326"])
def test_member_in_another_crs_is_mosaicked(exact_detector, tmp_path, crs):
    input_directory = tmp_path / "input"
    input_directory.mkdir()
    write_raster(input_directory / "a.tif", PIXELS[:, :500], **UTM_PROFILE)
    east_path = write_raster(tmp_path / "east.tif", PIXELS[:, 490:], **make_utm_profile(490, 0), nodata=0)
    with rasterio.open(east_path) as dataset, WarpedVRT(dataset, crs=crs) as warped_dataset:
        warped_pixels = np.moveaxis(warped_dataset.read(), 0, 2)
        write_raster(
            input_directory / "b.tif", warped_pixels, crs=crs, transform=warped_dataset.transform, nodata=0
        )
    assert matches_rectangles(compute_utm_grid_bounds(exact_detector.detect(input_directory)), RECTANGLES, 2)


def test_member_with_another_gsd_and_a_subpixel_offset_is_mosaicked(exact_detector, tmp_path):
    write_raster(tmp_path / "a.tif", PIXELS[:, :500], **UTM_PROFILE)
    write_raster(tmp_path / "b.tif", PIXELS[::2, 500::2], **make_utm_profile(500.3, 0.2, gsd=1))
    assert matches_rectangles(compute_utm_grid_bounds(exact_detector.detect(tmp_path)), RECTANGLES, 1)


def test_rotated_members_are_mosaicked_on_their_own_grid(exact_detector, tmp_path):
    rotated_transform = UTM_PROFILE["transform"] @ Affine.rotation(30)
    for x in (0, 500):
        profile = UTM_PROFILE | {"transform": rotated_transform @ Affine.translation(x, 0)}
        write_raster(tmp_path / f"{x}.tif", PIXELS[:, x : x + 500], **profile)
    detections = exact_detector.detect(tmp_path)
    detections.boxes[detections.sources == "500.tif", 0] += 500
    assert matches_rectangles(detections, RECTANGLES)


def test_two_dates_on_the_same_grid_are_separate_mosaics(exact_detector, tmp_path):
    write_quadrants(tmp_path / "2020")
    write_quadrants(tmp_path / "2021", paint_rectangles(1000, 800, RECTANGLES[:2]))
    with pytest.warns(DuplicateCoverageWarning):
        detections = exact_detector.detect(tmp_path)
    assert [name[:4] for name in detections.sources] == ["2020"] * 5 + ["2021"] * 2


def test_second_date_on_another_grid_is_not_occluded(exact_detector, tmp_path):
    write_quadrants(tmp_path / "2019", paint_rectangles(1000, 800, []))
    (tmp_path / "2021").mkdir()
    write_raster(tmp_path / "2021/a.tif", PIXELS[200:600, 250:750], **make_utm_profile(250, 200))
    write_raster(tmp_path / "2021/b.tif", paint_rectangles(500, 400, []), **make_utm_profile(750, 200))
    with pytest.warns(DuplicateCoverageWarning) as warning_records:
        assert exact_detector.detect(tmp_path).sources.tolist() == ["2021/a.tif"]
    assert warning_records.pop(DuplicateCoverageWarning).message.names == ("2021/a.tif", "2021/b.tif")


def test_disjoint_rasters_and_images_without_a_georeference_are_not_mosaicked(tmp_path):
    write_raster(tmp_path / "a.tif", PIXELS, **UTM_PROFILE)
    write_raster(tmp_path / "b.tif", PIXELS, **make_utm_profile(1010, 0))
    write_raster(tmp_path / "c.png", PIXELS)
    assert len(build_mosaics(open_sources(tmp_path))) == 3


def test_16_bit_members_share_one_contrast_stretch(tmp_path):
    gradient = np.tile(np.linspace(100, 4000, 1000).astype(np.uint16), (800, 1))
    (mosaic,) = build_mosaics(open_sources(write_quadrants(tmp_path, gradient)))
    row = mosaic.read(0, 0, 1000, 1).pixels[0, :, 0].astype(int)
    assert row[0] == 0
    assert row[-1] == 255
    assert np.abs(np.diff(row)).max() == 1


def test_corrupt_member_is_reported_and_the_others_are_processed(exact_detector, tmp_path):
    write_quadrants(tmp_path, overlap=60, tiled=True, compress="deflate", blockxsize=64, blockysize=64)
    path = tmp_path / "400_500.tif"
    with rasterio.open(path) as dataset:
        block_offset = int(dataset.get_tag_item("BLOCK_OFFSET_3_3", "TIFF", 1))
    content = path.read_bytes()
    path.write_bytes(content[:block_offset] + bytes(20) + content[block_offset + 20 :])
    with pytest.warns(SourceFailedWarning) as warning_records:
        detections = exact_detector.detect(tmp_path)
    error = warning_records.pop(SourceFailedWarning).message.error
    assert isinstance(error, CorruptImageError)
    assert str(error.path).endswith(path.name)
    assert list(detections.failures) == [path.name]
    assert len(detections) >= 4
    assert path.name not in detections.sources


def test_annotated_image_shows_the_whole_mosaic(exact_detector, tmp_path):
    exact_detector.detect(write_quadrants(tmp_path / "input"), output=tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as image:
        assert image.size == (1000, 800)
        assert image.getpixel((925, 700))[1] > 200
