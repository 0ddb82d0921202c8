"""The `greenhouse` command. Each command imports what it needs when it runs, so `--help` is instant."""

import gc
import os
import sys

from greenhouse.cli.console import fail, mend_streams
from greenhouse.cli.unseen import failures_shown
from greenhouse.files.folders import NoHomeError


def main() -> None:
    # Starting up makes many objects and next to no garbage. The window sets the collector going again once it is open.
    gc.set_threshold(100_000)
    mend_streams()
    with failures_shown():
        _run_and_flush()


def _run_and_flush() -> None:
    try:
        try:
            _run()
        finally:
            sys.stdout.flush()
    except (OSError, NoHomeError) as error:
        # Python would try to write what is left in the buffer once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        fail(_in_words(error))


def _run() -> None:
    if len(sys.argv) == 1:
        # The usual way in has nothing to parse, and waits neither for typer nor for the collector.
        gc.disable()
        from greenhouse.cli.mods import mods_in_use
        from greenhouse.cli.window import open_menu

        open_menu(mods_in_use(none=False), debug=False)
    else:
        from greenhouse.cli.commands import app

        app(prog_name="greenhouse")


def _in_words(error: Exception) -> str:
    if not isinstance(error, OSError):
        return str(error)
    return (
        f"{error.filename or 'a file, the input or the output'} could not be used: {error.strerror or error}"
    )
