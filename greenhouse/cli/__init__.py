"""The `greenhouse` command. Each command imports what it needs when it runs, so `--help` is instant."""

import os
import sys


def main() -> None:
    from greenhouse.cli.commands import app

    for stream in (sys.stdout, sys.stderr):
        # A level's name must not crash a console that cannot spell it.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    try:
        app(prog_name="greenhouse")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
