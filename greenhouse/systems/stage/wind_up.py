"""What comes before a firing: a special swells and strains, and a pair whirls together while the bed leans in."""

import cmath
import math

from greenhouse.art.florals import RAYS
from greenhouse.art.pictures import GLOW, STREAK
from greenhouse.art.pieces import tint_of
from greenhouse.components.events import Fired
from greenhouse.components.stage import (
    EFFECT_DEPTH,
    Departed,
    Ease,
    Jolt,
    Mirrors,
    Spiral,
    Sprite,
    Tint,
    Transform,
    Tween,
)
from greenhouse.components.stage_resources import Scene, Timing
from greenhouse.components.traits import PIECES, Fires
from greenhouse.ecs import Entity, Stage
from greenhouse.effects.flourishes import SPECTRUM
from greenhouse.effects.jolts import jolt
from greenhouse.effects.lights import GOLD, closing_ring, light
from greenhouse.effects.staging import CLEAR, animate, middle, play, retire
from greenhouse.model import Level
from greenhouse.sound.effects import rising

LONGEST_STRAIN = 0.3
WHIRLING = 0.85
"""The share of a pair's wind-up that comes before its plunge."""
RING_EVERY, RING_LASTS = 0.34, 0.34
STREAKS_A_SECOND, STREAK_LASTS = 26, 0.3
_GOLDEN_ANGLE = 2.39996


def wind_up(stage: Stage) -> None:
    timing, scene = stage[Timing], stage[Scene]
    if not timing.wind_up:
        return
    fired = [event.cell for event in scene.events if isinstance(event, Fired)]
    play(stage, rising(timing.wind_up))
    centre = complex(*middle(fired[0]))
    between = sum(complex(*middle(cell)) for cell in timing.pair) / 2
    if timing.pair:
        _gather_light(stage, between, centre)
        _lean_in(stage, between)
    for sprite, departed in stage.query(Entity, Departed):
        if departed.cell in timing.pair and Fires in departed.bundle:
            _whirl(stage, sprite, between, centre)
        elif departed.cell in fired and Fires in departed.bundle:
            _strain(stage, sprite, departed)


def _strain(stage: Stage, sprite: Entity, special: Departed) -> None:
    due = stage[Timing].reached[special.cell]
    seconds = max(0.05, min(due, LONGEST_STRAIN))
    tint = tint_of(special.bundle, stage[Scene].world[Level].catalog)
    closing_ring(stage, *middle(special.cell), 1.5, tint, due - seconds, seconds)
    animate(stage, sprite, seconds, Ease.BACK_IN, due - seconds, across=1.55, down=1.55)
    _go_off(stage, sprite, due, seconds)


def _whirl(stage: Stage, sprite: Entity, between: complex, centre: complex) -> None:
    """Round the point between the two, and then into the cell where they go off."""
    timing = stage[Timing]
    seconds, size = timing.wind_up, 1.35 + 0.4 * timing.weight
    stage.spawn(Tween(sprite, seconds * WHIRLING, Ease.IN), Spiral(between, 2.2 * seconds))
    animate(stage, sprite, seconds * 0.4, Ease.OUT, across=size, down=size)
    _plunge(stage, sprite, centre, 1)
    animate(stage, sprite, 0.04, Ease.OUT, seconds, across=size, down=size)
    _go_off(stage, sprite, seconds, seconds)


def _plunge(stage: Stage, sprite: Entity, centre: complex, size: float) -> None:
    after = stage[Timing].wind_up * WHIRLING
    seconds = stage[Timing].wind_up - after
    animate(stage, sprite, seconds, Ease.SMOOTH, after, x=centre.real, y=centre.imag, across=size, down=size)


def _go_off(stage: Stage, sprite: Entity, due: float, strained_for: float) -> None:
    stage.component(sprite, Sprite).depth = EFFECT_DEPTH + 0.5
    jolt(stage, Jolt(sprite, strained_for, light=0.6, builds=True), due - strained_for)
    animate(stage, sprite, CLEAR * 0.6, Ease.IN, due + 0.04, across=0, down=0)
    retire(stage, sprite, due + CLEAR)


def _gather_light(stage: Stage, between: complex, centre: complex) -> None:
    timing = stage[Timing]
    seconds, reach = timing.wind_up, 2 + 3 * timing.weight
    for picture, size in ((GLOW, reach / 4), (RAYS, reach * seconds / 3.6)):
        aura = light(
            stage, Transform(between.real, between.imag, 0, 0), Sprite(picture, 4), Tint(GOLD, 0.2), seconds
        )
        animate(stage, aura, seconds * WHIRLING, alpha=0.9, across=size, down=size, angle=-110 * seconds)
        _plunge(stage, aura, centre, 0.3)
    for number in range(int(seconds / RING_EVERY)):
        after = seconds - RING_LASTS - number * RING_EVERY
        closing_ring(stage, between.real, between.imag, reach * 0.8, GOLD, after, RING_LASTS)
    for number in range(int((seconds - STREAK_LASTS) * STREAKS_A_SECOND)):
        _streak(stage, between, reach, number)


def _lean_in(stage: Stage, between: complex) -> None:
    """The other pieces lean towards the pair, and go into shade."""
    timing = stage[Timing]
    staying, going = stage.query(Entity, Mirrors), stage.query(Entity, Departed)
    sprites: list[tuple[Entity, Mirrors | Departed]] = [*staying, *going]
    for sprite, shown in sprites:
        if shown.bundle.layer == PIECES and Fires not in shown.bundle:
            way = between - complex(*middle(shown.cell))
            lean = way * 0.3 * timing.weight / max(1, abs(way)) ** 1.5
            shade = -0.25 - 0.4 * timing.weight
            jolt(stage, Jolt(sprite, timing.wind_up, lean.real, lean.imag, shade, builds=True))


def _streak(stage: Stage, centre: complex, reach: float, number: int) -> None:
    after, heading = number / STREAKS_A_SECOND, number * _GOLDEN_ANGLE
    start = centre + cmath.rect(reach, heading)
    place = Transform(start.real, start.imag, 1.8, 0.3, math.degrees(heading))
    tint = Tint(SPECTRUM[number % len(SPECTRUM)], 0)
    streak = light(stage, place, Sprite(STREAK), tint, after + STREAK_LASTS)
    animate(stage, streak, 0.1, after=after, alpha=1)
    animate(stage, streak, STREAK_LASTS, Ease.IN, after, x=centre.real, y=centre.imag, across=0.6)
