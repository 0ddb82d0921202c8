"""Playing a level."""

from collections.abc import Callable
from functools import partial

from greenhouse.app.screens.alert import Confirmation
from greenhouse.app.screens.board import BoardScreen
from greenhouse.app.screens.cards import Answer, IntroCard, PauseCard
from greenhouse.app.screens.result import ResultCard
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.bots.hints import nudge
from greenhouse.components.moves import Move, Pick
from greenhouse.components.resources import Offer
from greenhouse.files.text import FileError
from greenhouse.language.words import words
from greenhouse.model import FAULTS, Level, mode_of
from greenhouse.play.controller import Controller, Saver
from greenhouse.play.session import Session
from greenhouse.progress.proofs import note_win
from greenhouse.progress.records import another_deal, hints_assist, is_past_daily
from greenhouse.sound.effects import UNDO
from greenhouse.ui.explainer import Explainer
from greenhouse.ui.piece_card import PieceCard
from greenhouse.ui.presenter import Cause
from greenhouse.ui.screen import Pace
from greenhouse.ui.services import Services
from greenhouse.ui.spotlight import draw_spotlight
from greenhouse.ui.widgets import DIAGONALS, DIRECTIONS, WAYS, Button, Row, Widget

PAUSE_BEFORE_RESULT = 0.5
CAUSE_OF_LOSS = "#ff7a6b"


