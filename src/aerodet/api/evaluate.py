"""Evaluation of a model, through the same pipeline as `detect`, or of any tool's detections."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from aerodet.api.prediction_source import (
    ModelOrPath,
    PredictionOptions,
    open_model_source,
    open_prediction_source,
)
from aerodet.config.defaults import DEFAULT_MODEL
from aerodet.datasets.dataset import Annotations, Dataset, Sample
from aerodet.datasets.loader import LabelPaths, resolve_dataset
from aerodet.datasets.predictions.image_ids import PredictionImageIndex
from aerodet.datasets.splits.selection import ALL_SAMPLES, select_split
from aerodet.errors import InputNotFoundError, Parameter, emit_warning
from aerodet.evaluation.average_precision import PrecisionRecallCurve
from aerodet.evaluation.class_alignment import ClassAlignment, align_classes
from aerodet.evaluation.errors import NoGroundTruthError
from aerodet.evaluation.evaluator import Evaluator
from aerodet.evaluation.options import EvaluationOptions
from aerodet.evaluation.protocols import PROTOCOLS, get_protocol
from aerodet.evaluation.scores import Scores
from aerodet.evaluation.summary import summarize_evaluation
from aerodet.reports import EVALUATION_FILE_NAMES, HTML_REPORT_NAME
from aerodet.utils.files import StrPath, check_suffix, check_writable, write_atomically

if TYPE_CHECKING:
    from aerodet.api.detector import Detector

CALIBRATION_PROTOCOL = PROTOCOLS["voc12"]
"""Thresholds apply to `detect`, so their protocol must keep classes separate and have no detection limit."""


def evaluate(
    data: Dataset | StrPath,
    model: ModelOrPath | None = None,
    *,
    detections: StrPath | None = None,
    labels: LabelPaths = None,
    split: str | None = None,
    protocol: str | None = None,
    oriented: bool | None = None,
    mapping: Mapping[str, str] | None = None,
    min_score: float | None = None,
    bootstrap: int = 0,
    output: StrPath | None = None,
    report: StrPath | None = None,
    overwrite: bool = False,
    scale: float | None = None,
    bands: Sequence[int] | None = None,
    tta: bool = False,
    progress: bool = False,
) -> Scores:
    """Score a model, or a file of detections, against ground-truth labels.

    Args:
        data: A directory, a label file, or a data set from `read_dataset`.
        model: A detector, a bundled model's name, or a model directory. Without `detections`, `starter`.
        detections: A file or directory of any tool's results, instead of `model`.
        labels: Label files to read instead of those in `data`.
        split: `train`, `val`, `test` or `all`. By default `val` if the data declares it, else `all`. Images
            that `model` was trained on, or that overlap those, are scored only if this is `train` or `all`.
        protocol: The name of the evaluation protocol. By default that of the label format.
        oriented: Compute IoU on quadrilaterals instead of axis-aligned bounds. By default True if both the
            labels and the detections are oriented.
        mapping: New names for classes of the labels or the detections, so that they match.
        min_score: The score threshold for precision and recall. By default the model's, or 0 for a file.
        bootstrap: The number of image resamples for 95% confidence intervals.
        output: A directory for the HTML report, metrics, curves, confusion matrix and results by size.
        report: An .html file for the report alone.
        overwrite: Whether existing output files may be replaced.
        scale: Network pixels per source pixel. By default the model's.
        bands: The 1-based numbers of the red, green and blue bands.
        tta: Use test-time augmentation: average over flipped and resized inputs.
        progress: Show a progress bar.
    """
    options = EvaluationOptions(
        split=split,
        protocol_name=protocol,
        oriented=oriented,
        mapping=mapping,
        min_score=min_score,
        resample_count=bootstrap,
    )
    prediction_options = PredictionOptions(
        mapping=mapping, scale=scale, bands=bands, tta=tta, progress=progress
    )
    if output is not None:
        check_writable(Path(output), EVALUATION_FILE_NAMES, overwrite=overwrite, create=True)
    if report is not None:
        check_suffix(report, "report", [".html"])
        check_writable(Path(report).parent, [Path(report).name], overwrite=overwrite)

    result = _run_evaluation(resolve_dataset(data, labels), model, detections, options, prediction_options)
    if output is not None:
        _write_output_directory(result, Path(output), overwrite=overwrite)
    if report is not None:
        path = Path(report)
        with write_atomically(path.parent, [path.name], overwrite=overwrite) as temporary_directory:
            _write_html_report(result, temporary_directory / path.name)
    return result.scores


@dataclass(frozen=True)
class DetectorEvaluation:
    """A detector's matches on validation images, from which thresholds and then scores are computed."""

    curves: dict[str, PrecisionRecallCurve]
    """Under `CALIBRATION_PROTOCOL`, for each class that has objects."""
    evaluator: Evaluator
    """Under the data set's protocol."""
    classes: ClassAlignment
    model_class_names: tuple[str, ...]

    def compute_scores(self, thresholds: Mapping[str, float]) -> Scores:
        """Return the scores of the `val` split, given a threshold for each of the model's classes."""
        model_thresholds = [thresholds[name] for name in self.model_class_names]
        return self.evaluator.compute_scores("val", self.classes.map_thresholds(model_thresholds))


