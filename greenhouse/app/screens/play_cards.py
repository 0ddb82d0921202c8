"""Decides when each card comes up over a game that is being played."""

from collections.abc import Callable

from greenhouse.app.screens.cards import Answer, IntroCard, PauseCard
from greenhouse.app.screens.result import ResultCard
from greenhouse.components.moves import Pick
from greenhouse.components.resources import Offer
from greenhouse.language.words import words
from greenhouse.play.controller import Controller
from greenhouse.ui.explainer import Explainer
from greenhouse.ui.piece_card import PieceCard
from greenhouse.ui.presenter import Cause, Presenter

PAUSE_BEFORE_A_CARD = 0.5


class PlayCards:
    """Opens the intro, pause, offer and result cards, and passes the player's answers to `answered`.

    The offer and result cards come up by themselves once the board is still. The player may put either aside
    to look at the board.
    """

    def __init__(
        self,
        presenter: Presenter,
        controller: Controller,
        explainer: Explainer,
        answered: Callable[[Answer], None],
    ) -> None:
        self._presenter, self._controller, self._explainer = presenter, controller, explainer
        self._screens, self._game, self._answered = presenter.screens, controller.game, answered
        self.cause: Cause | None = None
        """Why the game was lost. It is set only while the result card is put aside."""
        self._offer_aside = False
        self._due_for = 0.0

    @property
    def offering(self) -> bool:
        """Whether the game is waiting for the player to pick an option."""
        return self._game.world.get(Offer) is not None and self._game.outcome == "playing"

    @property
    def due(self) -> bool:
        """Whether the offer or result card is about to come up."""
        return not self._offer_aside if self.offering else self._game.outcome != "playing" and not self.cause

    def reset(self) -> None:
        """Forget any card that was due or put aside, as after an undo."""
        self._due_for, self.cause, self._offer_aside = 0, None, False

    def update(self, dt: float) -> None:
        if self.due and self._presenter.board.settled:
            self._due_for += dt
            if self._due_for >= PAUSE_BEFORE_A_CARD:
                (self.show_offer if self.offering else self.show_result)()

    def show_intro(self, seed_chosen: bool) -> None:
        """Open the intro card, with a card beneath it for each piece that is new to the player."""
        presenter, services = self._presenter, self._presenter.services
        presenter.board.hurry()
        taught = presenter.guide.pieces_taught()
        for piece in reversed(presenter.new_pieces()) if presenter.teach else ():
            if piece.name not in taught and not services.profile.has_seen(f"piece.{piece.name}"):
                self._screens.push(PieceCard(services, piece, presenter.level.catalog, new=True))
        self._screens.push(IntroCard(presenter, self._controller.session, self._answered, seed_chosen))

    def show_pause(self) -> None:
        self._screens.push(PauseCard(self._presenter, self._controller.session, self._answered))

    def show_offer(self) -> None:
        self._catch_up()
        # Catching up plays a pick that has only just been made.
        if self.offering:
            self._screens.push(self._presenter.offer_card(self._controller, self._picked))

    def show_result(self) -> None:
        self.cause = None
        self._catch_up()
        self._screens.push(ResultCard(self._presenter, self._controller.session, self._answered))

    def put_result_aside(self) -> None:
        self._screens.pop()
        self.cause = self._presenter.cause()
        self._explainer.say(words("result.aside", cause=self.cause.line))

    def _catch_up(self) -> None:
        """Finish the board's animations and the score's count, so that the picture behind a card is final."""
        self._explainer.say("")
        self._presenter.board.hurry()
        self._presenter.update(1)

    def _picked(self, pick: Pick | None) -> None:
        self._due_for, self._offer_aside = 0, pick is None
        if pick:
            self._presenter.board.offer(pick)
        else:
            self._explainer.say(words("offer.waiting"))
