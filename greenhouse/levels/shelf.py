"""Listing level files by name and mode, without the cost of loading them."""

import re
from contextlib import suppress
from pathlib import Path

from greenhouse.ecs import Value
from greenhouse.files.folders import levels_folder
from greenhouse.files.table import Table
from greenhouse.files.text import FileError, parse_toml, printable
from greenhouse.files.writing import unused_path, write_atomically
from greenhouse.levels.library import level_text, shipped_file
from greenhouse.levels.reader import LONGEST_NAME
from greenhouse.model import DEFAULT_MODE, Catalog


class Listing(Value):
    level: str
    """What `load_level` takes."""
    name: str
    mode: str
    changed: int = 0


_ENDINGS = (".toml", ".toml.txt")
"""Notepad adds the second without showing it."""
_known: dict[str, tuple[object, Listing]] = {}


def own_levels(catalog: Catalog) -> list[Listing]:
    """The files in the player's levels folder. One that cannot be read is listed by its file name."""
    try:
        paths = sorted(path for path in levels_folder().rglob("*") if path.name.lower().endswith(_ENDINGS))
        return [
            _listing(str(path), path, path.stat().st_mtime_ns, tuple(catalog.modes))
            for path in paths
            if path.is_file() and not path.name.startswith(".")
        ]
    except OSError:
        return []


def shipped_listing(name: str, catalog: Catalog) -> Listing:
    return _listing(name, shipped_file(name), 0, tuple(catalog.modes))


def game_levels(mode: str, catalog: Catalog) -> list[Listing]:
    """Those of a mod's game: the ones that mods bring, in their order, and then the player's own."""
    brought = (
        _read_listing(name, source, 0, tuple(catalog.modes)) for name, source in catalog.levels.items()
    )
    return [listing for listing in (*brought, *own_levels(catalog)) if listing.mode == mode]


def _listing(level: str, path: Path, changed: int, modes: tuple[str, ...]) -> Listing:
    """One is kept for each file. A cache of a fixed size would miss every time once there were more files."""
    if level not in _known or _known[level][0] != (changed, modes):
        _known[level] = (changed, modes), _read_listing(level, path, changed, modes)
    return _known[level][1]


def _read_listing(level: str, source: str | Path, changed: int, modes: tuple[str, ...]) -> Listing:
    text, fallback = "", printable(source.name if isinstance(source, Path) else level)
    with suppress(FileError):
        file = Table(parse_toml(text := level_text(source)))
        name = " ".join(file.text("name", longest=LONGEST_NAME).split())
        return Listing(level, name or fallback, file.choice("mode", modes, DEFAULT_MODE), changed)
    # A retelling with a slip in it still belongs in the menu, where opening it says what is wrong.
    meant = re.search(rf"(?im)^\s*mode\s*=\W*({'|'.join(modes)})", text)
    return Listing(level, fallback, meant[1].lower() if meant else DEFAULT_MODE, changed)


def copy_to_own_levels(name: str) -> Path:
    """A shipped level, with its comments, for the player to edit. Raises `OSError`."""
    path = unused_path(levels_folder(), f"my {name.rpartition('/')[2]}", ".toml")
    write_atomically(path, shipped_file(name).read_bytes())
    return path
