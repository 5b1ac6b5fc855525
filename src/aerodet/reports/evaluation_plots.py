"""The files of an evaluation: metrics, precision–recall curves, confusion matrix and metrics by size."""

import csv
import json
import math
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib import colormaps, rc_context
from matplotlib.figure import Figure

from aerodet.evaluation.average_precision import interpolate_precision
from aerodet.evaluation.error_analysis import compute_confusion_matrix
from aerodet.evaluation.evaluator import Evaluator
from aerodet.evaluation.protocols import IOU_THRESHOLDS
from aerodet.evaluation.scores import Scores
from aerodet.ops.boxes import IndexArray
from aerodet.reports.plot_style import PLOT_STYLE
from aerodet.utils.csv_cells import escape_formula

_MAX_PLOTTED_CLASSES = 60
"""The JSON and CSV files have all classes."""
_MAX_NAME_LENGTH = 28
_MAX_LEGEND_ROWS = 21
_LINE_STYLES = ("-", "--", ":", "-.")
_RECALL_LEVELS = np.linspace(0, 1, 501)


def write_evaluation_files(
    directory: Path, scores: Scores, evaluator: Evaluator, thresholds: Mapping[str, float]
) -> None:
    """Write the `EVALUATION_FILE_NAMES`, except the HTML report, in `directory`."""
    class_names, confusion_matrix = compute_confusion_matrix(evaluator, thresholds)
    (directory / "scores.json").write_text(json.dumps(scores.as_dict(), indent=2) + "\n", "utf-8")
    _write_confusion_csv(directory / "confusion.csv", confusion_matrix, class_names)

    iou_text = f"IoU {IOU_THRESHOLDS[evaluator.protocol.iou_index]:.2f}"
    box_type = "oriented" if scores.oriented else "horizontal"
    title_suffix = f"({scores.protocol}, {box_type}, {scores.split})"
    with rc_context(PLOT_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = _plot_precision_recall(
            scores, evaluator, f"Precision and recall at {iou_text} {title_suffix}"
        )
        figure.savefig(directory / "curves.png")
        figure = _plot_confusion_matrix(
            confusion_matrix, class_names, f"Confusion at {iou_text} {title_suffix}"
        )
        figure.savefig(directory / "confusion.png")
        figure = _plot_size_metrics(scores, evaluator, f"By object size {title_suffix}")
        figure.savefig(directory / "sizes.png")


def _write_confusion_csv(path: Path, matrix: IndexArray, class_names: Sequence[str]) -> None:
    escaped_names = [escape_formula(name) for name in class_names]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["true \\ detected", *escaped_names])
        for name, counts in zip(escaped_names, matrix.tolist(), strict=True):
            writer.writerow([name, *counts])


def _plot_precision_recall(scores: Scores, evaluator: Evaluator, title: str) -> Figure:
    """Plot the classes with the most objects, and their mean if no class is omitted."""
    class_names = sorted(scores.classes, key=lambda name: -scores.classes[name].objects)
    class_names = class_names[:_MAX_PLOTTED_CLASSES]
    legend_column_count = math.ceil(len(class_names) / _MAX_LEGEND_ROWS)
    figure = Figure((6 + 2.6 * legend_column_count, 5.4))
    axes = figure.add_subplot()
    colormap = colormaps["tab10"]
    has_single_iou = bool(evaluator.protocol.iou_threshold)

    lines = []
    legend_labels = []
    mean_precision = np.zeros_like(_RECALL_LEVELS)
    for index, class_name in enumerate(class_names):
        curve = evaluator.compute_curve(class_name)
        precision = interpolate_precision(curve.precision, curve.recall, _RECALL_LEVELS)
        mean_precision += precision * evaluator.get_class_weight(class_name)
        style_index, color_index = divmod(index, colormap.N)
        color = colormap(color_index)
        line_style = _LINE_STYLES[style_index % len(_LINE_STYLES)]
        lines += axes.plot(_RECALL_LEVELS, precision, color=color, linewidth=1.3, linestyle=line_style)
        class_scores = scores.classes[class_name]
        axes.plot(class_scores.recall, class_scores.precision, "o", color=color, markersize=5, clip_on=False)
        average_precision = class_scores.ap if has_single_iou else class_scores.ap50
        legend_labels.append(f"{class_name[:_MAX_NAME_LENGTH]}  {average_precision:.3f}")
    if 1 < len(class_names) == len(scores.classes):
        lines += axes.plot(_RECALL_LEVELS, mean_precision, color="black", linewidth=2.6)
        legend_labels.append(f"mean  {scores.map if has_single_iou else scores.map50:.3f}")

    axes.set(xlim=(0, 1), ylim=(0, 1.02), xlabel="Recall (dots: at the score thresholds)", ylabel="Precision")
    axes.set_title(title)
    axes.grid()
    axes.legend(
        lines,
        legend_labels,
        title="AP",
        loc="upper left",
        bbox_to_anchor=(1.02, 1),
        ncols=legend_column_count,
        fontsize=9,
    )
    return figure


