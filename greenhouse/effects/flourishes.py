"""The look of each kind of firing. A special names one of these as its effect."""

import math
from collections.abc import Callable
from functools import partial

from greenhouse.art.colour import mix, rgb
from greenhouse.art.pictures import GLOW, RING, SPARK, STREAK, Dress
from greenhouse.art.pieces import rank_colour
from greenhouse.components.events import Fired
from greenhouse.components.stage import Clock, Show, Sprite, Stage
from greenhouse.ecs.cells import Cell
from greenhouse.effects.sparks import Speck, scatter
from greenhouse.effects.staging import cue, ease_in, ease_out, fleeting, hold, middle, shake, tween

FIRING = 0.32
MOST_FLYING = 14
FLASHES_A_SECOND = 3
WHITE, GOLD = "#ffffff", "#ffd98a"
SPECTRUM = ("#ff5570", "#ffa03a", "#ffe45c", "#4fe58a", "#4fb9ff", "#bb7bff")


def _ripple(
    stage: Stage, cell: Cell, radius: float, colour: str, after: float = 0, life: float = 0.42
) -> None:
    ring = fleeting(
        stage, Sprite(RING, *middle(cell), size=3, across=0, down=0, colour=colour, light=True), after + life
    )
    tween(stage, ring, life, ease_out, after, across=radius / 1.5, down=radius / 1.5)
    tween(stage, ring, life, ease_in, after, alpha=0)


def _flare(stage: Stage, cell: Cell, size: float, colour: str) -> None:
    clock = stage[Clock]
    if clock.calm or clock.thrifty or clock.now - clock.flashed < 1 / FLASHES_A_SECOND:
        return
    clock.flashed = clock.now
    for picture, tint, strength in ((GLOW, colour, 0.8), (SPARK, WHITE, 0.9)):
        sprite = Sprite(
            picture, *middle(cell), size=2, across=0.3, down=0.3, alpha=strength, colour=tint, light=True
        )
        tween(stage, fleeting(stage, sprite, FIRING), FIRING, ease_out, across=size / 2, down=size / 2)
        tween(stage, sprite, FIRING, ease_in, alpha=0)


def _ray(stage: Stage, origin: Cell, ends: tuple[Cell, Cell], colour: str, girth: float = 1) -> None:
    """Light that shoots from a cell to both ends of a line through it."""
    (x0, y0), (x1, y1) = middle(ends[0]), middle(ends[1])
    angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
    length = math.dist(*ends) + 1.4
    for tint, thickness in ((colour, 1.5 * girth), (WHITE, 0.5 * girth)):
        ray = Sprite(
            STREAK, *middle(origin), across=0.5, down=thickness, angle=angle, colour=tint, light=True
        )
        tween(
            stage, fleeting(stage, ray, 0.46), 0.24, ease_out, x=(x0 + x1) / 2, y=(y0 + y1) / 2, across=length
        )
        tween(stage, ray, 0.26, ease_in, 0.2, down=0.1, alpha=0)
    for x, y in ((x0, y0), (x1, y1)):
        head = Sprite(SPARK, *middle(origin), size=2, across=0.8 * girth, down=0.8 * girth, light=True)
        tween(stage, fleeting(stage, head, 0.3), 0.24, ease_out, x=x, y=y, angle=90)
        tween(stage, head, 0.1, ease_in, 0.2, alpha=0)


def _lines(stage: Stage, event: Fired, colour: str, spread: int, girth: float) -> None:
    """A ray along each row and column near the firing's cell that its area runs along."""
    cells, (row, col) = event.cells, event.cell
    for step in range(-spread, spread + 1):
        for origin, axis in (((row + step, col), 0), ((row, col + step), 1)):
            if len(line := [cell for cell in cells if cell[axis] == origin[axis]]) > 1:
                _ray(stage, origin, (line[0], line[-1]), colour, girth)


def thread(stage: Stage, start: Cell, end: Cell, colour: str) -> None:
    (x0, y0), (x1, y1) = middle(start), middle(end)
    angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
    length = math.dist(start, end)
    reach = 0.08 + length * 0.028
    for tint, thickness in ((colour, 0.4), (WHITE, 0.1)):
        thread = Sprite(STREAK, x0, y0, across=0, down=thickness, angle=angle, colour=tint, light=True)
        fleeting(stage, thread, reach + 0.25)
        tween(stage, thread, reach, ease_out, x=(x0 + x1) / 2, y=(y0 + y1) / 2, across=length * 1.08)
        tween(stage, thread, 0.25, ease_in, reach, alpha=0)


def _radius(event: Fired) -> float:
    return max((math.dist(cell, event.cell) for cell in event.cells), default=0) + 0.6


