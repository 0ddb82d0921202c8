"""Exporting a profile as one JSON file, and merging one into a profile with no game counted twice."""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final

import msgspec

from greenhouse.files.text import KIB, FileError, check_size, read_text
from greenhouse.files.writing import write_atomically
from greenhouse.formats.packing import decode, decode_file
from greenhouse.formats.replays import moves_made
from greenhouse.play.figures import of_whole_game
from greenhouse.play.session import SavedGame
from greenhouse.storage import rows
from greenhouse.storage.database import Connection, transaction
from greenhouse.storage.rows import Repaired, Result
from greenhouse.storage.schema import level_as_stored, version_1_id

FORMAT: Final = "greenhouse-profile"
VERSION: Final = 3
LARGEST_FILE: Final = 1024 * KIB**2


class Contents(msgspec.Struct, omit_defaults=True):
    """All that an export holds.

    The last changes of a window that could not write them are kept in one too.
    """

    games: list[tuple[Result, bytes]]
    """Each finished game, with its compressed replay."""
    saved: list[SavedGame]
    seen: list[Annotated[str, msgspec.Meta(max_length=500)]]
    current: list[str] = []
    """The ids of the games whose state here overrides the profile's, even if their save is gone."""
    marks: list[str] = []
    """The marks that the writing window knew.

    A save with any other was written by another window, and is kept.
    """
    repairs: list[Repaired] = []


class Export(msgspec.Struct):
    """The file itself: a header, and the encoded `Contents` with their checksum."""

    format: str
    version: int
    sha256: str
    contents: msgspec.Raw


def contents_of(db: Connection, only: Collection[str] | None = None) -> tuple[Contents, list[str]]:
    """Read every game, or those with these ids.

    Also returns the levels whose saves are too damaged to export.
    """
    chosen = "WHERE ?1 IS NULL OR id IN (SELECT value FROM json_each(?1)) ORDER BY rowid"
    ids = None if only is None else msgspec.json.encode(list(only)).decode()
    contents, damaged = Contents([], [], [], list(only or ())), []
    with transaction(db, writing=False):
        replays = dict(db.execute(f"SELECT id, CAST(replay AS BLOB) FROM replays {chosen}", (ids,)))
        contents.games = [(result, replays.get(result.id, b"")) for result in rows.results(db, chosen, ids)]
        contents.seen = [name for (name,) in db.execute("SELECT name FROM seen ORDER BY name")]
        contents.repairs = rows.repairs(db)
        for game, level in db.execute(f"SELECT id, level FROM saved {chosen}", (ids,)).fetchall():
            try:
                contents.saved.append(rows.saved_game(db, game))
            except FileError:
                damaged.append(level)
    return contents, damaged


def write_export(contents: Contents, path: Path) -> None:
    """Raises `OSError`, or `FileError` if the file would be too large to read back."""
    body = msgspec.json.encode(contents)
    whole = msgspec.json.encode(Export(FORMAT, VERSION, hashlib.sha256(body).hexdigest(), msgspec.Raw(body)))
    del body
    check_size(len(whole) + 1, LARGEST_FILE)
    write_atomically(path, whole + b"\n")


def read_export(path: Path) -> Contents:
    """Raises `FileError`."""
    export = decode_file(read_text(path, LARGEST_FILE), Export, FORMAT, VERSION)
    # White space between values does not count, so a file that was only re-indented still reads.
    if export.sha256 != hashlib.sha256(msgspec.json.format(export.contents, indent=-1)).hexdigest():
        raise FileError("has been edited or damaged: its checksum is wrong")
    contents = decode(export.contents, Contents)
    if any(not 0 <= saved.position < len(saved.steps) for saved in contents.saved):
        raise FileError("holds a saved game that has lost some of its moves")
    if export.version == 1:
        contents.games = [
            (msgspec.structs.replace(result, level=level_as_stored(result.level)), replay)
            for result, replay in contents.games
        ]
    for saved in contents.saved:
        if not saved.id:
            saved.level = level_as_stored(saved.level)
            saved.id = version_1_id(saved.level, saved.started)
    return contents


def merge(db: Connection, contents: Contents) -> None:
    """Add the contents to the profile. Of two saves of one game, the one that is further along stays.

    The caller holds the transaction.
    """
    for result, replay in contents.games:
        rows.put_result(db, result, replay)
    for saved in contents.saved:
        if not _ours_is_further(db, saved, contents):
            # The mark is the same each time, since a merge that has to wait is made first in memory.
            rows.put_saved(db, saved, saved.played)
    for game in set(contents.current) - {saved.id for saved in contents.saved}:
        if not rows.saved_elsewhere(db, game, contents.marks):
            rows.drop_saved(db, game)
    for (game,) in db.execute("SELECT id FROM saved ORDER BY played, rowid").fetchall():
        # Continue offers the last row.
        db.execute("UPDATE saved SET rowid = (SELECT max(rowid) + 1 FROM saved) WHERE id = ?", (game,))
        with suppress(FileError):
            _reconcile_with_result(db, rows.saved_game(db, game))
    db.executemany("INSERT OR IGNORE INTO seen VALUES (?)", ((name,) for name in contents.seen))
    for repair in contents.repairs:
        rows.merge_repair(db, repair)


def _ours_is_further(db: Connection, saved: SavedGame, contents: Contents) -> bool:
    """Whether the profile's own save of this game should be kept in place of the incoming one."""
    if saved.id in contents.current:
        return rows.saved_elsewhere(db, saved.id, contents.marks, saved.position)
    further = "SELECT 1 FROM saved WHERE id = ? AND (position, played) >= (?, ?)"
    return bool(db.execute(further, (saved.id, saved.position, saved.played)).fetchone())


def _reconcile_with_result(db: Connection, saved: SavedGame) -> None:
    """If a saved game also has a result, drop whichever is out of date.

    A save that was played further than its result stays beside it until it ends.
    """
    made = moves_made(saved.lines)
    for result in rows.results(db, "WHERE id = ?", rows.filed_as(db, saved)):
        used_undo = saved.assisted and not saved.hints_only
        if result.outcome == "lost" and used_undo and saved.played > result.finished:
            rows.drop_result(db, result.id)
        elif result.outcome == "won" or of_whole_game(result.figures).get("moves", 0) >= made:
            rows.drop_saved(db, saved.id)
