"""The cards that are shown before a game and during a pause."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from greenhouse.app.screens.alert import Confirmation
from greenhouse.art import icons
from greenhouse.language.words import day_text, words
from greenhouse.levels.packs import pack_title
from greenhouse.levels.past_days import past_day
from greenhouse.model import mode_of
from greenhouse.play.session import Session
from greenhouse.progress.daily import day_of
from greenhouse.progress.records import rival_of
from greenhouse.storage.profile import InProgress
from greenhouse.ui import theme
from greenhouse.ui.dailies import countdown, unfinished_daily
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.presenter import Presenter
from greenhouse.ui.widgets import Button, Column, Divider, Label, Row, Stars, Title, Widget

Answer = Literal["leave", "restart", "new_deal", "look", "undo", "end_run", "try_out"]


class Card(Dialog):
    """A dialog over a game. It passes the player's choice to `answer`, and leaves the screen beneath to act on it."""

    def __init__(self, presenter: Presenter, session: Session, answer: Callable[[Answer], None]) -> None:
        super().__init__(presenter.services)
        self.presenter, self.session, self.answer = presenter, session, answer
        self.game, self.mode = session.game, mode_of(session.game.level)
        self.daily = session.saved.level == self.mode.daily
        self.late = past_day(session.saved.level, self.services.catalog)

    def lateness(self) -> Label | None:
        return Label(words("daily.played_late", day=self.late[1]), theme.SMALL) if self.late else None


class IntroCard(Card):
    """Shows the level's goals and the player's record, and offers to continue any saved game of it."""

    def __init__(
        self, presenter: Presenter, session: Session, answer: Callable[[Answer], None], seed_chosen: bool
    ) -> None:
        super().__init__(presenter, session, answer)
        self._seed_chosen = seed_chosen

    def body(self) -> list[Widget | None]:
        key = self.session.saved.level
        record = self.services.profile.record(key)
        best = self.presenter.best_before
        lines = [words("intro.best", score=best)] if best is not None else []
        lines += [words("intro.assisted")] if record.stars > record.gold_stars else []
        history = Button(words("history.title"), self.screens.to("past_games", key))
        best_runs = (
            Button(words("history.best"), self.screens.to("best_runs", key))
            if self.mode.for_score and best is not None
            else None
        )
        standing = Column(
            Stars(record.stars, 30) if record.stars and self.game.level.stars and not self.daily else None,
            *(Label(line, theme.SMALL) for line in lines),
            gap=0,
        )
        shared = self._seed_chosen and self.mode.fresh_seeds and not self.session.saved.ranked
        trail = self.presenter.trail
        number, pack = trail.number(key), trail.pack
        place = words(
            "intro.in_pack" if pack else "intro.bed",
            number=number,
            pack=pack and pack_title(pack),
            beds=len(trail.beds),
        )
        return [
            Label(place, theme.SMALL, most_lines=2) if number else None,
            Title(self.presenter.name),
            Label(day_text(day_of(self.session.saved.started)), theme.SMALL) if self.daily else Divider(),
            countdown(self.services) if self.daily else self.lateness(),
            *self.presenter.intro(),
            Label(words("intro.unrecorded"), theme.SMALL) if shared else None,
            unfinished_daily(self.services, key, self.back) if self.daily else None,
            Button(words("daily.calendar"), self.screens.to("calendar", key), icons.CALENDAR)
            if self.daily
            else None,
            Row(standing if standing.children else None, best_runs, history, least=130)
            if record.games
            else None,
        ]

    def buttons(self) -> list[Button | None]:
        back = Button(words("button.back"), self.back)
        if not (saved := rival_of(self.services.profile, self.session)):
            return [back, Button(words("button.play"), self.screens.pop, icons.PLAY, primary=True)]
        return [
            back,
            Button(words("button.new_game"), partial(self._ask_to_replace, saved), primary=self._seed_chosen),
            Button(words("button.continue"), partial(self._continue, saved), primary=not self._seed_chosen),
        ]

    def _ask_to_replace(self, saved: InProgress) -> None:
        def replace() -> None:
            self.services.profile.take_note_of(saved.id)
            self.session.replaces = saved.id
            self.screens.close(self)

        text = words("confirm.new_run" if self.mode.for_score else "confirm.new_game")
        self.screens.push(Confirmation(self.services, text, words("button.new_game"), replace))

    def _continue(self, saved: InProgress) -> None:
        self.answer("leave")
        self.screens.go("saved_game", saved.id)

    def back(self) -> None:
        self.answer("leave")


class PauseCard(Card):
    width = 360
    deaf_for = 0.15

    def body(self) -> list[Widget | None]:
        return [
            Title(words("pause.title")),
            Divider(),
            Button(words("button.resume"), self.back, primary=True),
            Button(words("button.restart"), partial(self.answer, "restart")),
            *self.presenter.extras(),
            Button(words("pause.end_run"), partial(self.answer, "end_run")) if self.mode.for_score else None,
            Button(words("settings.title"), self.screens.to("settings")),
            Button(words("help.title"), self.screens.to("help")),
            Button(words("button.leave"), partial(self.answer, "leave")),
        ]

    def buttons(self) -> list[Button | None]:
        return []

    def act(self, action: str) -> None:
        if action == "restart":
            self.answer("restart")
        else:
            super().act("back" if action == "pause" else action)
