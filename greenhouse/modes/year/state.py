"""The Year's data: its settings from the level file, its state and events, and simple questions about them."""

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
    """A resource: the month, the grafts that are held, and the year's weather."""

    dice: int = 0
    """The seed of the offers. It is apart from the game's stream, so a shared seed gives the same offers
    however it is played.
    """
    month: int = 1
    since: int = 0
    """The score as the month began."""
    held: tuple[str, ...] = ()
    weather: tuple[str, ...] = ()
    """The name of each season's weather."""

    def __post_init__(self) -> None:
        if not 1 <= self.month <= MONTHS:
            raise ValueError(f"there is no month {self.month}")

    @property
    def graft_names(self) -> tuple[str, ...]:
        """Every graft that it names. Loading a save checks that they exist."""
        return (*self.held, *self.weather)


class Harvested(Event):
    """A month's harvest came in, with these points gathered."""

    month: int
    points: int


class MonthBegan(Event):
    """A new month started."""

    month: int
    taken: str | None
    """The graft that was picked for it, or None for a pass."""


def climate_of(world: World) -> Climate:
    climate: Climate = world[Level].options["climate"]
    return climate


def harvest(world: World) -> int:
    """The points that this month asks for."""
    return climate_of(world).harvests[world[Year].month - 1]


def gathered(world: World) -> int:
    """The points scored so far this month."""
    return world[Score].points - world[Year].since


def weather_in(year: Year, month: int) -> str | None:
    season, place = divmod(month - 1, MONTHS_A_SEASON)
    return year.weather[season] if place == MONTHS_A_SEASON - 1 and season < len(year.weather) else None


def forecast(year: Year) -> tuple[int, str] | None:
    """The next month with weather after this one, and that weather's name. It is never more than a season away."""
    ahead = range(year.month + 1, year.month + MONTHS_A_SEASON + 1)
    return next(((month, name) for month in ahead if (name := weather_in(year, month))), None)


def graft_in(option: str) -> str:
    """The graft that an option takes. With no room, the option is "NEW.OLD", where OLD is the one to give up."""
    return option.partition(".")[0]


def after_pick(held: tuple[str, ...], option: str) -> tuple[str, ...]:
    """The grafts that are held once this option has been picked."""
    new, _, old = option.partition(".")
    if option == PASS:
        return held
    return tuple(new if name == old else name for name in held) if old else (*held, new)
