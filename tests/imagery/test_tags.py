"""A tag or a header quirk gives the pixels of the equivalent plain file."""

import pickle

import cv2
import numpy as np
import pytest
import rasterio.shutil
from helpers import UTM_PROFILE, make_noise, write_raster
from PIL import ExifTags, Image

from aerodet.errors import InvalidParameterError, LimitExceededError
from aerodet.imagery import in_memory
from aerodet.imagery.errors import CorruptImageError
from aerodet.imagery.headers import read_image_size, read_size_and_georeference
from aerodet.imagery.raster import RasterSource
from aerodet.imagery.sidecars import find_sidecar_files

WORLD_FILE_TEXT = "2\n0\n0\n-2\n101\n199\n"
JPEG_QUIRKS = {
    "padding": lambda content: content.replace(b"\xff\xc4", b"abc\xff\xc4", 1),
    "version": lambda content: content.replace(b"JFIF\0\x01", b"JFIF\0\x07", 1),
    "scan parameters": lambda content: content.replace(b"\x11\0\x3f\0", b"\x11\0\0\0", 1),
}


def read_full_image(image, **options):
    source = RasterSource(image, **options)
    return source.read(0, 0, *source.get_size())


def save_with_orientation(path, pixels, orientation, **options):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    Image.fromarray(pixels).save(path, exif=exif, **options)
    return path


@pytest.mark.parametrize(("dtype", "bit_count"), [(np.uint8, 8), (np.uint8, 4), (np.uint16, 12)])
def test_min_is_white_is_inverted(tmp_path, dtype, bit_count):
    max_value = 2**bit_count - 1
    values = np.random.default_rng(0).integers(1, max_value, (40, 50), dtype)
    plain_path = write_raster(tmp_path / "a.tif", values, nbits=bit_count)
    path = write_raster(tmp_path / "b.tif", max_value - values, nbits=bit_count, photometric="MINISWHITE")
    assert (read_full_image(path).pixels == read_full_image(plain_path).pixels).all()


@pytest.mark.parametrize("name", ["a.tif", "a.png"])
@pytest.mark.parametrize(("bit_count", "factor"), [(2, 85), (4, 17)])
def test_fewer_than_8_bits_are_scaled_to_the_full_range(tmp_path, name, bit_count, factor):
    values = make_noise(20, 30, 1) >> (8 - bit_count)
    path = write_raster(tmp_path / name, values, nbits=bit_count)
    assert (read_full_image(path).pixels == values * factor).all()


@pytest.mark.parametrize(
    ("name", "options"), [("a.tif", {}), ("a.tif", {"big_tiff": True}), ("a.webp", {"lossless": True})]
)
@pytest.mark.parametrize("orientation", range(1, 9))
def test_tiff_and_webp_orientation_matches_png(tmp_path, name, options, orientation):
    pixels = make_noise(20, 30)
    expected_pixels = read_full_image(save_with_orientation(tmp_path / "a.png", pixels, orientation)).pixels
    path = save_with_orientation(tmp_path / name, pixels, orientation, **options)
    assert np.array_equal(read_full_image(path).pixels, expected_pixels)
    assert read_size_and_georeference(path) == (expected_pixels.shape[1::-1], None)


def test_orientation_is_not_applied_to_a_georeferenced_image(tmp_path):
    path = save_with_orientation(tmp_path / "a.tif", make_noise(20, 30), 6)
    (tmp_path / "a.tfw").write_text(WORLD_FILE_TEXT)
    assert read_image_size(path) == (30, 20)


def test_oversized_image_with_an_orientation_is_rejected(tmp_path, monkeypatch):
    monkeypatch.setattr(in_memory, "MAX_IN_MEMORY_PIXEL_COUNT", 500)
    with pytest.raises(LimitExceededError) as error_info:
        RasterSource(save_with_orientation(tmp_path / "a.png", make_noise(20, 30), 6))
    assert error_info.value.actual == 600


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize("quirk", JPEG_QUIRKS)
def test_jpeg_header_quirk_is_accepted_and_does_not_hide_damage(tmp_path, quirk, orientation):
    clean_path = save_with_orientation(tmp_path / "clean.jpg", make_noise(200, 300), orientation)
    content = JPEG_QUIRKS[quirk](clean_path.read_bytes())
    assert content != clean_path.read_bytes()
    path = tmp_path / "a.jpg"
    path.write_bytes(content)
    assert np.array_equal(read_full_image(path).pixels, read_full_image(clean_path).pixels)
    path.write_bytes(content[:5000] + content[15_000:])
    with pytest.raises(CorruptImageError):
        read_full_image(path)


