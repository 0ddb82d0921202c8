"""The progress bar of the commands that take a while."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

from greenhouse.cli.console import warn


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """It is drawn on stderr, if that is a terminal. Ctrl+C ends the command with no traceback."""
    errors = Console(stderr=True)
    progress = Progress(console=errors, transient=True, disable=not errors.is_terminal, redirect_stdout=False)
    try:
        with progress:
            yield progress
    except KeyboardInterrupt:
        warn("stopped")
        raise SystemExit(130) from None
