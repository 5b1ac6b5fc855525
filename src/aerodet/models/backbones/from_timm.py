"""An adapter that makes a backbone of any timm model with feature map outputs."""

import difflib
import inspect
from typing import Any

import timm
import torch
from torch import Tensor, nn

from aerodet.config.network import TimmConfig
from aerodet.errors import emit_warning
from aerodet.models.errors import UnsupportedBackboneError
from aerodet.models.interfaces import Backbone, FeatureLevel

_DYNAMIC_SIZE_OPTIONS = {"dynamic_img_size": True, "strict_img_size": False}
"""Constructor options that let timm's transformers accept other image sizes than they were trained on."""
_SUPPORTED_STRIDES = ([8, 16, 32], [16, 16, 16])


class TimmBackbone(Backbone):
    """Returns a hierarchical model's maps at strides 8, 16 and 32, or a plain ViT's last three blocks."""

    mean: Tensor
    std: Tensor

    def __init__(self, config: TimmConfig, band_count: int = 3) -> None:
        super().__init__()
        self.config = config
        self.band_count = band_count
        self.body = self._create_body(pretrained=False)
        strides = self.body.feature_info.reduction()
        if list(strides) not in _SUPPORTED_STRIDES:
            raise UnsupportedBackboneError(
                f"The last feature maps of {config.name} have strides {strides}, not 8, 16 and 32.",
                name=config.name,
            )
        self.levels = list(map(FeatureLevel, self.body.feature_info.channels(), strides, strict=True))
        self.size_divisor = 32
        self.is_local = False
        self.is_channels_last = getattr(self.body, "output_fmt", None) == "NHWC"
        for name in ("mean", "std"):
            rgb_values = self.body.pretrained_cfg[name]
            extra_band_values = rgb_values[1:2] * (band_count - 3)  # Other bands are normalized like green.
            self.register_buffer(name, torch.tensor([*rgb_values, *extra_band_values])[:, None, None])

    def forward(self, image: Tensor) -> list[Tensor]:
        feature_maps = self.body(((image + 1) / 2 - self.mean) / self.std)
        if self.is_channels_last:
            return [features.permute(0, 3, 1, 2) for features in feature_maps]
        return list(feature_maps)

    def load_pretrained_weights(self) -> None:
        """If the weights are unavailable, warn and keep the random initialization."""
        if not self.config.pretrained:
            return
        try:
            self.body = self._create_body(pretrained=True)
        except Exception:  # The exceptions of timm and the Hub client have no common base class.
            emit_warning(
                f"Cannot fetch pretrained weights for {self.config.name}, so it trains from scratch."
            )

    def _create_body(self, *, pretrained: bool) -> Any:
        body = _create_timm_model(self.config.name, self.band_count, pretrained=pretrained)
        if self.config.mish:
            for name, module in list(body.named_modules()):
                if isinstance(module, nn.LeakyReLU):
                    body.set_submodule(name, nn.Mish())
        return body


def _create_timm_model(name: str, band_count: int, *, pretrained: bool) -> Any:
    architecture = name.split(".")[0]
    if not timm.is_model(architecture) or ":" in name:  # With a source prefix, timm would download a config.
        suggestions = difflib.get_close_matches(name, ["devit", "dmvit", *timm.list_models()], 4, 0.4)
        examples = ", ".join(suggestions)
        raise UnsupportedBackboneError(
            f"There is no backbone '{name}'. Choose devit, dmvit or a timm name: {examples}, …. "
            "For a module of your own, call aerodet.register_backbone, "
            "or set backbone=FILE.py:FACTORY on the command line.",
            name=name,
        )
    options = _get_dynamic_size_options(architecture)
    try:
        return timm.create_model(
            name, pretrained, features_only=True, in_chans=band_count, out_indices=(-3, -2, -1), **options
        )
    except (RuntimeError, AssertionError, IndexError, TypeError) as error:
        raise UnsupportedBackboneError(
            f"timm cannot extract feature maps from {name}: {error}", name=name
        ) from error


def _get_dynamic_size_options(architecture: str) -> dict[str, Any]:
    """Return the `_DYNAMIC_SIZE_OPTIONS` that a model class in the module of `architecture` accepts."""
    module = inspect.getmodule(timm.models.model_entrypoint(architecture))
    parameter_names: set[str] = set()
    for _, model_class in inspect.getmembers(module, inspect.isclass):
        if issubclass(model_class, nn.Module) and hasattr(model_class, "forward_features"):
            parameter_names.update(inspect.signature(model_class).parameters)
    return {name: value for name, value in _DYNAMIC_SIZE_OPTIONS.items() if name in parameter_names}
