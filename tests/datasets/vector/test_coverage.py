"""A GeoPackage from `detect`, edited as in a GIS and read back as labels."""

import json
import sqlite3
from contextlib import closing

import numpy as np
import pyogrio.raw
import pytest
import shapely
from helpers import (
    UTM_PROFILE,
    make_utm_profile,
    matches_rectangles,
    paint_rectangles,
    write_layer,
    write_raster,
)

import aerodet
from aerodet.datasets.errors import AmbiguousRasterError
from aerodet.inference.errors import PartialCoverageWarning

# Reading the coverage always causes a warning that states the annotated area.
pytestmark = pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")

DETECTED_BOUNDS = [(40, 40, 90, 70), (300, 100, 340, 140)]


@pytest.fixture
def image_directory(tmp_path):
    directory = tmp_path / "images"
    directory.mkdir()
    return directory


@pytest.fixture
def layer_path(tmp_path):
    return tmp_path / "a.gpkg"


def delete_feature(path, feature_id):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM detections WHERE fid = ?", (feature_id,))


def add_feature(path, pixel_bounds, class_name):
    """Append a feature that has a class, but no score or source."""
    left, top, right, bottom = pixel_bounds
    transform = UTM_PROFILE["transform"]
    polygon = shapely.box(*transform @ (left, bottom), *transform @ (right, top))
    pyogrio.raw.write(
        path,
        geometry=shapely.to_wkb([polygon]),
        field_data=[np.array([class_name], object)],
        fields=["class"],
        layer="detections",
        geometry_type="Polygon",
        crs=UTM_PROFILE["crs"],
        append=True,
    )


def test_processed_rasters_are_fully_annotated(exact_detector, image_directory, layer_path):
    background = paint_rectangles(1000, 800, [])
    write_raster(image_directory / "a.tif", paint_rectangles(1000, 800, DETECTED_BOUNDS), **UTM_PROFILE)
    write_raster(image_directory / "empty.tif", background, **make_utm_profile(1000, 0))
    exact_detector.detect(image_directory, output=layer_path)
    write_raster(image_directory / "unprocessed.tif", background, **make_utm_profile(2000, 0))
    delete_feature(layer_path, 2)
    add_feature(layer_path, (700, 600, 730, 650), "tree")

    dataset = aerodet.read_dataset(image_directory, labels=layer_path)
    areas = [(sample.source, sample.annotated_area.area) for sample in dataset.samples]
    assert areas == [("a.tif", 800_000), ("empty.tif", 800_000)]
    assert dataset.count_objects(dataset.samples) == {"aircraft": 1, "tree": 1}
    assert sorted(dataset.samples[0].annotations.bounds.tolist()) == [[40, 40, 90, 70], [700, 600, 730, 650]]


def test_aoi_limits_the_coverage_and_an_area_layer_overrides_it(exact_detector, tmp_path, layer_path):
    raster_path = write_raster(
        tmp_path / "a.tif", paint_rectangles(1000, 800, DETECTED_BOUNDS), **UTM_PROFILE
    )
    aoi_path = write_layer(tmp_path / "west.gpkg", [shapely.box(500_000, 4_999_000, 500_100, 5_000_000)])
    with pytest.warns(PartialCoverageWarning):
        exact_detector.detect(raster_path, aoi=aoi_path, output=layer_path)
    (sample,) = aerodet.read_dataset(raster_path, labels=layer_path).samples
    assert sample.annotated_area.bounds == (0, 0, 200, 800)

    write_layer(layer_path, [shapely.box(500_000, 4_999_950, 500_050, 5_000_000)], layer="area")
    (sample,) = aerodet.read_dataset(raster_path, labels=layer_path).samples
    assert sample.annotated_area.bounds == (0, 0, 100, 100)


def test_non_georeferenced_images_keep_their_objects_and_areas(exact_detector, image_directory, layer_path):
    write_raster(image_directory / "a.png", paint_rectangles(500, 200, DETECTED_BOUNDS))
    write_raster(image_directory / "b.png", paint_rectangles(200, 200, []))
    exact_detector.detect(image_directory, output=layer_path)
    samples = aerodet.read_dataset(image_directory, labels=layer_path).samples
    assert [len(sample.annotations) for sample in samples] == [2, 0]
    assert [sample.annotated_area.area for sample in samples] == [100_000, 40_000]


