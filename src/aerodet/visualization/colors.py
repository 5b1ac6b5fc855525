"""The class colors that every output shares."""

import colorsys

type RgbColor = tuple[int, int, int]

IGNORED_COLOR: RgbColor = (215, 215, 215)
"""The color of difficult objects and ignored regions."""

_FIRST_HUE = 0.14
_GOLDEN_ANGLE = 0.382
"""As a fraction of the hue circle."""
_CLASSES_PER_SHADE = 5
_SHADES = ((0.9, 1), (0.45, 1), (0.9, 0.75))
"""HSV saturation and value: bright, pale and dark."""


def get_class_color(class_id: int) -> RgbColor:
    """Return the 8-bit color of `class_id`. The hues of consecutive classes are a golden angle apart."""
    saturation, value = _SHADES[class_id // _CLASSES_PER_SHADE % len(_SHADES)]
    hue = (_FIRST_HUE + _GOLDEN_ANGLE * class_id) % 1
    if 0.6 < hue < 0.78:  # Saturated blue is too dark to see on imagery.
        saturation *= 0.6
    red, green, blue = colorsys.hsv_to_rgb(hue, saturation, value)
    return round(255 * red), round(255 * green), round(255 * blue)
