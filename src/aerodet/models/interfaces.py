"""The interfaces of backbones, necks and heads.

Shapes use B for the batch size, C for channels, H and W for height and width, and A for the anchor count.
Attribute names of all modules in this package are keys of stored weights, and optimizer state is stored in
parameter order, so neither may change without a migration.
"""

from collections.abc import Sequence
from typing import NamedTuple

from torch import Tensor, nn

from aerodet.models.parameter_roles import ParameterRole, ParameterRoleProvider


class FeatureLevel(NamedTuple):
    """Describes a feature map of shape (B, channels, image height / stride, image width / stride)."""

    channels: int
    stride: int


class FeatureExtractor(nn.Module):
    """A module that returns a list of feature maps, from fine to coarse, as described by `levels`."""

    levels: Sequence[FeatureLevel]
    size_divisor: int = 1
    """Image sides must be multiples of this. The module is equivariant to shifts by such multiples."""
    is_local: bool = True
    """False if the module uses global attention or pooling, so that its result depends on the tiling."""


class Backbone(FeatureExtractor, ParameterRoleProvider):
    """A feature extractor whose input is an image, (B, bands, H, W), with values in [−1, 1]."""

    def load_pretrained_weights(self) -> None:
        """Load the pretrained weights that the backbone's config names, if any. This may download them."""

    def get_parameter_roles(self) -> dict[nn.Module, ParameterRole]:
        return {self: ParameterRole.BACKBONE}


class Predictions(NamedTuple):
    """A head's output at each of its A anchors, in float32 and in pixels of the network's input."""

    boxes: Tensor
    """(B, A, 5): center x, center y, width, height and angle."""
    logits: Tensor
    """(B, A, classes)."""
    anchors: Tensor
    """(A, 3): x, y and stride."""
    objectness: Tensor | None = None
    """(B, A) logits; only from the anchor-based head."""
    angle_vectors: Tensor | None = None
    """(B, A, 4): the vectors defined in `aerodet.models.heads.angle`; only from an oriented head."""

    def compute_scores(self) -> Tensor:
        """Return class probabilities, (B, A, classes)."""
        scores = self.logits.sigmoid()
        if self.objectness is None:
            return scores
        return scores * self.objectness.sigmoid()[..., None]


class Head(nn.Module, ParameterRoleProvider):
    """A module that converts a list of feature maps to `Predictions`."""

    trunks: nn.ModuleList
    """One hidden convolution per level. All other child modules are output layers."""

    def get_parameter_roles(self) -> dict[nn.Module, ParameterRole]:
        return {child: ParameterRole.OUTPUT for child in self.children() if child is not self.trunks}
