"""GeoPackage, GeoJSON, shapefile, FlatGeobuf and GeoParquet outputs."""

import json
import shutil
import subprocess

import numpy as np
import pyogrio
import pytest
import shapely
from arro3.io import read_parquet
from helpers import UTM_PROFILE, paint_rectangles
from lxml import etree
from output_helpers import OBJECT_CORNERS, override_detections, read_polygon_layer, write_single_object_raster
from pyproj import Transformer
from rasterio import Affine

import aerodet
from aerodet.outputs.errors import IncompatibleCrsError, MissingGeoreferenceError
from aerodet.synthetic import CLASS_NAMES

PROFILES = {
    "utm": UTM_PROFILE,
    "degrees": {"crs": "EPSG:4326", "transform": Affine(1e-6, 0, 151.2, 0, -1e-6, -33.9)},
    "rotated": {"crs": UTM_PROFILE["crs"], "transform": UTM_PROFILE["transform"] @ Affine.rotation(25)},
}
GEOREFERENCED_FIELDS = ["class", "score", "source", "length_m", "width_m", "azimuth"]


@pytest.fixture
def utm_raster(tmp_path):
    return write_single_object_raster(tmp_path / "a.tif", **UTM_PROFILE)


@pytest.mark.parametrize("profile_name", PROFILES)
@pytest.mark.parametrize("suffix", [".gpkg", ".geojson", ".shp", ".fgb"])
def test_map_coordinates_are_accurate_to_one_pixel(exact_detector, tmp_path, profile_name, suffix):
    profile = PROFILES[profile_name]
    output_path = tmp_path / f"detections{suffix}"
    exact_detector.detect(
        write_single_object_raster(tmp_path / "a.tif", **profile), output=output_path, tile=512
    )

    layer_crs, corners, fields = read_polygon_layer(output_path)
    assert layer_crs == ("EPSG:4326" if suffix == ".geojson" else profile["crs"])
    transformer = Transformer.from_crs(layer_crs, profile["crs"], always_xy=True)
    pixel_corners = np.transpose(~profile["transform"] @ transformer.transform(*corners[0].T))
    corner_distances = np.abs(pixel_corners[:, None] - OBJECT_CORNERS).max(axis=2)
    assert corner_distances.min(axis=0).max() < 1
    assert list(fields) == GEOREFERENCED_FIELDS
    assert (fields["class"][0], fields["score"][0], fields["source"][0]) == ("aircraft", 0.9, "a.tif")


def test_bundled_model_locates_tanks_in_map_coordinates(synthetic_airport, tmp_path):
    raster_path, scene = synthetic_airport
    aerodet.load().detect(raster_path, output=tmp_path / "a.gpkg", classes=["storage-tank"])

    boxes, class_ids = scene.get_ground_truth()
    pixel_centers = boxes[class_ids == CLASS_NAMES.index("oiltank"), :2]
    expected_centers = np.transpose(scene.transform @ pixel_centers.T)
    detected_centers = read_polygon_layer(tmp_path / "a.gpkg").corners.mean(axis=1)
    distances = np.linalg.norm(detected_centers[:, None] - expected_centers, axis=2)
    assert np.median(distances.min(axis=0)) < 3  # Meters; a tank has a diameter of 40 to 75 m, and a shadow.


@pytest.mark.skipif(not shutil.which("ogrinfo"), reason="GDAL's command-line tools are not installed")
def test_ogrinfo_reads_geopackage_without_warnings(exact_detector, utm_raster, tmp_path):
    exact_detector.detect(utm_raster, output=tmp_path / "a.gpkg", scale=1)
    command = ["ogrinfo", tmp_path / "a.gpkg", "detections"]
    process = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
    assert not process.stderr
    assert "Feature Count: 1" in process.stdout
    assert "UTM zone 33N" in process.stdout
    assert "class (String) = aircraft" in process.stdout
    assert "((500300 4999850,500340 4999850" in process.stdout


def test_layer_uses_crs_of_first_source(exact_detector, utm_raster, tmp_path):
    transform = Affine(1e-6, 0, 15 - 600e-6, 0, -1e-6, 300e-6)
    geographic_raster = write_single_object_raster(tmp_path / "b.tif", crs="EPSG:4326", transform=transform)
    exact_detector.detect([utm_raster, geographic_raster], output=tmp_path / "a.gpkg", scale=1)
    assert read_polygon_layer(tmp_path / "a.gpkg").corners[1, 0] == pytest.approx([500_000, 0], abs=1e-3)


