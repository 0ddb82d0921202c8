"""Finding levels: by a shipped name, or by a path."""

import os
import re
from functools import cache
from pathlib import Path

from greenhouse.files.shipped import DATA
from greenhouse.files.table import suggestion
from greenhouse.files.text import FileError, printable, read_text
from greenhouse.levels.reader import LARGEST_FILE, read_level
from greenhouse.model import Catalog, Level, LevelError, Mode, Problem

_PARSED = "<level text>"
_SHIPPED = DATA / "levels"


@cache
def shipped_names(folder: str = "") -> tuple[str, ...]:
    """Each a game's folder and a file's stem, in playing order."""
    paths = (_SHIPPED / folder).rglob("*.toml")
    return tuple(sorted(path.relative_to(_SHIPPED).with_suffix("").as_posix() for path in paths))


def shipped_file(name: str) -> Path:
    return _SHIPPED / f"{name}.toml"


def named_source(name: str, catalog: Catalog) -> str | Path | None:
    """The text or file of a shipped level or a mod's. None if no level has that name."""
    name = name.lower()
    return shipped_file(name) if name in shipped_names() else catalog.levels.get(name)


def load_level(name: str | os.PathLike[str], catalog: Catalog) -> Level:
    """By a shipped name, a mod's name or a path. Raises `LevelError`."""
    origin = printable(os.fspath(name))
    if source := isinstance(name, str) and named_source(name, catalog):
        origin = origin.lower()
    elif not os.path.lexists(source := Path(name)):
        raise LevelError(origin, Problem("", _why_missing(origin, catalog)))
    try:
        text = level_text(source)
    except FileError as error:
        raise LevelError(origin, Problem("", f"the file {error}")) from None
    return read_level(text, origin, catalog)


def grown_daily(name: str, catalog: Catalog) -> Mode | None:
    """The mode whose daily level this is, if that is generated and has no file."""
    return next((mode for mode in catalog.modes.values() if mode.generate and mode.daily == name), None)


def level_text(source: str | Path) -> str:
    """Raises `FileError`."""
    return source if isinstance(source, str) else read_text(source, LARGEST_FILE)


def _why_missing(name: str, catalog: Catalog) -> str:
    if (mod := name.partition("/")[0]) in catalog.absent:
        return f"the level {catalog.lacks([mod])}"
    names = (*shipped_names(), *catalog.levels)
    hint = suggestion(re.sub(r"/(\d)$", r"/0\1", name), names)
    hint = hint if hint.endswith("?") else f"shipped levels have names such as {names[0]}"
    return f"there is no such file or shipped level; {hint}"


def reload_level(level: Level, name: str, catalog: Catalog) -> Level:
    """From its file as that is now, if it has one. Raises `LevelError`."""
    if level.origin == _PARSED or grown_daily(level.origin, catalog):
        return read_level(level.source, level.origin, catalog)
    return load_level(name, catalog)


def parse_level(text: str, catalog: Catalog) -> Level:
    """Read a level from the text of a level file. Raises `LevelError`."""
    return read_level(text, _PARSED, catalog)
