"""Training windows and their targets. Loader processes use this module, so it does not import PyTorch."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from aerodet.imagery.radiometry import PixelArray
from aerodet.ops.boxes import BoolArray, IndexArray

MASK_CELL_SIZE = 8
"""Side of a cell of `unannotated_mask`, in window pixels."""


class Window(NamedTuple):
    """One augmented window, with its N objects in its own pixels."""

    pixels: PixelArray
    """uint8, (H, W, bands)."""
    boxes: NDArray[np.float32]
    """(N, 5): center x, center y, width, height and angle."""
    class_ids: IndexArray
    """(N,)."""
    envelope_mask: BoolArray
    """(N,): whether the box is only the horizontal envelope of an object whose angle is not annotated."""
    ignored_boxes: NDArray[np.float32]
    """(M, 5): regions that are not trained as background."""
    unannotated_mask: BoolArray
    """(H / 8, W / 8, classes or 1): the cells in which a class is not annotated, and so has no negatives."""
    source_name: str


class Targets[Array](NamedTuple):
    """The N objects and M ignored regions of B windows, concatenated. See `Window` for the fields."""

    boxes: Array
    class_ids: Array
    envelope_mask: Array
    image_indices: Array
    """(N,): the window of each object."""
    ignored_boxes: Array
    ignored_image_indices: Array
    """(M,)."""
    unannotated_mask: Array | None
    """(B, H / 8, W / 8, classes or 1), or None if every window is annotated for every class."""


def concatenate_targets(windows: Sequence[Window]) -> Targets[NDArray[Any]]:
    """Return the targets of `windows`, as one batch."""
    image_indices = np.arange(len(windows))
    unannotated_masks = [window.unannotated_mask for window in windows]
    return Targets(
        boxes=np.concatenate([window.boxes for window in windows]),
        class_ids=np.concatenate([window.class_ids for window in windows]),
        envelope_mask=np.concatenate([window.envelope_mask for window in windows]),
        image_indices=image_indices.repeat([len(window.boxes) for window in windows]),
        ignored_boxes=np.concatenate([window.ignored_boxes for window in windows]),
        ignored_image_indices=image_indices.repeat([len(window.ignored_boxes) for window in windows]),
        unannotated_mask=np.stack(unannotated_masks) if any(map(np.any, unannotated_masks)) else None,
    )
