"""Annotated videos: a copy of a video with the boxes drawn on each frame."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from PIL import Image

from aerodet.imagery.source import ImageSource
from aerodet.imagery.video import VideoSource
from aerodet.inference.result import InferenceResult
from aerodet.outputs.errors import IncompatibleOutputError
from aerodet.outputs.image import annotate_image


def check_single_video(sources: Sequence[ImageSource], path: Path) -> None:
    """Raise unless `sources` are exactly one video."""
    if len(sources) > 1 or not isinstance(sources[0], VideoSource):
        raise IncompatibleOutputError(
            f"{path} requires exactly one input video. "
            "For an image write a .jpg file; for several inputs, a .csv file.",
            path=path,
        )


def write_video(result: InferenceResult, path: Path) -> None:
    """Write MPEG-4 without audio. The sources must pass `check_single_video`.

    A frame that inference skipped shows the boxes of the preceding processed frame.
    """
    import cv2  # Slow to import.

    (video,) = result.sources
    assert isinstance(video, VideoSource)
    frame_indices = result.instances.frame_indices
    if frame_indices is None:
        frame_indices = np.zeros(len(result), np.int64)
    frame_order = np.argsort(frame_indices, kind="stable")
    frame_offsets = np.searchsorted(frame_indices[frame_order], np.arange(video.frame_count + 1))

    codec = cv2.VideoWriter.fourcc(*"mp4v")
    writer = cv2.VideoWriter(str(path), cv2.CAP_FFMPEG, codec, round(video.frame_rate, 2), video.get_size())
    with closing(video):
        for frame_index in range(video.frame_count):
            processed_index = frame_index - frame_index % video.frame_stride
            start, stop = frame_offsets[processed_index : processed_index + 2]
            frame_result = result[frame_order[start:stop]]
            frame = Image.fromarray(video.read_frame(frame_index))
            annotated_frame = annotate_image(frame, frame_result, frame_result.instances.get_corners())
            writer.write(cv2.cvtColor(np.asarray(annotated_frame), cv2.COLOR_RGB2BGR))
    writer.release()

    # OpenCV does not report failed writes.
    written_frame_count = cv2.VideoCapture(str(path), cv2.CAP_FFMPEG).get(cv2.CAP_PROP_FRAME_COUNT)
    if written_frame_count != video.frame_count:
        raise OSError("the video is truncated; the disk may be full")
