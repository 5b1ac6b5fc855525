"""Annotated areas: their inference from many labels, and their combination."""

import numpy as np
import pytest
import shapely
from helpers import UTM_PROFILE, make_noise, make_utm_profile, write_layer, write_raster

from aerodet import read_dataset
from aerodet.datasets.vector import areas
from aerodet.datasets.vector.rasters import RasterFootprint


def test_partitioned_neighborhood_equals_the_unpartitioned_one(monkeypatch, tmp_path):
    x, y = np.random.default_rng(0).uniform(0, 2980, (2, 600))
    polygons = shapely.box(x, y, x + 16, y + 16)
    raster = RasterFootprint(tmp_path, (3000, 3000), None)
    expected_area = areas.compute_neighborhood(polygons, raster)

    monkeypatch.setattr(areas, "_MAX_BUFFERED_COUNT", 0)
    monkeypatch.setattr(areas, "_MAX_OBJECTS_PER_CELL", 30)
    area = areas.compute_neighborhood(polygons, raster)
    assert area.is_valid
    assert area.symmetric_difference(expected_area).area < 1e-4 * expected_area.area


@pytest.mark.parametrize("max_buffered_count", [0, 5000])
def test_envelopes_are_subtracted_from_the_area(monkeypatch, max_buffered_count):
    monkeypatch.setattr(areas, "_MAX_BUFFERED_COUNT", max_buffered_count)
    geometries = np.array([shapely.Point(20, 20).buffer(5), shapely.box(90, 0, 110, 10), None])
    assert areas.subtract_envelopes(shapely.box(0, 0, 100, 100), geometries).area == 9800


@pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")
@pytest.mark.parametrize("empty_stem", ["a", "z"])
def test_empty_annotated_area_does_not_erase_that_of_another_layer(tmp_path, empty_stem):
    raster_path = write_raster(tmp_path / "scene.tif", make_noise(200, 200), **UTM_PROFILE)
    # The envelope of the object, whose center is outside the area, covers the whole area.
    empty_path = write_layer(
        tmp_path / f"{empty_stem}.gpkg", [make_map_box(0, 0, 50, 50), make_map_box(300, 0, 310, 9)]
    )
    write_layer(empty_path, [make_map_box(0, 0, 10, 10), make_map_box(290, 0, 320, 20)], layer="area")
    write_raster(tmp_path / "east.tif", make_noise(200, 200), **make_utm_profile(200, 0))
    label_path = write_layer(tmp_path / "m.gpkg", [make_map_box(110, 110, 130, 130)])
    write_layer(label_path, [make_map_box(100, 100, 200, 200)], layer="area")

    samples = {sample.path: sample for sample in read_dataset(tmp_path).samples}
    assert samples[raster_path].annotated_area.area == 10_000


def make_map_box(left, top, right, bottom):
    """Return the box with these pixel coordinates on the `UTM_PROFILE` grid."""
    transform = UTM_PROFILE["transform"]
    return shapely.box(*transform @ (left, bottom), *transform @ (right, top))
