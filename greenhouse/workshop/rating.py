"""Many bot games on a level, on every core."""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import Any

from greenhouse.bots.players import play_out, players_of
from greenhouse.catalog import BUILT_IN
from greenhouse.components.events import Reshuffled
from greenhouse.ecs import Value
from greenhouse.game import Engine
from greenhouse.levels.reader import read_level
from greenhouse.model import FAULTS, Level, LevelError, Problem, blame
from greenhouse.mods.loader import load_all


class Job(Value):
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
    pool = worker_pool(workers)
    try:
        with _deaf_to_ctrl_c():
            results = pool.map(play, work)
        yield from results
    finally:
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    affinity: Callable[[int], set[int]] | None = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def play(job: Job) -> Played | None:
    """Raises `LevelError` if a mod fails."""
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
    for _, events in play_out(game, players_of(level)[job.bot], job.seed):
        moves += 1
        reshuffles += Reshuffled() in events
    unmet = tuple(place for place, goal in enumerate(game.goals) if goal.progress < goal.target)
    done = min((goal.progress / goal.target for goal in game.goals), default=1)
    return Played(game.outcome == "won", game.score, moves, reshuffles, unmet, done, game.status())


@lru_cache(maxsize=4)
def _level(source: str, origin: str, mods: tuple[str, ...]) -> Level:
    return read_level(source, origin, load_all().catalog if mods else BUILT_IN, mods=mods)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers inherit this, and so print no traceback if Ctrl+C comes while they are starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def worker_pool(workers: int, niceness: int = 0) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(workers, get_context("spawn"), _become_a_worker, (niceness,))


def _become_a_worker(niceness: int) -> None:
    """Ctrl+C is the parent's to handle, and a worker whose parent is killed goes too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow_parent, daemon=True).start()
