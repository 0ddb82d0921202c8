"""Playing a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from greenhouse.app.adviser import Adviser
from greenhouse.app.screen import Pace
from greenhouse.app.screens.board import BoardScreen
from greenhouse.app.screens.cards import IntroCard, PauseCard, ResultCard
from greenhouse.app.widgets.controls import Button
from greenhouse.app.widgets.focus import DIRECTIONS
from greenhouse.art import icons
from greenhouse.components.level import Level
from greenhouse.components.moves import IllegalMove, Move, Swap
from greenhouse.files.words import words
from greenhouse.game import Game, beat_due

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell

PAUSE_BEFORE_RESULT = 0.5


def start_level(shell: Shell, level: Level, seed: int | None = None, intro: bool = True) -> None:
    screen = PlayScreen(shell, Game(level, seed), seed)
    shell.push(screen)
    if intro and screen.room.intro():
        screen.board.hurry()
        shell.push(IntroCard(shell, screen))


class PlayScreen(BoardScreen):
    def __init__(self, shell: Shell, game: Game, seed: int | None) -> None:
        super().__init__(shell, game)
        self._seed = seed
        self.gesture = self.room.gesture(self.board, self._offer)
        self.adviser = Adviser(game)
        self._waiting: tuple[Move, tuple[int | None, ...]] | None = None
        self._over_for = 0.0
        self.caption.text = self.level.tip

    def buttons(self) -> list[Button]:
        return [
            Button(words("button.pause"), self.pause, icons.PAUSE, wordless=True),
            Button(words("button.hint"), self.adviser.ask, icons.HINT, wordless=True),
        ]

    def _offer(self, move: Move) -> None:
        """A move made while pieces are falling waits, and is dropped if its own pieces go."""
        self._waiting = move, self.board.piece_ids(*move.cells)
        self._play_waiting_move()

    def _play_waiting_move(self) -> None:
        if not (self._waiting and self.board.settled):
            return
        (move, pieces), self._waiting = self._waiting, None
        if self.game.outcome != "playing" or pieces != self.board.piece_ids(*move.cells):
            return
        try:
            self.game.submit(move)
        except IllegalMove:
            if isinstance(move, Swap):
                self.board.refuse(move)
            return
        self.adviser.forget()
        self.caption.text = ""

    def update(self, dt: float) -> None:
        super().update(dt)
        self.gesture.update()
        self._play_waiting_move()
        if beat_due(self.game) is None:
            self.adviser.update()
        self.board.marks.hinted = self.adviser.move.cells if self.adviser.move else ()
        if self.game.outcome != "playing" and self.board.settled:
            self._over_for += dt
            if self._over_for >= PAUSE_BEFORE_RESULT:
                self._show_result()

    def _show_result(self) -> None:
        self.board.hurry()
        self.room.update(1)
        self.shell.progress.record(self.game)
        self.shell.push(ResultCard(self.shell, self))

    def pace(self) -> Pace:
        return Pace.BUSY if self.adviser.busy or self.game.outcome != "playing" else super().pace()

    def pause(self) -> None:
        self.shell.push(PauseCard(self.shell, self))

    def restart(self) -> None:
        self.leave()
        start_level(self.shell, self.level, self._seed, intro=False)

    def leave(self) -> None:
        self.shell.close_down_to(self)

    def covered(self) -> None:
        super().covered()
        self.gesture.cancel()

    def act(self, action: str) -> None:
        if self.game.outcome != "playing" and action in ("confirm", "back", "pause", "next"):
            self._show_result()
        elif action in DIRECTIONS:
            self.gesture.step(*DIRECTIONS[action])
        elif action == "confirm":
            self.gesture.confirm()
        elif action == "pause" or (action == "back" and not self.gesture.cancel()):
            self.pause()
        elif action == "restart":
            self.restart()
        elif action == "hint":
            self.adviser.ask()
        elif action == "next":
            self.board.hurry()

    def press(self, x: float, y: float) -> None:
        super().press(x, y)
        if self.game.outcome != "playing":
            self._show_result()
        else:
            self.gesture.press(x, y)

    def drag(self, x: float, y: float) -> None:
        super().drag(x, y)
        self.gesture.drag(x, y)

    def release(self, x: float, y: float) -> None:
        self.gesture.release(x, y)
        super().release(x, y)
