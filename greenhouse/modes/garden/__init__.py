"""Garden, the campaign: its systems in running order, its turn, and its record."""

from collections.abc import Iterator
from typing import Any

from greenhouse.board.cascade import cascade, clear_due
from greenhouse.board.queries.refusals import checked_swap_or_boost
from greenhouse.board.queries.swaps import legal_swaps
from greenhouse.board.writes.deal import deal_opening
from greenhouse.bots.players import at_random, thinker
from greenhouse.components.events import Moved
from greenhouse.components.moves import Boost, Move, Swap
from greenhouse.components.resources import Finale, MovesLeft, Progress, Request, Score, Verdict
from greenhouse.components.traits import PIECES, Solid
from greenhouse.ecs import Cell, Phases, World
from greenhouse.levels.beds import read_bed
from greenhouse.model import Catalog, Level, Mode, Thinking, swap_from
from greenhouse.modes.garden import bots
from greenhouse.pieces import (
    beam,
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
    rill,
    root,
    seed,
    vine,
)
from greenhouse.systems.rules.boost import boost
from greenhouse.systems.rules.damage import damage
from greenhouse.systems.rules.deliver import deliver
from greenhouse.systems.rules.finale import bloom, finale_beats, light, sow
from greenhouse.systems.rules.gravity import gravity
from greenhouse.systems.rules.match import match
from greenhouse.systems.rules.objective import judge, objective, pay_goals
from greenhouse.systems.rules.refill import refill
from greenhouse.systems.rules.reshuffle import give_up, reshuffle
from greenhouse.systems.rules.score import score
from greenhouse.systems.rules.special import fire_specials, form_specials, pair_specials
from greenhouse.systems.rules.swap import swap

# An empty phase is there for pieces' own systems.
SYSTEMS: Phases = {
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
        "verdict": [pay_goals, judge],
        "reshuffle": [reshuffle],
        "rescue": [],
        "stuck": [give_up],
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
    yield "swap"
    yield from cascade(world, 0)
    if isinstance(world[Request].move, Swap):
        yield "upkeep"
        if clear_due(world) or world.events(Moved) or _has_gap(world):
            yield from cascade(world, 1)
    yield "judge"
    if world.get(Finale):
        yield from finale_beats(world)


def _has_gap(world: World) -> bool:
    return bool(world[Level].cells & ~world.where(PIECES) & ~world.where(Solid))


def status(world: World) -> dict[str, Any]:
    return {
        "score": world[Score].points,
        "moves_left": world[MovesLeft].count,
        "goals_met": len(world[Progress].paid),
        "reason": world[Verdict].reason,
    }


def move_word(move: Move) -> str:
    return f"boost.{move.name}" if isinstance(move, Boost) else "swap"


def move_from(word: str, cells: tuple[Cell, ...]) -> Move | None:
    return Boost(word.removeprefix("boost."), cells) if word.startswith("boost.") else swap_from(word, cells)


def new_bed(seed: int, catalog: Catalog) -> Thinking[str]:
    # Imported late, so that a program that only plays does not load tomlkit.
    from greenhouse.modes.garden.generator import generate

    return (yield from generate(seed, catalog)).text


MODE = Mode(
    name="garden",
    systems=SYSTEMS,
    turn=turn,
    open=deal_opening,
    status=status,
    read=read_bed,
    # Systems of one phase run in this order, so moss spreads before mist. Gates are linked before seeds are read.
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
        seed.SEED,
        seed.SOIL,
        seed.ENTRY,
    ),
    goals=(goals.SCORE, gem.COLLECT, goals.BLOCKERS),
    boosters=boosters.BOOSTERS,
    legal_moves=legal_swaps,
    checked=checked_swap_or_boost,
    move_word=move_word,
    move_from=move_from,
    hint=bots.suggest,
    players={"random": at_random, "greedy": thinker(bots.greedy), "planner": thinker(bots.plan)},
    presenter="GardenPresenter",
    campaign=True,
    daily="garden/daily",
    generate=new_bed,
)
