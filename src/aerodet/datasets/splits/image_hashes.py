"""Hashes of a whole thumbnail, which identify copies, and of its lines, which identify overlapping tiles."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from aerodet.datasets.splits.code_index import CODE_BITS, CodeArray, pack_codes
from aerodet.datasets.splits.thumbnails import GrayImage, compute_reduction, reduce_image
from aerodet.ops.boxes import BoolArray, IndexArray

type SignArray = NDArray[np.int8]

LINE_THUMBNAIL_SIDE = 160
"""Lines are hashed at this size or less in every data set, so that all hashes are comparable."""
BORDER_DEPTHS = (2, 4, 6)
"""The distances from each border of the lines that a fingerprint stores, in thumbnail pixels."""
_MIN_LINE_THUMBNAIL_SIDE = 16
_MIN_LINE_CONTRAST = 0.25
_MIN_LINE_TEXTURE_FRACTION = 0.6
_MIN_LINE_SIGN_CHANGES = 24
"""The smooth lines of unrelated images have similar codes. 99% of RSOD's lines have at least this many."""

_LAYOUT_SIDE = 24
_MIN_LAYOUT_CONTRAST = 0.75
"""In gray levels. A cell that differs less from its neighbors has no stable sign."""
_MIN_LAYOUT_CELL_COUNT = 200
_MIN_LAYOUT_SIMILARITY = 0.87

DIHEDRAL_TRANSFORMS = [
    (is_transposed, y_step, x_step)
    for is_transposed in (False, True)
    for y_step in (1, -1)
    for x_step in (1, -1)
]
"""The flips and quarter turns of an array: an optional transposition, then a slice step for each axis."""


class LineCodes(NamedTuple):
    """The hashes of the columns and of the rows of a thumbnail. Zero denotes a line with no texture."""

    column_codes: CodeArray
    row_codes: CodeArray

    def select_border_codes(self) -> bytes:
        """Return `Fingerprint.border_codes`: an array (axis, lines) for `list_border_indices`."""
        if not len(self.column_codes):
            return b""
        return np.stack([codes[list_border_indices(len(codes))] for codes in self]).tobytes()


def list_border_indices(line_count: int | IndexArray) -> IndexArray:
    """Return the indices (..., lines) of the stored lines, along an axis of `line_count` (...) lines."""
    depths = np.array(BORDER_DEPTHS)
    last_indices = np.asarray(line_count)[..., None] - 1 - depths
    return np.concatenate(np.broadcast_arrays(depths, last_indices), axis=-1)


def compute_line_codes(pixels: GrayImage | None, reduction: int, size: tuple[int, int]) -> LineCodes:
    """Hash each line of an image of `size`, from its `pixels` at 1 / `reduction` scale.

    The bits are the signs of the mixed second derivative, to which axis-parallel edges contribute nothing.
    """
    line_reduction = compute_reduction(size, LINE_THUMBNAIL_SIDE)
    if pixels is None or min(size) < _MIN_LINE_THUMBNAIL_SIDE * line_reduction:
        return LineCodes(np.zeros(0, np.uint64), np.zeros(0, np.uint64))
    thumbnail = reduce_image(pixels, line_reduction // reduction)
    return LineCodes(_hash_rows(np.ascontiguousarray(thumbnail.T)), _hash_rows(thumbnail))


def _hash_rows(pixels: GrayImage) -> CodeArray:
    profiles = np.asarray(cv2.resize(pixels, (CODE_BITS + 1, len(pixels)), interpolation=cv2.INTER_AREA))
    derivatives = np.asarray(cv2.Sobel(np.diff(profiles, axis=1), cv2.CV_32F, 0, 1, ksize=1))
    textured_counts = np.count_nonzero(np.abs(derivatives) > _MIN_LINE_CONTRAST, axis=1)
    signs = derivatives > 0
    is_distinctive = textured_counts >= _MIN_LINE_TEXTURE_FRACTION * CODE_BITS
    is_distinctive &= np.count_nonzero(np.diff(signs, axis=1), axis=1) >= _MIN_LINE_SIGN_CHANGES
    return np.where(is_distinctive, pack_codes(signs), 0)


def compute_layout_hash(pixels: GrayImage) -> bytes:
    """Return `Fingerprint.layout_hash`: the cells that are brighter, and darker, than their neighbors."""
    cells = np.asarray(cv2.resize(pixels, (_LAYOUT_SIDE, _LAYOUT_SIDE), interpolation=cv2.INTER_AREA))
    contrasts = cells - cv2.blur(cells, (3, 3))
    sign_masks = np.stack([contrasts > _MIN_LAYOUT_CONTRAST, contrasts < -_MIN_LAYOUT_CONTRAST])
    return np.packbits(sign_masks).tobytes() if sign_masks.sum() >= _MIN_LAYOUT_CELL_COUNT else b""


def unpack_layout_hashes(layout_hashes: list[bytes]) -> SignArray:
    """Return the signs (N, side, side), each -1, 0 or 1, of nonempty `layout_hashes`."""
    bits = np.unpackbits(np.frombuffer(b"".join(layout_hashes), np.uint8))
    sign_masks = bits.reshape(-1, 2, _LAYOUT_SIDE, _LAYOUT_SIDE).astype(np.int8)
    signs: SignArray = sign_masks[:, 0] - sign_masks[:, 1]
    return signs


def compute_layout_codes(signs: SignArray) -> CodeArray:
    """Return search keys (N,) for `signs` (N, side, side)."""
    return pack_codes(signs[:, 1::3, 1::3].reshape(-1, CODE_BITS) > 0)


def compare_layouts(signs_a: SignArray, signs_b: SignArray) -> BoolArray:
    """Return whether each pair of `signs_a` and `signs_b`, both (N, side, side), is of one image."""
    norms = np.sqrt(np.abs(signs_a).sum(axis=(1, 2)) * np.abs(signs_b).sum(axis=(1, 2)))
    is_similar: BoolArray = (signs_a * signs_b).sum(axis=(1, 2)) >= _MIN_LAYOUT_SIMILARITY * norms
    return is_similar
