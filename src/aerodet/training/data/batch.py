"""A batch of training windows, in tensors."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from aerodet.training.data.window import Targets, Window, concatenate_targets


class Batch(NamedTuple):
    """B windows. `targets` stay on the CPU: the loss reads its tensor sizes from them without waiting."""

    pixels: Tensor
    """uint8, (B, H, W, bands)."""
    targets: Targets[Tensor]
    source_names: list[str]


def collate_windows(windows: Sequence[Window]) -> Batch:
    """Return `windows` as one batch. This is the `collate_fn` for a `DataLoader`."""
    pixels = torch.from_numpy(np.stack([window.pixels for window in windows]))
    targets = convert_to_tensors(concatenate_targets(windows))
    return Batch(pixels, targets, [window.source_name for window in windows])


def convert_to_tensors(targets: Targets[NDArray[Any]]) -> Targets[Tensor]:
    """Return tensors that share the memory of the arrays in `targets`."""
    return Targets._make(None if array is None else torch.from_numpy(array) for array in targets)


def copy_to_device(tensor: Tensor, device: torch.device) -> Tensor:
    """Return `tensor` on `device`. A copy to a CUDA device does not wait for the kernels queued there."""
    if device.type == "cuda" and tensor.is_cpu:
        return tensor.pin_memory().to(device, non_blocking=True)
    return tensor.to(device)


def copy_targets_to_device(targets: Targets[Tensor], device: torch.device) -> Targets[Tensor]:
    """Apply `copy_to_device` to every tensor."""
    return Targets._make(None if tensor is None else copy_to_device(tensor, device) for tensor in targets)
