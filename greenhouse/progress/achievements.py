"""Achievements, which each game's achievements.toml defines, and how far the player is with each."""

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
    title: str
    text: str
    mode: str
    figure: str
    """One that is counted in play; or "days" or "streak", over "days"; or "beds" or "stars", over the "campaign"."""
    over: Literal["one game", "all games", "days", "campaign"]
    target: int
    levels: str = "*"
    """A glob that narrows it to some levels."""
    unassisted: bool = False
    palette: str | None = None
    """What it unlocks."""


@cache
def achievements() -> dict[str, Achievement]:
    return msgspec.convert(reduce(or_, games_tables("achievements"), {}), dict[str, Achievement])


def earned(profile: Profile, name: str) -> bool:
    return profile.has_seen(f"achievement.{name}")


def open_palettes(profile: Profile) -> list[str]:
    locked = {goal.palette for name, goal in achievements().items() if not earned(profile, name)}
    return [palette for palette in shipped_table("palettes") if palette not in locked]


class AchievementTracker:
    """It reads the profile's totals once, so that looking again after every move costs little."""

    def __init__(self, profile: Profile, catalog: Catalog) -> None:
        self._profile = profile
        self._totals = cache(profile.totals)
        self._stars = cache(Campaign(profile, catalog).stars)
        self._days = cache(partial(DailyBests, profile, catalog))

    def progress(self, goal: Achievement, playing: Session | None = None) -> int:
        """`playing` is a game that has not been filed yet."""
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
        """As it would stand on continuing whichever saved game is furthest along with it."""
        so_far = [
            game.figures.get(goal.figure, 0)
            for game in self._profile.in_progress()
            if _counts(goal, game.level, game.fair)
        ]
        return self._progress(goal, max(so_far, default=0))

    def award(self, mode: str, playing: Session | None = None) -> list[Achievement]:
        """Those that are newly reached. Once earned, one is kept whatever becomes of the game."""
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
