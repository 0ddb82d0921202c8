"""Widgets that show a bed as a potted plant, which grows with its stars."""

from collections.abc import Callable

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.colour import mix
from greenhouse.art.lettering import width_of
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import GLOW, RING, Skin
from greenhouse.art.pots import CLAY, potted_plant
from greenhouse.storage.profile import Record
from greenhouse.ui import theme
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.controls import Pressable

PLANT = 0.88
"""The share of a bed's height that is plant and pot. Its stars are below."""
_PLATE = Skin("#0a1614", "#040a0a", 0.94, theme.BRASS, 0.6)
_CREAM, _SLATE, _RED = Skin("#fff4d8", "#e8d4a4"), Skin("#4c6068", "#34444c"), Skin("#c42c2c", "#901c1c")


def _thorn(pen: Pen) -> None:
    """The mark of a hard bed. Its outline tells it apart without its colour."""
    pen.fill(pen.star(8, 1, 0.66), "#2a0608")
    pen.solid(pen.star(8, 0.86, 0.56), "#e83c38", bevel=0.2)
    pen.fill(pen.line((0, -0.34), (0, 0.06), width=0.2) | pen.circle(0, 0.33, 0.115), "#ffffff")


HARD = drawing(_thorn)


class BedSpot(Pressable):
    """The button for a bed on a map or a shelf. Place it with `stand` instead of `layout`."""

    hard = False
    beckons: float | None = None
    """If it is the bed to play next, how far its marker has swung, from -1 to 1."""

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
        self._gold, self._pot = record.gold_stars, pot if unlocked else mix(pot, "#8898a0", 0.6)

    def stand(self, metrics: theme.Metrics, x: float, top: float, height: float) -> None:
        self.metrics = metrics
        self._label = round(max(15, height * 0.17) * (3 + metrics.text_scale) / 4)
        width = max(height * 0.66, self._label * 3.9)
        self.rect = Rect(x - width / 2, top, width, height)

    def draw(self, canvas: Canvas) -> None:
        self.draw_plant(canvas)
        self.draw_label(canvas)
        self.draw_focus(canvas)

    def draw_plant(self, canvas: Canvas) -> None:
        rect, x, size = self.rect, round(self.rect.centre[0]), int(self.rect.height * PLANT)
        foot = rect.y + size * 0.96
        if not canvas.in_time(plant := potted_plant(self.number, self.stars, self._pot), size):
            return
        canvas.stretch(GLOW, Rect(x, rect.y + size * 0.5, 0, 0).inset(-size * 0.85), "#020a0c", 0.9)
        if self.beckons is not None:
            ring = size * (0.98 + 0.08 * self.beckons)
            canvas.stretch(GLOW, Rect(x, foot - size * 0.25, 0, 0).inset(-ring), "#ffc860", 0.55, light=True)
            canvas.stretch(
                RING, Rect(x - ring / 2, foot - ring * 0.2, ring, ring * 0.36), "#ffd880", light=True
            )
        if self.hovered:
            canvas.stretch(
                GLOW, Rect(x, foot - size * 0.35, 0, 0).inset(-size * 0.8), "#bfe8dc", 0.4, light=True
            )
        canvas.picture(plant, x, round(rect.y + size / 2), size, "#ffffff" if self.unlocked else "#d0d4d8")

    def draw_label(self, canvas: Canvas) -> None:
        """Draw its number and stars. It is separate so that a map can draw every label over every plant."""
        rect, size = self.rect, self.rect.height * PLANT
        high = self._label
        figures, star = round(high * 0.8), high * 0.74
        numbered = max(high * 1.15, width_of(str(self.number), "bold", figures) + high * 0.42)
        width = numbered + star * (3.3 if self.unlocked else 1.35)
        plate = Rect(round(rect.centre[0] - width / 2), round(rect.bottom - high), width, high)
        y, left = round(plate.centre[1]), plate.x + numbered
        canvas.box(plate.inset(-1), _PLATE, high / 2 + 1)
        canvas.box(
            plate._replace(width=numbered),
            _SLATE if not self.unlocked else _RED if self.hard else _CREAM,
            high / 2,
        )
        ink = theme.ON_ACCENT if self.unlocked and not self.hard else theme.INK
        canvas.text(str(self.number), plate.x + numbered / 2, y, "bold", figures, ink)
        if not self.unlocked:
            canvas.picture(icons.LOCK, round(left + star * 0.6), y, star * 0.85, theme.MUTED)
        for place in range(3 * self.unlocked):
            earned = icons.STAR if place < self._gold else icons.ASSISTED_STAR
            canvas.picture(
                earned if place < self.stars else icons.NO_STAR, round(left + (place + 0.58) * star), y, star
            )
        if self.hard and not self.stars:
            canvas.picture(
                HARD, round(rect.centre[0] - size * 0.3), round(plate.y - size * 0.12), size * 0.25
            )
        if self.beckons is not None:
            top = rect.y + size * (0.16 + 0.03 * self.beckons)
            for grown, colour in ((1.25, theme.ON_ACCENT), (1, "#ffe08a")):
                canvas.picture(icons.PLAY, rect.centre[0], top, size * 0.34 * grown, colour, angle=90)


class PottedPlant(Widget):
    def __init__(self, number: int, stars: int, pot: str) -> None:
        self._plant = potted_plant(number, stars, pot)

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(150)

    def draw(self, canvas: Canvas) -> None:
        x, y = self.rect.centre
        canvas.picture(self._plant, round(x), round(y), self.rect.height)
