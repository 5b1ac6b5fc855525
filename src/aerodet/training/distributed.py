"""Data-parallel training under `torchrun`. A single process is the case of world size 1."""

import os
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import timedelta

import torch
import torch.distributed as dist
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel

from aerodet.models.devices import resolve_device
from aerodet.training.data.batch import copy_to_device

_COLLECTIVE_TIMEOUT = timedelta(hours=6)
"""Long enough for the other ranks to wait while rank 0 evaluates the model."""


@dataclass(frozen=True)
class DistributedContext:
    """The device and rank of this process."""

    device: torch.device
    rank: int = 0
    world_size: int = 1

    @property
    def is_main_process(self) -> bool:
        """Whether this is rank 0, the only one that writes files and prints."""
        return self.rank == 0

    def wrap_model(self, model: nn.Module) -> nn.Module:
        """Return `model`, wrapped to average its gradients over the ranks if there are several."""
        if self.world_size == 1:
            return model
        return DistributedDataParallel(model, find_unused_parameters=True)

    def average_scalars(self, device_values: Tensor, host_values: Sequence[float]) -> list[float]:
        """Return the means over the ranks of `device_values` (K,), then `host_values`, in one download.

        Every rank gets the same result, so all make the same decisions.
        """
        if self.world_size == 1:
            return [*device_values.tolist(), *host_values]
        totals = torch.cat([device_values, copy_to_device(torch.tensor(host_values), self.device)])
        dist.all_reduce(totals)
        return (totals / self.world_size).tolist()

    def wait_for_all_ranks(self) -> None:
        """Block until every rank has called this method."""
        if self.world_size > 1:
            dist.barrier()


def skip_gradient_sync(model: nn.Module, skip: bool) -> AbstractContextManager[None]:
    """Return a context in which, if `skip`, a wrapped `model` accumulates gradients without averaging."""
    return model.no_sync() if skip and isinstance(model, DistributedDataParallel) else nullcontext()


@contextmanager
def init_distributed(device_name: str | None) -> Iterator[DistributedContext]:
    """Join the process group if `torchrun` started this process. Each rank uses the GPU at `LOCAL_RANK`."""
    device = resolve_device(device_name)
    if int(os.environ.get("WORLD_SIZE", "1")) == 1:
        yield DistributedContext(device)
        return
    if device.type == "cuda":
        device = resolve_device(f"cuda:{os.environ['LOCAL_RANK']}")
        torch.cuda.set_device(device)
    owns_process_group = not dist.is_initialized()
    if owns_process_group:
        dist.init_process_group("nccl" if device.type == "cuda" else "gloo", timeout=_COLLECTIVE_TIMEOUT)
    try:
        yield DistributedContext(device, dist.get_rank(), dist.get_world_size())
    finally:
        if owns_process_group:
            dist.destroy_process_group()


def get_device(model: nn.Module) -> torch.device:
    """Return the device of `model`'s parameters."""
    return next(model.parameters()).device
