"""Augmented training windows and their targets, read directly from the images."""

import itertools
import math
import threading
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
import shapely
from numpy.random import Generator

from aerodet.config.presets import Recipe
from aerodet.imagery.radiometry import PixelArray
from aerodet.ops.boxes import BoolArray, BoxArray, FloatArray
from aerodet.ops.scale_levels import LEVEL_STRIDE
from aerodet.training.data.cache import Bounds
from aerodet.training.data.copy_paste import paste_object_rows
from aerodet.training.data.image_boxes import ImageBoxes, PlacedBoxes, crop_to_cells
from aerodet.training.data.regions import Region, RegionSampler, TrainingImage
from aerodet.training.data.transforms import invert_matrix, jitter_colors
from aerodet.training.data.window import MASK_CELL_SIZE, Window
from aerodet.training.data.window_reader import WindowReader

_GEOS_LOCK = threading.Lock()
"""A prepared geometry is not thread-safe."""


class _Composition(NamedTuple):
    """A window whose pixels are drawn, and whose boxes are not cropped yet."""

    cell_edges: list[list[int]]
    cell_boxes: list[PlacedBoxes]
    unannotated_mask: BoolArray
    source_name: str
    needs_paste: bool


class WindowSampler:
    """Computes each batch from the seed and the batch index alone. It is thread-safe and picklable."""

    def __init__(
        self,
        images: Sequence[TrainingImage],
        recipe: Recipe,
        *,
        scale: float,
        oriented: bool,
        seed: int,
        cache_directory: Path,
        circular_class_ids: Collection[int] = (),
    ) -> None:
        """`scale` is in window pixels per annotation pixel, before augmentation.

        Decoded pixels beyond `recipe.cache_gigabytes` go in `cache_directory`, which the caller removes.
        """
        self._images = images
        self._recipe = recipe
        self._scale = scale
        self._oriented = oriented
        self._seed = seed % 2**64
        self._regions = RegionSampler(images, recipe, scale, oriented)
        max_memory_bytes = recipe.cache_gigabytes * 2**30
        self._reader = WindowReader(
            images, scale, self._regions.level_count, cache_directory, max_memory_bytes
        )
        self._boxes = [ImageBoxes(image, oriented, circular_class_ids) for image in images]
        self.cache_directory = cache_directory
        self.windows_per_epoch = self._regions.windows_per_epoch
        self.window_shape = (recipe.window_size, recipe.window_size, images[0].source.channel_count)

    def sample_windows(self, batch_index: int, output: PixelArray) -> list[Window]:
        """Return the B windows of a batch. Their pixels are views of `output`, (B, *`window_shape`)."""
        rng = np.random.default_rng([self._seed, batch_index])
        compositions = [self._compose_window(rng, pixels) for pixels in output]
        window_boxes = crop_to_cells([composition.cell_boxes for composition in compositions])
        windows = []
        for pixels, boxes, composition in zip(output, window_boxes, compositions, strict=True):
            window = Window(pixels, *boxes, composition.unannotated_mask, composition.source_name)
            windows.append(
                _paste_objects(window, composition.cell_edges, rng) if composition.needs_paste else window
            )
        return windows

    def _compose_window(self, rng: Generator, output: PixelArray) -> _Composition:
        recipe = self._recipe
        region = self._regions.sample_region(rng)
        cell_edges = self._sample_cell_edges(region, rng)
        mask_side = math.ceil(recipe.window_size / MASK_CELL_SIZE)
        unannotated_mask = np.zeros(
            (mask_side, mask_side, len(self._images[0].annotated_class_mask)), np.bool_
        )
        cell_boxes: list[PlacedBoxes] = []
        source_names = []
        for (left, right), (top, bottom) in itertools.product(*map(itertools.pairwise, cell_edges)):
            size = (right - left, bottom - top)
            if cell_boxes:
                region = self._regions.sample_fitting_region(min(size), rng)
            if recipe.keep_objects_whole:
                region = region.shrink_to_fit(min(size))
            center = self._regions.sample_center(region, size, rng)
            cell_offset = np.array(size) / 2 - region.matrix @ center
            cell_pixels = self._reader.read_warped(region, cell_offset, size)
            if recipe.augment:
                cell_pixels = jitter_colors(cell_pixels, rng, recipe.channel_shuffle_probability)
            output[top:bottom, left:right] = cell_pixels
            offset = cell_offset + np.array((left, top))
            bounds = (left, top, right, bottom)
            cell_boxes.append(self._boxes[region.image_index].place_in_cell(region, offset, bounds))
            self._mark_unannotated(unannotated_mask, region, offset, bounds)
            source_names.append(self._images[region.image_index].source.name)
        needs_paste = recipe.augment and not self._oriented and rng.random() < recipe.paste_probability
        return _Composition(cell_edges, cell_boxes, unannotated_mask, " + ".join(source_names), needs_paste)

    def _sample_cell_edges(self, region: Region, rng: Generator) -> list[list[int]]:
        """Return the x and the y of the cell edges: one cell, or a 2×2 mosaic if `region`'s object fits."""
        recipe = self._recipe
        side = recipe.window_size
        image_side = (
            self._regions.image_sizes[region.image_index].max() * self._scale / LEVEL_STRIDE**region.level
        )
        is_small_coarse_image = region.level > 0 and image_side < side
        is_mosaic = rng.random() < recipe.mosaic_probability or is_small_coarse_image
        may_cut_object = recipe.mosaic_probability == 1 and not recipe.keep_objects_whole
        if recipe.augment and is_mosaic and (region.object_size < side * 2 // 5 or may_cut_object):
            return [[0, edge, side] for edge in rng.integers(side // 3, side * 2 // 3, 2).tolist()]
        return [[0, side], [0, side]]

    def _mark_unannotated(
        self, output: BoolArray, region: Region, offset: FloatArray, bounds: Bounds
    ) -> None:
        """Set the mask `output` within `bounds` for the classes and area that are not annotated."""
        image = self._images[region.image_index]
        left, top, right, bottom = bounds
        rows = slice(top // MASK_CELL_SIZE, math.ceil(bottom / MASK_CELL_SIZE))
        columns = slice(left // MASK_CELL_SIZE, math.ceil(right / MASK_CELL_SIZE))
        if not image.annotated_class_mask.all():
            output[rows, columns] |= ~image.annotated_class_mask
        area = image.sample.annotated_area
        if area is None:
            return
        cell_centers = (np.mgrid[rows, columns][::-1].transpose(1, 2, 0) + 0.5) * MASK_CELL_SIZE
        x, y = np.moveaxis((cell_centers - offset) @ invert_matrix(region.matrix).T, 2, 0)
        with _GEOS_LOCK:
            shapely.prepare(area)  # A pickled geometry loses its index.
            output[rows, columns] |= ~shapely.intersects_xy(area, x, y)[..., None]


def _paste_objects(window: Window, cell_edges: Sequence[Sequence[int]], rng: Generator) -> Window:
    """Apply copy-paste augmentation to `window`, whose pixel buffer it overwrites."""
    boxes = cast(BoxArray, window.boxes)
    ignored_boxes = cast(BoxArray, window.ignored_boxes)
    pixels, new_boxes, new_class_ids = paste_object_rows(
        window.pixels, boxes, window.class_ids, ignored_boxes, cell_edges, rng
    )
    window.pixels[:] = pixels
    return window._replace(
        boxes=np.concatenate([window.boxes, new_boxes], dtype=np.float32),
        class_ids=np.concatenate([window.class_ids, new_class_ids]),
        envelope_mask=np.pad(window.envelope_mask, (0, len(new_boxes))),
    )
