"""Distillation of a pretrained stem into another architecture, on synthetic images."""

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import nn

from aerodet.models.hub import IMAGENET_MEAN, IMAGENET_STD

DEFAULT_STEP_COUNT = 1500
"""About ten seconds on a CPU."""
_BATCH_SIZE = 8
_IMAGE_SIZE = 64
_TRIANGLE_COUNT = 40


@torch.enable_grad()
def distill_stem(student: nn.Module, teacher: nn.Module, next_stage: nn.Module, step_count: int) -> None:
    """Train `student` so that the frozen `next_stage` produces the same features from it as from `teacher`.

    `student` takes RGB values in [−1, 1], and `teacher` takes ImageNet-normalized values.
    """
    rng = np.random.default_rng(0)
    mean = IMAGENET_MEAN[:, None, None]
    std = IMAGENET_STD[:, None, None]
    optimizer = torch.optim.Adam(student.parameters())
    scheduler = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.02, step_count, pct_start=0.1)
    teacher.eval().requires_grad_(False)
    next_stage.eval().requires_grad_(False)
    for _ in range(step_count):
        pixels = np.stack([_generate_dead_leaves_image(rng) for _ in range(_BATCH_SIZE)])
        images = torch.from_numpy(pixels).permute(0, 3, 1, 2)
        optimizer.zero_grad()
        student_features = next_stage(student(2 * images - 1))
        teacher_features = next_stage(teacher((images - mean) / std))
        F.mse_loss(student_features, teacher_features).backward()
        optimizer.step()
        scheduler.step()
    next_stage.train().requires_grad_(True)


def _generate_dead_leaves_image(rng: np.random.Generator) -> NDArray[np.float32]:
    """Return an (H, W, 3) image in [0, 1] from the dead leaves model: occluding triangles of all sizes.

    Its edge statistics are close to those of photographs.
    """
    image = np.full((_IMAGE_SIZE, _IMAGE_SIZE, 3), rng.random(), np.float32)
    radii = np.sort(np.exp(rng.uniform(0, 3.5, _TRIANGLE_COUNT)))[::-1, None, None]
    centers = rng.uniform(0, _IMAGE_SIZE, (_TRIANGLE_COUNT, 1, 2))
    triangles = centers + radii * rng.normal(size=(_TRIANGLE_COUNT, 3, 2))
    brightness = rng.uniform(0.25, 0.65)
    contrast = rng.uniform(0.2, 1)
    luminances = rng.normal(0, 0.25, (_TRIANGLE_COUNT, 1))
    tints = rng.normal(0, 0.06, (_TRIANGLE_COUNT, 3))
    colors = brightness + contrast * (luminances + tints)
    for triangle, color in zip(triangles.astype(np.int32), colors.tolist(), strict=True):
        cv2.fillConvexPoly(image, triangle, color)
    noise = rng.standard_normal((_IMAGE_SIZE, _IMAGE_SIZE, 1), np.float32)
    image += noise * rng.uniform(0, 0.04)
    blurred = cv2.GaussianBlur(image, (5, 5), rng.uniform(0.4, 1.2))
    return np.asarray(blurred.clip(0, 1), np.float32)
