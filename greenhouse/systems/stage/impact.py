"""How a beat is felt round about it: light on the floor, neighbours that recoil, and stillness after a big hit."""

import math
from collections.abc import Mapping, Sequence

from greenhouse.art.pieces import tint_of
from greenhouse.components.events import Cleared, Fired, Matched
from greenhouse.components.stage import Departed, Jolt, Lifetime, Mirrors, Shines, Stills, Transform
from greenhouse.components.stage_resources import Clock, Scene, Timing
from greenhouse.components.traits import PIECES
from greenhouse.ecs import Bundle, Cell, Entity, Stage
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
    cleared = {event.cell: event.piece for event in events if isinstance(event, Cleared)}
    if clock.calm or not cleared:
        return
    _light_the_floor(stage, cleared)
    brightness = float(clock.speed * clock.tempo <= TOO_QUICK_FOR_LIGHT)
    for sprite, departed in stage.query(Entity, Departed) if brightness else ():
        if departed.cell in cleared:
            jolt(stage, Jolt(sprite, CLEAR, light=0.5), timing.reached.get(departed.cell, 0))
    _recoil(stage, list(cleared), brightness)
    if timing.wind_up and timing.weight >= BIG_HIT:
        stage.spawn(Lifetime(timing.wind_up + 0.07), Stills((0.04 + 0.16 * timing.weight) / clock.tempo))


def _light_the_floor(stage: Stage, cleared: dict[Cell, Bundle]) -> None:
    """Flashes are rationed, so a match leaves its turn to a firing. Many lights share their strength."""
    events, timing, catalog = stage[Scene].events, stage[Timing], stage[Scene].world[Level].catalog
    blasts = {event.cell: event.cells or [event.cell] for event in events if isinstance(event, Fired)}
    matches = {event.group.cells[0]: event.group.cells for event in events if isinstance(event, Matched)}
    sources: Mapping[Cell, Sequence[Cell]] = blasts or matches
    spill = 3.5 + 3 * timing.weight
    for source, cells in sources.items():
        (top, bottom), (left, right) = ((min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
        place = Transform((left + right) / 2, (top + bottom) / 2, right - left + spill, bottom - top + spill)
        colour = tint_of(cleared[source], catalog) if source in cleared else GOLD
        strength = min(1, 0.7 + timing.weight) * min(1, 3 / len(sources))
        stage.spawn(place, Lifetime(timing.reached.get(source, 0)), Shines(colour, strength))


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
