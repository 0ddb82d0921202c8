"""Numberweave's numbers, as its level file gives them, how a run stands, and its events."""

from typing import Annotated

import msgspec

from greenhouse.ecs import Cell, Component, Event, Value


class WeaveRules(Value):
    weaves_a_level: int
    rise_every: tuple[int, ...]
    """By level. The last holds from there on, as in `highest_dealt`."""
    highest_dealt: tuple[int, ...]
    gain_from: tuple[int, ...]
    """The shortest path that gains one rank, two ranks, and so on."""
    points: int
    opening_rises: int
    fewest_tiles: int
    drifts: bool
    """A rise that would overflow lets the top tiles go, so the run cannot be lost."""

    def level(self, weaves: int) -> int:
        return 1 + weaves // self.weaves_a_level

    def interval(self, weaves: int) -> int:
        return self.rise_every[: self.level(weaves)][-1]

    def ranks_dealt(self, weaves: int) -> int:
        return self.highest_dealt[: self.level(weaves)][-1]

    def gain(self, length: int) -> int:
        return sum(length >= shortest for shortest in self.gain_from)

    def tiles_to_gain(self, length: int) -> int | None:
        """How many more would gain another rank. None if a longer path gains no more."""
        return min((shortest - length for shortest in self.gain_from if shortest > length), default=None)


class Folded(Event):
    path: tuple[Cell, ...]
    rank: int


class Resonated(Event):
    """The tile in `cell` took in its equal from `source`. Links count from 1."""

    cell: Cell
    source: Cell
    rank: int
    link: int


class Woven(Event):
    """A weave's result, before anything falls."""

    cell: Cell
    rank: int
    length: int
    links: int


class Rose(Event):
    """Every column went up by one, over a new row in these cells."""

    cells: tuple[Cell, ...]


class Drifted(Event):
    cells: tuple[Cell, ...]


class LevelReached(Event):
    level: int


class Loom(Component):
    """How a run of Numberweave stands."""

    weaves: Annotated[int, msgspec.Meta(ge=0)] = 0
    clock: int = 0
    """Weaves since the stack last rose on time."""
    top_rank: int = 0
