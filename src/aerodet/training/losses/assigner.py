"""Target assignment for both heads. Each object has K anchor slots, and a mask marks the positive ones."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from aerodet.models.heads.anchor_based import ANCHORS_PER_CELL
from aerodet.models.interfaces import Predictions
from aerodet.ops.tensor_boxes import (
    compute_envelopes,
    compute_iou_and_giou,
    compute_rotated_iou,
    compute_shape_iou,
)
from aerodet.training.data.batch import copy_to_device
from aerodet.training.data.window import Targets
from aerodet.training.losses.anchor_grid import AnchorGrid

TOP_K = 13
"""The most positive anchors that task-aligned assignment gives one object."""
_IOU_EXPONENT = 6
_SHAPE_IOU_THRESHOLD = 0.213
"""Besides its best anchor box, an object is assigned to every one whose shape IoU is above this."""


class Assignment(NamedTuple):
    """The positive anchors of N objects. No anchor is positive for two objects."""

    rows: Tensor
    """(N, K): indices into the batch's flattened anchors, B × A. They are valid indices in every slot."""
    positive_mask: Tensor
    """(N, K)."""


@torch.no_grad()
def assign_task_aligned(
    predictions: Predictions, boxes: Tensor, targets: Targets[Tensor], grid: AnchorGrid
) -> tuple[Assignment, Tensor]:
    """Assign each object to the anchors that predict it best (DFCformer, eq. 30).

    `targets` are on the device, and `boxes` are their boxes on the CPU. Also returns the target scores
    (N, K): the alignments, scaled so that an object's best is its best IoU, and zero in the unused slots.
    """
    candidates = grid.find_cells_in_boxes(_enlarge_to_cell(boxes, grid.strides[0]))
    object_indices = candidates.box_indices
    rows = targets.image_indices[object_indices] * len(grid.cell_centers) + candidates.cell_indices
    predicted_boxes = predictions.boxes.flatten(0, 1)[rows]
    target_boxes = targets.boxes[object_indices]
    if predictions.angle_vectors is None:
        iou = compute_iou_and_giou(predicted_boxes, target_boxes)[0].nan_to_num()
    else:
        envelope_mask = targets.envelope_mask[object_indices, None]
        predicted_boxes = torch.where(envelope_mask, compute_envelopes(predicted_boxes), predicted_boxes)
        iou = compute_rotated_iou(predicted_boxes, target_boxes)
    scores = predictions.logits.flatten(0, 1)[rows, targets.class_ids[object_indices]].sigmoid()
    alignments = (scores * iou**_IOU_EXPONENT).clamp(min=1e-30) * candidates.inside_mask

    # The candidates of an object are contiguous, so after the sort its best K are the first of its range.
    order = sort_within_groups(object_indices, alignments)
    ranks = torch.arange(TOP_K, device=order.device)
    counts = candidates.counts[:, None]
    selected = order[counts.cumsum(0) - counts + torch.minimum(ranks, counts - 1)]
    rows = rows[selected]
    iou = iou[selected]
    positive_mask = resolve_shared_anchors(rows, iou, (ranks < counts) & candidates.inside_mask[selected])

    alignments = alignments[selected] * positive_mask
    best_alignments = alignments.amax(1, keepdim=True).clamp(min=1e-30)
    target_scores = alignments / best_alignments * (iou * positive_mask).amax(1, keepdim=True)
    return Assignment(rows, positive_mask), target_scores


@torch.no_grad()
def assign_by_shape(anchor_sizes: Tensor, targets: Targets[Tensor], grid: AnchorGrid) -> Assignment:
    """Assign each object to the anchor boxes that fit its shape, in the cells of its center (YOLOv4).

    `anchor_sizes` is (levels, anchors per cell, 2), in pixels. `targets` are on the device.
    """
    shape_iou = compute_shape_iou(compute_envelopes(targets.boxes)[:, None, 2:4], anchor_sizes.flatten(0, 1))
    fit_mask = (shape_iou > _SHAPE_IOU_THRESHOLD) | (shape_iou == shape_iou.amax(1, keepdim=True))
    level_table = torch.from_numpy(np.column_stack([grid.level_sizes, grid.strides, grid.level_offsets]))
    level_sizes, strides, level_offsets = copy_to_device(level_table, shape_iou.device).split([2, 1, 1], 1)
    cells = torch.minimum((targets.boxes[:, None, :2] // strides).long(), level_sizes - 1).clamp(min=0)
    cell_indices = level_offsets + cells[..., 1:] * level_sizes[:, :1] + cells[..., :1]
    cell_rows = targets.image_indices[:, None, None] * len(grid.cell_centers) + cell_indices
    rows = (cell_rows * ANCHORS_PER_CELL + torch.arange(ANCHORS_PER_CELL, device=cells.device)).flatten(1)
    return Assignment(rows, resolve_shared_anchors(rows, shape_iou, fit_mask))


def resolve_shared_anchors(rows: Tensor, priorities: Tensor, mask: Tensor) -> Tensor:
    """Return `mask` (N, K) with each anchor in `rows` kept only in its first slot of the highest priority."""
    flat_rows = torch.where(mask, rows, -1).flatten()
    order = sort_within_groups(flat_rows, priorities.flatten())
    sorted_rows = flat_rows[order]
    is_first = sorted_rows.diff(prepend=sorted_rows[:1] - 1) != 0
    return mask & torch.empty_like(is_first).scatter_(0, order, is_first).view_as(mask)


def sort_within_groups(group_ids: Tensor, values: Tensor) -> Tensor:
    """Return the stable order of ascending `group_ids` and, within a group, descending `values`."""
    order = values.argsort(descending=True, stable=True)
    return order[group_ids[order].argsort(stable=True)]


def _enlarge_to_cell(boxes: Tensor, stride: int) -> Tensor:
    """Return `boxes` (N, 5), each large enough to contain a cell center of the level with this `stride`."""
    angles = boxes[:, 4:]
    min_sides = stride * (angles.cos().abs() + angles.sin().abs())
    return torch.cat([boxes[:, :2], boxes[:, 2:4].clamp(min=min_sides), angles], 1)