def test_object_on_overlapping_mosaic_members_is_annotated_in_each(exact_detector, tmp_path, layer_path):
    pixels = paint_rectangles(700, 200, [(300, 50, 340, 90)])
    for left in (0, 100, 200):
        write_raster(tmp_path / f"{left}.tif", pixels[:, left : left + 500], **make_utm_profile(left, 0))
    exact_detector.detect(tmp_path, output=layer_path)
    # An area file in the same directory must not override the coverage.
    write_layer(tmp_path / "aoi.gpkg", [shapely.box(0, 0, 1, 1)])
    samples = aerodet.read_dataset(tmp_path, labels=layer_path).samples
    assert [sample.annotations.bounds[:, 0].tolist() for sample in samples] == [[300], [200], [100]]


def test_added_feature_needs_a_source_if_scenes_overlap(exact_detector, tmp_path, layer_path):
    for year, rectangles in (("2020", DETECTED_BOUNDS), ("2021", [])):
        (tmp_path / year).mkdir()
        write_raster(tmp_path / year / "a.tif", paint_rectangles(500, 200, rectangles), **UTM_PROFILE)
    exact_detector.detect(tmp_path, output=layer_path)
    samples = aerodet.read_dataset(tmp_path, labels=layer_path).samples
    assert [len(sample.annotations) for sample in samples] == [2, 0]

    add_feature(layer_path, (400, 20, 430, 50), "tree")
    (sample,) = aerodet.read_dataset(tmp_path / "2021/a.tif", labels=layer_path).samples
    assert len(sample.annotations) == 1
    with pytest.raises(AmbiguousRasterError) as raised:
        aerodet.read_dataset(tmp_path, labels=layer_path)
    assert raised.value.path == layer_path


def test_edited_layer_can_be_reported_and_applies_to_a_renamed_raster(exact_detector, tmp_path, layer_path):
    raster_path = write_raster(tmp_path / "a.tif", paint_rectangles(500, 200, DETECTED_BOUNDS), **UTM_PROFILE)
    exact_detector.detect(raster_path, output=layer_path)
    add_feature(layer_path, (400, 20, 430, 50), "tree")
    assert aerodet.report(raster_path, layer_path, tmp_path / "a.html").scores.tolist() == [0.9, 0.9, 1]

    renamed_path = raster_path.rename(tmp_path / "b.tif")
    (sample,) = aerodet.read_dataset(renamed_path, labels=layer_path).samples
    assert len(sample.annotations) == 3
    assert sample.annotated_area.area == 100_000


@pytest.mark.parametrize("y_sign", [-1, 1], ids=["negated", "version_1"])
def test_layer_in_pixels_is_read_with_either_sign_of_y(tmp_path, layer_path, y_sign):
    image_path = write_raster(tmp_path / "a.png", paint_rectangles(500, 200, DETECTED_BOUNDS))
    footprint, *polygons = shapely.box(*np.multiply([(0, 0, 500, 200), *DETECTED_BOUNDS], (1, y_sign) * 2).T)
    coverage = {"a.png": {"scene": 0, "ground": footprint.wkt}}
    pyogrio.raw.write(
        layer_path,
        geometry=shapely.to_wkb(polygons),
        field_data=[np.array(["tree"] * 2, object), np.array([0.9] * 2), np.array(["a.png"] * 2, object)],
        fields=["class", "score", "source"],
        layer="detections",
        geometry_type="Polygon",
        layer_metadata={"AERODET_SEARCHED": json.dumps(coverage)},
    )
    (sample,) = aerodet.read_dataset(image_path, labels=layer_path).samples
    assert matches_rectangles(sample.annotations.bounds, DETECTED_BOUNDS)
    assert sample.annotated_area.area == 100_000
    assert matches_rectangles(aerodet.report(image_path, layer_path, tmp_path / "a.html"), DETECTED_BOUNDS)
