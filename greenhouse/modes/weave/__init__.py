"""Numberweave: its systems in running order, its turn, and the `FullMode` that declares it.

A move, or weave, is a path over numbered tiles. The path folds into its last tile, which gains rank. That
tile then resonates: it takes in each neighbour of its own rank, one link at a time. The stack rises every few
weaves.
"""

from collections.abc import Iterator
from typing import Any

from greenhouse.components.moves import Weave
from greenhouse.components.resources import Request
from greenhouse.ecs import Event, Phases, World
from greenhouse.model import Figures, FullMode, MoveRules, Reviewing
from greenhouse.modes.weave import bots
from greenhouse.modes.weave.components import Drifted, LevelReached, Loom, WeaveRules, Woven
from greenhouse.modes.weave.examples import example
from greenhouse.modes.weave.folding import fold, resonate, score_weave
from greenhouse.modes.weave.keys import read_weave
from greenhouse.modes.weave.paths import checked_path, equal_beside, ranks, two_tile_paths
from greenhouse.modes.weave.stack import count_weave, lift, rise, rise_due
from greenhouse.modes.weave.tile import TILE
from greenhouse.systems.rules.gravity import gravity

BEATS: Phases = {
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


def count(figures: Figures, event: Event) -> None:
    match event:
        case Woven(_, rank, length, links):
            figures.add("folded", count=length)
            figures.add("linked", count=links)
            figures.best("rank", rank)
            figures.best("path", length)
            figures.best("links", links)
        case LevelReached(level):
            figures.best("level", level)
        case Drifted(cells):
            figures.add("drifted", count=len(cells))


WEAVE = MoveRules(
    name="weave",
    move=Weave,
    usage="Weave(cells)",
    gesture="path",
    listed=two_tile_paths,
    checked=checked_path,
    read=lambda detail, cells: Weave(cells),
)
MODE = FullMode(
    name="weave",
    beats=BEATS,
    turn=turn,
    open=open_stack,
    status=status,
    read=read_weave,
    usual_level="weave/endless",
    pieces=(TILE,),
    starts_with=(Loom(),),
    moves=(WEAVE,),
    count=count,
    hint=bots.suggest,
    players={f"cap{cap}": bots.capped(cap) for cap in (3, 6, 16)},
    reviewing=Reviewing(appraiser=bots.appraiser, unit="marks", candidates=bots.shortlist, coached=example),
    presenter="WeavePresenter",
    daily="weave/daily",
    fresh_seeds=True,
    for_score=True,
)
