"""Swapping: pick two neighbours, or drag one onto the other. On a level with tap moves, a pick may be a tap."""

from collections.abc import Sequence

from greenhouse.board.queries.cover import pieces_in
from greenhouse.ecs import Cell, Entity, mask_of, neighbours
from greenhouse.model import Cells
from greenhouse.sound.effects import SELECT
from greenhouse.ui.gestures.gesture import Gesture

DRAG_DISTANCE = 0.38
"""How far the pointer must move, in cells, for a press to count as a drag."""


class Swapping(Gesture):
    name = "swap"
    waits_for_release = False
    _grip: tuple[float, float] | None = None
    _picked_again = _dragged = False
    _picked_piece: Sequence[Entity | None] = ()

    def confirm(self) -> None:
        self.marks.cursor = self.cursor
        if self.marks.selected != self.cursor:
            self._pick(self.cursor)
        elif not self._tap(self.cursor):
            self.cancel()

    def half_made(self, pointed_at: Cell | None) -> tuple[str, Cells]:
        if (source := self.marks.selected) and pointed_at and self._reaches(source, pointed_at):
            return self.name, (source, pointed_at)
        return super().half_made(source or pointed_at)

    def cancel(self) -> bool:
        selected = self.marks.selected
        self.marks.selected = None
        self._grip = None
        self.aim = None
        return selected is not None

    def press(self, x: float, y: float) -> None:
        self.marks.cursor = None
        if (cell := self.board.cell_at(x, y)) is None:
            self.cancel()
            return
        self.cursor = cell
        self._picked_again, self._dragged = cell == self.marks.selected, False
        self._pick(cell)
        self._grip = self.board.view.point(x, y) if self.marks.selected else None

    def drag(self, x: float, y: float) -> None:
        if self._grip is None or (source := self.marks.selected) is None:
            return
        across, down = self._pulled(self._grip, x, y)
        far_enough = max(abs(across), abs(down)) >= DRAG_DISTANCE
        target = self._dragged_to(source, across, down) if far_enough else None
        self.aim = target if target and self.board.game.level.cells & mask_of(target) else None
        self._dragged |= far_enough
        if far_enough and not (self.waits_for_release or self.also_reaches):
            self._commit(source)

    def _pulled(self, grip: tuple[float, float], x: float, y: float) -> tuple[float, float]:
        across, down = self.board.view.point(x, y)
        return across - grip[0], down - grip[1]

    def _dragged_to(self, source: Cell, across: float, down: float) -> Cell:
        under = source[0] + round(down), source[1] + round(across)
        if (self.waits_for_release or self.also_reaches) and self._reaches(source, under):
            return under
        return neighbours(source)[(down > 0) if abs(down) > abs(across) else 2 + (across > 0)]

    def _reaches(self, source: Cell, cell: Cell) -> bool:
        if cell == source or not self.board.game.level.cells & mask_of(cell):
            return False
        further = self.also_reaches and self.also_reaches(source, cell)
        return bool(cell in neighbours(source) or further or self.meanings.legal(self.name, (source, cell)))

    def _tap(self, cell: Cell) -> bool:
        if move := self.meanings.legal("tap", (cell,)):
            self.cancel()
            self.offer(move)
        return move is not None

    def release(self, x: float, y: float) -> None:
        self.drag(x, y)
        if self.aim and self.marks.selected:
            self._commit(self.marks.selected)
        elif self._grip and (self._dragged or not self._tap(self.cursor)) and self._picked_again:
            self.cancel()
        self._grip = None

    def _commit(self, source: Cell) -> None:
        target = self.aim
        self.cancel()
        if target:
            self.make(self.name, (source, target))

    def update(self) -> None:
        if (
            self.marks.selected
            and pieces_in(self.board.game.world, [self.marks.selected]) != self._picked_piece
        ):
            self.cancel()

    def _pick(self, cell: Cell) -> None:
        source = self.marks.selected
        if source and self._reaches(source, cell):
            self.cancel()
            self.make(self.name, (source, cell))
        else:
            self.marks.selected = cell
            self.board.output.play(SELECT)
            self._picked_piece = pieces_in(self.board.game.world, [cell])


class CarefulSwapping(Swapping):
    """A drag makes its move only when it is released, so that the player can see the preview first."""

    waits_for_release = True
