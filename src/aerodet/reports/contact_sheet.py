"""A contact sheet: a grid of images from a dataset, with their annotations."""

import math
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFont

from aerodet.datasets.dataset import Annotations, Dataset, ObjectFlag, Sample, compute_object_sizes
from aerodet.errors import AerodetError
from aerodet.imagery.source import ImageSource
from aerodet.ops.boxes import FloatArray
from aerodet.ops.polygons import bounds_to_corners
from aerodet.utils.parallel import map_with_prefetch
from aerodet.visualization.colors import IGNORED_COLOR, RgbColor, get_class_color
from aerodet.visualization.instances import draw_instances

_MAX_SAMPLE_COUNT = 16
_MAX_COLUMN_COUNT = 4
_MAX_LEGEND_CLASSES = 47
_THREAD_COUNT = 4
_DENSE_OBJECT_COUNT = 100
"""An image with at least this many objects has thinner outlines."""

# Lengths are in pixels of the contact sheet.
_MAX_WIDTH = 1920
_LINE_HEIGHT = 22
_FONT_SIZE = 15
_LEGEND_ENTRY_WIDTH = 240
_CELL_PADDING = 3
_MIN_OBJECT_SIZE = 10
"""A large image is cropped so that its median object has this size."""

_BACKGROUND_COLOR = (24, 24, 27)
_CAPTION_COLOR = (215, 215, 215)
_UNREADABLE_IMAGE_COLOR = (70, 20, 20)


def write_contact_sheet(dataset: Dataset, path: Path) -> None:
    """Write a PNG or JPEG of up to `_MAX_SAMPLE_COUNT` samples, below a legend of the class counts."""
    samples = _select_samples(dataset.samples)
    column_count = min(_MAX_COLUMN_COUNT, math.ceil(math.sqrt(len(samples))) or 1)
    row_count = math.ceil(len(samples) / column_count)
    cell_size = _MAX_WIDTH // max(column_count, 2)
    row_height = cell_size + _LINE_HEIGHT
    width = column_count * cell_size

    legend = _render_legend(dataset, width)
    contact_sheet = Image.new("RGB", (width, legend.height + row_count * row_height), _BACKGROUND_COLOR)
    contact_sheet.paste(legend)
    draw = ImageDraw.Draw(contact_sheet)
    font = ImageFont.load_default(_FONT_SIZE)
    render_thumbnail = partial(_render_thumbnail, max_side=cell_size - 2 * _CELL_PADDING)
    thumbnails = map_with_prefetch(render_thumbnail, samples, _THREAD_COUNT)
    for index, (sample, thumbnail) in enumerate(zip(samples, thumbnails, strict=True)):
        row, column = divmod(index, column_count)
        x = column * cell_size + _CELL_PADDING
        y = legend.height + row * row_height
        contact_sheet.paste(thumbnail, (x, y + _LINE_HEIGHT))
        caption = " · ".join([sample.source[-40:], *sorted(sample.splits), str(len(sample.annotations))])
        draw.text((x + 2, y + _LINE_HEIGHT / 2), caption, _CAPTION_COLOR, font, anchor="lm")
    contact_sheet.save(path, quality=90, compress_level=3)


