"""wins.json: which of the player's own levels are known to be winnable, and whether a player or a bot won them."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final, Literal

import msgspec

from greenhouse.files.folders import data_folder
from greenhouse.files.shipped import is_shipped
from greenhouse.files.table import canonical
from greenhouse.files.text import KIB, FileError, parse_toml, read_text
from greenhouse.files.writing import write_atomically
from greenhouse.formats.packing import decode_file
from greenhouse.model import Level

FORMAT: Final = "greenhouse-wins"
VERSION: Final = 1
MOST_KEPT: Final = 2000
_NO_MATTER = ("name", "flavour", "tip", "stars", "lesson", "mods")

Winner = Literal["player", "bot"]


class Wins(msgspec.Struct):
    """The file's contents. `won` is by fingerprint, oldest first."""

    format: str
    version: int
    won: dict[str, Winner]


def _path() -> Path:
    return data_folder() / "wins.json"


def _read() -> dict[str, Winner]:
    with suppress(FileError):
        return decode_file(read_text(_path(), KIB**2), Wins, FORMAT, VERSION).won
    return {}


def _fingerprint(level: Level) -> str:
    """A hash of the keys that affect play, so that renaming a level keeps its win and changing its board does
    not.
    """
    keys = {canonical(key): value for key, value in parse_toml(level.source).items()}
    keys = {key: value for key, value in keys.items() if key not in _NO_MATTER}
    return hashlib.sha256(
        "".join(json.dumps(keys, sort_keys=True, default=str).split()).encode()
    ).hexdigest()[:20]


def note_win(level: Level, winner: Winner) -> None:
    """Record a win. A player's outranks a bot's. A failure to write is ignored, since it can be won again."""
    if is_shipped(level.origin):
        return
    won, key = _read(), _fingerprint(level)
    if won.get(key) not in ("player", winner):
        kept = dict([*won.items(), (key, winner)][-MOST_KEPT:])
        with suppress(OSError):
            write_atomically(_path(), msgspec.json.encode(Wins(FORMAT, VERSION, kept)))


def winners(levels: Iterable[Level]) -> list[Winner | None]:
    won = _read()
    return [won.get(_fingerprint(level)) for level in levels]
