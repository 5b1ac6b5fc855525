"""The box regression terms that both heads share."""

import torch
from torch import Tensor

from aerodet.models.interfaces import Predictions
from aerodet.ops.tensor_boxes import compute_envelopes, multiply_sides, project_onto_axes
from aerodet.training.data.window import Targets

_SKEW_WEIGHT = 0.5
_EDGE_WEIGHT = 0.2


def gather_aligned_boxes(
    predictions: Predictions, rows: Tensor, targets: Targets[Tensor]
) -> tuple[Tensor, Tensor]:
    """Return the boxes (N, K, 5) at `rows` (N, K), aligned to their N targets, and their angle losses (N, K).

    An oriented box whose target is only an envelope is compared through its own envelope, with no angle loss.
    """
    boxes = gather_anchors(predictions.boxes, rows)
    if predictions.angle_vectors is None:
        return boxes, torch.zeros_like(boxes[..., 0])
    angle_vectors = gather_anchors(predictions.angle_vectors, rows)
    aligned_boxes, angle_losses = align_to_target(boxes, angle_vectors, targets.boxes[:, None])
    envelope_mask = targets.envelope_mask[:, None]
    aligned_boxes = torch.where(envelope_mask[..., None], compute_envelopes(boxes), aligned_boxes)
    return aligned_boxes, angle_losses * ~envelope_mask


def gather_anchors(values: Tensor, rows: Tensor) -> Tensor:
    """Return (N, K, C) from `values` (B, A, C), at `rows` (N, K) of the flattened anchors."""
    return values.flatten(0, 1).index_select(0, rows.flatten()).unflatten(0, rows.shape)


def align_to_target(boxes: Tensor, angle_vectors: Tensor, target_boxes: Tensor) -> tuple[Tensor, Tensor]:
    """Split the error of oriented `boxes` (..., 5) into a box at the target's angle and an angle loss.

    The box is positioned so that its horizontal IoU with the target measures it. The angle loss is on the
    scale of 1 − IoU, is continuous at every angle, and constrains the angle of a square too.
    """
    angles = target_boxes[..., 4]
    log_aspect_ratios, skews = project_onto_axes(angle_vectors[..., :2], 2 * angles)
    sizes = multiply_sides(boxes[..., 2:4]).clamp(min=1e-7).sqrt()
    elongations = (log_aspect_ratios.clamp(-6, 6) / 2).exp()
    center_offsets = torch.stack(project_onto_axes(boxes[..., :2] - target_boxes[..., :2], angles), -1)
    sides_and_angles = torch.stack([sizes * elongations, sizes / elongations, angles.expand_as(sizes)], -1)
    aligned_boxes = torch.cat([target_boxes[..., :2] + center_offsets, sides_and_angles], -1)
    edge_cos, edge_sin = project_onto_axes(angle_vectors[..., 2:], 4 * angles)
    edge_errors = ((edge_cos - 1).square() + edge_sin.square() + 1e-4).sqrt() - 1e-2
    return aligned_boxes, _SKEW_WEIGHT * skews.abs() + _EDGE_WEIGHT * edge_errors
