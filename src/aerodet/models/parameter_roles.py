"""The roles of parameters, from which training derives its optimizer parameter groups."""

from abc import ABC, abstractmethod
from collections import defaultdict
from enum import Flag, auto

from torch import nn


class ParameterRole(Flag):
    """Properties of a parameter that select its learning rate, weight decay and optimizer."""

    NONE = 0
    BACKBONE = auto()
    """In the part of a backbone that can be pretrained."""
    OFFSET = auto()
    """In a layer that predicts sampling offsets on a feature map or patch regions."""
    OUTPUT = auto()
    """In an output layer of a head."""
    WEIGHT_MATRIX = auto()
    """A linear layer's matrix or a convolution kernel, not a bias, scale or position embedding."""


class ParameterRoleProvider(ABC):
    """Mixin for a module that declares the roles of its parameters."""

    @abstractmethod
    def get_parameter_roles(self) -> dict[nn.Module, ParameterRole]:
        """Map this module, or some of its submodules, to a role that all their parameters have."""


def list_parameter_roles(model: nn.Module) -> list[tuple[nn.Parameter, ParameterRole]]:
    """Return each parameter with the union of its roles, in the order of `model.parameters()`."""
    roles: dict[nn.Parameter, ParameterRole] = defaultdict(lambda: ParameterRole.NONE)
    for module in model.modules():
        for name, parameter in module.named_parameters(recurse=False):
            # PyTorch's naming convention also covers timm's layers, which declare no roles.
            if parameter.ndim > 1 and name.endswith("weight"):
                roles[parameter] |= ParameterRole.WEIGHT_MATRIX
        if isinstance(module, ParameterRoleProvider):
            for submodule, role in module.get_parameter_roles().items():
                for parameter in submodule.parameters():
                    roles[parameter] |= role
    return [(parameter, roles[parameter]) for parameter in model.parameters()]
