"""Telling profiles and replays from other files by their first bytes, and finding them in folders."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from greenhouse.formats import replays
from greenhouse.storage import exports
from greenhouse.storage.database import is_profile

Kind = Literal["profile", "replay", "in_use"]

_HEAD = 4096
_FORMAT = re.compile(rb'[\xef\xbb\xbf\xff\xfe\s]*\{[^{]*?"format"\s*:\s*"([\w-]+)"')
_KINDS: dict[bytes, Kind] = {exports.FORMAT.encode(): "profile", replays.FORMAT.encode(): "replay"}
_ENDINGS = (".json", ".json.txt", ".sqlite")
_MOST_OPENED = 500
"""How many files are looked into in each folder, newest first."""


class FoundFile(NamedTuple):
    changed: float
    path: Path


def is_in_use(path: Path, profile: Path) -> bool:
    """Whether the path is the open profile, or a file that SQLite keeps beside it."""
    for ending in ("", "-wal", "-shm", "-journal"):
        with suppress(OSError, ValueError):
            own = Path(f"{profile.resolve()}{ending}")
            if path.resolve() == own or (path.is_file() and path.samefile(own)):
                return True
    return False


def kind_of(path: Path, profile: Path) -> Kind | None:
    # Merely opening and closing the profile's own files would drop SQLite's locks on them.
    if is_in_use(path, profile):
        return "in_use"
    if is_profile(path):
        return "profile"
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                # Without its zeros, UTF-16 reads as the rest do.
                found = _FORMAT.match(file.read(_HEAD).replace(b"\0", b""))
            return _KINDS.get(found[1]) if found else None
    return None


def files_of(kind: Kind, folders: Iterable[Path], profile: Path) -> list[FoundFile]:
    """The files of this kind in these folders, newest first."""
    likely = {
        file for folder in folders for file in sorted(_likely_files(folder), reverse=True)[:_MOST_OPENED]
    }
    return [file for file in sorted(likely, reverse=True) if kind_of(file.path, profile) == kind]


def _likely_files(folder: Path) -> Iterator[FoundFile]:
    with suppress(OSError, ValueError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.lower().endswith(_ENDINGS):
                with suppress(OSError):
                    yield FoundFile(entry.stat().st_mtime, Path(entry.path))
