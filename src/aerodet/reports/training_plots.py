"""The images of a training run: a preview of an augmented batch, and the training curves."""

import io
import math
from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image, ImageDraw

from aerodet.evaluation.average_precision import PrecisionRecallCurve
from aerodet.imagery.radiometry import PixelArray
from aerodet.ops.boxes import BoxArray, IndexArray, boxes_to_corners
from aerodet.reports.plot_style import PLOT_STYLE
from aerodet.visualization.colors import get_class_color
from aerodet.visualization.instances import draw_instances

type TrainingWindow = tuple[PixelArray, BoxArray, IndexArray, BoxArray]
"""Square pixels (S, S, C), boxes (N, 5), class IDs (N,) and ignored boxes (M, 5)."""

_COLUMN_COUNT = 4
_CELL_SIZE = 448
_CELL_GAP = 6
_MAX_LEGEND_ENTRIES = 16
_CURVE_COLOR_DIVISOR = 310
"""Greater than 255, which darkens the class colors for a white background."""


def render_batch_preview(windows: Sequence[TrainingWindow], class_names: Sequence[str]) -> bytes:
    """Return a JPEG grid of `windows`, with their boxes in class colors and the ignored boxes in gray."""
    row_count = math.ceil(len(windows) / _COLUMN_COUNT)
    cell_stride = _CELL_SIZE + _CELL_GAP
    grid_size = (_COLUMN_COUNT * cell_stride - _CELL_GAP, row_count * cell_stride - _CELL_GAP)
    grid_image = Image.new("RGB", grid_size, "white")
    for index, window in enumerate(windows):
        row, column = divmod(index, _COLUMN_COUNT)
        grid_image.paste(_render_window(window, class_names), (column * cell_stride, row * cell_stride))
    buffer = io.BytesIO()
    grid_image.save(buffer, "JPEG", quality=88)
    return buffer.getvalue()


def _render_window(window: TrainingWindow, class_names: Sequence[str]) -> Image.Image:
    pixels, boxes, class_ids, ignored_boxes = window
    scale = _CELL_SIZE / len(pixels)
    image = draw_instances(
        Image.fromarray(pixels[..., :3]).resize((_CELL_SIZE, _CELL_SIZE)),
        boxes_to_corners(boxes) * scale,
        class_ids,
        ignored_corners=boxes_to_corners(ignored_boxes) * scale,
    )
    draw = ImageDraw.Draw(image)
    for row, class_id in enumerate(np.unique(class_ids).tolist()):
        draw.text(
            (4, 3 + 15 * row),
            class_names[class_id],
            get_class_color(class_id),
            font_size=13,
            stroke_width=2,
            stroke_fill="black",
        )
    return image


def plot_training_curves(
    log_rows: Sequence[Sequence[float | None]], curves: Mapping[str, PrecisionRecallCurve]
) -> bytes:
    """Return a PNG of the loss, the learning rate and, if there are any, the validation APs and `curves`.

    `log_rows` are the rows of log.csv.
    """
    # Matplotlib is slow to import, and is needed only after training.
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    _, epochs, _, learning_rates, losses, ap50, ap50_95 = np.array(log_rows, np.float64).T
    is_validated = ~np.isnan(ap50)
    buffer = io.BytesIO()
    with rc_context(PLOT_STYLE):
        figure = Figure(figsize=(18.5 if curves else 9, 4))
        panels = figure.subplots(1, 4 if curves else 2)
        panels[0].plot(epochs, losses)
        panels[0].set(title="Training loss", xlabel="epoch", ylim=(0, None))
        panels[1].plot(epochs, learning_rates)
        panels[1].set(title="Learning rate", xlabel="epoch", ylim=(0, None))
        if curves:
            panels[2].plot(epochs[is_validated], ap50[is_validated], marker="o", label="AP50")
            panels[2].plot(epochs[is_validated], ap50_95[is_validated], marker="o", label="AP50:95")
            panels[2].set(title="Validation AP", xlabel="epoch", xlim=panels[0].get_xlim(), ylim=(0, 1.02))
            panels[2].legend()
            lines = []
            for index, curve in enumerate(curves.values()):
                color = np.divide(get_class_color(index), _CURVE_COLOR_DIVISOR)
                lines += panels[3].plot(curve.recall, curve.precision, color=color)
            panels[3].set(
                title="Validation, IoU 0.5", xlabel="recall", ylabel="precision", xlim=(0, 1), ylim=(0, 1.02)
            )
            legend_labels = list(curves)[:_MAX_LEGEND_ENTRIES]
            figure.legend(lines[:_MAX_LEGEND_ENTRIES], legend_labels, loc="outside right upper")
        figure.savefig(buffer, format="png")
    return buffer.getvalue()
