"""Areas of interest."""

import csv

import pytest
import shapely
from helpers import UTM_PROFILE, matches_rectangles, paint_rectangles, write_layer, write_raster
from pyproj import Transformer

from aerodet.errors import OutputExistsError
from aerodet.imagery.raster import RasterSource
from aerodet.inference.errors import AreaOfInterestError, DisjointAreasError, PartialCoverageWarning

RECTANGLES = [(50, 50, 70, 70), (150, 50, 170, 70), (290, 50, 330, 70), (2500, 300, 2520, 320)]


def make_wgs84_box(left, top, right, bottom):
    """Return the WGS 84 polygon of bounds that are given in the pixels of the `UTM_PROFILE` grid."""
    pixels_to_map = UTM_PROFILE["transform"]
    utm_box = shapely.box(*pixels_to_map @ (left, bottom), *pixels_to_map @ (right, top))
    transformer = Transformer.from_crs(UTM_PROFILE["crs"], "EPSG:4326", always_xy=True)
    return shapely.transform(utm_box, transformer.transform, interleaved=False)


@pytest.fixture
def raster_path(tmp_path):
    return write_raster(tmp_path / "a.tif", paint_rectangles(3000, 500, RECTANGLES), **UTM_PROFILE)


@pytest.fixture
def aoi_path(tmp_path):
    """A GeoPackage with four areas, of which one is outside the raster, and a second layer, `roads`."""
    all_bounds = [(0, 0, 200, 99), (100, 0, 300, 99), (0, 200, 99, 300), (-9e4, 0, -8e4, 99)]
    polygons = [make_wgs84_box(*bounds) for bounds in all_bounds]
    path = write_layer(tmp_path / "aoi.gpkg", polygons, "EPSG:4326", name=["=west", "east", None, "far"])
    return write_layer(path, polygons[:1], "EPSG:4326", layer="roads")


def test_areas_limit_inference_and_have_separate_counts(
    exact_detector, exact_backend, raster_path, aoi_path, tmp_path
):
    with pytest.warns(PartialCoverageWarning) as warning_records:
        detections = exact_detector.detect(raster_path, aoi=aoi_path, tile=512, output=tmp_path / "a.csv")
    assert warning_records.pop(PartialCoverageWarning).message.covered_fractions == {"far": 0}
    assert matches_rectangles(detections, RECTANGLES[:2])
    assert exact_backend.call_count == 1
    counts = {name: class_counts["aircraft"] for name, class_counts in detections.counts_by_area().items()}
    assert counts == {"=west": 2, "east": 1, "#3": 0, "far": 0}
    with (tmp_path / "a.csv").open() as file:
        assert [row["aoi"] for row in csv.DictReader(file)] == ["'=west"] * 2


def test_aoi_layer_selects_the_layer(exact_detector, exact_backend, raster_path, aoi_path):
    assert len(exact_detector.detect(raster_path, aoi=aoi_path, aoi_layer="roads", tile=512)) == 2
    assert exact_backend.call_count == 1


def test_geopackage_with_other_layers_is_not_overwritten(exact_detector, raster_path, aoi_path):
    with pytest.raises(OutputExistsError) as error_info:
        exact_detector.detect(raster_path, output=aoi_path, overwrite=True)
    assert error_info.value.path == aoi_path


def test_aoi_file_is_not_overwritten(exact_detector, raster_path, tmp_path):
    path = write_layer(tmp_path / "aoi.geojson", [make_wgs84_box(0, 0, 200, 99)], "EPSG:4326")
    detections = exact_detector.detect(raster_path, aoi=path)
    with pytest.raises(OutputExistsError) as error_info:
        detections.save(path, overwrite=True)
    assert error_info.value.path == path


def test_area_that_covers_a_hemisphere_is_projected(exact_detector, raster_path, tmp_path):
    path = write_layer(tmp_path / "a.geojson", [shapely.box(-170, 0, 170, 80)], "EPSG:4326")
    with pytest.warns(PartialCoverageWarning):
        assert len(exact_detector.detect(raster_path, aoi=path)) == len(RECTANGLES)


def test_areas_outside_the_imagery_are_rejected(exact_detector, raster_path, tmp_path):
    path = write_layer(tmp_path / "a.geojson", [make_wgs84_box(3900, 0, 3999, 99)], "EPSG:4326")
    with pytest.raises(DisjointAreasError) as error_info:
        exact_detector.detect(raster_path, aoi=path)
    assert error_info.value.path == path


def test_areas_require_a_georeferenced_source(exact_detector, aoi_path):
    with pytest.raises(AreaOfInterestError) as error_info:
        exact_detector.detect(paint_rectangles(9, 9, []), aoi=aoi_path)
    assert error_info.type is AreaOfInterestError
    assert error_info.value.path == aoi_path


def test_cli_prints_the_count_of_each_area(run_cli, synthetic_airport, tmp_path):
    raster_path, scene = synthetic_airport
    halves = [shapely.box(*scene.transform @ (x, 1536), *scene.transform @ (x + 768, 0)) for x in (0, 768)]
    aoi_path = write_layer(tmp_path / "aoi.shp", halves, str(scene.crs), name=["west", "east"])
    status, stdout, _ = run_cli("detect", raster_path, "-o", tmp_path / "a.gpkg", "--aoi", aoi_path)
    totals = {line.split()[0]: line.split()[-1] for line in stdout.splitlines() if line}
    assert status == 0
    assert int(totals["west"]) + int(totals["east"]) == int(totals["all"]) > 10


@pytest.mark.filterwarnings("ignore::aerodet.inference.errors.PartialCoverageWarning")
def test_areas_do_not_restrict_a_later_run_on_the_same_source(exact_detector, raster_path, aoi_path):
    source = RasterSource(raster_path)
    assert len(exact_detector.detect([source], aoi=aoi_path, tile=512)) < len(RECTANGLES)
    assert source.region_of_interest is None
    assert matches_rectangles(exact_detector.detect([source], tile=512), RECTANGLES)
