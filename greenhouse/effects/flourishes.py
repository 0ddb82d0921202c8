"""The look of each kind of firing. A special names one of these as its effect."""

import math
from collections.abc import Callable

from greenhouse.art.canvas import WHITE
from greenhouse.art.colour import mix
from greenhouse.art.pictures import GLOW, SPARK, STREAK
from greenhouse.components.events import Fired
from greenhouse.components.stage import Burst, Ease, Speck, Sprite, Tint, Transform
from greenhouse.components.stage_resources import Clock, Timing
from greenhouse.ecs import Cell, Stage
from greenhouse.effects.lights import GOLD, flare, light, ripple, sunburst, thread
from greenhouse.effects.sparks import scatter
from greenhouse.effects.staging import animate, hold, middle, shake

FIRING = 0.32
MOST_FLYING = 14
SPECTRUM = ("#ff5570", "#ffa03a", "#ffe45c", "#4fe58a", "#4fb9ff", "#bb7bff")


def _ray(stage: Stage, origin: Cell, ends: tuple[Cell, Cell], colour: str, girth: float = 1) -> None:
    """Light that shoots from a cell to both ends of a line through it."""
    (x0, y0), (x1, y1) = middle(ends[0]), middle(ends[1])
    angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
    length = math.dist(*ends) + 1.4
    for tint, thickness in ((colour, 1.5 * girth), (WHITE, 0.5 * girth)):
        ray = light(
            stage, Transform(*middle(origin), 0.5, thickness, angle), Sprite(STREAK), Tint(tint), 0.46
        )
        animate(stage, ray, 0.24, Ease.OUT, x=(x0 + x1) / 2, y=(y0 + y1) / 2, across=length)
        animate(stage, ray, 0.26, Ease.IN, 0.2, down=0.1, alpha=0)
    for x, y in ((x0, y0), (x1, y1)):
        head = light(
            stage, Transform(*middle(origin), 0.8 * girth, 0.8 * girth), Sprite(SPARK, 2), Tint(), 0.3
        )
        animate(stage, head, 0.24, Ease.OUT, x=x, y=y, angle=90)
        animate(stage, head, 0.1, Ease.IN, 0.2, alpha=0)


def _lines(stage: Stage, event: Fired, colour: str, spread: int, girth: float) -> None:
    """A ray along each row and column near the firing's cell that its area runs along."""
    cells, (row, col) = event.cells, event.cell
    for step in range(-spread, spread + 1):
        for origin, axis in (((row + step, col), 0), ((row, col + step), 1)):
            if len(line := [cell for cell in cells if cell[axis] == origin[axis]]) > 1:
                _ray(stage, origin, (line[0], line[-1]), colour, girth)


def _radius(event: Fired) -> float:
    return max((math.dist(cell, event.cell) for cell in event.cells), default=0) + 0.6


def _sweep(stage: Stage, event: Fired, colour: str) -> None:
    _lines(stage, event, colour, spread=0, girth=1)
    row, col = event.cell
    for lean in (-1, 1):
        if len(slant := [cell for cell in event.cells if (cell[0] - row) * lean == cell[1] - col]) > 1:
            _ray(stage, event.cell, (slant[0], slant[-1]), colour)


def _ring(stage: Stage, event: Fired, colour: str) -> None:
    flare(stage, event.cell, 3.4, colour)
    ripple(stage, event.cell, _radius(event), mix(colour, WHITE, 0.4))
    scatter(stage, *middle(event.cell), Burst(colour, 16, Speck.PETAL, speed=7, size=0.34, life=0.8))
    shake(stage, 0.05)


def _cross(stage: Stage, event: Fired, colour: str) -> None:
    _lines(stage, event, colour, spread=0, girth=1.35)
    flare(stage, event.cell, 4, GOLD)
    ripple(stage, event.cell, 2, WHITE)
    shake(stage, 0.06)


def _broad_cross(stage: Stage, event: Fired, colour: str) -> None:
    _lines(stage, event, mix(colour, GOLD, 0.6), spread=1, girth=0.9)
    scatter(stage, *middle(event.cell), Burst(GOLD, 40, speed=13, size=0.55, life=0.8))
    shake(stage, 0.09)


def _blossom(stage: Stage, event: Fired, colour: str) -> None:
    flare(stage, event.cell, 6, colour)
    for number, tint in enumerate((WHITE, colour, GOLD)):
        ripple(stage, event.cell, _radius(event) - number * 0.5, tint, number * 0.07, 0.5)
        petals = Burst(mix(tint, colour, 0.4), 22, Speck.PETAL, speed=12 - number * 3, size=0.5, life=1.2)
        scatter(stage, *middle(event.cell), petals)
    shake(stage, 0.1)


def _threads(stage: Stage, event: Fired, colour: str) -> None:
    flare(stage, event.cell, 3, colour)
    for number, cell in enumerate(event.cells):
        if cell != event.cell:
            thread(stage, event.cell, cell, SPECTRUM[number % len(SPECTRUM)])


def _halo(stage: Stage, event: Fired, colour: str) -> None:
    flare(stage, event.cell, 3, colour)
    for number, tint in enumerate(SPECTRUM[::2]):
        ripple(stage, event.cell, 2.6 - number * 0.5, tint, number * 0.05)
    shake(stage, 0.08)


def _dawn(stage: Stage, event: Fired, colour: str) -> None:
    flare(stage, event.cell, 9, GOLD)
    sunburst(stage, *middle(event.cell), _radius(event), 1.1)
    for number, tint in enumerate(SPECTRUM[:: 3 if stage[Clock].calm or stage[Clock].thrifty else 1]):
        ripple(stage, event.cell, _radius(event), mix(tint, "#000000", 0.35), number * 0.07, 0.8)
        scatter(stage, *middle(event.cell), Burst(tint, 20, speed=15, size=0.6, life=1.3))
        scatter(stage, *middle(event.cell), Burst(tint, 8, Speck.PETAL, speed=12, size=0.45, life=1.8))
    shake(stage, 0.16)
    hold(stage, 0.9)


def _twinkle(stage: Stage, event: Fired, colour: str) -> None:
    scatter(stage, *middle(event.cell), Burst(colour, 6, speed=2, size=0.4))


def _flight(stage: Stage, event: Fired, colour: str) -> None:
    """A spark arcs to each far cell, and arrives as that cell is hit."""
    ripple(stage, event.cell, 1.4, colour)
    x0, y0 = middle(event.cell)
    reached = stage[Timing].reached
    for cell in [cell for cell in event.cells if math.dist(cell, event.cell) > 1][:MOST_FLYING]:
        x, y = middle(cell)
        time = max(0.2, reached.get(cell, 0) - reached.get(event.cell, 0))
        for picture, tint, size in ((GLOW, "#d8ff70", 1.5), (SPARK, WHITE, 1)):
            fly = light(stage, Transform(x0, y0, size, size), Sprite(picture), Tint(tint), time)
            animate(stage, fly, time, Ease.IN, x=x)
            animate(stage, fly, time, Ease.OUT, y=y, angle=180)
        ripple(stage, cell, 0.9, "#e8ff9a", after=time)


EFFECTS: dict[str, Callable[[Stage, Fired, str], None]] = {
    "sweep": _sweep,
    "ring": _ring,
    "cross": _cross,
    "broad_cross": _broad_cross,
    "blossom": _blossom,
    "threads": _threads,
    "halo": _halo,
    "dawn": _dawn,
    "flight": _flight,
    "twinkle": _twinkle,
}
