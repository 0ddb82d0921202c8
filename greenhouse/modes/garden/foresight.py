"""Showing what a half-made swap would do."""

from greenhouse.art.canvas import Canvas
from greenhouse.ecs import Cell
from greenhouse.modes.garden.reach import reach_of
from greenhouse.play.live_board import LiveBoard


class Foresight:
    def __init__(self, board: LiveBoard) -> None:
        self._board = board

    def aim(self, selected: Cell | None, pointed_at: Cell | None) -> None:
        self._board.marks.shaded = reach_of(self._board.game, selected, pointed_at) if selected else 0

    def draw(self, canvas: Canvas) -> None:
        """Over the pieces."""
