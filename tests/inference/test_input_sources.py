"""Inference on each kind of input, and on batches that contain bad files."""

import subprocess
import sys

import numpy as np
import pytest
import range_server
import rasterio.shutil
from helpers import UTM_PROFILE, make_noise, matches_rectangles, paint_rectangles, write_raster

import aerodet
from aerodet.errors import InputNotFoundError
from aerodet.imagery.errors import CorruptImageError, UnsupportedImageError
from aerodet.inference.errors import AllSourcesFailedError, SourceFailedWarning

RECTANGLES = [(40, 40, 90, 70), (470, 100, 540, 140)]
PIXELS = paint_rectangles(900, 300, RECTANGLES)


@pytest.mark.parametrize(
    ("filename", "creation_options"),
    [
        ("b.tif", {"driver": "COG"}),
        ("b.vrt", {}),
        ("b.jp2", {"driver": "JP2OpenJPEG", "reversible": True, "quality": 100}),
    ],
)
def test_raster_formats_give_the_same_boxes_and_georeference(
    exact_detector, tmp_path, filename, creation_options
):
    geotiff_path = write_raster(tmp_path / "a.tif", PIXELS, **UTM_PROFILE)
    rasterio.shutil.copy(geotiff_path, tmp_path / filename, **creation_options)
    detections = exact_detector.detect(tmp_path / filename, tile=512)
    assert matches_rectangles(detections, RECTANGLES)
    assert detections.result.sources[0].georeference.transform == UTM_PROFILE["transform"]


def test_truncated_jpeg_2000_is_rejected(exact_detector, tmp_path):
    path = write_raster(tmp_path / "a.jp2", make_noise(600, 600), driver="JP2OpenJPEG")
    content = path.read_bytes()
    path.write_bytes(content[: len(content) // 2])
    with pytest.raises(CorruptImageError):
        exact_detector.detect(path)


def test_remote_cog_is_read_partially_and_its_query_string_is_redacted(exact_detector, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    pixels = np.minimum(make_noise(2048, 2048), 100)
    pixels[400:800, 400:1200] = 250
    cog_path = write_raster(tmp_path / "a.tif", pixels, driver="COG", **UTM_PROFILE)
    with subprocess.Popen(
        [sys.executable, range_server.__file__, tmp_path], stdout=subprocess.PIPE
    ) as server:
        try:
            base_url = f"http://127.0.0.1:{int(server.stdout.readline())}"
            cog_url = f"{base_url}/a.tif?key=secret"
            detections = exact_detector.detect(cog_url, scale=0.25, output=tmp_path / "a.csv")
            with pytest.warns(SourceFailedWarning) as warning_records:
                batch_detections = exact_detector.detect([cog_url, f"{base_url}/missing/a.tif"], scale=0.25)
        finally:
            server.kill()
        sent_byte_count = sum(map(int, server.stdout))
    remote_error = warning_records.pop(SourceFailedWarning).message.error
    assert remote_error.status_code == 404
    assert remote_error.path.endswith("missing/a.tif")
    assert matches_rectangles(detections, [(400, 400, 1200, 800)], 4)
    assert detections.sources.tolist() == batch_detections.sources.tolist() == ["a.tif"]
    assert list(batch_detections.failures) == ["missing/a.tif"]
    assert "secret" not in (tmp_path / "a.csv").read_text()
    assert 0 < sent_byte_count < cog_path.stat().st_size / 5


def test_glob_pattern_matches_images_unless_it_is_an_existing_path(exact_detector, tmp_path):
    for name in ("north/a.tif", "south/nested/b.png", "c[1].tif"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        write_raster(tmp_path / name, PIXELS)
    (tmp_path / "north/a.txt").write_text("notes")
    assert set(exact_detector.detect(f"{tmp_path}/*th/**/*.*").sources) == {
        "north/a.tif",
        "south/nested/b.png",
    }
    assert set(exact_detector.detect(f"{tmp_path}/c[1].tif").sources) == {"c[1].tif"}
    with pytest.raises(InputNotFoundError) as error_info:
        exact_detector.detect(f"{tmp_path}/*.jpg")
    assert error_info.value.path == f"{tmp_path}/*.jpg"


@pytest.fixture
def bad_files_directory(tmp_path):
    """A directory with a.tif, which cannot be opened, and b.jpg, which opens but cannot be decoded."""
    directory = tmp_path / "input"
    directory.mkdir()
    (directory / "a.tif").write_bytes(b"invalid")
    content = write_raster(directory / "b.jpg", make_noise(600, 600)).read_bytes()
    (directory / "b.jpg").write_bytes(content[:20_000] + content[60_000:])
    return directory


def test_cli_reports_bad_files_and_processes_the_others(
    run_cli, synthetic_airport, bad_files_directory, tmp_path
):
    airport_path, _ = synthetic_airport
    (bad_files_directory / "c.tif").write_bytes(airport_path.read_bytes())
    status, _, stderr = run_cli("detect", bad_files_directory, "-o", tmp_path / "a.csv")
    assert status == 1
    assert "a.tif is not an image" in stderr
    assert "b.jpg is truncated or damaged" in stderr
    assert "2 source(s) were skipped" in stderr.splitlines()[-1]
    assert (tmp_path / "a.csv").read_text().count("\nc.tif") > 10


def test_strict_raises_the_error_of_the_first_bad_file(bad_files_directory):
    write_raster(bad_files_directory / "c.tif", PIXELS)
    with pytest.raises(UnsupportedImageError) as error_info:
        aerodet.load().detect(bad_files_directory, strict=True)
    assert error_info.value.path == bad_files_directory / "a.tif"


def test_batch_without_a_readable_file_is_an_error(exact_detector, bad_files_directory):
    with pytest.warns(SourceFailedWarning), pytest.raises(AllSourcesFailedError) as error_info:
        exact_detector.detect(bad_files_directory)
    error_types = {name: type(error) for name, error in error_info.value.errors.items()}
    assert error_types == {"a.tif": UnsupportedImageError, "b.jpg": CorruptImageError}
