"""The parts of an open book: its cover, its two pages, and their headings."""

from collections.abc import Sequence
from dataclasses import replace

from greenhouse.art import florals
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import STREAK, Skin
from greenhouse.ui import theme
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Scroll
from greenhouse.ui.widgets.text import Label

_COVER = Skin("#17402f", "#0c261c", 1, theme.BRASS, 1, 0.12)
_PAPER = Skin("#f1e6c8", "#e3d2a8", 1, "#8f7a4c", 0.7)
_LEAVES_BENEATH = Skin("#c9b688", "#b39d6c", 1, "#6d5a34", 0.7)
_HEADING = replace(theme.HEADING, size=27, colour=theme.RUBRIC)
_GUTTER, _NARROWEST_PAGE = 64, 370


class Heading(Label):
    """A heading over a double rule, with a pressed sprig at its right end."""

    def __init__(self, text: str) -> None:
        super().__init__(text, _HEADING, align=0)

    def arrange(self, x: float, y: float, width: float) -> float:
        return super().arrange(x, y, width) + self.metrics.px(8)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        rect, px = self.rect, self.metrics.px
        for rise, alpha in ((px(4), 0.8), (px(1), 0.35)):
            canvas.fill(
                Rect(rect.x, round(rect.bottom - rise), rect.width, max(1, px(1))), theme.RUBRIC, alpha
            )
        canvas.picture(florals.PRESSED, round(rect.right - px(36)), round(rect.bottom - px(20)), px(64))


class FacingPages(Widget):
    """Two pages side by side or, where they would be too narrow, one under the other."""

    def __init__(self, left: Widget, right: Widget) -> None:
        self.children = [left, right]
        self.open = False

    def arrange(self, x: float, y: float, width: float) -> float:
        metrics, (left, right) = self.metrics, self.children
        page = (width - metrics.px(_GUTTER)) / 2
        self.open = page >= metrics.em(_NARROWEST_PAGE)
        if self.open:
            return max(left.layout(metrics, x, y, page), right.layout(metrics, x + width - page, y, page))
        above = left.layout(metrics, x, y, width) + metrics.px(18)
        return above + right.layout(metrics, x, y + above, width)


class Book(Widget):
    """A cover that holds the pages, with the title above them and the buttons below."""

    def __init__(self, title: Widget, pages: Scroll, spread: FacingPages, buttons: Widget) -> None:
        self.children: Sequence[Widget] = [title, pages, buttons]
        self._spread = spread

    def arrange(self, x: float, y: float, width: float) -> float:
        metrics, px, (title, pages, buttons) = self.metrics, self.metrics.px, self.children
        bottom = y + px(10) + title.layout(metrics, x, y + px(10), width) + px(24)
        bottom += pages.layout(metrics, x + px(46), bottom, width - 2 * px(46)) + px(38)
        across = min(width - 2 * px(22), metrics.em(440))
        return bottom + buttons.layout(metrics, x + (width - across) / 2, bottom, across) + px(16) - y

    def draw(self, canvas: Canvas) -> None:
        px, text = self.metrics.px, self.children[1].rect
        paper = Rect(text.x - px(24), text.y - px(16), text.width + 2 * px(24), text.height + 2 * px(16))
        canvas.box(self.rect, _COVER, px(16))
        for step in (px(6), px(3)):
            beneath = Rect(paper.x - step, paper.y + step, paper.width + 2 * step, paper.height)
            canvas.box(beneath, _LEAVES_BENEATH, px(7))
        canvas.box(paper, _PAPER, px(7))
        if self._spread.open:
            x, y = self._spread.rect.centre[0], paper.centre[1]
            fold = Rect(x - paper.height / 2, y - px(44), paper.height, 2 * px(44))
            canvas.stretch(STREAK, fold, "#5a431c", 0.36, angle=90)
            canvas.fill(Rect(round(x), paper.y, max(1, px(1)), paper.height), "#5a431c", 0.55)
        super().draw(canvas)
