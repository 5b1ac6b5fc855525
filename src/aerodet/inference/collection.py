"""Transforming objects from network pixels to the pixels of their files, and collecting them in a result."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from aerodet.imagery.source import ImageSource, ReadErrors
from aerodet.imagery.video import get_frame_index
from aerodet.inference.result import InferenceResult
from aerodet.ops.boxes import FloatArray, boxes_to_corners, transform_boxes
from aerodet.ops.iou import crop_boxes
from aerodet.structures.instances import Instances
from aerodet.utils.messages import format_message

if TYPE_CHECKING:
    from aerodet.inference.aoi import AreasOfInterest

SKEW_TOLERANCE = 1e-6
"""The relative shear or anisotropy below which a transform counts as preserving right angles."""


class SourceInstances(NamedTuple):
    """The objects in one file, or in one frame of it, in the file's pixels."""

    source: ImageSource
    instances: Instances


def transform_to_source(
    instances: Instances, source: ImageSource, scale: tuple[float, float], failed_names: Collection[str] = ()
) -> Iterator[SourceInstances]:
    """Crop `instances`, which are in network pixels, to `source`, and yield those of each of its members.

    `scale` is network pixels per source pixel, along x and y. An object of a mosaic is assigned to one
    member, if possible none in `failed_names`, and may extend beyond that member. If pixels are not square,
    a rectangle on the ground is a parallelogram in the file, and `corners` holds its exact vertices.
    """
    network_bounds = (0, 0, source.width * scale[0], source.height * scale[1])
    boxes = crop_boxes(instances.boxes, network_bounds)
    has_oriented_boxes = bool(boxes[:, 4].any())
    frame_index = get_frame_index(source)
    for member, indices, centers, source_to_member in source.locate_points(
        boxes[:, :2] / scale, failed_names
    ):
        network_to_member = source_to_member / scale
        boxes_at_origin = boxes[indices] * (0, 0, 1, 1, 1)
        corners = None
        if _skews_boxes(network_to_member, has_oriented_boxes=has_oriented_boxes):
            corners = boxes_to_corners(boxes_at_origin) @ network_to_member.T + centers[:, None]
        member_instances = Instances(
            transform_boxes(boxes_at_origin, network_to_member, centers),
            instances.scores[indices],
            instances.class_ids[indices],
            frame_indices=np.full(len(indices), frame_index, np.int64) if frame_index >= 0 else None,
            corners=corners,
        )
        yield SourceInstances(member, member_instances)


def _skews_boxes(matrix: FloatArray, *, has_oriented_boxes: bool) -> bool:
    """Return whether the 2×2 `matrix` changes right angles. Unequal scales do so only for oriented boxes."""
    (squared_scale_x, shear), (_, squared_scale_y) = matrix.T @ matrix
    tolerance = SKEW_TOLERANCE * squared_scale_x
    is_anisotropic = abs(squared_scale_x - squared_scale_y) > tolerance
    return bool(abs(shear) > tolerance or (is_anisotropic and has_oriented_boxes))


def collect_results(
    source_instances: Sequence[SourceInstances],
    *,
    class_names: tuple[str, ...],
    sources: Sequence[ImageSource],
    merged_sources: tuple[ImageSource, ...],
    areas_of_interest: AreasOfInterest | None,
    errors: ReadErrors,
) -> InferenceResult:
    """Concatenate the objects in the order of `sources`.

    Objects of a source in `errors`, and objects centered outside all `areas_of_interest`, are omitted.
    """
    source_indices = {source: index for index, source in enumerate(sources)}
    parts = [part for part in source_instances if part.source.name not in errors]
    parts.sort(key=lambda part: source_indices[part.source])
    part_source_indices = np.array([source_indices[part.source] for part in parts], np.int64)
    image_indices = np.repeat(part_source_indices, [len(part.instances) for part in parts])
    instances = Instances.concatenate([part.instances for part in parts])
    result = InferenceResult(
        replace(instances, image_indices=image_indices),
        class_names,
        tuple(sources),
        areas_of_interest,
        {name: format_message(t"{error}") for name, error in errors.items()},
        merged_sources,
    )
    if areas_of_interest is None:
        return result
    instance_indices, _ = result.find_area_memberships()
    return result[np.unique(instance_indices)]
