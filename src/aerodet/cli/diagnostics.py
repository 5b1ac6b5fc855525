"""Printing of the library's errors and warnings, with Python parameters written as command-line flags."""

import json
import shlex
import sys
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from typer import Exit
from typer.core import TyperArgument, TyperCommand, TyperOption

from aerodet.errors import AerodetError, AerodetWarning, Parameter
from aerodet.utils.messages import format_message, use_parameter_formatter

PARTIAL_FAILURE_STATUS = 1
USER_ERROR_STATUS = 2


class DiagnosticCommand(TyperCommand):
    """A command that prints an `AerodetError` as a short message, without a traceback, and exits with 2."""

    def invoke(self, ctx: Any) -> Any:  # The context's class is not public in every version of Typer.
        all_commands = ctx.find_root().command.commands.values()
        formatter = partial(format_parameter, commands=[self, *all_commands])
        with use_parameter_formatter(formatter), _print_warnings():
            try:
                return super().invoke(ctx)
            except AerodetError as error:
                print("Error:", error.format_message(formatter), file=sys.stderr)
                raise Exit(USER_ERROR_STATUS) from error


def format_parameter(parameter: Parameter, commands: Sequence[TyperCommand]) -> str:
    """Return `parameter` as the option or argument of the same name in the first of `commands` that has one.

    Command functions name their parameters as the Python API does, so no table of flags is required. The
    running command comes first; the others resolve references such as `resume` in a message of `detect`.
    """
    for command in commands:
        for declaration in command.params:
            if declaration.name != parameter.name:
                continue
            if isinstance(declaration, TyperOption):
                return _format_option(declaration, parameter.value)
            if isinstance(declaration, TyperArgument):
                return (declaration.metavar or parameter.name.upper()).removesuffix("...")
    return str(parameter)


def _format_option(option: TyperOption, value: object) -> str:
    """Return the shell words that give `option` this `value`, or only its flags if `value` is None."""
    flag = max(option.opts, key=len)
    if value is None:
        return " or ".join([flag, *option.secondary_opts])
    if option.is_flag:
        if value:
            return flag
        return option.secondary_opts[0] if option.secondary_opts else f"no {flag}"
    if isinstance(value, Mapping):
        arguments = [f"{key}={_format_assigned_value(item)}" for key, item in value.items()]
    elif isinstance(value, list | tuple):
        items = [str(item) for item in value]
        arguments = items if option.multiple else [",".join(items)]
    else:
        arguments = [str(value)]
    return " ".join(f"{flag} {shlex.quote(argument)}" for argument in arguments)


def _format_assigned_value(value: object) -> str:
    """Return the VALUE of KEY=VALUE. `--set` parses it as YAML, which is a superset of JSON."""
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"), default=str)


@contextmanager
def _print_warnings() -> Iterator[None]:
    """Print every `AerodetWarning` in the block on standard error, without a source location."""
    show_other_warning = warnings.showwarning

    def show_warning(message: Warning | str, *args: Any, **kwargs: Any) -> None:
        if isinstance(message, AerodetWarning):
            print("Warning:", format_message(t"{message}"), file=sys.stderr)
        else:
            show_other_warning(message, *args, **kwargs)

    with warnings.catch_warnings():
        warnings.simplefilter("always", AerodetWarning)
        warnings.showwarning = show_warning
        yield
