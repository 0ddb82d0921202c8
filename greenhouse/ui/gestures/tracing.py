"""Tracing a path: drag over tiles and let go, or step over them between two presses of the select key."""

import math
from collections.abc import Sequence

from greenhouse.board.queries.cover import pieces_in
from greenhouse.ecs import Cell, Entity, around, mask_of
from greenhouse.effects.staging import middle
from greenhouse.model import Cells
from greenhouse.sound.effects import REFUSE, TRACE
from greenhouse.ui.gestures.gesture import Gesture

TILE_REACH = 0.43
"""From a tile's middle, in cells. The corners belong to no tile, so a diagonal passes between its neighbours."""
_SAMPLES_A_CELL = 8


class Tracing(Gesture):
    diagonals = True
    _pointer: tuple[float, float] | None = None
    _pieces: Sequence[Entity | None] = ()

    def confirm(self) -> None:
        self.marks.cursor = self.cursor
        if self.marks.path:
            self._commit()
        else:
            self._enter(self.cursor)

    def step(self, down: int, right: int) -> None:
        if not self.marks.path:
            self.move_cursor(down, right)
        elif self._enter((self.cursor[0] + down, self.cursor[1] + right)):
            self.marks.cursor = self.cursor
        else:
            self.board.output.play(REFUSE)

    def cancel(self) -> bool:
        path = self.marks.path
        self.marks.path = ()
        self._pointer = None
        return bool(path)

    def press(self, x: float, y: float) -> None:
        self.cancel()
        self.marks.cursor = None
        if (cell := self.board.cell_at(x, y)) and self._enter(cell):
            self._pointer = self.board.view.point(x, y)

    def drag(self, x: float, y: float) -> None:
        """Follow the whole line from the last sample, since a fast pointer reports few."""
        if self._pointer is None:
            return
        x0, y0 = self._pointer
        x1, y1 = self.board.view.point(x, y)
        self._pointer = (x1, y1)
        samples = 1 + int(math.hypot(x1 - x0, y1 - y0) * _SAMPLES_A_CELL)
        for sample in range(1, samples + 1):
            point = x0 + (x1 - x0) * sample / samples, y0 + (y1 - y0) * sample / samples
            cell = math.floor(point[1]), math.floor(point[0])
            if math.dist(point, middle(cell)) <= TILE_REACH:
                self._enter(cell)

    def release(self, x: float, y: float) -> None:
        if self._pointer:
            self.drag(x, y)
            self._commit()

    def update(self) -> None:
        if self.marks.path and pieces_in(self.board.game.world, self.marks.path) != self._pieces:
            self.cancel()

    def half_made(self, pointed_at: Cell | None) -> tuple[str, Cells]:
        return ("path", self.marks.path) if self.marks.path else super().half_made(pointed_at)

    def _may_follow(self, path: Cells, cell: Cell) -> bool:
        """Whether the cell may extend the path. A legal path must stay legal; any other may go to any neighbour."""
        if not self.board.game.level.cells & mask_of(cell) & (around(path[-1]) if path else -1):
            return False
        if path[-1:] == (cell,):
            return False
        legal = self.meanings.legal
        return not path or bool(legal("path", (*path, cell)) or not (cell in path or legal("path", path)))

    def _enter(self, cell: Cell) -> bool:
        """Start, lengthen or shorten the path with this cell, and return whether that was possible."""
        path = self.marks.path
        if path[-2:-1] == (cell,):
            path = path[:-1]
        elif self._may_follow(path, cell):
            path += (cell,)
        else:
            return False
        self.marks.path = path
        self.cursor = cell
        self._pieces = pieces_in(self.board.game.world, path)
        self.board.output.play(TRACE, min(len(path) - 1, 15))
        self.board.output.rumble(min(0.35, 0.06 + 0.02 * len(path)), 0.03)
        return True

    def _commit(self) -> None:
        path = self.marks.path
        self.cancel()
        if len(path) > 1:
            self.make("path", path)
        elif path and (move := self.meanings.legal("tap", path) or self.meanings.legal("path", path)):
            self.offer(move)
