"""Daily games: which day it is, each day's best, and the streak. A day is a UTC day, on the profile's clock."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date
from itertools import count
from typing import Final

from greenhouse.files.text import FileError
from greenhouse.files.words import words
from greenhouse.levels.library import DAILY_BED
from greenhouse.model.catalog import Catalog
from greenhouse.model.level import LevelError
from greenhouse.modes import MODES
from greenhouse.storage.profile import Profile
from greenhouse.storage.rows import Result

DAILIES: Final = ("weave/daily", DAILY_BED)


def day_of(stamp: str) -> date:
    """The day of one of the profile's times."""
    try:
        return date.fromisoformat(stamp[:10])
    except ValueError:
        return date.min


def today(profile: Profile) -> date:
    return day_of(profile.now())


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def daily_bests(profile: Profile, level: str) -> dict[date, Result]:
    """A game counts for the day on which it began, unless it was assisted or, where it can be won, was not."""
    clause = "WHERE level = ? AND ranked AND NOT assisted ORDER BY score"
    return {
        day_of(result.started): result
        for result in profile.results(clause, level)
        if result.outcome == "won" or (result.mode in MODES and MODES[result.mode].for_score)
    }


def streak(days: Collection[date], last: date) -> int:
    """Days in a row up to `last`. A streak is not broken while that day can still be played."""
    numbers = {day.toordinal() for day in days}
    start = last.toordinal() - (last not in days)
    return next(back for back in count() if start - back not in numbers)


def longest_streak(days: Collection[date]) -> int:
    numbers = {day.toordinal() for day in days}
    firsts = (number for number in numbers if number - 1 not in numbers)
    return max((next(run for run in count() if first + run not in numbers) for first in firsts), default=0)


def summary(result: Result, days_in_a_row: int) -> str:
    """A few lines to paste to a friend."""
    figures = {name: result.figures.get(name, 0) for name in ("moves", "rank")}
    day = day_of(result.started).isoformat()
    return words(
        f"summary.{result.mode}",
        day=day,
        score=result.score,
        stars=result.stars,
        streak=days_in_a_row,
        **figures,
    )


def close_past_days(profile: Profile, catalog: Catalog) -> None:
    """An unfinished game of a day that is over goes into the statistics as it stands."""
    for game in profile.in_progress():
        if game.level in DAILIES and day_of(game.started) < today(profile):
            with suppress(FileError, LevelError):
                profile.finish(profile.resume(game.level, catalog))
