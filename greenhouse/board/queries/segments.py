"""Cutting the board into segments: the stretches along which pieces fall."""

from functools import lru_cache
from typing import Any, NamedTuple

from greenhouse.board.queries.cover import everywhere
from greenhouse.components.traits import PIECES, Falls, FallsTo, Pins, Pulls, Solid, Wall
from greenhouse.ecs import BIT, Cell, Mask, Value, World, cells_of, has_none, mask_of
from greenhouse.model import Level
from greenhouse.model.falling import Edges, FallMap, edges_of, fall_map


class Segment:
    """An unbroken stretch of cells down which pieces fall, such as a column between two blockers."""

    def __init__(self, cells: tuple[Cell, ...]) -> None:
        self.cells = cells
        """From the cell where pieces come to rest back to the one where they come in."""
        self.mask = mask_of(*cells)


_segment = lru_cache(maxsize=1024)(Segment)


@lru_cache(maxsize=2048)
def cells_among(segment: Segment, gaps: Mask) -> tuple[Cell, ...]:
    """Those of a segment's cells that are in `gaps`, from the lowest up."""
    return tuple(cell for cell in segment.cells if gaps & BIT[cell])


@lru_cache(maxsize=2048)
def falls_into(segment: Segment, gaps: Mask) -> tuple[tuple[Cell, Cell], ...]:
    """The (source, target) moves by which a segment's pieces close up these gaps."""
    full = (cell for cell in segment.cells if not gaps & BIT[cell])
    return tuple(move for move in zip(full, segment.cells, strict=False) if move[0] != move[1])


class Inlet(NamedTuple):
    """A segment under an obstacle, which fills from the side."""

    segment: Segment
    donors: tuple[tuple[Cell, Segment], ...]
    """The cells that pieces may slide from, each with its own segment."""


class Slopes(Value):
    """How pieces can fall on the board as it stands: its segments, and the empty cells in them."""

    segments: tuple[Segment, ...]
    """Left to right and top to bottom, by the cell where pieces come in."""
    gaps: Mask
    inlets: tuple[Inlet, ...] = ()
    """Each comes after its donors."""


_STEERING = FallsTo, Pulls, Wall
_IN_THE_WAY = Pins, Solid, *_STEERING
_STRAIGHT_DOWN: tuple[Any, ...] = (), (), Edges()


def slopes(world: World) -> Slopes:
    """Cut the board into segments, at holes, walls and whatever cannot fall."""
    level, where = world[Level], world.where
    pieces = where(PIECES)
    passable, terrain = level.cells & ~(pieces & ~where(Falls)), None
    if not has_none(world, _IN_THE_WAY):
        passable &= ~(where(Pins) | where(Solid))
        terrain = None if has_none(world, _STEERING) else _terrain(world)
    segments, inlets = _laid_out(passable, level.cells, terrain, "diagonal_slide" in level.options)
    return Slopes(segments, passable & ~pieces, inlets)


def falls_in(world: World) -> FallMap:
    """Which way each cell of this board falls."""
    return fall_map(world[Level].cells, *_terrain(world))


def _terrain(world: World) -> tuple[Any, ...]:
    pulls = sorted((pull.way, mask) for pull, mask in everywhere(world, Pulls))
    links = sorted((cell, link.cell) for link, mask in everywhere(world, FallsTo) for cell in cells_of(mask))
    return tuple(pulls), tuple(links), edges_of(found for found in everywhere(world, Wall) if found[0].falls)


@lru_cache(maxsize=512)
def _laid_out(
    passable: Mask, cells: Mask, terrain: tuple[Any, ...] | None, slides: bool
) -> tuple[tuple[Segment, ...], tuple[Inlet, ...]]:
    falls = fall_map(cells, *(terrain or _STRAIGHT_DOWN))
    segments = _segments(passable, falls.feeds)
    return segments, _inlets(segments, falls) if slides else ()


def _segments(passable: Mask, feeds: dict[Cell, Cell]) -> tuple[Segment, ...]:
    cells = sorted(cells_of(passable), key=lambda cell: (cell[1], cell[0]))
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
            found.append(_segment(tuple(reversed(chain))))
    return tuple(found)


def _inlets(segments: tuple[Segment, ...], falls: FallMap) -> tuple[Inlet, ...]:
    """The segments that fill from the side, each with the segments that pieces may slide from.

    A segment takes only from those that are supplied before it, so nothing goes round in a ring. One that
    nothing can reach is refilled from its top, as on any other level.
    """
    holder = {cell: segment for segment in segments for cell in segment.cells}
    waiting = {
        segment: [(cell, holder[cell]) for cell in falls.aslant(segment.cells[-1]) if cell in holder]
        for segment in segments
        if not BIT[segment.cells[-1]] & falls.top
    }
    inlets: list[Inlet] = []
    while waiting:
        reached = [
            Inlet(segment, supplied)
            for segment, donors in waiting.items()
            if (supplied := tuple(donor for donor in donors if donor[1] not in waiting))
        ]
        inlets += reached
        for segment in [inlet.segment for inlet in reached] or [min(waiting, key=lambda s: len(waiting[s]))]:
            del waiting[segment]
    return tuple(inlets)
