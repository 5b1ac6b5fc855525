import socket

import pytest
import rasterio
from helpers import UTM_PROFILE, make_noise, paint_rectangles, write_raster

from aerodet.errors import InputNotFoundError, OutputExistsError, SkippedInputWarning
from aerodet.imagery.errors import UnsupportedImageError, UnsupportedVrtError
from aerodet.imagery.raster import RasterSource

PIXELS = paint_rectangles(900, 300, [(40, 40, 90, 70), (470, 100, 540, 140)])


def write_vrt(path, source_name, width=9, height=9):
    """Write a single-band VRT that references `source_name`, and return `path`."""
    path.write_text(
        f'<VRTDataset rasterXSize="{width}" rasterYSize="{height}"><VRTRasterBand dataType="Byte" band="1">'
        f'<SimpleSource><SourceFilename relativeToVRT="1">{source_name}</SourceFilename></SimpleSource>'
        "</VRTRasterBand></VRTDataset>"
    )
    return path


@pytest.mark.parametrize(
    ("tiled", "vrt_width", "expected_row_bytes"), [(False, 1000, 1000), (True, 1000, 0), (False, 9000, 0)]
)
def test_vrt_of_a_striped_file_reports_its_row_size(tmp_path, tiled, vrt_width, expected_row_bytes):
    rasterio.open(
        tmp_path / "a.tif", "w", tiled=tiled, width=1000, height=300, count=1, dtype="uint8"
    ).close()
    assert (
        RasterSource(write_vrt(tmp_path / "a.vrt", "a.tif", vrt_width, 300)).row_bytes == expected_row_bytes
    )


def test_vrt_in_a_directory_neither_duplicates_nor_replaces_its_sources(exact_detector, tmp_path):
    write_raster(tmp_path / "a.tif", PIXELS, **UTM_PROFILE)
    write_vrt(tmp_path / "corner.vrt", "a.tif")
    with pytest.warns(SkippedInputWarning) as warning_records:
        assert exact_detector.detect(tmp_path).sources.tolist() == ["a.tif"] * 2
    assert warning_records.pop(SkippedInputWarning).message.names == ("corner.vrt",)


def test_sources_of_nested_vrts_count_as_inputs(exact_detector, tmp_path):
    image_path = write_raster(tmp_path / "a.png", PIXELS)
    write_vrt(tmp_path / "inner.vrt", "a.png")
    outer_path = write_vrt(tmp_path / "outer.vrt", "inner.vrt")
    initial_fingerprint = RasterSource(outer_path).get_fingerprint()
    write_raster(image_path, make_noise(300, 900))
    assert RasterSource(outer_path).get_fingerprint() != initial_fingerprint
    with pytest.raises(OutputExistsError) as error_info:
        exact_detector.detect(outer_path, output=image_path, overwrite=True)
    assert error_info.value.path == image_path


@pytest.mark.parametrize(
    ("source_name", "expected_error"),
    [
        ("missing.tif", InputNotFoundError),
        ("notes.txt", UnsupportedImageError),
        ("a.vrt", UnsupportedVrtError),
    ],
)
def test_vrt_source_must_be_another_existing_image(tmp_path, source_name, expected_error):
    (tmp_path / "notes.txt").write_text("text")
    with pytest.raises(expected_error) as error_info:
        RasterSource(write_vrt(tmp_path / "a.vrt", source_name))
    assert error_info.type is expected_error


@pytest.mark.parametrize("prefix", ["", "/vsicurl/"])
def test_remote_vrt_source_is_rejected_without_a_connection(tmp_path, prefix, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("GDAL_HTTP_TIMEOUT", "5")
    with socket.create_server(("127.0.0.1", 0)) as server:
        _, port = server.getsockname()
        path = write_vrt(tmp_path / "a.vrt", f"{prefix}http://127.0.0.1:{port}/a.tif")
        with pytest.raises(UnsupportedVrtError):
            RasterSource(path)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
