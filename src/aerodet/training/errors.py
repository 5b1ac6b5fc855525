"""Errors of a training run."""

from aerodet.errors import AerodetError, FileError, Message


class TrainingError(AerodetError):
    """The run cannot continue."""


class NoTrainingDataError(TrainingError):
    """No data set was given, or its training split has no trainable object."""


class TrainingDivergedError(TrainingError):
    """The loss or gradient of the 1-based `step` is not finite. All ranks raise this at the same step."""

    def __init__(self, message: Message, *, step: int) -> None:
        super().__init__(message)
        self.step = step


class DeviceMemoryError(TrainingError):
    """A micro-batch does not fit in the device's memory."""


class FinalizationError(FileError):
    """Export or calibration failed. The trained weights and the checkpoint are in the directory at `path`."""


class ResumeError(FileError):
    """The directory at `path` holds no run that can be resumed with these inputs."""
