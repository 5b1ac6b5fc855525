"""Oil storage tanks."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from aerodet.synthetic.drawing import (
    SHADOW_OFFSET,
    UNIT_CIRCLE,
    Color,
    Drawing,
    Layer,
    Points,
    sample_points,
    scale_color,
)

_RELIEF_DISPLACEMENT = 0.24 - 0.08j
"""The displacement per pixel of height that the off-nadir view causes."""
_CIRCLE_SEGMENTS = np.stack([UNIT_CIRCLE, np.roll(UNIT_CIRCLE, -1)], axis=1)
_CLOSED_CIRCLE = np.append(UNIT_CIRCLE, 1)
_SEGMENT_ILLUMINATION = -(UNIT_CIRCLE / SHADOW_OFFSET * abs(SHADOW_OFFSET)).real
"""From 1 where the wall faces the sun to -1 where it faces away."""
_VISIBLE_SEGMENT_INDICES = np.flatnonzero((UNIT_CIRCLE / _RELIEF_DISPLACEMENT).real < 0)


@dataclass(frozen=True)
class Tank:
    """One cylindrical tank, in local parcel pixels. `center` is the center of its base."""

    class_name: ClassVar[str] = "oiltank"
    center: complex
    radius: float
    height: float
    color: Color
    has_floating_roof: bool

    @property
    def roof_center(self) -> complex:
        """The center of the roof after relief displacement."""
        return self.center + _RELIEF_DISPLACEMENT * self.height

    def compute_outline(self) -> Points:
        """Return the base circle followed by the roof circle; their bounds are the bounds of the tank."""
        base = self.center + self.radius * UNIT_CIRCLE
        return np.concatenate([base, base + _RELIEF_DISPLACEMENT * self.height])

    def draw(self, drawing: Drawing, rng: np.random.Generator) -> None:
        """Add the tank, its foundation and its shadow."""
        base, roof = np.split(self.compute_outline(), 2)
        foundation = self.center + (self.radius + 5) * UNIT_CIRCLE
        drawing.add_polygons(Layer.STAIN, foundation, (222, 0, 0))
        drawing.add_shadow(base, self.height)
        self._draw_wall(drawing)
        if self.has_floating_roof:
            self._draw_floating_roof(drawing, rng, roof)
        else:
            self._draw_cone_roof(drawing, rng)
        self._draw_roof_details(drawing, rng)

    def _draw_wall(self, drawing: Drawing) -> None:
        bottom_edges = self.center + self.radius * _CIRCLE_SEGMENTS
        top_edges = self.roof_center + self.radius * _CIRCLE_SEGMENTS[:, ::-1]
        panels = np.hstack([bottom_edges, top_edges])
        for index in _VISIBLE_SEGMENT_INDICES:
            gain = 0.62 + 0.22 * _SEGMENT_ILLUMINATION[index]
            drawing.add_polygons(Layer.RAISED, panels[index], scale_color(self.color, gain))

    def _draw_floating_roof(self, drawing: Drawing, rng: np.random.Generator, roof: Points) -> None:
        """Add a deck that lies below the rim, partly in the shadow of the wall."""
        shadow_offset = SHADOW_OFFSET * rng.uniform(3, 8)
        deck_color = scale_color(self.color, rng.uniform(0.8, 0.95))
        sunlit_center = self.roof_center + shadow_offset
        sunlit_radius = self.radius - abs(shadow_offset) - 1
        drawing.add_polygons(Layer.RAISED, roof, scale_color(self.color, 0.36))
        drawing.add_polygons(Layer.RAISED, sunlit_center + sunlit_radius * UNIT_CIRCLE, deck_color)
        pontoon_edge = sunlit_center + 0.68 * self.radius * _CIRCLE_SEGMENTS
        drawing.add_lines(Layer.RAISED, pontoon_edge, scale_color(deck_color, 0.92))
        rim = self.roof_center + (self.radius - 1.5) * _CLOSED_CIRCLE
        drawing.add_lines(Layer.RAISED, rim, self.color, 2)

    def _draw_cone_roof(self, drawing: Drawing, rng: np.random.Generator) -> None:
        """Add a shallow cone of triangular plates."""
        plate_illumination = _SEGMENT_ILLUMINATION + rng.normal(0, 0.15, len(UNIT_CIRCLE))
        for segment, illumination in zip(_CIRCLE_SEGMENTS, plate_illumination, strict=True):
            plate = self.roof_center + (self.radius - 0.5) * np.append(segment, 0)
            drawing.add_polygons(Layer.RAISED, plate, scale_color(self.color, 0.95 + 0.055 * illumination))
        rim = self.roof_center + (self.radius - 3) * _CLOSED_CIRCLE
        drawing.add_lines(Layer.RAISED, rim, scale_color(self.color, 0.86))

    def _draw_roof_details(self, drawing: Drawing, rng: np.random.Generator) -> None:
        """Add rust marks, vents, a walkway and a central hatch."""
        light_color = scale_color(self.color, 0.85)
        dark_color = scale_color(self.color, 0.62)
        direction = np.exp(2j * np.pi * rng.random())

        rust_positions = self.roof_center + self.radius * sample_points(rng, -0.5 - 0.5j, 1 + 1j, 7)
        drawing.add_lines(Layer.RAISED, rust_positions[:, None] + np.array([0, 2 * direction]), light_color)
        vent_centers = self.roof_center + 0.8 * self.radius * direction * UNIT_CIRCLE[3::8, None]
        drawing.add_polygons(Layer.RAISED, vent_centers + 0.8 * UNIT_CIRCLE[::10], dark_color)
        walkway = self.roof_center + direction * np.array([0, self.radius - 3])
        drawing.add_lines(Layer.RAISED, walkway + 2 * SHADOW_OFFSET, dark_color)
        drawing.add_lines(Layer.RAISED, walkway, light_color)
        hatch = self.roof_center + 1.6 * UNIT_CIRCLE[::5]
        drawing.add_polygons(Layer.RAISED, hatch, scale_color(self.color, 0.7))
