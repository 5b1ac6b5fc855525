"""The exceptions and the warning that aerodet raises for problems a user can correct.

A message that mentions a parameter is a template string with a `Parameter` in it:

    raise OutputExistsError(t"{path} already exists. Pass {Parameter('overwrite', True)}.", path=path)

Python callers read `overwrite=True`; the CLI formats the same message with `--overwrite`.
"""

import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from string.templatelib import Template, convert

type Message = str | Template
type MessagePart = str | Parameter


@dataclass(frozen=True)
class Parameter:
    """A public function's parameter that a message refers to, with an example `value` unless it is None."""

    name: str
    value: object = None

    def __str__(self) -> str:
        return f"`{self.name}`" if self.value is None else f"`{self.name}={self.value!r}`"


class _Diagnostic(Exception):
    """An error or warning whose message keeps its parameter references separate from its text."""

    def __init__(self, message: Message) -> None:
        self.parts = tuple(_split_message(message))
        super().__init__(self.format_message())

    @property
    def parameters(self) -> tuple[str, ...]:
        """The names of the parameters that the message refers to, in order and without repetition."""
        return tuple(dict.fromkeys(part.name for part in self.parts if isinstance(part, Parameter)))

    def format_message(self, format_parameter: Callable[[Parameter], str] = str) -> str:
        """Return the message, with each parameter reference written by `format_parameter`."""
        return "".join(format_parameter(part) if isinstance(part, Parameter) else part for part in self.parts)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle by attributes, because subclass constructors differ. Worker processes return errors."""
        return type(self).__new__, (type(self),), vars(self) | {"args": self.args}


def _split_message(message: Message) -> Iterator[MessagePart]:
    """Yield text and parameter references. Interpolated templates and diagnostics keep their references."""
    for item in [message] if isinstance(message, str) else message:
        if isinstance(item, str):
            yield item
        elif isinstance(item.value, Parameter):
            yield item.value
        elif isinstance(item.value, Template):
            yield from _split_message(item.value)
        elif isinstance(item.value, _Diagnostic):
            yield from item.value.parts
        else:
            yield format(convert(item.value, item.conversion), item.format_spec)


class AerodetError(_Diagnostic):
    """Base class of the errors that a user can correct. The message names the input, cause and remedy."""


class InvalidParameterError(AerodetError):
    """`parameter` was given a `value` outside its domain, which `expected` describes."""

    def __init__(self, parameter: str, value: object, expected: Message) -> None:
        formatted_value = f"{value:g}" if isinstance(value, float) else repr(value)
        super().__init__(t"{Parameter(parameter)} must be {expected}, not {formatted_value}.")
        self.parameter = parameter
        self.value = value


class ParameterConflictError(AerodetError):
    """The `parameters` are incompatible with each other or with the input."""


class MissingParameterError(AerodetError):
    """The input is ambiguous or incomplete without one of the `parameters`."""


class MissingDependencyError(AerodetError):
    """The operation requires an optional `package` that is not installed."""

    def __init__(self, message: Message, *, package: str) -> None:
        super().__init__(message)
        self.package = package


class FileError(AerodetError):
    """A problem with the file, directory or URL at `path`; `line` is 1-based, or None if not applicable."""

    def __init__(self, message: Message, *, path: str | PathLike[str], line: int | None = None) -> None:
        super().__init__(message)
        self.path = path
        self.line = line


class InputNotFoundError(FileError):
    """An input does not exist, or contains nothing of the expected kind."""


class InvalidFileError(FileError):
    """An input is unreadable, corrupt or not in the expected format."""


class OutputExistsError(FileError):
    """Writing the output would replace existing data."""


class OutputWriteError(FileError):
    """The output cannot be written."""


class LimitExceededError(AerodetError):
    """An input's size, `actual`, is greater than the documented `limit`."""

    def __init__(self, message: Message, *, actual: float, limit: float) -> None:
        super().__init__(message)
        self.actual = actual
        self.limit = limit


class AerodetWarning(_Diagnostic, UserWarning):
    """Input was skipped or a value was assumed, and processing continued."""


class SkippedInputWarning(AerodetWarning):
    """`count` inputs were skipped for the reason in `description`; `names` identifies them or their files."""

    def __init__(self, description: Message, names: Sequence[str], count: int) -> None:
        self.names = tuple(dict.fromkeys(names))
        self.count = count
        super().__init__(t"Skipped {count} {description}: {format_name_list(self.names)}.")


def emit_warning(warning: Message | AerodetWarning) -> None:
    """Issue `warning`, as a plain `AerodetWarning` if it is a message."""
    warnings.warn(warning if isinstance(warning, AerodetWarning) else AerodetWarning(warning), stacklevel=3)


def warn_skipped(description: Message, names: Sequence[str], count: int | None = None) -> None:
    """Issue a `SkippedInputWarning` unless `names` is empty. `count` defaults to the number of names."""
    if names:
        emit_warning(SkippedInputWarning(description, names, count or len(names)))


def format_name_list(names: Sequence[str], limit: int = 3) -> str:
    """Join the first `limit` names with commas, and append the number of remaining names."""
    remainder = f" and {len(names) - limit} more" if len(names) > limit else ""
    return ", ".join(names[:limit]) + remainder
