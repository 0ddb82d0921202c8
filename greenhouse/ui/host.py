"""What the game asks of the computer that it is on. With no window, as in a test, the answers are the plainest."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from greenhouse.art.borrowed_fonts import Lender


class Host(NamedTuple):
    prefers_reduced_motion: Callable[[], bool] = lambda: False
    languages: Callable[[], Sequence[str]] = lambda: ()
    fonts: Lender = lambda script, bold: ()


PLAIN_HOST = Host()
