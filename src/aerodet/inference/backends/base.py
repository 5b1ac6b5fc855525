"""The backend protocol: a tile's pixels in, the boxes and class scores of its candidate anchors out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from aerodet.imagery.radiometry import PixelArray

type TileShape = tuple[int, int]
"""Height and width."""
type RawPredictions = tuple[NDArray[np.float32], NDArray[np.float32]]
"""The boxes (A, 5), in tile pixels, and the class scores (A, C), from 0 to 1, of A anchors."""


class CompiledBackend(NamedTuple):
    """A network that is ready for the tile shapes of one job."""

    infer: Callable[[PixelArray], RawPredictions]
    """Takes one uint8 tile, (height, width, bands), and returns its candidates. It must be thread-safe."""
    stream_count: int
    """The number of concurrent `infer` calls that saturates the device."""
    release_memory: Callable[[], None] = lambda: None
    """Frees the working memory when the job ends."""
    reader_count: int = 1
    """The number of concurrent reads of one file that keeps up with the device."""


class Backend(Protocol):
    """A model on a device."""

    def compile(
        self, tile_shapes: Sequence[TileShape], thread_count: int | None = None, min_score: float = 0
    ) -> CompiledBackend:
        """Prepare for one `infer` call per entry of `tile_shapes`, on `thread_count` cores (default: all).

        An anchor is a candidate if any of its class scores is at least `min_score`. Candidates are returned
        in anchor order, and postprocessing applies each class's threshold to them.
        """
