"""The complete scores of an evaluation, with warnings about what they omit."""

from collections.abc import Mapping
from dataclasses import replace

from aerodet.errors import Message, Parameter, emit_warning, format_name_list
from aerodet.evaluation.bootstrap import MIN_IMAGE_COUNT, compute_confidence_intervals
from aerodet.evaluation.class_alignment import ClassAlignment
from aerodet.evaluation.errors import MAX_LISTED_CLASS_NAMES, NoGroundTruthError, UnmatchedClassesWarning
from aerodet.evaluation.evaluator import Evaluator
from aerodet.evaluation.scores import Scores, Unmatched


def summarize_evaluation(
    evaluator: Evaluator,
    classes: ClassAlignment,
    split: str,
    thresholds: Mapping[str, float],
    *,
    resample_count: int,
    is_model: bool,
) -> Scores:
    """Return the evaluator's scores with the unmatched classes and, if `resample_count` > 0, intervals.

    `is_model` states that the predicted classes are all those of a model, not only those in a file.
    """
    protocol = evaluator.protocol
    if not evaluator.scored_class_names:
        raise NoGroundTruthError(
            f"Every object of '{split}' is difficult or ignored, so {protocol.name} scores none.", split=split
        )
    if evaluator.inputs.over_limit_count:
        unit = "image and class" if protocol.limit_per_class else "image"
        emit_warning(
            f"Skipped {evaluator.inputs.over_limit_count} detection(s): "
            f"{protocol.name} scores at most {protocol.detection_limits[-1]} per {unit}."
        )
    unmatched = _find_unmatched_classes(evaluator, classes)
    _warn_of_unmatched_classes(unmatched, is_model=is_model)
    scores = replace(evaluator.compute_scores(split, thresholds), unmatched=unmatched)
    if not resample_count:
        return scores
    if evaluator.image_count < MIN_IMAGE_COUNT:
        emit_warning(
            t"There are no confidence intervals: {Parameter('bootstrap')} resamples images, "
            t"and requires at least {MIN_IMAGE_COUNT}."
        )
        return scores
    return replace(scores, intervals=compute_confidence_intervals(evaluator, resample_count))


def _find_unmatched_classes(evaluator: Evaluator, classes: ClassAlignment) -> Unmatched:
    predicted_names = dict.fromkeys(classes.class_names[index] for index in classes.prediction_class_ids)
    declared_names = {classes.class_names[index] for index in classes.ground_truth_class_ids}
    undetected_names = tuple(name for name in evaluator.scored_class_names if name not in predicted_names)
    return Unmatched(
        labels=undetected_names,
        detections=tuple(name for name in predicted_names if name not in declared_names),
        map50_without=evaluator.compute_map50_without(undetected_names) if undetected_names else None,
    )


def _warn_of_unmatched_classes(unmatched: Unmatched, *, is_model: bool) -> None:
    undetected_list = format_name_list(unmatched.labels, MAX_LISTED_CLASS_NAMES)
    unannotated_list = format_name_list(unmatched.detections, MAX_LISTED_CLASS_NAMES)
    message: Message
    if unmatched.labels:
        cause = "The model has no class" if is_model else "There are no detections of"
        message = (
            f"{cause} {undetected_list}: each counts as zero. "
            f"Without them, mAP50 is {unmatched.map50_without:.3f}."
        )
        if unmatched.detections:
            message = (
                t"{message} The labels have no class {unannotated_list}; "
                t"{Parameter('mapping')} matches class names."
            )
    elif unmatched.detections:
        message = (
            f"The labels have no class {unannotated_list}, so those detections do not affect the metrics."
        )
    else:
        return
    emit_warning(UnmatchedClassesWarning(message))
