"""The board as layers of text, both ways."""

from collections.abc import Iterator
from dataclasses import replace

from greenhouse.components.traits import BLOCKERS, GROUND, PIECES, Kind, Solid
from greenhouse.ecs import BIT, MAX_SIDE, Bundle, Cell, Place, World, block, cells_of, mask_of
from greenhouse.files.table import Table
from greenhouse.levels.tokens import ANY, EMPTY, HOLE, TokenError, read_token, write_token
from greenhouse.model import Catalog, Level, LevelError, Problem

MIN_SIDE = 3

Grid = dict[Cell, str]


def read_board(table: Table, level: Level) -> Level:
    """Read a [board] section into the level's size, cells and layout."""
    level, pieces = read_layers(table, level, MIN_SIDE)
    if problems := list(_misplaced(level, pieces)):
        raise LevelError(level.origin, *problems)
    return level


def read_size(table: Table, level: Level, min_side: int = MIN_SIDE) -> Level:
    """Read a [board] section that gives only the size of a plain board."""
    rows, cols = (table.integer(key, min_side, MAX_SIDE) for key in ("rows", "columns"))
    table.finish()
    return replace(level, rows=rows, cols=cols, cells=block(range(rows), range(cols)))


def read_layers(table: Table, level: Level, min_side: int) -> tuple[Level, Grid]:
    """As `read_board`, but any cell may be empty. Also returns the tokens of the pieces layer."""
    grids = {PIECES: _grid(table, PIECES)}
    rows, cols = _size(grids[PIECES])
    if min(rows, cols) < min_side:
        reason = f"has {rows} rows of {cols}; a board is {min_side}x{min_side} or more, tokens spaced apart"
        raise table.error(PIECES, reason)
    for layer in _written_layers(level.catalog)[1:]:
        if table.text(layer, "").strip():
            grids[layer] = _grid(table, layer)
            if (size := _size(grids[layer])) != (rows, cols):
                raise table.error(layer, f"has {size[0]} rows of {size[1]}, but pieces has {rows} of {cols}")
    table.finish()

    holes = mask_of(*(cell for cell, token in grids[PIECES].items() if token == HOLE))
    layout: list[tuple[Cell, Bundle]] = []
    problems = []
    for layer, grid in grids.items():
        for cell, token in grid.items():
            on_hole = holes & BIT[cell]
            if token == ANY or (token == HOLE and on_hole) or (token == EMPTY and layer == PIECES):
                continue
            try:
                layout.append((cell, read_token(token, layer, level.catalog, level.balance)))
                if on_hole:
                    raise TokenError(f'nothing can be placed on a hole; write "{ANY}" here')
            except TokenError as error:
                problems.append(Problem(f"board.{layer}", str(error), cell))
    if problems:
        raise LevelError(level.origin, *problems)
    cells = block(range(rows), range(cols)) & ~holes
    return replace(level, rows=rows, cols=cols, cells=cells, layout=tuple(layout)), grids[PIECES]


def write_layers(world: World) -> dict[str, list[str]]:
    level = world[Level]
    grids = {
        layer: [[ANY] * level.cols for _ in range(level.rows)] for layer in _written_layers(level.catalog)
    }
    grids[PIECES] = [
        [EMPTY if level.cells & BIT[row, col] else HOLE for col in range(level.cols)]
        for row in range(level.rows)
    ]
    for place, bundle in world.query(Place, Bundle):
        row, col = place.cell
        if place.layer in grids and row < level.rows and col < level.cols:
            grids[place.layer][row][col] = write_token(bundle, level.catalog)
    return {
        layer: list(map(" ".join, grid))
        for layer, grid in grids.items()
        if layer in (PIECES, BLOCKERS, GROUND) or world.where(layer)
    }


def _written_layers(catalog: Catalog) -> list[str]:
    own = (piece.layer for piece in catalog.pieces if piece.glyph is not None)
    return list(dict.fromkeys((PIECES, BLOCKERS, GROUND, *own)))


def _grid(table: Table, layer: str) -> Grid:
    rows = [tokens for line in table.text(layer).splitlines() if (tokens := line.split())]
    if not rows:
        raise table.error(layer, "is empty; write one row of tokens a line")
    if len(rows) > MAX_SIDE or len(rows[0]) > MAX_SIDE:
        reason = f"has {len(rows)} rows of {len(rows[0])}; a board is at most {MAX_SIDE}x{MAX_SIDE}"
        raise table.error(layer, reason)
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            reason = f"row {number} has {len(row)} tokens, but row 0 has {len(rows[0])}; make them equal"
            raise table.error(layer, reason)
    return {(row, col): token for row, tokens in enumerate(rows) for col, token in enumerate(tokens)}


def _size(grid: Grid) -> tuple[int, int]:
    last_row, last_col = max(grid)
    return last_row + 1, last_col + 1


def _misplaced(level: Level, pieces: Grid) -> Iterator[Problem]:
    solid = dict(level.starting(Solid))
    fillers = " or ".join(piece.name for piece in level.catalog.pieces if Solid in piece.make())
    for cell in cells_of(level.cells):
        if pieces[cell] == EMPTY and cell not in solid:
            reason = f'"{EMPTY}" belongs only under a {fillers}; write "{ANY}" for a dealt gem'
            yield Problem("board.pieces", reason, cell)
        elif pieces[cell] not in (EMPTY, ANY) and cell in solid:
            reason = f'a {solid[cell][Kind].name} holds no piece; write "{EMPTY}" or "{ANY}" here'
            yield Problem("board.pieces", reason, cell)