def evaluate_detector(
    detector: Detector,
    dataset: Dataset,
    samples: Sequence[Sample],
    *,
    bands: Sequence[int] | None = None,
    progress: bool = False,
) -> DetectorEvaluation:
    """Run `detector` once on `samples` of a `dataset` that it was trained on. Classes match by name only."""
    metadata = detector.card
    options = PredictionOptions(bands=bands or metadata.band_numbers, progress=progress)
    predictions = open_model_source(detector, samples, options).predict()

    classes = align_classes(dataset.classes, dataset.classes, metadata.classes, CALIBRATION_PROTOCOL)
    evaluator = Evaluator(samples, predictions, classes, CALIBRATION_PROTOCOL, metadata.oriented)
    curves = {name: evaluator.compute_curve(name) for name in evaluator.scored_class_names}
    protocol = get_protocol(dataset.protocol)
    if protocol is not CALIBRATION_PROTOCOL:
        classes = align_classes(dataset.classes, dataset.classes, metadata.classes, protocol)
        evaluator = Evaluator(samples, predictions, classes, protocol, metadata.oriented)
    return DetectorEvaluation(curves, evaluator, classes, metadata.classes)


@dataclass(frozen=True)
class _EvaluationResult:
    """The scores of `evaluate`, with the inputs of its reports."""

    title: str
    scores: Scores
    evaluator: Evaluator
    thresholds: dict[str, float]
    samples: Sequence[Sample]
    bands: Sequence[int] | None


def _run_evaluation(
    dataset: Dataset,
    model: ModelOrPath | None,
    detections: StrPath | None,
    options: EvaluationOptions,
    prediction_options: PredictionOptions,
) -> _EvaluationResult:
    protocol = get_protocol(options.protocol_name or dataset.protocol)
    if not dataset.has_pixel_coordinates:
        raise InputNotFoundError(
            f"YOLO coordinates are fractions of the image size, and {dataset.root} has no images.",
            path=dataset.root,
        )
    if detections is None:
        # Evaluating a file does not need the inference packages, which are slow to import.
        from aerodet.api.detector import Detector
        from aerodet.api.evaluation_samples import select_evaluation_samples

        if not isinstance(model, Detector):
            model = Detector(DEFAULT_MODEL if model is None else model)
        split, samples = select_evaluation_samples(dataset, options.split, model)
    else:
        split, samples = select_split(dataset, options.split)
    annotated_names = list(dataset.count_objects(samples))
    if not annotated_names:
        raise NoGroundTruthError(
            f"The '{split}' images of {dataset.root} have no objects to score against.", split=split
        )
    image_index = PredictionImageIndex.from_dataset(dataset, samples)
    source = open_prediction_source(model, detections, image_index, prediction_options)
    if options.split is None and split == ALL_SAMPLES:
        _warn_if_train_and_test_are_mixed(samples)
    classes = align_classes(
        dataset.classes,
        annotated_names,
        source.class_names,
        protocol,
        aliases=source.aliases,
        mapping=options.mapping,
    )

    predictions = source.predict()
    oriented = options.oriented
    if oriented is None:
        oriented = predictions.corners is not None and _has_oriented_objects(samples)
    evaluator = Evaluator(samples, predictions, classes, protocol, oriented)
    if options.min_score is None:
        thresholds = classes.map_thresholds(source.thresholds)
    else:
        thresholds = classes.map_thresholds([options.min_score] * len(source.class_names))
    scores = summarize_evaluation(
        evaluator, classes, split, thresholds, resample_count=options.resample_count, is_model=source.is_model
    )
    title = f"{source.name} on {dataset.name}"
    return _EvaluationResult(title, scores, evaluator, thresholds, samples, source.bands)


def _has_oriented_objects(samples: Sequence[Sample]) -> bool:
    return Annotations.concatenate([sample.annotations for sample in samples]).has_oriented_objects


def _warn_if_train_and_test_are_mixed(samples: Sequence[Sample]) -> None:
    if {"train", "test"} <= {split for sample in samples for split in sample.splits}:
        emit_warning(
            t"There is no val split, so train and test are scored together. "
            t"For the benchmark's metric, pass {Parameter('split', 'test')}."
        )


def _write_output_directory(result: _EvaluationResult, directory: Path, *, overwrite: bool) -> None:
    from aerodet.reports.evaluation_plots import write_evaluation_files  # Matplotlib is slow to import.

    with write_atomically(
        directory, EVALUATION_FILE_NAMES, overwrite=overwrite, create=True
    ) as temporary_directory:
        _write_html_report(result, temporary_directory / HTML_REPORT_NAME)
        write_evaluation_files(temporary_directory, result.scores, result.evaluator, result.thresholds)


def _write_html_report(result: _EvaluationResult, path: Path) -> None:
    from aerodet.reports.html.evaluation import (
        write_evaluation_report,  # Its image codecs are slow to import.
    )

    write_evaluation_report(
        path, result.title, result.scores, result.evaluator, result.thresholds, result.samples, result.bands
    )
