"""The lantern in Lamplight's HUD."""

from collections.abc import Callable
from typing import Final

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import GLOW, Skin
from greenhouse.components.stage_resources import Clock
from greenhouse.ui.widgets import Widget

BRASS = "#d0a048"
_OIL = Skin("#ffc850", "#c86c14")
_LOW_OIL = Skin("#ff8a68", "#c03820")
_TANK = Rect(-0.44, 0.36, 0.88, 0.44)
"""Where the oil is drawn, in the pen's units."""
LOW = 0.12


def _frame(pen: Pen) -> None:
    pen.solid(pen.circle(0, -0.86, 0.14).edge(0.05), BRASS, bevel=0.03)
    chimney = pen.ellipse(0, -0.14, 0.38, 0.42) | pen.box(0, -0.42, 0.2, 0.2)
    pen.fill(chimney, "#dff0f4", 0.1)
    pen.fill(chimney.edge(0.022), "#f0fafc", 0.7)
    pen.fill(
        pen.curve((-0.26, 0.02), (-0.34, -0.2), (-0.18, -0.38), width=0.04, taper=0.015), "#ffffff", 0.55
    )
    for side in (-1, 1):
        pen.solid(
            pen.curve((side * 0.24, -0.66), (side * 0.74, -0.6), (side * 0.5, 0.34), width=0.055),
            BRASS,
            bevel=0.03,
        )
    pen.solid(
        pen.polygon((-0.12, -0.78), (0.12, -0.78), (0.32, -0.6), (-0.32, -0.6)).grown(0.02), BRASS, 0.06, 0.8
    )
    pen.solid(pen.box(0, 0.22, 0.16, 0.07, 0.03), BRASS, 0.04, 0.8)
    pen.fill(pen.box(0, 0.58, 0.46, 0.24, 0.1).edge(0.03), "#f0fafc", 0.6)
    for y, across in ((0.32, 0.52), (0.86, 0.58)):
        pen.solid(pen.box(0, y, across, 0.055, 0.05), BRASS, 0.05, 0.8)


def _flame(pen: Pen) -> None:
    for size, colour in ((1, "#ff8a20"), (0.72, "#ffd050"), (0.42, "#fffbe0")):
        tongue = pen.at(0, 0.9 - 0.9 * size, size).line((0, 0.45), (0, -0.95), width=0.9, taper=0.03)
        pen.glow(tongue, colour, 0.16, 0.95)


def _lit(pen: Pen) -> None:
    pen.glow(pen.circle(0, -0.1, 0.1), "#ffb04a", 0.9, 0.8)
    pen.fill(pen.box(0, 0.62, 0.44, 0.19, 0.08), "#f0a030")
    _flame(pen.at(0, -0.12, 0.3))
    _frame(pen)


FRAME: Final = drawing(_frame)
FLAME: Final = drawing(_flame)
LIT_LANTERN: Final = drawing(_lit)


class Lantern(Widget):
    """A lantern whose oil shows the time that is left, and whose flame shows the multiplier."""

    def __init__(
        self, oil: Callable[[], float], heat: Callable[[], float], clock: Clock, size: float
    ) -> None:
        """`oil` and `heat` each give a number from 0 to 1."""
        self._oil, self._heat, self._clock, self._size = oil, heat, clock, size

    def arrange(self, x: float, y: float, width: float) -> float:
        return min(width * 1.4, self.metrics.px(self._size))

    def draw(self, canvas: Canvas) -> None:
        (x, y), size, oil = self.rect.centre, self.rect.height, min(1, self._oil())
        half, wave = size / 2, self._clock.wave
        if oil > 0:
            tall = (0.55 + 0.55 * self._heat()) * min(1, 0.45 + oil * 4) * (1 + 0.05 * wave(7))
            reach = size * (0.35 + 0.5 * tall)
            canvas.stretch(
                GLOW,
                Rect(x - reach, y - half * 0.1 - reach, 2 * reach, 2 * reach),
                "#ff9a38",
                0.8,
                light=True,
            )
            canvas.picture(
                FLAME,
                x,
                y + half * (0.16 - 0.3 * tall),
                size / 3,
                across=0.5 + 0.4 * tall,
                down=tall,
                angle=3 * wave(3.1),
            )
            depth = max(2, _TANK.height * half * oil)
            tank = Rect(x + _TANK.x * half, y + _TANK.bottom * half - depth, _TANK.width * half, depth)
            canvas.box(tank, _OIL if oil > LOW else _LOW_OIL, size * 0.02)
        canvas.picture(FRAME, round(x), round(y), size)
