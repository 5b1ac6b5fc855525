"""An adapter that makes a backbone of a user's registered module."""

import copy
import math
import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import torch
from torch import Tensor, nn

from aerodet.config.backbone_registry import get_backbone_factory
from aerodet.config.network import CustomConfig
from aerodet.errors import AerodetError
from aerodet.models.errors import UnsupportedBackboneError
from aerodet.models.interfaces import Backbone, FeatureLevel

_MIN_SIZE_DIVISOR = 32
_SUPPORTED_STRIDES = ([8, 16, 32], [4, 8, 16], [16, 16, 16])
_LIBRARY_PACKAGES = {"aerodet", "torch", *sys.stdlib_module_names}


class CustomBackbone(Backbone):
    """Returns the module's last three maps, or its only map three times. A probe finds their shapes."""

    def __init__(self, config: CustomConfig, band_count: int = 3) -> None:
        super().__init__()
        self.name = config.name
        with self._convert_errors(f"cannot be created for {band_count} bands"):
            body = get_backbone_factory(config.name)(band_count)
            self.size_divisor = math.lcm(_MIN_SIZE_DIVISOR, getattr(body, "size_divisor", 1))
        if not isinstance(body, nn.Module):
            raise self._create_error(f"must be an nn.Module, but its factory returned {type(body).__name__}.")
        self.body = body
        self.is_local = bool(getattr(body, "is_local", False))
        self.levels = self._probe_levels(band_count)
        with self._convert_errors("cannot be copied, which averaging its weights requires"):
            copy.deepcopy(body)

    def forward(self, image: Tensor) -> list[Tensor]:
        outputs = self.body(image)
        if isinstance(outputs, Mapping):
            outputs = list(outputs.values())
        feature_maps = list(outputs) if isinstance(outputs, Sequence) else [outputs]
        return feature_maps * 3 if len(feature_maps) == 1 else feature_maps[-3:]

    def load_pretrained_weights(self) -> None:
        if load_weights := getattr(self.body, "load_pretrained_weights", None):
            with self._convert_errors("failed in load_pretrained_weights"):
                load_weights()

    def _probe_levels(self, band_count: int) -> list[FeatureLevel]:
        """Run the module in evaluation mode, which leaves its batch norm statistics unchanged."""
        height = 4 * self.size_divisor
        width = 6 * self.size_divisor
        images = torch.zeros(2, height, width, band_count).permute(0, 3, 1, 2)  # The layout in a network.
        with self._convert_errors(f"fails on an input of shape {tuple(images.shape)}"), torch.no_grad():
            feature_maps = self.eval()(images)
        self.train()
        shapes = [
            tuple(features.shape) if isinstance(features, Tensor) else type(features).__name__
            for features in feature_maps
        ]
        for strides in _SUPPORTED_STRIDES:
            expected_sizes = [(len(images), height // stride, width // stride) for stride in strides]
            if [shape[:1] + shape[2:] for shape in shapes] == expected_sizes:  # type: ignore[operator]
                channel_counts = [features.shape[1] for features in feature_maps]
                return list(map(FeatureLevel, channel_counts, strides, strict=True))
        raise self._create_error(
            f"returns {', '.join(map(str, dict.fromkeys(shapes))) or 'nothing'} for an input of shape "
            f"{tuple(images.shape)}. It must return (B, C, H / stride, W / stride) maps: one at stride 16, "
            "or a list that ends with strides 8, 16 and 32, or 4, 8 and 16."
        )

    def _create_error(self, problem: str) -> UnsupportedBackboneError:
        return UnsupportedBackboneError(f"The backbone '{self.name}' {problem}", name=self.name)

    @contextmanager
    def _convert_errors(self, problem: str) -> Iterator[None]:
        """Report an exception of the user's code, with the innermost line of that code."""
        try:
            yield
        except AerodetError:
            raise
        except Exception as error:
            raise self._create_error(f"{problem}: {_describe_exception(error)}") from error


def _describe_exception(error: Exception) -> str:
    locations = [
        f" ({frame.f_code.co_filename}, line {line})"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _LIBRARY_PACKAGES
    ]
    return f"{type(error).__name__}: {error}{''.join(locations[-1:])}"
