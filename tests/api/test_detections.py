import csv
import os

import numpy as np
import pytest
import shapely
from helpers import make_noise, paint_rectangles, write_raster
from pyogrio import raw
from pyproj import Transformer
from rasterio import Affine

import aerodet
from aerodet.errors import MissingParameterError, OutputWriteError
from aerodet.imagery.raster import RasterSource
from aerodet.inference.result import InferenceResult
from aerodet.ops.boxes import boxes_to_corners
from aerodet.structures.instances import Instances


def test_counts_by_area_requires_areas_of_interest(exact_detector):
    with pytest.raises(MissingParameterError) as error_info:
        exact_detector.detect(paint_rectangles(9, 9, [])).counts_by_area()
    assert error_info.value.parameters == ("aoi",)


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:2263"])
def test_outputs_have_the_corners_size_and_azimuth_of_an_oriented_box(tmp_path, crs):
    """Pixels are one meter, north up. A box rotated 30° clockwise from east has an azimuth of 120°."""
    transformer = Transformer.from_crs("+proj=aeqd +lon_0=-74 +lat_0=40.7 +datum=WGS84", crs, always_xy=True)
    origin, east, south = np.array(transformer.transform([0, 1, 0], [0, 0, -1])).T
    transform = Affine(*np.column_stack([east - origin, south - origin, origin]).ravel())
    source = RasterSource(
        write_raster(tmp_path / "a.tif", make_noise(100, 100), crs=crs, transform=transform)
    )
    boxes = np.array([[50, 50, 60, 20, np.radians(30)]])
    instances = Instances(boxes, np.ones(1), np.zeros(1, int))
    detections = aerodet.Detections(InferenceResult(instances, ("ship",), (source,)))
    assert detections.corners[0, 1] == pytest.approx((50 + 25.98 + 5, 50 + 15 - 8.66), abs=0.01)

    for filename in ("a.gpkg", "a.geojson"):
        detections.save(tmp_path / filename)
        layer_metadata, _, wkb, columns = raw.read(tmp_path / filename, layer=0)
        assert [column[0] for column in columns[-3:]] == pytest.approx([60, 20, 120], abs=0.02)
        map_corners = shapely.get_coordinates(shapely.from_wkb(wkb))[:4]
        actual_polygon = shapely.Polygon(source.georeference.to_pixels(map_corners, layer_metadata["crs"]))
        expected_polygon = shapely.Polygon(boxes_to_corners(boxes)[0])
        assert shapely.hausdorff_distance(actual_polygon, expected_polygon) < 0.01

    detections.save(tmp_path / "a.csv")
    with (tmp_path / "a.csv").open() as file:
        (row,) = csv.DictReader(file)
    values = [float(row[key]) for key in ("x2", "y2", "length_m", "width_m", "azimuth")]
    assert values == pytest.approx([80.98, 56.34, 60, 20, 120], abs=0.02)


@pytest.fixture(scope="module")
def repeated_detections(synthetic_airport):
    """Enough detections that the output size is dominated by features, not headers."""
    path, _ = synthetic_airport
    detections = aerodet.load().detect(path)
    return detections[list(range(len(detections))) * 60]


@pytest.mark.skipif(os.name != "posix", reason="requires resource limits")
@pytest.mark.parametrize("suffix", [".gpkg", ".geojson", ".shp", ".fgb", ".parquet", ".csv", ".json", ".png"])
@pytest.mark.parametrize("writable_fraction", [0.5, 0.999])
def test_full_disk_leaves_no_partial_output(repeated_detections, tmp_path, suffix, writable_fraction):
    import resource

    repeated_detections.save(tmp_path / f"complete{suffix}")
    file_sizes = [path.stat().st_size for path in tmp_path.iterdir()]
    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (int(max(file_sizes) * writable_fraction), hard_limit))
    try:
        with pytest.raises(OutputWriteError):
            repeated_detections.save(tmp_path / f"a{suffix}")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft_limit, hard_limit))
    assert len(os.listdir(tmp_path)) == len(file_sizes)
