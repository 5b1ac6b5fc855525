"""Rasters, areas of interest, labels and outputs that cross 180° of longitude."""

import json

import numpy as np
import pytest
import shapely
from helpers import matches_rectangles, paint_rectangles, write_layer, write_raster
from pyproj import Transformer
from rasterio import Affine

import aerodet
from aerodet.geo.antimeridian import align_geometries, unwrap_geometries
from aerodet.geo.crs import compute_x_period
from aerodet.geo.georeference import WGS84
from aerodet.inference.errors import DisjointAreasError, PartialCoverageWarning

pytestmark = pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")

RECTANGLES = [(40, 40, 90, 70), (170, 80, 230, 120), (300, 130, 340, 170)]
"""West of, on and east of column 200, which is the antimeridian."""
LATITUDE = -17
DEGREES_PER_PIXEL = 5e-6


def make_profile(crs, pixel_size, center_x=None):
    """Return the profile of a 400×200 raster centered on 180°, which has the x coordinate `center_x`."""
    x, y = Transformer.from_crs(WGS84, crs, always_xy=True).transform(180, LATITUDE)
    left = (x if center_x is None else center_x) - 200 * pixel_size
    return {"crs": crs, "transform": Affine(pixel_size, 0, left, 0, -pixel_size, y + 100 * pixel_size)}


PROFILES = {
    "utm": make_profile("EPSG:32760", 0.5),
    "beyond_180": make_profile(WGS84, DEGREES_PER_PIXEL),
    "beyond_minus_180": make_profile(WGS84, DEGREES_PER_PIXEL, -180),
    "web_mercator": make_profile("EPSG:3857", 0.5),
}


@pytest.fixture(params=PROFILES)
def raster_path(request, tmp_path):
    return write_raster(tmp_path / "a.tif", paint_rectangles(400, 200, RECTANGLES), **PROFILES[request.param])


def make_crossing_box(style, half_width, half_height):
    """Return a box centered on 180°, with the given half sizes in degrees."""
    bottom = LATITUDE - half_height
    top = LATITUDE + half_height
    if style == "cut":
        western_part = shapely.box(180 - half_width, bottom, 180, top)
        return shapely.MultiPolygon([western_part, shapely.box(-180, bottom, half_width - 180, top)])
    right = 180 + half_width if style == "continuous" else half_width - 180
    return shapely.box(180 - half_width, bottom, right, top)


@pytest.mark.parametrize("style", ["cut", "continuous", "discontinuous"])
def test_area_of_interest_counts_each_object_once(exact_detector, raster_path, tmp_path, recwarn, style):
    area = make_crossing_box(style, 8e-4, 4e-4)
    aoi_path = write_layer(tmp_path / "aoi.geojson", [area], WGS84, name=["reef"])
    detections = exact_detector.detect(raster_path, aoi=aoi_path, scale=1)
    assert matches_rectangles(detections, RECTANGLES)
    assert detections.counts_by_area()["reef"]["aircraft"] == 3
    assert PartialCoverageWarning not in {warning.category for warning in recwarn}


def test_area_of_interest_at_the_same_latitude_elsewhere_is_disjoint(exact_detector, raster_path, tmp_path):
    aoi_path = write_layer(tmp_path / "aoi.geojson", [shapely.box(-1, -18, 1, -16)], WGS84)
    with pytest.raises(DisjointAreasError):
        exact_detector.detect(raster_path, aoi=aoi_path, scale=1)


@pytest.mark.parametrize("style", ["cut", "continuous", "discontinuous"])
def test_label_and_annotated_area_are_continuous(raster_path, tmp_path, style):
    label_path = write_layer(tmp_path / "a.gpkg", [make_crossing_box(style, 1e-4, 1e-4)], WGS84)
    areas = [make_crossing_box(style, 0.01, 0.01), shapely.box(-0.001, -17.001, 0.001, -16.999)]
    write_layer(label_path, areas, WGS84, layer="area")
    (sample,) = aerodet.read_dataset(raster_path, labels=label_path).samples
    assert sample.annotations.bounds == pytest.approx(np.array([[179, 79, 221, 121]]), abs=3)
    assert sample.annotated_area.equals(shapely.box(0, 0, 400, 200))


@pytest.mark.parametrize("suffix", [".geojson", ".gpkg"])
def test_output_is_read_back_as_labels_and_predictions(exact_detector, raster_path, tmp_path, suffix):
    path = tmp_path / f"output{suffix}"
    exact_detector.detect(raster_path, output=path, scale=1)
    (sample,) = aerodet.read_dataset(raster_path, labels=path).samples
    assert matches_rectangles(sample.annotations.bounds, RECTANGLES, tolerance=0.01)
    assert matches_rectangles(aerodet.report(raster_path, path, tmp_path / "a.html"), RECTANGLES, 0.01)


