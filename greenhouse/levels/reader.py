"""From the text of a level file to a checked level."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache

from greenhouse.actions.stream import MAX_SEED
from greenhouse.components.catalog import Catalog
from greenhouse.components.level import Level, LevelError, Problem
from greenhouse.files.shipped import shipped_table
from greenhouse.files.table import BadKeyError, Table
from greenhouse.files.text import KIB, FileError, check_size, parse_toml, tidy
from greenhouse.levels.garden import read_garden
from greenhouse.levels.pills import read_pills
from greenhouse.levels.weave import read_weave
from greenhouse.modes import MODES, empty_world

FORMAT = 1
LARGEST_FILE = 256 * KIB
LONGEST_NAME = 200
LONGEST_LINE = 2000

READERS: dict[str, Callable[[Table, Level], Level]] = {
    "garden": read_garden,
    "weave": read_weave,
    "pills": read_pills,
}


@cache
def shipped_balance() -> Mapping[str, int]:
    sections = shipped_table("balance")
    return {f"{section}.{key}": number for section, keys in sections.items() for key, number in keys.items()}


def read_level(text: str, origin: str, catalog: Catalog, balance: Mapping[str, int] | None = None) -> Level:
    """Raises `LevelError`. A saved game passes the balance numbers that it was played with."""
    try:
        check_size(len(text), LARGEST_FILE)
        check_size(len(text.encode(errors="replace")), LARGEST_FILE)
        text = tidy(text)
        file = Table(parse_toml(text))
        level = read_common(file, text, origin, catalog, {**shipped_balance(), **(balance or {})})
        level = READERS[level.mode](file, level)
        file.finish()
    except BadKeyError as error:
        raise LevelError(origin, Problem(error.key, error.reason)) from None
    except FileError as error:
        raise LevelError(origin, Problem("", f"the file {error}")) from None

    problems = [problem for piece in level.catalog.pieces if piece.check for problem in piece.check(level)]
    if errors := [problem for problem in problems if not problem.warning]:
        raise LevelError(origin, *errors)
    MODES[level.mode].open(empty_world(level, level.random_seed))
    return replace(level, warnings=(*level.warnings, *problems))


def read_common(file: Table, text: str, origin: str, catalog: Catalog, balance: Mapping[str, int]) -> Level:
    if (version := file.integer("format")) > FORMAT:
        reason = f"is {version}, but this Greenhouse reads formats up to {FORMAT}; install a newer Greenhouse"
        raise file.error("format", reason)
    mode = file.choice("mode", READERS, "garden")
    if not (name := _line(file.text("name", longest=LONGEST_NAME))):
        raise file.error("name", "is empty; give the level a name")
    return Level(
        mode=mode,
        name=name,
        origin=origin,
        source=text,
        catalog=catalog.for_mode(mode),
        balance=balance,
        flavour=_line(file.text("flavour", "", LONGEST_LINE)),
        tip=_line(file.text("tip", "", LONGEST_LINE)),
        random_seed=file.integer("random_seed", 0, MAX_SEED, default=1),
        undo=file.flag("undo", True),
    )


def _line(text: str) -> str:
    return " ".join(text.split())
