"""The background of a parcel: one drawing function for each land use."""

from collections.abc import Callable
from itertools import pairwise, product

import numpy as np
from numpy.random import Generator

from aerodet.synthetic.drawing import (
    SHADOW_OFFSET,
    UNIT_CIRCLE,
    Drawing,
    Layer,
    choose_item,
    make_rectangle,
    repeat_shape,
    sample_points,
    scale_color,
)
from aerodet.synthetic.ground_features import (
    ASPHALT_COLOR,
    WHITE_MARKING_COLOR,
    draw_building,
    draw_paved_strip,
    draw_roads,
    draw_stains,
    draw_trees,
    draw_vehicles,
)
from aerodet.synthetic.layout import PARCEL_SIZE, STAND_X_POSITIONS, TERMINAL_HALF_DEPTH, LandUse, Parcel

_GRASS_COLOR = (78, 88, 56)
_CONCRETE_COLOR = (150, 148, 138)
_YELLOW_MARKING_COLOR = (186, 164, 78)
_FIELD_COLORS = ((62, 82, 48), (92, 100, 58), (120, 112, 86), (108, 92, 72), (52, 72, 50), (126, 122, 90))
_GRAVEL_COLORS = ((146, 136, 118), (132, 128, 120), (142, 128, 110), (118, 116, 108))
_ROOF_COLORS = (
    (176, 180, 184),
    (132, 138, 144),
    (72, 100, 156),
    (146, 92, 78),
    (196, 196, 190),
    (104, 108, 112),
)
_TOP_EDGE = np.array([0, PARCEL_SIZE], complex)
_PARCEL_EXTENT = PARCEL_SIZE * (1 + 1j)
_CENTER_Y = PARCEL_SIZE / 2


def draw_ground(drawing: Drawing, rng: Generator, parcel: Parcel) -> None:
    """Add everything in `parcel` except its objects."""
    drawing.add_polygons(Layer.SOIL, make_rectangle(-1 - 1j, _PARCEL_EXTENT + 2 + 2j), _GRASS_COLOR)
    _DRAW_FUNCTIONS[parcel.land_use](drawing, rng, parcel)


def _draw_apron(drawing: Drawing, rng: Generator, parcel: Parcel) -> None:
    _draw_concrete_slabs(drawing, rng)
    draw_stains(drawing, rng, 0, _PARCEL_EXTENT, 70j)
    _draw_taxilanes(drawing)
    draw_paved_strip(drawing, _CENTER_Y, 16, scale_color(_CONCRETE_COLOR, 0.84))
    service_road_edges = repeat_shape(_TOP_EDGE + 1j * (_CENTER_Y - 9), 18j, 2)
    drawing.add_lines(Layer.PAVING, service_road_edges, scale_color(WHITE_MARKING_COLOR, 0.9))
    for y in (_CENTER_Y - TERMINAL_HALF_DEPTH - 14, _CENTER_Y + TERMINAL_HALF_DEPTH + 6):
        vehicle_positions = sample_points(rng, 8 + 1j * y, PARCEL_SIZE - 16 + 4j, 12)
        draw_vehicles(drawing, rng, vehicle_positions, 2.5 + 6j)


