"""Formatting of messages that refer to parameters, such as status lines."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aerodet.errors import AerodetWarning, Message, Parameter

type ParameterFormatter = Callable[[Parameter], str]

# Process-wide and not a context variable, because worker threads format messages too.
_formatter_stack: list[ParameterFormatter] = [str]


def format_message(message: Message) -> str:
    """Return the text of `message`, with Python parameter names unless another formatter is in use."""
    return AerodetWarning(message).format_message(_formatter_stack[-1])


@contextmanager
def use_parameter_formatter(formatter: ParameterFormatter) -> Iterator[None]:
    """Make `format_message` write parameter references with `formatter` within the block."""
    _formatter_stack.append(formatter)
    try:
        yield
    finally:
        _formatter_stack.pop()
