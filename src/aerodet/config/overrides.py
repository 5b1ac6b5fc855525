"""Overrides of a preset's settings, from `KEY=VALUE` strings, mappings and YAML files."""

import reprlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import ValidationError

from aerodet.config.backbone_registry import is_backbone_registered
from aerodet.config.network import Config
from aerodet.config.presets import PRESETS, Preset
from aerodet.errors import (
    AerodetError,
    InvalidFileError,
    InvalidParameterError,
    LimitExceededError,
    Message,
)

MAX_CONFIG_BYTES = 1 << 16


class InvalidSettingError(AerodetError):
    """The setting `key` does not exist, or its value is invalid."""

    def __init__(self, message: Message, *, key: str) -> None:
        super().__init__(message)
        self.key = key


def parse_overrides(assignments: Iterable[str]) -> dict[str, Any]:
    """Parse `KEY=VALUE` strings. Values are YAML, and a list may omit its brackets."""
    settings = {}
    for assignment in assignments:
        key, separator, value = (part.strip() for part in assignment.partition("="))
        if not separator:
            raise InvalidParameterError("settings", assignment, "KEY=VALUE, such as pyramid=fpn")
        is_bare_list = "," in value and not value.startswith(("[", "{"))
        try:
            settings[key] = yaml.safe_load(f"[{value}]" if is_bare_list else value)
        except yaml.YAMLError as error:
            message = f"The value of {assignment} is not valid YAML: {getattr(error, 'problem', error)}."
            raise InvalidSettingError(message, key=key) from None
    return settings


def read_config_file(path: Path) -> tuple[str, dict[str, Any]]:
    """Return the name of the preset that a YAML file is based on, and the file's overrides."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_CONFIG_BYTES + 1)
    except OSError as error:
        raise InvalidFileError(f"Cannot read {path}: {error.strerror}.", path=path) from error
    if len(content) > MAX_CONFIG_BYTES:
        message = f"{path} is over {MAX_CONFIG_BYTES // 1024} kB, too large for a config."
        raise LimitExceededError(message, actual=path.stat().st_size, limit=MAX_CONFIG_BYTES)
    try:
        settings = yaml.safe_load(content)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else None
        location = f" at line {line}" if line else ""
        message = f"{path} is not valid YAML{location}: {getattr(error, 'problem', error)}."
        raise InvalidFileError(message, path=path, line=line) from None
    if not isinstance(settings, dict) or not isinstance(settings.get("preset"), str):
        message = f"{path} must name the preset that it overrides, with a line such as 'preset: det-yolo'."
        raise InvalidFileError(message, path=path)
    return settings.pop("preset"), settings


def apply_overrides(preset: Preset, settings: Mapping[str, Any]) -> Preset:
    """Return a copy of `preset` with `settings` applied.

    Keys are dotted or nested. `section=kind` replaces a whole section, before any of that section's keys.
    """
    sections = preset.model_dump(mode="json")
    overrides = dict(flatten_settings(settings))
    for key in overrides:
        if key.split(".")[0] not in sections:
            message = f"There is no setting '{key}'. Choose from: {', '.join(sections)}."
            raise InvalidSettingError(message, key=key)
    for section_name, section in sections.items():
        for key in (f"{section_name}.kind", section_name):
            if key in overrides:
                sections[section_name] = _replace_section(section_name, section, overrides.pop(key))
    for key, value in overrides.items():
        section_name, field_name = key.split(".", 1)
        field_names = _list_field_names(sections[section_name])
        if field_name not in field_names:
            valid_keys = ", ".join(f"{section_name}.{name}" for name in field_names) or section_name
            raise InvalidSettingError(
                f"There is no setting '{key}' here. Choose from: {valid_keys}.", key=key
            )
        sections[section_name][field_name] = value
    try:
        return Preset.model_validate(sections)
    except ValidationError as error:
        raise _convert_validation_error(error, sections) from None


def flatten_settings(settings: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Yield each setting under its dotted key."""
    for key, value in settings.items():
        if isinstance(value, Mapping):
            yield from ((f"{key}.{name}", nested_value) for name, nested_value in value.items())
        else:
            yield str(key), value


def _replace_section(section_name: str, section: Any, kind: Any) -> Any:
    """Return the section after `section_name=kind`. One of another config class starts from its defaults."""
    if "kind" not in _list_field_names(section):
        return kind
    annotation: Any = Preset.model_fields[section_name].annotation
    config_classes: dict[str, type[Config]] = {
        name: config_class
        for config_class in get_args(annotation) or [annotation]
        for name in get_args(config_class.model_fields["kind"].annotation)
    }
    if section_name == "backbone" and isinstance(kind, str) and kind not in config_classes:
        config_class = config_classes["custom" if is_backbone_registered(kind) else "timm"]
        return config_class.model_validate({"name": kind}).model_dump()
    if not isinstance(kind, str) or kind not in config_classes:
        message = (
            f"There is no {section_name} {reprlib.repr(kind)}. Choose from: {', '.join(config_classes)}."
        )
        raise InvalidSettingError(message, key=section_name)
    # DEViT's defaults describe stored models. A new one starts from the paper preset's settings.
    initial_fields = PRESETS["det-yolo"].backbone.model_dump() if kind == "devit" else {}
    inherited_fields = section if config_classes[kind] is config_classes[section["kind"]] else initial_fields
    return config_classes[kind].model_validate(inherited_fields | {"kind": kind}).model_dump()


def _list_field_names(section: Any) -> list[str]:
    return list(section) if isinstance(section, dict) else []


def _convert_validation_error(error: ValidationError, sections: Mapping[str, Any]) -> InvalidSettingError:
    detail = error.errors()[0]
    section_name, *location = map(str, detail["loc"])
    field_names = _list_field_names(sections[section_name])
    key = ".".join([section_name, *(name for name in location if name in field_names)])
    cause = detail["msg"].removeprefix("Value error, ")
    actual = "" if isinstance(detail["input"], dict) else f", not {reprlib.repr(detail['input'])}"
    return InvalidSettingError(f"Setting {key}: {cause}{actual}.", key=key)
