"""Confidence intervals by the percentile bootstrap over images."""

import numpy as np

from aerodet.evaluation.evaluator import Evaluator
from aerodet.evaluation.protocols import IOU_50_INDEX
from aerodet.evaluation.scores import Intervals
from aerodet.ops.boxes import FloatArray

MIN_IMAGE_COUNT = 5
"""Fewer images give no meaningful interval."""
_SEED = 0
_PERCENTILES = (2.5, 97.5)


def compute_confidence_intervals(evaluator: Evaluator, resample_count: int) -> Intervals:
    """Return deterministic 95% intervals. The evaluator must have at least one valid object."""
    rng = np.random.default_rng(_SEED)
    image_count = evaluator.image_count
    mean_ap_rows: list[FloatArray] = []
    class_ap50_rows = []
    while len(mean_ap_rows) < resample_count:
        image_weights = np.bincount(rng.integers(image_count, size=image_count), minlength=image_count)
        aps, class_weights = evaluator.compute_resampled_aps(image_weights.astype(np.float64))
        if class_weights.any():  # A resample without objects has no AP, and is drawn again.
            mean_ap_rows.append(class_weights @ aps)
            class_ap50_rows.append(np.where(class_weights > 0, aps[:, IOU_50_INDEX], np.nan))

    mean_aps = np.array(mean_ap_rows)
    ap50_by_class = dict(zip(evaluator.class_names, np.array(class_ap50_rows).T, strict=True))
    return Intervals(
        resamples=resample_count,
        map=_compute_interval(evaluator.select_primary_ap(mean_aps)),
        map50=_compute_interval(mean_aps[:, IOU_50_INDEX]),
        map50_95=_compute_interval(mean_aps.mean(axis=1)),
        ap50={name: _compute_interval(ap50_by_class[name]) for name in evaluator.scored_class_names},
    )


def _compute_interval(values: FloatArray) -> tuple[float, float]:
    """Return the central 95% range of the `values` that are not NaN, or (0, 1) if there are none."""
    defined_values = values[~np.isnan(values)]
    if not len(defined_values):
        return 0.0, 1.0
    lower_bound, upper_bound = np.percentile(defined_values, _PERCENTILES).tolist()
    return lower_bound, upper_bound
