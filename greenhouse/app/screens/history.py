"""Lists of a level's finished games, each with buttons for its review and its replay."""

from datetime import datetime

from greenhouse.art import icons
from greenhouse.language.words import all_words, day_text, words
from greenhouse.progress.daily import result_line
from greenhouse.storage.rows import Result
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.pager import Pager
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
        self._level, self._pager = level, Pager(self, PAGE)

    def body(self) -> list[Widget | None]:
        profile = self.services.profile
        self._pager.page_of(range(profile.record(self._level).games))
        results = profile.latest(self._level, PAGE, self._pager.first)
        return [
            Title(words("history.title")),
            Divider(),
            Column(*(result_row(self.services, r) for r in results), gap=6),
        ]

    def buttons(self) -> list[Button | None]:
        pager = self._pager
        return [
            Button(words("button.back"), self.back),
            pager.button(words("history.newer"), -1) if pager.page else None,
            pager.button(words("history.older")) if pager.page + 1 < pager.pages else None,
        ]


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
