"""A pack's difficulty curve."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.colour import mix
from greenhouse.art.lettering import width_of
from greenhouse.art.pictures import DOT
from greenhouse.language.words import number_text
from greenhouse.ui import theme
from greenhouse.ui.widgets import Widget

EASY, HARD = "#58c878", "#f0604c"


class Curve(Widget):
    """A chart with a bar for each level. `shares` gives their heights from 0 to 1, or None for one not yet known."""

    def __init__(self, shares: Callable[[], Sequence[float | None]]) -> None:
        self._shares = shares

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.icon(140)

    def draw(self, canvas: Canvas) -> None:
        px, size, shares = self.metrics.px, self.metrics.icon(14), self._shares()
        canvas.box(self.rect, theme.WELL, px(11))
        margin = width_of("100%", "sans", size) + px(16)
        plot = Rect(
            self.rect.x + margin,
            self.rect.y + size,
            self.rect.width - margin - px(12),
            self.rect.height - 3 * size,
        )
        for share in (0, 0.5, 1):
            y = round(plot.bottom - share * plot.height)
            canvas.fill(Rect(plot.x, y, plot.width, 1), theme.MUTED, 0.25)
            canvas.text(number_text(share, ".0%"), plot.x - px(6), y, "sans", size, theme.MUTED, anchor=1)
        step, points = plot.width / max(1, len(shares)), []
        every = int(2.2 * size / step) + 1
        for place, known in enumerate(shares):
            x = plot.x + (place + 0.5) * step
            if place % every == 0:
                canvas.text(str(place + 1), x, plot.bottom + size, "bold", size, theme.INK)
            if known is not None:
                half, high = min(step * 0.36, px(30)), known * plot.height
                canvas.fill(
                    Rect(x - half, plot.bottom - high, 2 * half, high), mix(EASY, HARD, round(known, 1)), 0.5
                )
                points.append((x, plot.bottom - high))
        for start, end in pairwise(points):
            canvas.line(start, end, px(3), theme.ACCENT)
        for point in points:
            canvas.picture(DOT, *point, min(px(11), max(4, step)), theme.ACCENT)
