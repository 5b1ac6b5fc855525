"""Optimizers. Each parameter group has a `base_learning_rate`, which the schedule scales."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from aerodet.config.presets import OptimizerKind, Recipe
from aerodet.models.parameter_roles import ParameterRole, list_parameter_roles

_SGD_MOMENTUM = 0.937
_OFFSET_LEARNING_RATE_FACTOR = 0.1
"""For layers that predict sampling offsets: a sample outside the feature map has no gradient to return."""
_NEWTON_SCHULZ_ITERATIONS = 5


class Muon(torch.optim.Optimizer):
    """Nesterov momentum with an approximately orthogonal update per layer (Jordan et al., 2024).

    `torch.optim.Muon` rejects convolution kernels, and computes in bfloat16, which most CPUs emulate.
    """

    def __init__(self, groups: Iterable[dict[str, Any]], momentum: float = 0.9) -> None:
        super().__init__(groups, {"momentum": momentum})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        updates_by_shape: dict[tuple[int, int], list[_Update]] = defaultdict(list)
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is None:
                    continue
                if "velocity" not in self.state[weight]:
                    self.state[weight]["velocity"] = torch.zeros_like(weight)
                velocity = self.state[weight]["velocity"].lerp_(weight.grad, 1 - group["momentum"])
                matrix = weight.grad.lerp(velocity, group["momentum"]).flatten(1)
                updates_by_shape[_get_batched_shape(matrix)].append(_Update(weight, matrix, group))
        for shape, updates in updates_by_shape.items():
            matrices = updates[0].matrix.new_zeros(len(updates), *shape)
            for padded_matrix, update in zip(matrices, updates, strict=True):
                _get_unpadded_view(padded_matrix, update.matrix).copy_(update.matrix)
            orthogonal_matrices = _orthogonalize_matrices(matrices)
            for padded_matrix, (weight, matrix, group) in zip(orthogonal_matrices, updates, strict=True):
                direction = _get_unpadded_view(padded_matrix, matrix).view(weight.shape)
                # The update gets the RMS of an AdamW update, so that learning rates carry over.
                step_size = group["lr"] * 0.2 * max(matrix.shape) ** 0.5
                weight.mul_(1 - group["lr"] * group["weight_decay"]).sub_(direction, alpha=step_size)


class _Update(NamedTuple):
    weight: Tensor
    matrix: Tensor
    group: dict[str, Any]


def _get_batched_shape(matrix: Tensor) -> tuple[int, int]:
    """Return the rows and columns, the smaller first, of the batch in which `matrix` is orthogonalized.

    Zero padding does not change the result. On a GPU, a few large batches cost less than many small ones.
    """
    rows, columns = sorted(matrix.shape)
    if matrix.is_cpu:
        return rows, columns
    return math.ceil(rows / 256) * 256, math.ceil(columns / 1024) * 1024


def _get_unpadded_view(padded_matrix: Tensor, matrix: Tensor) -> Tensor:
    rows, columns = matrix.shape
    return (padded_matrix.T if rows > columns else padded_matrix)[:rows, :columns]


def _orthogonalize_matrices(matrices: Tensor) -> Tensor:
    """Move the singular values of `matrices` (K, rows, columns) close to 1, by Newton–Schulz iteration."""
    matrices = matrices / (torch.linalg.matrix_norm(matrices, keepdim=True) + 1e-12)
    for _ in range(_NEWTON_SCHULZ_ITERATIONS):
        gram = matrices @ matrices.mT
        polynomial = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrices = torch.baddbmm(matrices, polynomial, matrices, beta=3.4445)
    return matrices


class _GroupSettings(NamedTuple):
    uses_muon: bool
    base_learning_rate: float
    weight_decay: float


def build_optimizers(model: nn.Module, recipe: Recipe) -> list[torch.optim.Optimizer]:
    """Return the recipe's optimizer; with Muon, also AdamW for the parameters that Muon does not suit.

    Checkpoints key optimizer state by position, so the order of groups and parameters must not change.
    """
    parameters_by_settings: dict[_GroupSettings, list[nn.Parameter]] = {}
    for parameter, roles in list_parameter_roles(model):
        settings = _select_group_settings(parameter, roles, recipe)
        parameters_by_settings.setdefault(settings, []).append(parameter)
    muon_groups: list[dict[str, Any]] = []
    other_groups: list[dict[str, Any]] = []
    for settings, parameters in parameters_by_settings.items():
        group = {
            "params": parameters,
            "base_learning_rate": settings.base_learning_rate,
            "weight_decay": settings.weight_decay,
        }
        (muon_groups if settings.uses_muon else other_groups).append(group)
    match recipe.optimizer:
        case OptimizerKind.SGD:
            return [torch.optim.SGD(other_groups, momentum=_SGD_MOMENTUM, fused=True)]
        case OptimizerKind.ADAMW:
            return [torch.optim.AdamW(other_groups, fused=True)]
        case OptimizerKind.MUON:
            return [Muon(muon_groups), torch.optim.AdamW(other_groups, betas=(0.9, 0.99), fused=True)]


def _select_group_settings(parameter: nn.Parameter, roles: ParameterRole, recipe: Recipe) -> _GroupSettings:
    learning_rate = recipe.learning_rate
    if ParameterRole.BACKBONE in roles and recipe.backbone_learning_rate:
        learning_rate = recipe.backbone_learning_rate
    if ParameterRole.OFFSET in roles:
        learning_rate *= _OFFSET_LEARNING_RATE_FACTOR
    is_matrix = ParameterRole.WEIGHT_MATRIX in roles
    is_hidden_layer = not roles & (ParameterRole.OUTPUT | ParameterRole.OFFSET)
    suits_muon = is_matrix and is_hidden_layer and min(parameter.shape[:2]) > 2
    uses_muon = recipe.optimizer is OptimizerKind.MUON and suits_muon
    return _GroupSettings(uses_muon, learning_rate, recipe.weight_decay if is_matrix else 0.0)


def get_optimizer_tensors(optimizer: torch.optim.Optimizer) -> dict[str, Tensor]:
    """Return the optimizer's state under keys of the form `<parameter index>.<name>`."""
    state = optimizer.state_dict()["state"]
    return {f"{index}.{name}": tensor for index, tensors in state.items() for name, tensor in tensors.items()}


def load_optimizer_tensors(optimizer: torch.optim.Optimizer, tensors: Mapping[str, Tensor]) -> None:
    """Restore the result of `get_optimizer_tensors`."""
    state_dict = optimizer.state_dict()
    parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    for key, tensor in tensors.items():
        index, name = key.split(".")
        parameter = parameters[int(index)]
        if tensor.shape == parameter.shape:  # Fused optimizers need the parameter's own memory layout.
            tensor = torch.empty_like(parameter).copy_(tensor)
        state_dict["state"].setdefault(int(index), {})[name] = tensor
    optimizer.load_state_dict(state_dict)
