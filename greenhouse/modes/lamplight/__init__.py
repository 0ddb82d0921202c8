"""Lamplight, the timed game: the `FullMode` round its rules, which are in rules.py and use only the mod API."""

from typing import Any

from greenhouse.bots.plain import at_a_glance
from greenhouse.bots.players import at_random, thinker
from greenhouse.components.events import Waited
from greenhouse.components.resources import TimeLeft
from greenhouse.ecs import Event, World
from greenhouse.model import Figures, FullMode, declared
from greenhouse.modes.lamplight.rules import RULES, Brightened, Flame, Oiled


def status(world: World) -> dict[str, Any]:
    return {"milliseconds_left": world[TimeLeft].milliseconds, "multiplier": world[Flame].times}


def count(figures: Figures, event: Event) -> None:
    match event:
        case Oiled(milliseconds):
            figures.add("oil_ms", count=milliseconds)
            figures.best("oil", figures["oil_ms"] // 1000)
        case Waited(milliseconds):
            figures.add("burnt_ms", count=milliseconds)
            figures.best("seconds", figures.get("burnt_ms", 0) // 1000)
        case Brightened(times):
            figures.best("multiplier", times)


MODE = FullMode(
    **declared(RULES),
    status=status,
    usual_level="garden/timed",
    count=count,
    players={"random": at_random, "greedy": thinker(at_a_glance)},
    presenter="LamplightPresenter",
)
