"""Bots rating levels in other processes, while the window stays free."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace

from greenhouse.bots.players import players_of
from greenhouse.model import Level, LevelError
from greenhouse.progress.proofs import note_win
from greenhouse.workshop.rating import Job, Played, jobs, play
from greenhouse.workshop.report import Advice, Report, report
from greenhouse.workshop.workers import Workers, cores

GAMES = {"random": 24, "greedy": 24, "planner": 16}
GAMES_WITH_PLAIN_BOTS = {"random": 24, "hint": 16}
SLOW_BOT = "planner"
"""It plays last, so that the quick bots give an estimate early."""
GAMES_FOR_AN_ESTIMATE = 4
_AT_ONCE = 2
"""Games handed to each worker ahead of time."""


def usual_games(level: Level) -> Mapping[str, int]:
    return GAMES if GAMES.keys() <= players_of(level).keys() else GAMES_WITH_PLAIN_BOTS


class BackgroundRating:
    """A rating that fills in as games finish. Call `update` every frame to collect them and start more."""

    def __init__(self, games: Callable[[Level], Mapping[str, int]] = usual_games) -> None:
        """`games` says how many each bot plays on a level."""
        self._games = games
        self._pool: Workers | None = None
        self._workers = max(1, cores() - 1)
        self._levels: list[Level] = []
        self._waiting: list[tuple[int, Job]] = []
        self._running: list[tuple[int, str, Future[Played | None]]] = []
        self._total = 0
        self.played: list[dict[str, list[Played]]] = []
        """For each level, by bot."""
        self.reports: list[Report | None] = []
        self.trouble = ""

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._running)

    @property
    def report(self) -> Report | None:
        """On the first level."""
        return next(iter(self.reports), None)

    @property
    def advice(self) -> Advice | None:
        """Only once every game is in."""
        return self.report.advice if self.report and not self.busy else None

    @property
    def estimate(self) -> str | None:
        """The first level's difficulty by the games so far, once each quick bot has played a few."""
        if not (self.report and self.report.advice):
            return None
        quick = self._games(self._levels[0]).keys() - {SLOW_BOT}
        enough = all(len(self.played[0].get(bot, ())) >= GAMES_FOR_AN_ESTIMATE for bot in quick)
        return self.report.advice.difficulty if enough else None

    @property
    def share_done(self) -> float:
        return 1 - (len(self._waiting) + len(self._running)) / self._total if self._total else 1

    def rate(self, *given: Level | None) -> None:
        """Start over on these levels, or stop if there is none. A change that no bot could notice keeps the rating."""
        levels = [level for level in given if level]
        if levels and [*map(_as_played, levels)] == [*map(_as_played, self._levels)]:
            return
        if self._running:
            self._stop()
        self._levels, self._running, self.trouble = levels, [], ""
        self.played, self.reports = [{} for _ in levels], [None] * len(levels)
        self._waiting = [
            (place, job)
            for place, level in enumerate(levels)
            for bot, games in self._games(level).items()
            for job in jobs(level, bot, games)
        ]
        # Each level, and each quick bot, has a first figure before any has its last.
        self._waiting.sort(key=lambda entry: (entry[1].bot == SLOW_BOT, entry[1].seed))
        self._total = len(self._waiting)

    def pass_over(self, place: int) -> None:
        """Begin no more games on this level."""
        self._waiting = [entry for entry in self._waiting if entry[0] != place]

    def update(self) -> bool:
        """Never waits. Says whether there is news."""
        done = [entry for entry in self._running if entry[2].done()]
        try:
            for place, bot, future in done:
                self._running.remove((place, bot, future))
                if game := future.result():
                    self._take_in(place, bot, game)
            while self._waiting and len(self._running) < _AT_ONCE * self._workers:
                self._pool = self._pool or Workers(self._workers, niceness=10)
                place, job = self._waiting.pop(0)
                self._running.append((place, job.bot, self._pool.submit(play, job)))
        except (LevelError, BrokenProcessPool, OSError) as error:
            self.close()
            self.trouble = str(error)
            return True
        return bool(done)

    def _take_in(self, place: int, bot: str, game: Played) -> None:
        level, played = self._levels[place], self.played[place]
        if game.won and not any(earlier.won for games in played.values() for earlier in games):
            note_win(level, "bot")
        played.setdefault(bot, []).append(game)
        self.reports[place] = report("", level, played)

    def close(self) -> None:
        self.rate()
        self._stop()

    def _stop(self) -> None:
        if self._pool:
            self._pool.stop()
            self._pool = None


def _as_played(level: Level) -> Level:
    """The level without what makes no difference to a bot."""
    return replace(level, name="", tip="", flavour="", stars=(), random_seed=1).with_option("lesson", ())
