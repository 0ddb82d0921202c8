"""The card that ends a game."""

import math
from collections.abc import Callable
from functools import partial

from greenhouse.app.screens.calendar import day_summary
from greenhouse.app.screens.cards import Answer, Card
from greenhouse.art import icons
from greenhouse.files.words import words
from greenhouse.play.session import Session
from greenhouse.progress.daily import day_of
from greenhouse.sound.effects import STAR
from greenhouse.ui import theme
from greenhouse.ui.dailies import countdown
from greenhouse.ui.presenter import Presenter
from greenhouse.ui.screen import Pace
from greenhouse.ui.widgets import Button, Divider, Label, Row, Stars, Title, Widget

STARS_A_SECOND = 2.6


class ResultCard(Card):
    deaf_for = 0.7

    def __init__(self, presenter: Presenter, session: Session, answer: Callable[[Answer], None]) -> None:
        super().__init__(presenter, session, answer)
        self._stars = Stars(0, 84)

    def body(self) -> list[Widget | None]:
        session = self.session
        extras = Row(
            Button(words("button.undo"), partial(self.answer, "undo"), icons.UNDO)
            if session.can_undo
            else None,
            Button(words("button.watch"), lambda: self.screens.go("replay", session.replay()), icons.PLAY),
            least=150,
        )
        stars = self._stars if self.game.stars else Divider()
        return [
            Title(self.presenter.verdict()),
            stars,
            *self.presenter.result(),
            self._remark(),
            self._summary(),
            countdown(self.services) if self.daily else None,
            extras,
        ]

    def _remark(self) -> Label | None:
        saved, before = self.session.saved, self.presenter.best_before
        if self.game.outcome != "won" and not self.mode.for_score:
            return None
        if not self.mode.keeps_best:
            return None
        if not saved.ranked:
            return Label(words("result.unranked"), theme.SMALL)
        if saved.hints_only:
            return Label(words("result.hinted"), theme.SMALL)
        if saved.assisted:
            return Label(words("result.assisted" if self.game.stars else "result.no_record"), theme.SMALL)
        return (
            Label(words("result.new_best"), theme.HEADING)
            if before is not None and self.game.score > before
            else None
        )

    def _summary(self) -> Widget | None:
        saved = self.session.saved
        return day_summary(self.services, saved.level, day_of(saved.started)) if self.daily else None

    def buttons(self) -> list[Button | None]:
        onward = self.game.outcome == "won" and self.services.campaign.bed_after(self.game.level.origin)
        return [
            Button(words("button.leave"), self.back, primary=self.game.outcome == "won" and not onward),
            Button(
                words("button.retry"), partial(self.answer, "restart"), primary=self.game.outcome != "won"
            ),
            Button(words("button.next"), lambda: self._go_on(onward), primary=True) if onward else None,
        ]

    def _go_on(self, name: str) -> None:
        self.answer("leave")
        self.screens.go("level", name)

    def pace(self) -> Pace:
        return Pace.BUSY if self._stars.shown < self.game.stars else Pace.STILL

    def update(self, dt: float) -> None:
        landed = int(self._stars.shown)
        settings = self.services.settings
        pace = math.inf if settings.reduced_motion else STARS_A_SECOND * settings.animation_speed / 100
        self._stars.shown = min(self.game.stars, self._stars.shown + max(dt, 1e-3) * pace)
        if int(self._stars.shown) > landed:
            self.services.feedback.play(STAR, 2 * landed)

    def act(self, action: str) -> None:
        if action == "restart":
            self.answer("restart")
        elif action == "try_out":
            self.answer("try_out")
        elif action == "undo" and self.session.can_undo:
            self.answer("undo")
        else:
            super().act(action)

    def right_press(self, x: float, y: float) -> None:
        """There is nothing to cancel, and leaving would end the chance to undo a loss."""

    def back(self) -> None:
        self.answer("leave")
