"""The average pooling of DFCformer's gates, global or within windows."""

import torch.nn.functional as F
from torch import Tensor, nn

from aerodet.models.interfaces import FeatureLevel
from aerodet.models.layers import BATCH_NORM_MOMENTUM, upsample_nearest

_MIN_VALUES_PER_CHANNEL = 8


class PooledSequential(nn.Sequential):
    """Layers applied to the mean of a map, or of each window of `window_size` image pixels.

    The output is broadcastable to the input's height and width.
    """

    def __init__(self, level: FeatureLevel, window_size: int | None, *layers: nn.Module) -> None:
        super().__init__(*layers)
        self.kernel_size = None if window_size is None else max(window_size // level.stride, 1)

    def forward(self, features: Tensor) -> Tensor:
        if self.kernel_size is None:
            return super().forward(features.mean((2, 3), keepdim=True))
        window_outputs = super().forward(F.avg_pool2d(features, self.kernel_size))
        return upsample_nearest(window_outputs, self.kernel_size)


class SmallBatchNorm2d(nn.BatchNorm2d):
    """Batch norm that trains with its running statistics if a batch has too few values per channel."""

    def forward(self, features: Tensor) -> Tensor:
        if not self.training or features.numel() >= _MIN_VALUES_PER_CHANNEL * self.num_features:
            return super().forward(features)
        assert self.running_mean is not None and self.running_var is not None
        mean = self.running_mean.clone()
        variance = self.running_var.clone()
        values = features.detach().float()
        squared_deviations = (values - mean[:, None, None]).square()
        self.running_mean.lerp_(values.mean((0, 2, 3)), BATCH_NORM_MOMENTUM)
        self.running_var.lerp_(squared_deviations.mean((0, 2, 3)), BATCH_NORM_MOMENTUM)
        return F.batch_norm(features, mean, variance, self.weight, self.bias, eps=self.eps)
