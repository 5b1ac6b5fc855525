"""Keypoints with 64-bit descriptors that are invariant to translation, rotation, scale and reflection.

Keypoints are extrema of a difference of Gaussians. A descriptor holds the signs of the low-frequency DCT
coefficients of the patch around one, in an orientation and a handedness that the patch itself determines.
"""

import math
from typing import NamedTuple, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from aerodet.datasets.splits.code_index import CodeArray, pack_codes
from aerodet.datasets.splits.thumbnails import GrayImage, reduce_image
from aerodet.ops.boxes import BoolArray, FloatArray
from aerodet.storage.training_record import KEYPOINT_DTYPE, Fingerprint

type ComplexArray = NDArray[np.complex128]

_PATCH_RADIUS = 5.5
"""In units of a keypoint's scale."""
_BASE_SIGMA = 0.9
_LAYERS_PER_OCTAVE = 2
_MIN_OCTAVE_SIDE = 24
_MIN_RESPONSE = 0.4
"""In gray levels."""
_MAX_CURVATURE_RATIO = 8
"""An extremum on a ridge has a greater ratio of principal curvatures, and no stable position."""
_SUPPRESSION_KERNEL = np.ones((7, 7), np.uint8)
"""A keypoint has the greatest response in this neighborhood."""
_PATCH_SIDE = 12

_POSITION_STEPS = 65535
"""Per long side of the image."""
_SCALE_STEPS = 12
"""Per octave, from a scale of one pixel."""
_ANGLE_STEPS = 128
"""Per turn. The next bit of `orientation` is set for a mirrored patch."""


class Keypoints(NamedTuple):
    """N keypoints in source pixels. A point is the complex number x + iy."""

    codes: CodeArray
    points: ComplexArray
    axes: ComplexArray
    """The direction of each patch's x axis, with the keypoint's scale as its length."""
    mirrored_mask: BoolArray

    @classmethod
    def unpack(cls, *fingerprints: Fingerprint) -> Self:
        """Return the concatenated keypoints of `fingerprints`."""
        rows = np.frombuffer(b"".join(item.keypoints for item in fingerprints), KEYPOINT_DTYPE)
        steps = np.repeat(
            [max(item.size) / _POSITION_STEPS for item in fingerprints], count_keypoints(*fingerprints)
        )
        is_mirrored, angle_indices = np.divmod(rows["orientation"], _ANGLE_STEPS)
        axes = _SCALES[rows["scale"]] * _DIRECTIONS[angle_indices]
        return cls(rows["code"].copy(), (rows["x"] + 1j * rows["y"]) * steps, axes, is_mirrored > 0)


