"""Pill Match: its systems in running order, and its turn."""

from collections.abc import Iterator
from typing import Any

from greenhouse.board.cascade import cascade
from greenhouse.board.queries.refusals import checked_swap
from greenhouse.board.queries.swaps import legal_swaps
from greenhouse.board.writes.deal import deal_opening
from greenhouse.components.pills import Course, Story
from greenhouse.components.resources import Verdict
from greenhouse.ecs.schedule import Phases
from greenhouse.ecs.world import World
from greenhouse.model.level import Level
from greenhouse.modes.mode import Mode
from greenhouse.systems.rules.damage import damage
from greenhouse.systems.rules.dose import dose, judge_week
from greenhouse.systems.rules.gravity import gravity
from greenhouse.systems.rules.match import match
from greenhouse.systems.rules.refill import refill
from greenhouse.systems.rules.reshuffle import reshuffle_for_required
from greenhouse.systems.rules.swap import swap

SYSTEMS: Phases = {
    "swap": {
        "move": [swap],
    },
    "clear": {
        "match": [match],
        "damage": [damage],
        "tally": [dose],
    },
    "fall": {
        "gravity": [gravity],
        "refill": [refill],
    },
    "judge": {
        "verdict": [judge_week],
        "reshuffle": [reshuffle_for_required],
    },
}


def turn(world: World) -> Iterator[str]:
    yield "swap"
    yield from cascade(world, 0)
    yield "judge"


def open_week(world: World) -> None:
    deal_opening(world)
    reshuffle_for_required(world)


def status(world: World) -> dict[str, Any]:
    story, course = world[Story], world[Course]
    return {
        "day": story.dose_at(course.step).day,
        "dose": story.dose_at(course.step).time,
        "step": course.step,
        "required": world[Level].catalog[story.required(course.step)].glyph,
        "prescribed": course.prescribed,
        "over": course.over,
        "reason": world[Verdict].reason,
    }


PILLS = Mode(
    name="pills",
    systems=SYSTEMS,
    turn=turn,
    open=open_week,
    legal_moves=legal_swaps,
    checked=checked_swap,
    status=status,
    starts_with=(Course(),),
    fresh_seeds=True,
    keeps_best=False,
)
