"""Telling the player something without stopping the game."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from greenhouse.app import look
from greenhouse.app.widgets.boxes import Panel
from greenhouse.app.widgets.ornaments import Captioned
from greenhouse.app.widgets.text import Label
from greenhouse.art.canvas import Canvas
from greenhouse.art.pictures import Picture

if TYPE_CHECKING:
    pass


TOAST_SECONDS = 3
SECONDS_A_LETTER = 0.04


class Toasts:
    """One at a time, at the top of the window."""

    def __init__(self) -> None:
        self.waiting: deque[tuple[str, Picture | None]] = deque()
        self._age = 0.0

    def add(self, text: str, picture: Picture | None = None) -> None:
        if (text, picture) not in self.waiting:
            self.waiting.append((text, picture))

    def update(self, dt: float) -> None:
        self._age += dt if self.waiting else 0
        if self.waiting and self._age > TOAST_SECONDS + SECONDS_A_LETTER * len(self.waiting[0][0]):
            self.waiting.popleft()
            self._age = 0

    def draw(self, canvas: Canvas, style: look.Look, window_width: int) -> None:
        if self.waiting:
            text, picture = self.waiting[0]
            label = Label(text, align=0 if picture else 0.5, most_lines=5)
            panel = Panel(Captioned(picture, label) if picture else label, padding=14)
            width = min(style.em(520), window_width - 2 * style.gap)
            panel.layout(style, (window_width - width) // 2, style.gap, width)
            panel.draw(canvas)
