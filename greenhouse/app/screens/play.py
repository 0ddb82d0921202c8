"""Playing a level."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from greenhouse.app.adviser import Adviser
from greenhouse.app.screen import Pace, Screen
from greenhouse.app.screens.achievements import announcement
from greenhouse.app.screens.board import BoardScreen
from greenhouse.app.screens.cards import PauseCard
from greenhouse.app.screens.result import ResultCard
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.boxes import Row
from greenhouse.app.widgets.controls import Button
from greenhouse.app.widgets.focus import DIAGONALS, DIRECTIONS, WAYS
from greenhouse.art import icons
from greenhouse.components.faults import FAULTS
from greenhouse.components.moves import IllegalMove, Move, Swap
from greenhouse.ecs.cells import Cell
from greenhouse.ecs.schedule import Beat
from greenhouse.ecs.values import Event
from greenhouse.files.text import FileError
from greenhouse.files.words import words
from greenhouse.game import beat_due
from greenhouse.levels.library import DAILY_BED
from greenhouse.modes import MODES
from greenhouse.sound.effects import REFUSE, UNDO
from greenhouse.storage.achievements import Trophies
from greenhouse.storage.daily import DAILIES, daily_bests, day_of, seed_of, today
from greenhouse.storage.session import Session

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell

PAUSE_BEFORE_RESULT = 0.5
REST_BEFORE_NAMING = 0.6


class PlayScreen(BoardScreen):
    def __init__(self, shell: Shell, session: Session, seed: int | None, teach: bool = False) -> None:
        super().__init__(shell, session.game, session.saved.setup.seed)
        self.session, self.seed, self.teach = session, seed, teach
        self.mode = MODES[self.level.mode]
        self.room.play = self
        self.gesture = self.room.gesture(self.board, self._offer)
        self.diagonals = self.gesture.diagonals
        self.adviser = Adviser(self.game)
        self.board.on_beat, self.board.on_fault = self._note, self._take_back
        self.best_before = self._best_so_far()
        self._trophies = Trophies(shell.profile)
        self._waiting: tuple[Move, tuple[int | None, ...]] | None = None
        self._turn: tuple[Move, list[Event]] | None = None
        self._over_for = 0.0
        self._idle_for = self._rested_for = 0.0
        self._pointed_at: Cell | None = None
        self._shaded_for: object = None
        # This reads the finished games now, so that the first move does not have to.
        self._celebrate(filed=False)
        self.message = "" if session.saved.position else self.level.tip

    def _best_so_far(self) -> int | None:
        profile, saved = self.shell.profile, self.session.saved
        if not self.mode.keeps_best:
            return None
        if saved.level in DAILIES:
            best = daily_bests(profile, saved.level).get(day_of(saved.started))
            return best.score if best else None
        return profile.record(saved.level, wins_only=not self.mode.for_score).score

    def controls_row(self) -> Widget:
        self._undo = Button(words("button.undo"), self.undo, icons.UNDO, wordless=True)
        self._redo = Button(words("button.redo"), self.redo, icons.REDO, wordless=True)
        self._enable_buttons()
        return Row(
            Button(words("button.pause"), self.pause, icons.PAUSE, wordless=True),
            Button(words("button.hint"), self.adviser.ask, icons.HINT, wordless=True),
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
                self.shell.meter.run(self._save, turn, "saving")

    def _save(self, turn: tuple[Move, list[Event]]) -> None:
        self.session.record(*turn)
        if self.mode.for_score and self.session.stored_as is None:
            self.shell.games.give_up(self.level)
        self._keep()

    def _take_back(self, error: BaseException) -> None:
        self.shell.report_fault(error, self.level.catalog, "mods.turn_undone")
        self._turn = None
        self.session.restore()
        self.board.refresh()

    def _keep(self) -> None:
        self.shell.profile.keep(self.session)
        self._enable_buttons()
        self._celebrate(filed=self.game.outcome != "playing")

    def _celebrate(self, filed: bool) -> None:
        if filed:
            reached = Trophies(self.shell.profile).award(self.mode.name)
        else:
            reached = self._trophies.award(self.mode.name, self.session)
        for achievement in reached:
            self.shell.tell(announcement(achievement), icons.STAR)

    def end_run(self) -> None:
        """From the pause menu: file the game as it stands."""
        self.shell.pop()
        self.board.hurry()
        if not self.session.saved.position:
            self.leave()
            return
        self.shell.profile.finish(self.session)
        self._celebrate(filed=True)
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
            self.adviser.forget()
            self.board.refresh()
            self.shell.feedback.play(UNDO)
            self._keep()
            if not assisted:
                self.message = words("undo.assisted" if self.level.stars else "undo.no_record")
                self._pointed_at = None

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
        self.adviser.forget()
        self.message, self._pointed_at, self._idle_for = "", None, 0

    def update(self, dt: float) -> None:
        super().update(dt)
        self.gesture.update()
        self._play_waiting_move()
        self._explain(dt)
        self._idle_for = self._idle_for + dt if self.board.settled and not self.board.marks.path else 0
        if 0 < self.shell.settings.idle_hints <= self._idle_for and self.game.outcome == "playing":
            self.adviser.ask()
        if self.adviser.busy and beat_due(self.game) is None:
            try:
                self.shell.meter.run(Adviser.update, self.adviser, "hints")
            except FAULTS as error:
                self.adviser.forget()
                self.adviser.move = self.game.legal_moves()[0]
                self.shell.report_fault(error, self.level.catalog, "mods.fault")
        self.board.marks.hinted = self.adviser.move.cells if self.adviser.move else ()
        if self.game.outcome != "playing" and self.board.settled:
            self._over_for += dt
            if self._over_for >= PAUSE_BEFORE_RESULT:
                self._show_result()

    def _point_at(self, cell: Cell | None) -> None:
        if cell != self._pointed_at:
            self._pointed_at, self._rested_for = cell, 0

    def _explain(self, dt: float) -> None:
        """Name what the pointer or cursor rests on, and show what a half-made move would do."""
        board, cell = self.board, self._pointed_at
        self._rested_for += dt
        rested = cell and self._rested_for >= REST_BEFORE_NAMING and board.settled and self.room.about(cell)
        self.caption.text = self.room.caption() or rested or self.message
        selected = board.marks.selected if board.settled else None
        if self._shaded_for != (selected, cell):
            self._shaded_for = selected, cell
            self.room.foresee(selected, cell)

    def _show_result(self) -> None:
        self.board.hurry()
        self.room.update(1)
        self.shell.push(ResultCard(self.shell, self))

    def pace(self) -> Pace:
        return Pace.BUSY if self.adviser.busy or self.game.outcome != "playing" else super().pace()

    def interrupt(self, card: Screen) -> None:
        """A card that changes what the player should do next, so a move that is waiting is dropped."""
        self._waiting = None
        self.shell.push(card)

    def pause(self) -> None:
        self.shell.push(PauseCard(self.shell, self))

    def restart(self) -> None:
        self.leave()
        if self.session.stored_as is not None:
            self.shell.games.give_up(self.level)
        if self.level.origin == DAILY_BED and self.level.random_seed != seed_of(today(self.shell.profile)):
            self.shell.games.open_daily_bed()
        else:
            self.shell.games.begin(self.level, self.seed, intro=False)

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
            self._point_at(self.gesture.cursor)
        elif action == "confirm":
            self.gesture.confirm()
        elif action == "pause" or (action == "back" and not self.gesture.cancel()):
            self.pause()
        elif action == "restart":
            self.restart()
        elif action == "undo":
            self.undo()
        elif action == "redo":
            self.redo()
        elif action == "hint":
            self.adviser.ask()
        elif action == "next":
            self.board.hurry()

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self._point_at(self.board.cell_at(x, y))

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
        self._point_at(self.gesture.aim)

    def release(self, x: float, y: float) -> None:
        self.gesture.release(x, y)
        super().release(x, y)
