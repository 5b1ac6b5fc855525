"""Ordered parallel maps with bounded prefetching."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol


class FutureLike[Result](Protocol):
    """The part of a future's interface that `concurrent.futures` and Dask share."""

    def result(self) -> Result:
        """Block until the result is available, and return it."""


def get_cpu_count() -> int:
    """Return the number of logical CPUs available to this process."""
    return os.process_cpu_count() or 1


def map_with_prefetch[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], thread_count: int
) -> Generator[Result]:
    """Yield `function(item)` in order, computed on threads at most `2 * thread_count` items ahead.

    `items` may be infinite. Closing the generator cancels the pending calls.
    """
    executor = ThreadPoolExecutor(thread_count)
    try:
        yield from executor.map(function, items, buffersize=2 * thread_count)
    finally:
        executor.shutdown(cancel_futures=True)


def submit_with_prefetch[Item, Result](
    submit: Callable[[Item], FutureLike[Result]], items: Iterable[Item], prefetch_count: int
) -> Iterator[Result]:
    """Yield the result of `submit(item)` in order, submitting at most `prefetch_count` items ahead.

    This is `Executor.map(buffersize=...)` for a Dask client, whose own `map` submits every item at once.
    """
    futures: deque[FutureLike[Result]] = deque()
    for item in items:
        futures.append(submit(item))
        if len(futures) > prefetch_count:
            yield futures.popleft().result()
    while futures:
        yield futures.popleft().result()
