"""The cells of a head's feature maps, and the search for the cells in each box.

The number of candidate cells follows from the targets, which are on the CPU. Every tensor on the device
therefore has a size that is known in advance, and nothing here synchronizes with the device.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from aerodet.ops.boxes import IndexArray, boxes_to_bounds
from aerodet.ops.tensor_boxes import project_onto_axes
from aerodet.training.data.batch import copy_to_device
from aerodet.training.data.window import MASK_CELL_SIZE, Targets

_ROUNDING_MARGIN = 0.01
"""In pixels. It keeps a cell center that lies on a box's edge among the candidates."""


class CandidateCells(NamedTuple):
    """P pairs of a box and a cell whose center is within that box's envelope, ordered by box and cell."""

    box_indices: Tensor
    """(P,)."""
    cell_indices: Tensor
    """(P,)."""
    inside_mask: Tensor
    """(P,): whether the center is within the box itself."""
    counts: Tensor
    """(boxes,): the number of pairs of each box, which is at least one."""


@dataclass(frozen=True)
class AnchorGrid:
    """The cells of a window of `width` × `height` pixels, ordered by level, row and column."""

    strides: Sequence[int]
    width: int
    height: int
    cell_centers: Tensor
    """(cells, 2): x and y in pixels, on the model's device."""

    @property
    def level_sizes(self) -> IndexArray:
        """(levels, 2): the columns and rows of each level."""
        return np.array([(self.width // stride, self.height // stride) for stride in self.strides], np.int64)

    @property
    def level_offsets(self) -> IndexArray:
        """(levels,): the index of each level's first cell."""
        cell_counts = self.level_sizes.prod(axis=1)
        return np.cumsum(cell_counts) - cell_counts

    def find_cells_in_boxes(self, boxes: Tensor) -> CandidateCells:
        """Return the candidate cells of `boxes` (N, 5), which are on the CPU."""
        device = self.cell_centers.device
        ranges = self._compute_cell_ranges(boxes)
        pair_count = int(ranges[:, 0].sum())
        counts, first_cells, column_counts, row_strides = copy_to_device(torch.from_numpy(ranges), device).T
        range_indices = torch.repeat_interleave(counts, output_size=pair_count)
        positions = torch.arange(pair_count, device=device) - (counts.cumsum(0) - counts)[range_indices]
        column_counts = column_counts[range_indices]
        row_offsets = positions // column_counts * row_strides[range_indices]
        cell_indices = first_cells[range_indices] + row_offsets + positions % column_counts
        box_indices = range_indices // len(self.strides)
        pair_boxes = copy_to_device(boxes, device)[box_indices]
        x, y = project_onto_axes(self.cell_centers[cell_indices] - pair_boxes[:, :2], pair_boxes[:, 4])
        inside_mask = (x.abs() <= pair_boxes[:, 2] / 2) & (y.abs() <= pair_boxes[:, 3] / 2)
        return CandidateCells(
            box_indices, cell_indices, inside_mask, counts.reshape(-1, len(self.strides)).sum(1)
        )

    def compute_ignore_mask(self, ignored_boxes: Tensor, targets: Targets[Tensor], batch_size: int) -> Tensor:
        """Return (B, cells, classes or 1): where a class is not trained as background.

        `targets` are on the device, and `ignored_boxes` are their ignored boxes on the CPU.
        """
        cell_count = len(self.cell_centers)
        candidates = self.find_cells_in_boxes(ignored_boxes)
        rows = targets.ignored_image_indices[candidates.box_indices] * cell_count + candidates.cell_indices
        mask = scatter_mask(rows, candidates.inside_mask, batch_size * cell_count).view(
            batch_size, cell_count, 1
        )
        if targets.unannotated_mask is None:
            return mask
        mask_columns, mask_rows = (self.cell_centers // MASK_CELL_SIZE).long().T
        return mask | targets.unannotated_mask[:, mask_rows, mask_columns]

    def _compute_cell_ranges(self, boxes: Tensor) -> IndexArray:
        """Return (N × levels, 4): each range's cell count, first cell, columns, and its level's columns."""
        bounds = boxes_to_bounds(boxes.double().numpy())[:, None]
        strides = np.array(self.strides)[:, None]
        level_sizes = self.level_sizes
        first = np.ceil((bounds[..., :2] - _ROUNDING_MARGIN) / strides - 0.5).clip(0, level_sizes - 1)
        last = np.floor((bounds[..., 2:] + _ROUNDING_MARGIN) / strides - 0.5).clip(first, level_sizes - 1)
        sizes = last - first + 1
        first_cells = self.level_offsets + first[..., 1] * level_sizes[:, 0] + first[..., 0]
        fields = np.broadcast_arrays(sizes.prod(axis=2), first_cells, sizes[..., 0], level_sizes[:, 0])
        return np.stack(fields, -1).reshape(-1, 4).astype(np.int64)


def scatter_masked(base: Tensor, indices: Tensor, values: Tensor, mask: Tensor) -> Tensor:
    """Return a copy of the 1-D `base`, with `values` at those `indices` for which `mask` is true."""
    # The other values go to one extra element: boolean indexing would synchronize with the device.
    padded = torch.cat([base, base[:1]])
    padded.scatter_(0, torch.where(mask, indices, len(base)).flatten(), values.flatten())
    return padded[:-1]


def scatter_mask(indices: Tensor, mask: Tensor, size: int) -> Tensor:
    """Return a boolean tensor (size,) that is true at those `indices` for which `mask` is true."""
    return scatter_masked(mask.new_zeros(size), indices, mask, mask)
