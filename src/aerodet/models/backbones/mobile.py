"""A backbone for CPUs: a truncated MobileNetV4-Conv-Small (Qin et al., 2024) with a stride-4 stem.

The original stem produces a stride-2 map, which takes a third of the time and most of the memory on a large
tile. Here one 7×7 convolution has stride 4, and is distilled from the original stem.
"""

from torch import Tensor, nn

from aerodet.config.network import Activation, MobileConfig
from aerodet.models.backbones.stem_distillation import DEFAULT_STEP_COUNT, distill_stem
from aerodet.models.errors import PretrainedWeightsMismatchError
from aerodet.models.hub import read_pretrained_weights
from aerodet.models.interfaces import Backbone, FeatureLevel
from aerodet.models.layers import ConvNormActivation, Residual
from aerodet.models.weights import pad_input_channels

_TIMM_STEM_PREFIXES = ("conv_stem.", "bn1.", "blocks.0.")
_TIMM_STAGE_PREFIXES = ("blocks.1.", "blocks.2.", "blocks.3.0.", "blocks.3.1.")
_TIMM_BOTTLENECK_ORDER = {"dw_start": "0", "pw_exp": "1", "dw_mid": "2", "pw_proj": "3"}
"""Sort keys that put the layers of one of timm's inverted bottlenecks in execution order."""


class MobileBackbone(Backbone):
    """Returns feature maps at strides 8, 16 and 32."""

    def __init__(self, config: MobileConfig, band_count: int = 3) -> None:
        super().__init__()
        self.config = config
        self.levels = [FeatureLevel(64, 8), FeatureLevel(96, 16), FeatureLevel(128, 32)]
        self.size_divisor = 32
        self.stem = nn.Sequential(_build_conv(band_count, 32, 7, stride=4), _build_conv(32, 32, 1))
        self.stages = nn.ModuleList(
            [
                nn.Sequential(_build_conv(32, 96, 3, stride=2), _build_conv(96, 64, 1)),
                nn.Sequential(
                    _build_inverted_bottleneck(64, 96, 3, start_kernel=5, middle_kernel=5),
                    *(_build_inverted_bottleneck(96, 96, 2, middle_kernel=3) for _ in range(4)),
                    _build_inverted_bottleneck(96, 96, 4, start_kernel=3),
                ),
                nn.Sequential(
                    _build_inverted_bottleneck(96, 128, 6, start_kernel=3, middle_kernel=3),
                    _build_inverted_bottleneck(128, 128, 4, start_kernel=5, middle_kernel=5),
                ),
            ]
        )

    def forward(self, image: Tensor) -> list[Tensor]:
        features = self.stem(image)
        feature_maps = []
        for stage in self.stages:
            features = stage(features)
            feature_maps.append(features)
        return feature_maps

    def load_pretrained_weights(self, distillation_steps: int = DEFAULT_STEP_COUNT) -> None:
        """Load the stages from timm's MobileNetV4 weights, and distill its stem into this one."""
        source = self.config.pretrained
        if not source:
            return
        weights = read_pretrained_weights(source)
        original_stem = nn.Sequential(
            _build_conv(3, 32, 3, stride=2), _build_conv(32, 32, 3, stride=2), _build_conv(32, 32, 1)
        )
        _load_timm_layers(original_stem, weights, _TIMM_STEM_PREFIXES, source)
        _load_timm_layers(self.stages, weights, _TIMM_STAGE_PREFIXES, source)

        rgb_stem = MobileBackbone(self.config).stem
        rgb_stem[1].load_state_dict(original_stem[2].state_dict())
        distill_stem(rgb_stem, original_stem, self.stages[0], distillation_steps)
        references = self.stem.state_dict()
        self.stem.load_state_dict(
            {
                key: pad_input_channels(tensor, references[key])
                for key, tensor in rgb_stem.state_dict().items()
            }
        )


def _build_conv(
    in_channels: int,
    out_channels: int,
    kernel_size: int,
    *,
    stride: int = 1,
    groups: int = 1,
    activation: Activation | None = "relu",
) -> ConvNormActivation:
    """Return a convolution block with the padding that the pretrained weights expect."""
    padding = kernel_size // 2
    return ConvNormActivation(
        in_channels, out_channels, kernel_size, activation, stride=stride, groups=groups, padding=padding
    )


def _build_inverted_bottleneck(
    in_channels: int,
    out_channels: int,
    expansion: int,
    *,
    start_kernel: int | None = None,
    middle_kernel: int | None = None,
) -> nn.Sequential:
    """Return a universal inverted bottleneck, with optional depthwise convolutions around the expansion.

    A block that changes the channel count has stride 2; any other is residual.
    """
    width = in_channels * expansion
    is_residual = in_channels == out_channels
    # The pointwise layers are initialized first, which fixes a seed's weights.
    layers = [_build_conv(in_channels, width, 1), _build_conv(width, out_channels, 1, activation=None)]
    if middle_kernel:
        stride = 1 if is_residual else 2
        layers.insert(1, _build_conv(width, width, middle_kernel, stride=stride, groups=width))
    if start_kernel:
        layers.insert(
            0, _build_conv(in_channels, in_channels, start_kernel, groups=in_channels, activation=None)
        )
    return Residual(*layers) if is_residual else nn.Sequential(*layers)


def _load_timm_layers(
    module: nn.Module, weights: dict[str, Tensor], prefixes: tuple[str, ...], source: str
) -> None:
    """Load the convolutions and batch norms under `prefixes` into those of `module`, in execution order."""
    kernel_keys = [key for key, tensor in weights.items() if key.startswith(prefixes) and tensor.ndim == 4]
    kernel_keys.sort(key=_get_execution_order)
    blocks = [block for block in module.modules() if isinstance(block, ConvNormActivation)]
    if [weights[key].shape for key in kernel_keys] != [block[0].weight.shape for block in blocks]:
        raise PretrainedWeightsMismatchError(
            f"backbone.pretrained, {source}, is not MobileNetV4-Conv-Small in timm's layout.", source=source
        )
    for kernel_key, (conv, norm, *_) in zip(kernel_keys, blocks, strict=True):
        conv.load_state_dict({"weight": weights[kernel_key]})
        block_prefix = kernel_key.removesuffix("conv.weight").removesuffix("conv_stem.weight")
        norm_name = "bn" if f"{block_prefix}bn.weight" in weights else "bn1"
        norm.load_state_dict({key: weights[f"{block_prefix}{norm_name}.{key}"] for key in norm.state_dict()})


def _get_execution_order(kernel_key: str) -> tuple[bool, list[str]]:
    follows_stem = kernel_key != "conv_stem.weight"
    return follows_stem, [_TIMM_BOTTLENECK_ORDER.get(part, part) for part in kernel_key.split(".")]
