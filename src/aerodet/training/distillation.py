"""Feature distillation from a pretrained ViT, which pretrains a backbone on unlabelled imagery."""

import json
from typing import Any, cast

import timm
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from aerodet.errors import InvalidParameterError
from aerodet.models.hub import fetch_hub_file
from aerodet.models.interfaces import FeatureExtractor
from aerodet.models.network import normalize_pixels
from aerodet.models.weights import read_weights
from aerodet.training.data.batch import Batch, copy_to_device

DEFAULT_TEACHER = "timm/vit_tiny_patch16_224.augreg_in21k_ft_in1k"
_TOKEN_STRIDE = 32
"""Side, in the student's input pixels, of the area that one teacher token covers."""


class Teacher:
    """A frozen timm ViT. Windows are downscaled to its patch size, which is near its training resolution."""

    def __init__(self, repository: str, device: torch.device) -> None:
        config = json.loads(fetch_hub_file(repository, "config.json").read_bytes())
        if not str(config.get("architecture")).startswith(("vit_", "deit")):
            raise InvalidParameterError(
                "teacher", repository, f"one of timm's ViTs, such as {DEFAULT_TEACHER}"
            )
        self._vit: Any = timm.create_model(config["architecture"], num_classes=0, dynamic_img_size=True)
        # The stored weights include a classifier, which this model omits.
        self._vit.load_state_dict(read_weights(fetch_hub_file(repository)), strict=False)
        self._vit.eval().to(device)
        self._mean = torch.tensor(config["pretrained_cfg"]["mean"], device=device)[:, None, None]
        self._std = torch.tensor(config["pretrained_cfg"]["std"], device=device)[:, None, None]
        self.channel_count = cast(int, self._vit.embed_dim)

    @torch.no_grad()
    def compute_features(self, pixels: Tensor) -> Tensor:
        """Map uint8 `pixels` (B, S, S, bands) to features (B, C, S/32, S/32), standardized per channel."""
        grid_size = pixels.shape[1] // _TOKEN_STRIDE
        input_size = grid_size * self._vit.patch_embed.patch_size[0]
        images = pixels[..., :3].permute(0, 3, 1, 2) / 255
        images = F.interpolate(images, input_size, mode="bilinear", antialias=True)
        patch_tokens = self._vit.forward_features((images - self._mean) / self._std)[:, -(grid_size**2) :]
        features = patch_tokens.transpose(1, 2).unflatten(2, (grid_size, grid_size))
        return F.batch_norm(features, None, None, training=True)

    def compute_loss(self, student_features: list[Tensor], batch: Batch) -> Tensor:
        """Return the mean squared error between each of `student_features` and the teacher's features."""
        target = self.compute_features(copy_to_device(batch.pixels, self._mean.device))
        return torch.stack([F.mse_loss(features, target) for features in student_features]).mean()


class Student(nn.Module):
    """A backbone with, on each feature map, a projector that predicts the teacher's features."""

    def __init__(self, backbone: FeatureExtractor, teacher_channels: int) -> None:
        super().__init__()
        self.backbone = backbone
        self.projectors = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(channels, teacher_channels, _TOKEN_STRIDE // stride, _TOKEN_STRIDE // stride),
                nn.GELU(),
                nn.Conv2d(teacher_channels, teacher_channels, 1),
            )
            for channels, stride in backbone.levels
        )

    def forward(self, pixels: Tensor) -> list[Tensor]:
        feature_maps = self.backbone(normalize_pixels(pixels))
        return [
            projector(features).float()
            for projector, features in zip(self.projectors, feature_maps, strict=True)
        ]
