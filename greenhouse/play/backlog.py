"""Several searches, worked at a little in each frame."""

from time import perf_counter
from typing import Generic, TypeVar

from greenhouse.model import Thinking

K = TypeVar("K")
T = TypeVar("T")
SECONDS_A_FRAME = 0.005


class Backlog(Generic[K, T]):
    def __init__(self, searches: dict[K, Thinking[T]]) -> None:
        self._searches = searches
        self.found: dict[K, T] = {}

    def update(self, first: K) -> None:
        """The clock decides only how many frames a search takes, never what it finds."""
        deadline = perf_counter() + SECONDS_A_FRAME
        while self._searches and perf_counter() < deadline:
            key = first if first in self._searches else next(iter(self._searches))
            try:
                next(self._searches[key])
            except StopIteration as done:
                self.found[key] = done.value
                del self._searches[key]
