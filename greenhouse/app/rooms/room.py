"""A room is how one mode looks in the window: its light, its HUD, its cards and its gesture."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from greenhouse.art.backdrop import Light
from greenhouse.art.canvas import Canvas
from greenhouse.components.moves import Move
from greenhouse.components.stage import Withheld
from greenhouse.ecs.cells import Cell
from greenhouse.ecs.values import Bundle
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui.gestures.gesture import Gesture
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.controls import Button

if TYPE_CHECKING:
    from greenhouse.app.screens.play import PlayScreen
    from greenhouse.app.shell import Shell

COUNT_UP_RATE = 7


class Room:
    gesture: ClassVar[type[Gesture]]

    def __init__(self, board: LiveBoard, shell: Shell) -> None:
        self.shell = shell
        self.play: PlayScreen | None = None
        """None while a replay is being watched."""
        self.board = board
        self.game = board.game
        self.level = board.game.level
        self._counted = float(self.game.score)

    @property
    def shown_score(self) -> int:
        return round(self._counted)

    @property
    def counting(self) -> bool:
        return self.shown_score != self._score_due

    @property
    def _score_due(self) -> int:
        return self.game.score - self.board.stage[Withheld].points

    def update(self, dt: float) -> None:
        gap = self._score_due - self._counted
        self._counted += gap if abs(gap) < 3 else gap * min(1, dt * COUNT_UP_RATE)

    def floor(self) -> tuple[str, str]:
        raise NotImplementedError

    def light(self) -> Light:
        raise NotImplementedError

    def may_appear(self) -> list[Bundle]:
        """Pieces that are worth painting before they are needed."""
        return []

    def hud(self, wide: bool) -> Widget:
        """The readouts, for a panel beside the board or, if `wide`, above it."""
        raise NotImplementedError

    def laid_out(self) -> None:
        """The HUD has its place on screen."""

    def draw_beneath(self, canvas: Canvas) -> None:
        """Anything of its own that goes under the pieces."""

    def draw(self, canvas: Canvas) -> None:
        """Anything of its own that goes over the board."""

    def caption(self) -> str:
        """Something to say under the board, ahead of the level's tip."""
        return ""

    def about(self, cell: Cell) -> str:
        """What to say when the pointer or the cursor rests on a cell."""
        return ""

    def foresee(self, selected: Cell | None, pointed_at: Cell | None) -> None:
        """Show what the half-made move would do. It is called when either cell changes."""

    def meant(self, move: Move) -> Move:
        """The move that a gesture stands for just now."""
        return move

    def act(self, action: str) -> bool:
        """Handle an action of its own, and say whether it was one."""
        return False

    def extras(self) -> list[Button]:
        """Its own entries in the pause menu."""
        return []

    def intro(self) -> list[Widget | None]:
        """The body of the card shown before the first move; none if it is empty."""
        return []

    def verdict(self) -> str:
        """The title of the result screen."""
        raise NotImplementedError

    def result(self) -> list[Widget | None]:
        raise NotImplementedError
