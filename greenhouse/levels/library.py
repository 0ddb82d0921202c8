"""Finding levels: by a shipped name, or by a path."""

import os
import re
from functools import cache
from pathlib import Path

from greenhouse.catalog import BUILT_IN
from greenhouse.components.catalog import Catalog
from greenhouse.components.level import Level, LevelError, Problem
from greenhouse.files.shipped import DATA
from greenhouse.files.table import suggestion
from greenhouse.files.text import FileError, printable, read_text
from greenhouse.levels.reader import LARGEST_FILE, read_level

DAILY_BED = "garden/daily"
"""It has no file: it is generated."""
_SHIPPED = DATA / "levels"


@cache
def shipped_names(folder: str = "") -> tuple[str, ...]:
    """Such as "garden/07", in playing order."""
    paths = (_SHIPPED / folder).rglob("*.toml")
    return tuple(sorted(path.relative_to(_SHIPPED).with_suffix("").as_posix() for path in paths))


def load_level(name: str | os.PathLike[str], catalog: Catalog = BUILT_IN) -> Level:
    """Load a shipped level such as "garden/07", or a level file. Raises `LevelError`."""
    origin = printable(os.fspath(name))
    path = Path(name)
    if isinstance(name, str) and name.lower() in shipped_names():
        origin = name.lower()
        path = _SHIPPED / f"{name.lower()}.toml"
    elif isinstance(name, str) and (written := catalog.levels.get(name.lower())):
        if isinstance(written, str):
            return read_level(written, name.lower(), catalog)
        origin, path = name.lower(), written
    elif not os.path.lexists(path):
        if (mod := origin.partition("/")[0]) in catalog.absent:
            raise LevelError(origin, Problem("", f"the level {catalog.lacks([mod])}"))
        names = (*shipped_names(), *catalog.levels)
        hint = suggestion(re.sub(r"/(\d)$", r"/0\1", origin), names)
        hint = hint if hint.endswith("?") else f"shipped levels have names such as {names[0]}"
        raise LevelError(origin, Problem("", f"there is no such file or shipped level; {hint}"))
    try:
        text = read_text(path, LARGEST_FILE)
    except FileError as error:
        raise LevelError(origin, Problem("", f"the file {error}")) from None
    return read_level(text, origin, catalog)


def parse_level(text: str, catalog: Catalog = BUILT_IN) -> Level:
    """Read a level from the text of a level file. Raises `LevelError`."""
    return read_level(text, "<level text>", catalog)
