"""A Year in the Glasshouse: the `FullMode` round its rules, which are in rules.py and grafts/, and use only
the mod API.
"""

import re
from typing import Any

from greenhouse.bots.players import at_random, thinker
from greenhouse.components.events import Triggered
from greenhouse.ecs import Event, World
from greenhouse.levels.library import level_text, shipped_file
from greenhouse.model import Figures, FullMode, Graft, Reviewing, declared
from greenhouse.modes.year import bots
from greenhouse.modes.year.rules import RULES
from greenhouse.modes.year.state import (
    MONTHS,
    WEATHER,
    Harvested,
    MonthBegan,
    Year,
    forecast,
    gathered,
    harvest,
    weather_in,
)

FIRST_CLIMATE = "garden/year"


def status(world: World) -> dict[str, Any]:
    year = world[Year]
    return {
        "month": year.month,
        "harvest": harvest(world),
        "gathered": gathered(world),
        "grafts": list(year.held),
        "weather": weather_in(year, year.month),
        "forecast": forecast(year),
    }


def count(figures: Figures, event: Event) -> None:
    match event:
        case Harvested(_, points):
            figures.add("harvests")
            figures.best("month", points)
        case MonthBegan(_, taken):
            figures.add("grafts" if taken else "passes")
        case Triggered():
            figures.add("deeds")


def showcase(graft: Graft) -> str:
    """The text of a year that starts with this graft, has easy harvests, and offers no other graft in its place."""
    key = "weather" if graft.family == WEATHER else "start_with"
    section = f'harvests = {[2000] * MONTHS}\ngrafts = []\n{key} = ["{graft.name}"]'
    return re.sub(r"(?m)^harvests = .*", section, level_text(shipped_file(FIRST_CLIMATE)))


MODE = FullMode(
    **declared(RULES),
    status=status,
    usual_level=FIRST_CLIMATE,
    count=count,
    hint=bots.suggest,
    players={"random": at_random, "blind_picker": bots.with_any_grafts, "hint": thinker(bots.suggest)},
    showcase=showcase,
    reviewing=Reviewing(appraiser=lambda start: bots.appraise, unit="moves"),
    presenter="YearPresenter",
)
