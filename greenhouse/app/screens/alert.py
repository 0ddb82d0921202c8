"""Telling the player something: a card that waits, or a toast that does not."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from greenhouse.app import look
from greenhouse.app.screen import Dialog
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.boxes import Panel
from greenhouse.app.widgets.controls import Button
from greenhouse.app.widgets.text import Captioned, Figure, Label
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.art.pictures import Picture
from greenhouse.files.words import words

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell

TOAST_SECONDS = 3
SECONDS_A_LETTER = 0.04


class Alert(Dialog):
    width = 560

    def __init__(self, shell: Shell, text: str, discard: Callable[[], None] | None = None) -> None:
        super().__init__(shell)
        self._text, self._discard = text, discard

    def body(self) -> list[Widget | None]:
        return [Figure(icons.WARNING, 40, look.ACCENT), Label(self._text)]

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("button.discard"), self._give_up) if self._discard else None,
            Button(words("button.ok"), self.back, primary=True),
        ]

    def _give_up(self) -> None:
        if self._discard:
            self._discard()
        self.back()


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
