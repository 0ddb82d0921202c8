"""Finding matches: runs of one colour, and the groups that they form where they cross."""

from functools import lru_cache
from typing import NamedTuple

from greenhouse.board.queries.shapes import colour_stack, corners
from greenhouse.components.groups import ACROSS, DOWN, Group, Shape
from greenhouse.components.traits import PIECES, Colour
from greenhouse.ecs import BIT, STRIDE, Cell, Mask, Value, World, cells_of, mask_of, remembered
from greenhouse.model import Level


class _Match(Value):
    shape: Shape
    cells: tuple[Cell, ...]
    mask: Mask


class _Outline(NamedTuple):
    """A `Group` without its colour."""

    cells: tuple[Cell, ...]
    mask: Mask
    main: tuple[Cell, ...]
    crossing: Cell | None
    shapes: tuple[Shape, ...]


Standing = tuple[tuple[Shape, Mask], ...]


@remembered
def standing(world: World) -> Standing:
    """Each shape that stands somewhere in one colour, with its top left corners. Empty when nothing matches."""
    stack = colour_stack(world)
    found: Standing = ()
    for shape in world[Level].shapes:
        if at := corners(stack.bits, shape):
            found += ((shape, stack.flatten(at)),)
    return found


def groups(world: World) -> list[Group]:
    """Every group, ordered by its first run."""
    return [
        Group(world.the(PIECES, outline.cells[0])[Colour].name, *outline)
        for outline in _outlines(standing(world))
    ]


@lru_cache(maxsize=1024)
def _outlines(shapes: Standing) -> list[_Outline]:
    """Matches that share a cell are joined. Most steps have one short run, so most answers are in the cache."""
    matches = [match for shape, at in shapes for match in _matches(shape, at)]
    found = []
    while matches:
        joined, before = matches[0].mask, 0
        while joined != before:
            before = joined
            for match in matches:
                if match.mask & joined:
                    joined |= match.mask
        found.append(_outline([match for match in matches if match.mask & joined], joined))
        matches = [match for match in matches if not match.mask & joined]
    return found


def _matches(shape: Shape, at: Mask) -> list[_Match]:
    if shape is ACROSS:
        return [_run(shape, start, at, 0, 1) for start in cells_of(at & ~(at << 1))]
    if shape is DOWN:
        starts = sorted(cells_of(at & ~(at << STRIDE)), key=lambda cell: cell[1])
        return [_run(shape, start, at, 1, 0) for start in starts]
    placed = [tuple((row + down, col + right) for down, right in shape.cells) for row, col in cells_of(at)]
    return [_Match(shape, cells, mask_of(*cells)) for cells in placed]


def _run(shape: Shape, start: Cell, at: Mask, down: int, right: int) -> _Match:
    """Threes that overlap along a line are one run."""
    row, col = start
    cells = []
    while at & BIT[row, col]:
        cells.append((row, col))
        row, col = row + down, col + right
    cells += (row, col), (row + down, col + right)
    return _Match(shape, tuple(cells), mask_of(*cells))


def _outline(matches: list[_Match], mask: Mask) -> _Outline:
    across = down = 0
    main: tuple[Cell, ...] = ()
    shapes = []
    for match in matches:
        if match.shape is ACROSS:
            across |= match.mask
        elif match.shape is DOWN:
            down |= match.mask
        else:
            shapes.append(match.shape)
            continue
        if len(match.cells) > len(main):
            main = match.cells
    cells = tuple(dict.fromkeys(main + tuple(cell for match in matches for cell in match.cells)))
    return _Outline(cells, mask, main, next(iter(cells_of(across & down)), None), tuple(shapes))
