"""The fall map, and the stretches of it along which pieces slide."""

from functools import lru_cache
from typing import NamedTuple

from greenhouse.components.traits import PIECES, Falls, FallsTo, Pins, Solid
from greenhouse.ecs import Cell, Mask, Value, World, cells_of, mask_of
from greenhouse.model import Level


class Segment(NamedTuple):
    cells: tuple[Cell, ...]
    """From the cell where pieces come to rest back to the one where they come in."""
    mask: Mask
    bits: tuple[Mask, ...]
    """Each cell's own mask."""


class Slopes(Value):
    segments: tuple[Segment, ...]
    """Left to right and top to bottom, by the cell where pieces come in."""
    gaps: Mask


def slopes(world: World) -> Slopes:
    level = world[Level]
    pieces = world.where(PIECES)
    fixed = world.where(Pins) | world.where(Solid) | pieces & ~world.where(Falls)
    links: list[tuple[Cell, Cell]] = []
    if world.where(FallsTo):
        for layer in level.catalog.depths:
            for link, mask in world.split(FallsTo, layer).items():
                links += [(cell, link.cell) for cell in cells_of(mask)]
        links.sort()
    passable = level.cells & ~fixed
    return Slopes(_segments(passable, tuple(links)), passable & ~pieces)


@lru_cache(maxsize=512)
def _segments(passable: Mask, links: tuple[tuple[Cell, Cell], ...]) -> tuple[Segment, ...]:
    cells = sorted(cells_of(passable), key=lambda cell: (cell[1], cell[0]))
    linked = {target for _, target in links}
    feeds = {(row, col): (row + 1, col) for row, col in cells if (row + 1, col) not in linked} | dict(links)
    unvisited = set(cells)
    fed = {target for source, target in feeds.items() if source in unvisited}
    found = []
    for top in cells:
        chain: list[Cell] = []
        cell = None if top in fed else top
        while cell is not None and cell in unvisited:
            unvisited.remove(cell)
            chain.append(cell)
            cell = feeds.get(cell)
        if chain:
            found.append(
                Segment(tuple(reversed(chain)), mask_of(*chain), tuple(map(mask_of, reversed(chain))))
            )
    return tuple(found)
