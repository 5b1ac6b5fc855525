"""Box operations on tensors, on any device. Boxes are (..., 5), as in `aerodet.ops.boxes`, and broadcast."""

import math

import torch
from torch import Tensor

_EPSILON = 1e-7


def compute_iou_and_giou(boxes_a: Tensor, boxes_b: Tensor) -> tuple[Tensor, Tensor]:
    """Return the IoU and the generalized IoU of horizontal boxes. The angle is not read."""
    intersection_sides, enclosing_sides = _compute_intersection_and_enclosing_sides(boxes_a, boxes_b)
    intersection_areas = multiply_sides(intersection_sides.clamp(min=0))
    enclosing_areas = multiply_sides(enclosing_sides) + _EPSILON
    area_sums = multiply_sides(boxes_a[..., 2:4]) + multiply_sides(boxes_b[..., 2:4])
    union_areas = area_sums - intersection_areas + _EPSILON
    iou = intersection_areas / union_areas
    return iou, iou - (enclosing_areas - union_areas) / enclosing_areas


def compute_ciou(boxes_a: Tensor, boxes_b: Tensor) -> Tensor:
    """Return the complete IoU of horizontal boxes: IoU less penalties for distance and aspect ratio."""
    iou, _ = compute_iou_and_giou(boxes_a, boxes_b)
    _, enclosing_sides = _compute_intersection_and_enclosing_sides(boxes_a, boxes_b)
    squared_distances = (boxes_a[..., :2] - boxes_b[..., :2]).square().sum(-1)
    distance_penalty = squared_distances / (enclosing_sides.square().sum(-1) + _EPSILON)
    aspect_a = torch.atan2(boxes_a[..., 2], boxes_a[..., 3])
    aspect_b = torch.atan2(boxes_b[..., 2], boxes_b[..., 3])
    aspect_penalty = (2 / math.pi * (aspect_a - aspect_b)) ** 2
    aspect_weight = (aspect_penalty / (1 - iou + aspect_penalty + _EPSILON)).detach()
    return iou - distance_penalty - aspect_penalty * aspect_weight


def compute_shape_iou(sides_a: Tensor, sides_b: Tensor) -> Tensor:
    """Return the IoU of concentric boxes with these widths and heights, (..., 2)."""
    intersection_areas = multiply_sides(torch.minimum(sides_a, sides_b))
    return intersection_areas / (
        multiply_sides(sides_a) + multiply_sides(sides_b) - intersection_areas + _EPSILON
    )


@torch.no_grad()
def compute_rotated_iou(boxes_a: Tensor, boxes_b: Tensor) -> Tensor:
    """Return the exact IoU of oriented boxes. It has no gradient.

    In the frame of box b, clamping x and y to that box maps the outline of box a onto the outline of the
    intersection. By Green's theorem, the area is the integral of clamp(x) d clamp(y) along a's four edges.
    """
    output_dtype = boxes_a.dtype
    dtype = torch.float32 if boxes_a.device.type == "mps" else torch.float64  # MPS has no float64.
    boxes_a = boxes_a.to(dtype)
    boxes_b = boxes_b.to(dtype)
    center_x, center_y = project_onto_axes(boxes_a[..., :2] - boxes_b[..., :2], boxes_b[..., 4])
    width, height = boxes_a[..., 2:4].unbind(-1)
    corners = torch.stack(
        [
            torch.stack([-width, width, width, -width], -1),
            torch.stack([-height, -height, height, height], -1),
        ],
        -1,
    )
    x, y = project_onto_axes(corners / 2, boxes_b[..., 4:] - boxes_a[..., 4:])
    x = x + center_x[..., None]
    y = y + center_y[..., None]
    half_width = boxes_b[..., 2:3] / 2
    half_height = boxes_b[..., 3:4] / 2

    # Each edge is cut to the range of y that box b covers.
    delta_y = y.roll(-1, -1) - y
    slope = torch.where(delta_y.abs() > 1e-9, (x.roll(-1, -1) - x) / delta_y, 0)
    start_y = y.clamp(-half_height, half_height)
    end_y = start_y.roll(-1, -1)
    start_x = x + (start_y - y) * slope
    end_x = x + (end_y - y) * slope

    # The mean of clamp(x) on an edge is the difference of its antiderivative, over the edge's extent in x.
    clamped_start_x = start_x.clamp(-half_width, half_width)
    clamped_end_x = end_x.clamp(-half_width, half_width)
    integral = clamped_end_x * (end_x - clamped_end_x / 2) - clamped_start_x * (start_x - clamped_start_x / 2)
    delta_x = end_x - start_x
    is_vertical = delta_x.abs() <= torch.finfo(dtype).eps ** 0.5 * half_width
    mean_x = torch.where(is_vertical, clamped_start_x, integral / delta_x)
    intersection_areas = (mean_x * (end_y - start_y)).sum(-1).abs()
    union_areas = width * height + multiply_sides(boxes_b[..., 2:4]) - intersection_areas
    return (intersection_areas / union_areas).nan_to_num().to(output_dtype)


def compute_envelopes(boxes: Tensor) -> Tensor:
    """Return the horizontal box around each box."""
    cos = boxes[..., 4:].cos().abs()
    sin = boxes[..., 4:].sin().abs()
    sides = boxes[..., 2:4]
    return torch.cat([boxes[..., :2], sides * cos + sides.flip(-1) * sin, torch.zeros_like(cos)], -1)


def project_onto_axes(vectors: Tensor, angles: Tensor) -> tuple[Tensor, Tensor]:
    """Return the coordinates of `vectors` (..., 2) in axes that are rotated by `angles` (...)."""
    x, y = vectors.unbind(-1)
    cos = angles.cos()
    sin = angles.sin()
    return x * cos + y * sin, y * cos - x * sin


def multiply_sides(sides: Tensor) -> Tensor:
    """Return the areas (...) of rectangles with these widths and heights, (..., 2)."""
    return sides[..., 0] * sides[..., 1]


def _compute_intersection_and_enclosing_sides(boxes_a: Tensor, boxes_b: Tensor) -> tuple[Tensor, Tensor]:
    """Return the sides (..., 2) of the intersection, negative if it is empty, and of the enclosing box."""
    mean_sides = (boxes_a[..., 2:4] + boxes_b[..., 2:4]) / 2
    center_offsets = (boxes_a[..., :2] - boxes_b[..., :2]).abs()
    min_sides = torch.minimum(boxes_a[..., 2:4], boxes_b[..., 2:4])
    intersection_sides = torch.minimum(mean_sides - center_offsets, min_sides)
    return intersection_sides, 2 * mean_sides - intersection_sides
