"""Numberweave's data: the rules from its level file, the state of a run, and its events."""

from typing import Annotated

import msgspec

from greenhouse.ecs import Cell, Component, Event, Value


class WeaveRules(Value):
    """The numbers that a Numberweave level file sets."""

    weaves_a_level: int
    rise_every: tuple[int, ...]
    """The weaves between rises, for each level. The last entry holds from then on, as in `highest_dealt`."""
    highest_dealt: tuple[int, ...]
    gain_from: tuple[int, ...]
    """The shortest path that gains one rank, two ranks, and so on."""
    points: int
    opening_rises: int
    fewest_tiles: int
    drifts: bool
    """Whether a rise that would overflow removes the top tiles, so that the run cannot be lost."""

    def level(self, weaves: int) -> int:
        return 1 + weaves // self.weaves_a_level

    def interval(self, weaves: int) -> int:
        return self.rise_every[: self.level(weaves)][-1]

    def ranks_dealt(self, weaves: int) -> int:
        return self.highest_dealt[: self.level(weaves)][-1]

    def gain(self, length: int) -> int:
        return sum(length >= shortest for shortest in self.gain_from)

    def tiles_to_gain(self, length: int) -> int | None:
        """How many more tiles a path needs to gain another rank. None if a longer path gains no more."""
        return min((shortest - length for shortest in self.gain_from if shortest > length), default=None)


class Folded(Event):
    """A path's tiles merged into its last one, which now has this rank."""

    path: tuple[Cell, ...]
    rank: int


class Resonated(Event):
    """The tile in `cell` took in its equal from `source`. Links count from 1."""

    cell: Cell
    source: Cell
    rank: int
    link: int


class Woven(Event):
    """A weave is complete, with all its links. Nothing has fallen yet."""

    cell: Cell
    rank: int
    length: int
    links: int


class Rose(Event):
    """Every column went up by one, over a new row in these cells."""

    cells: tuple[Cell, ...]


class Drifted(Event):
    """These tiles floated off the top to make room for a rise."""

    cells: tuple[Cell, ...]


class LevelReached(Event):
    """The run went up a level."""

    level: int


class Loom(Component):
    """A resource: how far a run has come."""

    weaves: Annotated[int, msgspec.Meta(ge=0)] = 0
    clock: int = 0
    """The weaves since the last regular rise. An early rise does not reset it."""
    top_rank: int = 0
