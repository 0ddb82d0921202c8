"""Numberweave: its systems in running order, and its turn."""

from collections.abc import Iterator
from typing import Any

from greenhouse.board.queries.paths import equal_beside, ranks, two_tile_paths
from greenhouse.board.queries.refusals import checked_path
from greenhouse.components.resources import Request
from greenhouse.components.weave import Loom, WeaveRules
from greenhouse.ecs.schedule import Phases
from greenhouse.ecs.world import World
from greenhouse.modes.mode import Mode
from greenhouse.systems.rules.fold import fold
from greenhouse.systems.rules.gravity import gravity
from greenhouse.systems.rules.resonate import resonate, score_weave
from greenhouse.systems.rules.rise import count_weave, lift, rise, rise_due

SYSTEMS: Phases = {
    "fold": {
        "fold": [fold],
    },
    "resonate": {
        "link": [resonate],
    },
    "fall": {
        "tally": [score_weave, count_weave],
        "gravity": [gravity],
    },
    "rise": {
        "rise": [rise],
    },
}


def turn(world: World) -> Iterator[str]:
    yield "fold"
    while equal_beside(ranks(world), world[Request].move.cells[-1]):
        yield "resonate"
    yield "fall"
    while rise_due(world):
        yield "rise"


def open_stack(world: World) -> None:
    for _ in range(world[WeaveRules].opening_rises):
        lift(world)
    while rise_due(world):
        rise(world)


def status(world: World) -> dict[str, Any]:
    loom = world[Loom]
    level = world[WeaveRules].level(loom.weaves)
    return {"weaves": loom.weaves, "level": level, "clock": loom.clock, "top_rank": loom.top_rank}


WEAVE = Mode(
    name="weave",
    systems=SYSTEMS,
    turn=turn,
    open=open_stack,
    legal_moves=two_tile_paths,
    checked=checked_path,
    status=status,
    starts_with=(Loom(),),
    fresh_seeds=True,
    for_score=True,
)
