import pytest
from hypothesis import given
from hypothesis import strategies as st

from aerodet.config.overrides import InvalidSettingError, apply_overrides, parse_overrides, read_config_file
from aerodet.config.presets import PRESETS
from aerodet.errors import AerodetError, InvalidFileError, InvalidParameterError


def override_preset(*assignments, preset="det-yolo"):
    return apply_overrides(PRESETS[preset], parse_overrides(assignments))


def test_values_are_typed_and_their_order_is_irrelevant():
    preset = override_preset(
        "fusion.merge=addition", "fusion=frgc-caim", "recipe.rate = 1e-3", "pyramid.widths=8,16,32"
    )
    assert preset.fusion.merge == "addition"
    assert preset.recipe.learning_rate == 0.001
    assert preset.pyramid.widths == (8, 16, 32)
    assert override_preset("backbone.pretrained=null").backbone.pretrained is None
    assert override_preset("backbone=resnet101").backbone.name == "resnet101"
    assert override_preset("pyramid=fpn", preset="det-yolo-n").pyramid.widths == (64, 96, 128)
    assert override_preset("recipe.circular=tank").recipe.circular_classes == ("tank",)


@pytest.mark.parametrize(
    ("assignment", "expected_key", "expected_choices"),
    [
        ("neck=fpn", "neck", "backbone, pyramid, fusion, head"),
        ("pyramid=bifpn", "pyramid", "dsdp, fpn, pal, spp, plain"),
        ("backbone.ffn=sat", "backbone.ffn", "backbone.feedforward"),
        ("backbone.feedforward=mlp", "backbone.feedforward", "'lean-fcfn'"),
        ("fusion.merge=addition", "fusion.merge", "fusion.kind"),
        ("activation=gelu", "activation", "'mish'"),
        ("recipe.batch=0", "recipe.batch", ""),
        ("recipe.learning_rate=0.1", "recipe.learning_rate", "recipe.rate"),
        ("backbone.heads=7", "backbone", ""),
    ],
)
def test_invalid_setting_is_reported_with_the_valid_choices(assignment, expected_key, expected_choices):
    with pytest.raises(InvalidSettingError) as error:
        override_preset(assignment)
    assert error.value.key == expected_key
    assert expected_choices in str(error.value)


def test_assignment_requires_a_value():
    with pytest.raises(InvalidParameterError) as error:
        override_preset("pyramid")
    assert (error.value.parameter, error.value.value) == ("settings", "pyramid")


@given(
    st.sampled_from(
        ["backbone", "head", "head.kind", "recipe", "light", "light.x", "pyramid.widths", "recipe.rate", ""]
    ),
    st.text("a1,.-[]{}: '", max_size=6),
)
def test_any_text_gives_a_preset_or_a_one_line_error(key, value):
    try:
        assert override_preset(f"{key}={value}").recipe.learning_rate > 0
    except AerodetError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_yaml_file_equals_the_same_assignments(tmp_path, encoding):
    text = "preset: det-yolo\r\npyramid: fpn\r\nbackbone:\r\n  embedding: plain\r\nrecipe.rate: 1e-3\r\n"
    (tmp_path / "a.yaml").write_bytes(text.encode(encoding))
    preset_name, settings = read_config_file(tmp_path / "a.yaml")
    expected = override_preset("pyramid=fpn", "backbone.embedding=plain", "recipe.rate=0.001")
    assert apply_overrides(PRESETS[preset_name], settings) == expected


def test_invalid_yaml_is_reported_with_its_line(tmp_path):
    (tmp_path / "a.yaml").write_text("preset: det-yolo\nrecipe: ]\n")
    with pytest.raises(InvalidFileError) as error:
        read_config_file(tmp_path / "a.yaml")
    assert error.value.line == 2
