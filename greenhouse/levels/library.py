"""Loading a level by its shipped name, a mod's name for it, or its path."""

import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from greenhouse.files.paths import real_path, stored_path
from greenhouse.files.shipped import DATA
from greenhouse.files.table import suggestion
from greenhouse.files.text import Doubt, FileError, ignore, notepads_name, read_text, tidy
from greenhouse.levels.mistakes import problem_of
from greenhouse.levels.past_days import past_day
from greenhouse.levels.reader import LARGEST_FILE, read_level
from greenhouse.model import Catalog, FullMode, Level, LevelError, Problem

_PARSED = "<level text>"
_SHIPPED = DATA / "levels"
PACK_FILE = "pack.toml"


@cache
def shipped_names(folder: str = "") -> tuple[str, ...]:
    """The names of the shipped levels in a folder, or in all, in playing order: "garden/01" and so on."""
    paths = (path for path in (_SHIPPED / folder).rglob("*.toml") if path.name != PACK_FILE)
    return tuple(sorted(path.relative_to(_SHIPPED).with_suffix("").as_posix() for path in paths))


def numbered_names(folder: str) -> tuple[str, ...]:
    """The shipped levels in a folder whose names are numbers, which make up a campaign."""
    return tuple(name for name in shipped_names(folder) if name.rpartition("/")[2].isdigit())


def shipped_file(name: str) -> Path:
    return _SHIPPED / f"{name}.toml"


def named_source(name: str, catalog: Catalog) -> str | Path | None:
    """The text or file of a shipped level or a mod's. None if no level has that name."""
    name = name.lower()
    return shipped_file(name) if name in shipped_names() else catalog.levels.get(name)


def load_level(name: str | os.PathLike[str], catalog: Catalog, quick: bool = False) -> Level:
    """Load a level by name or path. Raises `LevelError`. For `quick`, see `read_level`."""
    origin = stored_path(os.fspath(name))
    if source := isinstance(name, str) and named_source(name, catalog):
        origin = origin.lower()
    elif not os.path.lexists(source := Path(name)):
        raise LevelError(origin, Problem("", _why_missing(origin, catalog)))
    doubts: list[str] = []
    try:
        text = level_text(source, doubts.append)
    except FileError as error:
        raise LevelError(origin, problem_of(error)) from None
    level = read_level(text, origin, catalog, quick=quick)
    return replace(
        level,
        warnings=(*(Problem("", f"the file {doubt}", warning=True) for doubt in doubts), *level.warnings),
    )


def grown_daily(name: str, catalog: Catalog) -> FullMode | None:
    """The game whose daily level has this name, if that level is generated and has no file."""
    return next((mode for mode in catalog.modes.values() if mode.generate and mode.daily == name), None)


def level_text(source: str | Path, doubt: Doubt = ignore) -> str:
    """The text of a level, given its file or the text itself. Raises `FileError`."""
    return source if isinstance(source, str) else read_text(source, LARGEST_FILE, doubt)


def _why_missing(name: str, catalog: Catalog) -> str:
    if (mod := name.partition("/")[0]) in catalog.absent:
        return f"the level {catalog.lacks([mod])}"
    for daily in filter(None, (mode.daily for mode in catalog.modes.values())):
        if f"{name}/".startswith(f"{daily}/"):
            return f"only the game and its commands open a day's level, as {daily} or with a date, as {daily}/2026-12-01"
    if Path(name).name and os.path.lexists(twin := notepads_name(Path(name))):
        return f"there is no such file, but there is {twin}"
    names = (*shipped_names(), *catalog.levels)
    hint = suggestion(re.sub(r"/(\d)$", r"/0\1", name), names)
    hint = hint if hint.endswith("?") else f"shipped levels have names such as {names[0]}"
    return f"there is no such file or shipped level; {hint}"


def was_edited(level: Level, name: str, catalog: Catalog) -> bool:
    """Whether the level's file has changed since it was read. False if it has gone, or never had one."""
    try:
        return _has_a_file(level, catalog) and level.source != tidy(
            level_text(named_source(name, catalog) or Path(real_path(name)))
        )
    except FileError:
        return False


def _has_a_file(level: Level, catalog: Catalog) -> bool:
    return level.origin != _PARSED and not (
        grown_daily(level.origin, catalog) or past_day(level.origin, catalog)
    )


def reload_level(level: Level, name: str, catalog: Catalog) -> Level:
    """Read the level again, from its file if it has one. Raises `LevelError`."""
    if not _has_a_file(level, catalog):
        return read_level(level.source, level.origin, catalog)
    return load_level(real_path(name), catalog)


def parse_level(text: str, catalog: Catalog, quick: bool = False) -> Level:
    """Read a level from the text of a level file. Raises `LevelError`."""
    return read_level(text, _PARSED, catalog, quick=quick)
