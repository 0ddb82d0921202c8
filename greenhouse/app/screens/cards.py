"""The cards that come up over a game: before it, and during a pause."""

from __future__ import annotations

from typing import TYPE_CHECKING

from greenhouse.app.screens.calendar import Calendar
from greenhouse.app.screens.help import HelpScreen
from greenhouse.app.screens.history import PastGames
from greenhouse.app.screens.settings import SettingsScreen
from greenhouse.art import icons
from greenhouse.files.words import words
from greenhouse.progress.campaign import bed_number
from greenhouse.progress.daily import DAILIES, day_of
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Column, Row
from greenhouse.ui.widgets.controls import Button
from greenhouse.ui.widgets.ornaments import Divider, Stars
from greenhouse.ui.widgets.text import Label, Title

if TYPE_CHECKING:
    from greenhouse.app.screens.play import PlayScreen
    from greenhouse.app.shell import Shell


class Card(Dialog):
    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell)
        self.play = play


class IntroCard(Card):
    def body(self) -> list[Widget | None]:
        key = self.play.session.saved.level
        record = self.shell.profile.record(key)
        best = self.play.keeper.best_before
        lines = [words("intro.best", score=best)] if best is not None else []
        lines += [words("intro.assisted")] if record.stars > record.unassisted_stars else []
        history = Button(words("history.title"), lambda: self.shell.push(PastGames(self.shell, key)))
        standing = Column(
            Stars(record.stars, 30) if record.stars and key not in DAILIES else None,
            *(Label(line, theme.SMALL) for line in lines),
            gap=0,
        )
        number = bed_number(key)
        return [
            Label(words("intro.bed", number=number), theme.SMALL) if number else None,
            Title(self.play.level.name),
            Label(day_of(self.play.session.saved.started).isoformat(), theme.SMALL)
            if key in DAILIES
            else Divider(),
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
            Divider(),
            Button(words("button.resume"), self.back, primary=True),
            Button(words("button.restart"), self.play.restart),
            *self.play.room.extras(),
            Button(words("settings.title"), lambda: shell.push(SettingsScreen(shell))),
            Button(words("help.title"), lambda: shell.push(HelpScreen(shell))),
            Button(words("button.leave"), self.play.leave),
        ]

    def buttons(self) -> list[Button | None]:
        return []

    def act(self, action: str) -> None:
        if action == "restart":
            self.play.restart()
        else:
            super().act("back" if action == "pause" else action)
