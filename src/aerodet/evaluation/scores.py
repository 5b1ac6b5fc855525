"""The result of an evaluation. Precision, recall and AP are fractions from 0 to 1."""

from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class ClassScores:
    """The metrics of one class. Precision and recall are of the detections that reach `threshold`."""

    objects: int
    ap: float
    """At the protocol's IoU threshold, `Scores.iou`."""
    ap50: float
    ap50_95: float
    ap_f: float
    """AP_F of the DFCformer paper, which credits a true positive with its FIoU."""
    precision: float
    recall: float
    threshold: float


@dataclass(frozen=True)
class SizeScores:
    """The metrics of one object size range, averaged over the classes that have objects in it."""

    objects: int
    map50: float
    map50_95: float
    mar: float
    """Recall of all detections, averaged over the IoU thresholds."""


@dataclass(frozen=True)
class Intervals:
    """95% confidence intervals as (lower, upper), from `resamples` bootstrap resamples of the images."""

    resamples: int
    map: tuple[float, float]
    map50: tuple[float, float]
    map50_95: tuple[float, float]
    ap50: dict[str, tuple[float, float]]


@dataclass(frozen=True)
class Unmatched:
    """The class names that occur only in the labels or only in the detections."""

    labels: tuple[str, ...] = ()
    """Classes without detections. Each has an AP of zero in the means."""
    detections: tuple[str, ...] = ()
    """Classes without labels. They do not affect the metrics."""
    map50_without: float | None = None
    """mAP50 over the classes that are not in `labels`; None if `labels` is empty."""


@dataclass(frozen=True)
class Scores:
    """The metrics of a split. Means are over the classes that have ground-truth objects."""

    protocol: str
    iou: str
    """The IoU threshold or range of `map`, such as "0.50" or "0.50:0.95"."""
    oriented: bool
    split: str
    images: int
    map: float
    """The benchmark's primary metric."""
    map50: float
    map75: float
    map50_95: float
    map_f: float
    precision: float
    recall: float
    classes: dict[str, ClassScores]
    sizes: dict[str, SizeScores]
    mar: dict[str, float]
    """Mean average recall at each of the protocol's limits on detections per image; empty without limits."""
    angle_error: float | None = None
    """If `oriented`, the median error in degrees over matched objects of aspect ratio 2 or more."""
    unmatched: Unmatched = field(default_factory=Unmatched)
    intervals: Intervals | None = None

    def as_dict(self) -> dict[str, Any]:
        """Return the metrics as JSON-compatible values."""
        return asdict(self)
