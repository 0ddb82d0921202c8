"""Chooses the line of text under the board, and asks the presenter to preview a half-made move."""

from greenhouse.ecs import Cell
from greenhouse.language.words import level_words
from greenhouse.ui.presenter import Presenter

REST_BEFORE_NAMING = 0.6


class Explainer:
    """In order of preference: the presenter's caption, what the pointer rests on, a message, the level's tip."""

    def __init__(self, presenter: Presenter, tip: str) -> None:
        self._presenter, self._tip, self._message = presenter, tip, ""
        self._pointed_at: Cell | None = None
        self._rested_for = 0.0
        self._foreseen: object = None

    def say(self, message: str) -> None:
        """Show a message at once, even if the pointer is resting on a cell. The tip is not shown again."""
        self._message, self._tip, self._pointed_at = message, "", None

    def point_at(self, cell: Cell | None) -> None:
        if cell != self._pointed_at:
            self._pointed_at, self._rested_for = cell, 0

    def update(self, dt: float) -> None:
        self._rested_for += dt
        board = self._presenter.board
        half_made = (board.marks.selected, self._pointed_at) if board.settled else (None, None)
        if (half_made, board.marks.path) != self._foreseen:
            self._foreseen = half_made, board.marks.path
            self._presenter.foresee(*half_made)

    @property
    def line(self) -> str:
        presenter, cell = self._presenter, self._pointed_at
        if presenter.guide.teaching:
            return presenter.caption() or presenter.guide.caption() or self._message
        rested = (
            cell
            and self._rested_for >= REST_BEFORE_NAMING
            and presenter.board.settled
            and presenter.about(cell)
        )
        return (
            presenter.caption() or rested or self._message or level_words(self._tip, presenter.level.origin)
        )
