"""The ways that a beat's pieces have fallen, worked out for showing them."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from greenhouse.board.queries.segments import falls_in, slopes
from greenhouse.components.events import Dealt, Slid
from greenhouse.components.stage import Ceiling
from greenhouse.components.traits import STEPS
from greenhouse.ecs import Cell, Event, World
from greenhouse.model.falling import FallMap, onward


def is_unbroken(way: Sequence[Cell]) -> bool:
    """The route passes through no gate."""
    return all(math.dist(*leg) < 2 for leg in pairwise(way))


class Falling:
    """The routes of one beat's falling pieces, which may turn corners and pass through gates."""

    def __init__(self, world: World, events: Sequence[Event]) -> None:
        self._world = world
        self._slides = {route[0]: route for e in events if isinstance(e, Slid) for route in e.routes}
        self._dealt = {cell for event in events if isinstance(event, Dealt) for cell in event.cells}

    @cached_property
    def _map(self) -> FallMap:
        return falls_in(self._world)

    def step_at(self, cell: Cell) -> Cell:
        """The way that gravity runs in a cell, in rows and columns."""
        return STEPS[self._map.ways.get(cell, "down")]

    def between(self, source: Cell, target: Cell) -> Sequence[Cell] | None:
        """The cells that a piece falls through, both ends included. None if it could not have fallen there."""
        if source in self._slides:
            return self._slides[source]
        way = [source]
        while (following := self._map.feeds.get(way[-1])) and following not in way:
            way.append(following)
            if following == target:
                return way
        return None

    @cached_property
    def arrivals(self) -> dict[Cell, tuple[Sequence[Cell], Ceiling]]:
        """For each newly dealt piece: its route from outside the board, and where it is clipped as it enters."""
        found: dict[Cell, tuple[Sequence[Cell], Ceiling]] = {}
        for segment in slopes(self._world).segments if self._dealt else ():
            new = [place for place, cell in enumerate(segment.cells) if cell in self._dealt]
            for place in new:
                upstream = [segment.cells[place]]
                for cell in segment.cells[place + 1 :]:
                    if onward(cell, self._map.ways[cell]) != upstream[-1]:
                        break
                    upstream.append(cell)
                head = upstream[-1]
                upstream += (onward(head, self._map.ways[head], -steps) for steps in range(1, len(new) + 1))
                found[upstream[0]] = upstream[len(new) :: -1], Ceiling(head, self.step_at(head))
        return found
