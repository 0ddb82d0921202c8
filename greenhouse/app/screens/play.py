"""The screen on which a level is played."""

from collections.abc import Callable
from functools import partial

from greenhouse.app.screens.alert import Confirmation
from greenhouse.app.screens.board import BoardScreen
from greenhouse.app.screens.cards import Answer
from greenhouse.app.screens.hint_marks import HintMarks
from greenhouse.app.screens.play_cards import PlayCards
from greenhouse.app.screens.play_input import PlayInput
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.files.text import FileError
from greenhouse.language.words import words
from greenhouse.model import FAULTS, Level, mode_of
from greenhouse.play.controller import Controller, Saver
from greenhouse.play.session import Session
from greenhouse.progress.proofs import note_win
from greenhouse.progress.records import another_deal, hints_assist, is_past_daily
from greenhouse.sound.effects import UNDO
from greenhouse.ui.explainer import Explainer
from greenhouse.ui.screen import Pace
from greenhouse.ui.services import Services
from greenhouse.ui.spotlight import draw_spotlight
from greenhouse.ui.widgets import Button, Row, Widget

CAUSE_OF_LOSS = "#ff7a6b"


class PlayScreen(BoardScreen):
    """Runs one game: it ties the controller to the board, the HUD and the cards.

    With no `saver` the game is a trial from the editor, and nothing reaches the profile.
    """

    def __init__(
        self,
        services: Services,
        session: Session,
        saver: Saver | None,
        seed: int | None,
        teach: bool,
    ) -> None:
        self.controller = Controller(session, saver, self._report_fault)
        super().__init__(services, session.game, session.saved.setup.seed, self.controller, teach)
        self.session, self.seed = session, seed
        self.gesture, self.hints = self.presenter.gesture, self.controller.hints
        self.diagonals = self.gesture.diagonals
        self.controller.on_move = self._moved
        self.controller.hints_assist = saver is not None and hints_assist(services.profile, session)
        self.controller.on_first_hint = partial(services.toasts.put_first, words("hint.assisted"))
        self._explainer = Explainer(self.presenter, "" if session.saved.position else self.level.tip)
        self._cards = PlayCards(self.presenter, self.controller, self._explainer, self._answered)
        self._hint_marks = HintMarks(self.presenter, self.hints)
        commands = {
            "restart": self._ask_to_restart,
            "undo": self.undo,
            "redo": self.redo,
            "try_out": self._end_trial,
            "hint": self.hints.ask,
            "next": self.board.hurry,
        }
        self._input = PlayInput(self.presenter, self._cards, self._explainer, commands)
        self._win_noted = False

    def build(self) -> Widget:
        root, guide = super().build(), self.presenter.guide
        self._panels = [child.rect for child in root.children if child is not self.caption]
        guide.lay_out_among(self._panels, self.caption.rect)
        root.children = [guide, *root.children]
        return root

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (cause := self._cards.cause) and cause.cells:
            draw_spotlight(canvas, self.board.view, self.level, cause.cells, CAUSE_OF_LOSS)
        if self.screens.top is self:
            self.presenter.guide.draw_over(canvas)

    def _update_guide(self, dt: float) -> None:
        """Advance the lesson, and keep toasts off the board while it or the presenter is speaking."""
        guide, view = self.presenter.guide, self.board.view
        guide.update(dt)
        if guide.teaching or self.presenter.caption():
            board = Rect(view.left, view.top, self.level.cols * view.cell, self.level.rows * view.cell)
            caption = [self.caption.rect] if self._explainer.line else []
            self.services.toasts.give_way([board, *caption, *(c.rect for c in guide.children)], self._panels)

    def controls_row(self) -> Widget:
        self._undo = Button(words("button.undo"), self.undo, icons.UNDO, wordless=True, shortcut="undo")
        self._redo = Button(words("button.redo"), self.redo, icons.REDO, wordless=True, shortcut="redo")
        self._enable_buttons()
        hint = Button(
            words("button.hint"), partial(self.act, "hint"), icons.HINT, wordless=True, shortcut="hint"
        )
        if self.controller.hints_assist:
            hint.tip = words("hint.assists")
        return Row(
            Button(words("button.pause"), self.pause, icons.PAUSE, wordless=True, shortcut="pause"),
            hint,
            *((self._undo, self._redo) if self.level.undo else ()),
            gap=6,
        )

    def _enable_buttons(self) -> None:
        self._undo.focusable, self._redo.focusable = self.session.can_undo, self.session.can_redo

    def _moved(self) -> None:
        self._explainer.say("")
        self._hint_marks.note_new_position()

    def _report_fault(self, error: BaseException, undone: bool) -> None:
        self.services.report_fault(error, self.level.catalog, "mods.turn_undone" if undone else "mods.fault")
        if undone:
            self.board.refresh()

    def undo(self) -> None:
        if self.level.undo:
            self._undo_or_redo(self.controller.undo)
        else:
            self._explainer.say(words("undo.none"))

    def redo(self) -> None:
        self._undo_or_redo(self.controller.redo)

    def _undo_or_redo(self, go: Callable[[], bool]) -> None:
        self.board.hurry()
        told = self.session.saved.assisted and not self.session.saved.hints_only
        try:
            if not go():
                return
        except FileError as error:
            self.services.tell(words("profile.bad_step", cause=error))
            return
        self._cards.reset()
        self._hint_marks.note_new_position()
        self.gesture.cancel()
        self.board.refresh()
        self.services.feedback.play(UNDO)
        if not told:
            self._explainer.say(words("undo.assisted" if self.level.stars else "undo.no_record"))

    def update(self, dt: float) -> None:
        # The clock stops during a hint search too, since a slow machine takes longer over one.
        waiting = self.hints.busy or self.presenter.guide.teaching or self._cards.offering
        if self.board.settled and self.services.feedback.in_front and not waiting:
            self.controller.let_pass(dt)
        super().update(dt)
        self.gesture.update()
        self._update_guide(dt)
        self._enable_buttons()
        try:
            self._explainer.update(dt)
        except FAULTS as error:
            self._report_fault(error, undone=False)
        self.caption.text = self._explainer.line
        self._hint_marks.update(dt)
        if self.game.outcome == "won":
            self.board.marks.cursor = None
            self._note_win()
        self._cards.update(dt)

    def _note_win(self) -> None:
        """Record that the level can be won. A win with a booster does not count, since others may have none."""
        if not (self._win_noted or self.session.boosted):
            note_win(self.level, "player")
        self._win_noted = True

    @property
    def bed_hidden(self) -> bool:
        """Whether to hide the board, so that pausing a timed game gives no time to think."""
        running = (
            self.controller.time_left is not None and self.controller.at_stake and not self._cards.offering
        )
        return running and (self.screens.top is not self or not self.services.feedback.in_front)

    def pace(self) -> Pace:
        busy = self.hints.busy or self.presenter.guide.moving or self._cards.due
        return Pace.BUSY if busy else super().pace()

    def introduce(self) -> None:
        self._cards.show_intro(seed_chosen=self.seed is not None)

    def pause(self) -> None:
        self._cards.show_pause()

    def _answered(self, answer: Answer) -> None:
        """Carry out the answer that the player gave on a card."""
        match answer:
            case "restart":
                self._ask_to_restart()
            case "new_deal":
                self.seed = another_deal(self.level)
                self.restart()
            case "look":
                self._cards.put_result_aside()
            case "undo":
                self.screens.pop()
                self.undo()
            case "end_run" if self.controller.at_stake:
                self._confirm("confirm.end_run", "pause.end_run", self._end_run)
            case "leave" | "end_run":
                self.leave()
            case "try_out":
                self._end_trial()

    def _confirm(self, question: str, answer: str, then: Callable[[], None]) -> None:
        self.screens.push(Confirmation(self.services, words(question), words(answer), then))

    def _end_run(self) -> None:
        self.screens.pop()
        self.board.hurry()
        self.controller.end()
        self._cards.show_result()

    def before_restarting(self, go_ahead: Callable[[], None]) -> None:
        """Call `go_ahead`, but ask first if there are moves to lose."""
        if self.controller.at_stake:
            question = "confirm.restart_run" if mode_of(self.level).for_score else "confirm.restart"
            if is_past_daily(self.services.profile, self.session):
                question = "confirm.restart_past"
            self._confirm(question, "button.restart", go_ahead)
        else:
            go_ahead()

    def _ask_to_restart(self) -> None:
        self.before_restarting(self.restart)

    def restart(self) -> None:
        self.leave()
        self.controller.give_up()
        self.start_again()

    def start_again(self, level: Level | None = None) -> None:
        """Open a new game like this one. Call `leave` first."""
        if self.controller.saver:
            self.screens.go("again", self.session, self.seed, level, self.presenter.teach)
        else:
            self.screens.go("trial", level or self.level, self.seed)

    def _end_trial(self) -> None:
        if not self.controller.saver:
            self.leave()

    def leave(self) -> None:
        self.screens.close(self)

    def closed(self) -> None:
        self.controller.finish_turn()

    def covered(self) -> None:
        super().covered()
        self.gesture.cancel()

    def act(self, action: str) -> None:
        self._hint_marks.note_input()
        self._input.act(action)

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self._input.point(x, y)

    def press(self, x: float, y: float) -> None:
        self._hint_marks.note_input()
        super().press(x, y)
        self._input.press(x, y, on_a_control=self.root.at(x, y) is not None)

    def drag(self, x: float, y: float) -> None:
        super().drag(x, y)
        self._input.drag(x, y)

    def release(self, x: float, y: float) -> None:
        self._input.release(x, y)
        super().release(x, y)

    def right_press(self, x: float, y: float) -> None:
        self._input.right_press()
