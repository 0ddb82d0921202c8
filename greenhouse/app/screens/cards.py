"""The cards that come up over a game: before it, during a pause, and after it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from greenhouse.app import look
from greenhouse.app.screen import Dialog, Pace
from greenhouse.app.screens.calendar import Calendar, day_summary
from greenhouse.app.screens.history import PastGames
from greenhouse.app.screens.settings import HelpScreen, SettingsScreen
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.boxes import Column, Row
from greenhouse.app.widgets.controls import Button
from greenhouse.app.widgets.text import Label, Rule, Stars, Title
from greenhouse.art import icons
from greenhouse.files.words import words
from greenhouse.sound.effects import STAR
from greenhouse.storage.campaign import bed_after
from greenhouse.storage.daily import DAILIES, day_of

if TYPE_CHECKING:
    from greenhouse.app.screens.play import PlayScreen
    from greenhouse.app.shell import Shell

STARS_A_SECOND = 2.6


class Card(Dialog):
    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell)
        self.play = play


class IntroCard(Card):
    def body(self) -> list[Widget | None]:
        key = self.play.session.saved.level
        record = self.shell.profile.record(key)
        best = self.play.best_before
        lines = [words("intro.best", score=best)] if best is not None else []
        lines += [words("intro.assisted")] if record.stars > record.unassisted_stars else []
        history = Button(words("history.title"), lambda: self.shell.push(PastGames(self.shell, key)))
        standing = Column(
            Stars(record.stars, 30) if record.stars and key not in DAILIES else None,
            *(Label(line, look.SMALL) for line in lines),
            gap=0,
        )
        return [
            Title(self.play.level.name),
            Label(day_of(self.play.session.saved.started).isoformat(), look.SMALL)
            if key in DAILIES
            else Rule(),
            *self.play.room.intro(),
            Button(
                words("daily.calendar"), lambda: self.shell.push(Calendar(self.shell, key)), icons.CALENDAR
            )
            if key in DAILIES
            else None,
            Row(standing if standing.children else None, history, least=170) if record.games else None,
        ]

    def buttons(self) -> list[Button | None]:
        key = self.play.session.saved.level
        back = Button(words("button.back"), self.back)
        if not self.shell.profile.saved_game(key):
            return [back, Button(words("button.play"), self.shell.pop, icons.PLAY, primary=True)]
        asked_for_a_seed = self.play.seed is not None
        return [
            back,
            Button(words("button.new_game"), self.shell.pop, primary=asked_for_a_seed),
            Button(words("button.continue"), self._continue, primary=not asked_for_a_seed),
        ]

    def _continue(self) -> None:
        self.play.leave()
        self.shell.games.resume(self.play.session.saved.level)

    def back(self) -> None:
        self.play.leave()


class PauseCard(Card):
    width = 360

    def body(self) -> list[Widget | None]:
        shell = self.shell
        return [
            Title(words("pause.title")),
            Rule(),
            Button(words("button.resume"), self.back, primary=True),
            Button(words("button.restart"), self.play.restart),
            *self.play.room.extras(),
            Button(words("settings.title"), lambda: shell.push(SettingsScreen(shell))),
            Button(words("help.title"), lambda: shell.push(HelpScreen(shell))),
            Button(words("button.leave"), self.play.leave),
        ]

    def act(self, action: str) -> None:
        if action == "restart":
            self.play.restart()
        else:
            super().act("back" if action == "pause" else action)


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
        stars = self._stars if play.game.stars else Rule()
        return [
            Title(play.room.verdict()),
            stars,
            *play.room.result(),
            self._remark(),
            self._summary(),
            extras,
        ]

    def _remark(self) -> Label | None:
        saved, before = self.play.session.saved, self.play.best_before
        if self.play.game.outcome != "won" and not self.play.mode.for_score:
            return None
        if not self.play.mode.keeps_best:
            return None
        if not saved.ranked:
            return Label(words("result.unranked"), look.SMALL)
        if saved.assisted:
            return Label(words("result.assisted" if self.play.game.stars else "result.no_record"), look.SMALL)
        return (
            Label(words("result.new_best"), look.HEADING)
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
