"""DEViT, the backbone of DET-YOLO (section 2.3)."""

import math
from collections.abc import Mapping

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from aerodet.config.network import Activation, DEViTConfig
from aerodet.errors import emit_warning
from aerodet.models.backbones.blocks import (
    FCFN,
    TransformerBlock,
    compute_attention,
    merge_windows,
    partition_windows,
)
from aerodet.models.errors import PretrainedWeightsMismatchError
from aerodet.models.hub import read_vit_weights
from aerodet.models.interfaces import Backbone, FeatureLevel
from aerodet.models.layers import ConvNormActivation, OffsetSampler, Residual, zero_parameters
from aerodet.models.parameter_roles import ParameterRole
from aerodet.models.weights import pad_input_channels

PATCH_SIZE = 16
_PRETRAINED_GRID_SIZE = 14
"""Tokens per side of the 224-pixel images that ViTs are pretrained on."""
_MLP_RATIO = 4


class DeformableEmbedding(nn.Module):
    """Eq. 4: resample each pixel at a learned offset, then project 16×16 patches.

    With `offset_groups` 0, it is the plain embedding of eq. 3.
    """

    def __init__(self, width: int, offset_groups: int, band_count: int = 3) -> None:
        super().__init__()
        self.offsets = zero_parameters(nn.Conv2d(band_count, 2 * offset_groups, 1)) if offset_groups else None
        self.resample = OffsetSampler()
        self.proj = nn.Conv2d(band_count, width, PATCH_SIZE, PATCH_SIZE)

    def forward(self, image: Tensor) -> Tensor:
        """(B, bands, H, W) → (B, H/16, W/16, C)."""
        if self.offsets is not None:
            image = self.resample(image, self.offsets(image))
        return self.proj(image).permute(0, 2, 3, 1)


class SelfAttention(nn.Module):
    """Multi-head self-attention on (B, H, W, C) tokens, global or within square windows."""

    def __init__(self, config: DEViTConfig) -> None:
        super().__init__()
        self.head_count = config.head_count
        self.window_size = config.window
        self.qkv = nn.Linear(config.width, 3 * config.width)
        self.proj = nn.Linear(config.width, config.width)

    def forward(self, tokens: Tensor) -> Tensor:
        attended = self._attend(partition_windows(tokens, self.window_size))
        return self.proj(merge_windows(attended, self.window_size, tokens.shape))

    def attend_with_class_tokens(self, tokens: Tensor, class_tokens: Tensor) -> tuple[Tensor, Tensor]:
        """Return the outputs for `tokens` and for `class_tokens`, (windows, 1, C), one in each window."""
        sequences = torch.cat([class_tokens, partition_windows(tokens, self.window_size)], 1)
        outputs = self.proj(self._attend(sequences))
        return merge_windows(outputs[:, 1:], self.window_size, tokens.shape), outputs[:, :1]

    def _attend(self, sequences: Tensor) -> Tensor:
        query, key, value = self.qkv(sequences).chunk(3, -1)
        return compute_attention(query, key, value, self.head_count)


class DEViTBlock(TransformerBlock):
    """A transformer block that can also update class tokens."""

    def forward_with_class_tokens(self, tokens: Tensor, class_tokens: Tensor) -> tuple[Tensor, Tensor]:
        """`class_tokens` is (windows, 1, C). They have no neighbors, so the FCFN takes each as a 1×1 map."""
        for norm, layer in ((self.norm1, self.attn), (self.norm2, self.mlp)):
            if isinstance(layer, SelfAttention):
                update, class_update = layer.attend_with_class_tokens(norm(tokens), norm(class_tokens))
            else:
                update = layer(norm(tokens))
                class_update = layer(norm(class_tokens)[:, None])[:, 0]
            tokens = tokens + update
            class_tokens = class_tokens + class_update
        return tokens, class_tokens


