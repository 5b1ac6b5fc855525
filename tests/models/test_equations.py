"""Each module, with perturbed weights, against a direct transcription of its paper's equations."""

import itertools
import math

import pytest
import torch
import torch.nn.functional as F
from helpers import perturb_weights
from torchvision.ops import deform_conv2d

from aerodet.config.network import DEViTConfig, FrgcCaimConfig, PyramidConfig
from aerodet.models.backbones.blocks import FCFN
from aerodet.models.backbones.devit import DeformableEmbedding, SelfAttention
from aerodet.models.backbones.dmvit import MSSA, DePatch
from aerodet.models.interfaces import FeatureLevel
from aerodet.models.layers import ConvFactory, OffsetSampler
from aerodet.models.necks.caim import FrgcCaim
from aerodet.models.necks.frgc import FRGC, InterpolationGuidance, compute_depression, compute_excitation
from aerodet.models.necks.pooling import PooledSequential, SmallBatchNorm2d
from aerodet.models.necks.pyramids import DSDC, DSDP

CONV_FACTORY = ConvFactory("relu", light=False)
LEVELS = [FeatureLevel(8, 8), FeatureLevel(8, 16), FeatureLevel(8, 32)]


@pytest.fixture(autouse=True)
def seeded_without_gradients():
    torch.manual_seed(0)
    with torch.no_grad():
        yield


def assert_close(actual, expected):
    torch.testing.assert_close(actual, expected, atol=2e-4, rtol=2e-4)


def iterate_indices(*shape):
    return itertools.product(*map(range, shape))


def get_block_slice(index, block_size):
    return slice(index * block_size, (index + 1) * block_size)


def make_feature_maps():
    return [torch.randn(2, 8, 8 >> index, 12 >> index) for index in range(3)]


def sample_bilinear(planes, x, y):
    """DFCformer's eq. 8–9, on (..., H, W), with pixel centers at integer coordinates."""
    rows, columns = torch.meshgrid(*map(torch.arange, planes.shape[-2:]), indexing="ij")
    weights = (1 - (x - columns).abs()).clamp(min=0) * (1 - (y - rows).abs()).clamp(min=0)
    return (weights * planes).sum((-2, -1))


