"""Zen, the endless game: the `FullMode` round its rules, which are in rules.py and use only the mod API."""

from greenhouse.bots.plain import at_a_glance
from greenhouse.bots.players import at_random, thinker
from greenhouse.ecs import Event
from greenhouse.model import Figures, FullMode, declared
from greenhouse.modes.zen.rules import RULES, Bower, Flowered


def count(figures: Figures, event: Event) -> None:
    if isinstance(event, Flowered):
        figures.best("plants", event.plants)


MODE = FullMode(
    **declared(RULES),
    status=lambda world: {"plants": world[Bower].plants},
    usual_level="garden/zen",
    count=count,
    players={"random": at_random, "greedy": thinker(at_a_glance)},
    rated_moves=50,
    presenter="ZenPresenter",
)
