"""Calibration of a model's score thresholds from precision-recall curves on validation images."""

from collections.abc import Mapping, Sequence

import numpy as np

from aerodet.config.defaults import DEFAULT_THRESHOLD
from aerodet.evaluation.average_precision import PrecisionRecallCurve
from aerodet.storage.model_directory import ModelMetadata

CANDIDATE_THRESHOLDS = np.arange(5, 71) / 100
F1_TOLERANCE = 0.01
DEFAULT_DISTANCE_WEIGHT = 0.1
"""The weight of a candidate's distance from `DEFAULT_THRESHOLD`, relative to its count error."""

type CurvesByClass = Mapping[str, PrecisionRecallCurve]
"""The curves on one data set. A class that has no objects in it is absent."""


def calibrate_thresholds(
    metadata: ModelMetadata, curves_by_dataset: Sequence[CurvesByClass]
) -> dict[str, float]:
    """Return a threshold for each of the model's classes, from the data sets that annotate it."""
    return {name: select_threshold(_collect_curves(name, curves_by_dataset)) for name in metadata.classes}


def select_largest_curves(
    metadata: ModelMetadata, curves_by_dataset: Sequence[CurvesByClass]
) -> dict[str, PrecisionRecallCurve]:
    """Return, for each of the model's classes that has curves, the one with the most objects."""
    largest_curves = {}
    for name in metadata.classes:
        curves = _collect_curves(name, curves_by_dataset)
        if curves:
            largest_curves[name] = max(curves, key=lambda curve: curve.object_count)
    return largest_curves


def select_threshold(curves: Sequence[PrecisionRecallCurve]) -> float:
    """Return the score threshold for one class, from its `curves` pooled over data sets.

    Among the candidates within `F1_TOLERANCE` of the best F1, this selects the one at which the number of
    predictions is closest to the number of objects. Without true positives it is `DEFAULT_THRESHOLD`.
    """
    if not curves:
        return DEFAULT_THRESHOLD
    object_count = sum(curve.object_count for curve in curves)
    prediction_counts = np.zeros(len(CANDIDATE_THRESHOLDS), np.int64)
    true_positive_counts = np.zeros(len(CANDIDATE_THRESHOLDS))
    for curve in curves:
        prediction_counts += np.searchsorted(-curve.scores, -CANDIDATE_THRESHOLDS, "right")
        recalls = np.array([curve.get_precision_recall(threshold)[1] for threshold in CANDIDATE_THRESHOLDS])
        true_positive_counts += recalls * curve.object_count
    f1_scores = 2 * true_positive_counts / (prediction_counts + object_count)
    if not f1_scores.any():
        return DEFAULT_THRESHOLD
    count_errors = np.abs(prediction_counts - object_count) / object_count
    costs = count_errors + DEFAULT_DISTANCE_WEIGHT * np.abs(CANDIDATE_THRESHOLDS - DEFAULT_THRESHOLD)
    is_near_best = f1_scores >= f1_scores.max() - F1_TOLERANCE
    return float(CANDIDATE_THRESHOLDS[np.where(is_near_best, costs, np.inf).argmin()])


def _collect_curves(
    class_name: str, curves_by_dataset: Sequence[CurvesByClass]
) -> list[PrecisionRecallCurve]:
    return [curves[class_name] for curves in curves_by_dataset if class_name in curves]