def sample_at_offsets(features, offsets):
    """Sample each channel of group g of `features`, (C, H, W), at the offsets in channels 2g and 2g + 1."""
    assert offsets.abs().mean() > 0.2
    samples = torch.empty_like(features)
    for channel, row, column in iterate_indices(*features.shape):
        group = channel * (len(offsets) // 2) // len(features)
        x = column + offsets[2 * group, row, column]
        y = row + offsets[2 * group + 1, row, column]
        samples[channel, row, column] = sample_bilinear(features[channel], x, y)
    return samples


def compute_softmax_attention(query, key, value):
    return torch.softmax(query @ key.T / math.sqrt(query.shape[1]), 1) @ value


def upsample_twice(features):
    return features.repeat_interleave(2, 2).repeat_interleave(2, 3)


def apply_flattened_kernel(conv, values):
    return conv.weight.flatten(1) @ values.flatten() + conv.bias


@pytest.mark.parametrize("group_count", [1, 3])
def test_deformable_embedding(group_count):
    module = perturb_weights(DeformableEmbedding(5, group_count), 0.5)
    image = torch.randn(3, 16, 32)
    offsets = torch.einsum("oc,chw->ohw", module.offsets.weight[..., 0, 0], image)
    offsets += module.offsets.bias[:, None, None]
    patches = sample_at_offsets(image, offsets).split(16, 2)
    expected_tokens = [apply_flattened_kernel(module.proj, patch) for patch in patches]  # Eq. 4.
    assert_close(module(image[None])[0, 0], torch.stack(expected_tokens))


@pytest.mark.parametrize("kind", ["fcfn", "lean-fcfn", "ffn"])
def test_fcfn(kind):
    module = perturb_weights(FCFN(4, 4, kind))
    features = torch.randn(2, 4, 5, 7)

    def apply_pointwise(values, linear):
        return F.conv2d(values, linear.weight[..., None, None], linear.bias) if linear else values

    def apply_separable(values, kernel, linear):
        filtered = F.conv2d(values, kernel, padding=kernel.shape[-1] // 2, groups=len(kernel))
        return apply_pointwise(filtered, linear)

    if kind == "ffn":
        expected = apply_pointwise(F.gelu(apply_pointwise(features, module.fc1)), module.fc2)  # Eq. 6.
    else:
        hidden = apply_separable(features, module.scale1.reshape(-1, 1, 1, 1), module.fc1)
        hidden = F.gelu(apply_separable(hidden, module.depthwise.weight, module.pointwise))
        expected = apply_separable(hidden, module.scale2.reshape(-1, 1, 1, 1), module.fc2)  # Eq. 7.
    assert_close(module(features.permute(0, 2, 3, 1)), expected.permute(0, 2, 3, 1))


@pytest.mark.parametrize("window_size", [None, 2])
def test_self_attention(window_size):
    module = perturb_weights(SelfAttention(DEViTConfig(width=6, heads=2, window=window_size)))
    tokens = torch.randn(2, 4, 6, 6)
    window_height = window_size or 4
    window_width = window_size or 6
    for image_index, row, column in iterate_indices(2, 4 // window_height, 6 // window_width):
        window = (image_index, get_block_slice(row, window_height), get_block_slice(column, window_width))
        query, key, value = module.qkv(tokens[window].flatten(0, 1)).split(6, 1)
        head_outputs = [
            compute_softmax_attention(query[:, channels], key[:, channels], value[:, channels])
            for channels in (slice(0, 3), slice(3, 6))
        ]
        assert_close(module(tokens)[window].flatten(0, 1), module.proj(torch.cat(head_outputs, 1)))


@pytest.mark.parametrize(("group_count", "max_offset"), [(4, None), (2, 1.5)])
def test_dsdc(group_count, max_offset):
    module = perturb_weights(DSDC(4, group_count, "mish", max_offset))
    features = torch.randn(4, 5, 6)
    depthwise, (pointwise, norm, _) = module.conv
    offsets = F.conv2d(features, module.offsets.weight, module.offsets.bias, padding=1, groups=group_count)
    if max_offset:
        offsets = max_offset * (offsets / max_offset).tanh()
    padded_samples = F.pad(sample_at_offsets(features, offsets), (1, 1, 1, 1))
    filtered = torch.empty_like(features)
    for channel, row, column in iterate_indices(*features.shape):
        neighborhood = padded_samples[channel, row : row + 3, column : column + 3]
        filtered[channel, row, column] = (neighborhood * depthwise.weight[channel, 0]).sum()
    assert_close(module(features[None]), F.mish(norm(pointwise(filtered[None]))))


def test_dsdp():
    module = perturb_weights(DSDP(PyramidConfig(widths=(4, 6, 8)), [FeatureLevel(5, 16)], CONV_FACTORY))
    features = torch.randn(2, 5, 4, 6)
    resized_maps = [upsample_twice(features), features, features.reshape(2, 5, 2, 2, 3, 2).amax((3, 5))]
    expected = [module.dsdc[index](module.lateral[index](level)) for index, level in enumerate(resized_maps)]
    assert_close(module([features]), expected)
    assert module.levels == [(4, 8), (6, 16), (8, 32)]


def test_offset_sampling_equals_a_deformable_convolution_with_per_pixel_offsets():
    features = torch.randn(2, 4, 8, 12)
    offsets = 2 * torch.randn(2, 4, 8, 12)
    kernel = torch.randn(5, 4, 4, 4)
    yx_offsets = offsets.unflatten(1, (2, 2)).flip(2)
    kernel_offsets = F.pixel_unshuffle(yx_offsets, 4).unflatten(2, (2, 16)).transpose(2, 3).flatten(1, 3)
    expected = deform_conv2d(features, kernel_offsets, kernel, stride=4)
    assert_close(F.conv2d(OffsetSampler()(features, offsets), kernel, stride=4), expected)


@pytest.mark.parametrize("size", [2, 4])
def test_depatch(size):
    module = perturb_weights(DePatch(3, 6, size), 0.3)
    features = torch.randn(3, 2 * size, 3 * size)
    hidden_layer, output_layer = module.regions
    for row, column in iterate_indices(2, 3):
        patch = features[:, get_block_slice(row, size), get_block_slice(column, size)]
        outputs = apply_flattened_kernel(output_layer, apply_flattened_kernel(hidden_layer, patch))
        shift_x, shift_y = size * outputs[:2].tanh()  # Eq. 5.
        width, height = 2 * size * (outputs[2:] + math.atanh(0.5)).tanh().relu()  # Eq. 6.
        left = (column + 0.5) * size + shift_x - width / 2  # Eq. 1–2.
        top = (row + 0.5) * size + shift_y - height / 2
        samples = [
            sample_bilinear(
                features,
                left + width * (sample_column + 0.5) / size - 0.5,
                top + height * (sample_row + 0.5) / size - 0.5,
            )
            for sample_row, sample_column in iterate_indices(size, size)
        ]
        token = apply_flattened_kernel(module.proj, torch.stack(samples, 1))  # Eq. 7.
        assert_close(module(features[None])[0, row, column], module.norm(token))


def test_an_initial_depatch_equals_the_plain_embedding():
    module = DePatch(3, 6, 4)
    features = torch.randn(1, 3, 8, 12)
    assert_close(module(features), module.norm(module.proj(features).permute(0, 2, 3, 1)))


@pytest.mark.parametrize("rates", [(2, 4), (1, 2), (4, 4), (1, 1)])
def test_mssa(rates):
    module = perturb_weights(MSSA(8, 4, rates, None), 0.2)
    tokens = torch.randn(4, 8, 8)
    head_outputs = []
    for head_index in range(4):
        rate = rates[head_index // 2]
        group_index, index_in_group = divmod(head_index, 4 // len(module.kv))
        blocks = [
            tokens[get_block_slice(row, rate), get_block_slice(column, rate)].permute(2, 0, 1)
            for row, column in iterate_indices(4 // rate, 8 // rate)
        ]
        aggregated = torch.stack([module.aggregate[group_index](block).flatten() for block in blocks])  # MA.
        keys, values = module.kv[group_index](aggregated).chunk(2, 1)
        query = module.q(tokens.flatten(0, 1))[:, get_block_slice(head_index, 2)]
        channels = get_block_slice(index_in_group, 2)
        head_outputs.append(compute_softmax_attention(query, keys[:, channels], values[:, channels]))
    assert_close(module(tokens[None])[0].flatten(0, 1), module.proj(torch.cat(head_outputs, 1)))  # Eq. 10–13.


def test_windowed_mssa_equals_global_mssa_on_each_window():
    windowed_module = perturb_weights(MSSA(8, 4, (2, 4), 4))
    global_module = MSSA(8, 4, (2, 4), None)
    global_module.load_state_dict(windowed_module.state_dict())
    tokens = torch.randn(2, 8, 12, 8)
    assert_close(windowed_module(tokens)[:, 4:, 4:8], global_module(tokens[:, 4:, 4:8]))


@pytest.mark.parametrize(
    ("response", "reference_response"),
    [
        (compute_depression, lambda x: torch.where(x <= 0.5, x, 1 - x)),
        (compute_excitation, lambda x: 1 / (1 + torch.exp(-18 * (x - 0.5)))),
    ],
)
def test_frgc(response, reference_response):
    module = perturb_weights(FRGC(LEVELS, response, CONV_FACTORY, None), 0.2)
    feature_maps = make_feature_maps()
    enhanced = []
    for enhancement, features in zip(module.enhance, feature_maps, strict=True):
        squeeze, _, expand = enhancement.channel
        projection, first_conv, _, second_conv = enhancement.spatial
        channel_attention = expand(squeeze(features.mean((2, 3), keepdim=True)).relu())
        hidden = F.conv2d(projection(features), first_conv.weight, first_conv.bias, padding=2, dilation=2)
        spatial_attention = F.conv2d(
            hidden.relu(), second_conv.weight, second_conv.bias, padding=4, dilation=4
        )
        attention = channel_attention * spatial_attention  # Eq. 14, 19.
        enhanced.append(
            attention + reference_response(attention.sigmoid()) * features + features
        )  # Eq. 15, 20.
    for index, guidance in enumerate(module.guide):
        product = guidance.own[1](guidance.own[0](enhanced[index]))
        if index < 2:
            product = product * upsample_twice(guidance.neighbour(enhanced[index + 1]))  # Eq. 17, 22.
        expected = guidance.out(guidance.product(product) + guidance.shortcut(enhanced[index]))  # Eq. 18, 23.
        assert_close(module(feature_maps)[index], expected)


def test_caim():
    module = perturb_weights(FrgcCaim(FrgcCaimConfig(), LEVELS, CONV_FACTORY), 0.2)
    feature_maps = make_feature_maps()
    regression_maps = module.frgc_r(feature_maps)
    classification_maps = module.frgc_c(feature_maps)

    def fuse_maps(fusion, first, second, gate_logits):
        weight = fusion.share.sigmoid()
        return weight * first * gate_logits.sigmoid() + (1 - weight) * second * gate_logits.sigmoid()

    for index in (1, 0):
        fusion = module.caim_r.merge[index]
        coarser = upsample_twice(regression_maps[index + 1])
        (first_conv, first_norm, _), (second_conv, second_norm) = fusion.gate
        hidden = first_norm(first_conv(regression_maps[index] + coarser)).relu()
        gate_logits = second_norm(second_conv(hidden))  # Eq. 24.
        regression_maps[index] = fuse_maps(fusion, regression_maps[index], coarser, gate_logits)  # Eq. 25.

        fusion = module.caim_c.merge[index]
        coarser = upsample_twice(classification_maps[index + 1])
        gate_logits = (classification_maps[index] + coarser).mean((2, 3), keepdim=True)
        for layer in fusion.gate:  # Eq. 26.
            gate_logits = layer(gate_logits)
        classification_maps[index] = fuse_maps(
            fusion, classification_maps[index], coarser, gate_logits
        )  # Eq. 27.
    expected = [
        fuse_maps(fusion, regression, classification, regression + classification)  # Eq. 28–29.
        for fusion, regression, classification in zip(
            module.final, regression_maps, classification_maps, strict=True
        )
    ]
    assert_close(module(feature_maps), expected)


def test_interpolation_guidance():
    feature_maps = make_feature_maps()
    cell = InterpolationGuidance(LEVELS, CONV_FACTORY)(feature_maps)[0][1, :, 3, 6]
    coarser_sample = sample_bilinear(feature_maps[1][1], torch.tensor(2.75), torch.tensor(1.25))
    assert_close(cell, feature_maps[0][1, :, 3, 6] + coarser_sample)


def test_windowed_pooling():
    features = make_feature_maps()[0]
    assert_close(PooledSequential(LEVELS[0], 32)(features)[..., 5, 9], features[..., 4:8, 8:12].mean((2, 3)))


def test_small_batch_norm_estimates_statistics_from_single_values():
    norm = SmallBatchNorm2d(1)
    batches = 5 + 3 * torch.randn(400, 1, 1, 1, 1)
    normalized = torch.cat([norm(batch) for batch in batches])[100:]
    assert (normalized.mean().item(), normalized.std().item()) == pytest.approx((0, 1), abs=0.15)
