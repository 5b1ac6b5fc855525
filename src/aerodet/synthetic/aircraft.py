"""Parked aircraft.

Airframe coordinates are in fuselage lengths from the center: x toward the nose, y along one wing.
"""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from aerodet.synthetic.drawing import SHADOW_OFFSET, Drawing, Layer, Points, choose_item, scale_color


class Wing(NamedTuple):
    """The planform of a wing or a horizontal stabilizer, in airframe coordinates."""

    root_leading_edge: float
    root_chord: float
    tip_leading_edge: complex

    def compute_polygons(self) -> Points:
        """Return the quadrilaterals (2, 4) of both sides of the aircraft."""
        tip_trailing_edge = self.tip_leading_edge - 0.17 * self.root_chord
        root_trailing_edge = self.root_leading_edge - self.root_chord
        corners = [self.root_leading_edge, self.tip_leading_edge, tip_trailing_edge, root_trailing_edge]
        return _stack_with_mirror_image(np.array(corners))


@dataclass(frozen=True)
class Airframe:
    """The geometry of an aircraft type, in airframe coordinates."""

    length_range: tuple[float, float]
    """The minimum and maximum fuselage length, in pixels."""
    fuselage_radius: float
    wing: Wing
    engine_positions: tuple[complex, ...]
    """On one side of the aircraft."""


_NARROW_BODY = Airframe((66, 88), 0.048, Wing(0.15, 0.21, -0.11 + 0.46j), (0.12 + 0.16j,))
_WIDE_BODY = Airframe((92, 108), 0.044, Wing(0.16, 0.23, -0.17 + 0.47j), (0.11 + 0.16j,))
_FOUR_ENGINE = Airframe((98, 108), 0.046, Wing(0.19, 0.25, -0.18 + 0.46j), (0.11 + 0.17j, 0.01 + 0.3j))
_REAR_ENGINE = Airframe((50, 70), 0.044, Wing(0.08, 0.2, -0.14 + 0.42j), (-0.26 + 0.085j,))
_TURBOPROP = Airframe((46, 58), 0.046, Wing(0.12, 0.12, 0.08 + 0.5j), (0.14 + 0.16j,))
JET_AIRFRAMES = (_NARROW_BODY, _WIDE_BODY, _FOUR_ENGINE, _REAR_ENGINE)
AIRFRAMES = (*JET_AIRFRAMES, _TURBOPROP)

_FUSELAGE_STATIONS = np.array([0.5, 0.485, 0.45, 0.39, -0.22, -0.38, -0.5])
"""The x coordinates of the fuselage cross-sections, nose first."""
_FUSELAGE_RADIUS_RATIOS = np.array([0.1, 0.45, 0.8, 1, 1, 0.65, 0.15])
_HORIZONTAL_STABILIZER = Wing(-0.36, 0.1, -0.48 + 0.17j)
_FIN = np.array([-0.31, -0.47, -0.5, -0.44], complex)
_FIN_HEIGHTS = np.array([0.13, 0.3, 0.3, 0.13])
_NACELLE = np.array([0.045 + 0.017j, 0.045 - 0.017j, -0.045 - 0.01j, -0.045 + 0.01j])
_WINDSHIELD = 0.45 + np.array([-0.012j, 0.012j])
_LIVERY_COLORS = (
    (30, 52, 120),
    (170, 44, 44),
    (225, 226, 228),
    (225, 226, 228),
    (36, 104, 140),
    (200, 120, 44),
)


@dataclass(frozen=True)
class Aircraft:
    """One aircraft, in local parcel pixels. `axis` is the vector from its tail to its nose."""

    class_name: ClassVar[str] = "aircraft"
    airframe: Airframe
    center: complex
    axis: complex

    def compute_outline(self) -> Points:
        """Return points (K,) whose bounds are the bounds of the aircraft."""
        return np.concatenate([self._compute_fuselage(), self._compute_wings().ravel()])

    def draw(self, drawing: Drawing, rng: np.random.Generator) -> None:
        """Add the aircraft, its shadow and the stains behind its engines."""
        length = abs(self.axis)
        wings = self._compute_wings()
        fuselage = self._compute_fuselage()
        nacelles = self._compute_nacelles()
        fin = self._transform_to_parcel(_FIN)

        fuselage_color = scale_color((232, 234, 236), rng.uniform(0.96, 1.03))
        wing_color = scale_color((208, 213, 218), rng.uniform(0.92, 1.1))
        livery_color = choose_item(rng, _LIVERY_COLORS)
        stain_color = (rng.uniform(195, 235), 0, 0)
        nacelle_color = choose_item(rng, (fuselage_color, fuselage_color, livery_color))

        drawing.add_lines(Layer.STAIN, nacelles[:, 1:3] - 0.1 * self.axis, stain_color, 7)
        for wing in wings:
            drawing.add_shadow(wing, 0.115 * length, 0.1 * length)
        drawing.add_shadow(fuselage, 0.14 * length, 0.06 * length)
        drawing.add_shadow(fin + SHADOW_OFFSET * length * _FIN_HEIGHTS, 0)

        drawing.add_polygons(Layer.RAISED, nacelles, scale_color(nacelle_color, 0.92))
        drawing.add_polygons(Layer.RAISED, wings, wing_color)
        flaps = wings[:2, 2:]
        drawing.add_lines(Layer.RAISED, flaps, scale_color(wing_color, 0.82))
        # Narrower and brighter copies, offset toward the sun, shade the fuselage as a cylinder.
        for width_ratio, offset, gain in ((1, 0.012, 0.62), (0.72, -0.006, 0.92), (0.35, -0.012, 1)):
            polygon = self._compute_fuselage(width_ratio) + offset * length * SHADOW_OFFSET
            drawing.add_polygons(Layer.RAISED, polygon, scale_color(fuselage_color, gain))
        drawing.add_lines(Layer.RAISED, fin[:2], livery_color, 2)
        drawing.add_lines(Layer.RAISED, self._transform_to_parcel(_WINDSHIELD), (120, 126, 136))

    def _transform_to_parcel(self, airframe_points: Points) -> Points:
        return self.center + self.axis * airframe_points

    def _compute_fuselage(self, width_ratio: float = 1) -> Points:
        side = _FUSELAGE_STATIONS + 1j * _FUSELAGE_RADIUS_RATIOS * self.airframe.fuselage_radius * width_ratio
        return self._transform_to_parcel(np.concatenate([side, side[::-1].conj()]))

    def _compute_wings(self) -> Points:
        """Return quadrilaterals (4, 4): the two main wings, then the two horizontal stabilizers."""
        polygons = [self.airframe.wing.compute_polygons(), _HORIZONTAL_STABILIZER.compute_polygons()]
        return self._transform_to_parcel(np.concatenate(polygons))

    def _compute_nacelles(self) -> Points:
        pairs = [_stack_with_mirror_image(position + _NACELLE) for position in self.airframe.engine_positions]
        return self._transform_to_parcel(np.concatenate(pairs))


def _stack_with_mirror_image(points: Points) -> Points:
    """Return `points` (K,) and their reflection in the fuselage axis, as (2, K)."""
    return np.stack([points, points.conj()])
