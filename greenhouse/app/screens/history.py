"""A level's finished games, each with its replay."""

from datetime import datetime
from functools import partial

from greenhouse.art import icons
from greenhouse.language.words import all_words, day_text, words
from greenhouse.progress.daily import result_line
from greenhouse.storage.rows import Result
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Divider, Label, Panel, Row, Title, Widget

PAGE = 10


def local_time(stamp: str) -> str:
    try:
        return day_text(datetime.fromisoformat(stamp).astimezone())
    except (ValueError, OverflowError, OSError):
        return ""


def result_row(services: Services, result: Result, place: str = "") -> Widget:
    fitting = (
        f"history.{result.mode}_{result.outcome}",
        f"history.{result.mode}",
        f"history.{result.outcome}",
    )
    line = next(key for key in fitting if key in all_words())
    outcome = place + result_line(line, result)
    remark = (
        words("history.assisted", when=local_time(result.finished))
        if result.assisted
        else local_time(result.finished)
    )
    lines = Column(Label(outcome, theme.STRONG, align=0), Label(remark, theme.SMALL, align=0), gap=0)
    watch = Button(
        words("button.watch"), services.screens.to("finished_game", result.id), icons.PLAY, wordless=True
    )
    review = Button(
        words("review.button"), services.screens.to("review", result.id), icons.GRAPH, wordless=True
    )
    return Panel(Row(lines, review, watch, weights=(5, 1, 1), gap=6), padding=10, skin=theme.WELL)


class PastGames(Dialog):
    def __init__(self, services: Services, level: str) -> None:
        super().__init__(services)
        self._level, self._skip = level, 0

    def body(self) -> list[Widget | None]:
        results = self.services.profile.latest(self._level, PAGE, self._skip)
        return [
            Title(words("history.title")),
            Divider(),
            Column(*(result_row(self.services, r) for r in results), gap=6),
        ]

    def buttons(self) -> list[Button | None]:
        more = self._skip + PAGE < self.services.profile.record(self._level).games
        return [
            Button(words("button.back"), self.back),
            Button(words("history.newer"), partial(self._turn, -PAGE)) if self._skip else None,
            Button(words("history.older"), partial(self._turn, PAGE)) if more else None,
        ]

    def _turn(self, by: int) -> None:
        self._skip += by
        self.scroll = None
        self.rebuild()


class BestRuns(Dialog):
    width = 540

    def __init__(self, services: Services, level: str) -> None:
        super().__init__(services)
        self._level = level

    def body(self) -> list[Widget | None]:
        best = self.services.profile.best(self._level, PAGE)
        rows = [result_row(self.services, result, f"{place}. ") for place, result in enumerate(best, 1)]
        return [
            Title(words("history.best")),
            Divider(),
            Column(*rows, gap=6) if rows else Label(words("history.no_best")),
        ]

    def buttons(self) -> list[Button | None]:
        past = Button(words("history.title"), self.screens.to("past_games", self._level))
        return [past if self.services.profile.record(self._level).games else None, *super().buttons()]
