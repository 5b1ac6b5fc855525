"""Overlapping rasters form a mosaic if they show the same content, and are different dates otherwise."""

import cv2
import numpy as np
import pytest
from helpers import make_utm_profile, write_raster

from aerodet.imagery.discovery import open_sources
from aerodet.imagery.errors import DuplicateCoverageWarning
from aerodet.imagery.mosaic_groups import build_mosaics
from aerodet.synthetic.scene import SyntheticScene


@pytest.fixture(scope="module")
def pixels():
    return SyntheticScene(800, 512, seed=3).render_window(0, 0, 800, 512)


def write_pair(directory, names, west_pixels, east_pixels, east_x=300, **profile):
    for name, values, x in zip(names, (west_pixels, east_pixels), (0, east_x), strict=True):
        (directory / name).parent.mkdir(exist_ok=True)
        write_raster(directory / name, values, **make_utm_profile(x, 0), **profile)
    return open_sources(directory)


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize("names", [("2023/a.tif", "2024/a.tif"), ("a_2023.tif", "a_2024.tif")])
def test_later_date_with_one_new_object_is_not_occluded(tmp_path, pixels, names, dtype):
    later_pixels = pixels[:, 300:].copy()
    later_pixels[200:216, 100:124] += 128
    sources = write_pair(tmp_path, names, pixels[:, :500].astype(dtype), later_pixels.astype(dtype))
    with pytest.warns(DuplicateCoverageWarning) as warning_records:
        assert build_mosaics(sources) == sources
    assert warning_records.pop(DuplicateCoverageWarning).message.names == (names[1],)


def test_exposure_compression_and_misregistration_do_not_separate_sheets(tmp_path, pixels):
    east_pixels = (255 * (pixels[:, 300:] / 255) ** 0.7 * 0.8).astype(np.uint8)
    names = ("west/a.tif", "east/a.tif")
    sources = write_pair(tmp_path, names, pixels[:, :500], east_pixels, east_x=302.4, compress="jpeg")
    (mosaic,) = build_mosaics(sources)
    assert len(mosaic.members) == 2


@pytest.mark.parametrize("fill_value", [1, 128, 200])
def test_undeclared_border_of_any_color_does_not_occlude_a_sheet(tmp_path, pixels, fill_value):
    west_pixels = pixels[:, :500].copy()
    cv2.fillPoly(west_pixels, [np.array([(400, 0), (500, 0), (500, 512), (440, 512)])], (fill_value,) * 3)
    (mosaic,) = build_mosaics(write_pair(tmp_path, ("a.tif", "b.tif"), west_pixels, pixels[:, 300:]))
    assert (mosaic.read(0, 0, 800, 512).pixels != pixels).mean() < 1e-4
