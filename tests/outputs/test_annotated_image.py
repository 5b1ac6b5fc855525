"""Annotated images, as files and in notebooks."""

import io

from helpers import paint_rectangles
from output_helpers import OBJECT_BOUNDS, make_single_object_pixels
from PIL import Image

from aerodet.visualization.colors import get_class_color


def test_image_has_box_outline(exact_detector, tmp_path):
    exact_detector.detect(make_single_object_pixels(), output=tmp_path / "a.png", scale=1)
    with Image.open(tmp_path / "a.png") as image:
        assert image.getpixel((640, 300)) == get_class_color(0)
        assert image.getpixel((640, 320)) == (240, 40, 40)


def test_notebook_preview_shows_source_with_most_objects(exact_detector):
    images = [paint_rectangles(50, 50, []), paint_rectangles(2048, 700, [OBJECT_BOUNDS])]
    png_bytes = exact_detector.detect(images)._repr_png_()
    with Image.open(io.BytesIO(png_bytes)) as image:
        assert image.size == (1024, 350)
        assert image.getpixel((320, 150)) == get_class_color(0)
