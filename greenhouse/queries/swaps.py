"""Which swaps are legal."""

from greenhouse.components.groups import Shape
from greenhouse.components.level import Level
from greenhouse.components.moves import Boost, IllegalMove, Move, Swap
from greenhouse.components.pills import Story
from greenhouse.components.resources import Course
from greenhouse.components.traits import Colour, Fires, Heavy, Swappable
from greenhouse.ecs.cells import BIT, STRIDE, Cell, Mask, cells_of, mask_of, neighbours
from greenhouse.ecs.world import World, remembered
from greenhouse.queries.board import colour_masks, free
from greenhouse.queries.shapes import colour_stack, one_short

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


def required_swaps(world: World) -> list[Swap]:
    """Those that match the colour that Pill Match asks for next."""
    required = colour_masks(world).get(Colour(world[Story].required(world[Course].step)), 0)
    rightward, downward = _matching(required, world[Level].shapes)
    legal = swap_masks(world)
    return _listed(rightward & legal[0], downward & legal[1])


def _listed(rightward: Mask, downward: Mask) -> list[Swap]:
    return [
        *map(_RIGHTWARD.__getitem__, cells_of(rightward)),
        *map(_DOWNWARD.__getitem__, cells_of(downward)),
    ]


def checked_swap(world: World, move: Move) -> Swap:
    """The move with its cells as plain tuples. Raises `IllegalMove`, saying why, if the rules refuse it."""
    if not isinstance(move, Swap):
        raise IllegalMove(f"this game is played with Swap(source, target), not {move!r}")
    source, target = checked_cell(world, move.source), checked_cell(world, move.target)
    if abs(source[0] - target[0]) + abs(source[1] - target[1]) != 1:
        raise IllegalMove(f"{source} and {target} do not share an edge")
    if swap_masks(world)[source[1] == target[1]] & BIT[min(source, target)]:
        return Swap(source, target)
    if held := cells_of(mask_of(source, target) & ~free(world, Swappable)):
        raise IllegalMove(f"{held[0]} holds no piece that is free to move")
    raise IllegalMove(f"swapping {source} and {target} makes no match")


def checked_swap_or_boost(world: World, move: Move) -> Move:
    if not isinstance(move, Boost):
        return checked_swap(world, move)
    if (booster := world[Level].catalog.booster(move.name)) is None:
        raise IllegalMove(f"there is no booster {move.name!r}")
    cells = tuple(checked_cell(world, cell) for cell in move.cells)
    apart = len(cells) == 2 and cells[1] not in neighbours(cells[0])
    if len(cells) != booster.cells or apart or not booster.allowed(world, cells):
        raise IllegalMove(f"the {booster.title} cannot be used on {list(cells)}")
    return Boost(move.name, cells)


def checked_cell(world: World, cell: Cell) -> Cell:
    try:
        row, col = cell
        on_board = world[Level].cells & BIT.get((row, col), 0)
    except (TypeError, ValueError):
        raise IllegalMove(f"{cell!r} is not a cell; write (row, col)") from None
    if not on_board:
        raise IllegalMove(f"{(row, col)} is not on the board")
    return int(row), int(col)
