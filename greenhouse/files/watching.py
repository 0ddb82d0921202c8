"""Noticing that files have been saved by another program."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

LOOK_EVERY = 0.15
PATIENCE = 8
"""For how many polls a file may be missing or empty, as it is while some editors save."""


class Stamp(NamedTuple):
    """A file's size, modification time and inode. When any of them differs, the file has changed."""

    size: int
    changed: int
    identity: int
    """The inode. It reveals a save by renaming, however coarse the disk's clock."""

    @classmethod
    def of(cls, status: os.stat_result) -> "Stamp":
        return cls(status.st_size, status.st_mtime_ns, status.st_ino)


def stamp_of(path: Path) -> Stamp | None:
    try:
        return Stamp.of(path.stat())
    except (OSError, ValueError):
        return None


class Watch:
    """Polls some files for changes. Call `saved` every frame."""

    def __init__(self) -> None:
        self._known: dict[Path, Stamp | None] = {}
        self._latest = self._known
        self._waited, self._looks = 0.0, 0

    def follow(self, paths: Iterable[Path]) -> None:
        """Watch these files and no others. A change that has not been reported yet is not forgotten."""
        self._known = {path: self._known[path] if path in self._known else stamp_of(path) for path in paths}

    def saved(self, dt: float) -> bool:
        """True once for each change, as soon as the files have stopped changing."""
        self._waited += dt
        if self._waited < LOOK_EVERY:
            return False
        before, self._latest, self._waited = self._latest, {path: stamp_of(path) for path in self._known}, 0
        self._looks = self._looks + 1 if before == self._latest else 0
        changed = [stamp for path, stamp in self._latest.items() if stamp != self._known[path]]
        if not changed or self._looks < (1 if all(stamp and stamp.size for stamp in changed) else PATIENCE):
            return False
        self._known = self._latest
        return True
