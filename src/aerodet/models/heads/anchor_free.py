"""The anchor-free head: each cell predicts its distances to the four sides of a box."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from aerodet.models.heads.angle import AngleHead
from aerodet.models.heads.layers import build_output_layer, compute_anchor_points, flatten_cells
from aerodet.models.interfaces import FeatureLevel, Head, Predictions
from aerodet.models.layers import ConvFactory

_PRIOR_LOG_DISTANCE = 0.8
"""The logarithm of the initial distance to each side, in strides, from the third level on."""
_CLASS_PRIOR_LOGIT = -5.5
"""Nearly every cell is background."""
_MAX_LOG_DISTANCE = 5


class AnchorFreeHead(Head):
    """On each level, a 3×3 convolution followed by linear layers for side distances and class logits."""

    def __init__(
        self,
        levels: Sequence[FeatureLevel],
        class_count: int,
        conv_factory: ConvFactory,
        oriented: bool = False,
    ) -> None:
        super().__init__()
        self.strides = [level.stride for level in levels]
        widths = [level.channels for level in levels]
        self.trunks = nn.ModuleList(conv_factory.build_spatial(width, width) for width in widths)
        # An object's loss weight is proportional to its IoU, so tiny objects need small initial boxes.
        self.sides = nn.ModuleList(
            build_output_layer(width, 4, bias=_PRIOR_LOG_DISTANCE * min(index / 2, 1))
            for index, width in enumerate(widths)
        )
        self.classifiers = nn.ModuleList(
            build_output_layer(width, class_count, bias=_CLASS_PRIOR_LOGIT) for width in widths
        )
        self.turns = AngleHead(widths, anchors_per_cell=1) if oriented else None

    def forward(self, feature_maps: list[Tensor]) -> Predictions:
        cell_features = []
        log_distances = []
        logits = []
        anchor_points = []
        for index, stride in enumerate(self.strides):
            features = self.trunks[index](feature_maps[index])
            cells = flatten_cells(features)
            cell_features.append(cells)
            log_distances.append(self.sides[index](cells))
            logits.append(self.classifiers[index](cells))
            anchor_points.append(compute_anchor_points(features, stride))
        anchors = torch.cat(anchor_points)
        boxes = _decode_boxes(torch.cat(log_distances, 1).float(), anchors)
        predictions = Predictions(boxes, torch.cat(logits, 1).float(), anchors)
        return predictions if self.turns is None else self.turns(predictions, cell_features)


def _decode_boxes(log_distances: Tensor, anchors: Tensor) -> Tensor:
    """Log distances to left, top, right and bottom, in strides, (B, A, 4) → horizontal boxes (B, A, 5)."""
    distances = log_distances.clamp(max=_MAX_LOG_DISTANCE).exp() * anchors[:, 2:]
    left_top, right_bottom = distances.chunk(2, -1)
    centers = anchors[:, :2] + (right_bottom - left_top) / 2
    sizes = left_top + right_bottom
    angles = torch.zeros_like(log_distances[..., :1])
    return torch.cat([centers, sizes, angles], -1)
