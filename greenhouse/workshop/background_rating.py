"""Bots rating a bed in other processes, while the editor stays free."""

from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace

from greenhouse.bots.players import players_of
from greenhouse.model import Level, LevelError
from greenhouse.workshop.rating import Job, Played, jobs, play
from greenhouse.workshop.report import Advice, Report, report
from greenhouse.workshop.workers import Workers, cores

GAMES = {"random": 24, "greedy": 24, "planner": 16}
GAMES_WITH_PLAIN_BOTS = {"random": 24, "hint": 16}
_AT_ONCE = 2
"""Games handed to each worker ahead of time."""


class BackgroundRating:
    def __init__(self) -> None:
        self._pool: Workers | None = None
        self._workers = max(1, cores() - 1)
        self._level: Level | None = None
        self._waiting: list[Job] = []
        self._running: list[tuple[str, Future[Played | None]]] = []
        self._played: dict[str, list[Played]] = {}
        self.report: Report | None = None
        self.trouble = ""

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._running)

    @property
    def advice(self) -> Advice | None:
        """Only once every game is in."""
        return self.report.advice if self.report and not self.busy else None

    @property
    def share_done(self) -> float:
        left = len(self._waiting) + len(self._running)
        return 1 - left / sum(_games_on(self._level).values()) if self._level else 1

    def rate(self, level: Level | None) -> None:
        """Start over on this level, or stop. A change that no bot could notice keeps the rating."""
        if level and self._level and _as_played(level) == _as_played(self._level):
            return
        if self._running:
            self._stop()
        self._level = level
        self._running = []
        self._played = {}
        self.report = None
        self.trouble = ""
        self._waiting = (
            [job for bot, games in _games_on(level).items() for job in jobs(level, bot, games)]
            if level
            else []
        )

    def update(self) -> bool:
        """Never waits. Says whether there is news."""
        done = [entry for entry in self._running if entry[1].done()]
        try:
            for bot, future in done:
                self._running.remove((bot, future))
                if game := future.result():
                    self._played.setdefault(bot, []).append(game)
            while self._waiting and len(self._running) < _AT_ONCE * self._workers:
                self._pool = self._pool or Workers(self._workers, niceness=10)
                job = self._waiting.pop(0)
                self._running.append((job.bot, self._pool.submit(play, job)))
        except (LevelError, BrokenProcessPool, OSError) as error:
            self.close()
            self.trouble = str(error)
            return True
        if done and self._level:
            self.report = report("", self._level, self._played)
        return bool(done)

    def close(self) -> None:
        self.rate(None)
        self._stop()

    def _stop(self) -> None:
        if self._pool:
            self._pool.stop()
            self._pool = None


def _games_on(level: Level) -> dict[str, int]:
    return GAMES if GAMES.keys() <= players_of(level).keys() else GAMES_WITH_PLAIN_BOTS


def _as_played(level: Level) -> Level:
    return replace(level, name="", tip="", flavour="", stars=(), random_seed=1)
