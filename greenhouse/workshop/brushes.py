"""What can be painted on a draft. The catalog decides, so a mod's pieces have brushes too."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import compress
from typing import Any, Literal

from greenhouse.components.traits import BLOCKERS, GROUND, PIECES, Colour, Health, Immune, Solid
from greenhouse.ecs import Bundle, Cell, Mask, Size, Value, block, cells_of, footprint, mask_of, size_of
from greenhouse.levels.beds import usual_colours
from greenhouse.levels.board import gathered
from greenhouse.levels.draft import Draft
from greenhouse.levels.reader import shipped_balance
from greenhouse.levels.tokens import ANY, EMPTY, HOLE, TokenError, counter_of, read_token, write_token
from greenhouse.model import Catalog

MIRRORS = ("off", "across", "both")
_FLIPS = (str.maketrans("^v", "v^"), str.maketrans("<>", "><"))


class Brush(Value):
    """Either a tool, such as "hole", or a piece."""

    tool: Literal["erase", "hole", "exit", "entry", "piece"]
    bundle: Bundle | None = None


def brushes(catalog: Catalog) -> list[Brush]:
    found = [Brush("erase"), Brush("hole")]
    for piece in catalog.pieces:
        if isinstance(piece.glyph, Mapping):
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
    with suppress(TokenError):
        return read_token(draft.token(layer, cell), layer, catalog, shipped_balance())
    return None


def things_on(draft: Draft, layer: str, catalog: Catalog) -> dict[Cell, Bundle]:
    """A large piece is there once, at its top left."""
    written = {cell: bundle_at(draft, layer, cell, catalog) for on, cell in draft.tokens if on == layer}
    return gathered({cell: bundle for cell, bundle in written.items() if bundle})


def _covering(draft: Draft, layer: str, cells: Mask, catalog: Catalog) -> dict[Cell, Bundle]:
    return {
        at: thing for at, thing in things_on(draft, layer, catalog).items() if footprint(at, thing) & cells
    }


def _lifted(draft: Draft, layer: str, cells: Mask, catalog: Catalog) -> Draft:
    """Without what is in these cells of a layer. A large piece goes whole."""
    for placed in _covering(draft, layer, cells, catalog).items():
        for part in cells_of(footprint(*placed)):
            draft = draft.with_token(layer, part, ANY)
    return draft


def _cleared(draft: Draft, cell: Cell, catalog: Catalog) -> Draft:
    for layer in catalog.depths:
        draft = _lifted(draft, layer, mask_of(cell), catalog)
    return draft.cleared(cell)


def resized(draft: Draft, rows: int, cols: int, catalog: Catalog) -> Draft:
    """A large piece that would be cut goes whole."""
    smaller = draft.resized(rows, cols)
    for layer in catalog.depths:
        draft = _lifted(draft, layer, ~block(range(smaller.rows), range(smaller.cols)), catalog)
    return draft.resized(rows, cols)


def is_painted(draft: Draft, brush: Brush, cell: Cell, catalog: Catalog) -> bool:
    """A stroke that starts on what it would paint takes that away instead."""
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
    """`lifting` takes the brush's thing away."""
    flips = [(False, False), (False, True), (True, False), (True, True)][: 2 ** MIRRORS.index(mirror)]
    # The cell itself comes last, so that on an axis it has the last word.
    size = size_of(brush.bundle) if brush.bundle and not lifting else Size(1, 1)
    last_row, last_col = draft.rows - size.rows, draft.cols - size.cols
    if min(last_row, last_col) < 0:
        return draft
    cell = min(cell[0], last_row), min(cell[1], last_col)
    for down, across in reversed(flips):
        image = last_row - cell[0] if down else cell[0], last_col - cell[1] if across else cell[1]
        draft = _dab(draft, _flipped(brush, catalog, (down, across)), image, catalog, lifting)
    return draft


def _flipped(brush: Brush, catalog: Catalog, axes: tuple[bool, bool]) -> Brush:
    """An arrow's mirror image points the other way."""
    if brush.bundle and isinstance(glyphs := catalog.of(brush.bundle).glyph, Mapping):
        glyph = next(glyph for glyph, look in glyphs.items() if look in brush.bundle.components)
        for flip in compress(_FLIPS, axes):
            glyph = glyph.translate(flip)
        if glyph in glyphs:
            return Brush("piece", brush.bundle.changed(glyphs[glyph]))
    return brush


def _dab(draft: Draft, brush: Brush, cell: Cell, catalog: Catalog, lifting: bool) -> Draft:
    match brush.tool:
        case "erase":
            return _cleared(draft, cell, catalog)
        case "hole" if lifting:
            return draft.with_token(PIECES, cell, ANY) if cell not in draft.cells else draft
        case "hole":
            return _cleared(draft, cell, catalog).with_token(PIECES, cell, HOLE)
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


def goal_choices(draft: Draft, catalog: Catalog) -> list[dict[str, Any]]:
    """A [[goals]] section for each kind of goal, with a target to start from."""
    placed = {
        catalog.of(bundle)
        for layer, cell in draft.tokens
        if (bundle := bundle_at(draft, layer, cell, catalog))
    }
    produced = {name for piece in placed for name in piece.produces}
    colours = [str(colour).lower() for colour in draft.value("colours", list(usual_colours(catalog)))]
    usual: dict[str, list[dict[str, Any]]] = {
        "score": [{"target": 8000}],
        "collect": [{"colour": colour, "target": 25} for colour in colours],
        "blockers": [
            {"kind": p.name, "target": "all" if p in placed else 5}
            for p in catalog.pieces
            if (p in placed or p.name in produced)
            and Health in p.make()
            and Immune not in p.make()
            and p.layer != GROUND
        ],
        "bees": [{"target": 10}],
        "moss": [{"target": "all"}],
        "moonflowers": [{"target": "all"}],
    }
    return [
        {"type": name, **keys} for name in catalog.goal_types for keys in usual.get(name, [{"target": 3}])
    ]
