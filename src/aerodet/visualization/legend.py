"""Rendering of a class legend on an image."""

from collections.abc import Mapping

from PIL import Image, ImageDraw, ImageFont

from aerodet.visualization.colors import get_class_color

_BACKGROUND_COLOR = (0, 0, 0, 180)
_LINE_SPACING = 1.4
"""In multiples of the font size."""


def draw_legend(image: Image.Image, captions: Mapping[int, str], font_size: int) -> None:
    """Draw in place, at the top left of an RGB `image`, one swatch and caption for each class ID."""
    if not captions:
        return
    draw = ImageDraw.Draw(image, "RGBA")
    font = ImageFont.load_default(font_size)
    width = max(font.getlength(caption) for caption in captions.values()) + 2.6 * font_size
    height = (_LINE_SPACING * len(captions) + 0.8) * font_size
    draw.rectangle((0, 0, width, height), _BACKGROUND_COLOR)
    for row_index, (class_id, caption) in enumerate(captions.items()):
        top = (0.6 + _LINE_SPACING * row_index) * font_size
        draw.rectangle((0.5 * font_size, top, 1.5 * font_size, top + font_size), get_class_color(class_id))
        draw.text((2 * font_size, top + font_size / 2), caption, "white", font, anchor="lm")
