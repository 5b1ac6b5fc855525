import pytest

from aerodet.structures.class_names import (
    UnknownClassError,
    build_class_mapping,
    find_name_collisions,
    get_default_aliases,
    resolve_class_names,
)

ALIASES = {"aircraft": ("airplane", "plane")}


@pytest.mark.parametrize(
    ("target_names", "expected"),
    [
        (["plane", "Air-craft", "aircraft"], "aircraft"),
        (["plane", "Air-craft", "AIRCRAFT"], "Air-craft"),
        (["plane", "Airplane"], "Airplane"),
        (["ship"], None),
    ],
)
def test_exact_name_precedes_name_key_which_precedes_aliases(target_names, expected):
    assert resolve_class_names(["aircraft"], target_names, aliases=ALIASES) == [expected]


@pytest.mark.parametrize(
    ("new_name", "expected"), [("Ship", "ship"), ("glider", None), ("aircraft", "plane")]
)
def test_remapped_class_loses_its_aliases(new_name, expected):
    class_mapping = build_class_mapping({"aircraft": new_name}, ["aircraft"])
    resolved_names = resolve_class_names(
        ["aircraft"], ["plane", "ship"], aliases=ALIASES, class_mapping=class_mapping
    )
    assert resolved_names == [expected]


def test_mapping_key_selects_the_exact_name_or_else_all_with_its_name_key():
    assert build_class_mapping({"Car": "x"}, ["car", "Car"]) == {"car": "car", "Car": "x"}
    assert build_class_mapping({"CAR": "x"}, ["car", "Car"]) == {"car": "x", "Car": "x"}
    with pytest.raises(UnknownClassError) as raised:
        build_class_mapping({"bus": "x"}, ["car"])
    assert (raised.value.name, raised.value.parameters) == ("bus", ("mapping",))


def test_synonyms_are_aliases_only_if_unambiguous():
    assert get_default_aliases(["Harbor", "plane", "aircraft"]) == {"Harbor": ("harbour",)}


def test_name_collisions():
    assert find_name_collisions(["oil tank", "ship", "Oil_Tank"]) == ["oil tank / Oil_Tank"]
