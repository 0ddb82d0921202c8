"""Pieces that flinch, strain and catch the light, without leaving their cells."""

import math

from greenhouse.components.stage import Jolt, Lifetime
from greenhouse.components.stage_resources import Clock
from greenhouse.ecs import Entity, Stage

TREMBLE = 0.035
_AT_REST = 0.0, 0.0, 0.0


def jolt(stage: Stage, what: Jolt, after: float = 0) -> None:
    """Start a jolt after so many seconds. There are none with reduced motion."""
    if not stage[Clock].calm:
        stage.spawn(what, Lifetime(after + what.seconds))


def jolts(stage: Stage) -> dict[Entity, tuple[float, float, float]]:
    """For each sprite that is being jolted: how far across and down it is drawn, and how it is lit."""
    sums: dict[Entity, tuple[float, float, float]] = {}
    for what, lifetime in stage.query(Jolt, Lifetime):
        if (share := 1 - lifetime.left / what.seconds) <= 0:
            continue
        x, y, light = sums.get(what.target, _AT_REST)
        if what.builds:
            push, lit = share * share, min(1, share * 1.6)
            x += math.sin(lifetime.left * 85 + what.target) * TREMBLE * push
        else:
            push = 1.5 * math.sin(share**0.7 * math.tau) * (1 - share) ** 2
            lit = min(1, share * 6) * (1 - share) * 1.2
        sums[what.target] = x + what.dx * push, y + what.dy * push, light + what.light * lit
    return sums
