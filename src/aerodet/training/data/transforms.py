"""Geometric and photometric augmentation for overhead imagery, which has no canonical orientation."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from aerodet.config.presets import Recipe
from aerodet.imagery.radiometry import PixelArray
from aerodet.ops.boxes import BoxArray, FloatArray, rotate_points

_MAX_ANISOTROPIC_SCALE = 1.12
# Probabilities of a rotation that is not a multiple of 90°.
_ORIENTED_ROTATION_PROBABILITY = 0.8
_HORIZONTAL_ROTATION_PROBABILITY = 0.35
_GRAYSCALE_PROBABILITY = 0.05
_BLUR_PROBABILITY = 0.1
_IDENTITY = np.eye(3)
_LUMA_WEIGHTS = np.array([0.299, 0.587, 0.114])


def sample_linear_transform(rng: Generator, recipe: Recipe, oriented: bool = False) -> FloatArray:
    """Return a 2×2 matrix: a zoom, one of the eight flips and right-angle rotations, and a further rotation.

    Horizontal boxes are rotated only slightly, because their new size is an estimate. Oriented boxes get no
    anisotropic scale, which would shear them.
    """
    zoom = recipe.max_zoom ** rng.triangular(-1, 0, 1)
    axis_scales = zoom * (2 * rng.integers(2, size=2) - 1)
    if oriented:
        angle = rng.uniform(0, np.pi / 2)
        angle *= rng.random() < _ORIENTED_ROTATION_PROBABILITY
    else:
        angle = np.radians(recipe.max_rotation_degrees) * rng.uniform(-1, 1)
        angle *= rng.random() < _HORIZONTAL_ROTATION_PROBABILITY
        axis_scales = axis_scales * _MAX_ANISOTROPIC_SCALE ** (rng.uniform(-1, 1) * np.array([1, -1]))
    return rotate_points(rng.permutation(np.diag(axis_scales)), np.array(angle))


def compute_zoom(matrix: FloatArray) -> float:
    """Return the square root of the factor by which a 2×2 `matrix` scales areas."""
    (a, b), (c, d) = matrix.tolist()
    return math.sqrt(abs(a * d - b * c))


def invert_matrix(matrix: FloatArray) -> FloatArray:
    """Return the inverse of a 2×2 `matrix`, without the overhead per call of `np.linalg.inv`."""
    (a, b), (c, d) = matrix.tolist()
    return np.asarray(np.array([(d, -b), (-c, a)]) / (a * d - b * c))


def transform_horizontal_boxes(boxes: BoxArray, matrix: FloatArray, offset: FloatArray) -> BoxArray:
    """Return horizontal boxes around the transformed inscribed ellipses: objects seldom fill corners."""
    sides = np.linalg.norm(matrix * boxes[:, None, 2:4], axis=2)
    return np.column_stack([boxes[:, :2] @ matrix.T + offset, sides, boxes[:, 4]])


def jitter_colors(pixels: PixelArray, rng: Generator, channel_shuffle_probability: float = 0) -> PixelArray:
    """Return `pixels` (H, W, bands) with random saturation, color balance, contrast, brightness and blur.

    Black pixels are nodata, and stay black. Bands after the third get only a random gain.
    """
    saturation = 0.0 if rng.random() < _GRAYSCALE_PROBABILITY else rng.uniform(0.6, 1.4)
    contrast = 2 ** rng.triangular(-1, 0, 0.5)
    saturation_matrix = saturation * _IDENTITY + (1 - saturation) * _LUMA_WEIGHTS
    color_matrix = saturation_matrix * rng.normal(1, 0.03, (3, 1)) * contrast
    if channel_shuffle_probability and rng.random() < channel_shuffle_probability:
        color_matrix = rng.permutation(color_matrix)
    brightness = rng.uniform(0, 160) * (1 - contrast) + rng.uniform(-15, 15)
    rgb = np.ascontiguousarray(pixels[..., :3])
    result = cv2.transform(rgb, np.concatenate([color_matrix, [[brightness]] * 3], axis=1))
    if rng.random() < _BLUR_PROBABILITY:
        result = cv2.GaussianBlur(result, (5, 5), rng.uniform(0.4, 1))
    valid_mask = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    if cv2.countNonZero(valid_mask) < valid_mask.size:
        result = cv2.copyTo(result, valid_mask)
    if pixels.shape[2] > 3:
        gains = rng.normal(1, 0.08, pixels.shape[2] - 3).astype(np.float32)
        result = np.dstack([result, (pixels[..., 3:] * gains).clip(0, 255).astype(np.uint8)])
    return np.asarray(result, np.uint8)