@pytest.mark.parametrize("points", [False, True])
def test_geojson_is_cut_and_wrapped_as_in_rfc_7946(exact_detector, raster_path, tmp_path, points):
    exact_detector.detect(raster_path, output=tmp_path / "a.geojson", scale=1, points=points)
    features = json.loads((tmp_path / "a.geojson").read_text())["features"]
    geometries = [shapely.geometry.shape(feature["geometry"]) for feature in features]
    parts = shapely.get_parts(geometries)
    bounds = shapely.bounds(parts)
    assert len(features) == 3
    assert len(parts) == (3 if points else 4)
    assert np.abs(bounds[:, ::2]).max() <= 180
    assert (bounds[:, 2] - bounds[:, 0]).max() < 1e-3
    assert points or shapely.is_ccw(shapely.get_exterior_ring(parts)).all()


@pytest.mark.parametrize("longitude", [200, 360])
def test_raster_in_0_to_360_longitudes_matches_standard_layers(exact_detector, tmp_path, longitude):
    profile = make_profile(WGS84, DEGREES_PER_PIXEL, longitude)
    raster_path = write_raster(tmp_path / "a.tif", paint_rectangles(400, 200, RECTANGLES), **profile)
    center = longitude - 360
    aoi_path = write_layer(tmp_path / "aoi.geojson", [shapely.box(center - 1, -18, center + 1, -16)], WGS84)
    with pytest.warns(PartialCoverageWarning):
        exact_detector.detect(raster_path, aoi=aoi_path, output=tmp_path / "a.geojson", scale=1)
    layer_bounds = shapely.from_geojson((tmp_path / "a.geojson").read_text()).bounds
    assert layer_bounds[::2] == pytest.approx((center - 8e-4, center + 7e-4), abs=1e-8)
    (sample,) = aerodet.read_dataset(raster_path, labels=tmp_path / "a.geojson").samples
    assert matches_rectangles(sample.annotations.bounds, RECTANGLES, tolerance=0.01)


def test_object_on_the_seam_of_a_mosaic_is_detected_once(exact_detector, tmp_path):
    pixels = paint_rectangles(400, 200, RECTANGLES)
    write_raster(tmp_path / "a.tif", pixels[:, :200], **PROFILES["beyond_180"])
    eastern_transform = PROFILES["beyond_minus_180"]["transform"] @ Affine.translation(200, 0)
    write_raster(tmp_path / "b.tif", pixels[:, 200:], crs=WGS84, transform=eastern_transform)
    detections = exact_detector.detect(
        tmp_path, output=tmp_path / "a.gpkg", report=tmp_path / "a.html", scale=1
    )
    assert sorted(detections.boxes[:, 2].round().tolist()) == [40, 50, 60]
    samples = aerodet.read_dataset(tmp_path, labels=tmp_path / "a.gpkg").samples
    assert [sample.annotated_area.area for sample in samples] == pytest.approx([40_000, 40_000], rel=1e-4)


@pytest.mark.parametrize(
    ("profile", "area", "expected_rectangles"),
    [
        (
            {"crs": "EPSG:3031", "transform": Affine(5, 0, -1000, 0, -5, 500)},
            (-180, -90, 180, -89.99),
            RECTANGLES,
        ),
        ({"crs": WGS84, "transform": Affine(0.9, 0, 0, 0, -0.9, 90)}, (-100, -80, 80, 80), RECTANGLES[::2]),
    ],
    ids=["pole", "global"],
)
def test_area_of_interest_on_a_raster_with_all_longitudes(
    exact_detector, tmp_path, profile, area, expected_rectangles
):
    raster_path = write_raster(tmp_path / "a.tif", paint_rectangles(400, 200, RECTANGLES), **profile)
    aoi_path = write_layer(tmp_path / "aoi.geojson", [shapely.box(*area)], WGS84)
    assert matches_rectangles(exact_detector.detect(raster_path, aoi=aoi_path, scale=1), expected_rectangles)


@pytest.mark.parametrize("bounds", [(-180, -90, 180, 90), (-180, -18, 180, -16), (-179, -23, 179, 23)])
def test_world_wide_polygon_keeps_its_coordinates(bounds):
    (geometry,) = unwrap_geometries(np.array([shapely.box(*bounds)]), WGS84)
    assert geometry.bounds == bounds


def test_alignment_makes_neighbors_adjacent():
    boxes = np.array(
        [shapely.box(179, 0, 180, 1), shapely.box(-180, 0, -179, 1), shapely.box(181, 0, 182, 1), None]
    )
    assert np.diff(shapely.bounds(align_geometries(boxes, WGS84))[:3, 0]).tolist() == [1, 1]


@pytest.mark.parametrize(
    ("crs", "expected_period"),
    [
        (WGS84, 360),
        ("EPSG:4807", 400),
        ("EPSG:3857", 40_075_016.69),
        ("EPSG:32760", None),
        ("ESRI:54008", None),
    ],
)
def test_only_geographic_and_cylindrical_crs_have_a_period(crs, expected_period):
    assert compute_x_period(crs) == pytest.approx(expected_period)
