"""Conversion of option values to the arguments of the Python API."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from aerodet.errors import InvalidParameterError, MissingParameterError, Parameter, ParameterConflictError


def parse_integers(parameter: str, text: str | None) -> list[int] | None:
    """Parse a value of `parameter` such as `3,2,1`."""
    try:
        return None if text is None else [int(item) for item in text.split(",")]
    except ValueError:
        raise InvalidParameterError(parameter, text, "comma-separated integers") from None


def parse_floats(parameter: str, text: str | None) -> list[float] | None:
    """Parse a value of `parameter` such as `0.1,0.5`."""
    try:
        return None if text is None else [float(item) for item in text.split(",")]
    except ValueError:
        raise InvalidParameterError(parameter, text, "comma-separated numbers") from None


def parse_class_mapping(values: Sequence[str] | None) -> dict[str, str]:
    """Parse values of `--map`, such as `car=vehicle` and `bus=vehicle,van=vehicle`."""
    mapping = {}
    for value in values or ():
        # In a single assignment, a comma is part of a class name.
        assignments = value.split(",") if value.count("=") > 1 else [value]
        for assignment in assignments:
            old_name, _, new_name = map(str.strip, assignment.partition("="))
            if not (old_name and new_name):
                raise InvalidParameterError("mapping", assignment, "OLD=NEW")
            mapping[old_name] = new_name
    return mapping


def parse_settings(assignments: Sequence[str] | None) -> dict[str, Any]:
    """Parse values of `--set`. `backbone=FILE.py:FACTORY` registers that factory under its own name."""
    from aerodet.config.backbone_registry import parse_file_reference, register_backbone_file
    from aerodet.config.overrides import parse_overrides

    settings = parse_overrides(assignments or [])
    if reference := parse_file_reference(str(settings.get("backbone"))):
        path, name = reference
        register_backbone_file(path, name)
        return settings | {"backbone": "custom", "backbone.name": name}
    return settings


def require_model_or_detections(model: str | None, detections: Path | None) -> None:
    """Raise unless exactly one is given. Unlike the Python API, the commands have no default model."""
    message = (
        t"Specify either a model, as in {Parameter('model', 'starter')}, "
        t"or a file with {Parameter('detections')}."
    )
    if model is None and detections is None:
        raise MissingParameterError(message)
    if model is not None and detections is not None:
        raise ParameterConflictError(message)
