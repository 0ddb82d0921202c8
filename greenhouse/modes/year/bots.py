"""Choosing a move, and a graft, in a year."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from random import Random

from greenhouse.board.queries.cover import free
from greenhouse.bots.plain import GUESSES, best_by_trial
from greenhouse.bots.trials import conclude
from greenhouse.components.moves import Move, Pick
from greenhouse.components.resources import MovesLeft, Offer, Verdict
from greenhouse.components.traits import GROUND, Fires, Kind, Pins
from greenhouse.ecs import World, beside
from greenhouse.files.shipped import shipped_table
from greenhouse.game import Engine
from greenhouse.model import Level, Thinking
from greenhouse.modes.year.state import MONTHS, PASS, Year, after_pick, gathered, harvest

# All in moves, of which a month's harvest is worth as many as the month has.
HARVEST_IN = 1.5
HARVEST_MISSED = -6.0
A_SPECIAL = 0.55
A_PRISM = 0.6
SIDE_BY_SIDE = 0.3
A_MOSS = 0.02
A_COVER = -0.1

A_PASS = 0.02
"""Like the figures of data/graft-worth.toml, it is the logarithm of a factor on the points of a move."""
KINSHIP = 0.01
"""For each pair of one family and each month to come, since more of that family may yet be offered."""


def appraise(world: World) -> float:
    outcome = world[Verdict].outcome
    value = (world[Level].moves or 0) * min(1, gathered(world) / harvest(world))
    if outcome != "playing":
        return value + (HARVEST_MISSED if outcome == "lost" else -HARVEST_MISSED)
    specials = free(world, Fires)
    promise = (
        A_SPECIAL * specials.bit_count()
        + A_PRISM * world.where(Kind("prism")).bit_count()
        + SIDE_BY_SIDE * (specials & beside(specials)).bit_count()
        + A_MOSS * world.where(GROUND).bit_count()
    )
    if world.get(Offer):
        return value + HARVEST_IN + promise
    return value + min(1, world[MovesLeft].count / 2) * (promise + A_COVER * world.where(Pins).bit_count())


@cache
def _worths() -> tuple[dict[str, float], dict[frozenset[str], float]]:
    table = shipped_table("graft-worth")
    return table["alone"], {frozenset(pair.split()): worth for pair, worth in table["together"].items()}


def worth_of(held: Sequence[str]) -> float:
    """A mod's graft has not been measured, and is taken to be a middling one."""
    alone, together = _worths()
    usual = sorted(alone.values())[len(alone) // 2]
    pairs = (together.get(frozenset(pair), 0) for pair in combinations(held, 2))
    return round(sum(alone.get(name, usual) for name in held) + sum(pairs), 6)


def best_pick(world: World) -> Pick:
    year, grafts = world[Year], world[Level].catalog.grafts

    def worth(option: str) -> float:
        held = after_pick(year.held, option)
        kin = sum(grafts[one].family == grafts[other].family for one, other in combinations(held, 2))
        return worth_of(held) + KINSHIP * kin * (MONTHS - year.month) + A_PASS * (option == PASS)

    return Pick(max(world[Offer].options, key=worth))


def suggest(game: Engine, guesses: int = GUESSES) -> Thinking[Move]:
    if game.world.get(Offer):
        return best_pick(game.world)
    return (yield from best_by_trial(game, lambda world: (appraise(world),), guesses))


def greedy(game: Engine) -> Thinking[Move]:
    return suggest(game, guesses=1)


def with_any_grafts(game: Engine, dice: Random) -> Move:
    """It plays as the hint does, but picks blindly."""
    return dice.choice(game.legal_moves()) if game.world.get(Offer) else conclude(suggest(game))