def _draw_concrete_slabs(drawing: Drawing, rng: Generator) -> None:
    drawing.add_polygons(Layer.PAVING, make_rectangle(0, _PARCEL_EXTENT), _CONCRETE_COLOR)
    for gain in (0.95, 1.05, 0.9, 1.1):  # Slabs of different ages differ in brightness.
        positions = sample_points(rng, 0, _PARCEL_EXTENT - 96 - 96j, 7)
        snapped_positions = 16 * np.round(positions / 16)
        slabs = [
            make_rectangle(top_left, 16 * complex(*rng.integers(1, 7, 2))) for top_left in snapped_positions
        ]
        drawing.add_polygons(Layer.PAVING, slabs, scale_color(_CONCRETE_COLOR, gain))
    horizontal_joints = repeat_shape(_TOP_EDGE, 32j, PARCEL_SIZE // 32)
    vertical_joints = 1j * horizontal_joints.conj()
    drawing.add_lines(Layer.STAIN, np.concatenate([horizontal_joints, vertical_joints]), (200, 0, 0))


def _draw_taxilanes(drawing: Drawing) -> None:
    """Add a taxilane along the top and bottom edges, with lead-in lines to each stand."""
    quarter_circle = 26 + 26j + 26 * UNIT_CIRCLE[30:19:-1]
    lead_in = np.append(quarter_circle, 190j)
    stand_x = np.array(STAND_X_POSITIONS)[:, None]
    for lane_y, direction_y in ((26, 1), (PARCEL_SIZE - 26, -1)):
        draw_paved_strip(drawing, lane_y, 52, scale_color(_CONCRETE_COLOR, 0.8))
        center_line = _TOP_EDGE + 1j * lane_y
        drawing.add_lines(Layer.STAIN, center_line, (234, 0, 0), 12)
        drawing.add_lines(Layer.PAVING, center_line, _YELLOW_MARKING_COLOR)
        for direction_x in (-1, 1):
            lines = stand_x + direction_x * lead_in.real + 1j * (lane_y + direction_y * lead_in.imag)
            drawing.add_lines(Layer.PAVING, lines, _YELLOW_MARKING_COLOR)


def _draw_terminal(drawing: Drawing, rng: Generator, parcel: Parcel) -> None:
    _draw_apron(drawing, rng, parcel)
    bridge_offsets_x = np.array([34, 30, 12])
    bridge_offsets_y = TERMINAL_HALF_DEPTH + np.array([0, 14, 32])
    for x, side in product(STAND_X_POSITIONS, (-1, 1)):
        jet_bridge = complex(x, _CENTER_Y) + bridge_offsets_x + 1j * side * bridge_offsets_y
        drawing.add_lines(Layer.SHADOW, jet_bridge + 7 * SHADOW_OFFSET, (100, 0, 0), 4)
        drawing.add_lines(Layer.RAISED, jet_bridge, (172, 174, 176), 3)
    top_left = 1j * (_CENTER_Y - TERMINAL_HALF_DEPTH)
    draw_building(drawing, rng, top_left, PARCEL_SIZE + 2j * TERMINAL_HALF_DEPTH, (168, 174, 180))


def _draw_runway(drawing: Drawing, rng: Generator, parcel: Parcel) -> None:
    mowed_strips = repeat_shape(make_rectangle(0, PARCEL_SIZE + 9j), 24j, 21)
    drawing.add_polygons(Layer.SOIL, mowed_strips, scale_color(_GRASS_COLOR, 1.06))
    draw_paved_strip(drawing, 12, 14, ASPHALT_COLOR)
    draw_trees(drawing, rng, 34j, PARCEL_SIZE + 30j, 70)
    has_taxiway = rng.random() < 0.75
    if has_taxiway:
        taxiway_x = choose_item(rng, STAND_X_POSITIONS[1:3])
        taxiway = taxiway_x + np.array([-120 + 290j, 400j, PARCEL_SIZE * 1j])
        drawing.add_lines(Layer.PAVING, taxiway, scale_color(_CONCRETE_COLOR, 0.8), 44)
        drawing.add_lines(Layer.PAVING, taxiway, _YELLOW_MARKING_COLOR)
    draw_paved_strip(drawing, 270, 116, scale_color(_CONCRETE_COLOR, 0.86))
    draw_paved_strip(drawing, 270, 92, ASPHALT_COLOR)
    draw_stains(drawing, rng, 250j, PARCEL_SIZE + 40j, 300)
    edge_markings = repeat_shape(_TOP_EDGE + 227j, 86j, 2)
    drawing.add_lines(Layer.PAVING, edge_markings, WHITE_MARKING_COLOR)
    center_markings = repeat_shape(make_rectangle(269j, 72 + 2j), 128, 4)
    drawing.add_polygons(Layer.PAVING, center_markings, WHITE_MARKING_COLOR)


def _draw_tank_farm(drawing: Drawing, rng: Generator, parcel: Parcel) -> None:
    gravel_color = choose_item(rng, _GRAVEL_COLORS)
    drawing.add_polygons(Layer.SOIL, make_rectangle(20 + 24j, 484 + 476j), scale_color(gravel_color, 0.9))
    drawing.add_polygons(Layer.PAVING, make_rectangle(38 + 38j, 440 + 440j), gravel_color)
    draw_stains(drawing, rng, 38 + 38j, 440 + 440j, 24)

    # Each row of tanks has its own containment dike and pipes.
    tank_centers = [tank.center for tank in parcel.objects]
    row_positions = sorted({center.imag for center in tank_centers})
    row_boundaries = [(upper + lower) / 2 for upper, lower in pairwise(row_positions)]
    for top, bottom in pairwise([38, *row_boundaries, 478]):
        dike = make_rectangle(complex(38, top), complex(440, bottom - top))[[0, 1, 2, 3, 0]]
        drawing.add_lines(Layer.SHADOW, dike + 4 * SHADOW_OFFSET, (140, 0, 0), 2)
        drawing.add_lines(Layer.RAISED, dike, scale_color(gravel_color, 1.25), 2)
        main_pipes = repeat_shape(np.array([24, 490]) + 1j * (bottom - 10), 3j, 2)
        row_centers = [center for center in tank_centers if top < center.imag < bottom]
        branch_pipes = [[center, complex(center.real, bottom - 8)] for center in row_centers]
        for pipes in (main_pipes, np.reshape(branch_pipes, (-1, 2))):
            drawing.add_lines(Layer.SHADOW, pipes + 3 * SHADOW_OFFSET, (130, 0, 0))
            drawing.add_lines(Layer.RAISED, pipes, (178, 180, 178))
    draw_roads(drawing, rng)


def _draw_warehouses(drawing: Drawing, rng: Generator, parcel: Parcel) -> None:
    for x, y in product((24, 268), (30, 190, 350)):
        top_left = complex(x, y)
        is_wooded = rng.random() < 0.25
        if is_wooded:
            draw_trees(drawing, rng, top_left + 10 + 10j, 210 + 130j, 130)
            continue
        yard_color = scale_color(_CONCRETE_COLOR, rng.uniform(0.65, 0.95))
        drawing.add_polygons(Layer.PAVING, make_rectangle(top_left, 232 + 150j), yard_color)
        building_size = complex(rng.uniform(110, 200), rng.uniform(50, 96))
        draw_building(drawing, rng, top_left + 18 + 18j, building_size, choose_item(rng, _ROOF_COLORS))
        occupied_spaces = rng.permutation(30)[:16]
        vehicle_positions = np.asarray(top_left + 12 + 132j + 7 * occupied_spaces, np.complex128)
        draw_vehicles(drawing, rng, vehicle_positions, 2.5 + 8j)
    draw_stains(drawing, rng, 0, _PARCEL_EXTENT, 40)
    draw_roads(drawing, rng)


def _draw_farmland(drawing: Drawing, rng: Generator, parcel: Parcel) -> None:
    field_boundaries = (24, rng.uniform(130, 220), rng.uniform(290, 400), PARCEL_SIZE)
    for top, bottom in pairwise(field_boundaries):
        color = choose_item(rng, _FIELD_COLORS)
        top_left = complex(18, top)
        field = make_rectangle(top_left, complex(PARCEL_SIZE - 24, bottom - top - 6))
        drawing.add_polygons(Layer.SOIL, field, color)
        furrows = repeat_shape(make_rectangle(top_left, PARCEL_SIZE - 24 + 1j), 7j, int(bottom - top) // 7)
        drawing.add_polygons(Layer.SOIL, furrows, scale_color(color, 0.88))
        hedge_size = rng.uniform(150, 480) + 8j
        draw_trees(drawing, rng, complex(24, bottom - 10), hedge_size, 36)
    draw_roads(drawing, rng)


_DRAW_FUNCTIONS: dict[LandUse, Callable[[Drawing, Generator, Parcel], None]] = {
    LandUse.APRON: _draw_apron,
    LandUse.TERMINAL: _draw_terminal,
    LandUse.RUNWAY: _draw_runway,
    LandUse.TANK_FARM: _draw_tank_farm,
    LandUse.WAREHOUSES: _draw_warehouses,
    LandUse.FARMLAND: _draw_farmland,
}
