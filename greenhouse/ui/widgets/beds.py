"""A bed as a potted plant, which grows with its stars."""

import math
from collections.abc import Callable

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.colour import mix
from greenhouse.art.lettering import edged_text
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import GLOW, RING, Skin
from greenhouse.art.pots import BELLY, CLAY, potted_plant
from greenhouse.storage.profile import Record
from greenhouse.ui import theme
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.controls import Pressable

PLANT = 0.86
"""The share of a bed's height that is plant and pot. Its stars are below."""
_UNDER_STARS = Skin("#06100f", "#06100f", 0.78)


def _thorn(pen: Pen) -> None:
    """The mark of a hard bed. Its outline tells it apart without its colour."""
    pen.fill(pen.star(8, 1, 0.66), "#2a0608")
    pen.solid(pen.star(8, 0.86, 0.56), "#e83c38", bevel=0.2)
    pen.fill(pen.line((0, -0.34), (0, 0.06), width=0.2) | pen.circle(0, 0.33, 0.115), "#ffffff")


HARD = drawing(_thorn)


class BedSpot(Pressable):
    """Whoever shows it gives it its rectangle."""

    hard = False
    beckons: float | None = None
    """The time, if it is the bed to play next."""

    def __init__(
        self,
        name: str,
        number: int,
        record: Record,
        unlocked: bool,
        press: Callable[[], object],
        pot: str = CLAY,
    ) -> None:
        super().__init__(name, press)
        self.number, self.stars, self.unlocked = number, record.stars, unlocked
        self._gold, self._pot = record.gold_stars, pot if unlocked else mix(pot, "#58686c", 0.8)

    def draw(self, canvas: Canvas) -> None:
        rect, x = self.rect, round(self.rect.centre[0])
        size = int(rect.height * PLANT)
        foot, y = rect.y + size * 0.96, round(rect.y + size * BELLY)
        canvas.stretch(GLOW, Rect(x, rect.y + size * 0.55, 0, 0).inset(-size * 0.85), "#020a0c", 0.75)
        if self.beckons is not None:
            ring = size * (0.92 + 0.08 * math.sin(self.beckons * 2.4))
            canvas.stretch(GLOW, Rect(x, y - size * 0.2, 0, 0).inset(-ring), "#ffc860", 0.75, light=True)
            canvas.stretch(
                RING, Rect(x - ring / 2, foot - ring * 0.18, ring, ring * 0.34), "#ffd880", light=True
            )
        if self.hovered or self.focused:
            canvas.stretch(
                GLOW, Rect(x, y - size * 0.25, 0, 0).inset(-size * 0.8), "#bfe8dc", 0.4, light=True
            )
        if canvas.in_time(plant := potted_plant(self.number, self.stars, self._pot), size):
            canvas.picture(
                plant, x, round(rect.y + size / 2), size, "#ffffff" if self.unlocked else "#b0bcc0"
            )
        figures = size * 0.2 * (1 + self.metrics.text_scale) / 2
        canvas.picture(
            edged_text(str(self.number)), x, y, max(13, figures), theme.INK if self.unlocked else theme.MUTED
        )
        if self.hard:
            canvas.picture(HARD, round(x + size * 0.29), round(y - size * 0.1), size * 0.24)
        self._draw_standing(canvas, x, round(rect.bottom - size * 0.085), size * 0.17)
        if self.beckons is not None:
            bob = size * 0.03 * math.sin(self.beckons * 2.4)
            canvas.picture(icons.PLAY, x, rect.y + size * 0.04 + bob, size * 0.26, theme.ACCENT, angle=90)
        self.draw_focus(canvas)

    def _draw_standing(self, canvas: Canvas, x: int, y: int, size: float) -> None:
        half = size * (1.7 if self.unlocked else 0.62)
        canvas.box(Rect(x - half, y - size * 0.6, 2 * half, size * 1.2), _UNDER_STARS, size * 0.6)
        if not self.unlocked:
            canvas.picture(icons.LOCK, x, y, size * 0.8, theme.MUTED)
        for star in range(3 * self.unlocked):
            earned = icons.STAR if star < self._gold else icons.ASSISTED_STAR
            canvas.picture(
                earned if star < self.stars else icons.NO_STAR, x + round((star - 1) * size * 1.02), y, size
            )


class PottedPlant(Widget):
    def __init__(self, number: int, stars: int, pot: str) -> None:
        self._plant = potted_plant(number, stars, pot)

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(150)

    def draw(self, canvas: Canvas) -> None:
        x, y = self.rect.centre
        canvas.picture(self._plant, round(x), round(y), self.rect.height)
