"""A world from a board written as text, for a piece's card or a test. No opening is dealt, and nothing is checked."""

from collections.abc import Mapping
from dataclasses import replace

from greenhouse.components.traits import PIECES, Falls, Solid, Swappable
from greenhouse.ecs import World, cells_of, mask_of
from greenhouse.files.table import BadKeyError, Table
from greenhouse.files.text import parse_toml
from greenhouse.levels.beds import read_pieces_and_goals
from greenhouse.levels.board import Grid, read_layers
from greenhouse.levels.library import level_text, shipped_file, shipped_names
from greenhouse.levels.reader import read_common, shipped_balance
from greenhouse.levels.tokens import ANY
from greenhouse.model import DEFAULT_MODE, Catalog, Level, LevelError, Piece, Problem, empty_world, mode_of


def _unpainted(pen: object, piece: object) -> None:
    pass


_PEBBLE = Piece(name="pebble", title="Pebble", glyph=ANY, traits=(Falls(), Swappable()), paint=_unpainted)
_OUT_OF_REACH = {"type": "score", "target": 10**15}


def board(text: str) -> str:
    """A board in the form that `Bench` prints: a row a line, however it was indented or split by " / "."""
    rows = (row.split() for row in text.replace(" / ", "\n").splitlines())
    return "\n".join(" ".join(row) for row in rows if row)


def _like_the_usual(file: Table, section: Table, catalog: Catalog) -> tuple[Level, Grid]:
    level = read_common(file, "", "<bench>", catalog, shipped_balance())
    level = mode_of(level).read(file, level)
    file.finish()
    return read_layers(section, replace(level, catalog=level.catalog.with_pieces(_PEBBLE)), min_side=1)


def _bed(file: Table, section: Table, catalog: Catalog) -> tuple[Level, Grid]:
    mode = file.choice("mode", [DEFAULT_MODE], DEFAULT_MODE)
    level = Level(
        mode=mode,
        name="Bench",
        origin="<bench>",
        source="",
        catalog=catalog.for_mode(mode).with_pieces(_PEBBLE),
        balance=shipped_balance(),
        moves=file.integer("moves", default=20),
        random_seed=file.integer("random_seed", 0, 2**32 - 1, default=1),
        stars=tuple(file.items("stars", [])),
    )
    level, tokens = read_layers(section, level, min_side=1)
    level = read_pieces_and_goals(file, level)
    file.finish()
    return level, tokens


def sketch(pieces: str, level: str, catalog: Catalog, layers: Mapping[str, str]) -> World:
    """`level` holds any other keys of a level file. A dot is a piece that falls and swaps but never matches."""
    keys = parse_toml(level)
    section = Table({layer: board(text) for layer, text in {PIECES: pieces, **layers}.items()})
    try:
        if (mode := Table(keys).choice("mode", catalog.modes, DEFAULT_MODE)) != DEFAULT_MODE:
            usual = catalog.modes[mode].usual_level or shipped_names(mode)[0]
            file = Table({**parse_toml(level_text(shipped_file(usual))), **keys})
            made, tokens = _like_the_usual(file, section, catalog)
        else:
            made, tokens = _bed(Table({"goals": [_OUT_OF_REACH], **keys}), section, catalog)
    except BadKeyError as error:
        raise LevelError("<bench>", Problem(error.key, error.reason)) from None
    unwritten = mask_of(*(cell for cell, token in tokens.items() if token == ANY)) & ~made.where(Solid)
    made = made.with_pieces(*((cell, _PEBBLE.make()) for cell in cells_of(unwritten)))
    world = empty_world(made, made.random_seed)
    world.spawn(*made.layout)
    return world
