"""Rasterization of drawings, with surface texture, illumination, sensor blur and sensor noise."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from aerodet.synthetic.drawing import Drawing, Layer

CELL_SIZE = 1024
"""The side, in pixels, of the grid cells in which a scene is rendered."""

_PADDING = 8
"""Pixels rendered around a cell, so that blurring is continuous across cell boundaries."""
_PADDED_SIZE = CELL_SIZE + 2 * _PADDING
_HAZE_LEVEL = 14
_MAX_NOISE_OFFSET = 256
_UNIT_GAIN = 128
"""The texture value that leaves a pixel unchanged."""
_SKYLIGHT_LEVELS = (0, 12, 40)
"""The RGB illumination of a full shadow, out of 255."""


@cache
def _generate_texture(
    contrast: float, spectral_slope: float, channel_weights: tuple[float, float, float]
) -> NDArray[Any]:
    """Return fractal RGB gains with the period of a cell. A greater `spectral_slope` gives larger patches."""
    frequencies = np.hypot(np.fft.fftfreq(CELL_SIZE)[:, None], np.fft.rfftfreq(CELL_SIZE)) + 1 / 200
    amplitudes = (frequencies**-spectral_slope).astype(np.float32)
    rng = np.random.default_rng(round(100 * spectral_slope))
    phases = rng.random(frequencies.shape, np.float32) * (2 * np.pi)
    field = np.fft.irfft2(amplitudes * (np.cos(phases) + 1j * np.sin(phases)))
    field = np.pad(field * (_UNIT_GAIN * contrast / field.std()), _PADDING, "wrap")
    channels = [_UNIT_GAIN + 0.5 + field * weight for weight in channel_weights]
    return cv2.merge([channel.clip(0, 255).astype(np.uint8) for channel in channels])


@cache
def _generate_sensor_noise() -> NDArray[Any]:
    """Return RGB Gaussian noise with mean `_HAZE_LEVEL`, from which each cell takes a random crop."""
    size = _PADDED_SIZE + _MAX_NOISE_OFFSET
    noise = np.random.default_rng(0).standard_normal((size, size), np.float32)
    channels = [_HAZE_LEVEL + deviation * noise for deviation in (2.2, 2.0, 2.4)]
    return cv2.merge([channel.clip(0).astype(np.uint8) for channel in channels])


def render_cell(drawings: Sequence[Drawing], top_left: complex, rng: np.random.Generator) -> NDArray[Any]:
    """Return the uint8 RGB pixels (CELL_SIZE, CELL_SIZE, 3) of the cell at `top_left` in the scene."""
    padded_top_left = top_left - _PADDING * (1 + 1j)

    def rasterize_layer(layer: Layer, target: NDArray[Any]) -> None:
        for drawing in drawings:
            drawing.rasterize_layer(layer, target, padded_top_left)

    image: NDArray[Any] = np.zeros((_PADDED_SIZE, _PADDED_SIZE, 3), np.uint8)
    rasterize_layer(Layer.SOIL, image)
    soil_texture = _generate_texture(0.13, 1.15, (1.1, 0.88, 0.95))
    image = cv2.multiply(cv2.blur(image, (3, 3)), soil_texture, scale=1 / _UNIT_GAIN)

    rasterize_layer(Layer.PAVING, image)
    paving_texture = _generate_texture(0.04, 1.15, (1, 1, 1))
    image = cv2.multiply(image, paving_texture, scale=1 / _UNIT_GAIN)

    illumination: NDArray[Any] = np.full((_PADDED_SIZE, _PADDED_SIZE), 255, np.uint8)
    rasterize_layer(Layer.STAIN, illumination)
    illumination = cv2.blur(illumination, (7, 7))
    rasterize_layer(Layer.SHADOW, illumination)
    channel_gains = [
        cv2.convertScaleAbs(illumination, alpha=1 - level / 255, beta=level) for level in _SKYLIGHT_LEVELS
    ]
    image = cv2.multiply(image, cv2.merge(channel_gains), scale=1 / 255)

    rasterize_layer(Layer.RAISED, image)
    noise_x, noise_y = rng.integers(_MAX_NOISE_OFFSET, size=2)
    noise = _generate_sensor_noise()[noise_y : noise_y + _PADDED_SIZE, noise_x : noise_x + _PADDED_SIZE]
    image = cv2.add(cv2.GaussianBlur(image, (3, 3), 0.7), noise)
    return image[_PADDING:-_PADDING, _PADDING:-_PADDING]
