"""Assembly of an HTML report. Names from input files enter the page as JSON and are displayed as text."""

import base64
import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from aerodet.imagery.source import ImageSource
from aerodet.ops.boxes import FloatArray, IndexArray
from aerodet.reports.html.box_kinds import UNMATCHED_SCORE, BoxKind, find_false_negatives
from aerodet.reports.html.imagery import encode_imagery
from aerodet.structures.instances import Instances
from aerodet.visualization.colors import get_class_color

MAX_IMAGE_COUNT = 300
MAX_BOX_COUNT = 200_000

_SCRIPT_NAMES = (
    "dom.js",
    "data.js",
    "rendering.js",
    "map.js",
    "map_controls.js",
    "gallery.js",
    "filter_panel.js",
    "charts.js",
    "main.js",
)
"""In dependency order."""


def write_html_report(
    path: Path,
    *,
    title: str,
    instances: Instances,
    sources: Sequence[ImageSource],
    class_names: Sequence[str],
    box_kinds: IndexArray | None = None,
    notes: Sequence[str] = (),
    evaluation: Mapping[str, Any] | None = None,
) -> None:
    """Write a report that draws at most `MAX_IMAGE_COUNT` images and `MAX_BOX_COUNT` boxes, but counts all.

    Args:
        path: The .html file.
        title: The heading.
        instances: Boxes in the pixels of `sources`, with scores from 0 to 1 or `UNMATCHED_SCORE`.
        sources: The images that `instances.image_indices` index.
        class_names: The names that `instances.class_ids` index.
        box_kinds: (N,): the `BoxKind` of each instance. By default all are detections.
        notes: Sentences for the footer.
        evaluation: The metrics, curves and confusion matrix that assets/charts.js displays.
    """
    if box_kinds is None:
        box_kinds = np.full(len(instances), BoxKind.DETECTION)
    image_indices = instances.get_image_indices()
    selected_images = _select_images(instances, box_kinds, len(sources), rank_by_errors=bool(evaluation))
    selected_boxes = _subsample_boxes(np.flatnonzero(np.isin(image_indices, selected_images)))
    drawn_kinds = box_kinds[selected_boxes]
    drawn_image_indices = np.searchsorted(selected_images, image_indices[selected_boxes])
    drawn_instances = replace(instances[selected_boxes], image_indices=drawn_image_indices)
    imagery = encode_imagery(drawn_instances, drawn_kinds, [sources[index] for index in selected_images])

    limit_notes = []
    if len(selected_images) < len(sources):
        criterion = "errors" if evaluation else "objects"
        limit_notes.append(
            f"Only the {len(selected_images)} of {len(sources):,} images with the most {criterion} are shown."
        )
    if len(selected_boxes) < len(instances):
        limit_notes.append(
            f"{len(selected_boxes):,} of {len(instances):,} boxes are drawn. The counts include all boxes."
        )
    report_data = {
        "title": title,
        "classes": [
            {"name": name, "color": get_class_color(class_id)} for class_id, name in enumerate(class_names)
        ],
        "boxCounts": _count_boxes(instances, box_kinds),
        "totalImageCount": len(sources),
        "images": imagery.images,
        "crops": imagery.crops,
        "boxes": _encode_array(drawn_instances.boxes, "<f4"),
        "scores": _encode_array(drawn_instances.scores, "<f4"),
        "scorePercents": _encode_array(_quantize_scores(drawn_instances.scores), "i1"),
        "classIds": _encode_array(drawn_instances.class_ids, "<u2"),
        "imageIndices": _encode_array(drawn_image_indices, "<u2"),
        "boxKinds": _encode_array(drawn_kinds, "u1"),
        "notes": [*notes, *limit_notes, *imagery.notes],
        "evaluation": evaluation,
    }
    path.write_text(_render_template(report_data), "utf-8", newline="\n")


def _select_images(
    instances: Instances, box_kinds: IndexArray, image_count: int, *, rank_by_errors: bool
) -> IndexArray:
    """Return the ascending indices of the `MAX_IMAGE_COUNT` images with the most boxes, or errors."""
    image_indices = instances.get_image_indices()
    if rank_by_errors:
        error_mask = (box_kinds == BoxKind.FALSE_POSITIVE) | find_false_negatives(box_kinds, instances.scores)
        image_indices = image_indices[error_mask]
    counts = np.bincount(image_indices, minlength=image_count)
    return np.sort(np.argsort(-counts, kind="stable")[:MAX_IMAGE_COUNT])


def _subsample_boxes(box_indices: IndexArray) -> IndexArray:
    """Return at most `MAX_BOX_COUNT` evenly spaced elements of `box_indices`."""
    if len(box_indices) <= MAX_BOX_COUNT:
        return box_indices
    return box_indices[np.linspace(0, len(box_indices) - 1, MAX_BOX_COUNT).astype(np.int64)]


def _quantize_scores(scores: FloatArray) -> IndexArray:
    """Round scores down to percents, keeping `UNMATCHED_SCORE`.

    The slider compares these integers for both the counts and the drawn boxes, so that the two agree.
    """
    percents = np.minimum(scores * 100 + 1e-6, 100).astype(np.int64)
    return np.where(scores < 0, UNMATCHED_SCORE, percents)


def _count_boxes(instances: Instances, box_kinds: IndexArray) -> list[list[int]]:
    """Return rows of class ID, box kind, score percent and the number of boxes with those values."""
    # A single integer key sorts much faster than `np.unique(axis=0)`.
    shape = (instances.class_ids.max(initial=0) + 1, len(BoxKind), 101 - UNMATCHED_SCORE)
    percent_indices = _quantize_scores(instances.scores) - UNMATCHED_SCORE
    keys = np.ravel_multi_index((instances.class_ids, box_kinds, percent_indices), shape)
    unique_keys, counts = np.unique(keys, return_counts=True)
    row_class_ids, row_kinds, row_percent_indices = np.unravel_index(unique_keys, shape)
    table = np.column_stack([row_class_ids, row_kinds, row_percent_indices + UNMATCHED_SCORE, counts])
    rows: list[list[int]] = table.tolist()
    return rows


def _encode_array(values: ArrayLike, dtype: str) -> str:
    """Return the base64 bytes of `values` as `dtype`, which the page reads as a typed array."""
    return base64.b64encode(np.ascontiguousarray(values, dtype).tobytes()).decode()


def _render_template(report_data: Mapping[str, Any]) -> str:
    """Inline the assets and `report_data`. The content security policy allows only the hashed script."""
    assets = files(__package__) / "assets"
    script = "\n".join((assets / name).read_text("utf-8") for name in _SCRIPT_NAMES)
    template = (assets / "report.html").read_text("utf-8")
    return template.format(
        script=script,
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        stylesheet=(assets / "report.css").read_text("utf-8"),
        # Escaping "<" prevents a name from closing the script element.
        report_data=json.dumps(report_data, separators=(",", ":")).replace("<", "\\u003c"),
    )
