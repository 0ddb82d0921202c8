"""Building a world from a board written as text, for a piece's card or a test.

Nothing is dealt or checked.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from greenhouse.board.writes.stream import MAX_SEED
from greenhouse.components.traits import PIECES, Falls, Solid, Swappable
from greenhouse.ecs import World, cells_of, mask_of
from greenhouse.files.table import BadKeyError, Table
from greenhouse.files.text import parse_toml
from greenhouse.levels.beds import read_pieces_and_goals
from greenhouse.levels.board import Grid, read_layers
from greenhouse.levels.library import level_text, shipped_file, shipped_names
from greenhouse.levels.mistakes import problem_of
from greenhouse.levels.reader import (
    mods_listed,
    read_common,
    shipped_balance,
    with_needed_mods,
    with_spare_mods,
)
from greenhouse.levels.tokens import ANY, token_rows
from greenhouse.model import (
    DEFAULT_MODE,
    Catalog,
    FullMode,
    Level,
    LevelError,
    Piece,
    empty_world,
    mode_of,
)
from greenhouse.model.checked_world import CheckedWorld


def _unpainted(pen: object, piece: object) -> None:
    pass


_PEBBLE = Piece(name="pebble", title="Pebble", glyph=ANY, traits=(Falls(), Swappable()), paint=_unpainted)
_NO_RULES = ("format", "name", "flavour", "undo", "lesson", "board")
_OUT_OF_REACH = {"type": "score", "target": 10**15}


def board(text: str) -> str:
    """A board in the form that `Bench` prints: a row a line, however it was indented or split by " / "."""
    return "\n".join(map(" ".join, token_rows(text.replace(" / ", "\n"))))


def _level_of_own_format(file: Table, section: Table, catalog: Catalog) -> tuple[Level, Grid]:
    """For a game that is not played on beds: its usual level, with the sketched board."""
    level = read_common(file, "", "<bench>", catalog, shipped_balance())
    level = mode_of(level).read(file, level)
    file.finish()
    return read_layers(section, level, min_side=1)


def _bed(file: Table, section: Table, catalog: Catalog) -> tuple[Level, Grid]:
    mode = file.choice("mode", catalog.modes, DEFAULT_MODE)
    file.items("mods", [])
    level = Level(
        mode=mode,
        name="Bench",
        origin="<bench>",
        source="",
        catalog=catalog.for_mode(mode),
        balance=shipped_balance(),
        moves=file.integer("moves", default=20),
        random_seed=file.integer("random_seed", 0, MAX_SEED, default=1),
        stars=tuple(file.items("stars", [])),
    )
    level, tokens = read_layers(section, level, min_side=1)
    level = read_pieces_and_goals(file, level)
    file.finish()
    return level, tokens


def _usual_rules(mode: FullMode) -> dict[str, Any]:
    """The default keys of a sketch, for a game that is played on beds."""
    if mode.usual_level is None:
        return {"goals": [_OUT_OF_REACH]}
    keys = parse_toml(level_text(shipped_file(mode.usual_level)))
    return {key: value for key, value in keys.items() if key not in _NO_RULES}


def _sketched(keys: dict[str, Any], grids: Mapping[str, str], catalog: Catalog) -> Level:
    try:
        if catalog.has_beds(mode := Table(keys).choice("mode", catalog.modes, DEFAULT_MODE)):
            level, tokens = _bed(Table({**_usual_rules(catalog.modes[mode]), **keys}), Table(grids), catalog)
        else:
            usual = catalog.modes[mode].usual_level or shipped_names(mode)[0]
            file = Table({**parse_toml(level_text(shipped_file(usual))), **keys})
            level, tokens = _level_of_own_format(file, Table(grids), catalog)
    except BadKeyError as error:
        raise LevelError("<bench>", problem_of(error)) from None
    unwritten = mask_of(*(cell for cell, token in tokens.items() if token == ANY)) & ~level.where(Solid)
    return level.with_pieces(*((cell, _PEBBLE.make()) for cell in cells_of(unwritten)))


def sketch(pieces: str, level: str, catalog: Catalog, layers: Mapping[str, str]) -> World:
    """`level` holds any other keys of a level file. A dot is a piece that falls and swaps but never matches.

    Every piece of the catalog is known, but only the mods that a level would use have their systems run.
    """
    keys, catalog = parse_toml(level), catalog.with_pieces(_PEBBLE)
    grids = {layer: board(text) for layer, text in {PIECES: pieces, **layers}.items()}

    def using(names: Iterable[str]) -> Level:
        return _sketched(keys, grids, catalog.with_only(names))

    needed = with_needed_mods(using, Table(keys), set(mods_listed(Table(keys))), catalog)
    spare = [m.mod.name for m in catalog.mods if not catalog.displaced_by(m)]
    with suppress(LevelError):
        needed = replace(
            needed, options={**using({*spare, *needed.catalog.mod_versions}).options, **needed.options}
        )
    made = with_spare_mods(needed, catalog, spare)
    world = empty_world(made, made.random_seed, CheckedWorld(made))
    world.spawn(*made.layout)
    return world
