"""The loss of the anchor-free head (DFCformer, eq. 31–34)."""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor

from aerodet.config.presets import Recipe
from aerodet.models.interfaces import Predictions
from aerodet.ops.tensor_boxes import compute_iou_and_giou
from aerodet.training.data.batch import Batch, copy_targets_to_device, copy_to_device
from aerodet.training.losses.anchor_grid import AnchorGrid, scatter_masked
from aerodet.training.losses.assigner import TOP_K, assign_task_aligned
from aerodet.training.losses.regression import gather_aligned_boxes

_MAX_CLASS_WEIGHT = 6.0


def compute_task_aligned_loss(
    predictions: Predictions, batch: Batch, strides: Sequence[int], recipe: Recipe, class_weights: Tensor
) -> Tensor:
    """Return cross-entropy against the target scores plus GIoU loss weighted by them, over their sum.

    `class_weights` (classes,) applies to both terms and to the sum.
    """
    logits = predictions.logits
    batch_size, height, width, _ = batch.pixels.shape
    grid = AnchorGrid(strides, width, height, predictions.anchors[:, :2])
    targets = copy_targets_to_device(batch.targets, logits.device)
    class_weights = copy_to_device(class_weights, logits.device)
    (rows, positive_mask), target_scores = assign_task_aligned(
        predictions, batch.targets.boxes, targets, grid
    )
    positive_counts = positive_mask.sum(1, keepdim=True).clamp(min=1)
    size_weights = ((TOP_K / positive_counts) ** recipe.size_balance).expand_as(rows)

    logit_indices = rows * logits.shape[2] + targets.class_ids[:, None]
    negative_mask = ~grid.compute_ignore_mask(batch.targets.ignored_boxes, targets, batch_size)
    negative_weights = negative_mask.expand_as(logits).to(logits.dtype).flatten()
    loss_weights = scatter_masked(negative_weights, logit_indices, size_weights, positive_mask).view_as(
        logits
    )
    score_map = scatter_masked(logits.new_zeros(logits.numel()), logit_indices, target_scores, positive_mask)
    score_map = score_map.view_as(logits)
    class_losses = F.binary_cross_entropy_with_logits(logits, score_map, reduction="none")
    class_losses = loss_weights * class_weights * class_losses
    if recipe.focal_gamma:  # Eq. 32.
        class_losses = (
            class_losses * (logits.sigmoid() - score_map).abs().clamp(min=1e-12) ** recipe.focal_gamma
        )

    aligned_boxes, angle_losses = gather_aligned_boxes(predictions, rows, targets)
    _, giou = compute_iou_and_giou(aligned_boxes, targets.boxes[:, None])
    box_weights = target_scores * size_weights * class_weights[targets.class_ids, None]
    box_loss = (box_weights * (1 - giou + angle_losses)).sum()  # Eq. 33.
    total_loss = recipe.class_loss_weight * class_losses.sum() + recipe.box_loss_weight * box_loss
    return total_loss / box_weights.sum().clamp(min=1)


def compute_class_weights(object_counts: Sequence[int], class_balance: float) -> Tensor:
    """Return weights (classes,) proportional to count ** −`class_balance`, with a mean of 1 over objects."""
    counts = torch.tensor(object_counts).clamp(min=1).float()
    weights = (counts.max() / counts).pow(class_balance).clamp(max=_MAX_CLASS_WEIGHT)
    return weights * counts.sum() / (weights * counts).sum()
