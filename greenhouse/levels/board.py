"""Reading a board from its layers of text, and writing a world back as the same text."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from greenhouse.components.traits import BLOCKERS, GROUND, PIECES, Kind, Solid
from greenhouse.ecs import (
    BIT,
    MAX_SIDE,
    Bundle,
    Cell,
    Mask,
    Place,
    Size,
    World,
    block,
    cells_of,
    footprint,
    mask_of,
)
from greenhouse.files.table import Table
from greenhouse.levels.tokens import ANY, EMPTY, HOLE, TokenError, read_token, token_rows, write_token
from greenhouse.model import Catalog, Level, LevelError, Problem, mode_of

MIN_SIDE = 3

Grid = dict[Cell, str]


def read_board(table: Table, level: Level) -> Level:
    """Read a [board] section into the level's size, cells and layout."""
    level, pieces = read_layers(table, level, MIN_SIDE)
    if problems := list(_misplaced(level, pieces)):
        raise LevelError(level.origin, *problems)
    if mode_of(level).borrows:
        return level.with_option("left_empty", mask_of(*(c for c, token in pieces.items() if token == EMPTY)))
    return level


def read_size(table: Table, level: Level) -> Level:
    """Read a [board] section that gives only the size of a plain board."""
    rows, cols = (table.integer(key, MIN_SIDE, MAX_SIDE) for key in ("rows", "columns"))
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
    cells = block(range(rows), range(cols)) & ~holes
    layout: list[tuple[Cell, Bundle]] = []
    problems = []
    for layer, grid in grids.items():
        written = {}
        for cell, token in grid.items():
            on_hole = holes & BIT[cell]
            if token == ANY or (token == HOLE and on_hole) or (token == EMPTY and layer == PIECES):
                continue
            try:
                bundle = read_token(token, layer, level.catalog, level.balance)
                if on_hole:
                    raise TokenError(f'nothing can be placed on a hole; write "{ANY}" here')
                written[cell] = bundle
            except TokenError as error:
                problems.append(Problem(f"board.{layer}", str(error), cell))
        layout += (placed := gathered(written)).items()
        problems += list(_crowded(placed, cells)) or _ragged(placed, grid)
    if problems:
        raise LevelError(level.origin, *problems)
    return replace(level, rows=rows, cols=cols, cells=cells, layout=tuple(layout)), grids[PIECES]


def gathered(written: Mapping[Cell, Bundle]) -> dict[Cell, Bundle]:
    """One layer's pieces by cell, with a large piece listed only at its top left."""
    covered: defaultdict[Kind, Mask] = defaultdict(int)
    things = {}
    for cell in sorted(written):
        if not covered[(bundle := written[cell])[Kind]] & BIT[cell]:
            covered[bundle[Kind]] |= footprint(cell, bundle)
            things[cell] = bundle
    return things


def _crowded(things: Mapping[Cell, Bundle], room: Mask) -> Iterator[Problem]:
    """A problem for each piece that overlaps another, a hole or the edge."""
    for cell, bundle in things.items():
        if footprint(cell, bundle) & ~room:
            name, size = bundle[Kind].name, bundle.get(Size)
            reason = (
                f"a {name} covers {size.rows}x{size.cols} cells from here, and the edge, a hole or another is in the way"
                if size
                else f"a larger piece covers this cell, so there is no room for a {name}"
            )
            yield Problem(f"board.{bundle.layer}", reason, cell)
        room &= ~footprint(cell, bundle)


def _ragged(things: Mapping[Cell, Bundle], grid: Grid) -> Iterator[Problem]:
    """A problem for each large piece whose cells are written differently. They may leave out its number."""
    for cell, bundle in things.items():
        own, *others = (grid[part].lower() for part in cells_of(footprint(cell, bundle)))
        if not ({*others} <= {ANY} or all(token in (own, own.rstrip("0123456789")) for token in others)):
            reason = f"write the {bundle[Kind].name} alike in all its cells, or only in the top left one"
            yield Problem(f"board.{bundle.layer}", reason, cell)


def write_layers(world: World) -> dict[str, list[str]]:
    """The board as a level file would have it: for each layer, one string a row."""
    level = world[Level]
    grids = {
        layer: [[ANY] * level.cols for _ in range(level.rows)]
        for layer in _written_layers(level.catalog)
        if layer in (PIECES, BLOCKERS, GROUND) or world.where(layer)
    }
    grids[PIECES] = [
        [EMPTY if level.cells & BIT[row, col] else HOLE for col in range(level.cols)]
        for row in range(level.rows)
    ]
    for place, bundle in world.query(Place, Bundle):
        for row, col in cells_of(footprint(place.cell, bundle)) if Size in bundle else (place.cell,):
            if place.layer in grids and row < level.rows and col < level.cols:
                grids[place.layer][row][col] = write_token(bundle, level.catalog)
    return {layer: list(map(" ".join, grid)) for layer, grid in grids.items()}


def _written_layers(catalog: Catalog) -> list[str]:
    own = (piece.layer for piece in catalog.pieces if piece.glyph is not None)
    return list(dict.fromkeys((PIECES, BLOCKERS, GROUND, *own)))


def _grid(table: Table, layer: str) -> Grid:
    rows = token_rows(table.text(layer))
    if not rows:
        raise table.error(layer, "is empty; write one row of tokens a line")
    if len(rows) > MAX_SIDE or len(rows[0]) > MAX_SIDE:
        reason = f"has {len(rows)} rows of {len(rows[0])}; a board is at most {MAX_SIDE}x{MAX_SIDE}"
        raise table.error(layer, reason)
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            reason = f"row {number} has {len(row)} tokens, but row 0 has {len(rows[0])}; make them equal, with a space between tokens"
            raise table.error(layer, reason)
    return {(row, col): token for row, tokens in enumerate(rows) for col, token in enumerate(tokens)}


def _size(grid: Grid) -> tuple[int, int]:
    last_row, last_col = max(grid)
    return last_row + 1, last_col + 1


def _misplaced(level: Level, pieces: Grid) -> Iterator[Problem]:
    """A problem for each empty cell that is not under a solid blocker, and each piece that is."""
    solid = {part: b for cell, b in level.starting(Solid) for part in cells_of(footprint(cell, b))}
    fillers = " or ".join(piece.name for piece in level.catalog.pieces if Solid in piece.make())
    for cell in cells_of(level.cells):
        if pieces[cell] == EMPTY and cell not in solid and not mode_of(level).borrows:
            reason = f'"{EMPTY}" belongs only under a {fillers}; write "{ANY}" for a dealt gem'
            yield Problem("board.pieces", reason, cell)
        elif pieces[cell] not in (EMPTY, ANY) and cell in solid:
            reason = f'a {solid[cell][Kind].name} holds no piece; write "{EMPTY}" or "{ANY}" here'
            yield Problem("board.pieces", reason, cell)
