"""Reading and writing the profile's rows. The caller holds the transaction."""

from typing import Annotated, Any, Final

import msgspec

from greenhouse.components.resources import Outcome
from greenhouse.files.text import FileError
from greenhouse.formats.packing import pack, unpack
from greenhouse.formats.setup import Setup
from greenhouse.play.session import SavedGame, Step
from greenhouse.storage.database import Connection

LARGEST_SCORE: Final = 2**53


class Result(msgspec.Struct, frozen=True):
    """A finished game. Times are UTC, in ISO 8601."""

    id: str
    level: str
    name: str
    mode: str
    started: str
    finished: str
    outcome: Outcome
    score: Annotated[int, msgspec.Meta(ge=-LARGEST_SCORE, le=LARGEST_SCORE)]
    stars: Annotated[int, msgspec.Meta(ge=0, le=3)]
    assisted: bool
    ranked: bool
    figures: dict[str, int]


def put_result(db: Connection, result: Result, replay: bytes) -> None:
    row = (*msgspec.structs.astuple(result)[:-1], msgspec.json.encode(result.figures).decode())
    db.execute(f"INSERT OR REPLACE INTO games VALUES ({', '.join('?' * len(row))})", row)
    db.execute("INSERT OR REPLACE INTO replays VALUES (?, ?)", (result.id, replay))


def drop_result(db: Connection, game: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game,))
    db.execute("DELETE FROM replays WHERE id = ?", (game,))


def results(db: Connection, clause: str = "", *values: Any) -> list[Result]:
    """A row that cannot be read is left out."""
    found = []
    for *columns, figures in db.execute(f"SELECT * FROM games {clause}", values):
        try:
            fields = dict(
                zip(Result.__struct_fields__, (*columns, msgspec.json.decode(figures)), strict=True)
            )
            found.append(msgspec.convert(fields, Result, strict=False))
        except (msgspec.MsgspecError, TypeError):
            continue
    return found


def mark_of(db: Connection, level: str) -> str | None:
    """Which write the level's saved game last had. Another window's save changes it."""
    row = db.execute("SELECT mark FROM saved WHERE level = ?", (level,)).fetchone()
    return row[0] if row else None


def put_saved(db: Connection, saved: SavedGame, mark: str, steps_stored: int = 0) -> None:
    """Writes only the steps that are new, so that a long game saves as quickly as a short one."""
    level = saved.level
    row = (
        level,
        saved.name,
        mark,
        pack(saved.setup),
        saved.started,
        saved.played,
        saved.position,
        saved.assisted,
        saved.ranked,
    )
    db.execute("INSERT OR REPLACE INTO saved VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    db.execute("DELETE FROM steps WHERE level = ? AND number >= ?", (level, steps_stored))
    new = enumerate(saved.steps[steps_stored:], steps_stored)
    db.executemany(
        "INSERT INTO steps VALUES (?, ?, ?, ?, ?)", ((level, n, s.line, s.figures, s.state) for n, s in new)
    )


def drop_saved(db: Connection, level: str) -> None:
    db.execute("DELETE FROM saved WHERE level = ?", (level,))
    db.execute("DELETE FROM steps WHERE level = ?", (level,))


def saved_game(db: Connection, level: str) -> SavedGame:
    """Raises `FileError`."""
    query = "SELECT name, setup, started, played, position, assisted, ranked FROM saved WHERE level = ?"
    if (row := db.execute(query, (level,)).fetchone()) is None:
        raise FileError("is no longer there")
    name, setup, started, played, position, assisted, ranked = row
    steps = db.execute(
        "SELECT line, figures, state FROM steps WHERE level = ? ORDER BY number", (level,)
    ).fetchall()
    try:
        steps, position = msgspec.convert((steps, position), tuple[list[Step], int])
    except msgspec.ValidationError:
        raise FileError("is damaged") from None
    return SavedGame(
        level,
        str(name),
        unpack(setup, Setup),
        str(started),
        steps,
        str(played),
        position,
        bool(assisted),
        bool(ranked),
    )
