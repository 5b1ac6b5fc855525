"""The loss of YOLOv4's anchor-based head, and the clustering of its anchor boxes."""

import torch
import torch.nn.functional as F
from torch import Tensor

from aerodet.config.presets import Recipe
from aerodet.models.heads.anchor_based import ANCHORS_PER_CELL, AnchorBasedHead
from aerodet.models.interfaces import Predictions
from aerodet.ops.tensor_boxes import compute_ciou, compute_envelopes, compute_iou_and_giou, compute_shape_iou
from aerodet.training.data.batch import Batch, copy_targets_to_device
from aerodet.training.data.window import Targets
from aerodet.training.losses.anchor_grid import AnchorGrid, scatter_mask
from aerodet.training.losses.assigner import assign_by_shape
from aerodet.training.losses.regression import gather_aligned_boxes, gather_anchors

_IGNORE_IOU_THRESHOLD = 0.7
"""An anchor whose box has a higher IoU with an object is not trained as background."""
_MAX_PAIRS_PER_CHUNK = 1 << 22
_KMEANS_ITERATIONS = 30


def cluster_anchor_sizes(sides: Tensor, level_count: int) -> Tensor:
    """Return anchor sizes (levels, anchors per cell, 2) by k-means on `sides` (N, 2), with shape IoU."""
    sides = torch.cat([sides, sides.flip(1)])  # Augmentation rotates windows by right angles.
    cluster_count = level_count * ANCHORS_PER_CELL
    sides_by_area = sides[sides.prod(1).argsort(stable=True)]
    centroids = sides_by_area[((torch.arange(cluster_count) + 0.5) / cluster_count * len(sides)).long()]
    for _ in range(_KMEANS_ITERATIONS):
        cluster_ids = compute_shape_iou(sides[:, None], centroids).argmax(1)[:, None].expand(-1, 2)
        centroids = centroids.scatter_reduce(0, cluster_ids, sides, "mean", include_self=False)
    return centroids[centroids.prod(1).argsort(stable=True)].reshape(level_count, ANCHORS_PER_CELL, 2)


def compute_yolo_loss(
    predictions: Predictions, batch: Batch, head: AnchorBasedHead, recipe: Recipe
) -> Tensor:
    """Return cross-entropy on objectness and classes plus CIoU loss, over the number of positive anchors."""
    logits = predictions.logits
    objectness = predictions.objectness
    assert objectness is not None
    batch_size, height, width, _ = batch.pixels.shape
    grid = AnchorGrid(head.strides, width, height, predictions.anchors[::ANCHORS_PER_CELL, :2])
    targets = copy_targets_to_device(batch.targets, logits.device)
    rows, positive_mask = assign_by_shape(head.sizes, targets, grid)
    positive_map = scatter_mask(rows, positive_mask, objectness.numel()).view_as(objectness)

    unannotated_mask = grid.compute_ignore_mask(batch.targets.ignored_boxes, targets, batch_size)
    unannotated_mask = unannotated_mask.repeat_interleave(ANCHORS_PER_CELL, 1)
    ignore_mask = unannotated_mask | _find_overlapping_anchors(predictions.boxes, targets)[..., None]
    ignore_mask = ignore_mask & ~positive_map[..., None]
    is_ignored = ignore_mask.any(2)
    objectness_loss = F.binary_cross_entropy_with_logits(
        objectness, positive_map.to(objectness), (~is_ignored).to(objectness), reduction="sum"
    )
    # Where only some classes are annotated, there may be an object, but not one of those classes.
    absent_class_mask = is_ignored[..., None] & ~ignore_mask
    absent_scores = (predictions.compute_scores() * absent_class_mask).clamp(max=1 - 1e-6)
    absent_class_loss = -torch.log1p(-absent_scores).sum()

    positive_logits = gather_anchors(logits, rows)
    one_hot = targets.class_ids[:, None, None] == torch.arange(logits.shape[2], device=logits.device)
    valid_mask = (one_hot | ~gather_anchors(unannotated_mask, rows)) & positive_mask[..., None]
    positive_class_loss = F.binary_cross_entropy_with_logits(
        positive_logits, one_hot.expand_as(positive_logits).to(logits), valid_mask.to(logits), reduction="sum"
    )

    aligned_boxes, angle_losses = gather_aligned_boxes(predictions, rows, targets)
    box_losses = 1 - compute_ciou(aligned_boxes, targets.boxes[:, None]) + angle_losses
    box_loss = (box_losses * positive_mask).sum()
    class_loss = objectness_loss + absent_class_loss + positive_class_loss
    total_loss = recipe.class_loss_weight * class_loss + recipe.box_loss_weight * box_loss
    return total_loss / positive_mask.sum().clamp(min=1)


@torch.no_grad()
def _find_overlapping_anchors(boxes: Tensor, targets: Targets[Tensor]) -> Tensor:
    """Return (B, A): whether the envelope of each of `boxes` (B, A, 5) nearly matches that of an object."""
    envelopes = compute_envelopes(boxes)
    match_counts = torch.zeros_like(boxes[..., 0])
    chunk_size = max(1, _MAX_PAIRS_PER_CHUNK // boxes.shape[1])
    target_chunks = compute_envelopes(targets.boxes).split(chunk_size)
    for target_boxes, image_indices in zip(
        target_chunks, targets.image_indices.split(chunk_size), strict=True
    ):
        iou, _ = compute_iou_and_giou(target_boxes[:, None], envelopes[image_indices])
        match_counts.index_add_(0, image_indices, (iou > _IGNORE_IOU_THRESHOLD).to(match_counts))
    return match_counts > 0
