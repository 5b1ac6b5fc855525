"""Results as plain-text tables on standard output."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class _MetricColumn(NamedTuple):
    title: str
    class_key: str
    """The field of `ClassScores`."""
    mean_key: str
    """The field of `Scores`."""


_METRIC_COLUMNS = (
    _MetricColumn("precision", "precision", "precision"),
    _MetricColumn("recall", "recall", "recall"),
    _MetricColumn("AP50", "ap50", "map50"),
    _MetricColumn("AP50:95", "ap50_95", "map50_95"),
)
_EXTRA_COLUMNS_BY_PROTOCOL = {
    "uavdt": (_MetricColumn("AP70", "ap", "map"),),
    "fair1m": (_MetricColumn("AP_F", "ap_f", "map_f"),),
}


def print_json(value: object) -> None:
    """Print `value` as indented JSON."""
    print(json.dumps(value, indent=2))


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """Print `rows` with the first column left-aligned, the rest right-aligned, and floats to 3 decimals."""
    cells = [[f"{value:.3f}" if isinstance(value, float) else str(value) for value in row] for row in rows]
    name_width, *value_widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    for name, *values in cells:
        print(name.ljust(name_width), *map(str.rjust, values, value_widths, strict=True), sep="  ")


def print_class_counts(counts: Mapping[str, int]) -> None:
    """Print the number of detections of each class, and the total."""
    print_table([("class", "found"), *counts.items(), ("all", sum(counts.values()))])


def print_area_counts(counts_by_area: Mapping[str, Mapping[str, int]]) -> None:
    """Print a row for each area of interest, with a column for each class that has detections."""
    area_counts = list(counts_by_area.values())
    class_names = [name for name in area_counts[0] if any(counts[name] for counts in area_counts)]
    rows = [
        (area_name, *(counts[name] for name in class_names), sum(counts.values()))
        for area_name, counts in counts_by_area.items()
    ]
    print()
    print_table([("area", *class_names, "all"), *rows])


def print_scores(scores: Mapping[str, Any]) -> None:
    """Print the result of `Scores.as_dict`, with its protocol."""
    protocol_name = scores["protocol"]
    box_type = format_box_type(oriented=scores["oriented"])
    print(f"Protocol {protocol_name}, split {scores['split']}, {scores['images']} images, {box_type} boxes")

    columns = (*_METRIC_COLUMNS, *_EXTRA_COLUMNS_BY_PROTOCOL.get(protocol_name, ()))
    scores_by_class = scores["classes"]
    rows: list[list[object]] = [["class", "objects", *(column.title for column in columns)]]
    for name, class_scores in scores_by_class.items():
        rows.append([name, class_scores["objects"], *(class_scores[column.class_key] for column in columns)])
    object_count = sum(class_scores["objects"] for class_scores in scores_by_class.values())
    rows.append(["all", object_count, *(scores[column.mean_key] for column in columns)])

    intervals = scores["intervals"]
    interval_suffix = ""
    if intervals:
        ap50_intervals = [*(intervals["ap50"][name] for name in scores_by_class), intervals["map50"]]
        for row, cell in zip(rows, ["AP50, 95%", *map(_format_interval, ap50_intervals)], strict=True):
            row.append(cell)
        interval_suffix = f" (95%: {_format_interval(intervals['map'])})"
    print_table(rows)
    print(f"mAP by {protocol_name}, at IoU {scores['iou']}: {scores['map']:.3f}{interval_suffix}")
    angle_error = scores.get("angle_error")
    if angle_error is not None:
        print(f"Median angle error, on matched objects of aspect ratio 2 or more: {angle_error:.1f} degrees")


def print_validation_scores(scores_by_dataset: Mapping[str, Mapping[str, Any]]) -> None:
    """Print `ModelMetadata.figures`."""
    for dataset_name, scores in scores_by_dataset.items():
        print(f"\nHeld-out images of {dataset_name}")
        print_scores(scores)


def format_box_type(*, oriented: bool) -> str:
    """Return "oriented" or "horizontal"."""
    return "oriented" if oriented else "horizontal"


def _format_interval(interval: Sequence[float]) -> str:
    return f"{interval[0]:.3f} to {interval[1]:.3f}"
