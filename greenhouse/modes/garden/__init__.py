"""Garden, the match-3 campaign: its systems in running order, its turn, and the `FullMode` that declares it."""

from collections.abc import Iterable, Iterator
from typing import Any

from greenhouse.board.cascade import cascade, clear_due
from greenhouse.board.writes.deal import deal_opening
from greenhouse.bots.players import at_random, thinker
from greenhouse.components.events import Moved
from greenhouse.components.moves import Action, Pick, Swap, Wait
from greenhouse.components.resources import Finale, MovesLeft, Progress, Request, Score, Verdict
from greenhouse.components.traits import PIECES, Solid
from greenhouse.ecs import Phases, World
from greenhouse.levels.beds import read_bed
from greenhouse.model import Catalog, FullMode, Level, Thinking
from greenhouse.modes.garden import bots
from greenhouse.pieces import (
    beam,
    beehive,
    boosters,
    bud,
    burst,
    cloche,
    dandelion,
    firefly,
    gate,
    gem,
    goals,
    mist,
    moss,
    moth,
    prism,
    pumpkin,
    rill,
    root,
    seed,
    shell,
    tap,
    trellis,
    turned_gravity,
    vine,
)
from greenhouse.systems.rules.action import action
from greenhouse.systems.rules.boost import boost
from greenhouse.systems.rules.damage import damage
from greenhouse.systems.rules.deliver import deliver
from greenhouse.systems.rules.finale import bloom, finale_beats, light, sow
from greenhouse.systems.rules.grafts import GRAFT_SYSTEMS
from greenhouse.systems.rules.gravity import gravity
from greenhouse.systems.rules.match import match
from greenhouse.systems.rules.objective import judge, objective, pay_goals
from greenhouse.systems.rules.pick import pick
from greenhouse.systems.rules.refill import refill
from greenhouse.systems.rules.reshuffle import give_up, reshuffle
from greenhouse.systems.rules.score import score
from greenhouse.systems.rules.special import fire_specials, form_specials, pair_specials
from greenhouse.systems.rules.swap import swap
from greenhouse.systems.rules.wait import wait

# An empty phase is there for pieces' own systems.
BEATS: Phases = {
    "swap": {
        "move": [swap, boost],
        "pair": [pair_specials],
    },
    "clear": {
        "match": [match],
        "form": [form_specials],
        "fire": [fire_specials],
        "damage": [damage],
        "tally": [score, objective],
    },
    "fall": {
        "gravity": [gravity],
        "enter": [],
        "refill": [refill],
        "deliver": [deliver],
        "tally": [score, objective],
    },
    "upkeep": {
        "act": [],
        "spread": [],
        "tally": [score, objective],
    },
    "judge": {
        "settle": [],
        "verdict": [pay_goals, judge],
        "reshuffle": [reshuffle],
        "rescue": [],
        "stuck": [give_up],
    },
    "action": {
        "move": [action],
        "pair": [pair_specials],
        "tally": [score, objective],
    },
    "wait": {
        "clock": [wait],
        "act": [],
        "tally": [score, objective],
    },
    "pick": {
        "move": [pick],
        "act": [],
        "tally": [score, objective],
    },
    "leftovers": {
        "light": [light],
    },
    "finale": {
        "sow": [sow, light],
    },
    "bloom": {
        "verdict": [bloom],
    },
}


def turn(world: World) -> Iterator[str]:
    """The beats of one turn. Only a move that is counted is followed by upkeep, in which pieces act and spread."""
    move = world[Request].move
    if isinstance(move, Wait | Pick):
        yield "wait" if isinstance(move, Wait) else "pick"
        yield from _aftermath(world)
    else:
        yield "action" if isinstance(move, Action) else "swap"
        yield from cascade(world, 0)
        if isinstance(move, Swap) or (isinstance(move, Action) and _cost(world, move)):
            yield "upkeep"
            yield from _aftermath(world)
    yield "judge"
    if world.get(Finale):
        yield from finale_beats(world)


def _cost(world: World, move: Action) -> int:
    return world[Level].catalog.move_types[move.name].cost


def _aftermath(world: World) -> Iterable[str]:
    """Another cascade, if the last beat moved pieces, left a gap or made something to clear."""
    return cascade(world, 1) if clear_due(world) or world.events(Moved) or _has_gap(world) else ()


def _has_gap(world: World) -> bool:
    return bool(world[Level].cells & ~world.where(PIECES) & ~world.where(Solid))


def status(world: World) -> dict[str, Any]:
    return {
        "score": world[Score].points,
        "moves_left": (world.get(MovesLeft) or MovesLeft(0)).count,
        "goals_met": len(world[Progress].paid),
        "reason": world[Verdict].reason,
    }


def new_bed(seed: int, catalog: Catalog) -> Thinking[str]:
    # Imported late, so that a program that only plays does not load tomlkit.
    from greenhouse.modes.garden.generator import generate

    return (yield from generate(seed, catalog)).text


LATECOMERS = (
    trellis.TRELLIS,
    shell.SHELL,
    pumpkin.PUMPKIN,
    beehive.BEEHIVE,
    beehive.BEE,
    turned_gravity.GRAVITY,
)
MODE = FullMode(
    name="garden",
    beats=BEATS,
    turn=turn,
    open=deal_opening,
    status=status,
    read=read_bed,
    # Systems of one phase run in this order, so moss spreads before mist. Seeds are read once all that steers a fall is.
    pieces=(
        *gem.GEMS,
        beam.BEAM,
        burst.BURST,
        prism.PRISM,
        firefly.FIREFLY,
        moss.MOSS,
        root.ROOT,
        vine.VINE,
        bud.BUD,
        mist.MIST,
        cloche.CLOCHE,
        gate.GATE,
        rill.RILL,
        dandelion.DANDELION,
        moth.MOTH,
        moth.MOONFLOWER,
        *LATECOMERS,
        seed.SEED,
        seed.SOIL,
        seed.ENTRY,
    ),
    goals=(goals.SCORE, gem.COLLECT, goals.BLOCKERS),
    boosters=boosters.BOOSTERS,
    other_moves=(tap.TAP,),
    latecomers=LATECOMERS,
    graft_systems=GRAFT_SYSTEMS,
    hint=bots.suggest,
    players={"random": at_random, "greedy": thinker(bots.greedy), "planner": thinker(bots.plan)},
    reviewing=bots.REVIEWING,
    presenter="GardenPresenter",
    campaign=True,
    daily="garden/daily",
    generate=new_bed,
)