class VisionTransformer(nn.Module):
    """The ViT of DEViT. Its position embedding is interpolated to the image, or repeated in every window."""

    def __init__(self, config: DEViTConfig, output_count: int, band_count: int) -> None:
        super().__init__()
        width = config.width
        grid_size = config.window or _PRETRAINED_GRID_SIZE
        self.window_size = config.window
        self.output_depths = [
            math.ceil(config.depth * number / output_count) for number in range(1, output_count + 1)
        ]
        deformable_groups = 1 if config.offset_groups == 1 else band_count
        offset_groups = deformable_groups if config.embedding == "deformable" else 0
        self.patch_embed = DeformableEmbedding(width, offset_groups, band_count)
        self.pos_embed = nn.Parameter(0.02 * torch.randn(1, grid_size, grid_size, width))
        self.cls_token = nn.Parameter(torch.zeros(1, 1, width)) if config.class_token else None
        """The sum of the ViT's class token and its position embedding."""
        self.blocks = nn.ModuleList()
        for _ in range(config.depth):
            # The feed-forward network is initialized before the attention, which fixes a seed's weights.
            feedforward = (
                SelfAttention(config)
                if config.feedforward == "sat"
                else FCFN(width, _MLP_RATIO, config.feedforward, residual_pointwise=config.residual_pointwise)
            )
            self.blocks.append(DEViTBlock(width, SelfAttention(config), feedforward, config.eps))
        self.norm = nn.LayerNorm(width, config.eps)

    def forward(self, image: Tensor) -> list[Tensor]:
        """(B, bands, H, W) → a (B, C, H/16, W/16) map after each of `output_count` evenly spaced blocks."""
        tokens = self.patch_embed(image)
        _, height, width, _ = tokens.shape
        if self.window_size:
            positions = self.pos_embed.repeat(1, height // self.window_size, width // self.window_size, 1)
        else:
            positions = _resize_position_embedding(self.pos_embed, height, width)
        hidden_states = self._compute_hidden_states(tokens + positions)
        return [self.norm(hidden_states[depth]).permute(0, 3, 1, 2) for depth in self.output_depths]

    def _compute_hidden_states(self, tokens: Tensor) -> list[Tensor]:
        """Return `tokens`, (B, H, W, C), followed by their values after each block."""
        class_tokens = None
        if self.cls_token is not None:
            window_count = partition_windows(tokens, self.window_size).shape[0]
            class_tokens = self.cls_token.expand(window_count, -1, -1)
        hidden_states = [tokens]
        for block in self.blocks:
            assert isinstance(block, DEViTBlock)
            if class_tokens is None:
                tokens = block(tokens)
            else:
                tokens, class_tokens = block.forward_with_class_tokens(tokens, class_tokens)
            hidden_states.append(tokens)
        return hidden_states

    def load_vit_weights(self, source: str) -> None:
        """Load the first blocks of the ViT at `source`. Layers that a ViT lacks remain the identity."""
        weights = read_vit_weights(source)
        patch_kernel = pad_input_channels(weights["patch_embed.proj.weight"], self.patch_embed.proj.weight)
        has_enough_blocks = f"blocks.{len(self.blocks) - 1}.norm1.weight" in weights
        if patch_kernel.shape != self.patch_embed.proj.weight.shape or not has_enough_blocks:
            block_count = sum(key.endswith("norm1.weight") for key in weights)
            raise PretrainedWeightsMismatchError(
                f"The pretrained ViT {source} has width {len(patch_kernel)}, {patch_kernel.shape[-1]}-pixel "
                f"patches and {block_count} blocks, which does not match the backbone. "
                "Set backbone.pretrained to a matching ViT, or to null.",
                source=source,
            )
        weights["patch_embed.proj.weight"] = patch_kernel
        if self.cls_token is not None:
            weights["cls_token"] = _get_embedded_class_token(weights, source)
        weights["pos_embed"] = self._adapt_position_embedding(weights["pos_embed"])
        self.load_state_dict({key: weights.get(key, initial) for key, initial in self.state_dict().items()})

    def _adapt_position_embedding(self, embedding: Tensor) -> Tensor:
        """Convert a ViT's (1, tokens, C) embedding to the shape of `pos_embed`, without its class token."""
        target_size = self.pos_embed.shape[1]
        source_size = math.isqrt(embedding.shape[1])
        embedding = embedding[:, -(source_size**2) :].unflatten(1, (source_size, source_size))
        if self.window_size and target_size < source_size:
            # Cropping, unlike resizing, preserves the pretrained relations between adjacent tokens.
            center = slice((source_size - target_size) // 2, (source_size + target_size) // 2)
            embedding = embedding[:, center, center]
        return _resize_position_embedding(embedding, target_size, target_size)


class DEViT(Backbone):
    """Returns the transformer's maps, preceded by a stride-8 map if the config has a detail branch."""

    def __init__(
        self, config: DEViTConfig, activation: Activation, output_count: int = 1, band_count: int = 3
    ) -> None:
        super().__init__()
        stride = PATCH_SIZE * config.reduction
        self.pretrained_source = config.pretrained
        self.reduction = config.reduction
        self.is_local = config.window is not None
        self.size_divisor = stride * (config.window or 1)
        self.transformer = VisionTransformer(config, output_count, band_count)
        self.levels = [FeatureLevel(config.width, stride)] * output_count
        self.detail = None
        if config.detail_widths:
            stem_width, detail_width = config.detail_widths
            self.detail = nn.Sequential(
                ConvNormActivation(band_count, stem_width, 4, activation, stride=4),
                ConvNormActivation(stem_width, detail_width, 3, activation, stride=2),
                Residual(ConvNormActivation(detail_width, detail_width, 3, activation)),
            )
            self.levels = [FeatureLevel(detail_width, 8), *self.levels]

    def forward(self, image: Tensor) -> list[Tensor]:
        reduced_image = _downsample_image(image, self.reduction) if self.reduction > 1 else image
        feature_maps = self.transformer(reduced_image)
        return feature_maps if self.detail is None else [self.detail(image), *feature_maps]

    def load_pretrained_weights(self) -> None:
        if self.pretrained_source:
            self.transformer.load_vit_weights(self.pretrained_source)

    def get_parameter_roles(self) -> dict[nn.Module, ParameterRole]:
        """The detail branch has no pretrained weights, so it trains like the neck."""
        return {self.transformer: ParameterRole.BACKBONE}


def _get_embedded_class_token(weights: Mapping[str, Tensor], source: str) -> Tensor:
    """Return a ViT's class token, (1, 1, C), plus its position embedding if it has one."""
    positions = weights["pos_embed"]
    if "cls_token" not in weights:
        emit_warning(
            f"The pretrained ViT {source} has no class token, so the backbone's starts at zero. "
            "Set backbone.class_token to false to start from exactly that ViT's features."
        )
        return torch.zeros_like(positions[:, :1])
    position_count = positions.shape[1]
    has_class_position = position_count > math.isqrt(position_count) ** 2
    return weights["cls_token"] + positions[:, :1] if has_class_position else weights["cls_token"]


def _resize_position_embedding(embedding: Tensor, height: int, width: int) -> Tensor:
    """(1, H, W, C) → (1, height, width, C), by bicubic interpolation."""
    resized = F.interpolate(embedding.permute(0, 3, 1, 2), (height, width), mode="bicubic")
    return resized.permute(0, 2, 3, 1)


def _downsample_image(image: Tensor, factor: int) -> Tensor:
    """Average pooling as a convolution: OpenVINO's pooling pads three channels to eight, at 4× the cost."""
    identity = torch.eye(image.shape[1], device=image.device)
    kernel = identity[:, :, None, None].repeat(1, 1, factor, factor) / factor**2
    return F.conv2d(image, kernel, stride=factor)
