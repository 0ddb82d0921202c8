"""Marks a suggested move on the board."""

from greenhouse.bots.hints import nudge
from greenhouse.components.moves import Move
from greenhouse.play.hint_search import HintSearch
from greenhouse.ui.presenter import Presenter


class HintMarks:
    """Marks the hint or the lesson's move. With neither, it faintly marks a nudge once the player has been idle."""

    def __init__(self, presenter: Presenter, hints: HintSearch) -> None:
        self._presenter, self._hints = presenter, hints
        self._idle_for = 0.0
        self._nudge: Move | None = None

    def note_input(self) -> None:
        self._idle_for = 0

    def note_new_position(self) -> None:
        self._idle_for, self._nudge = 0, None

    def update(self, dt: float) -> None:
        presenter = self._presenter
        game, marks = presenter.game, presenter.board.marks
        self._idle_for = self._idle_for + dt if presenter.board.settled and not marks.path else 0
        if 0 < presenter.services.settings.idle_hints <= self._idle_for and game.outcome == "playing":
            self._nudge = self._nudge or nudge(game, presenter.fit_to_nudge())
        advice = self._hints.move or self._hints.example
        move = advice or self._nudge
        marks.hinted, marks.faint = move.cells if move else (), advice is None
