import pytest
import torch

from aerodet.models.layers import AutocastAwareConv2d


@pytest.mark.parametrize(("kernel_size", "stride", "is_float32"), [(5, 1, True), (3, 2, True), (3, 1, False)])
def test_large_or_strided_depthwise_convolutions_stay_in_float32(kernel_size, stride, is_float32):
    layer = AutocastAwareConv2d(8, 8, kernel_size, stride, groups=8)
    features = torch.randn(2, 8, 12, 12)
    with torch.autocast("cpu", torch.bfloat16):
        autocast_output = layer(features)
    assert autocast_output.float().equal(layer(features)) == is_float32
