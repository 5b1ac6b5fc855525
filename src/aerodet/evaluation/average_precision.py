"""Precision-recall curves and average precision (AP)."""

from typing import NamedTuple

import numpy as np

from aerodet.ops.boxes import FloatArray


class PrecisionRecallCurve(NamedTuple):
    """Precision and recall after each of one class's N predictions, by descending score."""

    scores: FloatArray
    precision: FloatArray
    recall: FloatArray
    object_count: int
    """The number of ground-truth objects: the denominator of recall."""

    def get_precision_recall(self, threshold: float) -> tuple[float, float]:
        """Return the precision and recall of the predictions that score at least `threshold`."""
        last_index = np.count_nonzero(self.scores >= threshold) - 1
        if last_index < 0:
            return 0.0, 0.0
        return float(self.precision[last_index]), float(self.recall[last_index])


def compute_average_precision(
    precision: FloatArray, recall: FloatArray, recall_point_count: int | None = None
) -> float:
    """Return AP from the `precision` and `recall` at each true positive, by descending score.

    AP is the mean interpolated precision at `recall_point_count` evenly spaced recall levels or, if that is
    None, the area under the interpolated curve.
    """
    if recall_point_count is None:
        return float(np.sum(_compute_precision_envelope(precision) * np.diff(recall, prepend=0)))
    return float(interpolate_precision(precision, recall, np.linspace(0, 1, recall_point_count)).mean())


def interpolate_precision(precision: FloatArray, recall: FloatArray, recall_levels: FloatArray) -> FloatArray:
    """Return the maximum precision at or above each of `recall_levels`; 0 for levels that are not reached."""
    return np.append(_compute_precision_envelope(precision), 0)[np.searchsorted(recall, recall_levels)]


def _compute_precision_envelope(precision: FloatArray) -> FloatArray:
    return np.maximum.accumulate(precision[::-1])[::-1]
