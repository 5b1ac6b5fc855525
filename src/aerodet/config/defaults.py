"""Defaults that training and inference share."""

import math

from aerodet.ops.scale_levels import MAX_OBJECT_SIZE

DEFAULT_MODEL = "starter"
DEFAULT_THRESHOLD = 0.3
"""The score threshold of a class that has no validation objects."""


def get_min_tile_size(grid: int) -> int:
    """Return the smallest tile side, in network pixels, that is twice the tile overlap and on the `grid`."""
    return 2 * math.ceil(MAX_OBJECT_SIZE / grid) * grid
