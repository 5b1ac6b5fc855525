"""CSV output: one row per object, with its vertices in pixels and, if georeferenced, in map coordinates."""

import csv
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from aerodet.inference.result import InferenceResult
from aerodet.ops.boxes import FloatArray
from aerodet.outputs.columns import build_optional_columns
from aerodet.outputs.map_geometry import MEASUREMENT_COLUMNS, compute_map_geometry, get_pixel_vertices
from aerodet.utils.csv_cells import escape_formula

type CellColumns = dict[str, list[Any]]

_CENTER_COLUMNS = ("x", "y")
_CORNER_COLUMNS = ("x1", "y1", "x2", "y2", "x3", "y3", "x4", "y4")


def write_csv(result: InferenceResult, path: Path, *, points: bool) -> None:
    """Write UTF-8 CSV. Map coordinates are in the CRS of each source, which the `crs` column names."""
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        for chunk_index, chunk in enumerate(result.iterate_chunks()):
            columns = _build_columns(chunk, points)
            if chunk_index == 0:
                writer.writerow(columns)
            writer.writerows(zip(*columns.values(), strict=True))


def _build_columns(result: InferenceResult, points: bool) -> CellColumns:
    instances = result.instances
    vertex_columns = _CENTER_COLUMNS if points else _CORNER_COLUMNS
    columns: CellColumns = {
        "source": [escape_formula(name) for name in result.instance_source_names],
        "class": [escape_formula(name) for name in result.instance_class_names],
    }
    columns |= _build_numeric_columns(["score"], instances.scores.round(4))
    columns |= _build_numeric_columns(vertex_columns, get_pixel_vertices(instances, points=points).round(2))
    if any(source.georeference for source in result.sources):
        map_vertices, measurements = compute_map_geometry(result, points=points)
        columns |= _build_numeric_columns([f"map_{name}" for name in vertex_columns], map_vertices.round(9))
        columns |= _build_numeric_columns(MEASUREMENT_COLUMNS, measurements)
        crs_names = [source.georeference.crs_name if source.georeference else "" for source in result.sources]
        columns["crs"] = [crs_names[index] for index in instances.get_image_indices()]
    for name, values in build_optional_columns(result).items():
        columns[name] = [_format_optional_cell(value) for value in values.tolist()]
    return columns


def _build_numeric_columns(names: Sequence[str], values: FloatArray) -> CellColumns:
    """Split `values`, which has `len(names)` numbers per object, into columns. NaN becomes an empty cell."""
    column_values = values.reshape(-1, len(names)).T
    cells = np.where(np.isnan(column_values), "", column_values.astype(object))
    return dict(zip(names, cells.tolist(), strict=True))


def _format_optional_cell(value: str | int) -> str | int:
    """Escape an area name; replace the negative frame index of a still image with an empty cell."""
    if isinstance(value, str):
        return escape_formula(value)
    return "" if value < 0 else value
