"""Rendering of predicted or annotated objects on an image."""

from PIL import Image, ImageDraw

from aerodet.ops.boxes import FloatArray, IndexArray
from aerodet.visualization.colors import IGNORED_COLOR, get_class_color

_OUTLINE_ORDER = [0, 1, 2, 3, 0, 1]
"""The first edge is repeated, so that the closing corner has a line joint like the other three."""


def draw_instances(
    image: Image.Image,
    corners: FloatArray,
    class_ids: IndexArray,
    *,
    ignored_corners: FloatArray | None = None,
    line_width: int = 2,
) -> Image.Image:
    """Return a copy of `image` with each object outlined in the color of its class.

    Args:
        image: An RGB image.
        corners: (N, 4, 2), in the pixels of `image`.
        class_ids: (N,).
        ignored_corners: (M, 4, 2): difficult objects and ignored regions, drawn in gray below the others.
        line_width: In pixels, centered on the edge.
    """
    annotated_image = image.copy()
    draw = ImageDraw.Draw(annotated_image)
    if ignored_corners is not None:
        for outline in ignored_corners[:, _OUTLINE_ORDER]:
            draw.line(outline.ravel().tolist(), IGNORED_COLOR, line_width, joint="curve")
    for outline, class_id in zip(corners[:, _OUTLINE_ORDER], class_ids.tolist(), strict=True):
        draw.line(outline.ravel().tolist(), get_class_color(class_id), line_width, joint="curve")
    return annotated_image
