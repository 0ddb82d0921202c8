"""Turning the text of a level file into a checked `Level`, and working out which mods it needs."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, cast

from greenhouse.board.writes.stream import MAX_SEED
from greenhouse.components.traits import Kind
from greenhouse.files.shipped import is_shipped, shipped_table
from greenhouse.files.table import Table, canonical, plain_name
from greenhouse.files.text import KIB, FileError, check_size, one_line, parse_toml, tidy
from greenhouse.levels.mistakes import Mistakes, every_mistake, hand_written_mode, problem_of, with_lines
from greenhouse.levels.runaway import refuse_runaway
from greenhouse.model import (
    DEFAULT_MODE,
    FAULTS,
    Catalog,
    Installed,
    Level,
    LevelError,
    Problem,
    audit,
    blame,
    empty_world,
    mode_of,
)

FORMAT = 1
LARGEST_FILE = 256 * KIB
LONGEST_NAME = 200
LONGEST_LINE = 2000
_SHARED_KEYS = ("format", "name", "flavour", "tip", "random_seed", "undo")
_STAND_INS = {"format": FORMAT, "name": "?"}


@cache
def shipped_balance() -> Mapping[str, int]:
    """The numbers in data/balance.toml, under keys such as "points.spare_move"."""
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
    """Read and check a level. Raises `LevelError`.

    A saved game passes the balance numbers and the mods that it was played with. Otherwise the level gets the
    fewest mods that it loads with, so no other mod can change or break it. `quick` skips the search for a
    cascade that never ends, which may take a second.
    """
    try:
        check_size(len(text), LARGEST_FILE)
        check_size(len(text.encode(errors="replace")), LARGEST_FILE)
    except FileError as error:
        raise LevelError(origin, problem_of(error)) from None
    text, numbers = tidy(text), {**shipped_balance(), **(balance or {})}
    if not hand_written_mode(text, catalog):
        return _read_text(text, origin, catalog, numbers, mods, quick)
    try:
        level = _read_text(text, origin, catalog, numbers, mods, quick)
    except LevelError as error:
        found = every_mistake(text, lambda keys: _mistakes_in(keys, text, origin, catalog, numbers))
        raise LevelError(origin, *(found or error.problems)) from error.__cause__
    return replace(level, warnings=with_lines(level.warnings, text))


def _mistakes_in(
    keys: dict[str, Any], text: str, origin: str, catalog: Catalog, balance: Mapping[str, int]
) -> list[Problem]:
    """Every problem in the keys.

    Each key that all levels share is tried alone, so that one hides no other.
    """
    mistakes = Mistakes()
    sound = {key: value for key, value in keys.items() if canonical(key) not in _SHARED_KEYS} | _STAND_INS
    for name in _SHARED_KEYS:
        trial = {key: value for key, value in _STAND_INS.items() if key != name}
        trial |= {key: value for key, value in keys.items() if canonical(key) == name}
        if file := mistakes.attempt(Table, trial):
            mistakes.attempt(read_common, file, text, origin, catalog, balance)
    if type(version := keys.get("format")) is int and version > FORMAT:
        return mistakes.errors[:1]
    try:
        _mods_asked_for(Table(sound), catalog)
        _read(sound, text, origin, catalog, balance)
    except FileError as error:
        return [*mistakes.errors, problem_of(error)]
    except LevelError as error:
        return [*mistakes.errors, *error.problems]
    return mistakes.errors


def _read_text(
    text: str,
    origin: str,
    catalog: Catalog,
    balance: Mapping[str, int],
    mods: Collection[str] | None,
    quick: bool,
) -> Level:
    try:
        keys = parse_toml(text)
        asked = _mods_asked_for(Table(keys), catalog)
    except FileError as error:
        raise LevelError(origin, problem_of(error)) from None

    def using(names: Iterable[str]) -> Level:
        return _read(keys, text, origin, catalog.with_only(names), balance)

    if mods is not None:
        return using(mods)
    its_own = [origin.partition("/")[0]] if origin in catalog.levels else []
    level = with_needed_mods(using, Table(keys), {*asked, *its_own}, catalog)
    if not quick:
        refuse_runaway(level)
    return with_boosters(level, catalog)


def with_needed_mods(
    using: Callable[[Iterable[str]], Level], file: Table, asked: set[str], catalog: Catalog
) -> Level:
    """The level with the fewest mods that it loads with, plus those that act on every level of its game.

    `using` reads the level with the mods that it is given.
    """
    mode = plain_name(str(file.value("mode", DEFAULT_MODE)))
    asked |= {m.mod.name for m in catalog.mods if any(graft.mode == mode for graft in m.mod.grafts)}
    if mode == DEFAULT_MODE:
        asked |= {
            m.mod.name for m in catalog.mods if m.mod.systems or (m.mod.boosters and not _inert(m, catalog))
        }
    level = _with_fewest_mods(using, asked, catalog)
    # A level that was written for a mod's word still means the mod's piece, now that a built-in one has that word too.
    for m in () if is_shipped(level.origin) else catalog.mods:
        if any(level.starting(Kind(piece.name)) for piece in catalog.displaced_by(m)):
            with suppress(LevelError):
                level = using({*level.catalog.mod_versions, m.mod.name})
    return level


def _inert(installed: Installed, catalog: Catalog) -> bool:
    """Whether the mod's pieces change nothing on a level that holds none of them."""
    return not catalog.displaced_by(installed) and not any(
        piece.systems or piece.configure or piece.check for piece in installed.mod.pieces
    )


