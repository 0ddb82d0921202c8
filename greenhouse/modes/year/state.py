"""What a year keeps count of, and what it reports."""

from dataclasses import dataclass
from typing import Final

from greenhouse.modding import Component, Event, Level, Score, World

MONTHS: Final = 12
MONTHS_A_SEASON: Final = 3
WEATHER: Final = "weather"
"""The family of the grafts that the seasons bring, and that no player is offered."""
PASS: Final = "pass"


@dataclass(frozen=True)
class Climate:
    """A level's [year] section."""

    harvests: tuple[int, ...]
    grafts: tuple[str, ...]
    weather: tuple[str, ...]
    start_with: tuple[str, ...]
    most_grafts: int
    offered: int
    most_carried: int
    pass_moves: int
    harshness: int


class Year(Component):
    dice: int = 0
    """Offers follow from it and not from the game's stream, so a shared seed brings the same ones however it is played."""
    month: int = 1
    since: int = 0
    """The score as the month began."""
    held: tuple[str, ...] = ()
    weather: tuple[str, ...] = ()
    """For each season."""


class Harvested(Event):
    month: int
    points: int


class MonthBegan(Event):
    month: int
    taken: str | None
    """The graft that was picked for it."""


def climate_of(world: World) -> Climate:
    climate: Climate = world[Level].options["climate"]
    return climate


def harvest(world: World) -> int:
    """What this month asks for."""
    return climate_of(world).harvests[world[Year].month - 1]


def gathered(world: World) -> int:
    return world[Score].points - world[Year].since


def weather_in(year: Year, month: int) -> str | None:
    season, place = divmod(month - 1, MONTHS_A_SEASON)
    return year.weather[season] if place == MONTHS_A_SEASON - 1 and season < len(year.weather) else None


def forecast(year: Year) -> tuple[int, str] | None:
    """The next month with weather after this one, which is never more than a season away."""
    ahead = range(year.month + 1, year.month + MONTHS_A_SEASON + 1)
    return next(((month, name) for month in ahead if (name := weather_in(year, month))), None)


def graft_in(option: str) -> str:
    """The graft that an option takes. With no room, the option is "NEW.OLD", where OLD is the one to give up."""
    return option.partition(".")[0]


def after_pick(held: tuple[str, ...], option: str) -> tuple[str, ...]:
    """An option is a graft's name, followed by a full stop and the name of one to give up if there is no room."""
    new, _, old = option.partition(".")
    if option == PASS:
        return held
    return tuple(new if name == old else name for name in held) if old else (*held, new)
