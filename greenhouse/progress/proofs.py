"""Which levels are known to have been won, and by whom. A change to how one plays makes it another level."""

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
    keys = {canonical(key): value for key, value in parse_toml(level.source).items()}
    keys = {key: value for key, value in keys.items() if key not in _NO_MATTER}
    return hashlib.sha256(
        "".join(json.dumps(keys, sort_keys=True, default=str).split()).encode()
    ).hexdigest()[:20]


def note_win(level: Level, winner: Winner) -> None:
    """A player's win outranks a bot's. It can be won again, so a failure to write is not reported."""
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
