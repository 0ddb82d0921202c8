"""The little that moves over a painted scene. Each is a function of the time alone.

As ambient motion comes to rest, a flame steadies and a fish glides to a stop. Whatever is in the air fades out.
"""

import math
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from greenhouse.art import wildlife
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pen import drawing
from greenhouse.art.pictures import GLOW, PETAL, RING, SPARK
from greenhouse.art.scenes.spot import Motion, Movement
from greenhouse.art.scenes.vista import Vista
from greenhouse.ui.ambient_motion import AmbientMotion

FIREFLIES = 14
_STAYS_AT_REST: Final[set[Movement]] = {"flame", "swim"}


class _Mover(NamedTuple):
    """In pixels, with x and y as the parts of a complex number."""

    at: complex
    reach: complex
    size: float
    colour: str
    alpha: float


def draw_motions(canvas: Canvas, motions: Iterable[Motion], view: Vista, ambient: AmbientMotion) -> None:
    for number, motion in enumerate(motions):
        if alpha := 1 if motion.kind in _STAYS_AT_REST else ambient.liveliness:
            at, reach = complex(*view.pixel(motion.at)), motion.reach * view.scale
            mover = _Mover(at, reach, motion.size * view.scale, motion.colour, alpha)
            _MOVEMENTS[motion.kind](canvas, mover, ambient.now + number * 7.31)


def _about(at: complex, across: float, down: float) -> Rect:
    return Rect(at.real - across / 2, at.imag - down / 2, across, down)


def _flame(canvas: Canvas, mover: _Mover, now: float) -> None:
    at, _, size, colour, alpha = mover
    flicker = 0.16 + 0.06 * math.sin(now * 5.1) + 0.05 * math.sin(now * 8.7 + math.sin(now * 1.3) * 3)
    canvas.stretch(GLOW, _about(at, size, size), colour, alpha * flicker, light=True)


def _twinkle(canvas: Canvas, mover: _Mover, now: float) -> None:
    at, _, size, colour, alpha = mover
    shine = 0.7 * max(0, math.sin(now * 1.4)) ** 4
    canvas.stretch(SPARK, _about(at, size, size), colour, alpha * shine, light=True)


def _fall(canvas: Canvas, mover: _Mover, now: float) -> None:
    at, reach, size, colour, alpha = mover
    for drop in range(3):
        share = (now * 0.9 + drop / 3) % 1
        place = at + complex(reach.real * share, reach.imag * share**1.6)
        canvas.stretch(
            GLOW,
            _about(place, size * 0.24, size * (1 + share)),
            colour,
            alpha * math.sin(share * math.pi),
            light=True,
        )


def _ripple(canvas: Canvas, mover: _Mover, now: float) -> None:
    at, _, size, colour, alpha = mover
    for ring in range(2):
        share = (now * 0.3 + ring / 2) % 1
        across = size * (1 + share)
        canvas.stretch(
            RING,
            _about(at, across, across * 0.17),
            colour,
            alpha * 0.2 * math.sin(share * math.pi),
            light=True,
        )


def _drift(canvas: Canvas, mover: _Mover, now: float) -> None:
    at, reach, size, colour, alpha = mover
    share = now / 11 % 1
    place = at + reach * share + math.sin(now * 1.3) * size * 1.6
    fading = alpha * min(1, share * 8, (1 - share) * 8)
    canvas.stretch(
        PETAL, _about(place, size * (0.7 + 0.3 * math.sin(now * 2.1)), size), colour, fading, now * 50
    )


def _round(at: complex, reach: complex, turn: float) -> tuple[complex, complex]:
    """A place on an ellipse, and the way that it runs there."""
    return (
        at + complex(reach.real * math.cos(turn), abs(reach.imag) * math.sin(turn)),
        complex(-reach.real * math.sin(turn), abs(reach.imag) * math.cos(turn)),
    )


def _swim(canvas: Canvas, mover: _Mover, now: float) -> None:
    at, reach, size, colour, alpha = mover
    place, way = _round(at, reach, now * 0.22)
    picture = drawing(wildlife.fish, round(math.sin(now * 3) * 1.4))
    angle = math.degrees(math.atan2(way.imag, way.real))
    canvas.picture(picture, place.real, place.imag, size, colour, alpha * 0.85, down=0.75, angle=angle)


def _fly(canvas: Canvas, mover: _Mover, now: float) -> None:
    at, reach, size, colour, alpha = mover
    place, way = _round(at, reach, now * 0.4)
    picture = drawing(wildlife.bird, round(2 * math.cos(now * 7)))
    turning = math.copysign(max(0.3, min(1, abs(way.real / reach.real) * 3)), way.real)
    canvas.picture(picture, place.real, place.imag, size, colour, alpha, across=turning)


_MOVEMENTS: Final[dict[Movement, Callable[[Canvas, _Mover, float], None]]] = {
    "flame": _flame,
    "twinkle": _twinkle,
    "fall": _fall,
    "ripple": _ripple,
    "drift": _drift,
    "swim": _swim,
    "fly": _fly,
}


def draw_fireflies(canvas: Canvas, size: tuple[int, int], ambient: AmbientMotion, unit: float) -> None:
    now = ambient.now
    for number in range(FIREFLIES):
        seed = number * 12.9898
        x = size[0] * (
            (number * 0.618) % 1 + 0.04 * math.sin(now * 0.21 + seed) + 0.012 * math.sin(now * 0.9 + seed * 3)
        )
        y = size[1] * (0.45 + (number * 0.377) % 0.5 + 0.05 * math.cos(now * 0.17 + seed * 2))
        if glow := ambient.liveliness * max(0, math.sin(now * 0.6 + seed * 5)) ** 2:
            canvas.picture(GLOW, x, y, 38 * unit, "#b8e060", glow * 0.4, light=True)
            canvas.picture(GLOW, x, y, 9 * unit, "#f6ffc0", glow, light=True)
