"""What can be painted on a draft. The catalog decides, so a mod's pieces have brushes too."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import compress
from typing import Any, Literal

from greenhouse.components.traits import BLOCKERS, GROUND, PIECES, Colour, Health, Immune, Solid
from greenhouse.ecs import Bundle, Cell, Value
from greenhouse.levels.beds import DEFAULT_COLOURS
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


def is_painted(draft: Draft, brush: Brush, cell: Cell, catalog: Catalog) -> bool:
    """A stroke that starts on what it would paint takes that away instead."""
    match brush.tool:
        case "hole":
            return draft.token(PIECES, cell) == HOLE
        case "exit":
            return cell in draft.exits
        case "entry":
            return cell[1] in draft.entries
    return brush.bundle is not None and bundle_at(draft, brush.bundle.layer, cell, catalog) is brush.bundle


def painted(
    draft: Draft, brush: Brush, cell: Cell, catalog: Catalog, mirror: str = "off", lifting: bool = False
) -> Draft:
    """`lifting` takes the brush's thing away."""
    flips = [(False, False), (False, True), (True, False), (True, True)][: 2 ** MIRRORS.index(mirror)]
    # The cell itself comes last, so that on an axis it has the last word.
    for down, across in reversed(flips):
        image = draft.rows - 1 - cell[0] if down else cell[0], draft.cols - 1 - cell[1] if across else cell[1]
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
            return draft.cleared(cell)
        case "hole" if lifting:
            return draft.with_token(PIECES, cell, ANY) if cell not in draft.cells else draft
        case "hole":
            return draft.cleared(cell).with_token(PIECES, cell, HOLE)
        case "exit":
            others = [other for other in draft.exits if other != cell]
            return draft.with_seeds(exits=others if lifting or cell not in draft.cells else [*others, cell])
        case "entry":
            columns = {*draft.entries} - {cell[1]} if lifting else {*draft.entries, cell[1]}
            return draft.with_seeds(columns, None if draft.exits else "bottom")
    assert brush.bundle
    layer = brush.bundle.layer
    if lifting:
        return draft.with_token(layer, cell, ANY) if is_painted(draft, brush, cell, catalog) else draft
    if draft.token(PIECES, cell) in (HOLE, EMPTY) or Solid in brush.bundle:
        draft = draft.with_token(PIECES, cell, ANY)
    if layer == PIECES and (cover := bundle_at(draft, BLOCKERS, cell, catalog)) and Solid in cover:
        draft = draft.with_token(BLOCKERS, cell, ANY)
    return draft.with_token(layer, cell, write_token(brush.bundle, catalog))


def goal_choices(draft: Draft, catalog: Catalog) -> list[dict[str, Any]]:
    """A [[goals]] section for each kind of goal, with a target to start from."""
    placed = {
        catalog.of(bundle)
        for layer, cell in draft.tokens
        if (bundle := bundle_at(draft, layer, cell, catalog))
    }
    colours = [str(colour).lower() for colour in draft.value("colours", list(DEFAULT_COLOURS))]
    usual: dict[str, list[dict[str, Any]]] = {
        "score": [{"target": 8000}],
        "collect": [{"colour": colour, "target": 25} for colour in colours],
        "blockers": [
            {"kind": p.name, "target": "all"}
            for p in catalog.pieces
            if p in placed and Health in p.make() and Immune not in p.make() and p.layer != GROUND
        ],
        "moss": [{"target": "all"}],
        "moonflowers": [{"target": "all"}],
    }
    return [
        {"type": name, **keys} for name in catalog.goal_types for keys in usual.get(name, [{"target": 3}])
    ]
