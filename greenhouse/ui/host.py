"""What the game needs to know about the computer that it runs on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from greenhouse.art.borrowed_fonts import Lender


class Host(NamedTuple):
    """Functions that ask the operating system. The defaults serve when there is no window, as in tests."""

    prefers_reduced_motion: Callable[[], bool] = lambda: False
    languages: Callable[[], Sequence[str]] = lambda: ()
    fonts: Lender = lambda script, bold: ()


PLAIN_HOST = Host()
