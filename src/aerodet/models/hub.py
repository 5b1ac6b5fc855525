"""Pretrained weights from the Hugging Face Hub. A cached file is used without opening a connection."""

import re
from pathlib import Path

import torch
from torch import Tensor

from aerodet.errors import InvalidFileError
from aerodet.models.errors import PretrainedWeightsUnavailableError
from aerodet.models.weights import read_weights

IMAGENET_MEAN = torch.tensor([0.485, 0.456, 0.406])
IMAGENET_STD = torch.tensor([0.229, 0.224, 0.225])

_TRANSFORMERS_TO_TIMM_KEYS = {
    r"^vit\.": "",
    r"embeddings\.cls_token": "cls_token",
    r"embeddings\.position_embeddings": "pos_embed",
    r"embeddings\.patch_embeddings\.projection": "patch_embed.proj",
    r"encoder\.layer": "blocks",
    r"layernorm_before": "norm1",
    r"layernorm_after": "norm2",
    r"^layernorm": "norm",
    r"attention\.output\.dense": "attn.proj",
    r"intermediate\.dense": "mlp.fc1",
    r"output\.dense": "mlp.fc2",
}
_REQUIRED_VIT_KEYS = {"pos_embed", "patch_embed.proj.weight", "blocks.0.attn.qkv.weight"}
_UNSUPPORTED_VIT_KEY_PARTS = (".ls1.", "norm_pre.", ".q_norm.", "reg_token")
"""LayerScale, a norm before the blocks, query-key normalization and register tokens."""


def fetch_hub_file(repository: str, filename: str = "model.safetensors") -> Path:
    """Return the local path of a file of a Hub repository, downloading it unless it is cached."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        cached_path = try_to_load_from_cache(repository, filename)
        return Path(cached_path if isinstance(cached_path, str) else hf_hub_download(repository, filename))
    except Exception as error:  # The Hub client's exceptions have no common base class.
        raise PretrainedWeightsUnavailableError(
            f"Cannot fetch the pretrained weights {repository} from huggingface.co ({type(error).__name__}).",
            source=repository,
        ) from error


def read_pretrained_weights(source: str) -> dict[str, Tensor]:
    """Return the tensors of `source`, a Hub repository or a safetensors file. Floats become float32."""
    path = Path(source) if source.endswith(".safetensors") else fetch_hub_file(source)
    try:
        weights = read_weights(path)
    except InvalidFileError as error:
        raise PretrainedWeightsUnavailableError(t"{error}", source=source) from error
    return {key: tensor.float() if tensor.is_floating_point() else tensor for key, tensor in weights.items()}


def read_vit_weights(source: str) -> dict[str, Tensor]:
    """Return a ViT's weights under timm's keys, for input values in [−1, 1].

    timm's ViTs are assumed to expect that range, and MAE (in the Transformers layout) ImageNet normalization.
    """
    weights = read_pretrained_weights(source)
    if "vit.embeddings.position_embeddings" in weights:
        weights = _convert_transformers_keys(weights)
        if "decoder.mask_token" in weights:
            weights = _fold_imagenet_normalization(weights)
    has_unsupported_layers = any(part in key for key in weights for part in _UNSUPPORTED_VIT_KEY_PARTS)
    if has_unsupported_layers or not weights.keys() >= _REQUIRED_VIT_KEYS:
        raise PretrainedWeightsUnavailableError(
            f"{source} is not a plain ViT in timm's or Transformers' layout.", source=source
        )
    return weights


def _convert_transformers_keys(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """Rename keys to timm's, and concatenate the query, key and value projections."""
    converted = {}
    for key, tensor in weights.items():
        if ".attention.query." in key:
            tensor = torch.cat([weights[key.replace("query", part)] for part in ("query", "key", "value")])
            key = key.replace("attention.attention.query", "attn.qkv")
        for pattern, replacement in _TRANSFORMERS_TO_TIMM_KEYS.items():
            key = re.sub(pattern, replacement, key)
        converted[key] = tensor
    return converted


def _fold_imagenet_normalization(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """Fold ((x + 1) / 2 − mean) / std into the patch projection. This is exact: patches have no padding."""
    kernel = weights["patch_embed.proj.weight"]
    shift = (0.5 - IMAGENET_MEAN) / IMAGENET_STD
    scale = 0.5 / IMAGENET_STD
    return weights | {
        "patch_embed.proj.bias": weights["patch_embed.proj.bias"] + kernel.sum((2, 3)) @ shift,
        "patch_embed.proj.weight": kernel * scale[:, None, None],
    }
