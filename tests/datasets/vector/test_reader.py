"""Vector layers read as labels and as predictions."""

import numpy as np
import pytest
import shapely
from helpers import UTM_PROFILE, make_noise, paint_rectangles, write_layer, write_raster
from layouts import OBJECT_BOUNDS
from pyproj import Transformer
from rasterio import Affine

import aerodet
from aerodet import AerodetWarning, read_dataset
from aerodet.datasets.errors import MissingFieldError, NoOverlapError
from aerodet.datasets.validation_report import DatasetProblemWarning, Problem

# Labels without an area layer always cause a warning that states the inferred annotated area.
pytestmark = pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")

OBJECT_POLYGONS = [shapely.box(*bounds) for bounds in OBJECT_BOUNDS]
RASTER_PROFILES = {
    "utm": UTM_PROFILE,
    "geographic": {"crs": "EPSG:4326", "transform": Affine(3e-7, 0, 151.123456, 0, -3e-7, -33.987654)},
    "rotated": {"crs": "EPSG:32633", "transform": Affine(0.4, 0.3, 500_000, 0.3, -0.4, 5_000_000)},
}


def project_to_map(geometries, profile=UTM_PROFILE, crs=None):
    """Transform `geometries` from the pixels of a raster with `profile` to `crs`, by default the raster's."""
    matrix = profile["transform"].to_shapely()
    map_geometries = [shapely.affinity.affine_transform(geometry, matrix) for geometry in geometries]
    transformer = Transformer.from_crs(profile["crs"], crs or profile["crs"], always_xy=True)
    return shapely.transform(map_geometries, transformer.transform, interleaved=False)


def write_noise_raster(directory, profile=UTM_PROFILE):
    return write_raster(directory / "scene.tif", make_noise(600, 800), **profile)


def write_object_layer(directory):
    """Write `OBJECT_POLYGONS` as aircraft, in the coordinates of a raster with `UTM_PROFILE`."""
    return write_layer(directory / "a.gpkg", project_to_map(OBJECT_POLYGONS), label=["aircraft"] * 2)


@pytest.mark.parametrize("profile_name", RASTER_PROFILES)
@pytest.mark.parametrize(
    ("file_name", "crs"), [("a.gpkg", None), ("a.shp", "EPSG:3857"), ("a.geojson", "EPSG:4326")]
)
def test_features_are_projected_to_pixels_from_any_crs(tmp_path, profile_name, file_name, crs):
    profile = RASTER_PROFILES[profile_name]
    raster_path = write_noise_raster(tmp_path, profile)
    polygons = project_to_map(OBJECT_POLYGONS, profile, crs)
    layer_path = write_layer(tmp_path / file_name, polygons, crs or profile["crs"], Class=["pin", "chêne"])
    for dataset in (
        read_dataset(raster_path, labels=layer_path),
        read_dataset(layer_path),
        read_dataset(tmp_path),
    ):
        annotations = dataset.samples[0].annotations
        assert annotations.bounds == pytest.approx(np.array(OBJECT_BOUNDS), abs=0.01)
        assert [dataset.classes[class_id] for class_id in annotations.class_ids] == ["pin", "chêne"]


def test_layer_that_does_not_intersect_the_raster_is_an_error(tmp_path):
    raster_path = write_noise_raster(tmp_path)
    layer_path = write_layer(tmp_path / "a.gpkg", project_to_map(OBJECT_POLYGONS), "EPSG:32610")
    with pytest.raises(NoOverlapError) as raised:
        read_dataset(raster_path, labels=layer_path)
    assert raised.value.path == layer_path
    assert raised.value.other_paths == (raster_path,)


def test_irregular_features_are_reported(tmp_path):
    adjacent_parts = shapely.MultiPolygon([shapely.box(200, 200, 210, 220), shapely.box(211, 200, 220, 220)])
    distant_parts = shapely.MultiPolygon([shapely.box(300, 300, 310, 310), shapely.box(500, 500, 510, 510)])
    outside_raster = shapely.box(900, 0, 950, 9)
    geometries = project_to_map(
        [adjacent_parts, distant_parts, shapely.Point(5, 5), outside_raster, *OBJECT_POLYGONS]
    )
    layer_path = write_layer(tmp_path / "a.gpkg", [*geometries, None], label=["a"] * 5 + [None, "a"])
    dataset = read_dataset(write_noise_raster(tmp_path), labels=layer_path, quiet=True)
    (sample,) = dataset.samples
    assert sample.annotations.bounds[:, 2].tolist() == [220, 310, 510, 60]
    assert sample.ignored_bounds.tolist() == [list(OBJECT_BOUNDS[1])]
    assert dataset.validation_report.problems == {
        Problem.SCATTERED_FEATURES: ["a.gpkg #2"],
        Problem.SHAPES_WITHOUT_BOXES: ["a.gpkg #3", "a.gpkg #7"],
        Problem.FEATURES_WITHOUT_CLASS: ["a.gpkg #6"],
        Problem.FEATURES_OFF_THE_IMAGERY: ["a.gpkg #4"],
    }


