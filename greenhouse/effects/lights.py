"""Light that effects are made from: rings, flares, threads, rays and pools."""

import math
from dataclasses import replace

from greenhouse.art.canvas import WHITE
from greenhouse.art.florals import RAYS
from greenhouse.art.pictures import GLOW, RING, SPARK, STREAK
from greenhouse.components.stage import Additive, Ease, Lifetime, Shines, Sprite, Tint, Transform
from greenhouse.components.stage_resources import Clock, Scene
from greenhouse.components.traits import PIECES
from greenhouse.ecs import Cell, Entity, Stage
from greenhouse.effects.staging import animate, middle
from greenhouse.model import Level

GOLD = "#ffd98a"
FLASHES_A_SECOND = 3
FLARE = 0.32
POOL = 0.55
WIDEST_THRIFTY = 7
"""In cells. Filling more than this with light is slow without a GPU."""


def light(stage: Stage, transform: Transform, sprite: Sprite, tint: Tint, life: float) -> Entity:
    """Spawn an additive sprite that lasts `life` seconds."""
    return stage.spawn(transform, sprite, tint, Additive(), Lifetime(life))


def may_flash(stage: Stage) -> bool:
    """Ration flashes, for players who are sensitive to them. Lights that come on in the same frame count as one."""
    clock = stage[Clock]
    if clock.calm or 0 < clock.now - clock.flashed < 1 / FLASHES_A_SECOND:
        return False
    clock.flashed = clock.now
    return True


def ripple(
    stage: Stage, cell: Cell, radius: float, colour: str, after: float = 0, life: float = 0.42
) -> None:
    """A ring that spreads from a cell and fades."""
    ring = light(stage, Transform(*middle(cell), 0, 0), Sprite(RING, 3), Tint(colour), after + life)
    animate(stage, ring, life, Ease.OUT, after, across=radius / 1.5, down=radius / 1.5)
    animate(stage, ring, life, Ease.IN, after, alpha=0)


def closing_ring(
    stage: Stage, x: float, y: float, radius: float, colour: str, after: float, life: float
) -> None:
    """A ring that brightens as it closes on a point."""
    wide = Transform(x, y, radius / 1.5, radius / 1.5)
    ring = light(stage, wide, Sprite(RING, 3), Tint(colour, 0), after + life)
    animate(stage, ring, life, Ease.IN, after, across=0.2, down=0.2)
    animate(stage, ring, life, Ease.LINEAR, after, alpha=1)


def flare(stage: Stage, cell: Cell, size: float, colour: str) -> None:
    """A short flash on a cell, `size` cells across."""
    if stage[Clock].thrifty or not may_flash(stage):
        return
    for picture, tint, strength in ((GLOW, colour, 0.8), (SPARK, WHITE, 0.9)):
        sprite = light(
            stage, Transform(*middle(cell), 0.3, 0.3), Sprite(picture, 2), Tint(tint, strength), FLARE
        )
        animate(stage, sprite, FLARE, Ease.OUT, across=size / 2, down=size / 2)
        animate(stage, sprite, FLARE, Ease.IN, alpha=0)


def thread(stage: Stage, start: Cell, end: Cell, colour: str) -> None:
    """A thin line of light that shoots from one cell to another."""
    (x0, y0), (x1, y1) = middle(start), middle(end)
    angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
    length = math.dist(start, end)
    reach = 0.08 + length * 0.028
    for tint, thickness in ((colour, 0.4), (WHITE, 0.1)):
        thread = light(
            stage, Transform(x0, y0, 0, thickness, angle), Sprite(STREAK), Tint(tint), reach + 0.25
        )
        animate(stage, thread, reach, Ease.OUT, x=(x0 + x1) / 2, y=(y0 + y1) / 2, across=length * 1.08)
        animate(stage, thread, 0.25, Ease.IN, reach, alpha=0)


def sunburst(stage: Stage, x: float, y: float, radius: float, life: float) -> None:
    """Rays that open, turn and fade."""
    if stage[Clock].calm:
        return
    size = min(2.6 * radius, WIDEST_THRIFTY * 1.3 if stage[Clock].thrifty else math.inf) / 4
    rays = light(stage, Transform(x, y, size / 3, size / 3), Sprite(RAYS, 4), Tint("#ffc45e"), life)
    animate(stage, rays, life, Ease.OUT, across=size, down=size, angle=40)
    animate(stage, rays, life, Ease.IN, alpha=0)


def pool(stage: Stage, place: Transform, shines: Shines) -> None:
    """A soft light on the floor, beneath the pieces."""
    if not may_flash(stage):
        return
    widest = WIDEST_THRIFTY if stage[Clock].thrifty else math.inf
    depth = stage[Scene].world[Level].catalog.depths[PIECES] - 0.5
    spread = replace(place, across=min(place.across, widest), down=min(place.down, widest))
    glow = light(stage, spread, Sprite(GLOW, 1, depth), Tint(shines.colour, 0), POOL)
    animate(stage, glow, 0.08, Ease.OUT, alpha=shines.strength)
    animate(stage, glow, POOL - 0.08, Ease.SMOOTH, 0.08, alpha=0)
