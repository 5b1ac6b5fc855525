"""The tile pyramid of one image: level 0 at the model's scale, and coarser levels for larger objects."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from aerodet.config.defaults import get_min_tile_size
from aerodet.imagery.source import ImageSource
from aerodet.inference.level_merging import MIN_COARSE_SIZE_RATIO
from aerodet.inference.tiling import CORE_MARGIN, Tile, plan_tiles
from aerodet.ops.boxes import BoolArray, FloatArray
from aerodet.ops.scale_levels import LEVEL_STRIDE, MAX_OBJECT_SIZE, count_inference_levels
from aerodet.storage.model_directory import ModelMetadata

if TYPE_CHECKING:
    from shapely import Geometry

MAX_COARSE_TILE_SIZE = 1024
MIN_TILE_COUNT_FOR_SHARED_SHAPE = 16
"""With this many tiles at level 0, coarse tiles have the same shape: padding them costs less than compiling
the network for another shape."""
MAX_TILE_ROW_BYTES = 320 << 20
"""For a file stored in strips, the tile height is limited so that one decoded row of tiles fits in this."""
TILE_ROW_OVERHEAD_FACTOR = 1.2


class LevelTile(NamedTuple):
    """A tile, in the pixels of its scale `level`."""

    level: int
    tile: Tile


class ScaleLevelPlan:
    """The tiles of each scale level of one image, mosaic or video frame.

    Args:
        source: The image.
        scale: Network pixels per source pixel, along x and y.
        metadata: The model's metadata, which determines the grid and the number of levels.
        tile_size: The maximum tile side, in level pixels.
        min_lengths: (C,): the minimum plausible long side of each class, in network pixels.
        region_of_interest: The polygon to process, in source pixels; None for the region of `source`.
    """

    def __init__(
        self,
        source: ImageSource,
        scale: tuple[float, float],
        metadata: ModelMetadata,
        tile_size: int,
        min_lengths: FloatArray,
        region_of_interest: Geometry | None = None,
    ) -> None:
        self.source = source
        self._region_of_interest = (
            source.region_of_interest if region_of_interest is None else region_of_interest
        )
        self.scale = scale
        self.min_lengths = min_lengths
        self.max_object_size = metadata.largest
        """The longest side, in level pixels, that the model detects reliably."""
        base_tiles = _plan_base_level(source, scale, metadata.grid, tile_size)
        coarse_levels = _plan_coarse_levels(source.get_size(scale), base_tiles, metadata, tile_size)
        self.tiles_by_level = [base_tiles, *coarse_levels]
        """The tiles of each level, in row-major order."""

    def list_tiles_in_read_order(self) -> list[LevelTile]:
        """Return the tiles in the region of interest, each coarse tile directly after its last child.

        The traversal is depth-first, so few downsampled pixels are cached however wide the image is.
        A file stored in strips must be read row by row instead.
        """
        level_count = len(self.tiles_by_level)
        selected_tiles = dict.fromkeys(
            level_tile for level in range(level_count) for level_tile in self.select_tiles(level, CORE_MARGIN)
        )
        if any(member.row_bytes for member in self.source.members):
            return sorted(selected_tiles, key=self._get_row_major_key)
        roots = (LevelTile(level_count - 1, tile) for tile in self.tiles_by_level[-1])
        traversal = (level_tile for root in roots for level_tile in self._traverse_post_order(root))
        # A tile in the overlap of two coarse tiles is a child of both.
        return list(dict.fromkeys(level_tile for level_tile in traversal if level_tile in selected_tiles))

    def select_tiles(self, level: int, margin: float) -> list[LevelTile]:
        """Return the tiles whose cores are within `margin` level pixels of the region of interest."""
        tiles = self.tiles_by_level[level]
        if self._region_of_interest is not None:
            padded_cores = np.add([tile.core_bounds for tile in tiles], (-margin, -margin, margin, margin))
            selected_mask = self._intersects_roi(padded_cores * LEVEL_STRIDE**level)
            tiles = list(compress(tiles, selected_mask))
        return [LevelTile(level, tile) for tile in tiles]

    def find_children(self, parent: LevelTile) -> list[LevelTile]:
        """Return the tiles of the next finer level whose cores intersect `parent`, in row-major order."""
        if parent.level == 0:
            return []
        tiles = self.tiles_by_level[parent.level - 1]
        left, top, right, bottom = np.multiply(parent.tile.bounds, LEVEL_STRIDE)
        column_count = bisect_right(tiles, 0, key=lambda tile: tile.y)

        def select_range(indices: Sequence[int], axis: int, start: int, end: int) -> Sequence[int]:
            """Return the `indices` of tiles whose cores intersect `start`..`end` along x (0) or y (1)."""
            first = bisect_right(indices, start, key=lambda index: tiles[index].core_bounds[axis + 2])
            stop = bisect_left(indices, end, key=lambda index: tiles[index].core_bounds[axis])
            return indices[first:stop]

        row_offsets = select_range(range(0, len(tiles), column_count), 1, top, bottom)
        columns = select_range(range(column_count), 0, left, right)
        return [
            LevelTile(parent.level - 1, tiles[offset + column])
            for offset in row_offsets
            for column in columns
        ]

    def count_source_pixels(self) -> float:
        """Return the area of the region of interest, in source pixels."""
        if self._region_of_interest is None:
            return self.source.count_roi_pixels()
        return float(self._region_of_interest.area)

    def _intersects_roi(self, bounds: FloatArray) -> BoolArray:
        """Return whether each of `bounds` (N, 4), in network pixels, intersects the region of interest."""
        import shapely

        source_bounds = bounds / np.tile(self.scale, 2)
        tree = shapely.STRtree(shapely.box(*source_bounds.T))
        return np.isin(np.arange(len(bounds)), tree.query(self._region_of_interest, "intersects"))

    def _traverse_post_order(self, root: LevelTile) -> Iterator[LevelTile]:
        for child in self.find_children(root):
            yield from self._traverse_post_order(child)
        yield root

    def _get_row_major_key(self, level_tile: LevelTile) -> tuple[int, int]:
        """Return the y and x of the last level-0 tile that `level_tile` depends on."""
        while level_tile.level:
            level_tile = self.find_children(level_tile)[-1]
        return level_tile.tile.y, level_tile.tile.x


def _plan_base_level(
    source: ImageSource, scale: tuple[float, float], grid: int, tile_size: int
) -> list[Tile]:
    width, height = source.get_size(scale)
    max_source_rows = MAX_TILE_ROW_BYTES / TILE_ROW_OVERHEAD_FACTOR / max(source.row_bytes, 1)
    max_height = max(int(max_source_rows * scale[1]), get_min_tile_size(grid))
    return plan_tiles(width, height, tile_size, grid, min(tile_size, max_height))


def _plan_coarse_levels(
    image_size: tuple[int, int], base_tiles: Sequence[Tile], metadata: ModelMetadata, tile_size: int
) -> Iterator[list[Tile]]:
    """Yield the tiles of levels 1 and above. `image_size` is the width and height in network pixels."""
    min_tile_size = get_min_tile_size(metadata.grid)
    tile_width = base_tiles[0].width
    tile_height = base_tiles[0].height
    shares_base_shape = (
        len(base_tiles) >= MIN_TILE_COUNT_FOR_SHARED_SHAPE and min(tile_width, tile_height) >= min_tile_size
    )
    if not shares_base_shape:
        tile_width = max(min(tile_size, MAX_COARSE_TILE_SIZE), min_tile_size)
        tile_height = tile_width
    level_count = count_inference_levels(metadata.longest * MAX_OBJECT_SIZE / metadata.largest)
    for level in range(1, level_count):
        min_object_size = MIN_COARSE_SIZE_RATIO * metadata.largest * LEVEL_STRIDE ** (level - 1)
        if max(image_size) <= min_object_size:
            return
        width, height = (math.ceil(length / LEVEL_STRIDE**level) for length in image_size)
        yield plan_tiles(
            width, height, tile_width, metadata.grid, tile_height, shrink_to_fit=not shares_base_shape
        )
