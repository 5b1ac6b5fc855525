"""Annotated images: a source with its boxes and a legend."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from PIL import Image

from aerodet.imagery.source import ImageSource
from aerodet.imagery.video import VideoSource
from aerodet.inference.result import InferenceResult, merge_adjacent_sources
from aerodet.ops.boxes import FloatArray
from aerodet.outputs.errors import IncompatibleOutputError
from aerodet.outputs.map_geometry import transform_corners_to_source
from aerodet.visualization.instances import draw_instances
from aerodet.visualization.legend import draw_legend

MAX_IMAGE_SIDE = 4096


def check_single_image(sources: Sequence[ImageSource], path: Path) -> None:
    """Raise unless `sources` are one still image or form one mosaic."""
    merged_sources = merge_adjacent_sources(sources)
    if len(merged_sources) > 1:
        raise IncompatibleOutputError(
            f"{path} can show one image or mosaic, and the input has {len(merged_sources)}. "
            "Write a .gpkg or .csv file instead.",
            path=path,
        )
    if isinstance(merged_sources[0], VideoSource):
        raise IncompatibleOutputError(
            f"{path} cannot show the video {merged_sources[0].name}. Write an .mp4 file instead.", path=path
        )


def write_image(result: InferenceResult, path: Path) -> None:
    """Write a PNG or JPEG of at most `MAX_IMAGE_SIDE` pixels. The sources must pass `check_single_image`."""
    (source,) = merge_adjacent_sources(result.sources)
    render_source(result, source, MAX_IMAGE_SIDE).save(path, quality=90, compress_level=3)


def render_source(result: InferenceResult, source: ImageSource, max_side: int) -> Image.Image:
    """Return `source`, downscaled to at most `max_side` pixels, with the objects of its members."""
    members = set(source.members)
    member_mask = np.array([candidate in members for candidate in result.sources])
    member_result = result[member_mask[result.instances.get_image_indices()]]
    scale = min(1, max_side / max(source.get_size()))
    with closing(source):
        window = source.read(0, 0, *source.get_size(scale), scale)
    image = Image.fromarray(window.pixels[..., :3])
    return annotate_image(image, member_result, transform_corners_to_source(member_result, source), scale)


def annotate_image(
    image: Image.Image, result: InferenceResult, corners: FloatArray, scale: float = 1
) -> Image.Image:
    """Return a copy of `image` with the boxes of `result` and a legend of the class counts.

    `corners` (N, 4, 2) are in source pixels, and `scale` is the number of image pixels per source pixel.
    """
    font_size = max(12, max(image.size) // 70)
    line_width = max(2, round(font_size / 10)) if scale == 1 else 2
    annotated_image = draw_instances(
        image, corners * scale, result.instances.class_ids, line_width=line_width
    )
    captions = {
        class_id: f"{class_name}: {count}"
        for class_id, (class_name, count) in enumerate(result.count_by_class().items())
        if count
    }
    draw_legend(annotated_image, captions, font_size)
    return annotated_image
