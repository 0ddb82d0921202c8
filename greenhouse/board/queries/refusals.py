"""Why the rules refuse a move."""

from collections.abc import Iterable

from greenhouse.board.queries.cover import free
from greenhouse.board.queries.paths import TOUCHING, Ranks, next_tiles, ranks
from greenhouse.board.queries.swaps import swap_masks
from greenhouse.components.moves import Boost, IllegalMove, Move, Swap, Weave
from greenhouse.components.traits import Swappable
from greenhouse.ecs.cells import BIT, Cell, cells_of, mask_of, neighbours
from greenhouse.ecs.world import World
from greenhouse.model.level import Level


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


def checked_path(world: World, move: Move) -> Weave:
    """The move with its cells as plain tuples. Raises `IllegalMove`, saying which step is wrong."""
    if not isinstance(move, Weave) or not isinstance(move.cells, Iterable):
        raise IllegalMove(f"this game is played with Weave(cells), not {move!r}")
    tiles = ranks(world)
    path: list[Cell] = []
    for number, written in enumerate(move.cells, 1):
        try:
            path.append(_checked_step(tiles, path, checked_cell(world, written)))
        except IllegalMove as error:
            raise IllegalMove(f"step {number} of the path: {error}") from None
    if len(path) < 2:
        raise IllegalMove(f"a path needs two tiles or more, and this has {len(path)}")
    return Weave(tuple(path))


def _checked_step(tiles: Ranks, path: list[Cell], cell: Cell) -> Cell:
    if cell not in tiles:
        raise IllegalMove(f"{cell} holds no tile")
    if cell in path:
        raise IllegalMove(f"{cell} is in the path already")
    if path and cell not in TOUCHING[path[-1]]:
        raise IllegalMove(f"{cell} does not touch {path[-1]}")
    if path and cell not in next_tiles(tiles, path[-1]):
        before = tiles[path[-1]]
        raise IllegalMove(
            f"{cell} has rank {tiles[cell]}, but after a {before} comes a {before} or a {before + 1}"
        )
    return cell
