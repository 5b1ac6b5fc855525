"""COCO results. A million rows are common, so the parser's structs are the only per-row Python objects."""

from collections.abc import Collection, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import Struct

from aerodet.datasets.dataset import Sample
from aerodet.datasets.errors import LabelSyntaxError
from aerodet.datasets.format_detection import UnrecognizedFormatError
from aerodet.datasets.parsing import MAX_MAGNITUDE, LabelFile
from aerodet.datasets.predictions.image_ids import ImageReferenceResolver
from aerodet.errors import MissingParameterError, Parameter, emit_warning, format_name_list
from aerodet.ops.boxes import FloatArray, IndexArray
from aerodet.ops.polygons import corners_to_bounds, fix_self_intersections
from aerodet.structures.class_names import normalize_name
from aerodet.structures.instances import Instances

_MISSING_CATEGORY = ""
_MISSING_BBOX = (0, 0, -1, -1)
"""Its negative size fails validation, unless the bounds of a quadrilateral replace it."""


class _CocoResult(Struct, gc=False):
    image_id: int | str
    score: float
    category_id: int | str = _MISSING_CATEGORY
    bbox: tuple[float, float, float, float] = _MISSING_BBOX
    file_name: str | None = None
    category_name: str | None = None
    segmentation: list[list[float]] | dict[str, Any] | None = None
    poly: list[float] | None = None


class InvalidResultError(LabelSyntaxError):
    """The COCO result at the 0-based `result_index` has a missing or invalid field."""

    def __init__(self, path: Path, result_index: int) -> None:
        cause = f"expected a category_id, a score and a bbox of x, y, w, h in result {result_index}"
        super().__init__(path, cause)
        self.result_index = result_index


def read_coco_predictions(
    file: LabelFile,
    resolver: ImageReferenceResolver,
    samples: Sequence[Sample],
    remapped_names: Collection[str],
) -> tuple[Instances, tuple[str, ...]]:
    """Return the predictions and their class names. IDs are those of the COCO label files of `samples`."""
    if file.starts_with(b"{"):
        message = f"{file.path} does not contain COCO results, which are a list of image_id, bbox and score."
        raise UnrecognizedFormatError(message, path=file.path)
    results = file.read_json(list[_CocoResult])
    image_codes, image_keys = _factorize_values([result.file_name or result.image_id for result in results])
    class_ids, category_keys = _factorize_values(
        [result.category_name or result.category_id for result in results]
    )
    scores = np.fromiter([result.score for result in results], np.float64, len(results))
    bbox_values = chain.from_iterable([result.bbox for result in results])
    bounds = np.fromiter(bbox_values, np.float64, 4 * len(results)).reshape(-1, 4)
    bounds[:, 2:] += bounds[:, :2]
    corners = _read_quadrilaterals(results)
    if corners is not None:
        missing_bbox_mask = bounds[:, 2:3] < bounds[:, :1]
        bounds = np.where(missing_bbox_mask, corners_to_bounds(corners), bounds)

    valid_mask = (np.abs(bounds) < MAX_MAGNITUDE).all(axis=1)
    valid_mask &= (bounds[:, 2:] >= bounds[:, :2]).all(axis=1)
    valid_mask &= np.isfinite(scores)
    if valid_mask.all() and _MISSING_CATEGORY in category_keys:
        valid_mask = class_ids != category_keys.index(_MISSING_CATEGORY)
    if not valid_mask.all():
        raise InvalidResultError(file.path, int(valid_mask.argmin()))

    image_indices = np.array(resolver.resolve_ids(image_keys), np.int64)[image_codes]
    instances = Instances.from_bounds(bounds, scores, class_ids, image_indices=image_indices, corners=corners)
    return instances, _resolve_categories(category_keys, samples, remapped_names, file.path)


def _factorize_values(values: list[int | str]) -> tuple[IndexArray, list[int | str]]:
    """Return each value's index among the distinct values, and those in order of first occurrence."""
    codes = {value: code for code, value in enumerate(dict.fromkeys(values))}
    return np.fromiter(map(codes.__getitem__, values), np.int64, len(values)), list(codes)


def _resolve_categories(
    category_keys: list[int | str], samples: Sequence[Sample], remapped_names: Collection[str], path: Path
) -> tuple[str, ...]:
    """Return the labels' name for each category ID. Other keys, and remapped IDs, are their own names."""
    # The samples of one label file share one table, so identity finds the distinct tables cheaply.
    tables = {
        id(sample.coco_ids.category_names): sample.coco_ids.category_names
        for sample in samples
        if sample.coco_ids
    }
    class_names = []
    unknown_ids = []
    for key in category_keys:
        is_remapped = str(key) in remapped_names
        names = set() if is_remapped else {table[key] for table in tables.values() if key in table}
        if len(names) > 1:
            raise MissingParameterError(
                t"{path}: the label files have different category IDs. Select one {Parameter('split')}."
            )
        if tables and not names and not is_remapped and isinstance(key, int):
            unknown_ids.append(str(key))
        class_names.append(names.pop() if names else normalize_name(str(key)))
    if unknown_ids:
        example = Parameter("mapping", {unknown_ids[0]: "NAME"})
        emit_warning(
            t"The labels have no category {format_name_list(unknown_ids)}. If {path.name} uses different "
            t"category IDs, name each one, as in {example}."
        )
    return tuple(class_names)


def _read_quadrilaterals(results: list[_CocoResult]) -> FloatArray | None:
    """Return corners (N, 4, 2) only if every result has four: a mask outline is not an oriented box."""
    quadrilaterals = []
    for result in results:
        rings = [result.poly] if result.poly else result.segmentation
        if not isinstance(rings, list) or len(rings) != 1:
            return None
        ring = rings[0]
        has_four_corners = len(ring) == 8 or (len(ring) == 10 and ring[8:] == ring[:2])
        if not has_four_corners:
            return None
        quadrilaterals.append(ring[:8])
    return fix_self_intersections(np.array(quadrilaterals, np.float64).reshape(-1, 4, 2))
