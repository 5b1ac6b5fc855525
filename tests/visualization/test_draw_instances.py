"""The box renderer."""

import numpy as np
from PIL import Image

from aerodet.ops.polygons import bounds_to_corners
from aerodet.visualization.colors import IGNORED_COLOR, get_class_color
from aerodet.visualization.instances import draw_instances

BLACK = (0, 0, 0)


def test_outlines_have_class_colors_and_input_is_unchanged():
    image = Image.new("RGB", (100, 60))
    corners = bounds_to_corners(np.array([[10.0, 10, 40, 50], [60, 10, 90, 50]]))
    annotated_image = draw_instances(image, corners, np.array([0, 3]))
    for edge_midpoint in [(25, 10), (40, 30), (25, 50), (10, 30)]:
        assert annotated_image.getpixel(edge_midpoint) == get_class_color(0)
    assert annotated_image.getpixel((75, 10)) == get_class_color(3)
    assert annotated_image.getpixel((25, 30)) == BLACK
    assert not np.asarray(image).any()


def test_ignored_outlines_are_gray_and_below_objects():
    corners = bounds_to_corners(np.array([[10.0, 10, 40, 50]]))
    ignored_corners = bounds_to_corners(np.array([[10.0, 10, 90, 50]]))
    image = draw_instances(
        Image.new("RGB", (100, 60)), corners, np.array([1]), ignored_corners=ignored_corners
    )
    assert image.getpixel((25, 10)) == get_class_color(1)
    assert image.getpixel((75, 10)) == IGNORED_COLOR
