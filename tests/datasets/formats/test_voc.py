import numpy as np
import pytest
from helpers import add_sample, make_voc_xml
from hypothesis import given
from hypothesis import strategies as st

from aerodet import read_dataset
from aerodet.datasets.errors import InvalidNumberError, LabelSyntaxError, MissingElementError, XmlEntityError
from aerodet.ops.boxes import boxes_to_bounds

CAR = ("car", (1, 2, 5, 7))


@st.composite
def generate_object(draw):
    """Draw a class name, bounds and a difficult flag."""
    class_name = draw(st.text("aé船<&\"'=_", min_size=1, max_size=6))
    left = draw(st.floats(-50, 1e5))
    top = draw(st.floats(-50, 1e5))
    width = draw(st.floats(1.5, 500))
    height = draw(st.floats(1.5, 500))
    return class_name, (left, top, left + width, top + height), draw(st.booleans())


def write_sample_with_xml(directory, text):
    """Write `a.png`, and `text` as its label file."""
    add_sample(directory, "a", [])
    (directory / "a.xml").write_text(text)
    return directory


@given(st.lists(generate_object(), max_size=6, unique=True))
def test_objects_round_trip(tmp_path_factory, objects):
    root = tmp_path_factory.mktemp("labels")
    add_sample(root, "a", objects)
    dataset = read_dataset(root, quiet=True)
    annotations = dataset.samples[0].annotations
    expected_bounds = np.reshape([bounds for _, bounds, _ in objects], (-1, 4))
    assert [dataset.classes[class_id] for class_id in annotations.class_ids] == [
        name for name, _, _ in objects
    ]
    assert boxes_to_bounds(annotations.horizontal_boxes) == pytest.approx(expected_bounds, abs=1e-6)
    assert annotations.flags.tolist() == [is_difficult for _, _, is_difficult in objects]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_encodings_and_sidecar_files_are_accepted(tmp_path, encoding):
    add_sample(tmp_path, "vue aérienne", [])
    (tmp_path / "vue aérienne.xml").unlink()
    text = make_voc_xml([(" grüße ", (" 5", "7.0 ", 1, 2))], "wrong.jpg").replace("\n", "\r\n\r\n")
    (tmp_path / "vue aérienne.XML").write_bytes(text.encode(encoding))
    (tmp_path / "._vue aérienne.xml").write_bytes(b"\0\5")
    (tmp_path / "vue aérienne.png.aux.xml").write_text("<PAMDataset/>")
    dataset = read_dataset(tmp_path)
    assert dataset.classes == ("grüße",)
    assert boxes_to_bounds(dataset.samples[0].annotations.horizontal_boxes).tolist() == [[1, 2, 5, 7]]


@pytest.mark.parametrize(
    ("text", "error_type", "expected_fields"),
    [
        ("<annotation>\n<object>", LabelSyntaxError, {"line": 2}),
        (
            make_voc_xml([("car", (1, 2, "3,5", 4))]),
            InvalidNumberError,
            {"line": 3, "texts": {"xmin": "1", "ymin": "2", "xmax": "3,5", "ymax": "4"}},
        ),
        (make_voc_xml([CAR, ("car", (1, 2, "nan", 4))]), InvalidNumberError, {"line": 4}),
        (make_voc_xml([("", (1, 2, 3, 4))]), MissingElementError, {"line": 3, "tag": "name"}),
        ('<!DOCTYPE a [<!ENTITY x "car">]><annotation>&x;</annotation>', XmlEntityError, {}),
    ],
    ids=["unclosed-tag", "decimal-comma", "nan", "empty-name", "entity"],
)
def test_invalid_file_error_has_path_and_cause(tmp_path, text, error_type, expected_fields):
    with pytest.raises(error_type) as raised:
        read_dataset(write_sample_with_xml(tmp_path, text))
    assert raised.value.path == tmp_path / "a.xml"
    assert {name: getattr(raised.value, name) for name in expected_fields} == expected_fields


def test_cvat_rotation_attribute_rotates_the_box(tmp_path):
    attributes = "<attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes>"
    text = make_voc_xml([("car", (0, 2, 8, 6))]).replace("</object>", f"{attributes}</object>")
    (sample,) = read_dataset(write_sample_with_xml(tmp_path, text)).samples
    assert sample.annotations.bounds[0] == pytest.approx([2, 0, 6, 8])


def test_external_entity_is_not_resolved(tmp_path):
    external_path = tmp_path / "other.dat"
    external_path.write_text("private")
    doctype = f'<!DOCTYPE a [<!ENTITY x SYSTEM "{external_path.as_uri()}">]>'
    write_sample_with_xml(tmp_path, doctype + make_voc_xml([CAR]).replace("car", "&x;"))
    with pytest.raises(XmlEntityError):
        read_dataset(tmp_path)


def test_arcgis_class_values_are_named_by_the_model_definition(tmp_path):
    add_sample(tmp_path, "a", [("2", (1, 2, 5, 7)), ("1", (11, 2, 15, 7))])
    definition = '{"Classes": [{"Value": 1, "Name": "Pool"}, {"Value": 2, "Name": "Solar panel"}]}'
    (tmp_path / "esri_model_definition.emd").write_text(definition)
    dataset = read_dataset(tmp_path)
    class_ids = dataset.samples[0].annotations.class_ids
    assert [dataset.classes[class_id] for class_id in class_ids] == ["Solar panel", "Pool"]
