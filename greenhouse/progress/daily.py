"""Daily games: today's level, each day's best result, and streaks. Days are UTC days, by the profile's clock."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from itertools import count

from greenhouse.language.placeholders import names_in
from greenhouse.language.words import all_words, words
from greenhouse.levels.library import level_text, shipped_file
from greenhouse.levels.past_days import past_day_name, seed_of
from greenhouse.levels.reader import read_level
from greenhouse.model import Catalog, FullMode, Level, Thinking
from greenhouse.play.figures import of_whole_game
from greenhouse.storage.profile import InProgress, Profile
from greenhouse.storage.rows import Result


def is_daily(level: str, catalog: Catalog) -> bool:
    return any(mode.daily == level for mode in catalog.modes.values())


def grow_daily(mode: FullMode, catalog: Catalog, day: date, late: bool = False) -> Thinking[Level]:
    """Make a day's level, without mods, so that it is the same for every player. `late` is for a past day."""
    assert mode.daily
    if mode.generate:
        text = yield from mode.generate(seed_of(day), catalog)
    else:
        text = level_text(shipped_file(mode.daily))
    level = read_level(text, past_day_name(mode.daily, day) if late else mode.daily, catalog, mods=())
    return replace(level, random_seed=seed_of(day))


def day_of(stamp: str) -> date:
    """The date of one of the profile's timestamps."""
    try:
        return date.fromisoformat(stamp[:10])
    except ValueError:
        return date.min


def today(profile: Profile) -> date:
    return day_of(profile.now())


def until_tomorrow(profile: Profile) -> timedelta:
    now = profile.clock().astimezone(UTC)
    return datetime.combine(now.date() + timedelta(1), time(), UTC) - now


class DailyBests(Mapping[date, Result]):
    """The best result of one daily level, by date.

    A game counts for the day on which it began, however late it is finished. An assisted game does not count,
    nor does a lost one if the level can be won. An unfinished run for score counts once its day is over.
    """

    def __init__(self, profile: Profile, catalog: Catalog, level: str, but_for: str = "") -> None:
        """`but_for` is the id of the run that is being played now, which is left out."""
        self._profile, self._level = profile, level
        mode = next((mode for mode in catalog.modes.values() if mode.daily == level and mode.for_score), None)
        self._outcomes = ("won", "lost", "playing") if mode else ("won",)
        self._unfinished = [
            Result(
                run.id, level, run.name, mode.name, run.started, "", "playing", run.figures.get("score", 0), 0,
                assisted=False, ranked=True, figures=run.figures,
            )
            for run in profile.in_progress(level)
            if mode and run.fair and run.id != but_for and day_of(run.started) < today(profile)
        ]  # fmt: skip

    @cached_property
    def _days(self) -> set[date]:
        filed = self._profile.days(self._level, self._outcomes)
        return set(map(day_of, (*filed, *(run.started for run in self._unfinished))))

    def __iter__(self) -> Iterator[date]:
        return iter(self._days)

    def __len__(self) -> int:
        return len(self._days)

    def __getitem__(self, day: date) -> Result:
        games = [run for run in self._unfinished if day_of(run.started) == day]
        for outcome in self._outcomes:
            games += self._profile.best_of_day(self._level, outcome, day.isoformat())
        if not games:
            raise KeyError(day)
        return max(games, key=lambda game: game.score)


def saved_on(profile: Profile, level: str, day: date) -> InProgress | None:
    """The unfinished game of this level that was begun on that day."""
    return next((game for game in profile.in_progress(level) if day_of(game.started) == day), None)


def left_from_before(profile: Profile, level: str) -> InProgress | None:
    """The latest unfinished game of this level that was not begun today."""
    return next((game for game in profile.in_progress(level) if day_of(game.started) != today(profile)), None)


def streak(days: Collection[date], last: date) -> int:
    """How many days in a row were played, up to `last`. That day itself may still be unplayed."""
    numbers = {day.toordinal() for day in days}
    start = last.toordinal() - (last not in days)
    return next(back for back in count() if start - back not in numbers)


def longest_streak(days: Collection[date]) -> int:
    numbers = {day.toordinal() for day in days}
    firsts = (number for number in numbers if number - 1 not in numbers)
    return max((next(run for run in count() if first + run not in numbers) for first in firsts), default=0)


def result_line(key: str, result: Result, **more: object) -> str:
    """The text with this key, filled in from a result's score, stars and figures. A missing figure is 0."""
    values = {**of_whole_game(result.figures), "score": result.score, "stars": result.stars, **more}
    return words(key, **{name: values.get(name, 0) for name in names_in(all_words()[key])})


def summary(result: Result, days_in_a_row: int) -> str:
    """A daily result as a few lines to paste to a friend."""
    return result_line(f"summary.{result.mode}", result, day=day_of(result.started), streak=days_in_a_row)