def test_class_defaults_to_the_layer_name_unless_class_field_is_passed(tmp_path):
    layer_path = write_layer(tmp_path / "trees.shp", project_to_map(OBJECT_POLYGONS), essence=["pin", "if"])
    with pytest.warns(AerodetWarning) as caught:
        assert read_dataset(write_noise_raster(tmp_path), labels=layer_path).classes == ("trees",)
    class_note = caught[0].message
    assert class_note.parameters == ("class_field",)
    assert "essence" in str(class_note)

    assert read_dataset(layer_path, class_field="Essence").classes == ("if", "pin")
    with pytest.raises(MissingFieldError) as raised:
        read_dataset(layer_path, class_field="kind")
    assert raised.value.field_name == "kind"
    assert raised.value.available_fields == ("essence",)


def test_annotated_area_defaults_to_the_neighborhood_of_the_objects(tmp_path):
    with pytest.warns(AerodetWarning) as caught:
        (sample,) = read_dataset(write_noise_raster(tmp_path), labels=write_object_layer(tmp_path)).samples
    assert [warning.message.parameters for warning in caught] == [("area",)]
    assert sample.annotated_area.contains(shapely.union_all(OBJECT_POLYGONS))
    assert sample.annotated_area.bounds == pytest.approx((0, 0, 186.5, 126.5), abs=0.01)


def test_area_all_annotates_the_whole_raster(tmp_path):
    dataset = read_dataset(write_noise_raster(tmp_path), labels=write_object_layer(tmp_path), area="all")
    assert dataset.samples[0].annotated_area is None


def test_area_file_excludes_the_objects_outside_it(tmp_path):
    area_polygons = project_to_map([shapely.box(0, 0, 90, 500)], crs="EPSG:4326")
    area_path = write_layer(tmp_path / "done.geojson", area_polygons, "EPSG:4326")
    with pytest.warns(DatasetProblemWarning) as caught:
        dataset = read_dataset(
            write_noise_raster(tmp_path), labels=write_object_layer(tmp_path), area=area_path
        )
    (warning,) = caught
    assert warning.message.problem is Problem.FEATURES_OUTSIDE_THE_AREA
    assert warning.message.locations == ("a.gpkg #2",)
    (sample,) = dataset.samples
    assert len(sample.annotations) == 1
    assert sample.annotated_area.area == pytest.approx(45_000)


def test_area_layer_in_the_label_file_is_used_by_default(tmp_path):
    layer_path = write_object_layer(tmp_path)
    write_layer(layer_path, project_to_map([shapely.box(0, 0, 400, 300)]), layer="area")
    (sample,) = read_dataset(write_noise_raster(tmp_path), labels=layer_path).samples
    assert sample.annotated_area.area == pytest.approx(120_000)


def test_evaluation_skips_objects_and_tiles_outside_the_annotated_area(
    tmp_path, exact_detector, exact_backend
):
    pixels = paint_rectangles(7000, 400, [*OBJECT_BOUNDS, (600, 100, 640, 130)])
    raster_path = write_raster(tmp_path / "a.tif", pixels, **UTM_PROFILE)
    with pytest.warns(AerodetWarning):
        scores = aerodet.evaluate(raster_path, exact_detector, labels=write_object_layer(tmp_path), scale=1)
    assert scores.precision == 1
    assert scores.map50_95 == 1
    assert exact_backend.call_count == 1


@pytest.mark.parametrize("output_name", ["output.gpkg", "output.geojson", "output.csv"])
def test_detect_output_is_evaluated_as_predictions(tmp_path, exact_detector, output_name):
    raster_path = write_raster(tmp_path / "a.tif", paint_rectangles(400, 400, OBJECT_BOUNDS), **UTM_PROFILE)
    output_path = tmp_path / output_name
    exact_detector.detect(raster_path, scale=1, output=output_path)
    scores = aerodet.evaluate(raster_path, labels=write_object_layer(tmp_path), detections=output_path)
    assert scores.map50_95 == 1


def test_negative_y_coordinates_are_flipped_for_a_non_georeferenced_image(tmp_path):
    polygons = [shapely.box(left, -bottom, right, -top) for left, top, right, bottom in OBJECT_BOUNDS]
    layer_path = write_layer(tmp_path / "a.geojson", polygons, "EPSG:4326", label=["a", "a"])
    (sample,) = read_dataset(write_noise_raster(tmp_path, profile={}), labels=layer_path).samples
    assert sample.annotations.bounds.tolist() == [list(bounds) for bounds in OBJECT_BOUNDS]


@pytest.mark.parametrize(
    ("file_name", "fields", "expected_classes"),
    [
        ("a.gpkg", {"class_id": [0, 3]}, ("0", "3")),
        ("a.shp", {"Classvalue": [1, 2], "Classname": ["pool", "car"]}, ("car", "pool")),
        ("a.shp", {"category_i": [1, 2]}, ("1", "2")),
        ("a.geojson", {"type_id": [18, 73], "type": ["Feature", "Feature"]}, ("18", "73")),
        ("a.geojson", {"class": [1, 2], "class_name": ["pool", "car"]}, ("car", "pool")),
        ("a.geojson", {"class": [1, 2], "name": ["pool", "car"]}, ("car", "pool")),
        ("a.geojson", {"class": [1, 1], "name": ["north", "south"]}, ("1",)),
    ],
)
def test_numeric_class_field_is_used_unless_another_names_it(tmp_path, file_name, fields, expected_classes):
    layer_path = write_layer(tmp_path / file_name, project_to_map(OBJECT_POLYGONS), **fields)
    assert read_dataset(write_noise_raster(tmp_path), labels=layer_path).classes == expected_classes
