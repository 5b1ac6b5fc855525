"""Per-source error handling: a bad file in a batch is reported, and the other files are processed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from aerodet.errors import AerodetError, emit_warning
from aerodet.imagery.source import ImageSource, ReadErrors
from aerodet.inference.errors import AllSourcesFailedError, SourceFailedWarning


class FailureCollector:
    """Collects the errors of a batch of `source_count` sources.

    An error is raised instead of a warning if `strict` is true, or if no source remains.
    """

    def __init__(self, source_count: int, *, strict: bool) -> None:
        self._source_count = source_count
        self._strict = strict
        self.errors: ReadErrors = {}
        """The first error of each failed source, by source name."""

    def record_errors(self, errors: ReadErrors) -> None:
        """Record the errors of sources that have not failed yet, with one warning per distinct message."""
        new_errors = {name: error for name, error in errors.items() if name not in self.errors}
        if not new_errors:
            return
        self.errors |= new_errors
        first_new_error = next(iter(new_errors.values()))
        if self._strict or self._source_count == 1:
            raise first_new_error
        if len(self.errors) >= self._source_count:
            raise AllSourcesFailedError(first_new_error, self.errors) from first_new_error
        errors_by_message = {str(error): error for error in new_errors.values()}
        for error in errors_by_message.values():
            emit_warning(SourceFailedWarning(error))

    @contextmanager
    def capture_errors(self, source: ImageSource) -> Iterator[None]:
        """Record an `AerodetError` in the `with` block as the failure of every member of `source`."""
        try:
            yield
        except AerodetError as error:
            self.record_errors({member.name: error for member in source.members})

    def exclude_failed(self, sources: Sequence[ImageSource]) -> list[ImageSource]:
        """Return the `sources` that have no recorded error."""
        return [source for source in sources if source.name not in self.errors]
