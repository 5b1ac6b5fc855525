import json

import pytest
import shapely
from helpers import write_layer

from aerodet.errors import InvalidFileError
from aerodet.geo.vector_io import LayerRole, LayerSelectionError, list_layer_names, read_layer

POLYGONS = [shapely.box(500_000, 5_000_000, 500_010, 5_000_010)]


def write_geopackage(directory, layer_names):
    path = directory / "project.gpkg"
    for layer_name in layer_names:
        write_layer(path, POLYGONS, layer=layer_name)
    return path


@pytest.mark.parametrize(
    ("role", "expected_name"),
    [(LayerRole.LABELS, "trees"), (LayerRole.ANNOTATED_AREA, "AOI"), (LayerRole.AREA_OF_INTEREST, "AOI")],
)
def test_default_layer_depends_on_the_role(tmp_path, role, expected_name):
    path = write_geopackage(tmp_path, ["trees", "AOI"])
    assert read_layer(path, None, role).name == expected_name


@pytest.mark.parametrize("requested_name", [None, "missing"])
@pytest.mark.parametrize("role", LayerRole)
def test_selection_error_has_the_layer_names_and_the_parameter(tmp_path, role, requested_name):
    path = write_geopackage(tmp_path, ["cars", "trees"])
    with pytest.raises(LayerSelectionError) as raised:
        read_layer(path, requested_name, role)
    assert raised.value.layer_names == ("cars", "trees")
    assert raised.value.parameters == (role.value,)


def test_file_whose_content_does_not_match_its_suffix_is_rejected(tmp_path):
    geojson_path = write_layer(tmp_path / "a.geojson", POLYGONS)
    mismatched_path = geojson_path.rename(tmp_path / "a.gpkg")
    with pytest.raises(InvalidFileError) as raised:
        list_layer_names(mismatched_path)
    assert raised.value.path == mismatched_path


def test_geojson_with_a_linked_crs_is_rejected(tmp_path):
    path = write_layer(tmp_path / "a.geojson", POLYGONS)
    linked_crs = {"type": "link", "properties": {"href": (tmp_path / "crs.wkt").as_uri()}}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"crs": linked_crs}))
    with pytest.raises(InvalidFileError) as raised:
        list_layer_names(path)
    assert raised.value.path == path


def test_geojson_feature_with_an_invalid_type_is_rejected(tmp_path):
    path = write_layer(tmp_path / "a.geojson", POLYGONS * 2)
    path.write_text(path.read_text().replace('"Feature"', '"feature"', 1))
    with pytest.raises(InvalidFileError) as raised:
        read_layer(path, None, LayerRole.LABELS)
    assert raised.value.path == path


def test_list_field_is_read_as_text(tmp_path):
    path = write_layer(tmp_path / "a.geojson", POLYGONS)
    document = json.loads(path.read_text())
    document["features"][0]["properties"] = {"bounds": [1, 2], "class": ["tree"]}
    path.write_text(json.dumps(document))
    assert read_layer(path, None, LayerRole.LABELS).fields == {"bounds": ["1, 2"], "class": ["tree"]}
