"""Daily games: which day it is, each day's best, and the streak. A day is a UTC day, on the profile's clock."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from itertools import count

from greenhouse.files.text import FileError
from greenhouse.files.words import all_words
from greenhouse.levels.reader import read_level
from greenhouse.model import Catalog, Level, LevelError, Mode, Thinking
from greenhouse.storage.profile import Profile
from greenhouse.storage.rows import Result


def is_daily(level: str, catalog: Catalog) -> bool:
    return any(mode.daily == level for mode in catalog.modes.values())


def grow_daily(mode: Mode, catalog: Catalog, day: date) -> Thinking[Level]:
    """The same for every player, so no mod has a part in it."""
    assert mode.generate and mode.daily
    return read_level((yield from mode.generate(seed_of(day), catalog)), mode.daily, catalog, mods=())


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


def daily_bests(profile: Profile, catalog: Catalog, level: str) -> dict[date, Result]:
    """A game counts for the day on which it began, unless it was assisted or, where it can be won, was not."""
    clause = "WHERE level = ? AND ranked AND NOT assisted ORDER BY score"
    return {
        day_of(result.started): result
        for result in profile.results(clause, level)
        if result.outcome == "won" or (result.mode in catalog.modes and catalog.modes[result.mode].for_score)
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


def result_line(key: str, result: Result, **more: object) -> str:
    """A line of text that may name the score, the stars and any figure. One that was never counted is 0."""
    values = defaultdict[str, object](int, result.figures, score=result.score, stars=result.stars, **more)
    return all_words()[key].format_map(values)


def summary(result: Result, days_in_a_row: int) -> str:
    """A few lines to paste to a friend."""
    return result_line(f"summary.{result.mode}", result, day=day_of(result.started), streak=days_in_a_row)


def close_past_days(profile: Profile, catalog: Catalog) -> None:
    """An unfinished game of a day that is over goes into the statistics as it stands."""
    for game in profile.in_progress():
        if is_daily(game.level, catalog) and day_of(game.started) < today(profile):
            with suppress(FileError, LevelError):
                profile.finish(profile.resume(game.level, catalog))
