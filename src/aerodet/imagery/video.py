"""Video files, as sequences of image sources.

OpenCV is imported inside functions, because it is slow to load and most inputs are not videos.
"""

import os
import threading
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from rasterio.windows import Window

from aerodet.imagery.errors import CorruptImageError, UnsupportedImageError
from aerodet.imagery.gdal_io import read_file_header
from aerodet.imagery.radiometry import PixelArray
from aerodet.imagery.raster import RasterSource
from aerodet.imagery.source import ImageSource, PointLocations, WindowData
from aerodet.ops.boxes import FloatArray
from aerodet.utils.files import get_file_fingerprint

if TYPE_CHECKING:
    from cv2 import VideoCapture

_CONTAINER_SIGNATURES = (b"ftyp", b"moov", b"mdat", b"wide", b"AVI ", b"\x1aE\xdf\xa3")
"""Checking the container prevents FFmpeg from opening playlists, which can reference servers."""
_MAX_RETURNED_FRAMES = 6
_MAX_PREFETCHED_FRAMES = 40


def configure_video_logging() -> None:
    """Silence FFmpeg and OpenCV in this process, so that their messages do not precede our errors."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    import cv2

    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)


class VideoSource(ImageSource):
    """A video file, of which every `frame_stride`-th frame is processed. As an image, it is its first frame.

    Frames are decoded sequentially, because seeking is inexact. Threads request them out of order, so there
    are two caches: of frames that were recently returned, and of frames decoded on the way to a later one.
    """

    def __init__(
        self, path: Path, name: str, bands: Sequence[int] | None = None, frame_stride: int = 1
    ) -> None:
        self.name = name
        self.path = path.absolute()
        self.frame_stride = frame_stride
        self._location = str(path)
        self._bands = bands
        self._lock = threading.Lock()
        self._capture: VideoCapture | None = None
        self._next_index = 0
        self._returned_frames: dict[int, PixelArray] = {}
        self._prefetched_frames: dict[int, PixelArray] = {}
        header = read_file_header(path, 12)
        if not any(signature in header for signature in _CONTAINER_SIGNATURES):
            raise UnsupportedImageError(
                f"{path} is not a video in a supported format. Pass an MP4, MOV, AVI or MKV.", path=path
            )
        self.frame_rate, self.frame_count = self._scan_frames()
        first_frame = self.open_frame(0)
        self.width = first_frame.width
        self.height = first_frame.height
        self.channel_count = first_frame.channel_count
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {
            "_lock": None,
            "_capture": None,
            "_returned_frames": {},
            "_prefetched_frames": {},
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=threading.Lock())

    def open_capture(self) -> VideoCapture:
        """Return a new decoder, positioned at the first frame."""
        configure_video_logging()
        import cv2

        return cv2.VideoCapture(str(self.path), cv2.CAP_FFMPEG)

    def open_frame(self, index: int) -> RasterSource:
        """Return the selected bands of frame `index` as an in-memory raster."""
        return RasterSource(self.read_frame(index), bands=self._bands)

    def read_frame(self, index: int) -> PixelArray:
        """Return the upright RGB pixels (height, width, 3) of the frame with the 0-based `index`."""
        with self._lock:
            frame = self._returned_frames.pop(index, None)
            if frame is None:
                if index not in self._prefetched_frames:
                    self._decode_until(index)
                frame = self._prefetched_frames.pop(index)
            self._returned_frames[index] = frame
            if len(self._returned_frames) > _MAX_RETURNED_FRAMES:
                del self._returned_frames[next(iter(self._returned_frames))]
            return frame

    def read_into(self, window: Window, output: WindowData) -> None:
        self.open_frame(0).read_into(window, output)

    def close(self) -> None:
        with self._lock:
            self._capture = None
            self._returned_frames = {}
            self._prefetched_frames = {}

    def get_fingerprint(self) -> object:
        return self.name, self._bands, get_file_fingerprint(self.path)

    def uses_file(self, path: Path) -> bool:
        return os.path.exists(path) and path.samefile(self.path)

    def _scan_frames(self) -> tuple[float, int]:
        """Return the frames per second and the number of decodable frames. Raise if many are missing."""
        capture = self.open_capture()
        import cv2

        frame_rate = capture.get(cv2.CAP_PROP_FPS)
        declared_count = capture.get(cv2.CAP_PROP_FRAME_COUNT)
        frame_count = 0
        while capture.grab():
            frame_count += 1
        # Matroska declares only an estimate, and an edit list may hide a second or two.
        max_missing_count = min(2 * frame_rate, 0.1 * declared_count) + 1
        if not frame_count or declared_count - frame_count > max_missing_count:
            raise CorruptImageError(
                f"{self._location} is truncated or damaged. Copy or export it again.", path=self._location
            )
        return frame_rate, frame_count

    def _decode_until(self, index: int) -> None:
        """Prefetch frame `index`, and the selected frames shortly before it. The caller holds the lock."""
        if self._capture is None or index < self._next_index:
            self._capture = self.open_capture()
            self._next_index = 0
        while self._next_index <= index:
            is_selected = self._next_index % self.frame_stride == 0
            fits_in_cache = index - self._next_index < _MAX_PREFETCHED_FRAMES * self.frame_stride
            should_cache = self._next_index == index or (is_selected and fits_in_cache)
            self._decode_next_frame(self._capture, should_cache=should_cache)

    def _decode_next_frame(self, capture: VideoCapture, *, should_cache: bool) -> None:
        import cv2

        succeeded, bgr_frame = capture.read() if should_cache else (capture.grab(), None)
        if not succeeded:
            raise CorruptImageError(
                f"{self._location} is damaged at frame {self._next_index}. Copy it again.",
                path=self._location,
            )
        if bgr_frame is not None:
            if len(self._prefetched_frames) >= _MAX_PREFETCHED_FRAMES:
                del self._prefetched_frames[next(iter(self._prefetched_frames))]
            rgb_frame = cv2.cvtColor(bgr_frame, cv2.COLOR_BGR2RGB)
            self._prefetched_frames[self._next_index] = np.asarray(rgb_frame, np.uint8)
        self._next_index += 1


class FrameSource(ImageSource):
    """One frame of a video. All frames share its decoder, which the last selected frame closes."""

    def __init__(self, video: VideoSource, frame_index: int) -> None:
        self.video = video
        self.frame_index = frame_index
        self.name = video.name
        self.width = video.width
        self.height = video.height
        self.channel_count = video.channel_count
        self.region_of_interest = video.region_of_interest

    @property
    def members(self) -> Sequence[ImageSource]:
        return [self.video]

    def read_into(self, window: Window, output: WindowData) -> None:
        self.video.open_frame(self.frame_index).read_into(window, output)

    def close(self) -> None:
        if self.frame_index + self.video.frame_stride >= self.video.frame_count:
            self.video.close()

    def get_fingerprint(self) -> object:
        return self.video.get_fingerprint(), self.frame_index

    def locate_points(self, points: FloatArray, excluded_names: Collection[str] = ()) -> list[PointLocations]:
        return self.video.locate_points(points)


def select_frames(source: ImageSource) -> list[ImageSource]:
    """Return the images to process: every `frame_stride`-th frame of a video, or else `source` itself."""
    if not isinstance(source, VideoSource):
        return [source]
    return [FrameSource(source, index) for index in range(0, source.frame_count, source.frame_stride)]


def get_frame_index(source: ImageSource) -> int:
    """Return the 0-based index of `source` in its video, or -1 for a still image."""
    return source.frame_index if isinstance(source, FrameSource) else -1
