"""The card on which the player picks one option of an offer."""

from collections.abc import Callable
from functools import partial

from greenhouse.art import icons
from greenhouse.components.moves import Pick
from greenhouse.components.resources import Offer
from greenhouse.language.words import translate, words
from greenhouse.play.controller import Controller
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.screen import Pace
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Title, Widget


class OfferCard(Dialog):
    """It calls `answer` with the pick, or with None if the player puts it aside to look at the board."""

    starts_at_the_top = True
    deaf_for = 0.6

    def __init__(
        self, services: Services, controller: Controller, answer: Callable[[Pick | None], None]
    ) -> None:
        super().__init__(services)
        self.controller, self._answer = controller, answer
        self.options = controller.game.world[Offer].options
        self.hinted: str | None = None

    def pick(self, option: str | None) -> None:
        self.screens.close(self)
        self._answer(None if option is None else Pick(option))

    def body(self) -> list[Widget | None]:
        buttons = (
            Button(
                translate(option.replace("_", " ").capitalize()),
                partial(self.pick, option),
                primary=option == self.hinted,
            )
            for option in self.options
        )
        return [Title(words("offer.title")), *buttons]

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("result.look"), self.back, icons.EYE),
            Button(words("button.hint"), partial(self.act, "hint"), icons.HINT),
        ]

    def back(self) -> None:
        self.pick(None)

    def act(self, action: str) -> None:
        if action == "hint":
            self.controller.hints.ask()
        elif action == "pause":
            self.back()
            self.screens.top.act(action)
        else:
            super().act(action)

    def pace(self) -> Pace:
        return Pace.BUSY if self.controller.hints.busy else super().pace()

    def update(self, dt: float) -> None:
        hints = self.controller.hints
        if hints.busy:
            self.controller.think()
        if isinstance(hints.move, Pick) and hints.move.option != self.hinted:
            self.hinted = hints.move.option
            self.screens.refresh()
