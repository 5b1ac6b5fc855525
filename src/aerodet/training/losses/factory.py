"""The choice of the loss that belongs to a network's head."""

from collections.abc import Callable, Sequence
from functools import partial

from torch import Tensor

from aerodet.config.presets import Recipe
from aerodet.models.heads.anchor_based import AnchorBasedHead
from aerodet.models.heads.anchor_free import AnchorFreeHead
from aerodet.models.interfaces import Predictions
from aerodet.models.network import Network
from aerodet.training.data.batch import Batch
from aerodet.training.losses.task_aligned import compute_class_weights, compute_task_aligned_loss
from aerodet.training.losses.yolo import compute_yolo_loss


def build_loss(
    network: Network, recipe: Recipe, object_counts: Sequence[int]
) -> Callable[[Predictions, Batch], Tensor]:
    """Return the loss function of `network`'s head. `object_counts` has the training objects per class."""
    if isinstance(network.head, AnchorBasedHead):
        return partial(compute_yolo_loss, head=network.head, recipe=recipe)
    assert isinstance(network.head, AnchorFreeHead)
    class_weights = compute_class_weights(object_counts, recipe.class_balance)
    return partial(
        compute_task_aligned_loss, strides=network.head.strides, recipe=recipe, class_weights=class_weights
    )
