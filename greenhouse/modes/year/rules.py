"""The Year's rules: each month asks for a score, its harvest, and then offers grafts and may bring weather."""

from collections.abc import Iterable
from hashlib import sha256

from greenhouse.modding import (
    Level,
    Mode,
    MovesLeft,
    Offer,
    Picked,
    Score,
    System,
    World,
    deal_opening,
    draw,
    graft,
    lose,
    win,
)
from greenhouse.modes.year.grafts import COUNTS, GRAFTS
from greenhouse.modes.year.grafts.weather import RIME, WEATHERS, clear_up
from greenhouse.modes.year.keys import configure
from greenhouse.modes.year.state import (
    MONTHS,
    MONTHS_A_SEASON,
    PASS,
    Harvested,
    MonthBegan,
    Year,
    after_pick,
    climate_of,
    gathered,
    graft_in,
    harvest,
    weather_in,
)


def _in_order(names: Iterable[str], dice: int, month: int) -> list[str]:
    """The names, shuffled in a way that depends only on the year's dice and the month."""
    return sorted(names, key=lambda name: sha256(f"{dice} {month} {name}".encode()).digest())


def open_year(world: World) -> None:
    deal_opening(world)
    climate, dice = climate_of(world), draw(world, range(2**31))
    seasons = MONTHS // MONTHS_A_SEASON
    weather = (_in_order(climate.weather, dice, 0) * seasons)[:seasons]
    world.put(Year(dice, held=climate.start_with, weather=tuple(weather)))
    graft(world, *climate.start_with)


def _options(world: World) -> tuple[str, ...]:
    year, climate = world[Year], climate_of(world)
    unheld = (name for name in climate.grafts if name not in year.held)
    names = _in_order(unheld, year.dice, year.month)[: climate.offered]
    if len(year.held) >= climate.most_grafts:
        names = [f"{new}.{old}" for new in names for old in year.held]
    return (*names, PASS)


def close_month(world: World) -> None:
    """End the month as soon as its harvest is in, with an offer or the win. Lose if the moves run out first."""
    month = world[Year].month
    if gathered(world) >= harvest(world):
        world.emit(Harvested(month, gathered(world)))
        if month == MONTHS:
            win(world, "year_complete")
        else:
            world.put(Offer(_options(world)))
    elif world[MovesLeft].count <= 0:
        lose(world, "harvest_missed")


def begin_month(world: World) -> None:
    """After a pick, refill the moves, and put the held grafts and any weather in force."""
    for picked in world.events(Picked):
        year, climate = world[Year], climate_of(world)
        if weather_in(year, year.month):
            clear_up(world)
        passed, month = picked.option == PASS, year.month + 1
        extra = min(world[MovesLeft].count, climate.most_carried) + climate.pass_moves * passed
        held = after_pick(year.held, picked.option)
        world.put(MovesLeft((world[Level].moves or 0) + extra))
        world.put(Year(year.dice, month, world[Score].points, held, year.weather))
        world.emit(MonthBegan(month, None if passed else graft_in(picked.option)))
        # The weather comes first, so that nothing is planted in a cell that it then covers.
        graft(world, *filter(None, [weather_in(year, month)]), *held)


RULES = Mode(
    name="year",
    title="A Year in the Glasshouse",
    rule="Bring in twelve harvests from one bed.",
    moves=("swap", "tap"),
    open=open_year,
    configure=configure,
    systems=(System(close_month, "judge", "settle"), System(begin_month, "pick", "act")),
    pieces=(RIME,),
    grafts=(*GRAFTS, *WEATHERS),
    starts_with=(Year(), *COUNTS),
    fresh_seeds=True,
)
