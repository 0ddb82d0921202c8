"""Why the rules refuse a move."""

from greenhouse.board.queries.cover import free
from greenhouse.board.queries.swaps import swap_masks, walled_off
from greenhouse.components.moves import IllegalMove, Move, Swap
from greenhouse.components.traits import Swappable
from greenhouse.ecs import BIT, Cell, World, cells_of, mask_of
from greenhouse.model import Level


def checked_swap(world: World, move: Move) -> Swap:
    """The move with its cells as plain tuples. Raises `IllegalMove`, saying why, if the rules refuse it."""
    source, target = move.cells
    source, target = checked_cell(world, source), checked_cell(world, target)
    if abs(source[0] - target[0]) + abs(source[1] - target[1]) != 1:
        raise IllegalMove(f"{source} and {target} do not share an edge")
    if swap_masks(world)[source[1] == target[1]] & BIT[min(source, target)]:
        return Swap(source, target)
    if held := cells_of(mask_of(source, target) & ~free(world, Swappable)):
        raise IllegalMove(f"{held[0]} holds no piece that is free to move")
    if walled_off(world, source, target):
        raise IllegalMove(f"there is a wall between {source} and {target}")
    raise IllegalMove(f"swapping {source} and {target} makes no match")


def checked_cells(world: World, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    if not isinstance(cells, tuple | list):
        raise IllegalMove(f"{cells!r} is no tuple of cells")
    return tuple(checked_cell(world, cell) for cell in cells)


def checked_cell(world: World, cell: Cell) -> Cell:
    try:
        row, col = cell
        on_board = world[Level].cells & BIT.get((row, col), 0)
    except (TypeError, ValueError):
        raise IllegalMove(f"{cell!r} is not a cell; write (row, col)") from None
    if not on_board:
        raise IllegalMove(f"{(row, col)} is not on the board")
    return int(row), int(col)
