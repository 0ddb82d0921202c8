"""The whole profile as one file, and starting over."""

import hashlib
from pathlib import Path
from typing import Annotated, Final
from uuid import uuid4

import msgspec

from greenhouse.files.text import KIB, FileError, read_text
from greenhouse.files.writing import unused_path, write_atomically
from greenhouse.formats.packing import decode, decode_file
from greenhouse.play.session import SavedGame
from greenhouse.storage import rows
from greenhouse.storage.database import back_up, transaction
from greenhouse.storage.profile import Profile
from greenhouse.storage.rows import Result
from greenhouse.storage.schema import TABLES

FORMAT: Final = "greenhouse-profile"
VERSION: Final = 1
LARGEST_FILE: Final = 128 * KIB**2


class Contents(msgspec.Struct):
    games: list[tuple[Result, bytes]]
    """Each with its packed replay."""
    saved: list[SavedGame]
    seen: list[Annotated[str, msgspec.Meta(max_length=500)]]


class Export(msgspec.Struct):
    format: str
    version: int
    sha256: str
    contents: msgspec.Raw


def export_profile(profile: Profile, path: Path) -> tuple[Contents, list[str]]:
    """Also returns the levels whose saved games are too damaged to go with it."""
    db = profile.db
    contents = Contents([], [], [])
    damaged = []
    with transaction(db):
        replays = dict(db.execute("SELECT id, CAST(replay AS BLOB) FROM replays"))
        contents.games = [
            (result, replays.get(result.id, b"")) for result in rows.results(db, "ORDER BY rowid")
        ]
        contents.seen = [name for (name,) in db.execute("SELECT name FROM seen ORDER BY name")]
        for game in reversed(profile.in_progress()):
            try:
                contents.saved.append(rows.saved_game(db, game.level))
            except FileError:
                damaged.append(game.level)
    body = msgspec.json.encode(contents)
    write_atomically(
        path, msgspec.json.encode(Export(FORMAT, VERSION, _digest(body), msgspec.Raw(body))) + b"\n"
    )
    return contents, damaged


def read_export(path: Path) -> Contents:
    """Raises `FileError`."""
    export = decode_file(read_text(path, LARGEST_FILE), Export, FORMAT, VERSION)
    if export.sha256 != _digest(bytes(export.contents)):
        raise FileError("has been edited or damaged: its checksum is wrong")
    contents = decode(bytes(export.contents), Contents)
    if any(not 0 <= saved.position < len(saved.steps) for saved in contents.saved):
        raise FileError("holds a saved game that has lost some of its moves")
    return contents


def import_profile(profile: Profile, contents: Contents) -> Path:
    """Add to what is there. Of two saved games of one level, the later stays. Returns the backup."""
    db = profile.db
    backup = back_up(db, profile.path, "before-import")
    with transaction(db):
        for result, replay in contents.games:
            rows.put_result(db, result, replay)
        for saved in contents.saved:
            if not db.execute(
                "SELECT 1 FROM saved WHERE level = ? AND played > ?", (saved.level, saved.played)
            ).fetchone():
                rows.put_saved(db, saved, uuid4().hex)
        db.executemany("INSERT OR IGNORE INTO seen VALUES (?)", ((name,) for name in contents.seen))
    back_up(db, profile.path)
    return backup


def reset_profile(profile: Profile) -> Path:
    """Empty the profile. Returns the backup, an export that `import_profile` can bring back."""
    backup = unused_path(profile.path.parent / "backups", "before-reset", ".json")
    export_profile(profile, backup)
    with transaction(profile.db):
        for table in TABLES:
            profile.db.execute(f"DELETE FROM {table}")
    back_up(profile.db, profile.path)
    return backup


def _digest(body: bytes) -> str:
    """White space between values does not count, so a file that was only re-indented still reads."""
    return hashlib.sha256(msgspec.json.format(body, indent=-1)).hexdigest()
