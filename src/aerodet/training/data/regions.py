"""The choice of the image region that a training window shows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from numpy.random import Generator

from aerodet.config.presets import Recipe
from aerodet.datasets.dataset import Sample
from aerodet.imagery.source import ImageSource
from aerodet.ops.boxes import BoolArray, FloatArray, IndexArray
from aerodet.ops.scale_levels import LEVEL_STRIDE, count_inference_levels, count_levels
from aerodet.training.data.transforms import compute_zoom, invert_matrix, sample_linear_transform

_COARSE_BACKGROUND_PROBABILITY = 0.15
"""Probability that a uniformly positioned window is at a scale level above 0."""
_MAX_FIT_ATTEMPTS = 8
_MAX_CELL_FILL = 0.95


@dataclass(frozen=True)
class TrainingImage:
    """An image with its annotations. Annotation pixels are source pixels times `scale_factors`."""

    source: ImageSource
    sample: Sample
    scale_factors: FloatArray
    """(2,): the x and y factors that give the source square pixels within the training GSD range."""
    annotated_class_mask: BoolArray
    """(classes,), or (1,) for all classes: whether the image is annotated for a class."""
    has_only_envelopes: bool = False
    """Whether its data set has horizontal labels while another data set of the run has oriented ones."""


class Region(NamedTuple):
    """The image, object and transform of a window, or of one cell of a mosaic."""

    image_index: int
    object_box: FloatArray | None
    """(5,): the horizontal box of the object to show, in annotation pixels; None for any position."""
    matrix: FloatArray
    """(2, 2): from annotation pixels to window pixels."""
    level: int

    @property
    def object_size(self) -> float:
        """The object's longer side in window pixels, or 0 without an object."""
        return 0 if self.object_box is None else float(np.abs(self.matrix * self.object_box[2:4]).max())

    def shrink_to_fit(self, cell_size: int) -> Region:
        """Return the region, reduced if its object would not fit a square of `cell_size` window pixels."""
        if self.object_box is None:
            return self
        extent = (np.abs(self.matrix) @ self.object_box[2:4]).max()
        return self._replace(matrix=self.matrix * min(1, _MAX_CELL_FILL * cell_size / extent))


class _Triangulation(NamedTuple):
    vertices: FloatArray
    """(T, 3, 2)."""
    cumulative_probabilities: FloatArray
    """(T,), by area."""


