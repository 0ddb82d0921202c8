"""The graph of a reviewed game: progress after each move, and beneath that each move's cost and luck."""

from itertools import pairwise

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import width_of
from greenhouse.art.pictures import DOT
from greenhouse.bots.review import Review
from greenhouse.language.words import words
from greenhouse.ui import theme
from greenhouse.ui.widgets import Widget
from greenhouse.ui.widgets.position import PLAYED

MOST_BARS = 60
LUCK = "#7cc4ff"
RULE = "#3d5f5e"


class ReviewGraph(Widget):
    def __init__(self, review: Review, height: float) -> None:
        self._review, self._height = review, height
        self._each = -(-max(1, review.total) // MOST_BARS)
        """How many moves share one bar."""
        self._bars: list[tuple[float, float, float]] = []
        self._summed = 0

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(self._height) + self.metrics.size(theme.SMALL)

    def _catch_up(self) -> None:
        for move in self._review.moves[self._summed :]:
            _, cost, luck = self._bars.pop() if self._summed % self._each else (0, 0, 0)
            self._bars.append((move.standing, cost + move.weighed.cost, luck + move.luck))
            self._summed += 1

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        px = self.metrics.px
        canvas.box(self.rect, theme.WELL, px(11))
        inner = self.rect.inset(px(12))
        top = inner.y + self._draw_key(canvas, inner)
        upper = Rect(inner.x, top + px(16), inner.width, (inner.bottom - top) * 0.55 - px(16))
        lower = Rect(inner.x, upper.bottom + px(8), inner.width, inner.bottom - upper.bottom - px(8))
        step = inner.width / -(-max(1, self._review.total) // self._each)
        self._draw_bars(canvas, lower, step)
        self._draw_standing(canvas, upper, step)

    def _draw_key(self, canvas: Canvas, room: Rect) -> float:
        size, x = min(self.metrics.size(theme.SMALL), int(room.width / 24)), room.x
        first = "review.goals" if self._review.level.goals else "review.score"
        for key, colour in ((first, theme.ACCENT), ("review.cost", PLAYED), ("review.luck", LUCK)):
            canvas.picture(DOT, x + size * 0.3, room.y + size / 2, size * 0.6, colour)
            canvas.text(words(key), x + size * 0.9, room.y + size / 2, "sans", size, theme.MUTED, 0)
            x += width_of(words(key), "sans", size) + 2 * size
        return size

    def _draw_standing(self, canvas: Canvas, room: Rect, step: float) -> None:
        standings = [0, *(standing for standing, _, _ in self._bars)]
        final = 1 if self._review.level.goals else self._review.replay.score
        low, high = min(final, *standings), max(final, *standings)
        points = [
            (
                room.x + max(0, place - 0.5) * step,
                room.bottom - room.height * (standing - low) / ((high - low) or 1),
            )
            for place, standing in enumerate(standings)
        ]
        canvas.fill(Rect(room.x, points[0][1], room.width, 1), RULE)
        for start, end in pairwise(points):
            canvas.line(start, end, max(2, self.metrics.px(2.5)), theme.ACCENT)
        self._draw_pins(canvas, points, room)

    def _draw_pins(self, canvas: Canvas, points: list[tuple[float, float]], room: Rect) -> None:
        """Mark each turning point with its move number. Pins that would overlap are set side by side."""
        size, numbers = self.metrics.px(13), [point.move.number for point in self._review.turning_points]
        across = max(size * 1.8, width_of(str(max(numbers, default=0)), "bold", size) + size * 0.6)
        least = room.x
        for place, number in enumerate(numbers):
            x, y = points[1 + (number - 1) // self._each]
            left = max(least, min(x - across / 2, room.right - (len(numbers) - place) * across))
            pin = Rect(left, y - size * 0.9, across, size * 1.8)
            canvas.box(pin, theme.PRIMARY, size * 0.9)
            canvas.figures(str(number), *pin.centre, "bold", size, theme.ON_ACCENT)
            least = pin.right

    def _draw_bars(self, canvas: Canvas, room: Rect, step: float) -> None:
        """Good luck rises from the line. Bad luck and cost hang from it."""
        above = max((luck for _, _, luck in self._bars), default=0)
        below = max((max(cost, -luck) for _, cost, luck in self._bars), default=0)
        scale = room.height / ((max(0, above) + below) or 1)
        line, width = room.bottom - below * scale, max(1, min(step * 0.36, self.metrics.px(14)))
        canvas.fill(Rect(room.x, line, room.width, 1), RULE)
        for place, (_, cost, luck) in enumerate(self._bars):
            x = room.x + (place + 0.5) * step
            canvas.fill(Rect(x - width, line, width, cost * scale), PLAYED)
            canvas.fill(Rect(x, line - max(0, luck) * scale, width, abs(luck) * scale), LUCK)
