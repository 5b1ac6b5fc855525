import pytest
import torch
from training_helpers import make_batch

from aerodet.config.presets import Recipe
from aerodet.models.heads.anchor_based import AnchorBasedHead
from aerodet.models.interfaces import FeatureLevel
from aerodet.models.layers import ConvFactory
from aerodet.ops.tensor_boxes import compute_shape_iou
from aerodet.training.losses.anchor_grid import AnchorGrid
from aerodet.training.losses.assigner import assign_by_shape
from aerodet.training.losses.yolo import cluster_anchor_sizes, compute_yolo_loss


@pytest.fixture
def head():
    torch.manual_seed(0)
    levels = [FeatureLevel(4, stride) for stride in (8, 16, 32)]
    return AnchorBasedHead(levels, 2, ConvFactory("mish", light=False)).eval()


def predict_window(head, height, width):
    return head([torch.zeros(1, 4, height // stride, width // stride) for stride in head.strides])


def test_anchor_sizes_fit_the_objects_in_both_orientations():
    torch.manual_seed(0)
    shapes = torch.tensor([[10.0, 10], [20, 40], [60, 60], [90, 200]])
    sizes = cluster_anchor_sizes(shapes.repeat(30, 1) * (1 + 0.02 * torch.randn(120, 2)), 3).flatten(0, 1)
    assert compute_shape_iou(torch.cat([shapes, shapes.flip(1)])[:, None], sizes).amax(1).min() > 0.9
    assert sizes.prod(1).diff().min() >= 0


def test_boxes_decode_as_in_yolov4(head):
    for layer in head.shapes:
        layer.weight.data.zero_()
        layer.bias.data = torch.tensor([1.0, -2, 0.5, -0.5]).repeat(3)
    boxes = predict_window(head, 64, 96).boxes[0]
    level_offset = 0
    for level, (stride, scale) in enumerate(((8, 1.2), (16, 1.1), (32, 1.05))):
        center = (torch.tensor([1.0, -2]).sigmoid() * scale - (scale - 1) / 2 + torch.tensor([2, 1])) * stride
        size = head.sizes[level, 1] * torch.tensor([0.5, -0.5]).exp()
        torch.testing.assert_close(
            boxes[level_offset + (96 // stride + 2) * 3 + 1, :4], torch.cat([center, size])
        )
        level_offset += 3 * (64 // stride) * (96 // stride)


def test_object_is_assigned_to_fitting_anchors_in_the_cell_of_its_center(head):
    targets = make_batch([[70, 21, 24, 40, 0], [9, 60, 2, 2, 0], [96, 64, 150, 100, 0]]).targets
    predictions = predict_window(head, 64, 96)
    rows, mask = assign_by_shape(
        head.sizes, targets, AnchorGrid(head.strides, 96, 64, predictions.anchors[::3, :2])
    )
    object_indices = mask.nonzero()[:, 0]
    anchors = predictions.anchors[rows[mask]]
    shape_iou = compute_shape_iou(predictions.boxes[0, rows[mask], 2:4], targets.boxes[object_indices, 2:4])
    assert ((anchors[:, :2] - targets.boxes[object_indices, :2]).abs() <= anchors[:, 2:] / 2).all()
    assert (shape_iou[object_indices != 1] > 0.213).all()
    assert mask.sum(1).tolist() == [7, 1, 5]


def test_unannotated_class_has_no_gradient(head):
    predictions = predict_window(head, 128, 128)
    batch = make_batch([60, 60, 30, 30, 0], size=128, unannotated=(False, True))
    (gradients,) = torch.autograd.grad(
        compute_yolo_loss(predictions, batch, head, Recipe()), predictions.logits
    )
    assert (gradients[0] != 0).float().mean(0).tolist() == [pytest.approx(1, abs=0.02), 0]
