"""`aerodet models`."""

from collections.abc import Mapping, Sequence
from typing import Any

from aerodet.cli import options
from aerodet.cli.tables import print_json, print_table

_HEADER = ("preset", "backbone", "pyramid", "fusion", "head", "M parameters", "GFLOPs at 1024 px")


def run_models(as_json: options.AsJson = False) -> None:
    """List the presets, with their parameters and GFLOPs, and the bundled models."""
    from aerodet.api.list_models import list_models

    entries = list_models()
    if as_json:
        print_json(entries)
        return
    preset_rows = [
        _format_preset(name, entry) for name, entry in entries.items() if entry["kind"] == "preset"
    ]
    print_table([_HEADER, *preset_rows])
    for name, entry in entries.items():
        if entry["kind"] == "bundled":
            print(f"\nBundled model {name} detects: {', '.join(entry['classes'])}")


def _format_preset(name: str, entry: Mapping[str, Any]) -> Sequence[str]:
    if entry["parameters"] is None:
        return (name, *entry["parts"], "-", "-")
    return (name, *entry["parts"], f"{entry['parameters'] / 1e6:.1f}", f"{entry['gflops']:.1f}")
