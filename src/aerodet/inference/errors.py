"""The errors and warnings that are specific to inference."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path

from aerodet.errors import AerodetError, AerodetWarning, FileError, InvalidFileError, Message, Parameter


class AllSourcesFailedError(AerodetError):
    """No source of a batch could be processed. `errors` maps each source name to its error."""

    def __init__(self, last_error: AerodetError, errors: Mapping[str, AerodetError]) -> None:
        super().__init__(t"{last_error} The other {len(errors) - 1} source(s) failed too.")
        self.errors = dict(errors)


class SourceFailedWarning(AerodetWarning):
    """A source of a batch was skipped because of `error`."""

    def __init__(self, error: AerodetError) -> None:
        super().__init__(t"Skipped a source: {error}")
        self.error = error


class AreaOfInterestError(FileError):
    """The polygons in `path` cannot be applied to the imagery."""


class DisjointAreasError(AreaOfInterestError):
    """No polygon in `path` intersects the imagery."""


class PartialCoverageWarning(AerodetWarning):
    """The imagery covers only part of some areas. `covered_fractions` maps their names to 0..1."""

    def __init__(self, message: Message, *, covered_fractions: Mapping[str, float]) -> None:
        super().__init__(message)
        self.covered_fractions = dict(covered_fractions)


class RunComponent(StrEnum):
    """An input of a run that must be unchanged for its journal to be reused."""

    VERSION = "aerodet version"
    MODEL = "model"
    OPTIONS = "set of options"
    SOURCES = "source"


class JournalMismatchError(FileError):
    """The journal at `path` was written by a run whose `changed` component differs."""

    def __init__(self, path: Path, changed: RunComponent) -> None:
        super().__init__(
            t"{path} is from a run with another {changed}. "
            t"Repeat that run, or pass {Parameter('overwrite', True)} to continue with this one.",
            path=path,
        )
        self.changed = changed


class JournalMismatchWarning(AerodetWarning):
    """Results in the journal were discarded because the `changed` component differs."""

    def __init__(self, path: Path, changed: RunComponent) -> None:
        super().__init__(
            f"{path} is from a run with another {changed}, so the affected tiles are recomputed."
        )
        self.changed = changed


class JournalLockedError(FileError):
    """Another process holds the journal at `path`."""


class JournalKeptWarning(AerodetWarning):
    """The run was interrupted or some sources failed, and its journal is kept for resuming."""


class MissingGraphError(InvalidFileError):
    """The model directory at `path` has weights but no exported graph."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            t"{path} has no exported graph. "
            t"Repeat its training call with {Parameter('resume', True)} to export it.",
            path=path,
        )


class NoModelDirectoryError(AerodetError):
    """The operation reads a model directory, but the detector was created from a backend without one."""


class DeviceMemoryError(AerodetError):
    """The GPU ran out of memory."""


class ClusterError(AerodetError):
    """The Dask cluster at `address` is unreachable, has no workers, or failed during the job."""

    def __init__(self, message: Message, *, address: str) -> None:
        super().__init__(message)
        self.address = address


class WorkerVersionError(AerodetError):
    """A Dask worker runs another version of aerodet than the client."""

    def __init__(self, worker_version: str, client_version: str) -> None:
        super().__init__(
            f"A worker has aerodet {worker_version}, but the client has {client_version}. "
            "Install the same version on every machine."
        )
        self.worker_version = worker_version
        self.client_version = client_version
