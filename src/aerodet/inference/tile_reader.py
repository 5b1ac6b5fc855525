"""Reading the tiles of all scale levels while decoding the image only once."""

import threading
from collections import defaultdict

import cv2
import numpy as np

from aerodet.imagery.source import WindowData
from aerodet.inference.scale_levels import LevelTile, ScaleLevelPlan
from aerodet.inference.source_pool import SourcePool
from aerodet.inference.tiling import Tile
from aerodet.ops.scale_levels import LEVEL_STRIDE, MAX_OBJECT_SIZE

MAX_CACHE_BYTES = 384 << 20


class TileReader:
    """Reads the tiles of one plan. It is thread-safe, and a tile's pixels do not depend on the read order.

    A coarse (parent) tile is assembled from the downsampled cores of finer (child) tiles. Those are cached
    when the children are read; any that are missing, as after resuming, are read again. Up to
    `reader_count` threads decode the source concurrently.
    """

    def __init__(self, plan: ScaleLevelPlan, reader_count: int = 1) -> None:
        self._plan = plan
        self._source_pool = SourcePool(plan.source, min(reader_count, len(plan.tiles_by_level[0])))
        self._state_lock = threading.Lock()
        self._tile_locks: dict[LevelTile, threading.Lock] = defaultdict(threading.Lock)
        self._cache: dict[tuple[LevelTile, LevelTile], WindowData] = {}
        """By (child, parent): the part of the child's downsampled core that is inside the parent."""
        self.cached_bytes = 0
        self._required_tiles = _select_required_tiles(plan)
        self._pending_parents: dict[LevelTile, set[LevelTile]] = defaultdict(set)
        """By child: the parents that have not used its pixels yet."""
        for parent in self._required_tiles:
            for child in plan.find_children(parent):
                self._pending_parents[child].add(parent)

    def read_tile(self, level_tile: LevelTile) -> WindowData:
        """Return the pixels of a tile of any level."""
        with self._get_tile_lock(level_tile):
            window = self._load_window(level_tile)
            if level_tile.level + 1 < len(self._plan.tiles_by_level):
                self._downsample_and_cache(level_tile, window)
            return window

    def close(self) -> None:
        """Close the datasets that were opened for concurrent decoding."""
        self._source_pool.close()

    def _get_tile_lock(self, level_tile: LevelTile) -> threading.Lock:
        with self._state_lock:
            return self._tile_locks[level_tile]

    def _load_window(self, level_tile: LevelTile) -> WindowData:
        level, tile = level_tile
        if level:
            return self._assemble_from_children(level_tile)
        return self._source_pool.read_tile(tile, self._plan.scale)

    def _downsample_and_cache(self, child: LevelTile, window: WindowData) -> WindowData:
        """Return the downsampled core of `child`, and cache its crop for each pending parent."""
        core = _downsample_core(window, child.tile)
        with self._state_lock:
            for parent in self._pending_parents[child]:
                self._pop_cache_entry((child, parent))
                crop = _crop_to_parent(core, child.tile, parent.tile)
                self._cache[child, parent] = crop
                self.cached_bytes += crop.pixels.nbytes
            while self.cached_bytes > MAX_CACHE_BYTES:
                oldest_key = next(iter(self._cache))
                self._pop_cache_entry(oldest_key)
        return core

    def _pop_cache_entry(self, key: tuple[LevelTile, LevelTile]) -> WindowData | None:
        """Remove and return an entry, if it exists. The caller holds `_state_lock`."""
        crop = self._cache.pop(key, None)
        if crop is not None:
            self.cached_bytes -= crop.pixels.nbytes
        return crop

    def _assemble_from_children(self, parent: LevelTile) -> WindowData:
        window = self._plan.source.create_empty_window(parent.tile.width, parent.tile.height)
        for child in self._plan.find_children(parent):
            if child not in self._required_tiles:
                continue
            crop = self._consume_child_crop(child, parent)
            offset_x, offset_y = _compute_core_offset(child.tile, parent.tile)
            left = max(offset_x, 0)
            top = max(offset_y, 0)
            for target, values in ((window.pixels, crop.pixels), (window.valid_mask, crop.valid_mask)):
                height, width = values.shape[:2]
                target[top : top + height, left : left + width] = values
            window.read_errors.update(crop.read_errors)
        return window

    def _consume_child_crop(self, child: LevelTile, parent: LevelTile) -> WindowData:
        """Return the pixels that `child` contributes to `parent`, from the cache or else from the source."""
        with self._get_tile_lock(child):
            with self._state_lock:
                self._pending_parents[child].discard(parent)
                crop = self._pop_cache_entry((child, parent))
            if crop is not None:
                return crop
            core = self._downsample_and_cache(child, self._load_window(child))
            return _crop_to_parent(core, child.tile, parent.tile)


def _select_required_tiles(plan: ScaleLevelPlan) -> set[LevelTile]:
    """Return the tiles that a coarsest-level object, centered in the region of interest, can overlap."""
    level_count = len(plan.tiles_by_level)
    required_tiles: set[LevelTile] = set()
    for level in range(level_count):
        margin = MAX_OBJECT_SIZE / 2 * LEVEL_STRIDE ** (level_count - 1 - level)
        required_tiles.update(plan.select_tiles(level, margin))
    return required_tiles


def _compute_core_offset(child: Tile, parent: Tile) -> tuple[int, int]:
    """Return the x and y of the downsampled core of `child` relative to `parent`; they may be negative."""
    left, top, _, _ = child.core_bounds
    return left // LEVEL_STRIDE - parent.x, top // LEVEL_STRIDE - parent.y


def _crop_to_parent(core: WindowData, child: Tile, parent: Tile) -> WindowData:
    """Return a copy of the part of the downsampled `core` of `child` that is inside `parent`."""
    offset_x, offset_y = _compute_core_offset(child, parent)
    rows = slice(max(-offset_y, 0), parent.height - offset_y)
    columns = slice(max(-offset_x, 0), parent.width - offset_x)
    valid_mask = core.valid_mask[rows, columns]
    # A broadcast mask takes no memory in the cache.
    valid_mask = np.broadcast_to(True, valid_mask.shape) if valid_mask.all() else valid_mask.copy()
    return WindowData(core.pixels[rows, columns].copy(), valid_mask, core.read_errors)


def _downsample_core(window: WindowData, tile: Tile) -> WindowData:
    """Return the core of `tile`, whose pixels are `window`, area-averaged by `LEVEL_STRIDE`."""
    left, top, right, bottom = np.subtract(tile.core_bounds, (tile.x, tile.y, tile.x, tile.y)).tolist()
    pixels = window.pixels[top:bottom, left:right]
    halving_count = LEVEL_STRIDE.bit_length() - 1
    for _ in range(halving_count):  # OpenCV has a fast path for a factor of two.
        pixels = np.asarray(cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8)
    center_offset = LEVEL_STRIDE // 2
    sampled_rows = slice(top + center_offset, bottom, LEVEL_STRIDE)
    sampled_columns = slice(left + center_offset, right, LEVEL_STRIDE)
    return WindowData(pixels, window.valid_mask[sampled_rows, sampled_columns], window.read_errors)
