"""Routes the play screen's keys and pointer."""

from collections.abc import Callable, Mapping

from greenhouse.app.screens.play_cards import PlayCards
from greenhouse.ui.explainer import Explainer
from greenhouse.ui.presenter import Presenter
from greenhouse.ui.widgets import DIAGONALS, DIRECTIONS, WAYS


class PlayInput:
    """Gives each input to the first that wants it: a waiting card, the presenter, the lesson, or the gesture.

    Any other action is looked up in `commands`.
    """

    def __init__(
        self,
        presenter: Presenter,
        cards: PlayCards,
        explainer: Explainer,
        commands: Mapping[str, Callable[[], object]],
    ) -> None:
        self._presenter, self._cards, self._explainer, self._commands = presenter, cards, explainer, commands
        self._board, self._gesture = presenter.board, presenter.gesture

    def act(self, action: str) -> None:
        presenter, gesture = self._presenter, self._gesture
        over = presenter.game.outcome != "playing" or self._cards.cause
        if over and action in ("confirm", "back", "pause", "next", "restart"):
            self._cards.show_result()
        elif self._cards.offering and action in ("confirm", "hint"):
            self._cards.show_offer()
        elif presenter.act(action) or presenter.guide.act(action):
            return
        elif action in DIRECTIONS or (action in DIAGONALS and gesture.diagonals):
            gesture.step(*WAYS[action])
            self._explainer.point_at(gesture.cursor)
        elif action == "confirm":
            gesture.confirm()
        elif action == "pause" or (action == "back" and not gesture.cancel()):
            self._cards.show_pause()
        elif command := self._commands.get(action):
            command()

    def point(self, x: float, y: float) -> None:
        self._explainer.point_at(self._board.cell_at(x, y))

    def press(self, x: float, y: float, on_a_control: bool) -> None:
        if self._presenter.guide.covers(x, y):
            return
        if self._cards.offering:
            if not on_a_control:
                self._cards.show_offer()
        elif self._presenter.game.outcome == "playing":
            self._gesture.press(x, y)
            if not (on_a_control or self._board.cell_at(x, y)):
                self._board.hurry()
        elif not on_a_control:
            self._cards.show_result()

    def drag(self, x: float, y: float) -> None:
        self._gesture.drag(x, y)
        self._explainer.point_at(self._gesture.aim)

    def release(self, x: float, y: float) -> None:
        self._gesture.release(x, y)

    def right_press(self) -> None:
        """Cancel a half-made move. Unlike the back key, it does not pause when there is none."""
        if not self._presenter.act("back"):
            self._gesture.cancel()
