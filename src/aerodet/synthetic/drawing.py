"""Vector drawing. A point is a complex number, x + yj in pixels, so that multiplication rotates it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

type Points = NDArray[np.complex128]
type Color = tuple[float, float, float]

SHADOW_OFFSET = -0.42 - 0.62j
"""The displacement of a shadow per pixel of height."""
UNIT_CIRCLE: Points = np.exp(2j * np.pi * np.arange(40) / 40)
"""A regular 40-gon of radius 1."""

_FRACTIONAL_BITS = 4
"""The precision of the fixed-point coordinates passed to OpenCV."""
_FILLED = 0
"""The `line_width` of a filled polygon."""


class Layer(Enum):
    """The drawing layers, bottom first.

    STAIN and SHADOW have one channel: the first component of a color scales the illumination of the ground.
    """

    SOIL = auto()
    PAVING = auto()
    STAIN = auto()
    SHADOW = auto()
    RAISED = auto()


def choose_item[T](rng: np.random.Generator, items: Sequence[T]) -> T:
    """Return one of `items`, with uniform probability."""
    return items[int(rng.integers(len(items)))]


def scale_color(color: Color, gain: float) -> Color:
    """Multiply each channel of `color` by `gain`."""
    return color[0] * gain, color[1] * gain, color[2] * gain


def make_rectangle(top_left: complex, size: complex) -> Points:
    """Return the corners (4,) of an axis-aligned rectangle, clockwise from `top_left`."""
    return np.array([top_left, top_left + size.real, top_left + size, top_left + size.imag * 1j])


def repeat_shape(shape: Points, step: complex, count: int) -> Points:
    """Return `count` copies (count, K) of `shape` (K,), each translated by `step` from the previous one."""
    return np.asarray(shape + step * np.arange(count)[:, None])


def sample_points(rng: np.random.Generator, top_left: complex, size: complex, count: int) -> Points:
    """Return points (count,) distributed uniformly in an axis-aligned rectangle."""
    axes = np.array([size.real, size.imag * 1j])
    return np.asarray(top_left + rng.random((count, 2)) @ axes)


class _Primitive(NamedTuple):
    """Polylines or convex polygons of one style, (K,) or (N, K), in scene coordinates."""

    points: Points
    color: Color
    line_width: int


class Drawing:
    """The vector graphics of one parcel. A local point `p` is at `origin + rotation * p` in the scene."""

    def __init__(self, origin: complex, rotation: complex) -> None:
        self._origin = origin
        self._rotation = rotation
        self._primitives: dict[Layer, list[_Primitive]] = {layer: [] for layer in Layer}

    def add_lines(self, layer: Layer, lines: ArrayLike, color: Color, line_width: int = 1) -> None:
        """Add one polyline (K,) or several (N, K), in local coordinates."""
        scene_points = self._origin + self._rotation * np.asarray(lines)
        self._primitives[layer].append(_Primitive(scene_points, color, line_width))

    def add_polygons(self, layer: Layer, polygons: ArrayLike, color: Color) -> None:
        """Add one filled convex polygon (K,) or several (N, K), in local coordinates."""
        self.add_lines(layer, polygons, color, _FILLED)

    def add_shadow(self, polygon: Points, top_height: float, bottom_height: float = 0) -> None:
        """Add the shadow of a prism with the convex cross-section `polygon` (K,); heights are in pixels."""
        top_shadow = polygon + SHADOW_OFFSET * top_height
        bottom_shadow = polygon + SHADOW_OFFSET * bottom_height
        points = np.concatenate([top_shadow, bottom_shadow])
        coordinates = points.astype(np.complex64).view(np.float32).reshape(-1, 2)
        hull_indices = cv2.convexHull(coordinates, returnPoints=False).ravel().astype(np.intp)
        self.add_polygons(Layer.SHADOW, points[hull_indices], (88, 0, 0))

    def rasterize_layer(self, layer: Layer, image: NDArray[Any], top_left: complex) -> None:
        """Draw `layer` in place on `image`, whose top-left corner is at `top_left` in the scene."""
        # Antialiasing is slow, and the soil and stain layers are blurred afterwards.
        line_type = cv2.LINE_8 if layer in (Layer.SOIL, Layer.STAIN) else cv2.LINE_AA
        first_pixel_center = top_left + 0.5 + 0.5j
        for points, color, line_width in self._primitives[layer]:
            scaled_points = (points - first_pixel_center) * 2**_FRACTIONAL_BITS
            coordinates = scaled_points.view(np.float64).astype(np.int32)
            shapes = list(coordinates.reshape(-1, points.shape[-1], 2))
            if line_width == _FILLED:
                for shape in shapes:
                    cv2.fillConvexPoly(image, shape, color, line_type, _FRACTIONAL_BITS)
            else:
                cv2.polylines(image, shapes, False, color, line_width, line_type, _FRACTIONAL_BITS)
