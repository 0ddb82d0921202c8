"""Results go to stdout and messages to stderr. What a user wrote is shown as plain text."""

import sys
from contextlib import suppress
from typing import NoReturn

from greenhouse.files.text import printable


def say(line: str) -> None:
    print(printable(line))


def warn(message: str) -> None:
    with suppress(OSError):
        print(f"greenhouse: {printable(message)}", file=sys.stderr)


def fail(message: str) -> NoReturn:
    warn(message)
    raise SystemExit(1)
