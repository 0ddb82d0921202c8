"""Telling the player something without stopping the game."""

from collections import deque

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import Picture
from greenhouse.ui import theme
from greenhouse.ui.widgets import Captioned, Label, Panel

TOAST_SECONDS = 3
SECONDS_A_LETTER = 0.04


class Toasts:
    """One at a time."""

    def __init__(self) -> None:
        self.waiting: deque[tuple[str, Picture | None]] = deque()
        self._age = 0.0
        self._answer: tuple[str, Picture | None] = ("", None)

    def add(self, text: str, picture: Picture | None = None) -> None:
        if (text, picture) not in self.waiting:
            self.waiting.append((text, picture))

    def put_first(self, text: str) -> None:
        """The answer to a key, which is shown at once and in place of the last such answer."""
        self.withdraw_answer()
        self._answer, self._age = (text, None), 0
        self.waiting.appendleft(self._answer)

    def withdraw_answer(self) -> None:
        if self._answer in self.waiting:
            self.waiting.remove(self._answer)
            self._age = 0

    def update(self, dt: float) -> None:
        self._age += dt if self.waiting else 0
        if self.waiting and self._age > TOAST_SECONDS + SECONDS_A_LETTER * len(self.waiting[0][0]):
            self.waiting.popleft()
            self._age = 0

    def draw(
        self, canvas: Canvas, metrics: theme.Metrics, window: tuple[int, int], strip: Rect | None
    ) -> None:
        """Over the screen's strip for text, if it has one; otherwise at the top of the window."""
        if not self.waiting:
            return
        text, picture = self.waiting[0]
        label = Label(text, align=0 if picture else 0.5, most_lines=5)
        panel = Panel(Captioned(picture, label, 30) if picture else label, padding=9)
        area = strip or Rect(metrics.gap, metrics.gap, window[0] - 2 * metrics.gap, 0)
        width = min(metrics.em(640), area.width)
        height = panel.layout(metrics, round(area.centre[0] - width / 2), 0, width)
        panel.shift(round(min(area.y, window[1] - height - 2)))
        panel.draw(canvas)
