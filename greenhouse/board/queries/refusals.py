"""Why the rules refuse a move."""

from greenhouse.board.queries.cover import free
from greenhouse.board.queries.swaps import swap_masks
from greenhouse.components.moves import Boost, IllegalMove, Move, Swap
from greenhouse.components.traits import Swappable
from greenhouse.ecs import BIT, Cell, World, cells_of, mask_of, neighbours
from greenhouse.model import Level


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
