"""Many bot games on a level, on every core."""

import sys
from collections.abc import Generator, Iterable
from contextlib import redirect_stdout
from functools import lru_cache
from typing import Any

from greenhouse.board.queries.goals import left_undone
from greenhouse.board.queries.windfall import windfall
from greenhouse.bots.players import play_out, players_of
from greenhouse.catalog import BUILT_IN
from greenhouse.components.events import Reshuffled
from greenhouse.components.moves import Pick, Wait
from greenhouse.ecs import Mask, Value
from greenhouse.ecs.schedule import RunawayTurnError
from greenhouse.game import Engine
from greenhouse.levels.reader import read_level
from greenhouse.model import FAULTS, Level, LevelError, Problem, blame
from greenhouse.mods.loader import load_all
from greenhouse.workshop.workers import Workers, cores

ENDLESS_CASCADE = "endless_cascade"
"""The reason for a loss in which a bot played, or tried, a move whose cascade never ends."""


class Job(Value):
    """One game for a bot to play, in a form that can be sent to another process."""

    source: str
    origin: str
    mods: tuple[str, ...]
    bot: str
    seed: int


class Played(Value):
    """How one bot game ended."""

    won: bool
    score: int
    moves: int
    reshuffles: int
    unmet: tuple[int, ...]
    """The places, in the level's list, of the goals that were not reached."""
    done: float
    """The share of the goal that lagged furthest."""
    status: dict[str, Any]
    windfall: int = 0
    """The part of the score that came from spare moves."""
    spare: int | None = None
    """The moves that were left, which a game that hands out more cannot tell from `moves`."""
    left: Mask = 0
    """Where a lost game had left something undone."""


def jobs(level: Level, bot: str, games: int) -> list[Job]:
    """Seeds count up from 1, so that a rating is the same on every run and for any number of workers."""
    return [
        Job(level.source, level.origin, tuple(level.catalog.mod_versions), bot, seed)
        for seed in range(1, games + 1)
    ]


def play_all(work: Iterable[Job], workers: int | None = None) -> Generator[Played | None, None, None]:
    """Results in the order of the jobs; None for a seed that has no opening."""
    workers = workers or cores()
    if workers == 1:
        yield from map(play, work)
        return
    pool = Workers(workers)
    try:
        yield from (future.result() for future in [pool.submit(play, job) for job in work])
    finally:
        pool.stop()


def play(job: Job) -> Played | None:
    """Play one game. Gives None for a seed that has no opening, and raises `LevelError` if a mod fails."""
    level = _level(job.source, job.origin, job.mods)
    try:
        with redirect_stdout(sys.stderr):
            return _play(level, job)
    except FAULTS as error:
        if fault := blame(error, level.catalog):
            raise LevelError(job.origin, Problem("", f"with seed {job.seed}, {fault}")) from None
        raise


def _play(level: Level, job: Job) -> Played | None:
    try:
        game = Engine(level, job.seed)
    except LevelError:
        return None
    moves = reshuffles = 0
    ending = {}
    try:
        for move, events in play_out(game, players_of(level)[job.bot], job.seed):
            moves += not isinstance(move, Wait | Pick)
            reshuffles += Reshuffled() in events
    except RunawayTurnError:
        if level.catalog.mods:
            raise
        ending = {"reason": ENDLESS_CASCADE}
    unmet = tuple(place for place, goal in enumerate(game.goals) if goal.progress < goal.target)
    done = min((goal.progress / goal.target for goal in game.goals), default=1)
    status = game.status() | ending
    return Played(
        game.outcome == "won",
        game.score,
        moves,
        reshuffles,
        unmet,
        done,
        status,
        windfall(game.world),
        game.moves_left,
        left_undone(game.world) if game.outcome == "lost" else 0,
    )


@lru_cache(maxsize=4)
def _level(source: str, origin: str, mods: tuple[str, ...]) -> Level:
    return read_level(source, origin, load_all().catalog if mods else BUILT_IN, mods=mods)
