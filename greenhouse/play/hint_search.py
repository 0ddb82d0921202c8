"""Works out a hint a little in each frame."""

from greenhouse.bots.hints import think
from greenhouse.components.moves import Move
from greenhouse.game import Engine
from greenhouse.play.backlog import Backlog

SECONDS_A_FRAME = 0.003


class HintSearch:
    """`ask` starts a search, `update` carries it on, and `move` is its answer."""

    def __init__(self, game: Engine) -> None:
        self._game = game
        self._search: Backlog[str, Move | None] | None = None
        self.move: Move | None = None
        self.example: Move | None = None
        """What a lesson is showing, until a hint is asked for."""

    @property
    def busy(self) -> bool:
        return self._search is not None

    def ask(self) -> None:
        if not (self.busy or self.move):
            self._search = Backlog({"hint": think(self._game)}, SECONDS_A_FRAME)

    def forget(self) -> None:
        self._search = self.move = self.example = None

    def update(self) -> None:
        if search := self._search:
            search.update("hint")
            if search.found:
                self._search, self.move = None, search.found["hint"]
