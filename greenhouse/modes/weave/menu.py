"""Numberweave's menu. It takes the place of the card that other games show before a level."""

from functools import partial

from greenhouse.art import icons
from greenhouse.components.moves import Weave
from greenhouse.ecs import Snapshot
from greenhouse.game import Engine
from greenhouse.language.words import translate, words
from greenhouse.levels.library import load_level
from greenhouse.levels.sketch import sketch
from greenhouse.model import Catalog
from greenhouse.modes.weave.palettes import palettes_button
from greenhouse.modes.weave.stage import STAGE_SYSTEMS
from greenhouse.progress.daily import DailyBests, is_daily, saved_on, streak, today
from greenhouse.storage.profile import InProgress
from greenhouse.ui import theme
from greenhouse.ui.dailies import countdown, unfinished_daily
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.widgets import Button, Column, Label, Panel, Row, Title, Widget
from greenhouse.ui.widgets.demo_board import DemoBoard

RUNS = ("weave/endless", "weave/daily", "weave/zen")
_EXAMPLE = 'mode = "weave"\nfewest_tiles = 0'


def rule_demo(catalog: Catalog) -> Widget:
    """The rule in words, beside a small board that plays one weave."""
    game = Engine.at(Snapshot(sketch("_ 3 _ / 1 1 2 / 5 4 1", _EXAMPLE, catalog, {})))
    example = DemoBoard(game, Weave(((1, 0), (1, 1))), 40, STAGE_SYSTEMS)
    return Row(example, Label(words("weave.rule"), align=0), weights=(1, 2))


class WeaveMenu(Dialog):
    """A dialog for choosing an endless, daily or zen run, with the player's best in each."""

    width = 600

    def body(self) -> list[Widget | None]:
        return [
            Title(words("menu.weave")),
            rule_demo(self.services.catalog),
            Column(*map(self._entry, RUNS), gap=8),
        ]

    def _entry(self, name: str) -> Widget:
        services, level = self.services, load_level(name, self.services.catalog)
        daily = is_daily(name, services.catalog)
        lines = Column(
            Label(translate(level.name), theme.HEADING, align=0),
            Label(translate(level.flavour), theme.SMALL, align=0),
            Label(self._standing(name), theme.STRONG, align=0),
            countdown(services, align=0) if daily else None,
            gap=2,
        )
        go = words("button.continue" if self._saved(name) else "button.play")
        lists = Row(
            Button(words("history.best"), self.screens.to("best_runs", name), icons.LIST, wordless=True),
            Button(words("daily.calendar"), self.screens.to("calendar", name), icons.CALENDAR, wordless=True)
            if daily
            else None,
            gap=6,
        )
        buttons = Column(Button(go, partial(self._go, name), icons.PLAY, primary=True), lists, gap=6)
        unfinished = unfinished_daily(services, name) if daily else None
        return Panel(Column(Row(lines, buttons, weights=(7, 3.2)), unfinished, gap=8), 14, theme.WELL)

    def _saved(self, name: str) -> InProgress | None:
        profile = self.services.profile
        return (
            saved_on(profile, name, today(profile))
            if is_daily(name, self.services.catalog)
            else profile.saved_game(name)
        )

    def _go(self, name: str) -> None:
        if saved := self._saved(name):
            self.screens.go("saved_game", saved.id)
        else:
            self.screens.go("new_game", load_level(name, self.services.catalog), intro=False, teach=True)

    def _standing(self, name: str) -> str:
        profile = self.services.profile
        if is_daily(name, self.services.catalog):
            days = DailyBests(profile, self.services.catalog, name)
            day = today(profile)
            line = "daily.played" if day in days else "daily.unplayed"
            return words(
                line,
                day=day,
                score=days[day].score if day in days else 0,
                streak=streak(days, day),
            )
        best = profile.record(name, wins_only=False).score
        return words("history.no_best") if best is None else words("intro.best", score=best)

    def buttons(self) -> list[Button | None]:
        return [palettes_button(self.services), Button(words("button.back"), self.back)]
