"""The imagery of a report, within a size budget: an overview of each image, and crops of selected boxes."""

import base64
import io
import math
from collections.abc import Sequence
from contextlib import closing
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from aerodet.imagery.gsd import compute_gsd
from aerodet.imagery.radiometry import PixelArray
from aerodet.imagery.source import ImageSource
from aerodet.ops.boxes import FloatArray, IndexArray, boxes_to_bounds
from aerodet.reports.html.box_kinds import BoxKind, find_false_negatives
from aerodet.structures.instances import Instances
from aerodet.utils.parallel import get_cpu_count, map_with_prefetch

type JsonObject = dict[str, Any]

MAX_OVERVIEW_PIXELS = 36e6
"""The total for all images of a report."""

_OVERVIEW_TILE_SIZE = 1024
_MAX_OVERVIEW_BYTES_PER_PIXEL = 0.22
_JPEG_HEADER_BYTES = 1000
_JPEG_SETTINGS = ((85, 1), (70, 1), (50, 1), (60, 2), (40, 3))
"""Pairs of quality and downscale factor, by decreasing file size."""
_MAX_THREAD_COUNT = 4

_MAX_CROP_COUNT = 900
_PRIORITY_CROP_COUNT = _MAX_CROP_COUNT * 2 // 3
_MAX_CROP_BYTES = 4000
_MAX_ENCODED_CROP_SIDE = 160
_MIN_CROP_SIDE = 48
"""In source pixels. Equal to the constant in assets/rendering.js."""
_CROP_CONTEXT_RATIO = 2.2
"""The side of a crop over the longer side of the box's bounds. Equal to the one in assets/rendering.js."""


class EncodedImagery(NamedTuple):
    """The `images` and `crops` of the report data, and `notes` on any loss of resolution."""

    images: list[JsonObject]
    crops: list[JsonObject]
    notes: list[str]


def encode_imagery(
    instances: Instances, box_kinds: IndexArray, sources: Sequence[ImageSource]
) -> EncodedImagery:
    """Encode an overview of each source, and crops of boxes in the sources whose overview is downscaled."""
    scales = _compute_overview_scales([source.width * source.height for source in sources])
    image_indices = instances.get_image_indices()
    candidate_indices = np.flatnonzero(np.array(scales)[image_indices] < 1)
    crop_indices = candidate_indices[
        _select_crops(instances[candidate_indices], box_kinds[candidate_indices])
    ]
    # Reading from top to bottom is the fastest order for a striped file.
    crop_indices = crop_indices[np.argsort(instances.boxes[crop_indices, 1])]

    def encode_source(image_index: int) -> tuple[JsonObject, list[JsonObject]]:
        box_indices = crop_indices[image_indices[crop_indices] == image_index].tolist()
        with closing(sources[image_index]) as source:
            source_crops = [
                {"boxIndex": box_index, **_encode_crop(source, instances.boxes[box_index])}
                for box_index in box_indices
            ]
            return _encode_overview(source, scales[image_index]), source_crops

    images = []
    crops = []
    thread_count = min(get_cpu_count(), _MAX_THREAD_COUNT)
    for overview, source_crops in map_with_prefetch(encode_source, range(len(sources)), thread_count):
        images.append(overview)
        crops.extend(source_crops)

    notes = []
    min_scale = min(scales, default=1)
    if min_scale < 1:
        notes.append(
            f"Imagery is shown at {min_scale:.0%} of its resolution or more, with detailed crops of "
            f"{len(crops):,} boxes: the lowest scores or largest errors, and a sample of the others."
        )
    return EncodedImagery(images, crops, notes)


def _compute_overview_scales(pixel_counts: Sequence[int]) -> list[float]:
    """Divide `MAX_OVERVIEW_PIXELS` equally; the unused allocation of a small image goes to the larger."""
    scales = [1.0] * len(pixel_counts)
    remaining_pixels = MAX_OVERVIEW_PIXELS
    for rank, image_index in enumerate(np.argsort(pixel_counts).tolist()):
        remaining_image_count = len(pixel_counts) - rank
        allocated_pixels = min(pixel_counts[image_index], remaining_pixels / remaining_image_count)
        scales[image_index] = math.sqrt(allocated_pixels / pixel_counts[image_index])
        remaining_pixels -= allocated_pixels
    return scales


