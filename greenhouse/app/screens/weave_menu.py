"""Choosing a kind of Numberweave run. It stands in for each run's own card."""

from functools import partial

from greenhouse.app.rooms.weave import the_rule
from greenhouse.app.screens.calendar import Calendar
from greenhouse.app.screens.history import BestRuns
from greenhouse.art import icons
from greenhouse.files.words import words
from greenhouse.levels.library import load_level
from greenhouse.progress.daily import DAILIES, daily_bests, streak, today
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Column, Panel, Row
from greenhouse.ui.widgets.controls import Button
from greenhouse.ui.widgets.text import Label, Title

RUNS = ("weave/endless", "weave/daily", "weave/zen")


class WeaveMenu(Dialog):
    width = 600

    def body(self) -> list[Widget | None]:
        return [Title(words("menu.weave")), the_rule(), Column(*map(self._entry, RUNS), gap=8)]

    def _entry(self, name: str) -> Widget:
        shell, level = self.shell, load_level(name)
        lines = Column(
            Label(level.name, theme.HEADING, align=0),
            Label(level.flavour, theme.SMALL, align=0),
            Label(self._standing(name), theme.STRONG, align=0),
            gap=2,
        )
        go = words("button.continue" if shell.profile.saved_game(name) else "button.play")
        lists = Row(
            Button(
                words("history.best"), lambda: shell.push(BestRuns(shell, name)), icons.LIST, wordless=True
            ),
            Button(
                words("daily.calendar"),
                lambda: shell.push(Calendar(shell, name)),
                icons.CALENDAR,
                wordless=True,
            )
            if name in DAILIES
            else None,
            gap=6,
        )
        buttons = Column(Button(go, partial(self._go, name), icons.PLAY, primary=True), lists, gap=6)
        return Panel(Row(lines, buttons, weights=(7, 3.2)), 14, theme.WELL)

    def _go(self, name: str) -> None:
        if self.shell.profile.saved_game(name):
            self.shell.games.resume(name)
        else:
            self.shell.games.begin(load_level(name, self.shell.catalog), intro=False, teach=True)

    def _standing(self, name: str) -> str:
        profile = self.shell.profile
        if name in DAILIES:
            days = daily_bests(profile, name)
            day = today(profile)
            line = "daily.played" if day in days else "daily.unplayed"
            return words(
                line,
                day=day.isoformat(),
                score=days[day].score if day in days else 0,
                streak=streak(days, day),
            )
        best = profile.record(name, wins_only=False).score
        return words("weave.no_best") if best is None else words("intro.best", score=best)

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.back"), self.back)]
