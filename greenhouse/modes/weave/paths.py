"""Questions about Numberweave's board: which paths are legal, what resonates, and how high the stack is."""

from collections.abc import Iterable, Mapping, Sequence

from greenhouse.board.queries.refusals import checked_cell
from greenhouse.components.moves import IllegalMove, Move, Weave
from greenhouse.components.traits import PIECES, Rank
from greenhouse.ecs import BIT, Cell, World, cells_of, column_of, remembered, row_of
from greenhouse.model import Level
from greenhouse.modes.weave.components import Loom, WeaveRules

Ranks = Mapping[Cell, int]

_STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1))
TOUCHING = {(row, col): [(row + down, col + right) for down, right in _STEPS] for row, col in BIT}


@remembered
def ranks(world: World) -> Ranks:
    """The rank of each tile, by cell, in board order."""
    tiles = world.split(Rank, PIECES).items()
    return dict(sorted((cell, rank.number) for rank, mask in tiles for cell in cells_of(mask)))


def next_tiles(tiles: Ranks, cell: Cell) -> list[Cell]:
    """Where a path may go from a tile: up, right, down, left, then the diagonals clockwise from up-right."""
    rank = tiles[cell]
    return [other for other in TOUCHING[cell] if tiles.get(other) in (rank, rank + 1)]


def tiles_ahead(tiles: Ranks, path: Sequence[Cell]) -> list[Cell]:
    """The tiles that could be added to the end of a path."""
    return [cell for cell in next_tiles(tiles, path[-1]) if cell not in path] if path[-1] in tiles else []


def equal_beside(tiles: Ranks, cell: Cell) -> Cell | None:
    """The first tile of the same rank, looking up, right, down and left."""
    return next((other for other in TOUCHING[cell][:4] if tiles.get(other) == tiles[cell]), None)


def can_weave(world: World) -> bool:
    tiles = ranks(world)
    return any(next_tiles(tiles, cell) for cell in tiles)


def two_tile_paths(world: World) -> list[Weave]:
    tiles = ranks(world)
    return [Weave((cell, other)) for cell in tiles for other in next_tiles(tiles, cell)]


def heights(world: World) -> list[int]:
    tiles = world.where(PIECES)
    return [(tiles & column_of((0, col))).bit_count() for col in range(world[Level].cols)]


def weaves_until_rise(world: World) -> int:
    loom = world[Loom]
    return max(0, world[WeaveRules].interval(loom.weaves) - loom.clock)


def would_overflow(world: World) -> bool:
    """Whether the clock's next rise would end the run."""
    return not world[WeaveRules].drifts and bool(ceiling_tiles(world))


def ceiling_tiles(world: World) -> list[Cell]:
    """The top tile of each full column."""
    return cells_of(world.where(PIECES) & row_of((0, 0)))


def checked_path(world: World, move: Move) -> Weave:
    """The move with its cells as plain tuples. Raises `IllegalMove`, saying which step is wrong."""
    if not isinstance(move.cells, Iterable):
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
