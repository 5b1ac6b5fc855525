"""The evaluation rules of each benchmark. Metrics are comparable only under the same protocol."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

import numpy as np

from aerodet.datasets.dataset import SIZE_RANGES
from aerodet.errors import InvalidParameterError

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)
IOU_50_INDEX = 0
IOU_75_INDEX = 5


class MatchingRule(Enum):
    """How a prediction selects a ground-truth object. Predictions select by descending score."""

    VOC = auto()
    """Only the object of highest IoU is considered. If it is matched already, the prediction is false."""
    COCO = auto()
    """The unmatched object of highest IoU is selected, with priority for objects that are not ignored."""


class IgnoredRegionRule(Enum):
    """The effect of an image's ignored regions."""

    IGNORE_FALSE_POSITIVES = auto()
    """Unmatched predictions that are at least half covered are not false positives."""
    DROP_HALF_COVERED = auto()
    """Predictions and objects that are at least half covered are removed."""
    DROP_CONTAINED_PREDICTIONS = auto()
    """Predictions that lie strictly inside one region are removed."""


@dataclass(frozen=True)
class EvaluationProtocol:
    """How predictions are matched to ground truth, and how the matches are aggregated."""

    name: str
    iou_threshold: float | None = 0.5
    """The threshold of the benchmark's primary metric; None for the mean over `IOU_THRESHOLDS`."""
    inclusive_bounds: bool = False
    """Horizontal boxes include both end pixels (width = right - left + 1), as in the VOC development kit."""
    strict_threshold: bool = False
    """A match requires IoU > threshold, instead of IoU >= threshold."""
    matching_rule: MatchingRule = MatchingRule.VOC
    include_difficult: bool = False
    """Difficult objects are scored instead of ignored."""
    recall_point_count: int | None = None
    """AP is the mean precision at this many recall levels; None for the area under the curve."""
    detection_limits: tuple[int, ...] = ()
    """Recall is reported at these numbers of predictions per image. The last is the maximum scored."""
    limit_per_class: bool = False
    """`detection_limits` apply to each class of an image separately."""
    ignored_region_rule: IgnoredRegionRule = IgnoredRegionRule.IGNORE_FALSE_POSITIVES
    merged_class_name: str | None = None
    """If set, all classes are scored as one class of this name."""
    weight_by_image_count: bool = False
    """Means weight each class by the number of images that contain it."""
    size_ranges: Mapping[str, tuple[float, float]] = field(default_factory=lambda: SIZE_RANGES)
    size_by_area: bool = False
    """`size_ranges` are closed ranges of area in px², instead of half-open ranges of its square root."""

    @property
    def iou_index(self) -> int:
        """The index in `IOU_THRESHOLDS` for precision, recall and curves: `iou_threshold`, or else 0.5."""
        return int(np.abs(IOU_THRESHOLDS - (self.iou_threshold or 0.5)).argmin())


_DOTA_PROTOCOL = EvaluationProtocol(
    "dota1.0", inclusive_bounds=True, strict_threshold=True, recall_point_count=11
)
_COCO_AREA_RANGES = {"small": (0, 32**2), "medium": (32**2, 96**2), "large": (96**2, np.inf)}
PROTOCOLS = {
    protocol.name: protocol
    for protocol in (
        EvaluationProtocol("voc12", inclusive_bounds=True),
        EvaluationProtocol("voc07", inclusive_bounds=True, recall_point_count=11),
        EvaluationProtocol(
            "coco",
            iou_threshold=None,
            matching_rule=MatchingRule.COCO,
            recall_point_count=101,
            detection_limits=(1, 10, 100),
            limit_per_class=True,
            size_ranges=_COCO_AREA_RANGES,
            size_by_area=True,
        ),
        _DOTA_PROTOCOL,
        replace(_DOTA_PROTOCOL, name="dota1.5", include_difficult=True),
        EvaluationProtocol("fair1m"),
        EvaluationProtocol(
            "visdrone",
            iou_threshold=None,
            matching_rule=MatchingRule.COCO,
            detection_limits=(1, 10, 100, 500),
            ignored_region_rule=IgnoredRegionRule.DROP_HALF_COVERED,
            weight_by_image_count=True,
        ),
        EvaluationProtocol(
            "uavdt",
            iou_threshold=0.7,
            matching_rule=MatchingRule.COCO,
            ignored_region_rule=IgnoredRegionRule.DROP_CONTAINED_PREDICTIONS,
            merged_class_name="vehicle",
        ),
    )
}


def get_protocol(name: str) -> EvaluationProtocol:
    """Return the protocol of that case-insensitive `name`."""
    if name.lower() not in PROTOCOLS:
        raise InvalidParameterError("protocol", name, f"one of {', '.join(PROTOCOLS)}")
    return PROTOCOLS[name.lower()]
