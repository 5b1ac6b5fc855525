"""The COCO results format, in source pixels."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from aerodet.errors import Parameter, emit_warning, warn_skipped
from aerodet.inference.result import InferenceResult
from aerodet.outputs.columns import build_optional_columns

if TYPE_CHECKING:
    from aerodet.outputs.coco_ids import ResultIds


def write_coco_results(result: InferenceResult, path: Path, result_ids: ResultIds | None = None) -> None:
    """Write one record per object. If any box is oriented, every record has its corners as `segmentation`.

    Without `result_ids`, `image_id` is the file stem and `category_id` counts the classes from 1. The records
    always have `file_name` and `category_name` too.
    """
    source_names = [source.name for source in result.sources]
    if result_ids is None:
        emit_warning(
            t"The IDs in {path.name} are not those of any label file, so only aerodet can evaluate it. "
            t"For pycocotools, pass the COCO label file as {Parameter('labels')}."
        )
        image_ids = _derive_image_ids(source_names)
        category_ids = np.arange(1, len(result.class_names) + 1).astype(object)
    else:
        image_ids = np.array([result_ids.image_ids.get(name) for name in source_names], object)
        categories = [result_ids.categories.get(name) for name in result.class_names]
        category_ids = np.array([category.id if category else None for category in categories], object)
        category_names = tuple(category.name if category else "" for category in categories)
        result = replace(_select_objects_with_ids(result, result_ids), class_names=category_names)
    is_oriented = bool(result.instances.boxes[:, 4].any())
    with path.open("w", encoding="utf-8") as file:
        file.write("[")
        for chunk_index, chunk in enumerate(result.iterate_chunks()):
            if chunk_index > 0:
                file.write(", ")
            json_array = json.dumps(_build_records(chunk, image_ids, category_ids, is_oriented))
            file.write(json_array.removeprefix("[").removesuffix("]"))
        file.write("]\n")


def _select_objects_with_ids(result: InferenceResult, result_ids: ResultIds) -> InferenceResult:
    """Return the objects whose source and class have IDs, and warn about the objects of other classes."""
    source_mask = np.array([source.name in result_ids.image_ids for source in result.sources])
    class_mask = np.array([name in result_ids.categories for name in result.class_names])
    result = result[source_mask[result.instances.get_image_indices()]]
    keep_mask = class_mask[result.instances.class_ids]
    skipped_names = result[~keep_mask].instance_class_names.tolist()
    warn_skipped("object(s) in the COCO results, because the labels have no such category", skipped_names)
    return result[keep_mask]


def _build_records(
    result: InferenceResult,
    image_ids: NDArray[np.object_],
    category_ids: NDArray[np.object_],
    is_oriented: bool,
) -> list[dict[str, Any]]:
    instances = result.instances
    corners = instances.get_corners()
    columns: dict[str, NDArray[Any]] = {
        "image_id": image_ids[instances.get_image_indices()],
        "file_name": result.instance_source_names,
        "category_id": category_ids[instances.class_ids],
        "category_name": result.instance_class_names,
        "score": instances.scores.round(5),
        "bbox": np.hstack([corners.min(axis=1), np.ptp(corners, axis=1)]).round(2),
    }
    if is_oriented:
        columns["segmentation"] = corners.reshape(-1, 1, 8).round(2)
    columns |= build_optional_columns(result)
    rows = zip(*(values.tolist() for values in columns.values()), strict=True)
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _derive_image_ids(source_names: Sequence[str]) -> NDArray[np.object_]:
    """Return each file stem, or the source name if stems collide.

    A decimal stem stays a string: as an integer, it could be a label file's ID for a different image.
    """
    stems = [PurePosixPath(name).stem for name in source_names]
    stem_counts = Counter(stems)
    image_ids = [
        stem if stem_counts[stem] == 1 else name for stem, name in zip(stems, source_names, strict=True)
    ]
    return np.array(image_ids, object)
