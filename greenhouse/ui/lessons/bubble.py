"""The speech bubble that holds a lesson's line."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import DOT, Skin
from greenhouse.ui import theme
from greenhouse.ui.placing import free_place
from greenhouse.ui.widgets import Button, Column, Label, Panel, Row, Widget

PAPER: Final = "#fbf2d8"
EDGE: Final = "#c79a4a"
SKIN: Final = Skin(PAPER, PAPER, 1, EDGE, 1, 0.12)
SHADOW: Final = Skin("#000000", "#000000", 0.3)
LINE: Final = theme.Style("bold", 20, theme.PAGE_INK)
WIDTHS = (330, 420, 260, 200)
"""The widths to try, in units of text, best first. After them comes a strip as wide as the window."""
SMALLEST_UNIT = 0.3
BUTTON_WIDTH = 92
TAIL = 14


def _tail(pen: Pen) -> None:
    point = pen.polygon((-0.3, -1.2), (0.92, 0), (-0.3, 1.2))
    pen.fill(point & pen.box(1, 0, 1.08, 2), EDGE)
    pen.fill(point.grown(-0.14), PAPER)


class SkipButton(Button):
    """A small, dull button, so that it draws no attention from the lesson."""

    skins = Skin("#56685c", "#46584e"), Skin("#2c585c", "#1c3f45")

    def layout(self, metrics: theme.Metrics, x: float, y: float, width: float) -> float:
        return super().layout(replace(metrics, unit=metrics.unit * 0.76), x, y, width)


class StepDots(Widget):
    """A dot for each step of the lesson, filled up to the current one."""

    def __init__(self, done: int, count: int) -> None:
        self._done, self._count = done, count

    def draw(self, canvas: Canvas) -> None:
        size, (_, y) = self.metrics.icon(11), self.rect.centre
        for step in range(self._count if self._count > 1 else 0):
            colour = theme.RUBRIC if step <= self._done else "#cdbd96"
            canvas.picture(DOT, round(self.rect.x + size * (0.5 + 1.5 * step)), round(y), size, colour)


def _sizes(metrics: theme.Metrics) -> Iterator[theme.Metrics]:
    """The player's own metrics, followed by ever smaller ones."""
    while metrics.unit > SMALLEST_UNIT:
        yield metrics
        if metrics.text_scale > 1:
            metrics = replace(metrics, text_scale=max(1, metrics.text_scale - 0.25))
        else:
            metrics = replace(metrics, unit=metrics.unit * 0.88)


class Bubble(Widget):
    def __init__(self, line: str, dots: StepDots, skip: SkipButton) -> None:
        self._label, self._dots, self._skip = Label(line, LINE, align=0), dots, skip
        self._pointing_at = 0.0, 0.0

    def _arranged(self, metrics: theme.Metrics, place: Rect, strip: bool) -> Panel:
        padding, button = 10 if strip else 16, metrics.em(BUTTON_WIDTH)
        weights = max(1, place.width - 2 * metrics.px(padding) - metrics.gap - button), button
        if strip:
            panel = Panel(Row(self._label, self._skip, weights=weights), padding, SKIN)
        else:
            panel = Panel(
                Column(self._label, Row(self._dots, self._skip, weights=weights), gap=8), padding, SKIN
            )
        panel.layout(metrics, place.x, place.y, place.width)
        return panel

    def place(
        self,
        metrics: theme.Metrics,
        window: Rect,
        lit: Sequence[Rect],
        hud: Sequence[Rect],
        caption: Rect,
        near: Rect,
    ) -> None:
        """Place it by `near` and clear of `lit`. If it must, it covers the caption, then the HUD, then shrinks."""
        room = window.inset(metrics.px(4))
        lit = [rect.inset(-metrics.px(TAIL + 2)) for rect in lit]
        for sized in _sizes(metrics):
            shapes = [(sized.em(width), False) for width in WIDTHS if sized.em(width) < room.width]
            shapes += [(min(int(room.width) - 2, sized.em(width)), True) for width in (620, 900)]
            for taken in ([*lit, *hud, caption], [*lit, *hud], lit):
                found = []
                for rank, (width, strip) in enumerate(shapes):
                    height = self._arranged(sized, Rect(0, 0, width, 0), strip).rect.height
                    if place := free_place(width, height, room, taken, near.centre):
                        found.append((_gap(place, near.centre) + rank * sized.px(24), place, strip))
                if found:
                    self._stand(sized, *min(found)[1:], near)
                    return
        self._stand(sized, Rect(room.x, room.y, room.width, 0), True, near)

    def _stand(self, metrics: theme.Metrics, place: Rect, strip: bool, near: Rect) -> None:
        self.children = [panel := self._arranged(metrics, place, strip)]
        self.metrics, self.rect, self._pointing_at = metrics, panel.rect, near.centre

    def draw(self, canvas: Canvas) -> None:
        rect, px = self.rect, self.metrics.px
        canvas.box(rect.inset(-px(3))._replace(y=rect.y + px(1)), SHADOW, px(15))
        super().draw(canvas)
        x, y = self._pointing_at
        inner = rect.inset(min(px(TAIL + 16), rect.height / 2))
        if max(rect.y - y, y - rect.bottom) >= max(rect.x - x, x - rect.right):
            x, angle = max(inner.x, min(x, inner.right)), 90 if y > rect.y else 270
            y = rect.bottom if y > rect.y else rect.y
        else:
            y, angle = max(inner.y, min(y, inner.bottom)), 0 if x > rect.x else 180
            x = rect.right if x > rect.x else rect.x
        canvas.picture(drawing(_tail), round(x), round(y), 2 * px(TAIL), angle=angle)


def _gap(rect: Rect, point: tuple[float, float]) -> float:
    x, y = point
    return math.hypot(max(rect.x - x, 0, x - rect.right), max(rect.y - y, 0, y - rect.bottom))
