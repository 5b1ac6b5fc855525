import numpy as np
import pytest
import rasterio
from helpers import UTM_PROFILE, make_noise, paint_rectangles, run_python, write_raster
from PIL import ExifTags, Image, ImageOps
from rasterio.enums import ColorInterp

from aerodet.errors import LimitExceededError, MissingParameterError
from aerodet.imagery.errors import CorruptImageError, UnsupportedImageError
from aerodet.imagery.raster import RasterSource


def read_full_image(image, **options):
    source = RasterSource(image, **options)
    return source.read(0, 0, *source.get_size())


@pytest.mark.parametrize(("name", "profile"), [("a.tif", {}), ("a.tif", {"tiled": True}), ("a é.PNG", {})])
def test_window_is_zero_padded_outside_the_image(tmp_path, name, profile):
    pixels = make_noise(300, 400)
    window = RasterSource(write_raster(tmp_path / name, pixels, **profile)).read(380, -10, 50, 40)
    assert (window.pixels[10:, :20] == pixels[:30, 380:]).all()
    assert window.valid_mask.sum() == 30 * 20
    assert not window.pixels[~window.valid_mask].any()


@pytest.mark.parametrize("scale", [0.25, 0.61, 1.7])
def test_resized_window_equals_a_crop_of_the_resized_image(scale):
    source = RasterSource(make_noise(400, 500))
    resized_pixels = source.read(0, 0, *source.get_size(scale), scale).pixels
    window_pixels = source.read(31, 17, 60, 50, scale).pixels
    assert np.abs(window_pixels.astype(int) - resized_pixels[17:67, 31:91]).max() <= 1


def test_arrays_and_open_datasets_read_like_files(tmp_path):
    pixels = make_noise(40, 50)
    with rasterio.open(write_raster(tmp_path / "a.tif", pixels, **UTM_PROFILE)) as dataset:
        for image in (pixels, np.moveaxis(pixels, 2, 0), dataset):
            assert (read_full_image(image).pixels == pixels).all()
        assert not dataset.closed
        source = RasterSource(dataset)
    assert (source.read(0, 0, 50, 40).pixels == pixels).all()


def test_16_bit_bgr_reads_like_8_bit_rgb(tmp_path):
    pixels = make_noise(200, 200)
    colorinterp = [ColorInterp.blue, ColorInterp.green, ColorInterp.red]
    path = write_raster(tmp_path / "a.tif", pixels[..., ::-1].astype(np.uint16) * 16, colorinterp)
    assert np.abs(read_full_image(path).pixels.astype(int) - pixels).max() <= 3


def test_one_stretch_applies_to_every_window():
    gradient = np.tile(np.linspace(100, 4000, 1000, dtype=np.float32), (50, 1))
    source = RasterSource(gradient)
    assert source.read(0, 0, 100, 50).pixels.max() < 30
    assert source.read(900, 0, 100, 50).pixels.min() > 225


@pytest.mark.parametrize("nodata_value", [0, 65535])
def test_stretch_fits_a_small_region_surrounded_by_undeclared_nodata(nodata_value):
    pixels = np.full((3000, 3000), nodata_value, np.uint16)
    pixels[140:240, 140:240] = np.linspace(1000, 3000, 100)
    region_pixels = RasterSource(pixels).read(140, 140, 100, 100).pixels
    assert region_pixels[0, [0, 50, 99], 0].tolist() == pytest.approx([0, 128, 255], abs=3)


def test_palette_is_converted_to_rgb(tmp_path):
    pixels = paint_rectangles(30, 20, [(5, 5, 9, 9)])
    Image.fromarray(pixels).quantize(2).save(tmp_path / "a.png")
    assert (read_full_image(tmp_path / "a.png").pixels == pixels).all()


@pytest.mark.parametrize("mask_kind", ["alpha", "nodata", "nan"])
def test_missing_pixels_are_masked(tmp_path, mask_kind):
    pixels = make_noise(20, 30, 4 if mask_kind == "alpha" else 3)
    profile = {}
    if mask_kind == "alpha":
        pixels[:, :10, 3] = 0
    elif mask_kind == "nodata":
        pixels[:, :10] = 255
        pixels[:, 20:, 0] = 255  # A pixel is valid unless all of its bands are nodata.
        profile["nodata"] = 255
    else:
        pixels = pixels.astype(np.float32)
        pixels[:, :10] = np.nan
    window = read_full_image(write_raster(tmp_path / "a.tif", pixels, **profile))
    assert window.valid_mask[:, 10:].all()
    assert not window.valid_mask[:, :10].any()
    assert not window.pixels[:, :10].any()


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied(tmp_path, orientation, name):
    path = tmp_path / name
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    Image.fromarray(paint_rectangles(96, 64, [(0, 0, 32, 16)])).save(path, exif=exif, quality=98)
    with Image.open(path) as image:
        expected_pixels = np.asarray(ImageOps.exif_transpose(image))
    assert np.abs(read_full_image(path).pixels.astype(int) - expected_pixels).mean() < 1


def test_many_untagged_bands_require_a_selection(tmp_path):
    pixels = make_noise(20, 20, 6)
    path = write_raster(tmp_path / "a.tif", pixels)
    with pytest.raises(MissingParameterError) as error_info:
        RasterSource(path)
    assert error_info.value.parameters == ("bands",)
    assert (read_full_image(path, bands=[5, 3, 2]).pixels == pixels[..., [4, 2, 1]]).all()


def test_complex_pixels_are_rejected(tmp_path):
    path = write_raster(tmp_path / "a.tif", np.ones((4, 4), np.complex64))
    with pytest.raises(UnsupportedImageError) as error_info:
        RasterSource(path)
    assert error_info.value.path == str(path)


def test_pixel_count_is_limited(tmp_path):
    profile = {"width": 10**6, "height": 10**6, "blockxsize": 16384, "blockysize": 16384, "sparse_ok": True}
    rasterio.open(tmp_path / "a.tif", "w", count=1, dtype="uint8", tiled=True, **profile).close()
    with pytest.raises(LimitExceededError) as error_info:
        RasterSource(tmp_path / "a.tif")
    assert error_info.value.actual == 10**12
    assert error_info.value.limit == 10**11


def test_damaged_tiff_block_raises_instead_of_reading_as_nodata(tmp_path):
    path = write_raster(tmp_path / "a.tif", make_noise(600, 600) // 16, tiled=True, compress="deflate")
    data = bytearray(path.read_bytes())
    start = len(data) // 3
    stop = len(data) // 2
    data[start:stop] = bytes(stop - start)
    path.write_bytes(data)
    with pytest.raises(CorruptImageError):
        read_full_image(path)


def test_jpeg_with_missing_bytes_raises(tmp_path):
    path = write_raster(tmp_path / "a.jpg", make_noise(600, 600))
    data = path.read_bytes()
    path.write_bytes(data[:20_000] + data[60_000:])
    with pytest.raises(CorruptImageError):
        read_full_image(path)


def test_import_has_no_side_effects_and_plain_images_do_not_warn(tmp_path):
    code = """
import os, sys, warnings
import numpy, rasterio
environment = dict(os.environ)
filters = list(warnings.filters)
from aerodet.imagery.discovery import open_sources
assert dict(os.environ) == environment
assert warnings.filters == filters
assert "cv2" not in sys.modules
open_sources(sys.argv[1])
"""
    process = run_python(code, write_raster(tmp_path / "a.png", make_noise(8, 8)))
    assert process.stderr == ""
    assert process.returncode == 0
