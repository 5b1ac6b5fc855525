"""The command line. It only parses and prints, and defers library imports so that `--help` is fast."""

import atexit
import gc
import io
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from aerodet import __version__
from aerodet.cli.commands import (
    convert,
    demo,
    detect,
    evaluate,
    explain,
    export,
    inspect,
    models,
    pretrain,
    report,
    submit,
    train,
)
from aerodet.cli.diagnostics import DiagnosticCommand

_COMMANDS: dict[str, Callable[..., None]] = {
    "demo": demo.run_demo,
    "detect": detect.run_detect,
    "train": train.run_train,
    "evaluate": evaluate.run_evaluate,
    "inspect": inspect.run_inspect,
    "convert": convert.run_convert,
    "export": export.run_export,
    "report": report.run_report,
    "submit": submit.run_submit,
    "pretrain": pretrain.run_pretrain,
    "explain": explain.run_explain,
    "models": models.run_models,
}
"""In the order of `--help`."""

_GC_ALLOCATION_THRESHOLD = 100_000

app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
for _name, _function in _COMMANDS.items():
    app.command(_name, cls=DiagnosticCommand)(_function)


def _print_version(requested: bool) -> None:
    if requested:
        print(f"aerodet {__version__}")
        raise typer.Exit


@app.callback()
def _declare_global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    """Detect objects in aerial, satellite and drone imagery."""


def _skip_final_garbage_collection() -> None:
    """Triton, which PyTorch's compiler imports, prints a leak report unless its objects are collected."""
    if "triton" not in sys.modules:
        gc.freeze()


def main() -> None:
    """Run the command in `sys.argv`, and exit with its status."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # The terminal's encoding may not cover every class name.
        sys.stdout.reconfigure(errors="backslashreplace")
    # Importing and finalizing the libraries would trigger dozens of garbage collections that free nothing.
    gc.set_threshold(_GC_ALLOCATION_THRESHOLD)
    atexit.register(_skip_final_garbage_collection)
    app(prog_name="aerodet")
