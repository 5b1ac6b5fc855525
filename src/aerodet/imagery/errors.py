"""The errors and warnings that are specific to imagery."""

from collections.abc import Sequence

from aerodet.errors import (
    AerodetError,
    AerodetWarning,
    FileError,
    InvalidFileError,
    Message,
    format_name_list,
)


class CorruptImageError(InvalidFileError):
    """An image, video or VRT file is empty, truncated or damaged."""


class UnsupportedImageError(InvalidFileError):
    """The format, data type or name of an image or video file is not supported."""


class UnsupportedVrtError(UnsupportedImageError):
    """A VRT is not a plain mosaic or warp of local files."""


class RemoteReadError(FileError):
    """A URL cannot be read. `path` is the redacted URL; `status_code` is the HTTP status, if any."""

    def __init__(self, url: str, status_code: int | None) -> None:
        status = "" if status_code is None else f" (HTTP {status_code})"
        super().__init__(
            f"Cannot read {url}{status}. Check the connection and the credentials, and that it is a complete "
            "GeoTIFF on a server that supports range requests.",
            path=url,
        )
        self.status_code = status_code


class InvalidImageInputError(AerodetError):
    """A Python object that was passed as imagery is empty, closed, or of an unsupported type or shape."""


class GsdTooCoarseError(AerodetError):
    """The `gsd` of `source_name` is too coarse to upsample to `target_gsd`. Both are in meters."""

    def __init__(self, message: Message, *, source_name: str, gsd: float, target_gsd: float) -> None:
        super().__init__(message)
        self.source_name = source_name
        self.gsd = gsd
        self.target_gsd = target_gsd


class DuplicateCoverageWarning(AerodetWarning):
    """The rasters `names` cover the same area as others, and are not mosaicked with them."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = tuple(dict.fromkeys(names))
        super().__init__(
            "These images cover the same area as others, so they are processed separately and an object "
            f"may be reported twice: {format_name_list(self.names)}."
        )
