"""Ground features that several land uses share. Positions and sizes are in local parcel pixels."""

import numpy as np
from numpy.random import Generator

from aerodet.synthetic.drawing import (
    SHADOW_OFFSET,
    UNIT_CIRCLE,
    Color,
    Drawing,
    Layer,
    Points,
    make_rectangle,
    repeat_shape,
    sample_points,
    scale_color,
)
from aerodet.synthetic.layout import PARCEL_SIZE

ASPHALT_COLOR = (88, 88, 90)
WHITE_MARKING_COLOR = (208, 208, 204)

_VEHICLE_COLORS = ((214, 214, 214), (48, 52, 60), (150, 154, 160), (140, 56, 50))
_STAINS_PER_WIDTH = 14


def draw_paved_strip(drawing: Drawing, center_y: float, depth: float, color: Color) -> None:
    """Add a horizontal strip of paving that spans the parcel."""
    strip = make_rectangle(1j * (center_y - depth / 2), complex(PARCEL_SIZE, depth))
    drawing.add_polygons(Layer.PAVING, strip, color)


def draw_stains(
    drawing: Drawing, rng: Generator, top_left: complex, size: complex, max_extent: complex
) -> None:
    """Add streaks inside a rectangle. `max_extent` gives their direction and maximum length."""
    for gray_level, line_width in ((243, 12), (234, 5), (220, 2)):
        origins = sample_points(rng, top_left, size - max_extent, _STAINS_PER_WIDTH)
        lines = origins[:, None] + max_extent * rng.random((_STAINS_PER_WIDTH, 2))
        drawing.add_lines(Layer.STAIN, lines, (gray_level, 0, 0), line_width)


def draw_vehicles(drawing: Drawing, rng: Generator, positions: Points, size: complex) -> None:
    """Add vehicles of random colors with their top-left corners at `positions` (N,)."""
    bodies = positions[:, None] + make_rectangle(0, size)
    drawing.add_polygons(Layer.SHADOW, bodies + 2.5 * SHADOW_OFFSET, (120, 0, 0))
    color_groups = np.array_split(rng.permutation(bodies), len(_VEHICLE_COLORS))
    for group, color in zip(color_groups, _VEHICLE_COLORS, strict=True):
        drawing.add_polygons(Layer.RAISED, group, color)


def draw_trees(drawing: Drawing, rng: Generator, top_left: complex, size: complex, count: int) -> None:
    """Add `count` trees at random positions inside a rectangle."""
    centers = sample_points(rng, top_left, size, count)[:, None]
    radii = rng.uniform(4, 9, (count, 1))
    vertex_jitter = rng.uniform(0.7, 1.15, (count, 8))
    crowns = UNIT_CIRCLE[::5] * radii * vertex_jitter
    drawing.add_polygons(Layer.STAIN, centers + 8 * SHADOW_OFFSET + crowns, (105, 0, 0))
    drawing.add_polygons(Layer.RAISED, centers + crowns, (36, 52, 34))
    highlights = centers - 2.5 * SHADOW_OFFSET + 0.5 * crowns
    drawing.add_polygons(Layer.RAISED, highlights, (54, 72, 42))


def draw_building(drawing: Drawing, rng: Generator, top_left: complex, size: complex, color: Color) -> None:
    """Add a building with a ribbed gable roof, vents and a shadow."""
    footprint = make_rectangle(top_left, size)
    drawing.add_shadow(footprint, rng.uniform(12, 20))
    drawing.add_polygons(Layer.RAISED, footprint, color)
    shaded_slope = make_rectangle(top_left, complex(size.real, size.imag / 2))
    drawing.add_polygons(Layer.RAISED, shaded_slope, scale_color(color, 0.86))

    first_rib = top_left + np.array([4 + 1j, 4 + (size.imag - 1) * 1j])
    ribs = repeat_shape(first_rib, 9, int(size.real / 9))
    drawing.add_lines(Layer.RAISED, ribs, scale_color(color, 0.88))

    vent_positions = sample_points(rng, top_left + 6 + 6j, size - 16 - 16j, int(size.real / 30))
    vents = vent_positions[:, None] + make_rectangle(0, 4 + 3j)
    drawing.add_polygons(Layer.RAISED, vents + 2 * SHADOW_OFFSET, scale_color(color, 0.5))
    drawing.add_polygons(Layer.RAISED, vents, scale_color(color, 1.12))


def draw_roads(drawing: Drawing, rng: Generator) -> None:
    """Add a gravel road along the left edge of the parcel and a two-lane road along its top edge."""
    drawing.add_polygons(Layer.PAVING, make_rectangle(0, 12 + PARCEL_SIZE * 1j), (132, 128, 118))
    draw_paved_strip(drawing, 10, 18, ASPHALT_COLOR)
    lane_markings = repeat_shape(np.array([10j, 6 + 10j]), 16, PARCEL_SIZE // 16)
    drawing.add_lines(Layer.PAVING, lane_markings, scale_color(WHITE_MARKING_COLOR, 0.8))
    lane_offsets = np.array([0, 9j, 0, 9j])
    vehicle_positions = sample_points(rng, 4j, PARCEL_SIZE - 10, 4) + lane_offsets
    draw_vehicles(drawing, rng, vehicle_positions, 8 + 2.5j)
