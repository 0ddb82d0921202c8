"""Works out a hint a little in each frame."""

from time import perf_counter

from greenhouse.bots.hints import think
from greenhouse.components.moves import Move
from greenhouse.game import Engine
from greenhouse.model import Thinking

SECONDS_A_FRAME = 0.003


class HintSearch:
    def __init__(self, game: Engine) -> None:
        self._game = game
        self._thinking: Thinking[Move | None] | None = None
        self.move: Move | None = None
        self.example: Move | None = None
        """What a lesson is showing, until a hint is asked for."""

    @property
    def busy(self) -> bool:
        return self._thinking is not None

    def ask(self) -> None:
        if not (self.busy or self.move):
            self._thinking = think(self._game)

    def forget(self) -> None:
        self._thinking = self.move = self.example = None

    def update(self) -> None:
        """The clock decides only how many frames the search takes, never what it finds."""
        deadline = perf_counter() + SECONDS_A_FRAME
        while self._thinking and perf_counter() < deadline:
            try:
                next(self._thinking)
            except StopIteration as done:
                self._thinking, self.move = None, done.value
