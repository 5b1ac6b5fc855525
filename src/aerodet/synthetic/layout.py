"""Object placement: a rotated grid of square land parcels, each generated from its own seed.

The top-left corner of every scene has an aircraft and then a tank, so that small scenes contain objects.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product

import numpy as np

from aerodet.synthetic.aircraft import AIRFRAMES, JET_AIRFRAMES, Aircraft
from aerodet.synthetic.drawing import Points, choose_item, make_rectangle, scale_color
from aerodet.synthetic.tanks import Tank

type SceneObject = Aircraft | Tank


class LandUse(Enum):
    """The type of a parcel, which determines its ground features and objects."""

    APRON = auto()
    TERMINAL = auto()
    RUNWAY = auto()
    TANK_FARM = auto()
    WAREHOUSES = auto()
    FARMLAND = auto()


PARCEL_SIZE = 512
"""The side of a parcel in pixels."""
STAND_X_POSITIONS = (64, 192, 320, 448)
"""The local x coordinates of the aircraft stands."""
TERMINAL_HALF_DEPTH = 30
"""Half the depth of a terminal building, which lies along the horizontal center line of its parcel."""

_REMOTE_STAND_OFFSET = 128
"""The distance from the horizontal center line of an apron to its stands."""
_MAX_OVERHANG = 48
"""The maximum distance, in pixels, that the drawing of a parcel extends beyond the parcel."""
_AIRSIDE_LAND_USES = (LandUse.APRON, LandUse.TERMINAL, LandUse.TERMINAL)
_DEPOT_LAND_USES = (*[LandUse.TANK_FARM] * 3, LandUse.WAREHOUSES, LandUse.FARMLAND)
_LAND_USES_BY_ROW: tuple[tuple[LandUse, ...], ...] = (
    _AIRSIDE_LAND_USES,
    _DEPOT_LAND_USES,
    (LandUse.RUNWAY,),
    _AIRSIDE_LAND_USES,
    _DEPOT_LAND_USES,
    (LandUse.FARMLAND, LandUse.WAREHOUSES),
)
"""The candidates for each row of the grid, cyclically. Repeating a candidate raises its probability."""
_FIXED_LAND_USES = {(0, 0): LandUse.APRON, (0, 1): LandUse.TANK_FARM}
"""By (column, row). These parcels have no vacant positions."""
_TANK_COLORS = ((232, 234, 232), (226, 228, 220), (206, 216, 224), (222, 218, 204), (184, 192, 200))


def create_rng(seed: int, *key: int) -> np.random.Generator:
    """Return a random number generator that is independent for each combination of `seed` and `key`."""
    return np.random.default_rng([value % 2**64 for value in (seed, len(key), *key)])


@dataclass(frozen=True)
class Parcel:
    """A square of land. A local point `p` is at `origin + rotation * p` in the scene."""

    origin: complex
    rotation: complex
    land_use: LandUse
    objects: tuple[SceneObject, ...]
    seed: int

    def find_contained_objects(
        self, scene_width: int, scene_height: int
    ) -> Iterator[tuple[SceneObject, list[float]]]:
        """Yield each object that is entirely inside the scene, with its horizontal box (5,) in pixels."""
        for scene_object in self.objects:
            outline = self.origin + self.rotation * scene_object.compute_outline()
            left, top, right, bottom = _compute_bounds(outline)
            if left >= 1 and top >= 1 and right <= scene_width - 1 and bottom <= scene_height - 1:
                yield scene_object, [(left + right) / 2, (top + bottom) / 2, right - left, bottom - top, 0]


def generate_parcels(seed: int, top_left: complex, size: complex) -> Iterator[Parcel]:
    """Yield, in row-major order, the parcels whose drawings may intersect a window of the scene."""
    rotation_degrees = create_rng(seed).uniform(12, 22)
    rotation = complex(np.exp(-1j * np.radians(rotation_degrees)))
    first_stand = complex(STAND_X_POSITIONS[0], PARCEL_SIZE / 2 + _REMOTE_STAND_OFFSET)
    grid_origin = 72 + 72j - rotation * first_stand

    padding = _MAX_OVERHANG * (1 + 1j)
    window = make_rectangle(top_left - padding, size + 2 * padding)
    window_left, window_top, window_right, window_bottom = _compute_bounds(window)
    grid_bounds = _compute_bounds((window - grid_origin) / rotation)
    first_column, first_row, last_column, last_row = (int(edge // PARCEL_SIZE) for edge in grid_bounds)

    local_corners = make_rectangle(0, PARCEL_SIZE * (1 + 1j))
    for row, column in product(range(first_row, last_row + 1), range(first_column, last_column + 1)):
        origin = grid_origin + rotation * PARCEL_SIZE * complex(column, row)
        left, top, right, bottom = _compute_bounds(origin + rotation * local_corners)
        if right >= window_left and bottom >= window_top and left <= window_right and top <= window_bottom:
            yield _generate_parcel(seed, column, row, origin, rotation)


def _generate_parcel(seed: int, column: int, row: int, origin: complex, rotation: complex) -> Parcel:
    rng = create_rng(seed, column, row)
    is_fixed = (column, row) in _FIXED_LAND_USES
    if is_fixed:
        land_use = _FIXED_LAND_USES[column, row]
    else:
        land_use = choose_item(rng, _LAND_USES_BY_ROW[row % len(_LAND_USES_BY_ROW)])

    objects: tuple[SceneObject, ...] = ()
    if land_use in _AIRSIDE_LAND_USES:
        at_gates = land_use is LandUse.TERMINAL
        objects = tuple(_generate_aircraft(rng, at_gates, vacancy_probability=0 if is_fixed else 0.2))
    elif land_use is LandUse.TANK_FARM:
        are_large = not is_fixed and rng.random() < 0.4
        objects = tuple(_generate_tanks(rng, are_large, vacancy_probability=0 if is_fixed else 0.1))
    return Parcel(origin, rotation, land_use, objects, seed=int(rng.integers(2**63)))


def _generate_aircraft(
    rng: np.random.Generator, at_gates: bool, vacancy_probability: float
) -> Iterator[Aircraft]:
    """Yield two rows of aircraft, one on each side of the center line. At gates they face the terminal."""
    airframes = JET_AIRFRAMES if at_gates else AIRFRAMES
    heading_deviation = 0.03 if at_gates else 0.15
    for side in (-1, 1):
        row_heading = -side * np.pi / 2 if at_gates else rng.uniform(0, 2 * np.pi)
        for x in STAND_X_POSITIONS:
            airframe = choose_item(rng, airframes)
            length = rng.uniform(*airframe.length_range)
            offset = TERMINAL_HALF_DEPTH + 22 + length / 2 if at_gates else _REMOTE_STAND_OFFSET
            center = complex(x, PARCEL_SIZE / 2 + side * offset)
            heading = row_heading + rng.normal(0, heading_deviation)
            if rng.random() >= vacancy_probability:
                yield Aircraft(airframe, center, axis=length * np.exp(1j * heading))


def _generate_tanks(rng: np.random.Generator, are_large: bool, vacancy_probability: float) -> Iterator[Tank]:
    """Yield a 2 × 2 grid of large tanks or a 3 × 3 grid of small ones. Each row has one tank design."""
    grid_positions = (150, 362) if are_large else (112, 256, 400)
    radius_range = (60, 75) if are_large else (40, 54)
    floating_roof_probability = 0.6 if are_large else 0.15
    for y in grid_positions:
        radius = rng.uniform(*radius_range)
        height = rng.uniform(30, 46)
        row_color = choose_item(rng, _TANK_COLORS)
        has_floating_roof = rng.random() < floating_roof_probability
        for x in grid_positions:
            if rng.random() >= vacancy_probability:
                color = scale_color(row_color, rng.uniform(0.94, 1.02))
                yield Tank(complex(x, y), radius, height, color, has_floating_roof)


def _compute_bounds(points: Points) -> tuple[float, float, float, float]:
    """Return the left, top, right and bottom of `points`."""
    return points.real.min(), points.imag.min(), points.real.max(), points.imag.max()
