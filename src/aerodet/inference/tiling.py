"""The tiler: covers an image with overlapping tiles. Coordinates are in the pixels of one scale level."""

import math
from functools import lru_cache
from typing import NamedTuple

from aerodet.ops.scale_levels import MAX_OBJECT_SIZE

MAX_TILE_SIZE = 8192
TILE_OVERLAP = MAX_OBJECT_SIZE
"""The minimum overlap of adjacent tiles, so that an object centered in a tile's core is inside the tile."""
CORE_MARGIN = 32
"""A tile keeps objects centered up to this far outside its core, because two tiles may each predict the
center of one object just inside the other's core."""


class Tile(NamedTuple):
    """One input window of the network. It owns the objects centered in its core; the rest is its halo."""

    x: int
    y: int
    width: int
    height: int
    core: tuple[float, float, float, float]
    """Left, top, right and bottom; infinite on a side that has no adjacent tile."""

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom."""
        return self.x, self.y, self.x + self.width, self.y + self.height

    @property
    def core_bounds(self) -> tuple[int, int, int, int]:
        """`core`, clipped to `bounds`."""
        left, top, right, bottom = self.core
        return (
            int(max(left, self.x)),
            int(max(top, self.y)),
            int(min(right, self.x + self.width)),
            int(min(bottom, self.y + self.height)),
        )


class _AxisSpan(NamedTuple):
    """The extent of a row or column of tiles along one axis."""

    start: int
    size: int
    core_start: float
    core_end: float


@lru_cache(256)
def plan_tiles(
    width: int,
    height: int,
    tile_size: int,
    grid: int,
    max_height: int | None = None,
    *,
    shrink_to_fit: bool = True,
) -> list[Tile]:
    """Cover an image, in row-major order, with equal tiles whose origins and sides are multiples of `grid`.

    Tiles are at most `tile_size` wide and `max_height` (default: `tile_size`) high. With `shrink_to_fit`,
    they have the smallest size at which the same number of tiles covers the image. The list is cached, so
    callers must not modify it.
    """
    rows = _split_axis(height, max_height or tile_size, grid, shrink_to_fit=shrink_to_fit)
    columns = _split_axis(width, tile_size, grid, shrink_to_fit=shrink_to_fit)
    return [
        Tile(
            x=column.start,
            y=row.start,
            width=column.size,
            height=row.size,
            core=(column.core_start, row.core_start, column.core_end, row.core_end),
        )
        for row in rows
        for column in columns
    ]


def round_up(value: float, multiple: int) -> int:
    """Return the smallest multiple of `multiple` that is at least `value`."""
    return math.ceil(value / multiple) * multiple


def _split_axis(length: int, tile_size: int, grid: int, *, shrink_to_fit: bool) -> list[_AxisSpan]:
    overlap = round_up(TILE_OVERLAP, grid)
    size = tile_size // grid * grid
    tile_count = max(1, math.ceil((length - overlap) / (size - overlap)))
    if shrink_to_fit:
        size = round_up((length + (tile_count - 1) * overlap) / tile_count, grid)
    starts = [index * (size - overlap) for index in range(tile_count)]
    seams = [-math.inf, *(start + overlap / 2 for start in starts[1:]), math.inf]
    return [_AxisSpan(start, size, seams[index], seams[index + 1]) for index, start in enumerate(starts)]
