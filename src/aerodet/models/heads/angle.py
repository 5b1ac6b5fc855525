"""The angle branch, which converts either head's horizontal boxes to oriented boxes.

The box (w, h, θ) equals (h, w, θ + 90°), so a regression target θ is discontinuous. The branch predicts two
angle vectors instead, which are equal for all representations of a box and continuous under rotation:

    aspect = log(w / h) · (cos 2θ, sin 2θ)     the long axis; zero for a square
    edge   = (cos 4θ, sin 4θ)                  the directions of the sides, also for a square
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from aerodet.models.interfaces import Predictions
from aerodet.models.layers import zero_parameters

_OUTPUTS_PER_ANCHOR = 5
"""Residuals of the log size, the aspect vector and the edge vector."""
_MIN_SIDE = 1e-6


class AngleHead(nn.ModuleList):
    """One linear layer per level. It is initialized to change no box, so it can extend a horizontal model."""

    def __init__(self, widths: Sequence[int], anchors_per_cell: int) -> None:
        super().__init__(nn.Linear(width, anchors_per_cell * _OUTPUTS_PER_ANCHOR) for width in widths)
        zero_parameters(self)

    def forward(self, predictions: Predictions, cell_features: list[Tensor]) -> Predictions:
        """`predictions` has horizontal boxes. `cell_features` has one (B, cells, C) tensor per level."""
        level_outputs = [layer(cells) for layer, cells in zip(self, cell_features, strict=True)]
        outputs = torch.cat(level_outputs, 1).float()
        outputs = outputs.reshape(outputs.shape[0], -1, _OUTPUTS_PER_ANCHOR)
        boxes, angle_vectors = decode_oriented_boxes(predictions.boxes, outputs)
        return predictions._replace(boxes=boxes, angle_vectors=angle_vectors)


def decode_oriented_boxes(boxes: Tensor, outputs: Tensor) -> tuple[Tensor, Tensor]:
    """Apply the branch's `outputs` (..., 5) to horizontal `boxes` (..., 5).

    Returns the oriented boxes (..., 5), and the concatenated aspect and edge vectors (..., 4).
    """
    log_width = boxes[..., 2].clamp(min=_MIN_SIDE).log()
    log_height = boxes[..., 3].clamp(min=_MIN_SIDE).log()
    aspect_x = log_width - log_height + outputs[..., 1]
    aspect_y = outputs[..., 2]
    edge_x = 1 + outputs[..., 3]
    edge_y = outputs[..., 4]

    # The complex square of the aspect vector is parallel to the edge vector, and dominates for long boxes.
    direction_y = edge_y + 2 * aspect_x * aspect_y
    direction_x = edge_x + aspect_x * aspect_x - aspect_y * aspect_y
    angle = torch.atan2(direction_y, direction_x).detach() / 4

    log_size = (log_width + log_height) / 2 + outputs[..., 0].clamp(-4, 2)
    log_aspect_ratio = aspect_x * torch.cos(2 * angle) + aspect_y * torch.sin(2 * angle)
    half_log_aspect_ratio = log_aspect_ratio.clamp(-6, 6) / 2
    width = (log_size + half_log_aspect_ratio).exp()
    height = (log_size - half_log_aspect_ratio).exp()
    size_and_angle = torch.stack([width, height, angle], -1)
    oriented_boxes = torch.cat([boxes[..., :2], size_and_angle], -1)
    return oriented_boxes, torch.stack([aspect_x, aspect_y, edge_x, edge_y], -1)
