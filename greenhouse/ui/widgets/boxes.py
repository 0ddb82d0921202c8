"""Widgets that arrange other widgets."""

from collections.abc import Sequence

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import Skin
from greenhouse.ui.theme import BRASS, PANEL
from greenhouse.ui.widgets.base import Widget

_THUMB = Skin(BRASS, BRASS)


class Column(Widget):
    """Stacks its children from top to bottom. Like `Row`, it leaves out any that is None."""

    def __init__(self, *children: Widget | None, gap: float = 12) -> None:
        self.children = [child for child in children if child]
        self._gap = gap

    def arrange(self, x: float, y: float, width: float) -> float:
        gap, bottom = self.metrics.px(self._gap), y
        for child in self.children:
            bottom += child.layout(self.metrics, x, bottom, width) + gap
        return max(0, bottom - gap - y)


class Row(Widget):
    """Sets its children side by side, and wraps when one would be narrower than `least` units of text.

    While they fit on one line, they share the width in proportion to `weights`.
    """

    def __init__(
        self, *children: Widget | None, least: float = 0, weights: Sequence[float] = (), gap: float = 12
    ) -> None:
        self.children = [child for child in children if child]
        self._weights = [weight for child, weight in zip(children, weights, strict=False) if child]
        self._least, self._gap = least, gap

    def arrange(self, x: float, y: float, width: float) -> float:
        gap = self.metrics.px(self._gap)
        count = len(self.children)
        top = y
        if not count:
            return 0
        fit = max(1, int((width + gap) // (self.metrics.em(self._least) + gap))) if self._least else count
        across = -(-count // -(-count // fit))
        weights = self._weights if across == count and self._weights else [1] * across
        share = (width - gap * (across - 1)) / sum(weights)
        for start in range(0, count, across):
            line = self.children[start : start + across]
            left = x + (across - len(line)) * (share + gap) / 2
            for child, weight in zip(line, weights, strict=False):
                child.layout(self.metrics, left, top, share * weight)
                left += share * weight + gap
            height = max(child.rect.height for child in line)
            for child in line:
                self._level_with(child, height)
            top += height + gap
        return top - gap - y

    def _level_with(self, child: Widget, height: float) -> None:
        child.shift((height - child.rect.height) / 2)


class Panel(Widget):
    """A box round one child. Its default skin is dark glass with a brass edge."""

    def __init__(self, child: Widget, padding: float = 18, skin: Skin = PANEL) -> None:
        self.children = [child]
        self._padding = padding
        self.skin = skin

    def arrange(self, x: float, y: float, width: float) -> float:
        padding = self.metrics.px(self._padding)
        return (
            self.children[0].layout(self.metrics, x + padding, y + padding, width - 2 * padding) + 2 * padding
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, self.skin, self.metrics.px(18 if self.skin is PANEL else 11))
        super().draw(canvas)


class Scroll(Widget):
    """Shows as much of its child as fits in `limit` pixels, with a scroll bar if that is not all of it."""

    def __init__(self, child: Widget) -> None:
        self.children = [child]
        self.limit = float("inf")
        self.offset = 0.0

    def arrange(self, x: float, y: float, width: float) -> float:
        child, wanted = self.children[0], self.offset
        self.offset = 0
        if child.layout(self.metrics, x, y, width) <= self.limit:
            return child.rect.height
        child.layout(self.metrics, x, y, width - self.metrics.px(16))
        self.rect = Rect(x, y, width, self.limit)
        self.scroll(wanted)
        return self.limit

    @property
    def overflow(self) -> float:
        return max(0, self.children[0].rect.height - self.rect.height)

    def scroll(self, by: float) -> bool:
        """Scroll down by so many pixels, and return whether it moved."""
        moved = min(max(0, self.offset + by), self.overflow) - self.offset
        if moved:
            self.offset += moved
            self.children[0].shift(-moved)
        return abs(moved) > 0.5

    def beyond(self, widget: Widget) -> float:
        """How far it would have to scroll to show the whole widget, or the top of a tall one."""
        above = widget.rect.y - self.rect.y - self.metrics.gap
        return (
            above
            if above < 0
            else min(above, max(0, widget.rect.bottom + self.metrics.gap - self.rect.bottom))
        )

    def at(self, x: float, y: float) -> Widget | None:
        return super().at(x, y) if self.rect.holds(x, y) else None

    def draw(self, canvas: Canvas) -> None:
        if not self.overflow:
            super().draw(canvas)
            return
        with canvas.clipped(self.rect.inset(-self.metrics.px(5))):
            self._draw_visible(canvas, self.children[0])
        share = self.rect.height / self.children[0].rect.height
        bar = self.metrics.px(6)
        thumb = Rect(self.rect.right - bar, self.rect.y + self.offset * share, bar, self.rect.height * share)
        canvas.box(thumb, _THUMB, bar / 2)

    def _draw_visible(self, canvas: Canvas, widget: Widget) -> None:
        if widget.rect.bottom < self.rect.y or widget.rect.y > self.rect.bottom:
            return
        if isinstance(widget, Column | Row):
            for child in widget.children:
                self._draw_visible(canvas, child)
        else:
            widget.draw(canvas)


class Spacer(Widget):
    def __init__(self, height: float) -> None:
        self._height = height

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(self._height)


def rows_of(cells: Sequence[Widget], across: int, gap: float) -> list[Row]:
    """A grid of the cells, `across` to a row. A short last row is padded, so that the columns line up."""
    padded = [*cells, *(Widget() for _ in range(-len(cells) % across))]
    return [Row(*padded[start : start + across], gap=gap) for start in range(0, len(padded), across)]
