"""The `greenhouse` command. Each command imports what it needs when it runs, so `--help` is instant."""

import gc
import os
import sys


def main() -> None:
    # Starting up makes many objects and next to no garbage. The window puts this back once it is open.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        # A level's name must not crash a console that cannot spell it.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    if len(sys.argv) == 1:
        # The usual way in has nothing to parse, and does not wait for typer.
        from greenhouse.cli.mods import mods_in_use
        from greenhouse.cli.window import open_menu

        open_menu(mods_in_use(none=False), debug=False)
        return
    from greenhouse.cli.commands import app

    try:
        app(prog_name="greenhouse")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