def test_jpeg_with_a_header_quirk_keeps_its_georeference(tmp_path):
    path = write_raster(tmp_path / "a.jpg", make_noise(20, 30), **UTM_PROFILE)
    expected_georeference = RasterSource(path).georeference
    path.write_bytes(JPEG_QUIRKS["padding"](path.read_bytes()))
    assert RasterSource(path).georeference == expected_georeference


@pytest.mark.parametrize("scale", [0.5, 1, 1.5])
@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
def test_saturated_objects_are_valid_and_a_border_of_the_same_value_is_not(tmp_path, dtype, scale):
    nodata = np.iinfo(dtype).max
    pixels = make_noise(700, 400).astype(dtype) // 2 + 1
    pixels[:, :60] = nodata
    pixels[:40, 360:] = nodata
    cv2.circle(pixels, (200, 300), 50, (nodata,) * 3, cv2.FILLED)
    source = RasterSource(write_raster(tmp_path / "a.tif", pixels, nodata=nodata))

    def read_pixel(x, y):
        window = source.read(int(x * scale), int(y * scale), 1, 1, scale)
        return window.valid_mask.item(), window.pixels[0, 0, 0]

    assert read_pixel(200, 300) == (True, 255)
    assert read_pixel(30, 300) == read_pixel(380, 20) == (False, 0)
    valid_mask = source.read(0, 0, *source.get_size(scale), scale).valid_mask
    assert (~valid_mask).sum() == (700 * 60 + 40 * 40) * scale**2


def test_clipped_region_is_valid_at_the_edge_or_in_shadow_only_with_a_gradual_rim(tmp_path):
    pixels = np.full((200, 200), 120, np.uint8)
    pixels[:42, 18:62] = 245
    pixels[:40, 20:60] = 255
    pixels[:40, 120:160] = 255
    for values, nodata in ((pixels, 255), (255 - pixels, 0)):
        valid_mask = read_full_image(write_raster(tmp_path / "a.tif", values, nodata=nodata)).valid_mask
        assert valid_mask[:, :120].all()
        assert not valid_mask[:40, 120:160].any()


@pytest.mark.filterwarnings("ignore::aerodet.geo.georeference.UnknownCrsWarning")
@pytest.mark.parametrize("name", ["scene.pgw", "scene.PGW", "scene.Pgw", "SCENE.pgw", "scene.PngW"])
def test_sidecar_file_is_found_in_any_letter_case(tmp_path, name):
    path = write_raster(tmp_path / "scene.png", make_noise(8, 8))
    assert find_sidecar_files(path) == []
    (tmp_path / name).write_text(WORLD_FILE_TEXT)
    assert find_sidecar_files(path) == [tmp_path / name]
    assert RasterSource(path).georeference.transform == rasterio.Affine(2, 0, 100, 0, -2, 200)


def test_image_without_a_suffix_has_sidecar_files(tmp_path):
    (tmp_path / "scene.wld").write_text(WORLD_FILE_TEXT)
    assert find_sidecar_files(tmp_path / "scene") == [tmp_path / "scene.wld"]


@pytest.mark.parametrize(("name", "expected"), [("a.jpg", True), ("a.png", True), ("a.tif", False)])
def test_sequential_formats_are_reported_also_through_a_vrt(tmp_path, name, expected):
    path = write_raster(tmp_path / name, make_noise(8, 8))
    rasterio.shutil.copy(path, tmp_path / "b.vrt")
    assert pickle.loads(pickle.dumps(RasterSource(path))).is_sequential is expected
    assert RasterSource(tmp_path / "b.vrt").is_sequential is expected


@pytest.mark.parametrize("dtype", [">u2", ">i4", ">f4", np.float16, np.longdouble])
def test_array_of_any_byte_order_or_precision_is_read(dtype):
    pixels = make_noise(20, 30).astype(np.float32)
    assert (read_full_image(pixels.astype(dtype)).pixels == read_full_image(pixels).pixels).all()


@pytest.mark.parametrize("row_count", [1, 2, 3])
def test_array_with_few_rows_has_its_bands_last(row_count):
    pixels = make_noise(row_count, 30)
    assert np.array_equal(read_full_image(pixels).pixels, pixels)


def test_bands_may_be_an_array_but_not_text():
    pixels = make_noise(20, 30)
    assert (read_full_image(pixels, bands=np.array([3, 2, 1])).pixels == pixels[..., ::-1]).all()
    with pytest.raises(InvalidParameterError) as error_info:
        RasterSource(pixels, bands="3,2,1")
    assert error_info.value.parameter == "bands"
