"""Class names, flags and scores from the attribute fields of a vector layer."""

import re
from collections.abc import Sequence

from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.errors import MissingFieldError
from aerodet.datasets.field_names import CLASS_FIELD_KEYS, SCORE_FIELD_KEYS, UNAMBIGUOUS_CLASS_FIELD_KEYS
from aerodet.datasets.parsing import parse_boolean, parse_numbers
from aerodet.datasets.records import ReaderContext
from aerodet.errors import InvalidFileError, Parameter, format_name_list
from aerodet.geo.vector_io import VectorLayer
from aerodet.structures.class_names import make_name_key

_CLASS_ID_KEY_PATTERN = re.compile(
    r"(class|cls|label|category|cat|species|type)(id|idx|index|int|no|nr|num|number|code|val|value)|cls|categoryi"
)
"""The name keys of fields that number the classes. A Shapefile truncates `category_id` to `category_i`."""
_TRUNCATED_CLASS_FIELD_KEYS = ("categoryn",)
"""`category_name` in a Shapefile."""


def get_field_texts(layer: VectorLayer, name_keys: tuple[str, ...]) -> list[str]:
    """Return each feature's value in the field that `name_keys` selects; empty strings if there is none."""
    return layer.find_field_values(name_keys) or [""] * len(layer.feature_ids)


def read_class_names(layer: VectorLayer, context: ReaderContext) -> list[str]:
    """Return each feature's class name, or an empty string where its class field is null.

    Without a class field, the layer's name is the class of every feature.
    """
    if context.class_field:
        return _read_requested_field(layer, context.class_field)

    populated_fields = layer.list_populated_fields()
    candidates = _rank_class_fields(layer)
    report = context.validation_report
    if candidates:
        field_name = candidates[0]
        if len(candidates) > 1 or make_name_key(field_name) not in UNAMBIGUOUS_CLASS_FIELD_KEYS:
            report.add_note(
                t"Classes come from the field '{field_name}' of {layer.path.name}. "
                t"{Parameter('class_field')} selects another."
            )
        return layer.fields[field_name]

    if layer.feature_ids:
        note = t"Every feature of {layer.path.name} has the class '{layer.name}'."
        if populated_fields:
            note += t" {Parameter('class_field')} accepts: {format_name_list(populated_fields, 8)}."
        report.add_note(note)
    return [layer.name] * len(layer.feature_ids)


def read_flags(layer: VectorLayer) -> list[ObjectFlag]:
    """Return each feature's flag, from the optional field `difficult`."""
    texts = get_field_texts(layer, ("difficult",))
    return [ObjectFlag.DIFFICULT if parse_boolean(text) else ObjectFlag.NORMAL for text in texts]


def read_scores(layer: VectorLayer, default_score: float | None) -> list[float]:
    """Return each feature's score. A null score becomes `default_score`, or is an error if that is None."""
    default_text = "" if default_score is None else str(default_score)
    try:
        return [parse_numbers([text or default_text])[0] for text in get_field_texts(layer, SCORE_FIELD_KEYS)]
    except ValueError:
        message = f"{layer.path} needs a number in a field named 'score' for every feature."
        raise InvalidFileError(message, path=layer.path) from None


def _read_requested_field(layer: VectorLayer, class_field: str) -> list[str]:
    values = layer.find_field_values([make_name_key(class_field)])
    if values is None:
        populated_fields = layer.list_populated_fields()
        raise MissingFieldError(
            t"{layer.path} has no values in a field '{class_field}'. "
            t"Choose {Parameter('class_field')} from: {format_name_list(populated_fields, 20)}.",
            path=layer.path,
            field_name=class_field,
            available_fields=populated_fields,
        )
    return values


def _rank_class_fields(layer: VectorLayer) -> list[str]:
    """Return the fields that may contain the classes, the most likely first.

    Names take precedence over numbers. `name` and `type` have other uses too, so they qualify only if they
    name the values of a numeric class field one to one, or else have no nulls and few distinct values.
    """
    name_keys = {name: make_name_key(name) for name in layer.list_populated_fields()}

    def find_fields(keys: Sequence[str]) -> list[str]:
        return [name for key in keys for name, name_key in name_keys.items() if name_key == key]

    class_fields = find_fields((*UNAMBIGUOUS_CLASS_FIELD_KEYS, *_TRUNCATED_CLASS_FIELD_KEYS))
    class_fields += [name for name, key in name_keys.items() if _CLASS_ID_KEY_PATTERN.fullmatch(key)]
    text_fields = [name for name in class_fields if not _is_numeric(layer.fields[name])]
    numeric_fields = [name for name in class_fields if name not in text_fields]
    generic_fields = [name for name in find_fields(CLASS_FIELD_KEYS) if name not in class_fields]
    translating_fields = [
        name
        for name in generic_fields
        if numeric_fields and _is_one_to_one(layer.fields[numeric_fields[0]], layer.fields[name])
    ]
    categorical_fields = [name for name in generic_fields if _is_categorical(layer.fields[name])]
    return list(dict.fromkeys([*text_fields, *translating_fields, *numeric_fields, *categorical_fields]))


def _is_numeric(values: list[str]) -> bool:
    return all(value.removeprefix("-").isdecimal() for value in set(values) if value)


def _is_one_to_one(class_ids: list[str], names: list[str]) -> bool:
    return all(names) and len(set(class_ids)) == len(set(names)) == len(
        set(zip(class_ids, names, strict=True))
    )


def _is_categorical(values: list[str]) -> bool:
    return all(values) and len(set(values)) <= max(len(values) / 2, 5)
