"""Status messages and progress bars on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aerodet.errors import Message
from aerodet.utils.messages import format_message

type ProgressCallback = Callable[[float, str], None]
"""Takes the completed fraction, from 0 to 1, and a short status text."""


def print_status(message: Message) -> None:
    """Print one line of plain text on standard error."""
    print(format_message(message), file=sys.stderr, flush=True)


@contextmanager
def show_progress(
    title: str, *, enabled: bool, log: bool = False, initial_fraction: float = 0
) -> Iterator[ProgressCallback]:
    """Yield a callback that updates a progress bar in a terminal or a notebook.

    Elsewhere the callback prints a line at every 10% if `log` is true. It does nothing unless `enabled`.
    """
    previous_fraction = initial_fraction

    def log_progress(fraction: float, status: str) -> None:
        nonlocal previous_fraction
        if enabled and log and int(fraction * 10) > int(previous_fraction * 10):
            print_status(f"{title} {min(fraction, 1):4.0%}  {status}")
        previous_fraction = fraction

    if not (enabled and _is_interactive()):
        yield log_progress
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    columns = (BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), TextColumn("{task.description}"))
    with Progress(title, *columns, console=Console(stderr=True), transient=True) as progress:
        task_id = progress.add_task("", total=1, completed=initial_fraction)  # type: ignore[arg-type]
        yield lambda fraction, status: progress.update(task_id, completed=fraction, description=status)


def _is_interactive() -> bool:
    return sys.stderr.isatty() or "ipykernel" in sys.modules
