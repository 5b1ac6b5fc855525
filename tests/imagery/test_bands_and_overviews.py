import numpy as np
import pytest
import rasterio
from helpers import make_noise, write_raster
from PIL import Image, ImageOps
from rasterio.enums import ColorInterp

from aerodet.imagery.headers import read_image_size
from aerodet.imagery.raster import RasterSource

EXIF_ORIENTATION_TAG = 0x0112


def test_downscaled_read_uses_the_overviews(tmp_path):
    path = write_raster(tmp_path / "a.tif", np.full((512, 512), 9, np.uint8))
    with rasterio.open(path, "r+") as dataset:
        dataset.build_overviews([4])
        dataset.write(np.full((1, 512, 512), 200, np.uint8))
    assert RasterSource(path).read(0, 0, 9, 9, 1).pixels.max() == 200
    assert RasterSource(path).read(0, 0, 9, 9, 0.25).pixels.max() == 9


@pytest.mark.parametrize("orientation", range(1, 9))
def test_png_size_and_pixels_follow_the_exif_orientation(tmp_path, orientation):
    path = tmp_path / "a.png"
    exif = Image.Exif()
    exif[EXIF_ORIENTATION_TAG] = orientation
    Image.fromarray(make_noise(20, 30)).save(path, exif=exif)
    with Image.open(path) as image:
        expected_image = ImageOps.exif_transpose(image)
    source = RasterSource(path)
    assert source.get_size() == read_image_size(path) == expected_image.size
    assert (source.read(0, 0, *expected_image.size).pixels == expected_image).all()


@pytest.mark.parametrize("band_count", [4, 6])
def test_last_alpha_band_is_a_mask_unless_it_is_selected(tmp_path, band_count):
    pixels = make_noise(9, 9, band_count)
    pixels[:4, :, -1] = 0
    extra_bands = [ColorInterp.undefined] * (band_count - 4)
    colorinterp = [ColorInterp.red, ColorInterp.green, ColorInterp.blue, *extra_bands, ColorInterp.alpha]
    path = write_raster(tmp_path / "a.tif", pixels, colorinterp)
    assert RasterSource(path).read(0, 0, 9, 9).valid_mask.sum() == 45
    window = RasterSource(path, bands=[1, 2, 3, band_count]).read(0, 0, 9, 9)
    assert (window.pixels == pixels[..., [0, 1, 2, -1]]).all()


def test_each_additional_band_has_its_own_contrast_stretch():
    expected_pixels = make_noise(99, 99, 4)
    scaled_pixels = (expected_pixels * np.array([4, 4, 4, 200])).astype(np.uint16)
    window = RasterSource(scaled_pixels, bands=[1, 2, 3, 4]).read(0, 0, 99, 99)
    assert np.abs(window.pixels.astype(int) - expected_pixels).max() <= 3
