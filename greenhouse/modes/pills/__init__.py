"""Pill Match: its systems in running order, its turn, and the `FullMode` that declares it."""

from collections.abc import Iterator
from typing import Any

from greenhouse.board.cascade import cascade
from greenhouse.board.writes.deal import deal_opening
from greenhouse.bots.players import at_random, thinker
from greenhouse.components.resources import Verdict
from greenhouse.ecs import Event, Phases, World
from greenhouse.model import Figures, FullMode, Level
from greenhouse.modes.pills import bots
from greenhouse.modes.pills.components import Course, Dosed, Story
from greenhouse.modes.pills.dosing import dose, judge_week, reshuffle_for_required
from greenhouse.modes.pills.keys import REMEDIES, read_pills
from greenhouse.modes.pills.story import wording
from greenhouse.systems.rules.damage import damage
from greenhouse.systems.rules.gravity import gravity
from greenhouse.systems.rules.match import match
from greenhouse.systems.rules.refill import refill
from greenhouse.systems.rules.swap import swap

BEATS: Phases = {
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


def count(figures: Figures, event: Event) -> None:
    if isinstance(event, Dosed):
        figures.add("prescribed", count=len(event.prescribed))
        figures.add("over", count=len(event.over))


MODE = FullMode(
    name="pills",
    beats=BEATS,
    turn=turn,
    open=open_week,
    status=status,
    read=read_pills,
    usual_level="pills/week",
    starts_with=(Course(),),
    count=count,
    hint=bots.careful,
    players={
        "careful": thinker(bots.careful),
        "restrained": thinker(bots.restrained),
        "required": bots.any_required,
        "greedy": thinker(bots.greedy),
        "random": at_random,
    },
    remedies=REMEDIES,
    wording=wording,
    reviewing=bots.REVIEWING,
    presenter="PillsPresenter",
    fresh_seeds=True,
    keeps_best=False,
)
