"""The list of presets and bundled models."""

from importlib.util import find_spec
from typing import Any

from aerodet.config.presets import PRESETS, Preset
from aerodet.errors import emit_warning
from aerodet.storage.model_directory import find_model_directory, list_bundled_models, read_model_metadata


def list_models() -> dict[str, dict[str, Any]]:
    """Describe each preset and bundled model, by name, in JSON-compatible values.

    A preset's `parameters` and `gflops` are None if PyTorch is not installed.
    """
    has_pytorch = all(find_spec(package) for package in ("torch", "timm"))
    if not has_pytorch:
        emit_warning('Counting parameters and GFLOPs requires PyTorch, which is in the "train" extra.')
    entries = {name: _describe_preset(preset, has_pytorch=has_pytorch) for name, preset in PRESETS.items()}
    for name in list_bundled_models():
        metadata = read_model_metadata(find_model_directory(name))
        entries[name] = {"kind": "bundled", "classes": list(metadata.classes)}
    return entries


def _describe_preset(preset: Preset, *, has_pytorch: bool) -> dict[str, Any]:
    backbone_name = getattr(preset.backbone, "name", preset.backbone.kind)
    entry: dict[str, Any] = {
        "kind": "preset",
        "parts": [backbone_name, preset.pyramid.kind, preset.fusion.kind, preset.head.kind],
        "parameters": None,
        "gflops": None,
    }
    if has_pytorch:
        from aerodet.models.complexity import compute_complexity

        complexity = compute_complexity(preset)
        entry["parameters"] = complexity.parameter_count
        entry["gflops"] = complexity.gflops
    return entry
