"""How a beat is felt round about it: light on the floor, neighbours that recoil, and stillness after a big hit."""

import math
from collections.abc import Sequence

from greenhouse.art.pieces import tint_of
from greenhouse.components.events import Cleared, Fired, Matched
from greenhouse.components.stage import Departed, Jolt, Lifetime, Mirrors, Shines, Stills, Transform
from greenhouse.components.stage_resources import Clock, Scene, Timing
from greenhouse.components.traits import PIECES
from greenhouse.ecs import Cell, Entity, Stage
from greenhouse.effects.jolts import jolt
from greenhouse.effects.lights import GOLD
from greenhouse.effects.staging import CLEAR, POP
from greenhouse.model import Level

BIG_HIT = 0.33
"""The weight from which time stops."""
RECOIL = 0.4
TOO_QUICK_FOR_LIGHT = 1.6
"""Beyond this pace, pieces that were lit at every step would flicker."""


def impact(stage: Stage) -> None:
    events, timing, clock = stage[Scene].events, stage[Timing], stage[Clock]
    catalog = stage[Scene].world[Level].catalog
    cleared = {event.cell: event.piece for event in events if isinstance(event, Cleared)}
    if clock.calm or not cleared:
        return
    for event in events:
        if isinstance(event, Matched | Fired):
            cells = event.cells if isinstance(event, Fired) else event.group.cells
            source = event.cell if isinstance(event, Fired) else cells[0]
            tint = tint_of(cleared[source], catalog) if source in cleared else GOLD
            _shine(stage, cells or [source], tint, timing.reached.get(source, 0))
    brightness = float(clock.speed * clock.tempo <= TOO_QUICK_FOR_LIGHT)
    for sprite, departed in stage.query(Entity, Departed) if brightness else ():
        if departed.cell in cleared:
            jolt(stage, Jolt(sprite, CLEAR, light=0.65), timing.reached.get(departed.cell, 0))
    _recoil(stage, list(cleared), brightness)
    if timing.wind_up and timing.weight >= BIG_HIT:
        stage.spawn(Lifetime(timing.wind_up + 0.07), Stills((0.04 + 0.16 * timing.weight) / clock.tempo))


def _shine(stage: Stage, cells: Sequence[Cell], colour: str, after: float) -> None:
    weight = stage[Timing].weight
    (top, bottom), (left, right) = ((min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    spill = 3.5 + 3 * weight
    place = Transform((left + right) / 2, (top + bottom) / 2, right - left + spill, bottom - top + spill)
    stage.spawn(place, Lifetime(after), Shines(colour, min(1, 0.7 + weight)))


def _recoil(stage: Stage, cleared: list[Cell], brightness: float) -> None:
    """Away from the nearest piece that went, or towards it if it went into a new special."""
    timing = stage[Timing]
    reach, force = 1.5 + 3 * timing.weight, 0.1 + 0.36 * timing.weight**0.7
    rows, cols = zip(*cleared, strict=True)
    top, bottom, left, right = min(rows) - reach, max(rows) + reach, min(cols) - reach, max(cols) + reach
    for sprite, shown in stage.query(Entity, Mirrors):
        row, col = cell = shown.cell
        if shown.bundle.layer != PIECES or not (top < row < bottom and left < col < right):
            continue
        distance, source = min((math.dist(cell, other), other) for other in cleared)
        if 0 < distance < reach and cell not in timing.gathers:
            drawn_in = source in timing.gathers
            push = force / distance**2 * (-1 if drawn_in else 1)
            after = 0 if drawn_in else timing.reached.get(source, 0) + POP * 0.7 + (distance - 1) * 0.04
            light = brightness * (0.25 + 0.5 * timing.weight) / distance
            jolt(
                stage, Jolt(sprite, RECOIL, (col - source[1]) * push, (row - source[0]) * push, light), after
            )
