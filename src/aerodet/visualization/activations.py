"""Captioned panels that show a network's feature maps and sampling offsets over its input image."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from aerodet.imagery.radiometry import PixelArray

PANEL_SIZE = 640
CAPTION_HEIGHT = 30
_PANEL_GAP = 4
_ARROW_SPACING = 16
"""In image pixels."""
_ARROW_COLORS = ("yellow", "cyan", "magenta")
_ARROW_TIP_RADIUS = 1.5
_MAX_ARROW_GAIN = 100
_EPSILON = 1e-9


def draw_heat_map(pixels: PixelArray, features: NDArray[np.float32], stride: int) -> PixelArray:
    """Overlay RGB `pixels` with the distance of each cell of `features`, (C, H, W), from the median cell."""
    height, width, _ = pixels.shape
    features = features[:, : math.ceil(height / stride), : math.ceil(width / stride)]
    median_features = np.quantile(features, 0.5, axis=(1, 2), keepdims=True, method="lower")
    distances = np.linalg.norm(features - median_features, axis=0)
    low, high = np.percentile(distances, (2, 99.8))
    upsampled = cv2.resize(distances, None, fx=stride, fy=stride, interpolation=cv2.INTER_CUBIC)
    intensities = np.clip((upsampled[:height, :width] - low) / max(high - low, _EPSILON), 0, 1)
    bgr_colors = cv2.applyColorMap((255 * intensities).astype(np.uint8), cv2.COLORMAP_TURBO)
    return np.asarray(0.45 * pixels + 0.55 * bgr_colors[..., ::-1], np.uint8)


def draw_offsets(pixels: PixelArray, offsets: NDArray[np.float32], stride: int, name: str) -> Image.Image:
    """Return a panel with arrows from cell centers to their sampling positions, for up to three groups.

    `offsets` is (2G, H, W), in cells. Short arrows are magnified by a factor that the caption states.
    """
    height, width, _ = pixels.shape
    # An odd step visits every position within a patch, because patch sizes are even.
    step = max(1, _ARROW_SPACING // stride) | 1
    _, row_count, column_count = offsets.shape
    rows, columns = np.mgrid[step // 2 : row_count : step, step // 2 : column_count : step].reshape(2, -1)
    origins = (np.stack([columns, rows], axis=1) + 0.5) * stride
    is_inside = (origins < (width, height)).all(axis=1)
    origins = origins[is_inside]
    group_offsets = offsets.reshape(-1, 2, row_count, column_count)[: len(_ARROW_COLORS)]
    displacements = group_offsets[:, :, rows[is_inside], columns[is_inside]].transpose(0, 2, 1) * stride

    typical_length = float(np.percentile(np.linalg.norm(displacements, axis=2), 95)) if len(origins) else 0.0
    gain = int(np.clip(_ARROW_SPACING / 2 / max(typical_length, _EPSILON), 1, _MAX_ARROW_GAIN))
    caption = f"{name}: 95% within {typical_length:.2g} px"
    if gain > 1:
        caption += f", drawn x{gain}"
    panel = draw_panel((pixels * 0.7).astype(np.uint8), caption)
    drawing = ImageDraw.Draw(panel)
    zoom = PANEL_SIZE / max(height, width)
    for group_displacements, color in zip(displacements, _ARROW_COLORS, strict=False):
        arrows = np.stack([origins, origins + group_displacements * gain], axis=1) * zoom + (
            0,
            CAPTION_HEIGHT,
        )
        for (start_x, start_y), (end_x, end_y) in arrows.tolist():
            drawing.line((start_x, start_y, end_x, end_y), color)
            radius = _ARROW_TIP_RADIUS
            drawing.ellipse((end_x - radius, end_y - radius, end_x + radius, end_y + radius), color)
    return panel


def draw_panel(pixels: PixelArray, caption: str) -> Image.Image:
    """Return RGB `pixels`, resized so that the longer side is `PANEL_SIZE`, below `caption`."""
    height, width, _ = pixels.shape
    zoom = PANEL_SIZE / max(height, width)
    image = Image.fromarray(pixels).resize((math.ceil(width * zoom), math.ceil(height * zoom)))
    panel = Image.new("RGB", (PANEL_SIZE + _PANEL_GAP, image.height + CAPTION_HEIGHT))
    panel.paste(image, (0, CAPTION_HEIGHT))
    font = ImageFont.load_default(17)
    ImageDraw.Draw(panel).text((6, CAPTION_HEIGHT / 2), caption, "white", font, anchor="lm")
    return panel


def arrange_panels(panels: Sequence[Image.Image]) -> Image.Image:
    """Return a nearly square grid of equally sized `panels`, in row-major order."""
    column_count = math.ceil(math.sqrt(len(panels)))
    row_count = math.ceil(len(panels) / column_count)
    width, height = panels[0].size
    grid = Image.new("RGB", (column_count * width, row_count * height))
    for index, panel in enumerate(panels):
        row, column = divmod(index, column_count)
        grid.paste(panel, (column * width, row * height))
    return grid
