"""Achievements, as each game's achievements.toml defines them, and the player's progress towards each."""

from fnmatch import fnmatchcase
from functools import cache, partial, reduce
from operator import or_
from typing import Literal

import msgspec

from greenhouse.files.shipped import games_tables, shipped_table
from greenhouse.model import Catalog
from greenhouse.play.session import Session
from greenhouse.progress.campaign import Campaign
from greenhouse.progress.daily import DailyBests, longest_streak
from greenhouse.progress.records import is_fair
from greenhouse.storage.profile import Profile


class Achievement(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One achievement: a figure from the player's statistics that must reach a target."""

    title: str
    text: str
    mode: str
    figure: str
    """A figure counted in play. Over "days" it is "days" or "streak", and over the "campaign", "beds" or
    "stars".
    """
    over: Literal["one game", "all games", "days", "campaign"]
    target: int
    levels: str = "*"
    """A glob for the levels that count."""
    unassisted: bool = False
    palette: str | None = None
    """The Numberweave palette that it unlocks."""


@cache
def achievements() -> dict[str, Achievement]:
    return msgspec.convert(reduce(or_, games_tables("achievements"), {}), dict[str, Achievement])


def earned(profile: Profile, name: str) -> bool:
    return profile.has_seen(f"achievement.{name}")


def open_palettes(profile: Profile) -> list[str]:
    """The palettes that the player has unlocked, or that were never locked."""
    locked = {goal.palette for name, goal in achievements().items() if not earned(profile, name)}
    return [palette for palette in shipped_table("palettes") if palette not in locked]


class AchievementTracker:
    """Works out progress and awards achievements. It caches the profile's totals, since it runs after every
    move.
    """

    def __init__(self, profile: Profile, catalog: Catalog) -> None:
        self._profile = profile
        self._totals = cache(profile.totals)
        self._stars = cache(Campaign(profile, catalog).stars)
        self._days = cache(partial(DailyBests, profile, catalog))

    def progress(self, goal: Achievement, playing: Session | None = None) -> int:
        """The figure as it stands. `playing` is a game in progress, which the profile's totals do not include
        yet.
        """
        if playing and _counts(goal, playing.saved.level, is_fair(playing)):
            return self._progress(goal, playing.figures.get(goal.figure, 0))
        return self._progress(goal, 0)

    def _progress(self, goal: Achievement, now: int) -> int:
        if goal.over == "campaign":
            return sum(self._stars()) if goal.figure == "stars" else sum(map(bool, self._stars()))
        if goal.over == "days":
            days = self._days(goal.levels)
            return len(days) if goal.figure == "days" else longest_streak(days)
        total, best = self._totals(goal.mode, goal.levels, goal.unassisted).get(goal.figure, (0, 0))
        return total + now if goal.over == "all games" else max(best, now)

    def progress_with_saves(self, goal: Achievement) -> int:
        """The progress, including whichever saved game has done most towards it."""
        so_far = [
            game.figures.get(goal.figure, 0)
            for game in self._profile.in_progress()
            if _counts(goal, game.level, game.fair)
        ]
        return self._progress(goal, max(so_far, default=0))

    def award(self, mode: str, playing: Session | None = None) -> list[Achievement]:
        """Record the achievements that have just been reached, and return them. Undo never takes one back."""
        return [
            goal
            for name, goal in achievements().items()
            if goal.mode == mode
            and not earned(self._profile, name)
            and self.progress(goal, playing) >= goal.target
            and self._profile.first_time(f"achievement.{name}")
        ]


def _counts(goal: Achievement, level: str, fair: bool) -> bool:
    return fnmatchcase(level, goal.levels) and (fair or not goal.unassisted)
