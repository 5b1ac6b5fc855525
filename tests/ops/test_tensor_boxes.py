import numpy as np
import pytest
import torch
from torchvision.ops import box_convert, complete_box_iou_loss

from aerodet.ops.iou import compute_iou
from aerodet.ops.tensor_boxes import compute_ciou, compute_iou_and_giou, compute_rotated_iou


def make_boxes(seed, count=2000):
    return np.random.default_rng(seed).uniform((0, 0, 1, 1, -4), (30, 30, 40, 40, 4), (count, 5))


def test_ciou_equals_torchvision():
    boxes_a, boxes_b = (torch.from_numpy(make_boxes(seed)) for seed in (0, 1))
    expected = complete_box_iou_loss(
        *(box_convert(boxes[:, :4], "cxcywh", "xyxy") for boxes in (boxes_a, boxes_b))
    )
    torch.testing.assert_close(1 - compute_ciou(boxes_a, boxes_b), expected)


def test_horizontal_iou_equals_the_numpy_iou():
    boxes_a, boxes_b = (make_boxes(seed) * (1, 1, 1, 1, 0) for seed in (0, 1))
    iou, _ = compute_iou_and_giou(torch.from_numpy(boxes_a), torch.from_numpy(boxes_b))
    assert iou.numpy() == pytest.approx(compute_iou(boxes_a, boxes_b), abs=1e-6)


def test_giou_of_disjoint_boxes_is_negative():
    _, giou = compute_iou_and_giou(torch.tensor([0.0, 0, 2, 2, 0]), torch.tensor([4.0, 0, 2, 2, 0]))
    assert giou.item() == pytest.approx(-4 / 12)


@pytest.mark.parametrize("relative_angle", [None, 0, np.pi / 2, 1e-7])
def test_rotated_iou_equals_the_numpy_iou(relative_angle):
    boxes_a, boxes_b = (make_boxes(seed) for seed in (0, 1))
    if relative_angle is not None:
        boxes_b[:, 4] = boxes_a[:, 4] + relative_angle
    boxes_b[:10] = boxes_a[:10]
    iou = compute_rotated_iou(torch.from_numpy(boxes_a), torch.from_numpy(boxes_b))
    assert iou.numpy() == pytest.approx(compute_iou(boxes_a, boxes_b), abs=1e-6)
