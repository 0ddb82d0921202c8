"""Runs, and the groups that they form."""

from greenhouse.board.queries.shapes import colour_stack, corners
from greenhouse.components.groups import ACROSS, DOWN, Group, Shape
from greenhouse.components.traits import PIECES, Colour
from greenhouse.ecs import BIT, STRIDE, Cell, Mask, Value, World, cells_of, mask_of, remembered
from greenhouse.model import Level


class _Match(Value):
    shape: Shape
    cells: tuple[Cell, ...]
    mask: Mask


@remembered
def standing(world: World) -> dict[Shape, Mask]:
    """The corners at which each shape stands in one colour. Empty when nothing matches."""
    stack, found = colour_stack(world), {}
    for shape in world[Level].shapes:
        if at := corners(stack.bits, shape):
            found[shape] = stack.flatten(at)
    return found


def groups(world: World) -> list[Group]:
    """Every group, ordered by its first run."""
    matches = [match for shape, at in standing(world).items() for match in _matches(shape, at)]
    if len(matches) == 1:
        return [_group(world, matches, matches[0].mask)]
    found = []
    while matches:
        joined, before = matches[0].mask, 0
        while joined != before:
            before = joined
            for match in matches:
                if match.mask & joined:
                    joined |= match.mask
        found.append(_group(world, [match for match in matches if match.mask & joined], joined))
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


def _group(world: World, matches: list[_Match], mask: Mask) -> Group:
    colour = world.the(PIECES, matches[0].cells[0])[Colour].name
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
    if len(matches) == 1:
        return Group(colour, matches[0].cells, mask, main, None, tuple(shapes))
    cells = tuple(dict.fromkeys(main + tuple(cell for match in matches for cell in match.cells)))
    return Group(colour, cells, mask, main, next(iter(cells_of(across & down)), None), tuple(shapes))
