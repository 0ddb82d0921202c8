"""What a game starts from. Saves and replays include all of it, so retuning a level breaks neither."""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated, Final

import msgspec

from greenhouse.files.text import FileError, shown
from greenhouse.levels.reader import read_level
from greenhouse.model import Catalog, Level, as_written, used_mods

RULES: Final = 1
"""Raise this whenever a change makes some old game play out differently."""

_MOST_POINTS, _MOST_ELSE = 10**9, 1000


class Setup(msgspec.Struct, frozen=True):
    """A level's text and origin, with the seed, rules version, mod versions and balance numbers of one game."""

    origin: Annotated[str, msgspec.Meta(max_length=5000)]
    seed: Annotated[int, msgspec.Meta(ge=0, le=0xFFFFFFFF)]
    rules: int
    mods: dict[str, str]
    balance: dict[str, int]
    source: str

    @classmethod
    def of(cls, level: Level, seed: int) -> Setup:
        mods = {mod.name: mod.version for mod in used_mods(level)}
        return cls(level.origin, seed, RULES, mods, dict(as_written(level).balance), level.source)

    def level(self, catalog: Catalog) -> Level:
        """The level as it was when the game began. Raises `FileError` or `LevelError`."""
        for name, number in self.balance.items():
            least = int(name.startswith("hit_points."))
            if not least <= number <= (_MOST_POINTS if name.startswith("points.") else _MOST_ELSE):
                raise FileError(f"has a balance number out of range, {shown(name)}")
        if lack := catalog.lacks(self.mods):
            raise FileError(lack)
        return _read(self.source, self.origin, catalog, tuple(self.balance.items()), tuple(self.mods))


@lru_cache(maxsize=8)
def _read(
    source: str, origin: str, catalog: Catalog, balance: tuple[tuple[str, int], ...], mods: tuple[str, ...]
) -> Level:
    return read_level(source, origin, catalog, dict(balance), mods)
