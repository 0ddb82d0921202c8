"""Times each system in each frame."""

from collections import deque
from collections.abc import Callable
from time import perf_counter
from typing import Any

FRAMES_KEPT = 60


class Meter:
    def __init__(self) -> None:
        self.frames: deque[tuple[float, dict[str, float]]] = deque([(perf_counter(), {})], FRAMES_KEPT)
        self.systems: dict[str, None] = {}

    def begin_frame(self) -> None:
        self.frames.append((perf_counter(), {}))

    def run(self, system: Callable[[Any], None], world: Any) -> None:
        start = perf_counter()
        system(world)
        spent, name = self.frames[-1][1], system.__name__
        spent[name] = spent.get(name, 0) + perf_counter() - start
        self.systems[name] = None

    def frames_a_second(self) -> float:
        return (len(self.frames) - 1) / max(1e-6, self.frames[-1][0] - self.frames[0][0])

    def worst_ms(self, name: str) -> float:
        return 1000 * max(spent.get(name, 0) for _, spent in self.frames)
