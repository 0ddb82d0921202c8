"""Which swaps are legal."""

from collections.abc import Iterable

from greenhouse.board.queries.cover import colour_masks, everywhere, free
from greenhouse.board.queries.shapes import colour_stack, corners, one_short
from greenhouse.components.groups import Shape
from greenhouse.components.moves import Swap
from greenhouse.components.traits import Colour, Fires, Heavy, Pulls, Swappable, Wall
from greenhouse.ecs import BIT, STRIDE, Cell, Mask, World, cells_of, has_none, mask_of, neighbours, remembered
from greenhouse.model import Level
from greenhouse.model.falling import Edges, edges_of

_RIGHTWARD = {(row, col): Swap((row, col), (row, col + 1)) for row, col in BIT}
_DOWNWARD = {(row, col): Swap((row, col), (row + 1, col)) for row, col in BIT}


@remembered
def swap_masks(world: World) -> tuple[Mask, Mask]:
    """The cells that may swap with the one on their right, and those that may swap with the one below."""
    stack = colour_stack(world)
    rightward, downward = map(stack.flatten, _matching(stack.bits, world[Level].shapes))
    special = world.where(Fires)
    rightward |= special | special >> 1
    downward |= special | special >> STRIDE
    if not has_none(world, (Heavy, Wall)):
        pushes, walls = _pushes(world, world.where(Heavy)), _walls(world)
        rightward = (rightward | pushes.right) & ~walls.right
        downward = (downward | pushes.below) & ~walls.below
    movable = free(world, Swappable)
    return rightward & movable & movable >> 1, downward & movable & movable >> STRIDE


def _pushes(world: World, heavy: Mask) -> Edges:
    """Where a heavy piece would be pushed the way that it falls, past one that is not heavy."""
    pulled = dict.fromkeys(("up", "left", "right", "down"), 0)
    for pull, cells in everywhere(world, Pulls):
        pulled[pull.way] |= cells & heavy
    down = heavy & ~(pulled["up"] | pulled["left"] | pulled["right"])
    return Edges(
        pulled["right"] & ~(heavy >> 1) | pulled["left"] >> 1 & ~heavy,
        down & ~(heavy >> STRIDE) | pulled["up"] >> STRIDE & ~heavy,
    )


def _walls(world: World) -> Edges:
    return edges_of(found for found in everywhere(world, Wall) if found[0].swaps)


def walled_off(world: World, one: Cell, other: Cell) -> bool:
    return other in neighbours(one) and _walls(world).part(one, other)


def may_swap(world: World, one: Cell, other: Cell) -> bool:
    """Whether two neighbours are free to change places, whether or not that makes a match."""
    loose = (mask_of(one, other) & free(world, Swappable)).bit_count() == 2
    return loose and other in neighbours(one) and not walled_off(world, one, other)


def would_match(world: World, moves: Iterable[tuple[Cell, Cell]]) -> bool:
    """Whether anything would match once pieces had made these (source, target) moves."""
    bits = [(mask_of(source), mask_of(target)) for source, target in moves]
    touched = 0
    for source, target in bits:
        touched |= source | target
    for before in colour_masks(world).values():
        after = before & ~touched | sum(target for source, target in bits if before & source)
        if any(corners(after, shape) for shape in world[Level].shapes):
            return True
    return False


def _matching(bits: int, shapes: tuple[Shape, ...]) -> tuple[int, int]:
    from_above, from_below, from_left, from_right = one_short(bits, shapes)
    return (
        from_right & bits >> 1 | from_left >> 1 & bits,
        from_below & bits >> STRIDE | from_above >> STRIDE & bits,
    )


def can_swap(world: World) -> bool:
    return any(swap_masks(world))


def legal_swaps(world: World) -> list[Swap]:
    """Each pair once: those along a row in reading order, then those along a column."""
    return _listed(*swap_masks(world))


def swaps_matching(world: World, colour: Colour) -> list[Swap]:
    rightward, downward = _matching(colour_masks(world).get(colour, 0), world[Level].shapes)
    legal = swap_masks(world)
    return _listed(rightward & legal[0], downward & legal[1])


def _listed(rightward: Mask, downward: Mask) -> list[Swap]:
    return [
        *map(_RIGHTWARD.__getitem__, cells_of(rightward)),
        *map(_DOWNWARD.__getitem__, cells_of(downward)),
    ]
