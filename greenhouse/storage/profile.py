"""The player's profile. Whatever happens to its file, play goes on."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from uuid import uuid4

from greenhouse.ecs import Value
from greenhouse.files.folders import data_folder
from greenhouse.files.text import FileError
from greenhouse.files.words import words
from greenhouse.formats.packing import decode, pack, unpack
from greenhouse.formats.replays import Replay
from greenhouse.model import Catalog
from greenhouse.play.session import Session
from greenhouse.storage import rows
from greenhouse.storage.database import Connection, NewerProfileError, back_up, connect, stand_in, transaction
from greenhouse.storage.rows import LARGEST_SCORE, Result

Change = Callable[[Connection], object]


class Record(Value):
    """The best that has been done on a level."""

    stars: int = 0
    unassisted_stars: int = 0
    score: int | None = None
    """The best without assistance."""
    games: int = 0


class InProgress(Value):
    level: str
    name: str
    started: str
    moves: int


class Profile:
    """When the file cannot be written, changes go to a copy in memory, and wait to be written when it can."""

    def __init__(
        self,
        tell: Callable[[str], None],
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        folder: Path | None = None,
    ) -> None:
        self.path = (folder or data_folder()) / "profile.sqlite"
        self.clock, self._tell = clock, tell
        self.saving = True
        self._waiting: dict[str, Change] = {}
        self._changed = False
        try:
            self.db = connect(self.path, tell)
        except (OSError, sqlite3.Error) as error:
            self._fall_back(error)

    def now(self) -> str:
        return self.clock().astimezone(UTC).isoformat(timespec="microseconds")

    def close(self) -> None:
        if self._waiting:
            self._reconnect()
        if self.saving and self._changed:
            with suppress(OSError, sqlite3.Error):
                back_up(self.db, self.path)
        self.db.close()

    def keep(self, session: Session) -> None:
        """Save a game in progress or, if it is over, file its result and end the save in one transaction."""
        if session.game.outcome != "playing":
            self.finish(session)
            return
        saved = session.saved
        mark = session.id + uuid4().hex
        saved.played = self.now()
        before = session.stored_as
        stored = session.steps_stored

        def save(db: Connection) -> None:
            # A loss that has been taken back is no longer a result.
            rows.drop_result(db, session.id)
            rows.put_saved(
                db, saved, mark, stored if before and rows.mark_of(db, saved.level) == before else 0
            )

        self._change(session.id, save)
        session.stored_as = mark
        session.steps_stored = len(saved.steps)

    def finish(self, session: Session) -> None:
        game, saved = session.game, session.saved
        score = max(-LARGEST_SCORE, min(game.score, LARGEST_SCORE))
        result = Result(
            session.id, saved.level, saved.name, game.level.mode, saved.started, self.now(), game.outcome, score,
            game.stars, saved.assisted, saved.ranked, session.figures,
        )  # fmt: skip
        replay = pack(session.replay())

        def file(db: Connection) -> None:
            rows.put_result(db, result, replay)
            # Another window's game of the same level stays.
            if (mark := rows.mark_of(db, saved.level)) and (
                mark == session.resumed_from or mark.startswith(session.id)
            ):
                rows.drop_saved(db, saved.level)

        self._change(session.id, file)

    def discard(self, level: str) -> None:
        self._change(f"discard {level}", lambda db: rows.drop_saved(db, level))

    def in_progress(self) -> list[InProgress]:
        """The one played last comes first."""
        found = self._ask("SELECT level, name, started, position FROM saved ORDER BY rowid DESC")
        return [
            InProgress(str(level), str(name), str(started), moves) for level, name, started, moves in found
        ]

    def figures_in_progress(self) -> dict[str, dict[str, int]]:
        found = {}
        for level, figures in self._ask(
            "SELECT level, figures FROM saved JOIN steps USING (level) WHERE number = position"
        ):
            with suppress(FileError, TypeError):
                found[level] = decode(figures, dict[str, int])
        return found

    def saved_game(self, level: str) -> InProgress | None:
        return next((game for game in self.in_progress() if game.level == level), None)

    def resume(self, level: str, catalog: Catalog) -> Session:
        """Raises `FileError` or `LevelError`, and keeps the save."""
        try:
            self.db.execute("BEGIN")
            saved, mark = rows.saved_game(self.db, level), rows.mark_of(self.db, level)
        except sqlite3.Error:
            raise FileError("is damaged") from None
        finally:
            self.db.rollback()
        session = Session.resume(saved, catalog)
        session.resumed_from = mark
        session.stored_as = mark
        session.steps_stored = len(saved.steps)
        return session

    def record(self, level: str, wins_only: bool = True) -> Record:
        query = """SELECT max(stars * ranked), max(stars * ranked * NOT assisted),
            max(CASE WHEN ranked AND NOT assisted AND (outcome = 'won' OR NOT ?) THEN score END), count(*)
            FROM games WHERE level = ? GROUP BY level"""
        return next((Record(*row) for row in self._ask(query, wins_only, level)), Record())

    def results(self, clause: str, *values: Any) -> list[Result]:
        try:
            return rows.results(self.db, clause, *values)
        except sqlite3.Error:
            return []

    def latest(self, level: str, count: int, skip: int = 0) -> list[Result]:
        return self.results("WHERE level = ? ORDER BY finished DESC LIMIT ? OFFSET ?", level, count, skip)

    def best(self, level: str, count: int) -> list[Result]:
        clause = "WHERE level = ? AND ranked AND NOT assisted ORDER BY score DESC, finished LIMIT ?"
        return self.results(clause, level, count)

    def replay(self, game: str) -> Replay:
        """Raises `FileError`."""
        for (packed,) in self._ask("SELECT replay FROM replays WHERE id = ?", game):
            return unpack(packed, Replay)
        raise FileError("is no longer there")

    def totals(self, mode: str, levels: str = "*", unassisted: bool = False) -> dict[str, tuple[int, int]]:
        """Each figure's sum and greatest value over the mode's finished games. `levels` is a glob."""
        chosen = "mode = ? AND level GLOB ? AND (ranked AND NOT assisted OR NOT ?)"
        values = (mode, levels, unassisted)
        query = f"""SELECT key, total(value), max(value) FROM games, json_each(figures)
            WHERE {chosen} AND json_valid(figures) GROUP BY key"""
        totals = {name: (int(total), int(most)) for name, total, most in self._ask(query, *values)}
        query = f"SELECT count(*), total(outcome = 'won') FROM games WHERE {chosen}"
        for games, wins in self._ask(query, *values):
            totals |= {"games": (games, min(1, games)), "wins": (int(wins), min(1, int(wins)))}
        return totals

    def has_seen(self, name: str) -> bool:
        return bool(self._ask("SELECT 1 FROM seen WHERE name = ?", name))

    def first_time(self, name: str) -> bool:
        """Say whether this is new to the player, and remember that it no longer is."""
        if new := not self.has_seen(name):
            self._change(
                f"seen {name}", lambda db: db.execute("INSERT OR IGNORE INTO seen VALUES (?)", (name,))
            )
        return new

    def _ask(self, query: str, *values: Any) -> list[Any]:
        try:
            return self.db.execute(query, values).fetchall()
        except sqlite3.Error:
            return []

    def _change(self, subject: str, change: Change) -> None:
        """A later change to the same subject takes the place of one that is still waiting."""
        self._waiting.pop(subject, None)
        self._waiting[subject] = change
        if self.saving:
            try:
                self._write_waiting(self.db)
                return
            except (OSError, sqlite3.Error) as error:
                self.db.close()
                self._fall_back(error)
        elif self._reconnect():
            return
        with suppress(sqlite3.Error), transaction(self.db):
            change(self.db)

    def _write_waiting(self, db: Connection) -> None:
        with transaction(db):
            for change in self._waiting.values():
                change(db)
        self._waiting.clear()
        self._changed = True

    def _fall_back(self, error: Exception) -> None:
        self.db = stand_in(self.path)
        self.saving = False
        cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
        self._tell(
            cause if isinstance(error, NewerProfileError) else words("profile.not_saving", cause=cause)
        )

    def _reconnect(self) -> bool:
        db = None
        try:
            self._write_waiting(db := connect(self.path, self._tell))
        except (OSError, sqlite3.Error):
            if db:
                db.close()
            return False
        self.db.close()
        self.db, self.saving = db, True
        self._tell(words("profile.saving_again"))
        return True
