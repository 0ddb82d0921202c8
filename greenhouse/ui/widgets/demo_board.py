"""A small board that plays one move over and over."""

from collections.abc import Callable
from typing import Any

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.components.moves import Move
from greenhouse.ecs import Snapshot, cells_of
from greenhouse.effects.staging import middle
from greenhouse.game import Engine
from greenhouse.play.frame import OwnSystems
from greenhouse.play.live_board import LiveBoard
from greenhouse.systems.rules.reshuffle import reshuffle
from greenhouse.ui import theme
from greenhouse.ui.widgets.base import Widget

SECONDS_BETWEEN = 1.4
ONE_SHOWING = 3
"""About how many seconds it takes to play the move and put the board back."""


def _unless_reshuffle(system: Callable[[Any], None], world: Any) -> None:
    """Run any system but the reshuffle. So small a board often has no swap left, which would spoil the demo."""
    if system is not reshuffle:
        system(world)


class DemoBoard(Widget):
    def __init__(self, game: Engine, move: Move, cell: int = 60, own: OwnSystems | None = None) -> None:
        self._largest_cell = cell
        self.board = LiveBoard(game, own or {}, run=_unless_reshuffle)
        self._move = move
        self._start = Snapshot(game.world)
        self._waited = 0.0
        self.played = False
        self.may_begin = True
        """Otherwise it waits, as the board stands before the move."""
        self.board.hurry()

    def arrange(self, x: float, y: float, width: float) -> float:
        level = self.board.game.level
        self.board.view.cell = (
            int(min(self.metrics.px(self._largest_cell), width / (level.cols + 0.4))) // 2 * 2
        )
        return (level.rows + 0.4) * self.board.view.cell

    def update(self, dt: float) -> None:
        board = self.board
        board.update(dt)
        board.marks.hinted = () if self.played else self._move.cells
        self._waited = self._waited + dt if board.settled else 0
        if self._waited >= SECONDS_BETWEEN and (self.played or self.may_begin):
            if self.played:
                board.rewind(self._start)
            else:
                board.game.submit(self._move)
            self.played, self._waited = not self.played, 0

    def draw(self, canvas: Canvas) -> None:
        level, view = self.board.game.level, self.board.view
        view.left = round(self.rect.centre[0] - level.cols * view.cell / 2)
        view.top = round(self.rect.centre[1] - level.rows * view.cell / 2)
        tray = Rect(view.left, view.top, level.cols * view.cell, level.rows * view.cell).inset(
            -0.2 * view.cell
        )
        canvas.box(tray, theme.WELL, self.metrics.px(14))
        for cell in cells_of(level.cells):
            canvas.picture(icons.TILE, *view.pixel(*middle(cell)), view.cell, "#12292f")
        with canvas.clipped(tray):
            self.board.draw(canvas)
