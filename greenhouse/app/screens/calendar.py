"""A daily game's past days, its streak, and a day's summary."""

from __future__ import annotations

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from greenhouse.app import look
from greenhouse.app.dialog import Dialog
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.boxes import Column, Panel, Row
from greenhouse.app.widgets.controls import Button, Pressable
from greenhouse.app.widgets.text import Label
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.files.words import words
from greenhouse.storage.daily import daily_bests, longest_streak, streak, summary, today

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell


def day_summary(shell: Shell, level: str, day: date) -> Widget | None:
    days = daily_bests(shell.profile, level)
    if day not in days:
        return None
    text = summary(days[day], streak(days, day))

    def copy() -> None:
        shell.clipboard.copy(text)
        shell.tell(words("daily.copied"))

    return Panel(
        Row(Label(text, look.SMALL, align=0), Button(words("button.copy"), copy), weights=(3, 1)),
        12,
        look.WELL,
    )


class Day(Pressable):
    """Only a day that was played can be chosen."""

    def __init__(self, day: date, played: bool, is_today: bool, press: Callable[[], object]) -> None:
        super().__init__(day.isoformat(), press)
        self._day, self.focusable, self._is_today = day, played, is_today

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.look.size(look.STRONG) + self.look.px(20)

    def draw(self, canvas: Canvas) -> None:
        skin = (look.PRIMARY_HOVER if self.hovered else look.PRIMARY) if self.focusable else look.WELL
        canvas.box(self.rect, skin, self.look.px(9))
        self.draw_focus(canvas)
        x, y = self.rect.centre
        colour = look.ON_ACCENT if self.focusable else look.MUTED
        canvas.figures(str(self._day.day), x, y, "bold", self.look.size(look.STRONG), colour)
        if self.focusable:
            canvas.picture(
                icons.TICK,
                self.rect.right - self.look.px(9),
                self.rect.y + self.look.px(9),
                self.look.px(12),
                colour,
            )
        if self._is_today:
            canvas.fill(
                Rect(x - self.look.px(12), self.rect.bottom - self.look.px(7), self.look.px(24), 2), colour
            )


class Calendar(Dialog):
    width = 520

    def __init__(self, shell: Shell, level: str) -> None:
        super().__init__(shell)
        self._level = level
        self._chosen = self._month = today(shell.profile)

    def body(self) -> list[Widget | None]:
        days = daily_bests(self.shell.profile, self._level)
        now = today(self.shell.profile)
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
            Row(earlier, Label(name, look.HEADING), later, weights=(1, 4, 1)),
            Column(
                Row(*(Label(letter, look.SMALL) for letter in words("daily.weekdays").split()), gap=5),
                *weeks,
                gap=5,
            ),
            Label(
                words("daily.streaks", streak=streak(days, now), longest=longest_streak(days)), look.STRONG
            ),
            day_summary(self.shell, self._level, self._chosen),
        ]

    def _choose(self, day: date) -> None:
        self._chosen = day
        self.rebuild()

    def _turn(self, days: int) -> None:
        self._month = self._month.replace(day=1) + timedelta(days)
        self.rebuild()
