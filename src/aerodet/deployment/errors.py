"""Errors in exporting a network."""

import textwrap

from aerodet.errors import AerodetError

_MAX_SUMMARY_LENGTH = 300


class ExportError(AerodetError):
    """A network cannot be converted to a graph, or the graph does not run."""


class ExportParityError(ExportError):
    """An exported graph's outputs differ from the model's, by `score_difference` and down to `min_iou`."""

    def __init__(self, score_difference: float, min_iou: float) -> None:
        super().__init__(
            f"The exported graph differs from the model, by {score_difference:.2g} in a score and down to "
            f"IoU {min_iou:.2f}, so it was not written."
        )
        self.score_difference = score_difference
        self.min_iou = min_iou


def summarize_error(error: BaseException) -> str:
    """Return one line on the root cause of a library's error. Exporters' messages span many lines."""
    while error.__cause__ is not None:
        error = error.__cause__
    message = " ".join(str(error).split())
    return f"{type(error).__name__}: {textwrap.shorten(message, _MAX_SUMMARY_LENGTH, placeholder=' …')}"
