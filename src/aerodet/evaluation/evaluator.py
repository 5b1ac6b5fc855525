"""Matching of a split's predictions at every IoU threshold, and the metrics that follow from the matches."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import pairwise, starmap

import numpy as np
from numpy.typing import NDArray

from aerodet.datasets.dataset import Annotations, Sample, compute_object_sizes
from aerodet.evaluation.average_precision import PrecisionRecallCurve, compute_average_precision
from aerodet.evaluation.class_alignment import ClassAlignment
from aerodet.evaluation.filtering import apply_protocol_filters
from aerodet.evaluation.localization import compute_ap_f, compute_median_angle_error
from aerodet.evaluation.matcher import find_candidate_pairs
from aerodet.evaluation.protocols import IOU_50_INDEX, IOU_75_INDEX, IOU_THRESHOLDS, EvaluationProtocol
from aerodet.evaluation.scores import ClassScores, Scores, SizeScores
from aerodet.ops.boxes import BoolArray, FloatArray
from aerodet.ops.polygons import compute_shape_areas
from aerodet.structures.instances import Instances

type StatusArray = NDArray[np.int8]
"""(T, N): the `MatchStatus` of N predictions at T IoU thresholds."""


class MatchStatus(IntEnum):
    """The result of matching one prediction. Compare arrays with `.value`, which keeps them 8-bit."""

    FALSE_POSITIVE = 0
    TRUE_POSITIVE = 1
    IGNORED = 2


class Evaluator:
    """Matches `predictions` to the annotations of `samples`, and computes metrics.

    In the shapes below, C counts `class_names`, T `IOU_THRESHOLDS`, M the objects and N the predictions.
    Predictions are in source pixels, and their `image_indices` refer to `samples`.
    """

    def __init__(
        self,
        samples: Sequence[Sample],
        predictions: Instances,
        classes: ClassAlignment,
        protocol: EvaluationProtocol,
        oriented: bool = False,
    ) -> None:
        self.protocol = protocol
        self.oriented = oriented
        self.class_names = classes.class_names
        self.image_count = len(samples)

        ground_truth = Annotations.concatenate([sample.annotations for sample in samples])
        ground_truth = replace(ground_truth, class_ids=classes.ground_truth_class_ids[ground_truth.class_ids])
        predictions = predictions.remap_classes(classes.prediction_class_ids)
        self.inputs = apply_protocol_filters(samples, ground_truth, predictions, protocol)

        ground_truth = self.inputs.ground_truth
        predictions = self.inputs.predictions
        class_count = len(self.class_names)
        prediction_groups = predictions.get_image_indices() * class_count + predictions.class_ids
        self._object_groups = self.inputs.ground_truth_image_indices * class_count + ground_truth.class_ids
        self.pairs = find_candidate_pairs(
            predictions, ground_truth, prediction_groups, self._object_groups, protocol, oriented=oriented
        )
        self.statuses = self._match_predictions(self.inputs.valid_mask, self.inputs.ignore_mask)

        class_offsets = np.searchsorted(predictions.class_ids, np.arange(class_count + 1)).tolist()
        self._class_slices = list(starmap(slice, pairwise(class_offsets)))
        self._object_counts = self._count_objects(self.inputs.valid_mask)
        self.scored_class_names = [self.class_names[index] for index in np.flatnonzero(self._object_counts)]
        """The classes that have at least one valid object. Means are over these."""

    def get_class_weight(self, class_name: str) -> float:
        """Return the weight of a class in the means over classes."""
        return float(self._compute_class_weights(self.inputs.valid_mask)[self.class_names.index(class_name)])

    def select_primary_ap(self, aps: FloatArray) -> FloatArray:
        """Reduce `aps` (..., T) to the protocol's primary metric: one IoU threshold, or the mean of all."""
        return aps[..., self.protocol.iou_index] if self.protocol.iou_threshold else aps.mean(axis=-1)

    def compute_curve(self, class_name: str) -> PrecisionRecallCurve:
        """Return the curve of one of `scored_class_names`, at the protocol's `iou_index`."""
        class_id = self.class_names.index(class_name)
        class_slice = self._class_slices[class_id]
        statuses = self.statuses[self.protocol.iou_index, class_slice]
        is_scored = statuses != MatchStatus.IGNORED.value
        true_positives = np.cumsum(statuses[is_scored] == MatchStatus.TRUE_POSITIVE.value, dtype=np.float64)
        return PrecisionRecallCurve(
            scores=self.inputs.predictions.scores[class_slice][is_scored],
            precision=true_positives / np.arange(1, len(true_positives) + 1),
            recall=true_positives / self._object_counts[class_id],
            object_count=int(self._object_counts[class_id]),
        )

    def compute_scores(self, split: str, thresholds: Mapping[str, float]) -> Scores:
        """Return all metrics. Precision and recall are at each class's score threshold, by default 0."""
        aps = self._compute_aps(self.statuses, self._object_counts)
        aps_f = compute_ap_f(self.inputs, self.pairs, self.protocol, self._class_slices, self._object_counts)
        class_weights = self._compute_class_weights(self.inputs.valid_mask)
        class_scores = {}
        precision_recall = np.zeros((len(self.class_names), 2))
        for name in self.scored_class_names:
            class_id = self.class_names.index(name)
            threshold = thresholds.get(name, 0.0)
            precision, recall = self.compute_curve(name).get_precision_recall(threshold)
            precision_recall[class_id] = (precision, recall)
            class_scores[name] = ClassScores(
                objects=int(self._object_counts[class_id]),
                ap=float(self.select_primary_ap(aps[class_id])),
                ap50=float(aps[class_id, IOU_50_INDEX]),
                ap50_95=float(aps[class_id].mean()),
                ap_f=float(aps_f[class_id]),
                precision=precision,
                recall=recall,
                threshold=float(threshold),
            )
        mean_aps = class_weights @ aps
        mean_precision, mean_recall = (class_weights @ precision_recall).tolist()
        angle_error = None
        if self.oriented:
            angle_error = compute_median_angle_error(self.inputs, self.pairs, self.protocol)
        return Scores(
            protocol=self.protocol.name,
            iou=f"{self.protocol.iou_threshold:.2f}" if self.protocol.iou_threshold else "0.50:0.95",
            oriented=self.oriented,
            split=split,
            images=self.image_count,
            map=float(self.select_primary_ap(mean_aps)),
            map50=float(mean_aps[IOU_50_INDEX]),
            map75=float(mean_aps[IOU_75_INDEX]),
            map50_95=float(mean_aps.mean()),
            map_f=float(class_weights @ aps_f),
            precision=mean_precision,
            recall=mean_recall,
            classes=class_scores,
            sizes=self._compute_size_scores(),
            angle_error=angle_error,
            mar=self._compute_recall_at_limits(class_weights),
        )

    def compute_map50_without(self, excluded_names: Sequence[str]) -> float:
        """Return mAP50 over the classes other than `excluded_names`."""
        excluded_ids = [self.class_names.index(name) for name in excluded_names]
        is_included = ~np.isin(self.inputs.ground_truth.class_ids, excluded_ids)
        class_weights = self._compute_class_weights(self.inputs.valid_mask & is_included)
        aps = self._compute_aps(self.statuses[[IOU_50_INDEX]], self._object_counts)
        return float(class_weights @ aps[:, 0])

    def compute_resampled_aps(self, image_weights: FloatArray) -> tuple[FloatArray, FloatArray]:
        """Return APs (C, T) and class weights (C,) as if each image were repeated `image_weights` times."""
        object_counts = self._count_objects(self.inputs.valid_mask, image_weights)
        prediction_weights = image_weights[self.inputs.predictions.get_image_indices()]
        aps = self._compute_aps(self.statuses, object_counts, prediction_weights)
        return aps, self._compute_class_weights(self.inputs.valid_mask, image_weights)

    def _match_predictions(self, valid_mask: BoolArray, ignore_mask: BoolArray) -> StatusArray:
        """Match at every IoU threshold. The masks are as in `EvaluationInputs`."""
        ignored = np.int8(MatchStatus.IGNORED)
        unmatched_statuses = np.where(ignore_mask, ignored, np.int8(MatchStatus.FALSE_POSITIVE))
        has_valid_object = valid_mask[self.pairs.object_indices]
        pair_statuses = np.where(has_valid_object, np.int8(MatchStatus.TRUE_POSITIVE), ignored)
        statuses = np.tile(unmatched_statuses, (len(IOU_THRESHOLDS), 1))
        for threshold_statuses, threshold in zip(statuses, IOU_THRESHOLDS, strict=True):
            matches = self.pairs.select_matches(threshold, valid_mask, self.protocol)
            threshold_statuses[self.pairs.prediction_indices[matches]] = pair_statuses[matches]
        return statuses

    def _count_objects(self, valid_mask: BoolArray, image_weights: FloatArray | None = None) -> FloatArray:
        """Return the number of valid objects of each class, (C,)."""
        object_weights = None
        if image_weights is not None:
            object_weights = image_weights[self.inputs.ground_truth_image_indices[valid_mask]]
        class_ids = self.inputs.ground_truth.class_ids[valid_mask]
        return np.bincount(class_ids, object_weights, len(self.class_names)).astype(np.float64)

    def _compute_class_weights(
        self, valid_mask: BoolArray, image_weights: FloatArray | None = None
    ) -> FloatArray:
        """Return the weight of each class in a mean, (C,). They sum to 1, unless no object is valid."""
        class_count = len(self.class_names)
        if self.protocol.weight_by_image_count:
            image_indices, class_ids = np.divmod(np.unique(self._object_groups[valid_mask]), class_count)
            group_weights = None if image_weights is None else image_weights[image_indices]
            weights = np.bincount(class_ids, group_weights, class_count)
        else:
            weights = (self._count_objects(valid_mask, image_weights) > 0).astype(np.int64)
        normalized_weights: FloatArray = weights / max(weights.sum(), 1)
        return normalized_weights

    def _compute_aps(
        self, statuses: StatusArray, object_counts: FloatArray, prediction_weights: FloatArray | None = None
    ) -> FloatArray:
        """Return AP by class and threshold, (C, T). A prediction counts `prediction_weights` (N,) times."""
        aps = np.zeros((len(object_counts), len(statuses)))
        for class_id in np.flatnonzero(object_counts):
            class_slice = self._class_slices[class_id]
            weights = None if prediction_weights is None else prediction_weights[class_slice]
            for threshold_index, class_statuses in enumerate(statuses[:, class_slice]):
                true_positives, totals = _accumulate_true_positives(class_statuses, weights)
                aps[class_id, threshold_index] = compute_average_precision(
                    true_positives / totals,
                    true_positives / object_counts[class_id],
                    self.protocol.recall_point_count,
                )
        return aps

    def _compute_recalls(self, true_positive_mask: BoolArray, object_counts: FloatArray) -> FloatArray:
        """Return each class's recall, (C,), averaged over the thresholds of `true_positive_mask` (T, N)."""
        counts = [np.count_nonzero(true_positive_mask[:, class_slice]) for class_slice in self._class_slices]
        return np.array(counts) / len(true_positive_mask) / np.maximum(object_counts, 1)

    def _compute_recall_at_limits(self, class_weights: FloatArray) -> dict[str, float]:
        """Return the mean average recall at each of the protocol's detection limits."""
        true_positive_mask = self.statuses == MatchStatus.TRUE_POSITIVE.value
        mean_recalls = {}
        for limit in self.protocol.detection_limits:
            is_within_limit = self.inputs.ranks < limit
            recalls = self._compute_recalls(true_positive_mask & is_within_limit, self._object_counts)
            mean_recalls[str(limit)] = float(class_weights @ recalls)
        return mean_recalls

    def _compute_size_scores(self) -> dict[str, SizeScores]:
        """Score each size range. As in COCO, objects and unmatched predictions outside it are ignored."""
        predictions = self.inputs.predictions
        if self.protocol.size_by_area:
            object_sizes = self.inputs.ground_truth.areas
            shapes = predictions.get_corners() if self.oriented else predictions.get_bounds()
            prediction_sizes = compute_shape_areas(shapes)
        else:
            object_sizes = compute_object_sizes(self.inputs.ground_truth.bounds)
            prediction_sizes = compute_object_sizes(predictions.get_bounds())
        size_scores = {}
        for name, size_range in self.protocol.size_ranges.items():
            valid_mask = self.inputs.valid_mask & self._is_in_size_range(object_sizes, size_range)
            if not valid_mask.any():
                continue
            ignore_mask = self.inputs.ignore_mask | ~self._is_in_size_range(prediction_sizes, size_range)
            statuses = self._match_predictions(valid_mask, ignore_mask)
            object_counts = self._count_objects(valid_mask)
            class_weights = self._compute_class_weights(valid_mask)
            mean_aps = class_weights @ self._compute_aps(statuses, object_counts)
            recalls = self._compute_recalls(statuses == MatchStatus.TRUE_POSITIVE.value, object_counts)
            size_scores[name] = SizeScores(
                objects=int(valid_mask.sum()),
                map50=float(mean_aps[IOU_50_INDEX]),
                map50_95=float(mean_aps.mean()),
                mar=float(class_weights @ recalls),
            )
        return size_scores

    def _is_in_size_range(self, sizes: FloatArray, size_range: tuple[float, float]) -> BoolArray:
        min_size, max_size = size_range
        is_below_max = sizes <= max_size if self.protocol.size_by_area else sizes < max_size
        return (sizes >= min_size) & is_below_max


def _accumulate_true_positives(
    statuses: NDArray[np.int8], weights: FloatArray | None
) -> tuple[FloatArray, FloatArray]:
    """Return the cumulative counts of true positives and of scored predictions, at each true positive."""
    is_scored = statuses != MatchStatus.IGNORED.value
    if weights is None:
        ranks = np.flatnonzero(statuses[is_scored] == MatchStatus.TRUE_POSITIVE.value)
        totals = np.add(ranks, 1, dtype=np.float64)
        return np.arange(1.0, len(totals) + 1), totals
    indices = np.flatnonzero((statuses == MatchStatus.TRUE_POSITIVE.value) & (weights > 0))
    return np.cumsum(weights[indices]), np.cumsum(weights * is_scored)[indices]
