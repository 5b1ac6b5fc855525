import numpy as np
import pytest
import torch
from helpers import run_python
from training_helpers import make_batch, make_grid, make_window

from aerodet.config.presets import PRESETS, Recipe
from aerodet.models.interfaces import Predictions
from aerodet.ops.tensor_boxes import compute_iou_and_giou
from aerodet.training.data.batch import collate_windows
from aerodet.training.losses.assigner import assign_task_aligned
from aerodet.training.losses.task_aligned import compute_class_weights, compute_task_aligned_loss

GRID = make_grid()
ANCHOR_COUNT = len(GRID.cell_centers)
ANCHORS = torch.cat([GRID.cell_centers, torch.full((ANCHOR_COUNT, 1), 8)], 1)


def make_predictions(seed=0, batch_size=1):
    torch.manual_seed(seed)
    centers = GRID.cell_centers + 3 * torch.randn(batch_size, ANCHOR_COUNT, 2)
    sides = 20 + 30 * torch.rand(batch_size, ANCHOR_COUNT, 2)
    boxes = torch.cat([centers, sides, torch.zeros(batch_size, ANCHOR_COUNT, 1)], 2)
    return Predictions(boxes, torch.randn(batch_size, ANCHOR_COUNT, 2).requires_grad_(), ANCHORS)


def assign_targets(predictions, batch):
    """Return the target score of each pair of flattened anchor index and object index."""
    (rows, mask), scores = assign_task_aligned(predictions, batch.targets.boxes, batch.targets, GRID)
    pairs = zip(rows[mask].tolist(), mask.nonzero()[:, 0].tolist(), strict=True)
    return dict(zip(pairs, scores[mask].tolist(), strict=True))


def compute_logit_gradients(batch):
    predictions = make_predictions()
    loss = compute_task_aligned_loss(predictions, batch, GRID.strides, Recipe(), torch.ones(2))
    return torch.autograd.grad(loss, predictions.logits)[0][0]


@pytest.mark.parametrize("seed", range(4))
def test_assignment_equals_a_loop_over_objects_and_anchors(seed):
    predictions = make_predictions(seed, batch_size=2)
    boxes_by_window = [
        [[35.0, 35, 41, 45, 0], [50, 43, 45, 41, 0]],
        [[35, 35, 41, 45, 0], [80, 80, 18, 12, 0]],
    ]
    batch = collate_windows([make_window(boxes, [1, 0]) for boxes in boxes_by_window])
    targets = batch.targets
    claims = {}
    for object_index, (box, class_id, image_index) in enumerate(
        zip(targets.boxes, targets.class_ids, targets.image_indices.tolist(), strict=True)
    ):
        iou, _ = compute_iou_and_giou(predictions.boxes[image_index], box)
        alignments = (predictions.logits[image_index, :, class_id].sigmoid() * iou**6).tolist()
        inside_mask = ((GRID.cell_centers - box[:2]).abs() <= box[2:4] / 2).all(1)
        for anchor in sorted(inside_mask.nonzero()[:, 0].tolist(), key=alignments.__getitem__)[-13:]:
            row = image_index * ANCHOR_COUNT + anchor
            claims[row] = max(claims.get(row, (0,)), (iou[anchor].item(), alignments[anchor], object_index))
    expected = {}
    for row, (_, alignment, object_index) in claims.items():
        ious, alignments, _ = zip(
            *(claim for claim in claims.values() if claim[2] == object_index), strict=True
        )
        expected[row, object_index] = alignment / max(alignments) * max(ious)
    assert assign_targets(predictions, batch) == pytest.approx(expected, rel=1e-5)


def test_object_between_anchors_gets_one():
    ((row, _),) = assign_targets(make_predictions(), make_batch([17, 17, 3, 3, 0]))
    assert GRID.cell_centers[row].tolist() == [20, 20]


