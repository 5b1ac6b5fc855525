"""The code that a loader process runs. It does not import PyTorch, so that processes start quickly."""

import pickle
import signal
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from aerodet.imagery.radiometry import PixelArray
from aerodet.training.data.sampler import WindowSampler
from aerodet.training.data.window import Targets, concatenate_targets


class _WorkerState(NamedTuple):
    sampler: WindowSampler
    slots: PixelArray
    """(slots, B, H, W, bands), mapped from a file that the main process maps too."""


_state: _WorkerState


def initialize_worker(sampler_path: Path, slots_path: Path, slots_shape: tuple[int, ...]) -> None:
    """Load the sampler that the main process has just pickled, and map the shared pixel buffer."""
    global _state
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process handles Ctrl-C, and stops the workers.
    cv2.setNumThreads(0)
    slots = np.memmap(slots_path, np.uint8, "r+", shape=slots_shape)
    _state = _WorkerState(pickle.loads(sampler_path.read_bytes()), np.asarray(slots))


def sample_into_slot(batch_index: int, slot_index: int) -> tuple[Targets[NDArray[Any]], list[str]]:
    """Write a batch's pixels to its slot, and return its targets and source names."""
    windows = _state.sampler.sample_windows(batch_index, _state.slots[slot_index])
    return concatenate_targets(windows), [window.source_name for window in windows]
