"""YOLOv4's head: three anchor boxes per cell, each with an objectness score."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from aerodet.models.heads.angle import AngleHead
from aerodet.models.heads.layers import build_output_layer, compute_anchor_points, flatten_cells
from aerodet.models.interfaces import FeatureLevel, Head, Predictions
from aerodet.models.layers import ConvFactory

ANCHORS_PER_CELL = 3
_CENTER_SCALES = (1.2, 1.1, 1.05)
"""The range of a box center in cells, from fine to coarse. Above 1, so that it can lie on a cell's edge."""
_OBJECTNESS_PRIOR_LOGIT = -6.0
_INITIAL_ANCHOR_SIZES = ((2.0, 2.0), (3.0, 5.0), (5.0, 3.0))
"""Width and height, in cells."""
_MAX_LOG_SCALE = 4


class AnchorBasedHead(Head):
    """Predicts a box relative to each anchor box. Anchors are ordered by level, row, column and size."""

    sizes: Tensor
    """(levels, 3, 2): width and height of the anchor boxes, in pixels. Training fits them to the labels."""

    def __init__(
        self,
        levels: Sequence[FeatureLevel],
        class_count: int,
        conv_factory: ConvFactory,
        oriented: bool = False,
    ) -> None:
        super().__init__()
        self.strides = [level.stride for level in levels]
        expansion = 1 if conv_factory.light else 2
        widths = [expansion * level.channels for level in levels]
        self.trunks = nn.ModuleList(
            conv_factory.build_spatial(level.channels, expansion * level.channels) for level in levels
        )
        self.shapes = nn.ModuleList(
            build_output_layer(width, ANCHORS_PER_CELL * 4, bias=0) for width in widths
        )
        self.objectness = nn.ModuleList(
            build_output_layer(width, ANCHORS_PER_CELL, bias=_OBJECTNESS_PRIOR_LOGIT) for width in widths
        )
        self.classifiers = nn.ModuleList(
            build_output_layer(width, class_count * ANCHORS_PER_CELL, bias=0) for width in widths
        )
        self.turns = AngleHead(widths, ANCHORS_PER_CELL) if oriented else None
        sizes_in_cells = torch.tensor(_INITIAL_ANCHOR_SIZES)
        self.register_buffer("sizes", torch.stack([sizes_in_cells * stride for stride in self.strides]))

    def forward(self, feature_maps: list[Tensor]) -> Predictions:
        cell_features = [
            flatten_cells(trunk(features)) for trunk, features in zip(self.trunks, feature_maps, strict=True)
        ]
        level_outputs = [
            self._predict_level(index, features, cell_features[index])
            for index, features in enumerate(feature_maps)
        ]
        boxes, logits, anchors, objectness = (
            torch.cat(tensors, 1) for tensors in zip(*level_outputs, strict=True)
        )
        predictions = Predictions(boxes, logits, anchors[0], objectness)
        return predictions if self.turns is None else self.turns(predictions, cell_features)

    def _predict_level(
        self, index: int, features: Tensor, cell_features: Tensor
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Return boxes (B, A, 5), logits (B, A, classes), anchors (1, A, 3) and objectness (B, A)."""
        batch_size, cell_count, _ = cell_features.shape
        stride = self.strides[index]
        anchors = compute_anchor_points(features, stride)[None, :, None].repeat(1, 1, ANCHORS_PER_CELL, 1)

        deltas = self.shapes[index](cell_features).float()
        center_logits, log_scales = deltas.reshape(batch_size, cell_count, ANCHORS_PER_CELL, 4).chunk(2, -1)
        center_range = _CENTER_SCALES[min(index, len(_CENTER_SCALES) - 1)] * stride
        centers = anchors[..., :2] + center_range * (center_logits.sigmoid() - 0.5)
        sizes = self.sizes[index] * log_scales.clamp(max=_MAX_LOG_SCALE).exp()
        angles = torch.zeros_like(sizes[..., :1])
        boxes = torch.cat([centers, sizes, angles], -1)

        logits = self.classifiers[index](cell_features).float()
        logits = logits.reshape(batch_size, cell_count, -1, ANCHORS_PER_CELL).transpose(2, 3)
        objectness = self.objectness[index](cell_features).float()
        return boxes.flatten(1, 2), logits.flatten(1, 2), anchors.flatten(1, 2), objectness.flatten(1, 2)
