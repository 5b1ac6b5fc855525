"""Removal of the annotations that do not denote an additional object: placeholders and exact duplicates."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from aerodet.datasets.dataset import Annotations
from aerodet.datasets.records import AnnotationRecord
from aerodet.ops.boxes import BoolArray, IndexArray

_CHECKSUM_WEIGHTS = np.sqrt([2, 3, 5, 7, 11, 13, 17, 19])


def find_placeholders(annotations: Annotations) -> BoolArray:
    """Return a mask (N,) of the boxes whose coordinates are all zero, which mark an image as background."""
    return np.asarray(~annotations.bounds.any(axis=1))


def find_duplicates(annotations: Annotations, record_indices: IndexArray) -> BoolArray:
    """Return a mask (N,) of the objects with the same record, class, flag and geometry as an earlier one."""
    corners = annotations.corners.reshape(-1, 8)
    # Comparing whole rows is slow, so only the objects that share a checksum are compared.
    checksums = (corners * _CHECKSUM_WEIGHTS).sum(axis=1) + record_indices * np.pi
    sorted_checksums = np.sort(checksums)
    duplicate_mask = np.isin(checksums, sorted_checksums[1:][np.diff(sorted_checksums) == 0])
    indices = np.flatnonzero(duplicate_mask)
    if len(indices):
        columns = (record_indices, annotations.class_ids, annotations.flags, annotations.bounds, corners)
        rows = np.column_stack([column[indices] for column in columns])
        _, first_occurrences = np.unique(rows, axis=0, return_index=True)
        duplicate_mask[indices[first_occurrences]] = False
    return duplicate_mask


def select_objects(records: Sequence[AnnotationRecord], keep_mask: BoolArray) -> list[AnnotationRecord]:
    """Return `records` with only the objects in `keep_mask`, (N,), in the order of `build_annotations`."""
    record_masks = np.split(keep_mask, np.cumsum([len(record.objects) for record in records])[:-1])
    return [
        replace(record, objects=list(compress(record.objects, mask.tolist())))
        for record, mask in zip(records, record_masks, strict=True)
    ]
