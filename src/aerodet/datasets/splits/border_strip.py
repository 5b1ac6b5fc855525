"""Division of a block of overlapping tiles or photos by holding out whole images along one of its borders."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely

from aerodet.datasets.dataset import Sample
from aerodet.datasets.splits.dividing_line import HOLDOUT_FRACTION, TrainValSamples
from aerodet.datasets.splits.groups import ImageFootprint
from aerodet.geo.georeference import Georeference
from aerodet.ops.boxes import BoolArray, FloatArray
from aerodet.ops.polygons import bounds_to_corners

_ROW_TOLERANCE = 0.1
"""Images whose centers differ by less than this fraction of their size are in one row."""
_MAX_HOLDOUT_FRACTION = 0.4
_ALIGNMENT_MARGIN = 2
"""In pixels."""


class BlockImage(NamedTuple):
    """A sample, and its position in the block."""

    sample: Sample
    footprint: ImageFootprint
    is_eligible: bool
    """Whether it has an object that can be scored if it is held out."""


def split_at_border(images: Sequence[BlockImage]) -> TrainValSamples | None:
    """Hold out the outer rows on the side that costs the least training area; None if no side is usable.

    A training image loses the part that overlaps them. If its position is uncertain it is dropped instead,
    because some drones record the heading of a photo reversed.
    """
    reference = images[0].footprint.georeference
    corners = np.stack([_compute_corners(image.footprint, reference) for image in images])
    extents = shapely.polygons(corners)
    tolerance = _ROW_TOLERANCE * np.sqrt(np.median(shapely.area(extents)))
    margin = max(_ALIGNMENT_MARGIN, *(2 * image.footprint.position_error for image in images))
    eligible_mask = np.array([image.is_eligible for image in images])
    class_ids = [_list_trainable_class_ids(image.sample) for image in images]
    candidates: list[tuple[int, BoolArray, BoolArray, shapely.Geometry]] = []
    for coordinates in (*corners.mean(axis=1).T, *-corners.mean(axis=1).T):
        threshold = np.sort(coordinates)[-round(HOLDOUT_FRACTION * len(images))]
        val_mask = coordinates > threshold - tolerance
        val_area = shapely.union_all(extents[val_mask]).buffer(margin, join_style="mitre")
        overlap_mask = shapely.intersects(extents, val_area)
        untouched_class_ids = set().union(*(class_ids[index] for index in np.flatnonzero(~overlap_mask)))
        is_usable = eligible_mask[val_mask].any() and val_mask.mean() <= _MAX_HOLDOUT_FRACTION
        if is_usable and untouched_class_ids == set().union(*class_ids):
            candidates.append((int(overlap_mask.sum()), val_mask, overlap_mask, val_area))
    if not candidates:
        return None
    _, val_mask, overlap_mask, val_area = min(candidates, key=lambda candidate: candidate[0])
    train_samples = []
    for index in np.flatnonzero(~val_mask).tolist():
        sample, (size, georeference, position_error), _ = images[index]
        if not overlap_mask[index]:
            train_samples.append(sample)
        elif not position_error:
            local_val_area = shapely.transform(
                val_area, partial(reference.transform_pixels, target=georeference)
            )
            sample = sample.restrict_to_area(shapely.box(0, 0, *size).difference(local_val_area))
            if sample.annotated_area:
                train_samples.append(sample)
    return train_samples, [images[index].sample for index in np.flatnonzero(val_mask).tolist()]


def _compute_corners(footprint: ImageFootprint, reference: Georeference) -> FloatArray:
    (corners,) = bounds_to_corners(np.array([[0.0, 0.0, *footprint.size]]))
    return footprint.georeference.transform_pixels(corners, reference)


def _list_trainable_class_ids(sample: Sample) -> set[int]:
    return set(sample.annotations.class_ids[sample.annotations.trainable_mask].tolist())
