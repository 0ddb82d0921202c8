"""The player's profile: saved games, results, records and progress."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any
from uuid import uuid4

import msgspec

from greenhouse.ecs import Value
from greenhouse.files.folders import data_folder
from greenhouse.files.text import FileError
from greenhouse.formats.packing import decode, pack, unpack
from greenhouse.formats.replays import Replay
from greenhouse.language.words import level_words, words
from greenhouse.model import Catalog
from greenhouse.play.session import Session
from greenhouse.storage import rows
from greenhouse.storage.database import Connection, transaction
from greenhouse.storage.rows import LARGEST_SCORE, Result
from greenhouse.storage.store import Store, Tell

_FAIR = "level = ?1 AND ranked AND NOT assisted"
_DAY = "substr(started, 1, 10)"


class Record(Value):
    """The player's best results on one level."""

    stars: int = 0
    gold_stars: int = 0
    """The most stars that were earned with no undo."""
    score: int | None = None
    """The best score of an unassisted game."""
    games: int = 0


class InProgress(Value):
    """A summary of a saved game, for menus."""

    id: str
    level: str
    name: str
    started: str
    moves: int
    fair: bool
    """Whether it can still set a record: it is ranked and unassisted."""
    figures: dict[str, int]


class Profile:
    """Reads and changes the profile. Trouble with the file is reported to `warn`, and never stops play.

    Several windows may share one profile. Each write of a save has a new mark, by which a window can tell
    whether another has written it since.
    """

    def __init__(
        self,
        warn: Tell,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        folder: Path | None = None,
        reassure: Tell | None = None,
    ) -> None:
        self.path = (folder or data_folder()) / "profile.sqlite"
        self.clock = clock
        self.store = Store(self.path, warn, reassure or warn)
        self._warn = cache(warn)
        self._window = uuid4().hex
        """Every mark that this window puts on a saved game begins with this."""
        self._known_marks = {self._window}

    @property
    def db(self) -> Connection:
        return self.store.db

    def now(self) -> str:
        return self.clock().astimezone(UTC).isoformat(timespec="microseconds")

    def close(self) -> None:
        self.store.close(self._known_marks)

    def keep(self, session: Session) -> None:
        """Save a game in progress or, if it is over, file its result and end the save in one transaction."""
        if session.game.outcome != "playing":
            self.finish(session)
            return
        saved, mark, score = session.saved, f"{self._window}/{uuid4().hex}", _score(session)
        saved.played = self.now()
        before, stored, filed = session.stored_as, session.steps_stored, session.filed_at
        # The write may come later, in the middle of another move.
        as_it_stands = msgspec.structs.replace(saved, steps=saved.steps.copy())

        def save(db: Connection) -> None:
            if rows.results(db, "WHERE id = ? AND outcome = 'won'", saved.id):
                self._warn(words("profile.won_elsewhere", name=level_words(saved.name, saved.level)))
                return
            if rows.saved_elsewhere(db, saved.id, self._known_marks, as_it_stands.position):
                self._warn(words("profile.further_elsewhere", name=level_words(saved.name, saved.level)))
                return
            _drop_undone_result(db, saved.id, filed)
            # Another window may have ended this run as it stood. It goes on here.
            rows.drop_result(
                db,
                saved.id,
                "outcome = 'playing' AND score <= ? AND assisted >= ?",
                score,
                as_it_stands.assisted,
            )
            unchanged = before and rows.mark_of(db, saved.id) == before
            rows.put_saved(db, as_it_stands, mark, stored if unchanged else 0)

        self.store.change("state", saved.id, save)
        session.stored_as = mark
        session.steps_stored = len(saved.steps)

    def finish(self, session: Session) -> None:
        """Store the game's result and replay, and delete its save."""
        game, saved, filed = session.game, session.saved, session.filed_at
        result = Result(
            saved.id, saved.level, saved.name, game.level.mode, saved.started, self.now(), game.outcome,
            _score(session), game.stars, saved.assisted, saved.ranked, session.figures, saved.hints_only,
        )  # fmt: skip
        replay, position = pack(session.replay()), saved.position

        def file(db: Connection) -> None:
            _drop_undone_result(db, saved.id, filed)
            rows.put_result(db, result, replay)
            if result.outcome == "won" or not rows.saved_elsewhere(db, saved.id, self._known_marks, position):
                rows.drop_saved(db, saved.id)

        self.store.change("state", saved.id, file)
        session.filed_at += (result.finished,)

    def take_note_of(self, game: str) -> None:
        """Record that the player has seen this save as it now is, which allows this window to discard it."""
        with suppress(sqlite3.Error):
            self._read_mark(game)

    def _read_mark(self, game: str) -> str | None:
        if (mark := rows.mark_of(self.db, game)) is not None:
            self._known_marks.add(str(mark))
        return mark

    def discard(self, game: str) -> None:
        """Delete a saved game, unless another window has written it since this one saw it."""

        def drop(db: Connection) -> None:
            if rows.saved_elsewhere(db, game, self._known_marks):
                self._warn(words("profile.kept_elsewhere"))
            else:
                rows.drop_saved(db, game)

        self.store.change("discard", game, drop)

    def refile(self, old: str, new: str) -> None:
        """Move a level's results and saved games to a new name, after its file has moved."""
        self.store.change("refile", uuid4().hex, lambda db: rows.refile(db, old, new))

    def levels_played(self) -> list[str]:
        """Every level that has a result or a saved game."""
        return [level for (level,) in self._ask("SELECT level FROM tallies UNION SELECT level FROM saved")]

    def in_progress(self, level: str | None = None) -> list[InProgress]:
        """The saved games of one level or of all, most recently played first."""
        query = """SELECT saved.id, level, name, started, position, ranked AND NOT assisted, figures
            FROM saved LEFT JOIN steps ON steps.id = saved.id AND number = position
            WHERE ?1 IS NULL OR level = ?1 ORDER BY saved.rowid DESC"""
        return [
            InProgress(game, str(key), str(name), str(started), moves, bool(fair), _figures(figures))
            for game, key, name, started, moves, fair, figures in self._ask(query, level)
        ]

    def saved_game(self, level: str) -> InProgress | None:
        return next(iter(self.in_progress(level)), None)

    def resume(self, game: str, catalog: Catalog) -> Session:
        """Load the saved game with this id. If it raises `FileError` or `LevelError`, the save is kept."""
        try:
            with transaction(self.db, writing=False):
                # The mark comes first, so that a save which cannot be read can still be discarded.
                mark = self._read_mark(game)
                saved = rows.saved_game(self.db, game)
        except sqlite3.Error:
            raise FileError("is damaged") from None
        session = Session.resume(saved, catalog)
        session.stored_as = mark
        session.steps_stored = len(saved.steps)
        return session

    def record(self, level: str, wins_only: bool = True) -> Record:
        query = """SELECT coalesce(max(most) FILTER (WHERE figure = 'result.stars'), 0),
            coalesce(max(most) FILTER (WHERE figure = 'result.gold'), 0),
            max(most) FILTER (WHERE figure = ? AND fair), coalesce(sum(total) FILTER (WHERE figure = 'games'), 0)
            FROM tallies WHERE level = ?"""
        score = "result.winning_score" if wins_only else "result.score"
        return next((Record(*row) for row in self._ask(query, score, level)), Record())

    def stars(self, levels: Sequence[str]) -> list[int]:
        """The most stars earned on each of these levels, in one query."""
        query = """SELECT level, max(most) FROM tallies
            WHERE figure = 'result.stars' AND level IN (SELECT value FROM json_each(?)) GROUP BY level"""
        best = dict(self._ask(query, msgspec.json.encode(levels).decode()))
        return [best.get(level) or 0 for level in levels]

    def games_finished(self) -> int:
        return sum(int(n) for (n,) in self._ask("SELECT total(total) FROM tallies WHERE figure = 'games'"))

    def has_won(self, level: str) -> bool:
        """Whether a ranked game of it has been won. For a level with stars, `record` says so faster."""
        return bool(
            self._ask("SELECT 1 FROM games WHERE level = ? AND outcome = 'won' AND ranked LIMIT 1", level)
        )

    def losses(self, level: str) -> int:
        """The number of finished games that were not won."""
        query = """SELECT total(CASE figure WHEN 'games' THEN total ELSE -total END) FROM tallies
            WHERE level = ? AND figure IN ('games', 'wins')"""
        return next((int(count) for (count,) in self._ask(query, level)), 0)

    def results(self, clause: str, *values: Any) -> list[Result]:
        try:
            return rows.results(self.db, clause, *values)
        except sqlite3.Error:
            return []

    def latest(self, level: str, count: int, skip: int = 0) -> list[Result]:
        return self.results("WHERE level = ? ORDER BY finished DESC LIMIT ? OFFSET ?", level, count, skip)

    def best(self, level: str, count: int) -> list[Result]:
        return self.results(f"WHERE {_FAIR} ORDER BY score DESC, finished LIMIT ?2", level, count)

    def days(self, level: str, outcomes: Collection[str]) -> set[str]:
        """The dates on which a fair game began that ended in one of these outcomes.

        The query skips from one day to the next in an index, so it does not read every game.
        """
        query = f"""WITH RECURSIVE days (day) AS (VALUES ('') UNION ALL SELECT
            (SELECT min({_DAY}) FROM games WHERE {_FAIR} AND outcome = ?2 AND {_DAY} > day) FROM days WHERE day NOT NULL
        ) SELECT day FROM days WHERE day > ''"""
        return {str(day) for outcome in outcomes for (day,) in self._ask(query, level, outcome)}

    def best_of_day(self, level: str, outcome: str, day: str) -> list[Result]:
        """The best fair game that began on this date, as a list of one or none."""
        clause = f"WHERE {_FAIR} AND outcome = ?2 AND {_DAY} = ?3 ORDER BY score DESC LIMIT 1"
        return self.results(clause, level, outcome, day)

    def replay(self, game: str) -> Replay:
        """The replay of a finished game, by its id. Raises `FileError`."""
        for (packed,) in self._ask("SELECT replay FROM replays WHERE id = ?", game):
            return unpack(packed, Replay)
        raise FileError("is no longer there")

    def totals(self, mode: str, levels: str = "*", unassisted: bool = False) -> dict[str, tuple[int, int]]:
        """Each figure's sum and greatest value over the mode's finished games. `levels` is a glob."""
        query = """SELECT figure, total(total), max(most) FROM tallies
            WHERE mode = ? AND level GLOB ? AND (fair OR NOT ?) AND most NOT NULL GROUP BY figure"""
        found = self._ask(query, mode, levels, unassisted)
        return {name: (int(total), int(most)) for name, total, most in found}

    def has_seen(self, name: str) -> bool:
        return bool(self._ask("SELECT 1 FROM seen WHERE name = ?", name))

    def first_time(self, name: str) -> bool:
        """Say whether this is new to the player, and remember that it no longer is."""
        if new := not self.has_seen(name):
            self.store.change(
                "seen", name, lambda db: db.execute("INSERT OR IGNORE INTO seen VALUES (?)", (name,))
            )
        return new

    def repairs(self) -> dict[str, str]:
        """The chosen style of each repair that has been bought, by the repair's name."""
        return {str(name): str(style) for name, style in self._ask("SELECT name, style FROM repairs")}

    def keep_repair(self, name: str, style: str) -> None:
        row = name, style, self.now()
        self.store.change(
            "repair", name, lambda db: db.execute("INSERT OR REPLACE INTO repairs VALUES (?, ?, ?)", row)
        )

    def _ask(self, query: str, *values: Any) -> list[Any]:
        try:
            return self.db.execute(query, values).fetchall()
        except sqlite3.Error:
            return []


def _score(session: Session) -> int:
    return max(-LARGEST_SCORE, min(session.game.score, LARGEST_SCORE))


def _figures(text: str | None) -> dict[str, int]:
    with suppress(FileError, TypeError):
        return decode(text or "", dict[str, int])
    return {}


def _drop_undone_result(db: Connection, game: str, filed_at: tuple[str, ...]) -> None:
    """Delete the result of a loss that this session has since undone. One from another window stays."""
    if filed_at:
        times = msgspec.json.encode(filed_at).decode()
        rows.drop_result(db, game, "finished IN (SELECT value FROM json_each(?))", times)