def _select_crops(instances: Instances, box_kinds: IndexArray) -> IndexArray:
    """Return the indices of at most `_MAX_CROP_COUNT` boxes.

    These are the first gallery items of each class and kind, round-robin, then an even sample of the others.
    """
    scores = instances.scores
    areas = instances.boxes[:, 2:4].prod(axis=1)
    gallery_sort_keys = np.select(
        [box_kinds == BoxKind.DETECTION, box_kinds == BoxKind.FALSE_POSITIVE], [scores, -scores], -areas
    )
    group_ids = instances.class_ids * len(BoxKind) + box_kinds
    visible_mask = (box_kinds != BoxKind.GROUND_TRUTH) | find_false_negatives(box_kinds, scores)
    order = np.lexsort((gallery_sort_keys, group_ids))
    order = order[visible_mask[order]]

    sorted_group_ids = group_ids[order]
    ranks_in_group = np.arange(len(order)) - np.searchsorted(sorted_group_ids, sorted_group_ids)
    ranked_indices = order[np.argsort(ranks_in_group, kind="stable")]
    priority_indices = ranked_indices[:_PRIORITY_CROP_COUNT]
    other_indices = ranked_indices[_PRIORITY_CROP_COUNT:]
    sample_stride = max(1, math.ceil(len(other_indices) / (_MAX_CROP_COUNT - _PRIORITY_CROP_COUNT)))
    return np.concatenate([priority_indices, other_indices[::sample_stride]])


def _encode_overview(source: ImageSource, scale: float) -> JsonObject:
    width, height = source.get_size(scale)
    tiles = []
    for y in range(0, height, _OVERVIEW_TILE_SIZE):
        strip = source.read(0, y, width, min(_OVERVIEW_TILE_SIZE, height - y), scale).pixels
        for x in range(0, width, _OVERVIEW_TILE_SIZE):
            pixels = strip[:, x : x + _OVERVIEW_TILE_SIZE]
            max_bytes = _MAX_OVERVIEW_BYTES_PER_PIXEL * pixels[..., 0].size + _JPEG_HEADER_BYTES
            tiles.append(_encode_tile(pixels, x, y, scale, max_bytes))
    return {
        "name": source.name,
        "width": source.width,
        "height": source.height,
        "gsd": compute_gsd(source),
        "tiles": tiles,
    }


def _encode_crop(source: ImageSource, box: FloatArray) -> JsonObject:
    """Encode the square around `box` (5,), downscaled to at most `_MAX_ENCODED_CROP_SIDE` pixels."""
    left, top, right, bottom = boxes_to_bounds(box[None])[0]
    side = max(_CROP_CONTEXT_RATIO * max(right - left, bottom - top), _MIN_CROP_SIDE)
    scale = min(1, _MAX_ENCODED_CROP_SIDE / side)
    scaled_side = round(side * scale)
    x, y = np.round((box[:2] - side / 2) * scale).astype(int).tolist()
    pixels = source.read(x, y, scaled_side, scaled_side, scale).pixels
    return _encode_tile(pixels, x, y, scale, _MAX_CROP_BYTES)


def _encode_tile(pixels: PixelArray, x: int, y: int, scale: float, max_bytes: float) -> JsonObject:
    """Encode `pixels`, read at (x, y) in the source resized by `scale`, with its extent in source pixels."""
    height, width = pixels.shape[:2]
    return {
        "x": x / scale,
        "y": y / scale,
        "width": width / scale,
        "height": height / scale,
        "jpeg": _encode_jpeg(pixels, max_bytes),
    }


def _encode_jpeg(pixels: PixelArray, max_bytes: float) -> str:
    """Return a base64 JPEG with the first `_JPEG_SETTINGS` that fit in `max_bytes`, or else the last."""
    image = Image.fromarray(pixels[..., :3])
    for quality, downscale_factor in _JPEG_SETTINGS:
        buffer = io.BytesIO()
        image.reduce(downscale_factor).save(buffer, "JPEG", quality=quality, optimize=True)
        if buffer.tell() <= max_bytes:
            break
    return base64.b64encode(buffer.getvalue()).decode()