class PlayScreen(BoardScreen):
    def __init__(
        self,
        services: Services,
        session: Session,
        saver: Saver | None,
        seed: int | None = None,
        teach: bool = False,
    ) -> None:
        """With no saver it is a trial, of which nothing reaches the profile."""
        self.controller = Controller(session, saver, self._report_fault)
        super().__init__(services, session.game, session.saved.setup.seed, self.controller, teach)
        self.session, self.seed = session, seed
        self.gesture, self.hints = self.presenter.gesture, self.controller.hints
        self.diagonals = self.gesture.diagonals
        self.controller.on_move = self._moved
        self.controller.hints_assist = saver is not None and hints_assist(services.profile, session)
        self.controller.on_first_hint = partial(services.toasts.put_first, words("hint.assisted"))
        self._explainer = Explainer(self.presenter, "" if session.saved.position else self.level.tip)
        self._over_for = 0.0
        self._cause: Cause | None = None
        """While the card after a loss is put aside."""
        self._offer_aside = self._win_noted = False
        self._idle_for = 0.0
        self._nudge: Move | None = None

    def build(self) -> Widget:
        root, guide = super().build(), self.presenter.guide
        self._panels = [child.rect for child in root.children if child is not self.caption]
        guide.lay_out_among(self._panels, self.caption.rect)
        root.children = [guide, *root.children]
        return root

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._cause and self._cause.cells:
            draw_spotlight(canvas, self.board.view, self.level, self._cause.cells, CAUSE_OF_LOSS)
        if self.screens.top is self:
            self.presenter.guide.draw_over(canvas)

    def _guide(self, dt: float) -> None:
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
        self._idle_for, self._nudge = 0, None

    def _report_fault(self, error: BaseException, undone: bool) -> None:
        self.services.report_fault(error, self.level.catalog, "mods.turn_undone" if undone else "mods.fault")
        if undone:
            self.board.refresh()

    def undo(self) -> None:
        if self.level.undo:
            self._travel(self.controller.undo)
        else:
            self._explainer.say(words("undo.none"))

    def redo(self) -> None:
        self._travel(self.controller.redo)

    def _travel(self, go: Callable[[], bool]) -> None:
        self.board.hurry()
        told = self.session.saved.assisted and not self.session.saved.hints_only
        try:
            if not go():
                return
        except FileError as error:
            self.services.tell(words("profile.bad_step", cause=error))
            return
        self._over_for, self._idle_for, self._nudge, self._cause = 0, 0, None, None
        self._offer_aside = False
        self.gesture.cancel()
        self.board.refresh()
        self.services.feedback.play(UNDO)
        if not told:
            self._explainer.say(words("undo.assisted" if self.level.stars else "undo.no_record"))

    def update(self, dt: float) -> None:
        # A slow machine takes longer over a hint, so that is not the player's time either.
        waiting = self.hints.busy or self.presenter.guide.teaching or self._offering
        if self.board.settled and self.services.feedback.in_front and not waiting:
            self.controller.let_pass(dt)
        super().update(dt)
        self.gesture.update()
        self._guide(dt)
        self._enable_buttons()
        try:
            self._explainer.update(dt)
        except FAULTS as error:
            self._report_fault(error, undone=False)
        self.caption.text = self._explainer.line
        self._advise(dt)
        if self.game.outcome == "won":
            self.board.marks.cursor = None
            self._note_win()
        if self._card_due and self.board.settled:
            self._over_for += dt
            if self._over_for >= PAUSE_BEFORE_RESULT:
                (self._show_offer if self._offering else self._show_result)()

    def _note_win(self) -> None:
        """Whoever a bed is shared with may have no boosters, so a win with one proves nothing."""
        if not (self._win_noted or self.session.boosted):
            note_win(self.level, "player")
        self._win_noted = True

    @property
    def bed_hidden(self) -> bool:
        """While the player has stopped a clock that would be running, so that a pause is no time to think."""
        running = self.controller.time_left is not None and self.controller.at_stake and not self._offering
        return running and (self.screens.top is not self or not self.services.feedback.in_front)

    @property
    def _offering(self) -> bool:
        return self.game.world.get(Offer) is not None and self.game.outcome == "playing"

    def _show_offer(self) -> None:
        self.board.hurry()
        self.presenter.update(1)
        self._explainer.say("")
        # Hurrying plays a pick that has only just been made.
        if self._offering:
            self.screens.push(self.presenter.offer_card(self.controller, self._picked))

    def _picked(self, pick: Pick | None) -> None:
        self._over_for, self._offer_aside = 0, pick is None
        if pick:
            self.board.offer(pick)
        else:
            self._explainer.say(words("offer.waiting"))

    def _advise(self, dt: float) -> None:
        self._idle_for = self._idle_for + dt if self.board.settled and not self.board.marks.path else 0
        if 0 < self.services.settings.idle_hints <= self._idle_for and self.game.outcome == "playing":
            self._nudge = self._nudge or nudge(self.game, self.presenter.fit_to_nudge())
        advice, marks = self.hints.move or self.hints.example, self.board.marks
        move = advice or self._nudge
        marks.hinted, marks.faint = move.cells if move else (), advice is None

    @property
    def _card_due(self) -> bool:
        """The game is over, or there is a pick to make, and the card for that is on the way."""
        return not self._offer_aside if self._offering else self.game.outcome != "playing" and not self._cause

    def _put_card_aside(self) -> None:
        self.screens.pop()
        self._cause = self.presenter.cause()
        self._explainer.say(words("result.aside", cause=self._cause.line))

    def _show_result(self) -> None:
        self._cause = None
        self._explainer.say("")
        self.board.hurry()
        self.presenter.update(1)
        self.screens.push(ResultCard(self.presenter, self.session, self._answered))

    def pace(self) -> Pace:
        busy = self.hints.busy or self.presenter.guide.moving or self._card_due
        return Pace.BUSY if busy else super().pace()

    def introduce(self) -> None:
        self.board.hurry()
        taught = self.presenter.guide.pieces_taught()
        for piece in reversed(self.presenter.new_pieces()) if self.presenter.teach else ():
            if piece.name not in taught and not self.services.profile.has_seen(f"piece.{piece.name}"):
                self.screens.push(PieceCard(self.services, piece, self.level.catalog, new=True))
        self.screens.push(IntroCard(self.presenter, self.session, self._answered, self.seed is not None))

    def _answered(self, answer: Answer) -> None:
        """What a card hands back."""
        match answer:
            case "restart":
                self.before_restarting(self.restart)
            case "new_deal":
                self.seed = another_deal(self.level)
                self.restart()
            case "look":
                self._put_card_aside()
            case "undo":
                self.screens.pop()
                self.undo()
            case "end_run" if self.controller.at_stake:
                self._confirm("confirm.end_run", "pause.end_run", self._end_run)
            case "leave" | "end_run":
                self.leave()
            case "try_out":
                self.act(answer)

    def pause(self) -> None:
        self.screens.push(PauseCard(self.presenter, self.session, self._answered))

    def _confirm(self, question: str, answer: str, then: Callable[[], None]) -> None:
        self.screens.push(Confirmation(self.services, words(question), words(answer), then))

    def _end_run(self) -> None:
        self.screens.pop()
        self.board.hurry()
        self.controller.end()
        self._show_result()

    def before_restarting(self, go_ahead: Callable[[], None]) -> None:
        """Ask, if there are moves to lose."""
        if self.controller.at_stake:
            question = "confirm.restart_run" if mode_of(self.level).for_score else "confirm.restart"
            if is_past_daily(self.services.profile, self.session):
                question = "confirm.restart_past"
            self._confirm(question, "button.restart", go_ahead)
        else:
            go_ahead()

    def restart(self) -> None:
        self.leave()
        self.controller.give_up()
        self.start_again()

    def start_again(self, level: Level | None = None) -> None:
        """Open another game like this one, which has been left."""
        if self.controller.saver:
            self.screens.go("again", self.session, self.seed, level, self.presenter.teach)
        else:
            self.screens.go("trial", level or self.level, self.seed)

    def leave(self) -> None:
        self.screens.close(self)

    def closed(self) -> None:
        self.controller.finish_turn()

    def covered(self) -> None:
        super().covered()
        self.gesture.cancel()

    def act(self, action: str) -> None:
        self._idle_for = 0
        over = self.game.outcome != "playing" or self._cause
        if over and action in ("confirm", "back", "pause", "next", "restart"):
            self._show_result()
        elif self._offering and action in ("confirm", "hint"):
            self._show_offer()
        elif self.presenter.act(action) or self.presenter.guide.act(action):
            return
        elif action in DIRECTIONS or (action in DIAGONALS and self.diagonals):
            self.gesture.step(*WAYS[action])
            self._explainer.point_at(self.gesture.cursor)
        elif action == "confirm":
            self.gesture.confirm()
        elif action == "pause" or (action == "back" and not self.gesture.cancel()):
            self.pause()
        elif action == "restart":
            self.before_restarting(self.restart)
        elif action == "undo":
            self.undo()
        elif action == "redo":
            self.redo()
        elif action == "try_out" and not self.controller.saver:
            self.leave()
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
        if self.presenter.guide.covers(x, y):
            return
        if self._offering:
            if not self.root.at(x, y):
                self._show_offer()
        elif self.game.outcome == "playing":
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

    def right_press(self, x: float, y: float) -> None:
        """As going back does, but with nothing to cancel it does not pause."""
        if not self.presenter.act("back"):
            self.gesture.cancel()
