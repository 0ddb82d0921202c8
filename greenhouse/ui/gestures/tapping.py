"""Tapping: click a cell, or press the select key on it."""

from greenhouse.ecs import Cell
from greenhouse.ui.gestures.gesture import Gesture


class Tapping(Gesture):
    _pressed: Cell | None = None

    def confirm(self) -> None:
        self.marks.cursor = self.cursor
        self.make("tap", (self.cursor,))

    def cancel(self) -> bool:
        pressed, self._pressed, self.aim = self._pressed, None, None
        return pressed is not None

    def press(self, x: float, y: float) -> None:
        self.marks.cursor = None
        self._pressed = self.aim = self.board.cell_at(x, y)
        self.cursor = self._pressed or self.cursor

    def drag(self, x: float, y: float) -> None:
        """Sliding off the cell takes the tap back, as with a button."""
        self.aim = self._pressed if self.board.cell_at(x, y) == self._pressed else None

    def release(self, x: float, y: float) -> None:
        self.drag(x, y)
        cell = self.aim
        self.cancel()
        if cell:
            self.make("tap", (cell,))
