from dataclasses import replace

import numpy as np

from aerodet.config.defaults import DEFAULT_THRESHOLD
from aerodet.evaluation.average_precision import PrecisionRecallCurve
from aerodet.evaluation.thresholds import calibrate_thresholds, select_largest_curves, select_threshold
from aerodet.storage.model_directory import find_model_directory, read_model_metadata


def make_curve(true_scores, false_scores, object_count):
    """Return a curve in which every true positive outranks every false positive."""
    true_positives = np.cumsum([1] * len(true_scores) + [0] * len(false_scores))
    precision = true_positives / np.arange(1, len(true_positives) + 1)
    scores = np.array([*true_scores, *false_scores])
    return PrecisionRecallCurve(scores, precision, true_positives / object_count, object_count)


def test_threshold_separates_true_from_false_positives_and_is_nearest_the_default():
    assert select_threshold([make_curve([0.9, 0.6], [0.455, 0.1], 2)]) == 0.46
    assert select_threshold([make_curve([0.9, 0.205], [0.1], 2)]) == 0.2


def test_threshold_is_the_default_without_true_positives():
    assert select_threshold([]) == DEFAULT_THRESHOLD
    assert select_threshold([make_curve([], [0.9], 2)]) == DEFAULT_THRESHOLD


def test_each_class_is_calibrated_on_the_data_sets_that_annotate_it():
    metadata = replace(read_model_metadata(find_model_directory("starter")), classes=("car", "bus"))
    small_curve = make_curve([0.9], [0.555], 1)
    large_curve = make_curve([0.9, 0.8], [0.455], 2)
    curves_by_dataset = [{"car": small_curve}, {"car": large_curve, "van": small_curve}, {}]
    assert calibrate_thresholds(metadata, curves_by_dataset) == {"car": 0.56, "bus": DEFAULT_THRESHOLD}
    largest_curves = select_largest_curves(metadata, curves_by_dataset)
    assert list(largest_curves) == ["car"]
    assert largest_curves["car"] is large_curve
