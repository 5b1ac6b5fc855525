"""`aerodet inspect`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument

import aerodet
from aerodet.cli import options
from aerodet.cli.tables import format_box_type, print_json, print_table, print_validation_scores


def run_inspect(
    path: Annotated[str, Argument(metavar="PATH", help="A data set, a raster or a model.")],
    labels: options.Labels = None,
    output: Annotated[
        Path | None, options.declare_output("FILE", "Draw a contact sheet, as .jpg or .png.")
    ] = None,
    format: options.Format = None,
    class_field: options.ClassField = None,
    layer: options.Layer = None,
    area: options.Area = None,
    overwrite: options.Overwrite = False,
    as_json: options.AsJson = False,
) -> None:
    """Count and validate a data set's objects, or describe a raster or a model."""
    subject: aerodet.Dataset | str = path
    if labels or format or class_field or layer or area:
        subject = aerodet.read_dataset(
            path, labels=labels, format=format, class_field=class_field, layer=layer, area=area, quiet=True
        )
    description = aerodet.inspect(subject, output=output, overwrite=overwrite)
    if as_json:
        print_json(description)
        return
    printers = {"dataset": _print_dataset, "raster": _print_properties, "model": _print_model}
    printers[description["kind"]](description)
    if output:
        print(f"\nContact sheet: {output}")


def _print_properties(properties: Mapping[str, Any]) -> None:
    for key, value in properties.items():
        text = ", ".join(map(str, value)) if isinstance(value, list) else value
        print(f"{key.replace('_', ' '):<16}{'none' if text in (None, '') else text}")


def _print_model(metadata: Mapping[str, Any]) -> None:
    initial_model = metadata["training"].get("start")
    training_data = metadata["training"].get("data", {})
    distinct_gsds = dict.fromkeys(metadata["gsd"] or ())
    _print_properties(
        {
            "classes": [f"{name} (from {threshold:g})" for name, threshold in metadata["thresholds"].items()],
            "boxes": format_box_type(oriented=metadata["oriented"]),
            "bands": metadata["bands"],
            "GSD (m)": " to ".join(f"{gsd:g}" for gsd in distinct_gsds) or "unknown",
            "scale": metadata["scale"],
            "trained from": (
                f"{initial_model} on {training_data.get('name')}, {training_data.get('images')} images"
            ),
        }
    )
    for title, key in (("Terms", "terms"), ("Known failures", "failures")):
        if metadata[key]:
            print(f"\n{title}", *metadata[key], sep="\n- ")
    print_validation_scores(metadata["figures"])


def _print_dataset(summary: Mapping[str, Any]) -> None:
    from aerodet.datasets.validation_report import describe_problem

    box_type = format_box_type(oriented=summary["oriented"])
    print(f"Format {summary['format']}, scored by {summary['protocol']}, {box_type} boxes")
    print(*summary["notes"], "", sep="\n")

    splits = {**summary["splits"], "all": summary}
    class_rows = [
        (name, *(split["classes"].get(name, 0) for split in splits.values())) for name in summary["classes"]
    ]
    total_rows = [(f"({key})", *(split[key] for split in splits.values())) for key in ("objects", "images")]
    print_table([("class", *splits), *class_rows, *total_rows])
    if summary["difficult"] or summary["ignored_regions"]:
        print(
            f"Difficult, truncated or crowd objects: {summary['difficult']}. "
            f"Ignored regions: {summary['ignored_regions']}."
        )

    object_count = summary["objects"]
    if summary["sizes"] and object_count:
        size_rows = [(name, count, f"{count / object_count:.0%}") for name, count in summary["sizes"].items()]
        print()
        print_table([("size", "objects", "share"), *size_rows])

    print("\nProblems:" if summary["problems"] else "\nNo problems found.")
    for problem, locations in summary["problems"].items():
        print(f"- {describe_problem(problem, locations)}")
