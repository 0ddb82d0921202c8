"""Sliding: take hold of a cell, and let go elsewhere in its row or column."""

from greenhouse.ecs import Cell, cells_of, column_of, mask_of, row_of
from greenhouse.effects.sliding import let_go
from greenhouse.model import Cells
from greenhouse.ui.gestures.swapping import DRAG_DISTANCE, CarefulSwapping


class Sliding(CarefulSwapping):
    name = "slide"
    _tried: Cells | None = None

    def step(self, down: int, right: int) -> None:
        """With a cell selected, changing between its row and its column starts again from that cell."""
        held = self.marks.selected
        if held and (self.cursor[1] != held[1] if down else self.cursor[0] != held[0]):
            self.cursor = held
        self.move_cursor(down, right)
        if held and not self._reaches(held, self.cursor):
            self.cursor = self.marks.cursor = held

    def drag(self, x: float, y: float) -> None:
        """Make the line follow the pointer, and aim at the nearest cell along it."""
        if self._grip is None or (source := self.marks.selected) is None:
            return
        across, down = self._pulled(self._grip, x, y)
        line, axis, far = (column_of, 0, down) if abs(down) > abs(across) else (row_of, 1, across)
        cells = sorted(
            cells_of(line(source) & self.board.game.level.cells),
            key=lambda cell: abs(cell[axis] - source[axis] - far),
        )
        self.aim = cells[0] if cells[0] != source else None
        self._dragged |= abs(far) >= DRAG_DISTANCE
        tried = (
            next(((source, cell) for cell in cells if cell != source), None) if self.board.settled else None
        )
        if tried != self._tried:
            self._tried = tried
            self.marks.drifting = (
                mask_of(*self.meanings.shifted_by(self.meanings.meant(self.name, tried))) if tried else 0
            )
        rest = max(-0.5, min(0.5, far - (cells[0][axis] - source[axis])))
        self.marks.drift = (rest, 0) if axis else (0, rest)

    def release(self, x: float, y: float) -> None:
        super().release(x, y)
        self._let_go()

    def cancel(self) -> bool:
        self._let_go()
        return super().cancel()

    def _let_go(self) -> None:
        self._tried = None
        let_go(self.board.stage)

    def _reaches(self, source: Cell, cell: Cell) -> bool:
        return (source[0] == cell[0]) != (source[1] == cell[1])