def test_cells_in_oriented_boxes_equal_a_dense_search():
    grid = make_grid(128, (8, 16, 32))
    boxes = torch.from_numpy(
        np.random.default_rng(0).uniform((-20, -20, 1, 1, -2), (150, 150, 90, 30, 2), (60, 5))
    ).float()
    candidates = grid.find_cells_in_boxes(boxes)
    offsets = torch.view_as_complex(grid.cell_centers - boxes[:, None, :2]) * (-1j * boxes[:, 4:]).exp()
    expected = (torch.view_as_real(offsets).abs() <= boxes[:, None, 2:4] / 2).all(2).nonzero()
    assert torch.stack(candidates[:2], 1)[candidates.inside_mask].equal(expected)


def test_ignored_region_has_no_gradient():
    gradients = compute_logit_gradients(make_batch(ignored_boxes=[48, 24, 96, 48, 0]))
    assert not gradients[:72].any()
    assert (gradients[72:] > 0).all()


def test_unannotated_class_has_no_negatives():
    gradients = compute_logit_gradients(make_batch([35, 35, 41, 45, 0], unannotated=(False, True)))
    assert (gradients != 0).sum(0).tolist() == [ANCHOR_COUNT, 0]


def test_loss_equals_equations_32_to_34():
    predictions = make_predictions()
    batch = make_batch([35, 35, 41, 45, 0], [1])
    target_scores = {row: score for (row, _), score in assign_targets(predictions, batch).items()}
    class_loss = 0
    box_loss = 0
    for anchor, scores in enumerate(predictions.logits[0].sigmoid()):
        for class_id, score in enumerate(scores):
            target = target_scores.get(anchor, 0) if class_id == 1 else 0
            class_loss -= abs(score - target) ** 2 * (target * score.log() + (1 - target) * (1 - score).log())
        _, giou = compute_iou_and_giou(predictions.boxes[0, anchor], batch.targets.boxes[0])
        box_loss += target_scores.get(anchor, 0) * (1 - giou)
    expected = (0.6 * class_loss + 0.5 * box_loss) / sum(target_scores.values())
    loss = compute_task_aligned_loss(
        predictions, batch, GRID.strides, PRESETS["dfcformer-m"].recipe, torch.ones(2)
    )
    torch.testing.assert_close(loss, expected)


def test_rare_classes_have_higher_weights_up_to_a_limit():
    counts = [10_000, 2500, 1]
    weights = compute_class_weights(counts, 0.5)
    assert (weights / weights[0]).tolist() == pytest.approx([1, 2, 6])
    assert (weights * torch.tensor(counts)).sum().item() == pytest.approx(sum(counts))
    assert compute_class_weights(counts, 0).tolist() == [1, 1, 1]


def test_assignment_of_thousands_of_objects_uses_bounded_memory(request):
    pytest.importorskip("resource")
    code = """
import resource, sys, torch
sys.path.insert(0, sys.argv[1])
from training_helpers import make_batch, make_grid
from aerodet.models.interfaces import Predictions
from aerodet.training.losses.assigner import assign_task_aligned
grid = make_grid(1024)
boxes = torch.cat([grid.cell_centers, torch.tensor([20.0, 9, 0.1]).expand(128**2, 3)], 1)[None]
predictions = Predictions(boxes, torch.zeros(1, 128**2, 1), grid.cell_centers, None, boxes[..., :4])
def measure_peak_megabytes(count):
    boxes = torch.rand(count, 5) * torch.tensor([1024, 1024, 30, 8, 3]) + torch.tensor([0, 0, 8, 4, 0])
    targets = make_batch(boxes.numpy(), size=1024).targets
    (_, positive_mask), _ = assign_task_aligned(predictions, targets.boxes, targets, grid)
    assert positive_mask.any(1).sum() > count / 2
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
print(-measure_peak_megabytes(10) + measure_peak_megabytes(6000))
"""
    result = run_python(code, request.config.rootpath / "tests")
    assert float(result.stdout or "inf") < 200, result.stderr  # A dense float32 matrix would take 390 MB.
