"""Reading a story's [[tokens]] sections, and making a piece for each."""

from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase

from greenhouse.art.fonts import can_set
from greenhouse.files.table import Table, plain_name
from greenhouse.files.text import FileError, shown
from greenhouse.files.watching import stamp_of
from greenhouse.levels.beside import check_picture_name, picture_beside
from greenhouse.levels.mistakes import Mistakes
from greenhouse.model import Catalog, Level, Piece
from greenhouse.modes.pills.tokens import PLAIN_SHAPE, SHAPES, Look, token

TOKEN_KEYS = ("name", "colour", "shape", "label", "picture")
LONGEST_TOKEN_LABEL = 10


def read_look(section: Table, level: Level, mistakes: Mistakes) -> Look:
    look = Look(
        mistakes.attempt(_shape, section) or PLAIN_SHAPE,
        mistakes.attempt(_label, section, mistakes) or "",
    )
    if not (name := (mistakes.attempt(section.text, "picture", "") or "").strip()):
        return look
    try:
        check_picture_name(name)
        look = look._replace(file_name=name)
        return look._replace(picture=(path := picture_beside(level, name)), stamp=stamp_of(path))
    except FileError as error:
        reason = f"{shown(name)} {error}. For now, the token is drawn as a shape"
        mistakes.add(section.error("picture", reason), warning=True)
        return look


def _shape(section: Table) -> str:
    if "shape" not in section and ("label" in section or "picture" in section):
        return PLAIN_SHAPE
    written = section.text("shape")
    if (shape := plain_name(written)) not in SHAPES:
        raise section.error(
            "shape",
            f"{shown(written)} is not one of the shapes, which are {', '.join(SHAPES)}. "
            "For anything else, give the token a label or a picture",
        )
    return shape


def _label(section: Table, mistakes: Mistakes) -> str:
    label = " ".join(section.text("label", "", LONGEST_TOKEN_LABEL).split())
    if all(map(can_set, label)):
        return label
    reason = (
        f"{shown(label)} is left off, since the game's letters do not include it; a picture can show anything"
    )
    mistakes.add(section.error("label", reason), warning=True)
    return ""


def warn_of_twins(
    sections: Sequence[Table], tokens: Sequence[tuple[str, str, Look]], mistakes: Mistakes
) -> None:
    """Warn of two tokens that look the same. A bot can tell them apart, so its wins would not reveal this."""
    first_with: dict[tuple[str, Look], str] = {}
    for section, (title, colour, look) in zip(sections, tokens, strict=True):
        if (twin := first_with.setdefault((colour, look), title)) != title:
            reason = f"{shown(title)} looks just like {shown(twin)}; give it another colour, shape, label or picture"
            mistakes.add(section.error("name", reason), warning=True)


def with_tokens(tokens: Sequence[tuple[str, str, Look]], others: Catalog) -> Catalog:
    """The catalog with a piece added for each token, which is given as its title, colour and look."""
    labels = [look.label for _, _, look in tokens]
    return _catalog(
        tuple(
            (title, colour, look._replace(shares_label=labels.count(look.label) > 1))
            for title, colour, look in tokens
        ),
        others,
    )


@lru_cache(maxsize=16)
def _catalog(tokens: tuple[tuple[str, str, Look], ...], others: Catalog) -> Catalog:
    """Each token's glyph is the first letter of its name that no earlier token has."""
    pieces: list[Piece] = []
    for title, colour, look in tokens:
        free = [letter for letter in plain_name(title) + ascii_lowercase if letter in ascii_lowercase]
        glyph = next(letter for letter in free if all(piece.glyph != letter for piece in pieces))
        pieces.append(token(plain_name(title), title, glyph, colour, look))
    return others.with_pieces(*pieces)
