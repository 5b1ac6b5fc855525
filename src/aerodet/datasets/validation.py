"""Checks of annotations against the dimensions of their images."""

from collections.abc import Sequence

import numpy as np

from aerodet.datasets.dataset import Sample
from aerodet.datasets.validation_report import Problem, ValidationReport
from aerodet.imagery.raster import RasterSource

SIZE_TOLERANCE = 1
"""The largest accepted difference between an image's declared and actual width or height, in pixels."""
EDGE_TOLERANCE = 0.5
"""The distance by which a box may extend past the image without being reported, in pixels."""


def validate_sample_geometry(
    sample: Sample, image_size: tuple[int, int], report: ValidationReport, *, check_edges: bool = False
) -> None:
    """Add to `report` a declared size that differs from `image_size`, and boxes outside the image.

    `image_size` is (width, height). With `check_edges`, boxes that are partly outside are reported too.
    """
    if sample.declared_size:
        side_pairs = zip(sample.declared_size, image_size, strict=True)
        if max(abs(declared - actual) for declared, actual in side_pairs) > SIZE_TOLERANCE:
            report.add_problem(Problem.IMAGES_OF_ANOTHER_SIZE, [sample.source])

    top_left = sample.annotations.bounds[:, :2]
    bottom_right = sample.annotations.bounds[:, 2:]
    upper_limits = np.add(image_size, EDGE_TOLERANCE)
    past_edge_mask = ((top_left < -EDGE_TOLERANCE) | (bottom_right > upper_limits)).any(axis=1)
    if not past_edge_mask.any():
        return
    outside_mask = past_edge_mask & ((bottom_right <= 0) | (top_left >= image_size)).any(axis=1)
    report.add_problem(Problem.BOXES_OUTSIDE, [sample.source] * np.count_nonzero(outside_mask))
    if check_edges:
        partly_outside_count = np.count_nonzero(past_edge_mask & ~outside_mask)
        report.add_problem(Problem.BOXES_PAST_THE_EDGE, [sample.source] * partly_outside_count)


def open_samples(samples: Sequence[Sample], bands: Sequence[int] | None) -> list[RasterSource]:
    """Open the image of each sample, and warn of annotations that do not fit their image."""
    sources = [sample.open_image(bands) for sample in samples]
    report = ValidationReport()
    for sample, source in zip(samples, sources, strict=True):
        validate_sample_geometry(sample, source.get_size(), report)
    report.emit_warnings()
    return sources
