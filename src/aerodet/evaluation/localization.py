"""Metrics of localization quality: DFCformer's AP_F, and the angle error of oriented boxes."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from aerodet.evaluation.average_precision import compute_average_precision
from aerodet.evaluation.filtering import EvaluationInputs
from aerodet.evaluation.matcher import CandidatePairs, OverlapMetric
from aerodet.evaluation.protocols import EvaluationProtocol
from aerodet.ops.boxes import BoxArray, FloatArray, corners_to_boxes

MATCH_THRESHOLD = 0.5
MIN_ASPECT_RATIO = 2
"""The angle error omits objects of a lower aspect ratio, whose long axis is ambiguous."""
_MIN_DENOMINATOR = 1e-300


def compute_ap_f(
    inputs: EvaluationInputs,
    pairs: CandidatePairs,
    protocol: EvaluationProtocol,
    class_slices: Sequence[slice],
    object_counts: FloatArray,
) -> FloatArray:
    """Return AP_F for each class, (C,), by equations 36 and 37 of the DFCformer paper.

    A true positive counts as its FIoU, and precision weights each prediction by its score. `class_slices`
    selects each class's predictions, and `object_counts` (C,) counts its valid objects.
    """
    inclusive_protocol = replace(protocol, strict_threshold=False)
    matches = pairs.select_matches(MATCH_THRESHOLD, inputs.valid_mask, inclusive_protocol, OverlapMetric.FIOU)
    matched_indices = pairs.prediction_indices[matches]
    has_valid_object = inputs.valid_mask[pairs.object_indices[matches]]

    scores = np.maximum(inputs.predictions.scores, 0)
    fiou = np.zeros_like(scores)
    fiou[matched_indices] = pairs.fiou[matches] * has_valid_object
    weights = scores * ~inputs.ignore_mask
    weights[matched_indices] = scores[matched_indices] * has_valid_object

    aps = np.zeros(len(object_counts))
    for class_id in np.flatnonzero(object_counts).tolist():
        class_fiou = fiou[class_slices[class_id]]
        class_weights = weights[class_slices[class_id]]
        indices = np.flatnonzero(class_fiou)
        total_weights = np.maximum(np.cumsum(class_weights)[indices], _MIN_DENOMINATOR)
        precision = np.cumsum(class_fiou[indices] * class_weights[indices]) / total_weights
        recall = np.cumsum(class_fiou[indices]) / object_counts[class_id]
        aps[class_id] = compute_average_precision(precision, recall)
    return aps


def compute_median_angle_error(
    inputs: EvaluationInputs, pairs: CandidatePairs, protocol: EvaluationProtocol
) -> float | None:
    """Return the median angle between the long axes of matches at IoU 0.5, in degrees from 0 to 90.

    Returns None if no object of at least `MIN_ASPECT_RATIO` is matched.
    """
    matches = pairs.select_matches(MATCH_THRESHOLD, inputs.valid_mask, protocol)
    matches = matches[inputs.valid_mask[pairs.object_indices[matches]]]
    object_boxes = corners_to_boxes(inputs.ground_truth.corners[pairs.object_indices[matches]])
    predicted_boxes = corners_to_boxes(inputs.predictions[pairs.prediction_indices[matches]].get_corners())
    differences = _compute_long_axis_degrees(object_boxes) - _compute_long_axis_degrees(predicted_boxes)
    errors = np.abs((differences + 90) % 180 - 90)
    object_sides = object_boxes[:, 2:4]
    errors = errors[object_sides.max(axis=1) >= MIN_ASPECT_RATIO * object_sides.min(axis=1)]
    return float(np.median(errors)) if len(errors) else None


def _compute_long_axis_degrees(boxes: BoxArray) -> FloatArray:
    is_height_longer = boxes[:, 3] > boxes[:, 2]
    return np.asarray(np.degrees(boxes[:, 4]) + 90 * is_height_longer)
