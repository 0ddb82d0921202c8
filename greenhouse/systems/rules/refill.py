from itertools import compress

from greenhouse.board.queries.segments import slopes
from greenhouse.board.writes.stream import draws
from greenhouse.components.events import Dealt
from greenhouse.ecs import Cell, World
from greenhouse.model import Level


def refill(world: World) -> None:
    """Each segment fills its own gaps with plain gems, from the lowest gap up, unless pieces slide into it."""
    lie = slopes(world)
    segments, gaps = lie.segments, lie.gaps
    for inlet in lie.inlets:
        gaps &= ~inlet.segment.mask
    empty: list[Cell] = []
    for cells, mask, bits in segments:
        if mask & gaps:
            empty += compress(cells, map(gaps.__and__, bits))
    if empty:
        gems = world[Level].gems
        drawn = draws(world, len(gems), len(empty))
        world.spawn(*[(cell, gems[index]) for cell, index in zip(empty, drawn, strict=True)])
        world.emit(Dealt(tuple(empty)))
