"""The options that determine which objects inference reports."""

import numbers
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from aerodet.config.defaults import get_min_tile_size
from aerodet.errors import InvalidParameterError, Parameter, ParameterConflictError
from aerodet.imagery.gsd import check_gsd, check_scale
from aerodet.inference.postprocess import ScoreFilter
from aerodet.inference.tiling import MAX_TILE_SIZE
from aerodet.storage.model_directory import ModelMetadata

MIN_SCORE_THRESHOLD = 0.001
"""Lower score thresholds are raised to this."""


def convert_optional_real(parameter: str, value: object) -> float | None:
    """Return a Python or NumPy number as a Python float, and None unchanged."""
    if value is None:
        return None
    if not isinstance(value, numbers.Real):
        raise InvalidParameterError(parameter, value, "a number")
    return float(value)


def convert_integer(parameter: str, value: object) -> int:
    """Return a Python or NumPy integer as a Python integer."""
    if not isinstance(value, numbers.Integral):
        raise InvalidParameterError(parameter, value, "an integer")
    return int(value)


def convert_class_names(classes: object) -> tuple[str, ...]:
    """Return None, one class name, or a sequence or array of class names as a tuple."""
    if classes is None:
        return ()
    if isinstance(classes, Iterable) and not isinstance(classes, str):
        return tuple(map(str, classes))
    return (str(classes),)


@dataclass(frozen=True, kw_only=True)
class DetectionOptions:
    """The arguments of `Detector.detect` that affect its result. Errors use that method's parameter names."""

    min_score: float | None = None
    """The score threshold of every class; None for the model's per-class thresholds."""
    class_names: tuple[str, ...] = ()
    """The classes to report; empty for all."""
    gsd: float | None = None
    """Meters per pixel: the resampling target, or the resolution of a source without a georeference."""
    scale: float | None = None
    """Network pixels per source pixel; None to derive it from the ground sample distance."""
    tile_size: int | None = None
    """The maximum tile side, in network pixels; None for the model's default."""
    use_tta: bool = False
    """Whether to apply test-time augmentation."""
    frame_stride: int = 1
    """The interval between the video frames that are processed."""
    merge_adjacent_sources: bool = True
    """Whether adjacent or overlapping rasters are processed as one mosaic."""

    def validate(self, metadata: ModelMetadata) -> None:
        """Raise an error if an option is out of range, or does not apply to the model of `metadata`."""
        if self.min_score is not None and not 0 <= self.min_score <= 1:
            raise InvalidParameterError("min_score", self.min_score, "from 0 to 1")
        for class_name in self.class_names:
            if class_name not in metadata.classes:
                expected = f"among the model's classes ({', '.join(metadata.classes)})"
                raise InvalidParameterError("classes", class_name, expected)
        if self.gsd is not None and self.scale is not None:
            raise ParameterConflictError(t"Pass {Parameter('gsd')} or {Parameter('scale')}, not both.")
        if self.gsd is not None:
            check_gsd(self.gsd)
        if self.scale is not None:
            check_scale(self.scale)
        if self.frame_stride < 1:
            raise InvalidParameterError("every", self.frame_stride, "at least 1")
        min_tile_size = get_min_tile_size(metadata.grid)
        if self.tile_size is not None and not min_tile_size <= self.tile_size <= MAX_TILE_SIZE:
            raise InvalidParameterError("tile", self.tile_size, f"from {min_tile_size} to {MAX_TILE_SIZE}")

    def build_score_filter(self, metadata: ModelMetadata) -> ScoreFilter:
        """Return the score threshold of each class of the model, and the mask of the reported classes."""
        if self.min_score is None:
            thresholds = [metadata.thresholds[name] for name in metadata.classes]
        else:
            thresholds = [self.min_score] * len(metadata.classes)
        reported_names = self.class_names or metadata.classes
        class_mask = np.array([name in reported_names for name in metadata.classes])
        return ScoreFilter(np.maximum(thresholds, MIN_SCORE_THRESHOLD), class_mask)
