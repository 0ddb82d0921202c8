"""The cards that come up over a game: before it, during a pause, and after it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from greenhouse.app.screen import Dialog, Pace
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.controls import Button
from greenhouse.app.widgets.text import Rule, Stars, Title
from greenhouse.art import icons
from greenhouse.files.words import words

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
        return [Title(self.play.level.name), Rule(), *self.play.room.intro()]

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("button.back"), self.back),
            Button(words("button.play"), self.shell.pop, icons.PLAY, primary=True),
        ]

    def back(self) -> None:
        self.play.leave()


class PauseCard(Card):
    width = 360

    def body(self) -> list[Widget | None]:
        return [
            Title(words("pause.title")),
            Rule(),
            Button(words("button.resume"), self.back, primary=True),
            Button(words("button.restart"), self.play.restart),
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
        self._stars = Stars(0)

    def body(self) -> list[Widget | None]:
        room = self.play.room
        return [Title(room.verdict()), self._stars if self.play.game.stars else Rule(), *room.result()]

    def buttons(self) -> list[Button | None]:
        onward = self.play.game.outcome == "won" and self.shell.progress.after(self.play.level)
        return [
            Button(words("button.leave"), self.back, primary=self.play.game.outcome == "won" and not onward),
            Button(words("button.retry"), self.play.restart, primary=self.play.game.outcome != "won"),
            Button(words("button.next"), lambda: self._go_on(onward), primary=True) if onward else None,
        ]

    def _go_on(self, name: str) -> None:
        self.play.leave()
        self.shell.open_level(name)

    def pace(self) -> Pace:
        return Pace.BUSY if self._stars.shown < self.play.game.stars else Pace.STILL

    def update(self, dt: float) -> None:
        self._stars.shown = min(self.play.game.stars, self._stars.shown + dt * STARS_A_SECOND)

    def act(self, action: str) -> None:
        if action == "restart":
            self.play.restart()
        else:
            super().act(action)

    def back(self) -> None:
        self.play.leave()
