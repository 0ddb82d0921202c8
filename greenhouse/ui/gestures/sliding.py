"""Sliding: take hold of a cell, and let go elsewhere in its row or column."""

from greenhouse.ecs import Cell, cells_of, column_of, row_of
from greenhouse.ui.gestures.swapping import CarefulSwapping


class Sliding(CarefulSwapping):
    name = "slide"

    def step(self, down: int, right: int) -> None:
        """A turn across the line starts again from the cell that is held."""
        held = self.marks.selected
        if held and (self.cursor[1] != held[1] if down else self.cursor[0] != held[0]):
            self.cursor = held
        self.move_cursor(down, right)
        if held and not self._reaches(held, self.cursor):
            self.cursor = self.marks.cursor = held

    def _dragged_to(self, source: Cell, across: float, down: float) -> Cell:
        line, axis, far = (column_of, 0, down) if abs(down) > abs(across) else (row_of, 1, across)
        ahead = [
            c
            for c in cells_of(line(source) & self.board.game.level.cells)
            if (c[axis] - source[axis]) * far > 0
        ]
        return min(ahead, key=lambda cell: abs(cell[axis] - source[axis] - far), default=(-1, -1))

    def _reaches(self, source: Cell, cell: Cell) -> bool:
        return (source[0] == cell[0]) != (source[1] == cell[1])
