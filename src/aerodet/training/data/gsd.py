"""The ground sample distance (GSD) of the training imagery, in meters per pixel."""

import math
from collections.abc import Sequence

import numpy as np

from aerodet.errors import InvalidParameterError
from aerodet.imagery.errors import GsdTooCoarseError
from aerodet.imagery.gsd import check_gsd, compute_gsd, compute_network_scale
from aerodet.imagery.source import ImageSource
from aerodet.ops.boxes import FloatArray

type GsdRange = tuple[float, float]
"""The finest and the coarsest GSD."""


def parse_gsd_range(gsd: float | Sequence[float] | None) -> GsdRange | None:
    """Validate one GSD, or a pair of them, and return it as a range."""
    if gsd is None:
        return None
    values = [check_gsd(value) for value in (gsd if isinstance(gsd, Sequence) else [gsd])]
    if len(values) not in (1, 2):
        raise InvalidParameterError("gsd", gsd, "a pixel size in meters, or the finest and the coarsest")
    return min(values), max(values)


def measure_gsd_range(sources: Sequence[ImageSource]) -> GsdRange | None:
    """Return the range of `sources` to three significant digits, or None unless all are georeferenced."""
    values = []
    for source in sources:
        gsd = compute_gsd(source)
        if not gsd:
            return None
        values.append(float(f"{min(gsd):.3g}"))
    return min(values), max(values)


def compute_scale_factors(sources: Sequence[ImageSource], gsd_range: GsdRange | None) -> FloatArray:
    """Return (sources, 2): the x and y factors that give each source square pixels within `gsd_range`."""
    try:
        return np.array([compute_network_scale(source, 1, gsd_range) for source in sources], np.float64)
    except GsdTooCoarseError as error:
        expected = (
            f"a range that includes {error.gsd:.3g} m, the GSD of {error.source_name} (or omit that image)"
        )
        raise InvalidParameterError("gsd", gsd_range, expected) from error


def compute_preferred_scale(
    model_scale: float, model_gsd_range: GsdRange | None, gsd_range: GsdRange | None
) -> float:
    """Return the scale at which a model would run inference on imagery of `gsd_range`."""
    if not (model_gsd_range and gsd_range):
        return model_scale
    mean_gsd = math.sqrt(math.prod(gsd_range))
    target_gsd = min(max(mean_gsd, model_gsd_range[0]), model_gsd_range[1])
    return model_scale * mean_gsd / target_gsd