class RegionSampler:
    """Draws regions around objects, or uniformly over the annotated area."""

    def __init__(self, images: Sequence[TrainingImage], recipe: Recipe, scale: float, oriented: bool) -> None:
        """`scale` is in window pixels per annotation pixel, before augmentation."""
        self._images = images
        self._recipe = recipe
        self._scale = scale
        self._oriented = oriented
        scale_factors = np.array([image.scale_factors for image in images])
        self.image_sizes = scale_factors * [image.source.get_size() for image in images]
        """(images, 2): width and height in annotation pixels."""
        annotations = [image.sample.annotations for image in images]
        max_side = max(item.horizontal_boxes[item.trainable_mask, 2:4].max(initial=0) for item in annotations)
        self.level_count = count_inference_levels(max_side * scale) if recipe.use_scale_levels else 1
        pixel_counts = scale_factors.prod(axis=1) * [image.source.count_roi_pixels(scale) for image in images]
        window_counts = np.maximum(1, pixel_counts / recipe.window_size**2)
        self.windows_per_epoch = math.ceil(window_counts.sum())
        """The number of windows that cover every image once."""
        self._cumulative_image_probabilities = np.cumsum(window_counts / window_counts.sum())
        self._triangulations = [_triangulate_area(image.sample.annotated_area) for image in images]

        object_indices = [np.flatnonzero(item.trainable_mask) for item in annotations]
        self._object_indices = np.concatenate(object_indices)
        self._object_image_indices = np.repeat(np.arange(len(images)), [*map(len, object_indices)])
        class_ids = np.concatenate([item.class_ids[item.trainable_mask] for item in annotations])
        object_weights = self._compute_object_weights(class_ids, window_counts)
        self._cumulative_object_probabilities = np.cumsum(object_weights / object_weights.sum())

    def sample_region(self, rng: Generator) -> Region:
        """Draw an object at a scale level where it fits, or an image. Near a level's limit, either level."""
        recipe = self._recipe
        matrix = sample_linear_transform(rng, recipe, self._oriented) if recipe.augment else np.eye(2)
        matrix = matrix * self._scale
        if not len(self._object_indices) or rng.random() < recipe.background_probability:
            image_index = _sample_index(self._cumulative_image_probabilities, rng)
            object_box = None
            coarse_level = int(rng.integers(1, max(self.level_count, 2)))
            level = coarse_level if rng.random() < _COARSE_BACKGROUND_PROBABILITY else 0
        else:
            index = _sample_index(self._cumulative_object_probabilities, rng)
            image_index = int(self._object_image_indices[index])
            object_box = self._images[image_index].sample.annotations.horizontal_boxes[
                self._object_indices[index]
            ]
            zoom = compute_zoom(matrix)
            level = count_levels(object_box[2:4].max() * zoom * rng.uniform(0.95, 1.35)) - 1
        if recipe.augment and self._oriented and self._images[image_index].has_only_envelopes:
            # An envelope is unknown after a rotation by any angle, so only the zoom is kept.
            zoom = compute_zoom(matrix)
            matrix = sample_linear_transform(rng, recipe, oriented=False)
            matrix *= zoom / compute_zoom(matrix)
        level = min(level, self.level_count - 1)
        return Region(image_index, object_box, matrix / LEVEL_STRIDE**level, level)

    def sample_fitting_region(self, max_object_size: int, rng: Generator) -> Region:
        """Draw a region whose object is under `max_object_size` window pixels, if a few attempts give one."""
        for _ in range(_MAX_FIT_ATTEMPTS):
            region = self.sample_region(rng)
            if region.object_size < max_object_size:
                break
        return region

    def sample_center(self, region: Region, size: tuple[int, int], rng: Generator) -> FloatArray:
        """Draw the center (2,), in annotation pixels, of a window of `size` (width, height) on `region`."""
        half_extent = np.hypot(*(invert_matrix(region.matrix) * size).T) / 2
        image_size = self.image_sizes[region.image_index]
        triangulation = self._triangulations[region.image_index]
        if region.object_box is not None:
            max_offset = np.maximum(half_extent - region.object_box[2:4] / 3, half_extent / 4)
            if self._recipe.keep_objects_whole:
                max_offset = np.maximum(half_extent - region.object_box[2:4] / 2, 0)
            center = region.object_box[:2] + rng.uniform(-1, 1, 2) * max_offset
        elif triangulation:
            barycentric_coordinates = rng.dirichlet(np.ones(3))
            triangle_index = _sample_index(triangulation.cumulative_probabilities, rng)
            center = barycentric_coordinates @ triangulation.vertices[triangle_index]
        else:
            center = rng.uniform(0, image_size)
        # Some windows extend past the image's edge, as inference tiles do.
        inside_fraction = rng.uniform(0.65, 1) if self._recipe.augment else 1
        margin = np.minimum(half_extent * inside_fraction, image_size / 2)
        return np.asarray(np.minimum(np.maximum(center, margin), image_size - margin))

    def _compute_object_weights(self, class_ids: IndexArray, window_counts: FloatArray) -> FloatArray:
        """Return sampling weights under which images and classes go by the square root of their counts."""
        image_indices = self._object_image_indices
        windows_per_object = window_counts[image_indices] / np.bincount(image_indices)[image_indices]
        weights: FloatArray = np.minimum(1, np.sqrt(windows_per_object / np.median(window_counts)))
        # A class is balanced separately in each data set, which its annotated classes identify.
        unannotated_masks = ~np.array([image.annotated_class_mask for image in self._images])
        group_keys = np.column_stack([class_ids, unannotated_masks[image_indices]])
        group_ids = np.unique(group_keys, axis=0, return_inverse=True)[1].ravel()
        weights /= np.sqrt(np.bincount(group_ids, weights)[group_ids])
        return weights


def _sample_index(cumulative_probabilities: FloatArray, rng: Generator) -> int:
    return int(cumulative_probabilities[:-1].searchsorted(rng.random()))


def _triangulate_area(area: shapely.Geometry | None) -> _Triangulation | None:
    if area is None:
        return None
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(area))
    vertices = shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3]
    return _Triangulation(vertices, np.cumsum(shapely.area(triangles)) / area.area)
