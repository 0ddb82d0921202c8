"""The editor's brushes, and painting with them on a draft.

They come from the catalog, so a mod's pieces have them.
"""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import compress
from typing import Literal

from greenhouse.components.traits import BLOCKERS, PIECES, Colour, Solid
from greenhouse.ecs import Bundle, Cell, Mask, Size, Value, block, cells_of, footprint, mask_of, size_of
from greenhouse.levels.board import gathered
from greenhouse.levels.draft import Draft
from greenhouse.levels.reader import shipped_balance
from greenhouse.levels.tokens import (
    ANY,
    EMPTY,
    HOLE,
    TokenError,
    counter_of,
    glyph_of,
    read_token,
    write_token,
)
from greenhouse.model import Catalog
from greenhouse.pieces.gate import GATE

MIRRORS = ("off", "across", "both")
_AXES = (False, False), (False, True), (True, False), (True, True)
_ONE_CELL = Size(1, 1)
_FLIPS = (str.maketrans("^v", "v^"), str.maketrans("<>", "><"))


class Brush(Value):
    """What a stroke paints: a piece, given as `bundle`, or the effect of a tool such as "hole"."""

    tool: Literal["erase", "hole", "exit", "entry", "gates", "piece"]
    bundle: Bundle | None = None


def brushes(catalog: Catalog) -> list[Brush]:
    found = [Brush("erase"), Brush("hole")]
    for piece in catalog.pieces:
        if piece is GATE:
            found.append(Brush("gates", piece.make()))
        elif isinstance(piece.glyph, Mapping):
            found += [Brush("piece", piece.make(look)) for look in piece.glyph.values()]
        elif piece.glyph is not None:
            found.append(Brush("piece", piece.make()))
        elif piece.layer in ("exits", "entries"):
            found.append(Brush("exit" if piece.layer == "exits" else "entry", piece.make()))
    return found


def loaded(brush: Brush, catalog: Catalog, colour: str | None, number: int | None) -> Brush:
    """The brush with the chosen colour and number, where its piece takes them."""
    if brush.tool != "piece" or brush.bundle is None:
        return brush
    piece = catalog.of(brush.bundle)
    bundle = brush.bundle
    if piece.coloured and colour:
        bundle = bundle.changed(Colour(colour))
    if (counter := counter_of(piece)) and (
        count := number or shipped_balance().get(f"hit_points.{piece.name}")
    ):
        bundle = bundle.changed(counter(min(count, piece.most)))  # type: ignore[call-arg]
    return Brush("piece", bundle)


def bundle_at(draft: Draft, layer: str, cell: Cell, catalog: Catalog) -> Bundle | None:
    return _read(draft.token(layer, cell), layer, catalog)


@lru_cache(maxsize=1024)
def _read(token: str, layer: str, catalog: Catalog) -> Bundle | None:
    with suppress(TokenError):
        return read_token(token, layer, catalog, shipped_balance())
    return None


def things_on(draft: Draft, layer: str, catalog: Catalog) -> dict[Cell, Bundle]:
    """The pieces on one layer, by cell. A large piece is listed once, at its top left."""
    written = {cell: bundle_at(draft, layer, cell, catalog) for on, cell in draft.tokens if on == layer}
    return gathered({cell: bundle for cell, bundle in written.items() if bundle})


def everything_on(draft: Draft, catalog: Catalog) -> list[tuple[Cell, Bundle]]:
    return [placed for layer in catalog.depths for placed in things_on(draft, layer, catalog).items()]


def _covering(draft: Draft, layer: str, cells: Mask, catalog: Catalog) -> dict[Cell, Bundle]:
    return {
        at: thing for at, thing in things_on(draft, layer, catalog).items() if footprint(at, thing) & cells
    }


def _lifted(draft: Draft, layer: str, cells: Mask, catalog: Catalog) -> Draft:
    """The draft without the pieces in these cells of a layer. A large piece is removed whole."""
    for placed in _covering(draft, layer, cells, catalog).items():
        for part in cells_of(footprint(*placed)):
            draft = draft.with_token(layer, part, ANY)
    return draft


def emptied(draft: Draft, cells: Mask, catalog: Catalog) -> Draft:
    for layer in catalog.depths:
        draft = _lifted(draft, layer, cells, catalog)
    return draft.cleared(cells_of(cells))


def resized(draft: Draft, rows: int, cols: int, catalog: Catalog) -> Draft:
    """The draft at a new size. A large piece that the new edge would cut is removed whole."""
    smaller = draft.resized(rows, cols)
    for layer in catalog.depths:
        draft = _lifted(draft, layer, ~block(range(smaller.rows), range(smaller.cols)), catalog)
    return draft.resized(rows, cols)


def is_painted(draft: Draft, brush: Brush, cell: Cell, catalog: Catalog) -> bool:
    """Whether the cell already has what the brush paints. A stroke that starts there removes it instead."""
    match brush.tool:
        case "hole":
            return draft.token(PIECES, cell) == HOLE
        case "exit":
            return cell in draft.exits
        case "entry":
            return draft.lane(cell) in draft.entries
    bundle = brush.bundle
    return bundle is not None and bundle in _covering(draft, bundle.layer, mask_of(cell), catalog).values()


