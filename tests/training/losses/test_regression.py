import numpy as np
import pytest
import torch
from training_helpers import make_batch

from aerodet.models.heads.angle import decode_oriented_boxes
from aerodet.models.interfaces import Predictions
from aerodet.ops.iou import compute_iou
from aerodet.ops.tensor_boxes import compute_iou_and_giou
from aerodet.training.losses.regression import align_to_target, gather_aligned_boxes


def decode_exact_outputs(width, height, angle):
    """Return the box and the angle vectors of a head whose outputs describe this box exactly."""
    log_aspect_ratio = np.log(width / height)
    angle = torch.as_tensor(angle, dtype=torch.float64)
    outputs = [
        0 * angle,
        log_aspect_ratio * (2 * angle).cos(),
        log_aspect_ratio * (2 * angle).sin(),
        (4 * angle).cos() - 1,
        (4 * angle).sin(),
    ]
    side = (width * height) ** 0.5
    square = torch.tensor([50, 50, side, side, 0], dtype=torch.float64)
    return decode_oriented_boxes(square.expand(*angle.shape, 5), torch.stack(outputs, -1))


def compute_box_loss(prediction, target):
    target_box = torch.tensor([50, 50, *target], dtype=torch.float64)
    aligned_box, angle_loss = align_to_target(*decode_exact_outputs(*prediction), target_box)
    return (1 - compute_iou_and_giou(aligned_box, target_box)[1] + angle_loss).item()


@pytest.mark.parametrize("sides", [(80, 10), (21, 20), (20, 20)])
def test_angle_vectors_are_continuous_at_every_angle(sides):
    angles = np.linspace(-np.pi, np.pi, 721)
    boxes, angle_vectors = decode_exact_outputs(*sides, angles)
    assert compute_iou(
        boxes.numpy(), np.array([[50, 50, *sides, angle] for angle in angles])
    ) == pytest.approx(1)
    assert angle_vectors.diff(dim=0).abs().max() < 0.05


def test_loss_is_equal_for_equivalent_boxes():
    targets = [(40, 10, 0.7), (10, 40, 0.7 - np.pi / 2), (40, 10, 0.7 + np.pi)]
    assert [compute_box_loss((40, 10, 0.7), target) for target in targets] == pytest.approx([0] * 3, abs=1e-6)
    assert np.ptp([compute_box_loss((44, 12, 0.9), target) for target in targets]) < 1e-9


@pytest.mark.parametrize("sides", [(20, 20), (21, 20), (60, 10)])
def test_loss_grows_with_the_angle_error_even_for_a_square(sides):
    losses = [
        compute_box_loss((*sides, 0.7 + np.radians(error)), (*sides, 0.7)) for error in (0, 3, 10, 25, 44)
    ]
    assert (np.diff(losses) > 0.03).all()


def test_envelope_target_accepts_an_oriented_box_with_that_envelope():
    boxes, angle_vectors = decode_exact_outputs(40, 10, [[np.pi / 4]])
    predictions = Predictions(boxes.float(), None, None, None, angle_vectors.float())
    side = 50 / 2**0.5
    targets = make_batch([50, 50, side, side, 0], envelope=True).targets
    aligned_boxes, angle_losses = gather_aligned_boxes(predictions, torch.zeros(1, 1).long(), targets)
    torch.testing.assert_close(aligned_boxes[0], targets.boxes)
    assert angle_losses.item() == 0
