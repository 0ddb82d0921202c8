"""Where things fall on a board: each cell's way, its walls, and the cell that it feeds."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from greenhouse.components.traits import STEPS, Wall, Way
from greenhouse.ecs import MAX_SIDE, STRIDE, Cell, Mask, Value, cells_of, mask_of


class Edges(Value):
    """Edges between cells, each held by the cell to its left or above it."""

    right: Mask = 0
    below: Mask = 0

    def part(self, one: Cell, other: Cell) -> bool:
        """Whether one of these edges lies between two neighbouring cells."""
        return bool((self.right if one[0] == other[0] else self.below) & mask_of(min(one, other)))


def edges_of(walls: Iterable[tuple[Wall, Mask]]) -> Edges:
    right = below = 0
    for wall, cells in walls:
        right |= cells * ("right" in wall.sides) | (cells >> 1) * ("left" in wall.sides)
        below |= cells * ("down" in wall.sides) | (cells >> STRIDE) * ("up" in wall.sides)
    return Edges(right, below)


def onward(cell: Cell, way: Way, steps: int = 1) -> Cell:
    return cell[0] + STEPS[way][0] * steps, cell[1] + STEPS[way][1] * steps


class FallMap:
    """Which way each cell falls, and into which. It leaves out blockers, which come and go."""

    def __init__(
        self, cells: Mask, pulls: Iterable[tuple[Way, Mask]], links: Iterable[tuple[Cell, Cell]], walls: Edges
    ) -> None:
        self.ways: dict[Cell, Way] = dict.fromkeys(cells_of(cells), "down")
        self.ways |= {cell: way for way, mask in pulls for cell in cells_of(mask & cells)}
        self.walls, self._links = walls, dict(links)

    @cached_property
    def feeds(self) -> dict[Cell, Cell]:
        """The cell that each cell falls into. No cell is fed by two.

        Where streams meet, a link goes on; failing that, the stream that runs straight; failing that, the first.
        """
        ways, feeder = self.ways, dict[Cell, Cell]()
        linked = set(self._links.values())
        for cell, way in ways.items():
            ahead = onward(cell, way)
            if ahead not in ways or ahead in linked or cell in self._links or self.walls.part(cell, ahead):
                continue
            if ways[ahead] == way or (ahead not in feeder and onward(ahead, ways[ahead]) != cell):
                feeder[ahead] = cell
        return {source: target for target, source in feeder.items()} | self._links

    def _has_its_like(self, cell: Cell, direction: int) -> bool:
        way = self.ways[cell]
        return any(self.ways.get(onward(cell, way, direction * step)) == way for step in range(1, MAX_SIDE))

    @cached_property
    def top(self) -> Mask:
        """The cells with nothing upstream in their line. Where all falls down, the highest of each column."""
        turned_into = {target for source, target in self.feeds.items() if source not in self._links}
        return mask_of(*(c for c in self.ways if not (c in turned_into or self._has_its_like(c, -1))))

    @cached_property
    def bottom(self) -> Mask:
        """The cells with nothing downstream."""
        turning = self.feeds.keys() - self._links.keys()
        return mask_of(*(cell for cell in self.ways if not (cell in turning or self._has_its_like(cell, 1))))

    def aslant(self, cell: Cell) -> list[Cell]:
        """The two cells that touch its upstream corners, unless walls shut off both ways round a corner."""
        behind = onward(cell, self.ways[cell], -1)
        across = STEPS[self.ways[cell]][::-1]
        found = []
        for side in (-1, 1):
            aside, corner = ((row + side * across[0], col + side * across[1]) for row, col in (cell, behind))
            if any(not (self.walls.part(corner, by) or self.walls.part(by, cell)) for by in (behind, aside)):
                found.append(corner)
        return sorted(found)


fall_map = lru_cache(maxsize=64)(FallMap)
