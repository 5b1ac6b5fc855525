"""The source of the predictions to evaluate or submit: a model, or a file of detections."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from aerodet.config.defaults import DEFAULT_MODEL
from aerodet.datasets.dataset import Sample
from aerodet.datasets.predictions.image_ids import PredictionImageIndex
from aerodet.datasets.predictions.loader import read_predictions
from aerodet.datasets.validation import open_samples
from aerodet.errors import Parameter, ParameterConflictError
from aerodet.ops.polygons import corners_to_bounds
from aerodet.structures.instances import Instances
from aerodet.utils.files import StrPath

if TYPE_CHECKING:
    from aerodet.api.detector import Detector

type ModelOrPath = Detector | StrPath


@dataclass(frozen=True, kw_only=True)
class PredictionOptions:
    """How to read or compute predictions. `aerodet.evaluate` documents the values."""

    mapping: Mapping[str, str] | None = None
    """Numeric class IDs in a file that are keys of this mapping keep their numbers as names."""
    scale: float | None = None
    bands: Sequence[int] | None = None
    tta: bool = False
    progress: bool = False


@dataclass(frozen=True, kw_only=True)
class PredictionSource:
    """Deferred predictions. The classes are known before inference, so a mismatch is reported early."""

    name: str
    """The name of the model directory or file."""
    bands: Sequence[int] | None
    class_names: tuple[str, ...]
    thresholds: Sequence[float]
    """The default score threshold of each class."""
    predict: Callable[[], Instances]
    """Returns predictions in source pixels, with `image_indices`, `bounds`, and `corners` if oriented."""
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    is_model: bool = False
    """Whether `class_names` lists every detectable class. A file lists only the classes that occur in it."""


def open_prediction_source(
    model: ModelOrPath | None,
    detections: StrPath | None,
    image_index: PredictionImageIndex,
    options: PredictionOptions,
) -> PredictionSource:
    """Read `detections`, or else load `model` (by default `starter`), for the samples of `image_index`."""
    if detections is None:
        return open_model_source(DEFAULT_MODEL if model is None else model, image_index.samples, options)
    if model is not None:
        raise ParameterConflictError(t"Specify {Parameter('model')} or {Parameter('detections')}, not both.")
    path = Path(detections)
    predictions, class_names = read_predictions(path, image_index, options.mapping or ())
    # Every prediction in a file counts by default, and some tools write negative scores.
    threshold = float(predictions.scores.min(initial=0))
    return PredictionSource(
        name=path.name,
        bands=options.bands,
        class_names=class_names,
        thresholds=[threshold] * len(class_names),
        predict=lambda: predictions,
    )


def open_model_source(
    model: ModelOrPath, samples: Sequence[Sample], options: PredictionOptions
) -> PredictionSource:
    """Load `model`, to run it on `samples` at the lowest score threshold that `detect` supports."""
    # Evaluating a file does not need the inference packages, which are slow to import.
    from aerodet.api.detector import Detector
    from aerodet.inference.errors import NoModelDirectoryError
    from aerodet.inference.options import MIN_SCORE_THRESHOLD

    detector = model if isinstance(model, Detector) else Detector(model)
    metadata = detector.card
    bands = metadata.select_bands(options.bands)

    def run_inference() -> Instances:
        instances = detector.detect(
            open_samples(samples, bands),
            bands=bands,
            min_score=MIN_SCORE_THRESHOLD,
            scale=options.scale,
            tta=options.tta,
            separate=True,
            strict=True,
            progress=options.progress,
        ).instances
        corners = instances.get_corners()
        is_oriented = instances.boxes[:, 4].any()
        return Instances.from_bounds(
            corners_to_bounds(corners),
            instances.scores,
            instances.class_ids,
            image_indices=instances.get_image_indices(),
            corners=corners if is_oriented else None,
        )

    try:
        name = detector.path.resolve().name
    except NoModelDirectoryError:
        name = "model"
    return PredictionSource(
        name=name,
        bands=bands,
        class_names=metadata.classes,
        thresholds=[metadata.thresholds[class_name] for class_name in metadata.classes],
        predict=run_inference,
        aliases=metadata.aliases,
        is_model=True,
    )
