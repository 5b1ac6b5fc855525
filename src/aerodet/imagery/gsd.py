"""Ground sample distance (GSD): the scale at which imagery matches a model's training resolution."""

import math

import numpy as np

from aerodet.errors import InvalidParameterError, Message, Parameter, ParameterConflictError
from aerodet.imagery.errors import GsdTooCoarseError
from aerodet.imagery.source import ImageSource

MIN_SCALE = 0.02
MAX_SCALE = 8.0

_SCALE_TOLERANCE = 0.05
"""A relative difference in GSD below this does not justify resampling, which blurs."""
_MAX_AUTOMATIC_UPSAMPLING = 4


def check_scale(scale: float) -> float:
    """Return `scale`; raise if it is outside the supported range."""
    if not MIN_SCALE <= scale <= MAX_SCALE:
        raise InvalidParameterError("scale", scale, f"from {MIN_SCALE} to {MAX_SCALE:g}")
    return scale


def check_gsd(gsd: float) -> float:
    """Return `gsd`; raise unless it is positive and finite."""
    if not 0 < gsd < math.inf:
        raise InvalidParameterError("gsd", gsd, "a pixel size in meters above zero")
    return gsd


def compute_gsd(source: ImageSource) -> tuple[float, float] | None:
    """Return the GSD in meters along x and y at the center of `source`; None if unknown."""
    if source.georeference is None:
        return None
    return source.georeference.compute_gsd(np.array(source.get_size()) / 2)


def compute_network_scale(
    source: ImageSource,
    model_scale: float,
    model_gsd_range: tuple[float, float] | None,
    gsd: float | None = None,
) -> tuple[float, float]:
    """Return the network pixels per source pixel, along x and y.

    This is `model_scale` times the factors that resample `source` to square pixels of `gsd` meters or, by
    default, of the nearest GSD in `model_gsd_range`. If the GSD of `source` is unknown, `gsd` states it.
    """
    source_gsd = compute_gsd(source)
    if source_gsd is not None:
        return _scale_to_target_gsd(source.name, source_gsd, model_scale, model_gsd_range, gsd)
    if gsd is None:
        return model_scale, model_scale
    if model_gsd_range is None:
        raise ParameterConflictError(
            t"Neither {source.name} nor the model has a known resolution, so {Parameter('gsd')} cannot "
            t"relate them. Pass {Parameter('scale')}."
        )
    return _scale_to_target_gsd(source.name, (gsd, gsd), model_scale, model_gsd_range, requested_gsd=None)


def _scale_to_target_gsd(
    source_name: str,
    source_gsd: tuple[float, float],
    model_scale: float,
    model_gsd_range: tuple[float, float] | None,
    requested_gsd: float | None,
) -> tuple[float, float]:
    finest_gsd = min(source_gsd)
    if requested_gsd:
        target_gsd = requested_gsd
    elif model_gsd_range:
        target_gsd = min(max(finest_gsd, model_gsd_range[0]), model_gsd_range[1])
    else:
        target_gsd = finest_gsd
    _check_upsampling(source_name, finest_gsd, target_gsd, is_requested=bool(requested_gsd))

    if max(source_gsd) < finest_gsd * (1 + _SCALE_TOLERANCE):
        mean_gsd = math.sqrt(math.prod(source_gsd))
        source_gsd = (mean_gsd, mean_gsd)
    scale_x = float(f"{source_gsd[0] / target_gsd:.3g}")
    scale_y = float(f"{source_gsd[1] / target_gsd:.3g}")
    if max(abs(scale_x - 1), abs(scale_y - 1)) < _SCALE_TOLERANCE:
        return model_scale, model_scale
    return model_scale * scale_x, model_scale * scale_y


def _check_upsampling(source_name: str, gsd: float, target_gsd: float, *, is_requested: bool) -> None:
    max_factor = MAX_SCALE if is_requested else _MAX_AUTOMATIC_UPSAMPLING
    if gsd > target_gsd * max_factor:
        target: Message = f"this model, which needs {target_gsd:.3g} m or finer"
        if is_requested:
            target = t"{Parameter('gsd', target_gsd)}"
        raise GsdTooCoarseError(
            t"{source_name} has pixels of {gsd:.3g} m, far too coarse for {target}. "
            t"Use finer imagery, or pass {Parameter('scale')} to process it anyway.",
            source_name=source_name,
            gsd=gsd,
            target_gsd=target_gsd,
        )
