"""Which swaps are legal."""

from greenhouse.board.queries.cover import colour_masks, free
from greenhouse.board.queries.shapes import colour_stack, one_short
from greenhouse.components.groups import Shape
from greenhouse.components.moves import Swap
from greenhouse.components.traits import Colour, Fires, Heavy, Swappable
from greenhouse.ecs import BIT, STRIDE, Mask, World, cells_of, remembered
from greenhouse.model import Level

_RIGHTWARD = {(row, col): Swap((row, col), (row, col + 1)) for row, col in BIT}
_DOWNWARD = {(row, col): Swap((row, col), (row + 1, col)) for row, col in BIT}


@remembered
def swap_masks(world: World) -> tuple[Mask, Mask]:
    """The cells that may swap with the one on their right, and those that may swap with the one below."""
    stack = colour_stack(world)
    rightward, downward = map(stack.flatten, _matching(stack.bits, world[Level].shapes))
    special, heavy = world.where(Fires), world.where(Heavy)
    rightward |= special | special >> 1
    downward |= special | special >> STRIDE | heavy & ~(heavy >> STRIDE)

    movable = free(world, Swappable)
    return rightward & movable & movable >> 1, downward & movable & movable >> STRIDE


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