def _plot_confusion_matrix(matrix: IndexArray, class_names: Sequence[str], title: str) -> Figure:
    """Plot the largest rows of `matrix` and its last row, the background, colored by fraction of the row."""
    row_totals = matrix.sum(axis=1)
    largest_rows = np.argsort(-row_totals[:-1], kind="stable")[:_MAX_PLOTTED_CLASSES]
    indices = [*np.sort(largest_rows), len(matrix) - 1]
    counts = matrix[np.ix_(indices, indices)]
    row_fractions = counts / np.maximum(row_totals[indices, None], 1)
    tick_labels = [class_names[index][:_MAX_NAME_LENGTH] for index in indices]

    side_inches = max(5.5, 2.5 + 0.42 * len(indices))
    figure = Figure((side_inches + 1.2, side_inches))
    axes = figure.add_subplot()
    heatmap = axes.imshow(row_fractions, cmap="Blues", vmin=0, vmax=1)
    figure.colorbar(heatmap, label="Fraction of the row", shrink=0.7)
    for row, column in np.argwhere(counts):
        color = "white" if row_fractions[row, column] > 0.55 else "black"
        axes.text(column, row, str(counts[row, column]), ha="center", va="center", color=color, size=8.5)
    axes.set_xticks(range(len(indices)), tick_labels, rotation=45, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(indices)), tick_labels)
    axes.set(xlabel="Predicted", ylabel="Ground truth")
    axes.set_title(title)
    axes.spines[:].set_visible(True)
    return figure


def _plot_size_metrics(scores: Scores, evaluator: Evaluator, title: str) -> Figure:
    figure = Figure((7.5, 4.4))
    axes = figure.add_subplot()
    size_scores = scores.sizes.values()
    group_positions = np.arange(len(size_scores))
    for offset, label, values in (
        (-0.27, "mAP50", [size.map50 for size in size_scores]),
        (0, "mAP50:95", [size.map50_95 for size in size_scores]),
        (0.27, "Recall 50:95", [size.mar for size in size_scores]),
    ):
        bars = axes.bar(group_positions + offset, values, 0.25, label=label)
        axes.bar_label(bars, fmt="%.2f", size=8.5)
    tick_labels = [f"{name}\n{size.objects:,} objects" for name, size in scores.sizes.items()]
    axes.set_xticks(group_positions, tick_labels)
    if evaluator.protocol.size_by_area:
        axes.set_xlabel("Area, split at 32² and 96² px")
    else:
        axes.set_xlabel("Square root of the box area")
    axes.set_ylim(0, 1.06)
    axes.set_title(title)
    axes.grid(axis="y")
    axes.legend(loc="upper left", bbox_to_anchor=(1.01, 1), fontsize=9)
    return figure
