"""The errors that the output writers raise."""

from collections.abc import Sequence
from pathlib import Path

from aerodet.errors import AerodetError, FileError, Message


class UnknownOutputFormatError(FileError):
    """The extension of `path` is not that of an output format."""


class IncompatibleOutputError(FileError):
    """The format of `path` cannot represent the sources, such as an image output for a video."""


class IncompatibleCrsError(AerodetError):
    """The sources in `source_names` have different kinds of georeference, so they cannot share a layer."""

    def __init__(self, message: Message, *, source_names: Sequence[str]) -> None:
        super().__init__(message)
        self.source_names = tuple(source_names)


class MissingGeoreferenceError(AerodetError):
    """The output requires longitudes and latitudes, and the source `source_name` has no known CRS."""

    def __init__(self, message: Message, *, source_name: str) -> None:
        super().__init__(message)
        self.source_name = source_name


class CocoIdError(FileError):
    """The COCO label file at `path` does not determine the IDs of the images or classes in `names`."""

    def __init__(self, message: Message, *, path: Path, names: Sequence[str]) -> None:
        super().__init__(message, path=path)
        self.names = tuple(names)
