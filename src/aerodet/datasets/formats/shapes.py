"""Conversion of the shapes that annotation tools have in common to `ObjectAnnotation`."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from aerodet.datasets.records import ObjectAnnotation, oriented_box_to_points
from aerodet.structures.class_names import normalize_name


def points_to_bounds(points: Sequence[float]) -> tuple[float, float, float, float]:
    """Return the left, top, right and bottom of `points`, which are x, y, x, y, …"""
    x_values = points[::2]
    y_values = points[1::2]
    return min(x_values), min(y_values), max(x_values), max(y_values)


def rotate_bounds(bounds: Sequence[float], degrees: float) -> tuple[float, ...]:
    """Return the 8 corner coordinates of `bounds` after a clockwise rotation about its center."""
    left, top, right, bottom = bounds
    center_x = (left + right) / 2
    center_y = (top + bottom) / 2
    return oriented_box_to_points(center_x, center_y, right - left, bottom - top, math.radians(degrees))


def create_ellipse_annotation(
    class_name: str, center: Sequence[float], radii: Sequence[float], angle: float
) -> ObjectAnnotation:
    """Return the box along the axes of an ellipse, with the ellipse's own envelope as its bounds.

    `center` and `radii` are x and y in pixels. `angle` is in radians, clockwise on screen.
    """
    center_x, center_y = center
    radius_x, radius_y = radii
    half_width = math.hypot(radius_x * math.cos(angle), radius_y * math.sin(angle))
    half_height = math.hypot(radius_x * math.sin(angle), radius_y * math.cos(angle))
    bounds = (center_x - half_width, center_y - half_height, center_x + half_width, center_y + half_height)
    if not angle or math.isclose(radius_x, radius_y):
        return ObjectAnnotation(class_name, bounds)
    corners = oriented_box_to_points(center_x, center_y, 2 * radius_x, 2 * radius_y, angle)
    return ObjectAnnotation(class_name, corners, bounds=bounds)


def merge_grouped_parts(parts: Iterable[tuple[ObjectAnnotation, Hashable]]) -> list[ObjectAnnotation]:
    """Merge the parts that have the same class and group ID. A part whose group ID is None is an object."""
    groups: dict[Hashable, list[ObjectAnnotation]] = defaultdict(list)
    for index, (part, group_id) in enumerate(parts):
        groups[index if group_id is None else (normalize_name(part.class_name), group_id)].append(part)
    return [group[0] if len(group) == 1 else _merge_parts(group) for group in groups.values()]


def _merge_parts(parts: Sequence[ObjectAnnotation]) -> ObjectAnnotation:
    """Return one object around `parts`, which is a horizontal box if all of them are."""
    points: list[float] = []
    for part in parts:
        points += part.points
        if len(part.points) == 4:
            left, top, right, bottom = part.points
            points += (right, top, left, bottom)
    if all(len(part.points) == 4 for part in parts):
        points = list(points_to_bounds(points))
    return ObjectAnnotation(parts[0].class_name, points, min(part.flag for part in parts))