def count_keypoints(*fingerprints: Fingerprint) -> list[int]:
    """Return the number of keypoints of each of `fingerprints`."""
    return [len(item.keypoints) // KEYPOINT_DTYPE.itemsize for item in fingerprints]


def _create_patch_basis() -> tuple[NDArray[np.complex64], GrayImage, BoolArray]:
    """Return the sample offsets (S,) in the unit disk, 65 DCT functions (S, 65), and which are odd in y.

    The first function determines the handedness, and the others give the descriptor's bits.
    """
    coordinates = (np.arange(_PATCH_SIDE) + 0.5) / _PATCH_SIDE
    x, y = np.meshgrid(coordinates, coordinates)
    offsets = (2 * x - 1) + 1j * (2 * y - 1)
    disk_mask = np.abs(offsets) <= 1.1
    frequencies = sorted(np.ndindex(_PATCH_SIDE, _PATCH_SIDE), key=lambda pair: pair[0] ** 2 + pair[1] ** 2)
    # The mean, and the gradient that fixes the orientation, carry no information.
    x_frequencies, y_frequencies = np.array(frequencies[3:68]).T
    basis = np.cos(np.pi * x[disk_mask, None] * x_frequencies) * np.cos(
        np.pi * y[disk_mask, None] * y_frequencies
    )
    basis -= basis.mean(axis=0)
    return (offsets[disk_mask] / 1.1).astype(np.complex64), basis.astype(np.float32), y_frequencies % 2 == 1


_PATCH_OFFSETS, _PATCH_BASIS, _ODD_MASK = _create_patch_basis()
_GRADIENT_WEIGHTS = _PATCH_OFFSETS * np.exp(-2 * np.abs(_PATCH_OFFSETS) ** 2)
_SCALES = 2 ** (np.arange(256) / _SCALE_STEPS)
_DIRECTIONS = np.exp(2j * np.pi * np.arange(_ANGLE_STEPS) / _ANGLE_STEPS)


def extract_keypoints(pixels: GrayImage, reduction: int, size: tuple[int, int]) -> bytes:
    """Return `Fingerprint.keypoints` of an image of `size`, from its `pixels` at 1 / `reduction` scale."""
    if min(pixels.shape) < _MIN_OCTAVE_SIDE:
        return b""
    atlas, octave_bounds = _build_octave_atlas(pixels)
    sigmas = _BASE_SIGMA * 2 ** (np.arange(_LAYERS_PER_OCTAVE + 3) / _LAYERS_PER_OCTAVE)
    base_layer = _blur_image(atlas, _BASE_SIGMA)
    responses = np.empty((len(sigmas) - 1, *atlas.shape), np.float32)
    layer = base_layer
    for response, increment in zip(responses, np.sqrt(np.diff(sigmas**2)), strict=True):
        next_layer = _blur_image(layer, increment)
        cv2.absdiff(layer, next_layer, dst=response)
        layer = next_layer
    x, y, layer_positions = _find_extrema(responses)
    scales = _BASE_SIGMA * 2 ** ((layer_positions + 0.5) / _LAYERS_PER_OCTAVE)

    left, top, right, bottom = octave_bounds.T[..., None]
    border_distances = np.minimum(np.minimum(x - left, right - x), np.minimum(y - top, bottom - y))
    octaves, indices = np.nonzero(border_distances >= _PATCH_RADIUS * scales)
    if not len(indices):
        return b""
    points = (x + 1j * y)[indices]
    codes, angles, mirrored_mask = _describe_patches(base_layer, points, scales[indices])

    octave_reductions = reduction * 2.0**octaves
    origins = octave_bounds[octaves, 0] + 1j * octave_bounds[octaves, 1]
    positions = (points - origins) * octave_reductions * _POSITION_STEPS / max(size)
    rows = np.empty(len(indices), KEYPOINT_DTYPE)
    rows["code"] = codes
    rows["x"] = positions.real.round()
    rows["y"] = positions.imag.round()
    rows["scale"] = (np.log2(scales[indices] * octave_reductions) * _SCALE_STEPS).round()
    rows["orientation"] = (
        angles / math.tau * _ANGLE_STEPS
    ).round() % _ANGLE_STEPS + _ANGLE_STEPS * mirrored_mask
    return rows.tobytes()


def _blur_image(pixels: GrayImage, sigma: float) -> GrayImage:
    kernel_side = 2 * math.ceil(2.2 * sigma) + 1
    return np.asarray(cv2.GaussianBlur(pixels, (kernel_side, kernel_side), sigma), np.float32)


def _build_octave_atlas(pixels: GrayImage) -> tuple[GrayImage, FloatArray]:
    """Return one image that holds every octave, so that each filter runs once, and their bounds (N, 4)."""
    height, width = pixels.shape
    atlas = np.full((height, width + width // 2), pixels.mean(), np.float32)
    atlas[:, :width] = pixels
    bounds = [(0, 0, width, height)]
    top = 0
    octave = reduce_image(pixels, 2)
    while min(octave.shape) >= _MIN_OCTAVE_SIDE:
        bottom = top + octave.shape[0]
        right = width + octave.shape[1]
        atlas[top:bottom, width:right] = octave
        bounds.append((width, top, right, bottom))
        top = bottom
        octave = reduce_image(octave, 2)
    return atlas, np.array(bounds, np.float64)


def _find_extrema(responses: GrayImage) -> tuple[FloatArray, FloatArray, FloatArray]:
    """Return the interpolated x, y and layer of the local maxima of `responses` (layers, height, width)."""
    _, height, width = responses.shape
    inner_responses = responses[1:-1]
    neighborhood_maxima = cv2.dilate(inner_responses.max(axis=0, initial=_MIN_RESPONSE), _SUPPRESSION_KERNEL)
    indices = np.flatnonzero(inner_responses == neighborhood_maxima) + height * width
    strides = np.array([[1], [width], [height * width], [width + 1], [width - 1]])
    centers = responses.take(indices)
    after = responses.take(indices + strides)
    before = responses.take(indices - strides)
    curvatures = 2 * centers - after - before
    determinants = curvatures[0] * curvatures[1] - ((curvatures[3] - curvatures[4]) / 4) ** 2
    max_trace_ratio = (_MAX_CURVATURE_RATIO + 1) ** 2 / _MAX_CURVATURE_RATIO
    keep_mask = (curvatures[0] + curvatures[1]) ** 2 < max_trace_ratio * determinants
    keep_mask &= centers > np.maximum(after[2], before[2])
    offsets = (after - before)[:3, keep_mask] / (2 * curvatures[:3, keep_mask])
    layers, rows, columns = np.unravel_index(indices[keep_mask], responses.shape)
    return columns + offsets[0] + 0.5, rows + offsets[1] + 0.5, layers + offsets[2]


def _describe_patches(
    pixels: GrayImage, points: ComplexArray, scales: FloatArray
) -> tuple[CodeArray, FloatArray, BoolArray]:
    """Return the descriptor, the angle in radians and the handedness of the patch at each of `points`."""
    centers = (points - (0.5 + 0.5j)).astype(np.complex64)[:, None]

    def sample_patches(axes: ComplexArray) -> GrayImage:
        positions = centers + (_PATCH_RADIUS * axes).astype(np.complex64)[:, None] * _PATCH_OFFSETS
        return np.asarray(cv2.remap(pixels, positions.real, positions.imag, cv2.INTER_LINEAR), np.float32)

    # `einsum` does not start the threads of BLAS, which would compete with the decoding threads.
    upright_patches = sample_patches(scales.astype(np.complex128))
    angles = np.angle(np.einsum("ns,s->n", upright_patches, _GRADIENT_WEIGHTS))
    oriented_axes = np.asarray(scales * np.exp(1j * angles), np.complex128)
    signs = np.einsum("ns,sc->nc", sample_patches(oriented_axes), _PATCH_BASIS) > 0
    mirrored_mask = signs[:, 0]
    return pack_codes((signs ^ (mirrored_mask[:, None] & _ODD_MASK))[:, 1:]), angles, mirrored_mask