def _select_samples(samples: Sequence[Sample]) -> list[Sample]:
    """Return the first sample of each class, and evenly spaced others up to `_MAX_SAMPLE_COUNT`."""
    first_index_by_class: dict[int, int] = {}
    for index, sample in enumerate(samples):
        for class_id in np.unique(sample.annotations.class_ids).tolist():
            first_index_by_class.setdefault(class_id, index)
    class_indices = sorted(set(first_index_by_class.values()))[:_MAX_SAMPLE_COUNT]
    other_indices = sorted(set(range(len(samples))) - set(class_indices))
    interval_count = min(_MAX_SAMPLE_COUNT - len(class_indices), len(other_indices))
    midpoint_indices = [
        other_indices[(2 * interval + 1) * len(other_indices) // (2 * interval_count)]
        for interval in range(interval_count)
    ]
    return [samples[index] for index in sorted(class_indices + midpoint_indices)]


def _render_legend(dataset: Dataset, width: int) -> Image.Image:
    entries: list[tuple[RgbColor, str]] = [
        (get_class_color(dataset.classes.index(class_name)), f"{class_name[:24]}: {count}")
        for class_name, count in dataset.count_objects(dataset.samples).items()
    ]
    entries = [*entries[:_MAX_LEGEND_CLASSES], (IGNORED_COLOR, "difficult or ignored")]
    column_count = width // _LEGEND_ENTRY_WIDTH
    row_count = math.ceil(len(entries) / column_count)
    legend = Image.new("RGB", (width, (row_count + 1) * _LINE_HEIGHT), _BACKGROUND_COLOR)
    draw = ImageDraw.Draw(legend)
    font = ImageFont.load_default(_FONT_SIZE)
    for index, (color, caption) in enumerate(entries):
        row, column = divmod(index, column_count)
        x = 10 + column * _LEGEND_ENTRY_WIDTH
        center_y = (row + 1) * _LINE_HEIGHT
        draw.rectangle((x, center_y - 7, x + 14, center_y + 7), color)
        draw.text((x + 22, center_y), caption, "white", font, anchor="lm")
    return legend


def _render_thumbnail(sample: Sample, max_side: int) -> Image.Image:
    """Return the annotated image of `sample`, or a placeholder if it cannot be read."""
    annotations = sample.annotations
    try:
        with closing(sample.open_image()) as source:
            scale, center = _select_view(source, annotations, max_side)
            scaled_size = np.array(source.get_size(scale))
            window_size = np.minimum(scaled_size, max_side)
            x, y = (
                np.clip(center * scale - window_size / 2, 0, scaled_size - window_size).astype(int).tolist()
            )
            width, height = window_size.tolist()
            image = Image.fromarray(source.read(x, y, width, height, scale).pixels[..., :3])
    except AerodetError:  # The validation report names the image.
        return Image.new("RGB", (max_side, max_side), _UNREADABLE_IMAGE_COLOR)

    if sample.annotated_area is not None:
        image = _dim_outside_area(image, sample.annotated_area, x, y, scale)
    normal_mask = annotations.flags == ObjectFlag.NORMAL
    ignored_corners = np.vstack([annotations.corners[~normal_mask], bounds_to_corners(sample.ignored_bounds)])
    return draw_instances(
        image,
        annotations.corners[normal_mask] * scale - (x, y),
        annotations.class_ids[normal_mask],
        ignored_corners=ignored_corners * scale - (x, y),
        line_width=2 if len(annotations) < _DENSE_OBJECT_COUNT else 1,
    )


def _select_view(source: ImageSource, annotations: Annotations, max_side: int) -> tuple[float, FloatArray]:
    """Return the scale and the center (2,), in source pixels, of a thumbnail.

    The view is the whole image, unless its median object would be under half of `_MIN_OBJECT_SIZE`.
    """
    fit_scale = max_side / max(source.get_size())
    if len(annotations):
        median_size = float(np.median(compute_object_sizes(annotations.bounds)))
        object_scale = _MIN_OBJECT_SIZE / max(median_size, 1)
        if object_scale > 2 * fit_scale:
            centers = annotations.horizontal_boxes[:, :2]
            distances_to_median = np.abs(centers - np.median(centers, axis=0)).sum(axis=1)
            return min(object_scale, 1), centers[distances_to_median.argmin()]
    return fit_scale, np.array(source.get_size()) / 2


def _dim_outside_area(
    image: Image.Image, area: shapely.Geometry, x: int, y: int, scale: float
) -> Image.Image:
    """Darken the pixels outside `area`. `image` is the window at (x, y) of the source resized by `scale`."""
    rows, columns = np.mgrid[: image.height, : image.width]
    # Shapely prepares the geometry in place, which is not thread-safe, so each thread uses a copy.
    area_copy = shapely.from_wkb(area.wkb)
    inside_mask = shapely.intersects_xy(area_copy, (columns + x + 0.5) / scale, (rows + y + 0.5) / scale)
    dimmed_image = image.point(lambda value: value // 3)
    return Image.composite(image, dimmed_image, Image.fromarray(inside_mask))
