"""From the text of a level file to a checked level."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, cast

from greenhouse.board.writes.stream import MAX_SEED
from greenhouse.files.shipped import shipped_table
from greenhouse.files.table import BadKeyError, Table, plain_name
from greenhouse.files.text import KIB, FileError, check_size, parse_toml, tidy
from greenhouse.levels.runaway import refuse_runaway
from greenhouse.model import (
    DEFAULT_MODE,
    FAULTS,
    Catalog,
    Level,
    LevelError,
    Problem,
    blame,
    empty_world,
    mode_of,
)

FORMAT = 1
LARGEST_FILE = 256 * KIB
LONGEST_NAME = 200
LONGEST_LINE = 2000


@cache
def shipped_balance() -> Mapping[str, int]:
    sections = shipped_table("balance")
    return {f"{section}.{key}": number for section, keys in sections.items() for key, number in keys.items()}


def read_level(
    text: str,
    origin: str,
    catalog: Catalog,
    balance: Mapping[str, int] | None = None,
    mods: Collection[str] | None = None,
    quick: bool = False,
) -> Level:
    """Raises `LevelError`. A saved game passes the balance numbers and the mods that it was played with.

    Otherwise the level gets the fewest mods that it loads with, so no other mod can change or break it.
    `quick` leaves out the search for a cascade that never ends, which may take a second.
    """
    try:
        check_size(len(text), LARGEST_FILE)
        check_size(len(text.encode(errors="replace")), LARGEST_FILE)
        keys = parse_toml(text := tidy(text))
        asked = _mods_asked_for(Table(keys), catalog)
    except FileError as error:
        raise _refusal(origin, error) from None

    def using(names: Iterable[str]) -> Level:
        return _read(keys, text, origin, catalog.with_only(names), {**shipped_balance(), **(balance or {})})

    if mods is not None:
        return using(mods)
    its_own = origin.partition("/")[0] if origin in catalog.levels else None
    always = (m.mod.name for m in catalog.mods if m.mod.systems or m.mod.boosters or m.mod.name == its_own)
    level = _with_fewest_mods(using, {*asked, *always}, catalog)
    if not quick:
        refuse_runaway(level)
    return level


def _with_fewest_mods(using: Callable[[Iterable[str]], Level], needed: set[str], catalog: Catalog) -> Level:
    """None or one besides those needed is by far the commonest, so those are tried first."""
    spare = [name for name in catalog.mod_versions if name not in needed]
    for extra in ([], *([name] for name in spare)) if spare else ():
        with suppress(LevelError):
            return using([*needed, *extra])
    level = using(catalog.mod_versions)
    for name in spare:
        with suppress(LevelError):
            level = using(level.catalog.mod_versions.keys() - {name})
    return level


def mods_listed(file: Table) -> list[str]:
    return [plain_name(str(name)) for name in file.items("mods", [])]


def _mods_asked_for(file: Table, catalog: Catalog) -> list[str]:
    if lack := catalog.lacks(names := mods_listed(file)):
        raise file.error("mods", f"the level {lack}")
    return names


def _refusal(origin: str, error: FileError) -> LevelError:
    if isinstance(error, BadKeyError):
        return LevelError(origin, Problem(error.key, error.reason))
    return LevelError(origin, Problem("", f"the file {error}"))


def _read(
    keys: dict[str, Any], text: str, origin: str, catalog: Catalog, balance: Mapping[str, int]
) -> Level:
    try:
        file = Table(keys)
        level = read_common(file, text, origin, catalog, balance)
        level = cast("Level", mode_of(level).read(file, level))
        file.finish()
        problems = [
            problem for piece in level.catalog.pieces if piece.check for problem in piece.check(level)
        ]
        if errors := [problem for problem in problems if not problem.warning]:
            raise LevelError(origin, *errors)
        mode_of(level).open(empty_world(level, level.random_seed))
    except FileError as error:
        raise _with_advice(_refusal(origin, error), catalog) from None
    except LevelError as error:
        raise _with_advice(error, catalog) from None
    except FAULTS as error:
        if fault := blame(error, catalog):
            raise LevelError(origin, Problem("", fault)) from error
        raise
    return replace(level, warnings=(*level.warnings, *problems))


def _with_advice(error: LevelError, catalog: Catalog) -> LevelError:
    """An unknown word may be the name of a mod that is not loaded."""
    first = error.problems[0]
    if lack := catalog.lacks(name for name in catalog.absent if f'"{name}' in first.reason.lower()):
        first = Problem(first.key, f"{first.reason}; perhaps the level {lack}", first.cell)
    return LevelError(error.origin, first, *error.problems[1:])


def read_common(file: Table, text: str, origin: str, catalog: Catalog, balance: Mapping[str, int]) -> Level:
    if (version := file.integer("format")) > FORMAT:
        reason = f"is {version}, but this Greenhouse reads formats up to {FORMAT}; install a newer Greenhouse"
        raise file.error("format", reason)
    mode = file.choice("mode", catalog.modes, DEFAULT_MODE)
    file.items("mods", [])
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
