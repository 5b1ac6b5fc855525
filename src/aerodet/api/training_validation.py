"""Evaluation for `aerodet.train`: of the network in memory while it trains, and of the saved model."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from aerodet.api.detector import Detector
from aerodet.api.evaluate import evaluate_detector
from aerodet.datasets.dataset import Sample
from aerodet.evaluation.average_precision import PrecisionRecallCurve
from aerodet.evaluation.scores import Scores
from aerodet.evaluation.thresholds import calibrate_thresholds, select_largest_curves
from aerodet.imagery.gsd import compute_network_scale
from aerodet.inference.backends.pytorch import TorchBackend
from aerodet.models.network import InferenceNetwork, Network
from aerodet.storage.model_directory import METADATA_FILENAME, ModelMetadata, write_model_metadata
from aerodet.training.data.training_data import TrainingData
from aerodet.training.distributed import get_device
from aerodet.training.validation import ValidationMetrics
from aerodet.utils.files import write_atomically


class _ValidationImage(NamedTuple):
    dataset_index: int
    sample: Sample
    pixel_count: float
    """In network pixels."""


class NetworkEvaluator:
    """Runs the inference pipeline, with a network in memory, on validation images that have objects."""

    def __init__(self, network: Network, metadata: ModelMetadata, data: TrainingData) -> None:
        self._detector = Detector.from_backend(
            TorchBackend(InferenceNetwork(network), get_device(network)), metadata
        )
        self._data = data
        dataset_indices = [
            index for index, split in enumerate(data.dataset.datasets) for _ in split.val_samples
        ]
        self._images = [
            _ValidationImage(
                index,
                sample,
                source.count_roi_pixels(compute_network_scale(source, metadata.scale, metadata.gsd)),
            )
            for index, sample, source in zip(
                dataset_indices, data.dataset.val_samples, data.val_sources, strict=True
            )
            if sample.annotations.trainable_mask.any()
        ]
        self.pixel_counts = [image.pixel_count for image in self._images]

    def evaluate(self, image_indices: Sequence[int]) -> ValidationMetrics:
        """Return the metrics on the images at `image_indices` of `pixel_counts`."""
        samples_by_dataset = defaultdict(list)
        for index in image_indices:
            samples_by_dataset[self._images[index].dataset_index].append(self._images[index].sample)
        scores = []
        for dataset_index, samples in samples_by_dataset.items():
            dataset = self._data.dataset.datasets[dataset_index].dataset
            evaluation = evaluate_detector(self._detector, dataset, samples, bands=self._data.bands)
            scores.append(evaluation.compute_scores(self._detector.card.thresholds))
        return _average_over_datasets(scores)


class Calibration(NamedTuple):
    """The saved model's results on all validation images; empty and None if there are none."""

    curves: dict[str, PrecisionRecallCurve]
    metrics: ValidationMetrics | None


def calibrate_model(detector: Detector, data: TrainingData, progress: bool) -> Calibration:
    """Evaluate a saved model on each validation split, and store its thresholds and scores in its card."""
    evaluations = {
        split.name: evaluate_detector(
            detector, split.dataset, split.val_samples, bands=data.bands, progress=progress
        )
        for split in data.dataset.datasets
        if split.dataset.count_objects(split.val_samples, trainable_only=True)
    }
    # Correct detections of an incompletely annotated class count as false positives, which biases its curve.
    curves_by_dataset = [
        {
            class_name: curve
            for class_name, curve in evaluations[split.name].curves.items()
            if class_name not in split.dataset.incomplete_classes
        }
        for split in data.dataset.datasets
        if split.name in evaluations
    ]
    thresholds = calibrate_thresholds(detector.card, curves_by_dataset)
    scores = {name: evaluation.compute_scores(thresholds) for name, evaluation in evaluations.items()}
    figures = {name: dataset_scores.as_dict() for name, dataset_scores in scores.items()}
    with write_atomically(detector.path, [METADATA_FILENAME], overwrite=True) as temporary_directory:
        write_model_metadata(
            replace(detector.card, thresholds=thresholds, figures=figures), temporary_directory
        )
    metrics = _average_over_datasets(list(scores.values())) if scores else None
    return Calibration(select_largest_curves(detector.card, curves_by_dataset), metrics)


def _average_over_datasets(scores: Sequence[Scores]) -> ValidationMetrics:
    ap50, ap50_95 = np.mean([(item.map50, item.map50_95) for item in scores], axis=0).tolist()
    return ValidationMetrics(ap50, ap50_95)