def with_spare_mods(level: Level, catalog: Catalog, names: Iterable[str]) -> Level:
    """The same level with these mods in its catalog, marked as available but not required."""
    if not (spare := tuple(name for name in names if name not in level.catalog.mod_versions)):
        return level
    wider = catalog.with_only((*level.catalog.mod_versions, *spare)).for_mode(level.mode)
    return replace(level, catalog=wider).with_option("spare_mods", spare)


def with_boosters(level: Level, catalog: Catalog) -> Level:
    """The level with the boosters' mods available. A game requires one only once it has used its booster."""
    names = (m.mod.name for m in catalog.mods if m.mod.boosters and not m.mod.systems and _inert(m, catalog))
    return with_spare_mods(level, catalog, names) if mode_of(level).boosters else level


def _with_fewest_mods(using: Callable[[Iterable[str]], Level], needed: set[str], catalog: Catalog) -> Level:
    """Most levels need at most one mod besides `needed`, so those cases are tried first."""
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
        mode_of(level).open(world := empty_world(level, level.random_seed))
        audit(world)
    except FileError as error:
        raise _with_advice(LevelError(origin, problem_of(error)), catalog) from None
    except LevelError as error:
        raise _with_advice(error, catalog) from None
    except FAULTS as error:
        if fault := blame(error, catalog):
            raise LevelError(origin, Problem("", fault)) from error
        raise
    return replace(level, warnings=(*level.warnings, *problems))


def _with_advice(error: LevelError, catalog: Catalog) -> LevelError:
    """Add a hint if the unknown word in the error is the name of a mod that is not loaded."""
    first = error.problems[0]
    if lack := catalog.lacks(name for name in catalog.absent if f'"{name}' in first.reason.lower()):
        first = Problem(first.key, f"{first.reason}; perhaps the level {lack}", first.cell)
    return LevelError(error.origin, first, *error.problems[1:])


def read_common(file: Table, text: str, origin: str, catalog: Catalog, balance: Mapping[str, int]) -> Level:
    """Read the keys that every game's levels have. The result has no board yet."""
    if (version := file.integer("format")) > FORMAT:
        reason = f"is {version}, but this Greenhouse reads formats up to {FORMAT}; install a newer Greenhouse"
        raise file.error("format", reason)
    mode = file.choice("mode", catalog.modes, DEFAULT_MODE)
    file.items("mods", [])
    if not (name := one_line(file.text("name", longest=LONGEST_NAME))):
        raise file.error("name", "is empty; give the level a name")
    return Level(
        mode=mode,
        name=name,
        origin=origin,
        source=text,
        catalog=catalog.for_mode(mode),
        balance=balance,
        flavour=one_line(file.text("flavour", "", LONGEST_LINE)),
        tip=one_line(file.text("tip", "", LONGEST_LINE)),
        random_seed=file.integer("random_seed", 0, MAX_SEED, default=1),
        undo=file.flag("undo", True),
        move_types=catalog.modes[mode].move_names,
    )
