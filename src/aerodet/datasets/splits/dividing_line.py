"""Division of a raster, or of a block of aligned images, by a straight line."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from aerodet.datasets.dataset import Annotations, Sample, compute_object_sizes
from aerodet.geo.georeference import Georeference
from aerodet.imagery.headers import read_image_size
from aerodet.ops.boxes import BoolArray, FloatArray, IndexArray

type TrainValSamples = tuple[list[Sample], list[Sample]]

HOLDOUT_FRACTION = 0.15
MIN_OBJECT_COUNT = 20
"""An area with fewer trainable objects than this is not split spatially."""


class _DividingLine(NamedTuple):
    """An axis-parallel line in pixel coordinates, and the side of it that is held out."""

    axis: int
    """0 for the line x = `position`, 1 for y = `position`."""
    direction: int
    """1 if greater coordinates are held out, -1 if smaller ones are."""
    position: float


def split_spatially(
    samples: list[Sample], georeferences: Sequence[Georeference], eligible_mask: BoolArray
) -> TrainValSamples:
    """Hold out one side of a straight line, which is drawn in the pixel coordinates of the first image.

    `eligible_mask` (objects of all samples,) is False for those that cannot be scored if they are held out.
    """
    annotations = Annotations.concatenate([sample.annotations for sample in samples])
    if annotations.trainable_mask.sum() < MIN_OBJECT_COUNT:
        return samples, []
    reference = georeferences[0]
    centers = [
        georeference.transform_pixels(sample.annotations.horizontal_boxes[:, :2], reference)
        for sample, georeference in zip(samples, georeferences, strict=True)
    ]
    line = _find_dividing_line(np.vstack(centers), annotations.class_ids, eligible_mask)
    if line is None:
        return samples, []

    image_extents = [shapely.box(0, 0, *read_image_size(sample.get_image_path())) for sample in samples]
    image_corners = np.vstack(
        [
            georeference.transform_pixels(shapely.get_coordinates(image_extent), reference)
            for image_extent, georeference in zip(image_extents, georeferences, strict=True)
        ]
    )
    margin = compute_object_sizes(annotations.bounds).max()
    total_bounds = np.concatenate([image_corners.min(axis=0) - margin, image_corners.max(axis=0) + margin])

    def select_side(direction: int) -> list[Sample]:
        side_bounds = total_bounds.copy()
        side_bounds[line.axis if direction > 0 else line.axis + 2] = line.position
        side_corners = shapely.get_coordinates(shapely.box(*side_bounds))
        side_samples = []
        for sample, georeference, image_extent in zip(samples, georeferences, image_extents, strict=True):
            side = shapely.Polygon(reference.transform_pixels(side_corners, georeference))
            if not side.contains(image_extent):
                sample = sample.restrict_to_area(side.intersection(image_extent))
            if sample.annotated_area is None or sample.annotated_area.area > 0:
                side_samples.append(sample)
        return side_samples

    return select_side(-line.direction), select_side(line.direction)


def _find_dividing_line(
    centers: FloatArray, class_ids: IndexArray, eligible_mask: BoolArray
) -> _DividingLine | None:
    """Return the one of four lines that holds out the fraction of each class closest to `HOLDOUT_FRACTION`.

    `centers` is (N, 2). The result is None if each line holds out no object, or every object of a class.
    """
    total_counts = np.bincount(class_ids)
    candidates = []
    for axis, direction in ((0, 1), (1, 1), (0, -1), (1, -1)):
        coordinates = direction * centers[:, axis]
        threshold = float(np.quantile(coordinates, 1 - HOLDOUT_FRACTION, method="lower")) + 1e-3
        val_counts = np.bincount(class_ids[coordinates > threshold], minlength=len(total_counts))
        scored_counts = np.bincount(
            class_ids[eligible_mask & (coordinates > threshold)], minlength=len(total_counts)
        )
        if scored_counts.any() and ((val_counts < total_counts) | (total_counts == 0)).all():
            imbalance = np.abs(scored_counts / np.maximum(total_counts, 1) - HOLDOUT_FRACTION).sum()
            candidates.append((imbalance, _DividingLine(axis, direction, direction * threshold)))
    if not candidates:
        return None
    _, line = min(candidates)
    return line