def chime(stage: Stage, cell: Cell, rank: int, link: int) -> None:
    """A tile takes a new rank. Each link of a chain adds a ring, and shakes harder."""
    colour = mix(rank_colour(rank, stage[Dress].palette), WHITE, 0.3)
    for ring in range(min(link, 5) + 1):
        _ripple(stage, cell, 1.1 + 0.55 * ring, colour, ring * 0.05)
    scatter(stage, *middle(cell), rgb(colour), 8 + 8 * min(link, 6), speed=4 + link, size=0.45)
    if link:
        _flare(stage, cell, min(6, 2.4 + link * 0.6), colour)
        shake(stage, min(0.14, 0.02 + 0.025 * link))


def _sweep(stage: Stage, event: Fired, colour: str) -> None:
    _lines(stage, event, colour, spread=0, girth=1)


def _ring(stage: Stage, event: Fired, colour: str) -> None:
    _flare(stage, event.cell, 3.4, colour)
    _ripple(stage, event.cell, _radius(event), mix(colour, WHITE, 0.4))
    scatter(stage, *middle(event.cell), rgb(colour), 16, Speck.PETAL, speed=7, size=0.34, life=0.8)
    shake(stage, 0.05)


def _cross(stage: Stage, event: Fired, colour: str) -> None:
    _lines(stage, event, colour, spread=0, girth=1.35)
    _flare(stage, event.cell, 4, GOLD)
    _ripple(stage, event.cell, 2, WHITE)
    shake(stage, 0.06)


def _broad_cross(stage: Stage, event: Fired, colour: str) -> None:
    _lines(stage, event, mix(colour, GOLD, 0.6), spread=1, girth=0.9)
    scatter(stage, *middle(event.cell), rgb(GOLD), 40, speed=13, size=0.55, life=0.8)
    shake(stage, 0.09)


def _blossom(stage: Stage, event: Fired, colour: str) -> None:
    _flare(stage, event.cell, 6, colour)
    for number, tint in enumerate((WHITE, colour, GOLD)):
        _ripple(stage, event.cell, _radius(event) - number * 0.5, tint, number * 0.07, 0.5)
        scatter(
            stage,
            *middle(event.cell),
            rgb(mix(tint, colour, 0.4)),
            22,
            Speck.PETAL,
            12 - number * 3,
            0.5,
            1.2,
        )
    shake(stage, 0.1)


def _threads(stage: Stage, event: Fired, colour: str) -> None:
    _flare(stage, event.cell, 3, colour)
    for number, cell in enumerate(event.cells):
        if cell != event.cell:
            thread(stage, event.cell, cell, SPECTRUM[number % len(SPECTRUM)])


def _halo(stage: Stage, event: Fired, colour: str) -> None:
    _flare(stage, event.cell, 3, colour)
    for number, tint in enumerate(SPECTRUM[::2]):
        _ripple(stage, event.cell, 2.6 - number * 0.5, tint, number * 0.05)
    shake(stage, 0.08)


def _dawn(stage: Stage, event: Fired, colour: str) -> None:
    _flare(stage, event.cell, 7, GOLD)
    for number, tint in enumerate(SPECTRUM[:: 3 if stage[Clock].calm or stage[Clock].thrifty else 1]):
        _ripple(stage, event.cell, _radius(event), mix(tint, "#000000", 0.35), number * 0.06, 0.65)
        scatter(stage, *middle(event.cell), rgb(tint), 20, speed=15, size=0.6, life=1.1)
    shake(stage, 0.12)
    hold(stage, 0.75)


def _twinkle(stage: Stage, event: Fired, colour: str) -> None:
    scatter(stage, *middle(event.cell), rgb(colour), 6, speed=2, size=0.4)


def _flight(stage: Stage, event: Fired, colour: str) -> None:
    """A spark arcs to each far cell, and arrives as that cell is hit."""
    _ripple(stage, event.cell, 1.4, colour)
    x0, y0 = middle(event.cell)
    reached = stage[Show].reached
    for cell in [cell for cell in event.cells if math.dist(cell, event.cell) > 1][:MOST_FLYING]:
        x, y = middle(cell)
        time = max(0.2, reached.get(cell, 0) - reached.get(event.cell, 0))
        for picture, tint, size in ((GLOW, "#d8ff70", 1.5), (SPARK, WHITE, 1)):
            fly = fleeting(
                stage, Sprite(picture, x0, y0, across=size, down=size, colour=tint, light=True), time
            )
            tween(stage, fly, time, ease_in, x=x)
            tween(stage, fly, time, ease_out, y=y, angle=180)
        cue(stage, time, partial(_ripple, stage, cell, 0.9, "#e8ff9a"))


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
