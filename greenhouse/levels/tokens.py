"""Reading and writing tokens.

A token is one cell of one layer of a board, such as "rC2": a colour if the piece takes one, a glyph or a
name, and perhaps a number.
"""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import astuple

from greenhouse.components.traits import Colour, Health, Kind
from greenhouse.ecs import Bundle, Component
from greenhouse.files.table import suggestion
from greenhouse.files.text import shown
from greenhouse.model import Catalog, Piece

ANY = "."
HOLE = "#"
EMPTY = "_"


class TokenError(ValueError):
    """A token names no piece, or has a number that its piece does not take."""


def token_rows(text: str) -> list[list[str]]:
    """One layer of a board, split into rows of tokens. Blank lines are skipped."""
    return [tokens for line in text.splitlines() if (tokens := line.split())]


def with_usual_health(bundle: Bundle, balance: Mapping[str, int]) -> Bundle:
    """The piece with the hit points that it has when its token gives no number."""
    points = balance.get(f"hit_points.{bundle[Kind].name}")
    return bundle if points is None else bundle.changed(Health(points))


def read_token(token: str, layer: str, catalog: Catalog, balance: Mapping[str, int]) -> Bundle:
    spellings = _spellings(catalog, layer)
    word = token.lower()
    stem = word
    while (
        stem not in spellings and stem[-1:].isascii() and stem[-1:].isdigit() and len(word) - len(stem) < 20
    ):
        stem = stem[:-1]
    if stem not in spellings:
        known = [spelling or "a number" for spelling in _examples(catalog, layer)]
        raise TokenError(f"{shown(token)} is not a known token or piece; {suggestion(stem, known)}")
    bundle = spellings[stem]
    digits = word[len(stem) :]
    piece = catalog.of(bundle)
    counter = counter_of(piece)
    if not digits:
        return with_usual_health(bundle, balance)
    if counter is None:
        raise TokenError(f"{shown(token)}: a {piece.name} takes no number; write {shown(token[: len(stem)])}")
    if len(digits) > 9 or not 1 <= int(digits) <= piece.most:
        what = "hit points" if counter is Health and stem else "number"
        raise TokenError(f"{shown(token)}: the {what} of a {piece.name} must be from 1 to {piece.most}")
    return bundle.changed(counter(int(digits)))  # type: ignore[call-arg]


@lru_cache(maxsize=1024)
def write_token(bundle: Bundle, catalog: Catalog) -> str:
    piece = catalog.of(bundle)
    token = glyph_of(bundle, piece)
    if piece.coloured:
        colour = bundle.get(Colour)
        token = (ANY if colour is None else write_token(catalog[colour.name].make(), catalog)) + token
    return token if (number := number_of(bundle, piece)) is None else f"{token}{number}"


def glyph_of(bundle: Bundle, piece: Piece) -> str:
    glyphs = _glyphs(piece)
    return next((glyph for glyph, look in glyphs.items() if set(look) <= set(bundle.components)), piece.name)


def number_of(bundle: Bundle, piece: Piece) -> int | None:
    counter = counter_of(piece)
    return None if counter is None else astuple(bundle[counter])[0]  # type: ignore[arg-type]


def counter_of(piece: Piece) -> type[Component] | None:
    """The type of component that the number in the piece's token sets, if it takes one."""
    return piece.number or (Health if Health in piece.make() else None)


def _glyphs(piece: Piece) -> dict[str, tuple[Component, ...]]:
    if isinstance(piece.glyph, Mapping):
        return {glyph: (look,) for glyph, look in piece.glyph.items()}
    return {} if piece.glyph is None else {piece.glyph: ()}


def _written(catalog: Catalog, layer: str) -> list[Piece]:
    return [piece for piece in catalog.pieces if piece.layer == layer and piece.glyph is not None]


def _examples(catalog: Catalog, layer: str) -> list[str]:
    pieces = _written(catalog, layer)
    glyphs = [(ANY if piece.coloured else "") + glyph for piece in pieces for glyph in _glyphs(piece)]
    return [ANY, *glyphs, *(piece.name for piece in pieces if not piece.coloured)]


@lru_cache(maxsize=64)
def _spellings(catalog: Catalog, layer: str) -> dict[str, Bundle]:
    """Every way to write a piece of this layer without its number, in small letters."""
    return {
        word: bundle
        for piece in _written(catalog, layer)
        for word, bundle in spellings_of(piece, catalog).items()
    }


def spellings_of(piece: Piece, catalog: Catalog) -> dict[str, Bundle]:
    """Every way to write the piece without its number, in lower case, with the bundle that each gives."""
    colours: dict[str, tuple[Component, ...]] = {ANY: ()}
    colours |= {glyph: (Colour(name),) for name in catalog.colours for glyph in _glyphs(catalog[name])}
    return {
        (prefix + word).lower(): piece.make(*look, *colour)
        for word, look in {piece.name: (), **_glyphs(piece)}.items()
        for prefix, colour in (colours if piece.coloured else {"": ()}).items()
    }
