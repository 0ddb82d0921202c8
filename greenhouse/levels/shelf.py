"""Listing level files with their names and games, without the cost of loading them."""

import os
import re
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from greenhouse.ecs import Value
from greenhouse.files.folders import levels_folder
from greenhouse.files.table import Table
from greenhouse.files.text import FileError, one_line, parse_toml, printable
from greenhouse.files.watching import Stamp
from greenhouse.files.writing import unused_path
from greenhouse.levels.library import PACK_FILE, level_text, load_level, shipped_file
from greenhouse.levels.mistakes import mode_named_in
from greenhouse.levels.reader import LONGEST_NAME
from greenhouse.model import DEFAULT_MODE, Catalog, LevelError


class Listing(Value):
    """What a list of levels shows about one, read without checking the level."""

    level: str
    """The name or path to give to `load_level`."""
    name: str
    mode: str
    changed: int = 0
    """The file's modification time, in nanoseconds."""
    stamp: Hashable = None
    """Differs whenever the file has changed, even if a copy was given the same time."""
    readable: bool = True
    """False if not even its name and game could be read."""


ENDINGS = (".toml", ".toml.txt")
"""The extensions of level files. Notepad adds the ".txt" without showing it."""
DELETED = ".deleted"
"""The hidden folder that holds what was deleted from the folder that it is in."""
_known: dict[str, tuple[object, Listing]] = {}


def _entries(folder: Path) -> list[Path]:
    """The folder's contents in natural order, with 2 before 10."""

    def natural(path: Path) -> tuple[str, str]:
        return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), path.name.lower()), path.name

    with suppress(OSError, ValueError):
        return sorted(folder.iterdir(), key=natural)
    return []


def _is_pack_file(path: Path) -> bool:
    """A level may be called pack.toml too, and is told apart by its board."""
    if path.name.lower() not in (PACK_FILE, f"{PACK_FILE}.txt"):
        return False
    with suppress(FileError):
        return not re.search(r"(?im)^\W*board\b", level_text(path))
    return True


def pack_file_in(folder: Path) -> Path | None:
    return next((path for path in _entries(folder) if _is_pack_file(path) and path.is_file()), None)


def level_files(folder: Path) -> list[Path]:
    named = (p for p in _entries(folder) if p.name.lower().endswith(ENDINGS) and not p.name.startswith("."))
    return [path for path in named if os.path.isfile(path) and not _is_pack_file(path)]  # noqa: PTH113


def own_levels(catalog: Catalog) -> list[Listing]:
    """The files in the player's levels folder, and in any folder within it."""
    found = []
    for folder, within, _ in os.walk(levels_folder()):
        within[:] = sorted(set(within) - {DELETED})
        found += [file_listing(path, catalog) for path in level_files(Path(folder))]
    return found


def file_listing(path: Path, catalog: Catalog) -> Listing:
    """A file that cannot be read is listed under its file name."""
    changed, stamp = 0, None
    with suppress(OSError):
        status = path.stat()
        changed, stamp = status.st_mtime_ns, (Stamp.of(status), status.st_ctime_ns)
    return _listing(str(path), path, tuple(catalog.modes), changed, stamp)


def named_listing(name: str, catalog: Catalog) -> Listing:
    """The listing of a shipped level or a mod's level."""
    if source := catalog.levels.get(name):
        return _read_listing(name, source, tuple(catalog.modes))
    return _listing(name, shipped_file(name), tuple(catalog.modes))


@lru_cache(maxsize=512)
def is_playable(listing: Listing, catalog: Catalog) -> bool:
    with suppress(LevelError):
        return bool(load_level(listing.level, catalog, quick=True))
    return False


def game_levels(mode: str, catalog: Catalog) -> list[Listing]:
    """The levels of a mod's game: those that mods bring, in their order, and then the player's own."""
    brought = (named_listing(name, catalog) for name in catalog.levels)
    return [listing for listing in (*brought, *own_levels(catalog)) if listing.mode == mode]


def _listing(
    level: str, path: Path, modes: tuple[str, ...], changed: int = 0, stamp: Hashable = None
) -> Listing:
    """Cached, one entry a file. A cache of a fixed size would miss every time once there were more files."""
    if level not in _known or _known[level][0] != (changed, stamp, modes):
        _known[level] = (changed, stamp, modes), _read_listing(level, path, modes, changed, stamp)
    return _known[level][1]


def _read_listing(
    level: str, source: str | Path, modes: tuple[str, ...], changed: int = 0, stamp: Hashable = None
) -> Listing:
    text, fallback = "", printable(source.name if isinstance(source, Path) else level)
    with suppress(FileError):
        file = Table(parse_toml(text := level_text(source)))
        name = one_line(file.text("name", longest=LONGEST_NAME))
        return Listing(level, name or fallback, file.choice("mode", modes, DEFAULT_MODE), changed, stamp)
    # A retelling with a slip in it still belongs in the menu, where opening it says what is wrong.
    mode = named if (named := mode_named_in(text)) in modes else DEFAULT_MODE
    return Listing(level, fallback, mode, changed, stamp, readable=False)


def unused_level_path(folder: Path, name: str) -> Path:
    """A path for a new level in this folder, which is never that of the pack file."""
    path = unused_path(folder, name, ".toml")
    return unused_path(folder, f"{name} bed", ".toml") if path.name == PACK_FILE else path
