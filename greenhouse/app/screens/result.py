"""The card that ends a game."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from greenhouse.app.screens.calendar import day_summary
from greenhouse.app.screens.cards import Card
from greenhouse.art import icons
from greenhouse.files.words import words
from greenhouse.progress.campaign import bed_after
from greenhouse.progress.daily import DAILIES, day_of
from greenhouse.sound.effects import STAR
from greenhouse.ui import theme
from greenhouse.ui.screen import Pace
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Row
from greenhouse.ui.widgets.controls import Button
from greenhouse.ui.widgets.ornaments import Divider, Stars
from greenhouse.ui.widgets.text import Label, Title

if TYPE_CHECKING:
    from greenhouse.app.screens.play import PlayScreen
    from greenhouse.app.shell import Shell


STARS_A_SECOND = 2.6


class ResultCard(Card):
    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell, play)
        self._stars = Stars(0, 84)

    def body(self) -> list[Widget | None]:
        play, session = self.play, self.play.session
        extras = Row(
            Button(words("button.undo"), self._undo, icons.UNDO) if session.can_undo else None,
            Button(words("button.watch"), lambda: self.shell.games.show(session.replay()), icons.PLAY),
            least=150,
        )
        stars = self._stars if play.game.stars else Divider()
        return [
            Title(play.room.verdict()),
            stars,
            *play.room.result(),
            self._remark(),
            self._summary(),
            extras,
        ]

    def _remark(self) -> Label | None:
        saved, before = self.play.session.saved, self.play.keeper.best_before
        if self.play.game.outcome != "won" and not self.play.mode.for_score:
            return None
        if not self.play.mode.keeps_best:
            return None
        if not saved.ranked:
            return Label(words("result.unranked"), theme.SMALL)
        if saved.assisted:
            return Label(
                words("result.assisted" if self.play.game.stars else "result.no_record"), theme.SMALL
            )
        return (
            Label(words("result.new_best"), theme.HEADING)
            if before is not None and self.play.game.score > before
            else None
        )

    def _summary(self) -> Widget | None:
        saved = self.play.session.saved
        return day_summary(self.shell, saved.level, day_of(saved.started)) if saved.level in DAILIES else None

    def _undo(self) -> None:
        self.shell.pop()
        self.play.undo()

    def buttons(self) -> list[Button | None]:
        onward = self.play.game.outcome == "won" and bed_after(self.shell.profile, self.play.level.origin)
        return [
            Button(words("button.leave"), self.back, primary=self.play.game.outcome == "won" and not onward),
            Button(words("button.retry"), self.play.restart, primary=self.play.game.outcome != "won"),
            Button(words("button.next"), lambda: self._go_on(onward), primary=True) if onward else None,
        ]

    def _go_on(self, name: str) -> None:
        self.play.leave()
        self.shell.games.open(name)

    def pace(self) -> Pace:
        return Pace.BUSY if self._stars.shown < self.play.game.stars else Pace.STILL

    def update(self, dt: float) -> None:
        landed = int(self._stars.shown)
        settings = self.shell.settings
        pace = math.inf if settings.reduced_motion else STARS_A_SECOND * settings.animation_speed / 100
        self._stars.shown = min(self.play.game.stars, self._stars.shown + max(dt, 1e-3) * pace)
        if int(self._stars.shown) > landed:
            self.shell.feedback.play(STAR, 2 * landed)

    def act(self, action: str) -> None:
        if action == "restart":
            self.play.restart()
        elif action == "try_out":
            self.play.act(action)
        elif action == "undo" and self.play.session.can_undo:
            self._undo()
        else:
            super().act(action)

    def back(self) -> None:
        self.play.leave()
