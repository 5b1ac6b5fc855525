"""Training windows as a PyTorch data set."""

import numpy as np
from torch.utils.data import Dataset

from aerodet.training.data.sampler import WindowSampler
from aerodet.training.data.window import Window


class WindowDataset(Dataset[Window]):
    """One epoch of augmented windows. Each is a pure function of the seed, the epoch and its index."""

    def __init__(self, sampler: WindowSampler) -> None:
        self.sampler = sampler
        self._epoch = 0

    def set_epoch(self, epoch: int) -> None:
        """Select the windows of `epoch`. Call it before iterating, as for a `DistributedSampler`."""
        self._epoch = epoch

    def __len__(self) -> int:
        return self.sampler.windows_per_epoch

    def __getitem__(self, index: int) -> Window:
        window_index = self._epoch * len(self) + range(len(self))[index]
        pixels = np.empty((1, *self.sampler.window_shape), np.uint8)
        return self.sampler.sample_windows(window_index, pixels)[0]
