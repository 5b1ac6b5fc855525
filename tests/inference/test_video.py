import csv

import cv2
import numpy as np
import pyogrio
import pytest
from helpers import paint_rectangles, write_raster

from aerodet.imagery.errors import CorruptImageError, UnsupportedImageError
from aerodet.imagery.video import VideoSource


@pytest.fixture
def video_path(tmp_path):
    """21 frames of a square that moves 10 pixels per frame, and is absent from the last frame."""
    path = tmp_path / "a.mp4"
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 5, (320, 240))
    for frame_index in range(21):
        left = 10 * frame_index
        rectangles = [(left, 100, left + 40, 140)] if frame_index < 20 else []
        writer.write(cv2.cvtColor(paint_rectangles(320, 240, rectangles), cv2.COLOR_RGB2BGR))
    writer.release()
    return path


@pytest.mark.parametrize("frame_stride", [1, 7])
def test_video_gives_a_frame_column_and_an_annotated_copy(exact_detector, video_path, tmp_path, frame_stride):
    annotated_path = tmp_path / "b.mp4"
    detections = exact_detector.detect(
        video_path, output=tmp_path / "a.csv", annotated=annotated_path, every=frame_stride
    )
    with (tmp_path / "a.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert (
        [int(row["frame"]) for row in rows] == detections.frames.tolist() == list(range(0, 20, frame_stride))
    )
    assert [float(row["x1"]) for row in rows] == pytest.approx(detections.frames * 10, abs=1)

    capture = cv2.VideoCapture(str(annotated_path))
    frames = [capture.read()[1] for _ in range(22)]
    assert capture.get(cv2.CAP_PROP_FPS) == 5
    assert frames[20].shape == (240, 320, 3)
    assert frames[21] is None
    assert frames[14][99:102, 160, 1].max() > 150  # Only the yellow box has a bright green channel.


def test_still_image_in_a_batch_with_a_video_has_a_null_frame(exact_detector, video_path, tmp_path):
    pixels = paint_rectangles(900, 300, [(40, 40, 90, 70), (470, 100, 540, 140)])
    image_path = write_raster(tmp_path / "a.png", pixels)
    exact_detector.detect([image_path, video_path], every=10, output=tmp_path / "a.gpkg")
    _, _, _, columns = pyogrio.raw.read(tmp_path / "a.gpkg", layer="detections")
    frame_column = columns[-1]
    assert np.nan_to_num(frame_column, nan=-1).tolist() == [-1, -1, 0, 10]


def test_truncated_video_is_rejected(exact_detector, video_path):
    video_path.write_bytes(video_path.read_bytes()[:-2000])
    with pytest.raises(CorruptImageError):
        exact_detector.detect(video_path)


def test_playlist_is_rejected(exact_detector, video_path):
    video_path.write_text("#EXTM3U")
    with pytest.raises(UnsupportedImageError):
        exact_detector.detect(video_path)


def test_frames_requested_out_of_order_are_decoded_once(video_path):
    class CountingVideoSource(VideoSource):
        capture_count = 0

        def open_capture(self):
            self.capture_count += 1
            return super().open_capture()

    video = CountingVideoSource(video_path, "a")
    initial_capture_count = video.capture_count
    left_edges = [np.argmax(video.read_frame(index)[120, :, 0] > 140) for index in range(19, -1, -1)]
    assert left_edges == pytest.approx(list(range(190, -1, -10)), abs=1)
    assert video.capture_count == initial_capture_count + 1
