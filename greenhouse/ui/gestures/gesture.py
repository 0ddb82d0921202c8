"""The base class of every way of making a move."""

from collections.abc import Callable

from greenhouse.components.moves import Move
from greenhouse.ecs import Cell, cells_of
from greenhouse.model import Cells
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui.gestures.meanings import Meanings


class Gesture:
    """Calls `offer` with each move that the player makes, legal or not. Pointer positions are in pixels."""

    diagonals = False
    """Whether the cursor moves in eight directions."""
    also_reaches: Callable[[Cell, Cell], bool] | None = None
    """Set for a booster: whether two cells count as a move, though the level has no such move."""
    aim: Cell | None = None
    """The cell at which the drag would end if it were released now."""

    def __init__(self, board: LiveBoard, offer: Callable[[Move], None]) -> None:
        self.board = board
        self.marks = board.marks
        self.offer = offer
        self.meanings = Meanings(board.game)
        level = board.game.level
        self.cursor = min(
            cells_of(level.cells), key=lambda c: abs(c[0] - level.rows // 2) + abs(c[1] - level.cols // 2)
        )

    def make(self, gesture: str, cells: Cells) -> None:
        if move := self.meanings.meant(gesture, cells):
            self.offer(move)

    def half_made(self, pointed_at: Cell | None) -> tuple[str, Cells]:
        """The gesture's name and its cells, if it were finished now."""
        return "tap", (pointed_at,) if pointed_at else ()

    def move_cursor(self, down: int, right: int) -> None:
        """Move one cell, skipping holes. If the line has no more cells, go to the nearest one in that direction."""
        row, col = self.cursor

        def distance(cell: Cell) -> tuple[int, int]:
            sideways = abs((cell[0] - row) * right - (cell[1] - col) * down)
            return sideways, abs(cell[0] - row) + abs(cell[1] - col)

        ahead = [
            c for c in cells_of(self.board.game.level.cells) if (c[0] - row) * down + (c[1] - col) * right > 0
        ]
        self.cursor = self.marks.cursor = min(ahead, key=distance, default=self.cursor)

    def step(self, down: int, right: int) -> None:
        self.move_cursor(down, right)

    def confirm(self) -> None:
        raise NotImplementedError

    def cancel(self) -> bool:
        """Drop a half-made move, and return whether there was one."""
        raise NotImplementedError

    def press(self, x: float, y: float) -> None:
        raise NotImplementedError

    def drag(self, x: float, y: float) -> None:
        raise NotImplementedError

    def release(self, x: float, y: float) -> None:
        raise NotImplementedError

    def update(self) -> None:
        """Called each frame, after the board."""
