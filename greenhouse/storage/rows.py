"""Reading and writing the profile's rows. The caller holds the transaction."""

from collections.abc import Collection
from contextlib import suppress
from typing import Annotated, Any, Final

import msgspec

from greenhouse.components.resources import Outcome
from greenhouse.files.text import FileError
from greenhouse.formats.packing import pack, unpack
from greenhouse.formats.setup import Setup
from greenhouse.play.session import SavedGame, Step
from greenhouse.storage.database import Connection
from greenhouse.storage.schema import version_1_id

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
    hints_only: bool = False
    """True if its only help was hints and boosters, which leave its stars gold."""


class Repaired(msgspec.Struct, frozen=True):
    """A repair that has been bought, and when its style was last chosen."""

    name: Annotated[str, msgspec.Meta(max_length=500)]
    style: Annotated[str, msgspec.Meta(max_length=500)]
    chosen: Annotated[str, msgspec.Meta(max_length=50)]


def repairs(db: Connection) -> list[Repaired]:
    return [Repaired(*map(str, row)) for row in db.execute("SELECT * FROM repairs ORDER BY name")]


def merge_repair(db: Connection, repair: Repaired) -> None:
    """Add a repair. If it is there already, the style that was chosen later stays."""
    db.execute(
        """INSERT INTO repairs VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE
        SET style = excluded.style, chosen = excluded.chosen WHERE excluded.chosen > chosen""",
        msgspec.structs.astuple(repair),
    )


def filed_as(db: Connection, game: Result | SavedGame) -> str:
    """The id under which this game's result is stored.

    Version 1 gave a game an id only as it ended, so a game from then is also matched by its level and start.
    """
    early = version_1_id(game.level, game.started)
    if game.id == early:
        found = db.execute("SELECT id FROM games WHERE level = ? AND started = ?", (game.level, game.started))
    else:
        found = db.execute("SELECT id FROM games WHERE id = ?", (early,))
    return str((found.fetchone() or (game.id,))[0])


def _merit(result: Result) -> tuple[object, ...]:
    return result.outcome == "won", not result.assisted, result.score, result.outcome == "lost"


def put_result(db: Connection, result: Result, replay: bytes) -> None:
    """Store a game's result. If it has one already, from another window or computer, the better one stays."""
    if (game := filed_as(db, result)) != result.id:
        result = msgspec.structs.replace(result, id=game)
    if (filed := results(db, "WHERE id = ?", result.id)) and _merit(filed[0]) >= _merit(result):
        return
    drop_result(db, result.id)
    row = msgspec.structs.asdict(result) | {"figures": msgspec.json.encode(result.figures).decode()}
    db.execute(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", tuple(row.values()))
    db.execute("INSERT OR REPLACE INTO replays VALUES (?, ?)", (result.id, replay))


def drop_result(db: Connection, game: str, condition: str = "TRUE", *values: Any) -> None:
    if db.execute(f"DELETE FROM games WHERE id = ? AND ({condition})", (game, *values)).rowcount:
        db.execute("DELETE FROM replays WHERE id = ?", (game,))


def refile(db: Connection, old: str, new: str) -> None:
    """Rename a level. Its results are deleted and inserted again, so that the triggers update the tallies."""
    games = db.execute("SELECT * FROM games WHERE level = ? ORDER BY finished DESC", (old,)).fetchall()
    db.executemany("DELETE FROM games WHERE id = ?", [game[:1] for game in games])
    for game, _, *rest in reversed(games):
        db.execute(f"INSERT INTO games VALUES (?, ?{', ?' * len(rest)})", (game, new, *rest))
    db.execute("UPDATE saved SET level = ? WHERE level = ?", (new, old))


def results(db: Connection, clause: str, *values: Any) -> list[Result]:
    """The finished games that an SQL clause selects. A row that cannot be read is left out."""
    found = []
    for row in db.execute(f"SELECT * FROM games {clause}", values):
        fields = dict(zip(Result.__struct_fields__, row, strict=True))
        with suppress(msgspec.MsgspecError, TypeError):
            fields["figures"] = msgspec.json.decode(fields["figures"])
            found.append(msgspec.convert(fields, Result, strict=False))
    return found


def mark_of(db: Connection, game: str) -> str | None:
    """The mark of the last write to a saved game, which identifies the write and the window that made it."""
    row = db.execute("SELECT mark FROM saved WHERE id = ?", (game,)).fetchone()
    return row[0] if row else None


def saved_elsewhere(db: Connection, game: str, known: Collection[str], beyond: int = -1) -> bool:
    """Whether the game's save has more than `beyond` moves and was written by another window.

    `known` holds this window's id and the marks that it has read. A window may shorten or delete only a save
    that it has written or read.
    """
    found = db.execute("SELECT mark FROM saved WHERE id = ? AND position > ?", (game, beyond))
    return any(mark not in known and str(mark).partition("/")[0] not in known for (mark,) in found)


def put_saved(db: Connection, saved: SavedGame, mark: str, steps_stored: int = 0) -> None:
    """Writes only the steps that are new, so that a long game saves as quickly as a short one."""
    row = (
        saved.id, saved.level, saved.name, mark, pack(saved.setup), saved.started, saved.played, saved.position,
        saved.assisted, saved.ranked, saved.hints_only,
    )  # fmt: skip
    db.execute(f"INSERT OR REPLACE INTO saved VALUES ({', '.join('?' * len(row))})", row)
    db.execute("DELETE FROM steps WHERE id = ? AND number >= ?", (saved.id, steps_stored))
    new = enumerate(saved.steps[steps_stored:], steps_stored)
    db.executemany(
        "INSERT INTO steps VALUES (?, ?, ?, ?, ?)",
        ((saved.id, n, s.line, s.figures, s.state) for n, s in new),
    )


def drop_saved(db: Connection, game: str) -> None:
    db.execute("DELETE FROM saved WHERE id = ?", (game,))
    db.execute("DELETE FROM steps WHERE id = ?", (game,))


def saved_game(db: Connection, game: str) -> SavedGame:
    """Read the saved game with this id. Raises `FileError`."""
    query = "SELECT level, name, setup, started, played, position, assisted, ranked, hints_only FROM saved"
    if (row := db.execute(f"{query} WHERE id = ?", (game,)).fetchone()) is None:
        raise FileError("is no longer there")
    level, name, setup, started, played, position, assisted, ranked, hints_only = row
    steps = db.execute(
        "SELECT line, figures, state FROM steps WHERE id = ? ORDER BY number", (game,)
    ).fetchall()
    try:
        steps, position = msgspec.convert((steps, position), tuple[list[Step], int])
    except msgspec.ValidationError:
        raise FileError("is damaged") from None
    if not 0 <= position < len(steps):
        raise FileError("has lost some of its moves")
    return SavedGame(
        str(level), str(name), unpack(setup, Setup), str(started), steps, str(played), position, bool(assisted),
        bool(ranked), bool(hints_only), game,
    )  # fmt: skip