def test_layer_uses_wgs84_if_source_is_outside_first_projection(exact_detector, utm_raster, tmp_path):
    transform = Affine(1e-6, 0, 105, 0, -1e-6, 1)
    distant_raster = write_single_object_raster(tmp_path / "b.tif", crs="EPSG:4326", transform=transform)
    exact_detector.detect([utm_raster, distant_raster], output=tmp_path / "a.gpkg")
    layer = read_polygon_layer(tmp_path / "a.gpkg")
    assert layer.crs == "EPSG:4326"
    assert layer.corners[:, 0].round().tolist() == [[15, 45], [105, 1]]


def test_layer_without_georeference_is_in_pixels(exact_detector, tmp_path):
    exact_detector.detect(write_single_object_raster(tmp_path / "a.png"), output=tmp_path / "a.gpkg", scale=1)
    layer = read_polygon_layer(tmp_path / "a.gpkg")
    assert layer.crs is None
    assert layer.corners[0].tolist() == (OBJECT_CORNERS * (1, -1)).tolist()
    assert list(layer.fields) == ["class", "score", "source"]


def test_geojson_requires_georeference(exact_detector, tmp_path):
    detections = exact_detector.detect(write_single_object_raster(tmp_path / "a.png"))
    with pytest.raises(MissingGeoreferenceError) as raised:
        detections.save(tmp_path / "a.geojson")
    assert raised.value.source_name == "a.png"


def test_sources_with_and_without_georeference_cannot_share_layer(exact_detector, utm_raster, tmp_path):
    plain_image = write_single_object_raster(tmp_path / "b.png")
    with pytest.raises(IncompatibleCrsError) as raised:
        exact_detector.detect([plain_image, utm_raster], output=tmp_path / "a.gpkg")
    assert sorted(raised.value.source_names) == ["a.tif", "b.png"]


def test_array_source_has_no_georeference(exact_detector):
    detections = exact_detector.detect(paint_rectangles(64, 64, [(5, 5, 30, 30)]))
    assert detections.result.sources[0].georeference is None


def test_geoparquet_declares_geometry_column_and_crs(exact_detector, utm_raster, tmp_path):
    exact_detector.detect(utm_raster, output=tmp_path / "a.parquet")
    table = read_parquet(tmp_path / "a.parquet").read_all()
    geo_metadata = json.loads(table.schema.metadata[b"geo"])
    column_metadata = geo_metadata["columns"][geo_metadata["primary_column"]]
    assert column_metadata["crs"]["id"] == {"authority": "EPSG", "code": 32633}
    assert shapely.from_wkb(table["geometry"][0].as_py()).bounds == (500300, 4999830, 500340, 4999850)
    assert table.column_names == [*GEOREFERENCED_FIELDS, "geometry"]


def test_point_layer_keeps_measurements(exact_detector, utm_raster, tmp_path):
    exact_detector.detect(utm_raster, output=tmp_path / "a.gpkg", points=True)
    _, _, geometries, columns = pyogrio.raw.read(tmp_path / "a.gpkg", layer="detections")
    assert shapely.from_wkb(geometries[0]).wkt == "POINT (500320 4999840)"
    assert round(columns[GEOREFERENCED_FIELDS.index("length_m")][0]) == 40


def test_geopackage_has_default_style_with_color_per_class(exact_detector, utm_raster, tmp_path):
    class_names = ('<a href="x">&', "é")
    override_detections(exact_detector.detect(utm_raster), class_names).save(tmp_path / "a.gpkg")

    metadata, _, _, columns = pyogrio.raw.read(tmp_path / "a.gpkg", layer="layer_styles")
    style = {name: column[0] for name, column in zip(metadata["fields"], columns, strict=True)}
    assert style["f_table_name"] == "detections"
    assert style["f_geometry_column"] == "geom"
    assert style["useAsDefault"] == 1
    qml = etree.fromstring(style["styleQML"])
    assert qml.xpath("renderer-v2[@attr='class']//category/@value") == [*class_names, ""]
    assert len(set(qml.xpath("//Option[@name='outline_color']/@value"))) == 3


def test_geodataframe_equals_geopackage_layer(exact_detector, utm_raster, tmp_path):
    geopandas = pytest.importorskip("geopandas")
    geodataframe = exact_detector.detect(utm_raster, output=tmp_path / "a.gpkg").to_geodataframe()
    assert geodataframe.crs == UTM_PROFILE["crs"]
    assert geodataframe.to_json() == geopandas.read_file(tmp_path / "a.gpkg", layer="detections").to_json()
