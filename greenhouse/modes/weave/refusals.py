"""Why the rules refuse a path."""

from collections.abc import Iterable

from greenhouse.board.queries.refusals import checked_cell
from greenhouse.components.moves import IllegalMove, Move, Weave
from greenhouse.ecs.cells import Cell
from greenhouse.ecs.world import World
from greenhouse.modes.weave.paths import TOUCHING, Ranks, next_tiles, ranks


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
