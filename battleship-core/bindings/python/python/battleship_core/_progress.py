"""The `progress` argument of long calls."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Callback = Callable[[int, int], object]
Progress = bool | Callback | None


@contextmanager
def reporting(progress: Progress, unit: str) -> Iterator[Callback | None]:
    """The function to call: the user's own, or for True one that rewrites a line."""
    if callable(progress):
        yield progress
    elif progress is None or progress is False:
        yield None
    elif progress is True:
        try:
            yield lambda done, total: _write(f"\r{done:,} of {total:,} {unit}")
        finally:
            _write("\n")
    else:
        raise TypeError("progress must be True, False or a function of (done, total)")


def _write(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
