"""Transformer components that DEViT and DMViT share. Tokens have the layout (B, H, W, C)."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from aerodet.config.network import FeedForwardKind
from aerodet.models.layers import zero_parameters


def partition_windows(tokens: Tensor, window_size: int | None) -> Tensor:
    """(B, H, W, C) → (windows, window_size², C). If `window_size` is None, each image is one window."""
    if window_size is None:
        return tokens.flatten(1, 2)
    _, _, width, channels = tokens.shape
    window_rows = tokens.reshape(-1, window_size, width // window_size, window_size, channels)
    return window_rows.transpose(1, 2).reshape(-1, window_size**2, channels)


def merge_windows(windows: Tensor, window_size: int | None, shape: torch.Size) -> Tensor:
    """Invert `partition_windows` for tokens of `shape`, (B, H, W, C)."""
    if window_size is not None:
        _, _, width, channels = shape
        window_rows = windows.reshape(-1, width // window_size, window_size, window_size, channels)
        windows = window_rows.transpose(1, 2)
    return windows.reshape(shape)


def compute_attention(query: Tensor, key: Tensor, value: Tensor, head_count: int) -> Tensor:
    """Return softmax(QKᵀ / √d) V for each head. Inputs and output are (windows, tokens, C)."""
    query = _split_heads(query, head_count)
    key = _split_heads(key, head_count)
    value = _split_heads(value, head_count)
    return F.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)


def _split_heads(tokens: Tensor, head_count: int) -> Tensor:
    """(windows, tokens, C) → (windows, heads, tokens, C / heads)."""
    window_count, token_count, channels = tokens.shape
    return tokens.reshape(window_count, token_count, head_count, channels // head_count).transpose(1, 2)


class ResidualLinear(nn.Module):
    """A square linear layer whose matrix is I + `difference.weight` / √width. It starts as the identity.

    It represents the same functions as `nn.Linear`. An SGD step changes a linear layer's output in proportion
    to its input's squared norm, which grows with `width`; the factor cancels that. Weight decay pulls the
    matrix toward the identity, and the skip connection keeps the diagonal exact under 16-bit autocast.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.gain = width**-0.5
        self.difference = zero_parameters(nn.Linear(width, width))

    def forward(self, features: Tensor) -> Tensor:
        return torch.add(features, self.difference(features), alpha=self.gain)


class FCFN(nn.Module):
    """DET-YOLO's eq. 7: depthwise separable convolutions of 1×1, 3×3 and 1×1, with GELU after the second.

    It is initialized to equal the plain feed-forward network of eq. 6, which is `kind` "ffn". "lean-fcfn"
    omits the pointwise step of the 3×3. A depthwise 1×1 convolution is a per-channel scale (`scale1`,
    `scale2`), so it is folded into the weights of the following layer.
    """

    def __init__(
        self, width: int, mlp_ratio: int, kind: FeedForwardKind, *, residual_pointwise: bool = False
    ) -> None:
        super().__init__()
        hidden_width = mlp_ratio * width
        self.fc1 = nn.Linear(width, hidden_width)
        self.fc2 = nn.Linear(hidden_width, width)
        self.depthwise = None
        self.pointwise: nn.Module | None = None
        if kind != "ffn":
            self.scale1 = nn.Parameter(torch.ones(width))
            self.scale2 = nn.Parameter(torch.ones(hidden_width))
            self.depthwise = nn.Conv2d(
                hidden_width, hidden_width, 3, padding=1, groups=hidden_width, bias=False
            )
            with torch.no_grad():
                self.depthwise.weight.zero_()
                self.depthwise.weight[:, :, 1, 1] = 1
        if kind == "fcfn" and residual_pointwise:
            self.pointwise = ResidualLinear(hidden_width)
        elif kind == "fcfn":
            self.pointwise = nn.Linear(hidden_width, hidden_width)
            nn.init.eye_(self.pointwise.weight)
            nn.init.zeros_(self.pointwise.bias)

    def forward(self, tokens: Tensor) -> Tensor:
        if self.depthwise is None:
            return self.fc2(F.gelu(self.fc1(tokens)))
        hidden = F.linear(tokens, self.fc1.weight * self.scale1, self.fc1.bias)
        hidden = self.depthwise(hidden.permute(0, 3, 1, 2))
        if self.pointwise is None:
            hidden = F.gelu(hidden).permute(0, 2, 3, 1)
        else:
            hidden = F.gelu(self.pointwise(hidden.permute(0, 2, 3, 1)))
        return F.linear(hidden, self.fc2.weight * self.scale2, self.fc2.bias)


class TransformerBlock(nn.Module):
    """A pre-norm transformer block. Its attribute names are those of timm's ViT, whose weights it loads."""

    def __init__(self, width: int, attention: nn.Module, feedforward: nn.Module, eps: float = 1e-6) -> None:
        super().__init__()
        self.norm1 = nn.LayerNorm(width, eps)
        self.attn = attention
        self.norm2 = nn.LayerNorm(width, eps)
        self.mlp = feedforward

    def forward(self, tokens: Tensor) -> Tensor:
        tokens = tokens + self.attn(self.norm1(tokens))
        return tokens + self.mlp(self.norm2(tokens))
