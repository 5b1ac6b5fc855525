"""Behavior that the output formats share: validation, empty results, chunking and atomic replacement."""

import errno
import json

import pyogrio
import pytest
from arro3.io import read_parquet
from helpers import UTM_PROFILE, paint_rectangles, write_raster
from output_helpers import read_polygon_layer, write_single_object_raster

from aerodet.errors import AerodetWarning, OutputWriteError, ParameterConflictError
from aerodet.outputs.errors import IncompatibleOutputError, UnknownOutputFormatError

DATA_SUFFIXES = (".gpkg", ".geojson", ".shp", ".fgb", ".parquet", ".csv", ".json")


def test_zero_objects_give_valid_empty_files(exact_detector, tmp_path):
    raster_path = write_raster(tmp_path / "a.tif", paint_rectangles(50, 50, []), **UTM_PROFILE)
    detections = exact_detector.detect(raster_path)
    for suffix in DATA_SUFFIXES:
        detections.save(tmp_path / f"a{suffix}")

    for suffix in (".gpkg", ".shp", ".fgb"):
        assert len(read_polygon_layer(tmp_path / f"a{suffix}").fields["length_m"]) == 0
    assert json.loads((tmp_path / "a.geojson").read_text())["features"] == []
    assert json.loads((tmp_path / "a.json").read_text()) == []
    assert read_parquet(tmp_path / "a.parquet").read_all().num_rows == 0
    assert (tmp_path / "a.csv").read_text().count("\n") == 1


@pytest.mark.parametrize("suffix", DATA_SUFFIXES)
def test_output_is_independent_of_chunk_size(exact_detector, tmp_path, monkeypatch, suffix):
    rectangles = [(x, 10, x + 9, 30) for x in range(5, 200, 20)]
    raster_path = write_raster(tmp_path / "a.tif", paint_rectangles(300, 50, rectangles), **UTM_PROFILE)
    detections = exact_detector.detect(raster_path)
    unchunked_path = tmp_path / f"unchunked{suffix}"
    chunked_path = tmp_path / f"chunked{suffix}"
    detections.save(unchunked_path)
    monkeypatch.setattr("aerodet.inference.result.CHUNK_SIZE", 3)
    detections.save(chunked_path)

    if suffix in (".gpkg", ".shp"):  # These formats store a timestamp.
        assert len(read_polygon_layer(chunked_path).corners) == 10
        assert str(read_polygon_layer(chunked_path)) == str(read_polygon_layer(unchunked_path))
    else:
        assert chunked_path.read_bytes() == unchunked_path.read_bytes()
    temporary_paths = [*tmp_path.glob(".aerodet-*"), *tmp_path.glob("features*")]
    assert temporary_paths == []


def test_failed_write_preserves_existing_file(exact_detector, tmp_path, monkeypatch):
    def write_to_full_disk(path, *args, **kwargs):
        path.write_bytes(b"partial")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(pyogrio.raw, "write", write_to_full_disk)
    output_path = tmp_path / "a.gpkg"
    output_path.write_text("original")
    with pytest.raises(OutputWriteError) as raised:
        exact_detector.detect(paint_rectangles(50, 50, []), output=output_path, overwrite=True)
    assert raised.value.path == output_path
    assert raised.value.__cause__.errno == errno.ENOSPC
    assert list(tmp_path.iterdir()) == [output_path]
    assert output_path.read_text() == "original"


def test_overwriting_shapefile_removes_stale_sidecars(exact_detector, tmp_path):
    output_path = tmp_path / "out.shp"
    exact_detector.detect(write_single_object_raster(tmp_path / "a.tif", **UTM_PROFILE), output=output_path)
    (tmp_path / "out.qix").write_text("A spatial index of the first layer.")
    with pytest.warns(AerodetWarning, match="out.qix"):
        exact_detector.detect(
            write_single_object_raster(tmp_path / "b.png"), output=output_path, overwrite=True
        )
    assert sorted(path.suffix for path in tmp_path.glob("out.*")) == [".cpg", ".dbf", ".shp", ".shx"]


def test_points_require_format_with_point_geometry(exact_detector, tmp_path):
    detections = exact_detector.detect(paint_rectangles(50, 50, []))
    with pytest.raises(ParameterConflictError) as raised:
        detections.save(tmp_path / "a.json", points=True)
    assert raised.value.parameters == ("points",)


def test_outputs_require_distinct_paths(exact_detector, tmp_path):
    path = tmp_path / "a.html"
    with pytest.raises(ParameterConflictError) as raised:
        exact_detector.detect(paint_rectangles(50, 50, []), output=path, report=path)
    assert raised.value.parameters == ("output", "report")


@pytest.mark.parametrize(
    ("file_name", "error_type"),
    [
        ("a.xyz", UnknownOutputFormatError),
        ("a.png", IncompatibleOutputError),
        ("a.mp4", IncompatibleOutputError),
    ],
)
def test_unsuitable_output_is_rejected_before_inference(exact_detector, tmp_path, file_name, error_type):
    images = [paint_rectangles(50, 50, []), paint_rectangles(60, 60, [])]
    with pytest.raises(error_type) as raised:
        exact_detector.detect(images, output=tmp_path / file_name)
    assert raised.value.path == tmp_path / file_name
    assert exact_detector.backend.call_count == 0
