"""Detections as an HTML report."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from aerodet.errors import Parameter, format_name_list
from aerodet.imagery.source import ImageSource
from aerodet.imagery.video import VideoSource
from aerodet.inference.result import InferenceResult
from aerodet.ops.boxes import corners_to_boxes
from aerodet.outputs.errors import IncompatibleOutputError
from aerodet.outputs.map_geometry import transform_corners_to_source
from aerodet.reports.html.builder import write_html_report
from aerodet.structures.instances import Instances


def check_still_images(sources: Sequence[ImageSource], path: Path) -> None:
    """Raise if any source is a video."""
    for source in sources:
        if isinstance(source, VideoSource):
            raise IncompatibleOutputError(
                t"{path} can show only still images, and {source.name} is a video. "
                t"Pass an .mp4 path as {Parameter('annotated')} instead.",
                path=path,
            )


def write_detection_report(result: InferenceResult, path: Path) -> None:
    """Write a report in which the members of a mosaic appear as one image."""
    merged_sources = [
        source
        for source in result.get_merged_sources()
        if any(member.name not in result.failures for member in source.members)
    ]
    notes = []
    if result.failures:
        notes.append(f"Inference failed on these inputs: {format_name_list(list(result.failures), 10)}.")
    if result.areas_of_interest:
        notes.append(f"Inference covered only the polygons of {result.areas_of_interest.path.name}.")
    write_html_report(
        path,
        title=format_name_list([source.name for source in merged_sources], 1),
        instances=_transform_to_merged_sources(result, merged_sources),
        sources=merged_sources,
        class_names=result.class_names,
        notes=notes,
    )


def _transform_to_merged_sources(result: InferenceResult, merged_sources: Sequence[ImageSource]) -> Instances:
    """Return the objects in the pixels of `merged_sources`, which their `image_indices` index."""
    instances = result.instances
    merged_indices = {
        member: merged_index
        for merged_index, merged_source in enumerate(merged_sources)
        for member in merged_source.members
    }
    boxes = instances.boxes.copy()
    image_indices = np.zeros(len(instances), np.int64)
    for source, indices in result.group_by_source():
        image_indices[indices] = merged_indices[source]
        merged_source = merged_sources[merged_indices[source]]
        if merged_source is not source:
            boxes[indices] = corners_to_boxes(transform_corners_to_source(result[indices], merged_source))
    return Instances(boxes, instances.scores, instances.class_ids, image_indices)
