"""A daily game's past days, its streak, and a day's summary."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.files.words import words
from greenhouse.progress.daily import DailyBests, longest_streak, streak, summary, today
from greenhouse.ui import theme
from greenhouse.ui.dailies import countdown
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Label, Panel, Pressable, Row, Widget


def day_summary(services: Services, level: str, day: date) -> Widget | None:
    days = DailyBests(services.profile, services.catalog, level)
    if day not in days:
        return None
    text = summary(days[day], streak(days, day))

    def copy() -> None:
        services.clipboard.copy(text)
        services.tell(words("daily.copied"))

    return Panel(
        Row(Label(text, theme.SMALL, align=0), Button(words("button.copy"), copy), weights=(3, 1)),
        12,
        theme.WELL,
    )


class Day(Pressable):
    """Only a day that was played can be chosen."""

    def __init__(self, day: date, played: bool, is_today: bool, press: Callable[[], object]) -> None:
        super().__init__(day.isoformat(), press)
        self._day, self.focusable, self._is_today = day, played, is_today

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.size(theme.STRONG) + self.metrics.px(20)

    def draw(self, canvas: Canvas) -> None:
        skin = (theme.PRIMARY_HOVER if self.hovered else theme.PRIMARY) if self.focusable else theme.WELL
        canvas.box(self.rect, skin, self.metrics.px(9))
        self.draw_focus(canvas)
        x, y = self.rect.centre
        colour = theme.ON_ACCENT if self.focusable else theme.MUTED
        canvas.figures(str(self._day.day), x, y, "bold", self.metrics.size(theme.STRONG), colour)
        if self.focusable:
            canvas.picture(
                icons.TICK,
                self.rect.right - self.metrics.px(9),
                self.rect.y + self.metrics.px(9),
                self.metrics.px(12),
                colour,
            )
        if self._is_today:
            canvas.fill(
                Rect(x - self.metrics.px(12), self.rect.bottom - self.metrics.px(7), self.metrics.px(24), 2),
                colour,
            )


class Calendar(Dialog):
    width = 520

    def __init__(self, services: Services, level: str) -> None:
        super().__init__(services)
        self._level = level
        self._chosen = self._month = today(services.profile)

    def body(self) -> list[Widget | None]:
        days = DailyBests(self.services.profile, self.services.catalog, self._level)
        now = today(self.services.profile)
        month = self._month
        weeks = [
            Row(
                *(
                    Day(day, day in days, day == now, partial(self._choose, day))
                    if day.month == month.month
                    else Widget()
                    for day in week
                ),
                gap=5,
            )
            for week in calendar.Calendar().monthdatescalendar(month.year, month.month)
        ]
        name = words("daily.month", month=words("daily.months").split()[month.month - 1], year=month.year)
        earlier = Button(words("history.older"), partial(self._turn, -1), icons.BACK, wordless=True)
        later = Button(words("history.newer"), partial(self._turn, 31), icons.NEXT, wordless=True)
        return [
            Row(earlier, Label(name, theme.HEADING), later, weights=(1, 4, 1)),
            Column(
                Row(*(Label(letter, theme.SMALL) for letter in words("daily.weekdays").split()), gap=5),
                *weeks,
                gap=5,
            ),
            Label(
                words("daily.streaks", streak=streak(days, now), longest=longest_streak(days)), theme.STRONG
            ),
            countdown(self.services),
            day_summary(self.services, self._level, self._chosen),
        ]

    def _choose(self, day: date) -> None:
        self._chosen = day
        self.rebuild()

    def _turn(self, days: int) -> None:
        self._month = self._month.replace(day=1) + timedelta(days)
        self.rebuild()
