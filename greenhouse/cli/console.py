"""Printing for the commands. Results go to stdout and messages to stderr, with control characters escaped."""

import os
import sys
from contextlib import suppress
from typing import NoReturn

from greenhouse.files.text import printable
from greenhouse.language.words import english


class Failure(SystemExit):
    """The exit of a command that has failed, and has already printed `message`."""

    def __init__(self, message: str) -> None:
        super().__init__(1)
        self.message = message


def mend_streams() -> None:
    """Point any closed standard stream at the null device, and let the others print any character."""
    for number, (name, mode) in enumerate((("stdin", "r"), ("stdout", "w"), ("stderr", "w"))):
        # One that is closed is None, as all are on Windows with no console. Its number must not go to another file.
        if getattr(sys, name) is None:
            setattr(sys, name, nowhere := open(os.devnull, mode))  # noqa: SIM115, PTH123
            os.dup2(nowhere.fileno(), number)
        # A level's name must not crash a console that cannot spell it.
        if mode == "w" and (reconfigure := getattr(getattr(sys, name), "reconfigure", None)):
            reconfigure(errors="backslashreplace")


def say(line: str) -> None:
    print(printable(line))


def warn(message: str) -> None:
    with suppress(OSError):
        print(f"greenhouse: {printable(english(message))}", file=sys.stderr)


def answered_yes() -> bool:
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def fail(message: str) -> NoReturn:
    warn(message)
    raise Failure(message)
