"""Toasts: short messages that show for a few seconds without stopping the game."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import Picture
from greenhouse.ui import theme
from greenhouse.ui.placing import free_place
from greenhouse.ui.widgets import Captioned, Label, Panel

TOAST_SECONDS = 3
SECONDS_A_LETTER = 0.04
WIDEST = 640
WIDTHS_ASIDE = (420, 240, 150)

Toast = tuple[str, Picture | None]


class Toasts:
    """A queue of toasts, which are shown one at a time."""

    def __init__(self) -> None:
        self._queue: deque[Toast] = deque()
        self._age = 0.0
        self._answer: Toast = ("", None)
        self._asked_to_clear: Sequence[Rect] = ()
        self._clear_of: Sequence[Rect] = ()
        self._spared: Sequence[Rect] = ()
        self._aside = False

    @property
    def waiting(self) -> deque[Toast]:
        """The toasts that are queued for the usual place. It is empty during `give_way`."""
        return deque() if self._clear_of else self._queue

    @property
    def showing(self) -> tuple[Toast | None, bool]:
        """The one whose turn it is, and whether it has its usual place."""
        return next(iter(self._queue), None), bool(self.waiting)

    def add(self, text: str, picture: Picture | None = None) -> None:
        if (text, picture) not in self._queue:
            self._queue.append((text, picture))

    def put_first(self, text: str, picture: Picture | None = None) -> None:
        """Show the answer to a key or a move at once, in place of the last such answer."""
        self.withdraw_answer()
        self._answer, self._age = (text, picture), 0
        self._queue.appendleft(self._answer)

    def withdraw_answer(self) -> None:
        if self._answer in self._queue:
            self._queue.remove(self._answer)
            self._age = 0

    def give_way(self, areas: Sequence[Rect], spared: Sequence[Rect] = ()) -> None:
        """Hold toasts back for one frame. One from `put_first` still shows, off `areas` and if possible `spared`."""
        self._asked_to_clear, self._spared = areas, spared

    def update(self, dt: float) -> None:
        self._clear_of, self._asked_to_clear = self._asked_to_clear, ()
        self._age += dt if self.waiting or self._aside else 0
        if self._queue and self._age > TOAST_SECONDS + SECONDS_A_LETTER * len(self._queue[0][0]):
            self._queue.popleft()
            self._age, self._aside = 0, False

    def draw(
        self, canvas: Canvas, metrics: theme.Metrics, window: tuple[int, int], strip: Rect | None
    ) -> None:
        """Draw the current toast over the screen's caption `strip`, or at the top of the window if it has none."""
        self._aside = False
        if not self._queue:
            return
        text, picture = self._queue[0]
        label = Label(text, align=0 if picture else 0.5, most_lines=5)
        panel = Panel(Captioned(picture, label, 30) if picture else label, padding=9)
        area = strip or Rect(metrics.gap, metrics.gap, window[0] - 2 * metrics.gap, 0)
        if not self._clear_of:
            width = min(metrics.em(WIDEST), area.width)
            height = panel.layout(metrics, round(area.centre[0] - width / 2), 0, width)
            panel.shift(round(min(area.y, window[1] - height - 2)))
            panel.draw(canvas)
        elif self._queue[0] == self._answer:
            self._draw_aside(canvas, panel, metrics, Rect(0, 0, *window).inset(2), area.centre)

    def _draw_aside(
        self, canvas: Canvas, panel: Panel, metrics: theme.Metrics, room: Rect, near: tuple[float, float]
    ) -> None:
        keep_off = [*self._clear_of, *self._spared], self._clear_of
        for taken, sized, ems in product(keep_off, (metrics, replace(metrics, text_scale=1)), WIDTHS_ASIDE):
            width = sized.em(ems)
            if place := free_place(width, panel.layout(sized, 0, 0, width), room, taken, near):
                panel.layout(sized, place.x, place.y, width)
                panel.draw(canvas)
                self._aside = True
                return
