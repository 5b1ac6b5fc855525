"""Per-tile postprocessing: score thresholding, non-maximum suppression (NMS) and box fusion."""

from dataclasses import dataclass, replace

import numpy as np

from aerodet.inference.backends.base import RawPredictions
from aerodet.inference.tiling import CORE_MARGIN, Tile
from aerodet.ops.boxes import BoolArray, BoxArray, FloatArray, IndexArray, align_boxes
from aerodet.ops.nms import compute_nms_groups
from aerodet.structures.instances import Instances

NMS_IOU_THRESHOLD = 0.5
"""Boxes of one class with a greater IoU are duplicates."""
EPSILON = 1e-9


@dataclass(frozen=True, eq=False)
class ScoreFilter:
    """The classes to report, and their score thresholds."""

    thresholds: FloatArray
    """(C,): the minimum score of each class."""
    class_mask: BoolArray
    """(C,): true for the classes to report; at least one."""

    @property
    def candidate_threshold(self) -> float:
        """A score below every reported class's threshold, with a margin for rounding to float32."""
        return float(self.thresholds[self.class_mask].min() * 0.999)

    def compute_keep_mask(self, scores: FloatArray, class_ids: IndexArray) -> BoolArray:
        """Return which of N objects are of a reported class and reach its threshold, (N,)."""
        return self.class_mask[class_ids] & (scores >= self.thresholds[class_ids])


def postprocess_tile(
    predictions: RawPredictions, tile: Tile, valid_mask: BoolArray, score_filter: ScoreFilter
) -> Instances:
    """Return the objects of `tile` in level pixels, by descending score.

    `predictions` are in tile pixels, and `valid_mask` (height, width) is false on nodata. An object is kept
    if it passes `score_filter` and is centered on a valid pixel within `CORE_MARGIN` of the tile's core.
    """
    candidates = _filter_candidates(predictions, valid_mask, score_filter)
    instances = fuse_duplicate_boxes(candidates)
    centers = instances.boxes[:, :2]
    centers += (tile.x, tile.y)  # In place: the fused boxes are a new array.
    core = np.array(tile.core)
    within_core = (centers >= core[:2] - CORE_MARGIN) & (centers <= core[2:] + CORE_MARGIN)
    return instances[within_core.all(axis=1)]


def _filter_candidates(
    predictions: RawPredictions, valid_mask: BoolArray, score_filter: ScoreFilter
) -> Instances:
    """Return the anchors whose best class passes `score_filter` and whose center is on a valid pixel."""
    anchor_boxes, anchor_scores = predictions
    class_ids = anchor_scores.argmax(axis=1)
    boxes = anchor_boxes.astype(np.float64)
    scores = anchor_scores[np.arange(len(class_ids)), class_ids].astype(np.float64)
    height, width = valid_mask.shape
    columns, rows = np.clip(boxes[:, :2], 0, (width - 1, height - 1)).astype(np.int64).T
    keep_mask = score_filter.compute_keep_mask(scores, class_ids) & valid_mask[rows, columns]
    return Instances(boxes[keep_mask], scores[keep_mask], class_ids[keep_mask])


def fuse_duplicate_boxes(instances: Instances) -> Instances:
    """Apply per-class NMS with box voting, and sort by descending score.

    Each kept object retains its score, and its box becomes the weighted mean of its group of duplicates.
    """
    kept_indices, group_ids = group_duplicates(instances)
    boxes = average_group_boxes(instances, kept_indices, group_ids)
    scores = instances.scores[kept_indices]
    order = np.argsort(-scores, kind="stable")
    return Instances(boxes[order], scores[order], instances.class_ids[kept_indices[order]])


def group_duplicates(instances: Instances) -> tuple[IndexArray, IndexArray]:
    """Return the indices of the K objects that NMS keeps, (K,), and each object's group in 0..K-1, (N,)."""
    kept_index_of_each = compute_nms_groups(
        instances.boxes, instances.scores, instances.class_ids, NMS_IOU_THRESHOLD
    )
    kept_indices, group_ids = np.unique(kept_index_of_each, return_inverse=True)
    return kept_indices, group_ids


def average_group_boxes(instances: Instances, kept_indices: IndexArray, group_ids: IndexArray) -> BoxArray:
    """Return the mean box of each group from `group_duplicates`, weighted by squared score, (K, 5)."""
    weights = instances.scores**2
    group_weights = np.bincount(group_ids, weights)
    # A rectangle has several (width, height, angle) forms; only those nearest one angle can be averaged.
    reference_angles = instances.boxes[kept_indices[group_ids], 4]
    aligned_boxes = align_boxes(instances.boxes, reference_angles)
    mean_columns = [np.bincount(group_ids, weights * column) / group_weights for column in aligned_boxes.T]
    return align_boxes(np.column_stack(mean_columns))


def penalize_undersized_boxes(instances: Instances, min_lengths: FloatArray) -> Instances:
    """Scale scores by min(long side / `min_lengths[class_id]`, 1)², in network pixels; sort by score.

    All scale levels share one network, which cannot distinguish a stadium from a small object of the same
    shape. A box much shorter than every training object of its class is usually a false positive.
    """
    long_sides = instances.boxes[:, 2:4].max(axis=1)
    length_ratios = long_sides / np.maximum(min_lengths[instances.class_ids], EPSILON)
    scores = instances.scores * np.minimum(length_ratios, 1) ** 2
    return replace(instances, scores=scores).sort_by_score()
