"""Slow searches that are run for a few milliseconds of each frame, so that the window never freezes."""

from time import perf_counter
from typing import Generic, TypeVar

from greenhouse.model import Thinking

K = TypeVar("K")
T = TypeVar("T")
SECONDS_A_FRAME = 0.005


class Backlog(Generic[K, T]):
    """Each search is a generator, and what it returns goes into `found` under its key.

    The clock decides only how many frames a search takes, never what it finds.
    """

    def __init__(self, searches: dict[K, Thinking[T]], seconds_a_frame: float = SECONDS_A_FRAME) -> None:
        self._searches, self._seconds = searches, seconds_a_frame
        self.found: dict[K, T] = {}

    def update(self, first: K) -> None:
        """Do one frame's work: on the search called `first` until that ends, and then on the others in order."""
        deadline = perf_counter() + self._seconds
        while self._searches and perf_counter() < deadline:
            key = first if first in self._searches else next(iter(self._searches))
            try:
                next(self._searches[key])
            except StopIteration as done:
                self.found[key] = done.value
                del self._searches[key]
