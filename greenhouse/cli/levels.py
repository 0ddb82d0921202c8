"""`greenhouse check`, and loading levels and packs for the other commands."""

from datetime import UTC, datetime

from greenhouse.bots.trials import conclude
from greenhouse.cli.console import fail, say, warn
from greenhouse.language.catalogs import catalogs_of, read_catalog
from greenhouse.levels.library import grown_daily, load_level
from greenhouse.levels.packs import Pack, find_pack
from greenhouse.levels.past_days import past_day
from greenhouse.levels.shelf import pack_file_in
from greenhouse.model import Catalog, Level, LevelError, Problem
from greenhouse.progress.daily import grow_daily
from greenhouse.workshop.lesson_check import lesson_problems
from greenhouse.workshop.winnable import unwinnable


def _load(name: str, catalog: Catalog) -> Level:
    today = datetime.now(UTC).date()
    if mode := grown_daily(name.lower(), catalog):
        return conclude(grow_daily(mode, catalog, today))
    if past := past_day(name.lower(), catalog):
        if past[1] >= today:
            raise LevelError(name, Problem("", f"that day is not over; today's is {past[0].daily}"))
        return conclude(grow_daily(past[0], catalog, past[1], late=True))
    return load_level(name, catalog)


def level_or_exit(catalog: Catalog, name: str) -> Level:
    """Load a level or a daily.

    Warnings about the file are printed; those about its design are left to `check`.
    """
    try:
        level = _load(name, catalog)
    except LevelError as error:
        fail(str(error))
    for problem in level.warnings:
        if not problem.key:
            warn(f"{level.origin}: {problem}")
    return level


def _problem_lines(pack: Pack) -> list[str]:
    place = pack_file_in(pack.folder) if pack.folder else None
    lines = [f"{place or pack.name}: {'warning' if p.warning else 'error'}: {p}" for p in pack.problems]
    return lines + [f"{pack.name}: error: there is no level in it"] * (not pack.beds)


def _is_sound(pack: Pack) -> bool:
    return bool(pack.beds) and all(problem.warning for problem in pack.problems)


def level_names_or_exit(catalog: Catalog, name: str) -> list[str]:
    """The levels of the pack with this name, in order. If it is not a pack, just the name itself."""
    if (pack := find_pack(name, catalog)) is None:
        return [name]
    exit_unless_sound(pack)
    return [bed.level for bed in pack.beds]


def exit_unless_sound(pack: Pack) -> None:
    for line in _problem_lines(pack):
        warn(line)
    if not _is_sound(pack):
        raise SystemExit(1)


def check_levels(catalog: Catalog, names: list[str]) -> None:
    sound = [
        _check_pack(pack, catalog) if (pack := find_pack(name, catalog)) else _check_level(name, catalog)
        for name in names
    ]
    if not all(sound):
        raise SystemExit(1)


def _check_pack(pack: Pack, catalog: Catalog) -> bool:
    sound = [_check_level(bed.level, catalog) for bed in pack.beds]
    for line in _problem_lines(pack):
        say(line)
    for path in catalogs_of(pack.folder).values() if pack.folder else ():
        for fault in read_catalog(path).faults:
            say(f"{path}: warning: the file {fault}")
    if whole := all(sound) and _is_sound(pack):
        say(f'{pack.name}: ok, the pack "{pack.title}", of {len(sound)}')
    return whole


def _check_level(name: str, catalog: Catalog) -> bool:
    try:
        level = _load(name, catalog)
    except LevelError as error:
        for problem in error.problems:
            say(f"{error.origin}: error: {problem}")
        return False
    for warning in (*level.warnings, *lesson_problems(level), *unwinnable(level)):
        say(f"{level.origin}: warning: {warning}")
    say(f'{level.origin}: ok, "{level.name}"')
    return True