def painted(
    draft: Draft, brush: Brush, cell: Cell, catalog: Catalog, mirror: str = "off", lifting: bool = False
) -> Draft:
    """The draft with the brush applied to a cell and its mirror images.

    `lifting` removes instead of adding.
    """
    size = size_of(brush.bundle) if brush.bundle and not lifting else _ONE_CELL
    if size.rows > draft.rows or size.cols > draft.cols:
        return draft
    # The cell itself comes last, so that on an axis it has the last word.
    for image, axes in reversed([*zip(images(draft, cell, mirror, size), _AXES, strict=False)]):
        turned = Brush(brush.tool, brush.bundle and mirrored(brush.bundle, catalog, axes))
        draft = _dab(draft, turned, image, catalog, lifting)
    return draft


def images(draft: Draft, cell: Cell, mirror: str, size: Size = _ONE_CELL) -> list[Cell]:
    """The top left cell of a piece that is put here, followed by that of each of its mirror images."""
    last_row, last_col = draft.rows - size.rows, draft.cols - size.cols
    row, col = min(cell[0], last_row), min(cell[1], last_col)
    return [
        (last_row - row if down else row, last_col - col if across else col)
        for down, across in _AXES[: 2 ** MIRRORS.index(mirror)]
    ]


def mirrored(thing: Bundle, catalog: Catalog, axes: tuple[bool, bool]) -> Bundle:
    """The piece as it looks in a mirror: an arrow points the other way."""
    if isinstance(glyphs := (piece := catalog.of(thing)).glyph, Mapping):
        glyph = glyph_of(thing, piece)
        for flip in compress(_FLIPS, axes):
            glyph = glyph.translate(flip)
        if glyph in glyphs:
            return thing.changed(glyphs[glyph])
    return thing


def _dab(draft: Draft, brush: Brush, cell: Cell, catalog: Catalog, lifting: bool) -> Draft:
    match brush.tool:
        case "erase":
            return emptied(draft, mask_of(cell), catalog)
        case "hole" if lifting:
            return draft.with_token(PIECES, cell, ANY) if cell not in draft.cells else draft
        case "hole":
            return emptied(draft, mask_of(cell), catalog).with_token(PIECES, cell, HOLE)
        case "exit":
            others = [other for other in draft.exits if other != cell]
            return draft.with_seeds(exits=others if lifting or cell not in draft.cells else [*others, cell])
        case "entry":
            columns = {*draft.entries} - {draft.lane(cell)} if lifting else {*draft.entries, draft.lane(cell)}
            return draft.with_seeds(columns, None if draft.exits else "bottom")
    assert brush.bundle
    layer = brush.bundle.layer
    if lifting:
        return (
            _lifted(draft, layer, mask_of(cell), catalog)
            if is_painted(draft, brush, cell, catalog)
            else draft
        )
    cells = footprint(cell, brush.bundle)
    # Dragging a large brush lays them side by side.
    if Size in brush.bundle and brush.bundle in _covering(draft, layer, cells, catalog).values():
        return draft
    draft = _lifted(draft, layer, cells, catalog)
    for part in cells_of(cells):
        if draft.token(PIECES, part) in (HOLE, EMPTY) or Solid in brush.bundle:
            draft = draft.with_token(PIECES, part, ANY)
        if layer == PIECES and any(Solid in b for b in _covering(draft, BLOCKERS, cells, catalog).values()):
            draft = _lifted(draft, BLOCKERS, cells, catalog)
        draft = draft.with_token(layer, part, write_token(brush.bundle, catalog))
    return draft


def brushes_at(draft: Draft, cell: Cell, catalog: Catalog) -> list[Brush]:
    """The brushes that would paint what is in a cell, topmost first. For a bare cell, the eraser."""
    found = [Brush("hole")] * (draft.token(PIECES, cell) == HOLE)
    for layer in catalog.depths:
        found += [Brush("piece", thing) for thing in _covering(draft, layer, mask_of(cell), catalog).values()]
    marks = {"exit": draft.exits, "entry": draft.entry_cells}
    found += [brush for brush in brushes(catalog) if cell in marks.get(brush.tool, ())]
    return found or [Brush("erase")]


def dropped_by(draft: Draft, smaller: Draft, catalog: Catalog) -> Counter[str]:
    """How many of each piece, by title, would be lost by shrinking the draft to `smaller`."""

    def titles(draft: Draft) -> Counter[str]:
        marks = {"exits": len(draft.listed_exits), "entries": len(draft.entries)}
        return Counter(catalog.of(thing).title for _, thing in everything_on(draft, catalog)) + Counter(
            {piece.title: marks[piece.layer] for piece in catalog.pieces if piece.layer in marks}
        )

    return titles(draft) - titles(smaller)
