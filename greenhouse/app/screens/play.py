"""Playing a level."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from greenhouse.app.explainer import Explainer
from greenhouse.app.screens.alert import Question
from greenhouse.app.screens.board import BoardScreen
from greenhouse.app.screens.cards import PauseCard
from greenhouse.app.screens.result import ResultCard
from greenhouse.art import icons
from greenhouse.components.moves import IllegalMove, Move, Swap
from greenhouse.ecs.schedule import Beat
from greenhouse.ecs.values import Event
from greenhouse.files.text import FileError
from greenhouse.files.words import words
from greenhouse.game import beat_due
from greenhouse.model.faults import FAULTS
from greenhouse.model.level import Level
from greenhouse.modes import MODES
from greenhouse.play.hint_search import HintSearch
from greenhouse.play.session import Session
from greenhouse.progress.autosave import Autosave
from greenhouse.sound.effects import REFUSE, UNDO
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Row
from greenhouse.ui.widgets.controls import Button
from greenhouse.ui.widgets.focus import DIAGONALS, DIRECTIONS, WAYS

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell

PAUSE_BEFORE_RESULT = 0.5


class PlayScreen(BoardScreen):
    def __init__(self, shell: Shell, session: Session, seed: int | None, teach: bool = False) -> None:
        super().__init__(shell, session.game, session.saved.setup.seed)
        self.session, self.seed, self.teach = session, seed, teach
        self.mode = MODES[self.level.mode]
        self.room.play = self
        self.gesture = self.room.gesture(self.board, self._offer)
        self.diagonals = self.gesture.diagonals
        self.hints = HintSearch(self.game)
        self.board.on_beat, self.board.on_fault = self._note, self._take_back
        self.keeper = Autosave(shell, session)
        self._explainer = Explainer(self.room, "" if session.saved.position else self.level.tip)
        self._waiting: tuple[Move, tuple[int | None, ...]] | None = None
        self._turn: tuple[Move, list[Event]] | None = None
        self._over_for = 0.0
        self._idle_for = 0.0

    def controls_row(self) -> Widget:
        self._undo = Button(words("button.undo"), self.undo, icons.UNDO, wordless=True, shortcut="undo")
        self._redo = Button(words("button.redo"), self.redo, icons.REDO, wordless=True, shortcut="redo")
        self._enable_buttons()
        return Row(
            Button(words("button.pause"), self.pause, icons.PAUSE, wordless=True, shortcut="pause"),
            Button(words("button.hint"), self.hints.ask, icons.HINT, wordless=True, shortcut="hint"),
            *((self._undo, self._redo) if self.level.undo else ()),
            gap=6,
        )

    def _enable_buttons(self) -> None:
        self._undo.focusable, self._redo.focusable = self.session.can_undo, self.session.can_redo

    def _note(self, beat: Beat) -> None:
        """Only a whole move is ever saved, never the picture of one."""
        if self._turn:
            self._turn[1].extend(beat.events)
            if beat_due(self.game) is None:
                turn, self._turn = self._turn, None
                self.shell.profiler.run(self._save, turn, "saving")

    def _save(self, turn: tuple[Move, list[Event]]) -> None:
        self.session.record(*turn)
        self._keep()

    def _take_back(self, error: BaseException) -> None:
        self.shell.report_fault(error, self.level.catalog, "mods.turn_undone")
        self._turn = None
        self.session.restore()
        self.board.refresh()

    def _keep(self) -> None:
        self.keeper.keep()
        self._enable_buttons()

    def end_run(self) -> None:
        """From the pause menu: file the game as it stands."""
        self.shell.pop()
        self.board.hurry()
        if not self.session.saved.position:
            self.leave()
            return
        self.keeper.finish()
        self._show_result()

    def undo(self) -> None:
        if self.level.undo:
            self._travel(self.session.undo)

    def redo(self) -> None:
        self._travel(self.session.redo)

    def _travel(self, go: Callable[[], None]) -> None:
        self.board.hurry()
        saved = self.session.saved
        position, assisted = saved.position, saved.assisted
        try:
            go()
        except FileError as error:
            self.shell.tell(words("profile.bad_step", cause=error))
        if saved.position != position:
            self._waiting, self._over_for = None, 0
            self.gesture.cancel()
            self.hints.forget()
            self.board.refresh()
            self.shell.feedback.play(UNDO)
            self._keep()
            if not assisted:
                self._explainer.say(words("undo.assisted" if self.level.stars else "undo.no_record"))

    def _offer(self, move: Move) -> None:
        """A move made while pieces are falling waits, and is dropped if its own pieces go."""
        move = self.room.meant(move)
        self._waiting = move, self.board.piece_ids(*move.cells)
        self._play_waiting_move()

    def _play_waiting_move(self) -> None:
        if not (self._waiting and self.board.settled):
            return
        (move, pieces), self._waiting = self._waiting, None
        if self.game.outcome != "playing" or pieces != self.board.piece_ids(*move.cells):
            return
        try:
            if self.level.catalog.mods:
                # A turn that never ends is found at once here, and not after a thousand animated beats.
                self.game.fork().play(move)
            self.game.submit(move)
        except IllegalMove:
            if isinstance(move, Swap):
                self.board.refuse(move)
            else:
                self.shell.feedback.play(REFUSE)
            return
        except FAULTS as error:
            self._take_back(error)
            return
        self._turn = move, []
        self.hints.forget()
        self._explainer.say("")
        self._idle_for = 0

    def update(self, dt: float) -> None:
        super().update(dt)
        self.gesture.update()
        self._play_waiting_move()
        try:
            self._explainer.update(dt)
        except FAULTS as error:
            self.shell.report_fault(error, self.level.catalog, "mods.fault")
        self.caption.text = self._explainer.line
        self._advise(dt)
        if self.game.outcome != "playing" and self.board.settled:
            self._over_for += dt
            if self._over_for >= PAUSE_BEFORE_RESULT:
                self._show_result()

    def _advise(self, dt: float) -> None:
        self._idle_for = self._idle_for + dt if self.board.settled and not self.board.marks.path else 0
        if 0 < self.shell.settings.idle_hints <= self._idle_for and self.game.outcome == "playing":
            self.hints.ask()
        if self.hints.busy and beat_due(self.game) is None:
            try:
                self.shell.profiler.run(HintSearch.update, self.hints, "hints")
            except FAULTS as error:
                self.hints.forget()
                self.hints.move = self.game.legal_moves()[0]
                self.shell.report_fault(error, self.level.catalog, "mods.fault")
        self.board.marks.hinted = self.hints.move.cells if self.hints.move else ()

    def _show_result(self) -> None:
        self.board.hurry()
        self.room.update(1)
        self.shell.push(ResultCard(self.shell, self))

    def pace(self) -> Pace:
        return Pace.BUSY if self.hints.busy or self.game.outcome != "playing" else super().pace()

    def interrupt(self, card: Screen) -> None:
        """A card that changes what the player should do next, so a move that is waiting is dropped."""
        self._waiting = None
        self.shell.push(card)

    def pause(self) -> None:
        self.shell.push(PauseCard(self.shell, self))

    def restart(self) -> None:
        self.leave()
        self.keeper.give_up()
        self.start_again(self.level)

    def start_again(self, level: Level) -> None:
        """Open another game like this one, which has been left."""
        self.shell.games.again(level, self.seed)

    def _restart_by_key(self) -> None:
        """In Numberweave the key lies beside a diagonal's, and a slip would end a long run."""
        if self.mode.for_score and self.session.saved.position:
            self.shell.push(
                Question(self.shell, words("weave.restart"), {words("button.restart"): self.restart})
            )
        else:
            self.restart()

    def leave(self) -> None:
        self.shell.close_down_to(self)

    def closed(self) -> None:
        self.board.hurry()

    def covered(self) -> None:
        super().covered()
        self.gesture.cancel()

    def act(self, action: str) -> None:
        self._idle_for = 0
        if self.game.outcome != "playing" and action in ("confirm", "back", "pause", "next"):
            self._show_result()
        elif self.room.act(action):
            return
        elif action in DIRECTIONS or (action in DIAGONALS and self.diagonals):
            self.gesture.step(*WAYS[action])
            self._explainer.point_at(self.gesture.cursor)
        elif action == "confirm":
            self.gesture.confirm()
        elif action == "pause" or (action == "back" and not self.gesture.cancel()):
            self.pause()
        elif action == "restart":
            self._restart_by_key()
        elif action == "undo":
            self.undo()
        elif action == "redo":
            self.redo()
        elif action == "hint":
            self.hints.ask()
        elif action == "next":
            self.board.hurry()

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self._explainer.point_at(self.board.cell_at(x, y))

    def press(self, x: float, y: float) -> None:
        self._idle_for = 0
        super().press(x, y)
        if self.game.outcome == "playing":
            self.gesture.press(x, y)
            if not (self.board.cell_at(x, y) or self.root.at(x, y)):
                self.board.hurry()
        elif not self.root.at(x, y):
            self._show_result()

    def drag(self, x: float, y: float) -> None:
        super().drag(x, y)
        self.gesture.drag(x, y)
        self._explainer.point_at(self.gesture.aim)

    def release(self, x: float, y: float) -> None:
        self.gesture.release(x, y)
        super().release(x, y)
