"""Swapping: pick two neighbours, or drag one onto the other."""

from collections.abc import Sequence

from greenhouse.board.queries.cover import pieces_in
from greenhouse.components.moves import Swap
from greenhouse.ecs import Cell, Entity, mask_of, neighbours
from greenhouse.sound.effects import SELECT
from greenhouse.ui.gestures.gesture import Gesture

DRAG_DISTANCE = 0.38
"""In cells, from where the button went down."""


class Swapping(Gesture):
    waits_for_release = False
    _grip: tuple[float, float] | None = None
    _picked_again = False
    _picked_piece: Sequence[Entity | None] = ()

    def confirm(self) -> None:
        self.marks.cursor = self.cursor
        if self.marks.selected == self.cursor:
            self.cancel()
        else:
            self._pick(self.cursor)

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
        self._picked_again = cell == self.marks.selected
        self._pick(cell)
        self._grip = self.board.view.point(x, y) if self.marks.selected else None

    def drag(self, x: float, y: float) -> None:
        if self._grip is None or (source := self.marks.selected) is None:
            return
        across, down = (now - then for now, then in zip(self.board.view.point(x, y), self._grip, strict=True))
        target = neighbours(source)[(down > 0) if abs(down) > abs(across) else 2 + (across > 0)]
        far_enough = max(abs(across), abs(down)) >= DRAG_DISTANCE
        self.aim = target if far_enough and self.board.game.level.cells & mask_of(target) else None
        if far_enough and not self.waits_for_release:
            self._let_fly(source)

    def release(self, x: float, y: float) -> None:
        self.drag(x, y)
        if self.aim and self.marks.selected:
            self._let_fly(self.marks.selected)
        elif self._grip and self._picked_again:
            self.cancel()
        self._grip = None

    def _let_fly(self, source: Cell) -> None:
        target = self.aim
        self.cancel()
        if target:
            self.offer(Swap(source, target))

    def update(self) -> None:
        if (
            self.marks.selected
            and pieces_in(self.board.game.world, [self.marks.selected]) != self._picked_piece
        ):
            self.cancel()

    def _pick(self, cell: Cell) -> None:
        source = self.marks.selected
        if source and cell in neighbours(source):
            self.cancel()
            self.offer(Swap(source, cell))
        else:
            self.marks.selected = cell
            self.board.output.play(SELECT)
            self._picked_piece = pieces_in(self.board.game.world, [cell])


class CarefulSwapping(Swapping):
    """A drag only aims until it is let go, so that what it would take can be seen first."""

    waits_for_release = True
