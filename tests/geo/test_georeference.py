import numpy as np
import pytest
from helpers import UTM_PROFILE, make_noise, write_raster
from PIL import Image
from pyproj import CRS, Transformer
from rasterio import Affine

from aerodet.geo.georeference import Georeference, UnknownCrsWarning
from aerodet.imagery.raster import RasterSource
from aerodet.ops.boxes import bounds_to_boxes, boxes_to_corners

LOCAL_METRIC_CRS = "+proj=aeqd +lon_0=-74.0 +lat_0=40.7 +datum=WGS84"


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:2263", "EPSG:32618"])
def test_box_sizes_are_geodesic_meters_in_any_crs(crs):
    """The systems are degrees, Web Mercator, feet and UTM, each north-up with pixels of one true meter."""
    transformer = Transformer.from_crs(LOCAL_METRIC_CRS, crs, always_xy=True)
    origin, east, south = np.transpose(transformer.transform([0, 1, 0], [0, 0, -1]))
    transform = Affine(*np.column_stack([east - origin, south - origin, origin]).ravel())
    corners = boxes_to_corners(np.array([[0, 0, 60, 20, 0], [0, 0, 20, 60, np.pi / 6]]))
    measurements = Georeference(transform, CRS(crs).to_wkt()).measure_boxes(corners)
    assert measurements == pytest.approx(np.array([[60, 20, 90], [60, 20, 30]]), abs=0.02)


def test_transform_without_crs_gives_map_units_but_no_measurements():
    georeference = Georeference(Affine(2, 0, 100, 0, -2, 500), None, is_geodetic=False)
    corners = boxes_to_corners(bounds_to_boxes([1, 1, 3, 2]))
    assert georeference.to_map(corners)[0, 0].tolist() == [102, 498]
    assert np.isnan(georeference.measure_boxes(corners)).all()


def test_world_file_takes_its_crs_from_a_prj_file(tmp_path):
    path = tmp_path / "a.jpg"
    Image.fromarray(make_noise(8, 8)).save(path)
    (tmp_path / "a.jgw").write_text("2\n0\n0\n-2\n500001\n4999999\n")
    with pytest.warns(UnknownCrsWarning):
        assert not RasterSource(path).georeference.is_geodetic
    (tmp_path / "a.prj").write_text(CRS.from_epsg(32633).to_wkt("WKT1_ESRI"))
    georeference = RasterSource(path).georeference
    assert georeference.crs_name == "EPSG:32633"
    assert georeference.to_map(np.zeros(2)).tolist() == [500_000, 5_000_000]


def test_projected_coordinates_tagged_as_degrees_are_not_geodetic(tmp_path):
    path = write_raster(
        tmp_path / "a.tif", make_noise(8, 8), crs="EPSG:4326", transform=UTM_PROFILE["transform"]
    )
    with pytest.warns(UnknownCrsWarning):
        assert not RasterSource(path).georeference.is_geodetic
