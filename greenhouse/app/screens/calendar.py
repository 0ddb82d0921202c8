"""The calendar of a daily game, with its streak and each day's result. Any past day can be played late."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Literal

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pen import drawing
from greenhouse.art.pictures import Skin
from greenhouse.language.words import spoken, words
from greenhouse.levels.past_days import past_day_name
from greenhouse.progress.daily import DailyBests, longest_streak, streak, summary, today
from greenhouse.ui import theme
from greenhouse.ui.dailies import countdown
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Label, Panel, Pressable, Row, Widget

Played = Literal["on the day", "late", None]
FIRST_MONTH = date(2000, 1, 1)
_SKINS: dict[Played, tuple[Skin, Skin]] = {
    "on the day": (theme.PRIMARY, theme.PRIMARY_HOVER),
    "late": (Skin("#d4deee", "#93a3bd"), Skin("#eaf1fc", "#aab9d2")),
    None: (theme.BUTTON, theme.BUTTON_HOVER),
}
_CHOSEN = Skin("#000000", "#000000", 0, theme.GOOD, 1, 0.2)
_RING = drawing(lambda pen: pen.fill(pen.circle(0, 0, 0.55).edge(0.3), "#ffffff"))


def day_summary(services: Services, level: str, day: date) -> Widget | None:
    """A day's result as a line that can be copied, or None if that day was not played."""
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
    """One day's button. It has a tick if it was played on the day, and a ring if it was played late."""

    def __init__(
        self, day: date, played: Played, now: date, chosen: bool, press: Callable[[], object]
    ) -> None:
        super().__init__(day.isoformat(), press)
        self._day, self.played, self._chosen = day, played, chosen
        self.focusable, self._is_today = day <= now or played is not None, day == now

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.size(theme.STRONG) + self.metrics.px(20)

    def draw(self, canvas: Canvas) -> None:
        skins = _SKINS[self.played] if self.focusable else (theme.WELL, theme.WELL)
        canvas.box(self.rect, skins[self.hovered], self.metrics.px(9))
        if self._chosen:
            canvas.box(self.rect.inset(-self.metrics.px(2)), _CHOSEN, self.metrics.px(11))
        self.draw_focus(canvas)
        x, y = self.rect.centre
        colour = theme.ON_ACCENT if self.played else theme.INK if self.focusable else "#6f8a88"
        canvas.figures(str(self._day.day), x, y, "bold", self.metrics.size(theme.STRONG), colour)
        if self.played:
            canvas.picture(
                icons.TICK if self.played == "on the day" else _RING,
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
                    Day(
                        day,
                        "on the day" if day in days else self._late(day),
                        now,
                        day == self._chosen,
                        partial(self._choose, day),
                    )
                    if day.month == month.month
                    else Widget()
                    for day in week
                ),
                gap=5,
            )
            for week in calendar.Calendar().monthdatescalendar(month.year, month.month)
        ]
        name = words("daily.month", month=spoken().conventions.month(month.month), year=month.year)
        earlier = Button(words("history.older"), partial(self._turn, -1), icons.BACK, wordless=True)
        later = Button(words("history.newer"), partial(self._turn, 31), icons.NEXT, wordless=True)
        return [
            Row(earlier, Label(name, theme.HEADING), later, weights=(1, 4, 1)),
            Column(
                Row(*(Label(letter, theme.SMALL) for letter in spoken().conventions.weekdays()), gap=5),
                *weeks,
                gap=5,
            ),
            Label(
                words("daily.streaks", streak=streak(days, now), longest=longest_streak(days)), theme.STRONG
            ),
            Label(words("daily.key"), theme.SMALL),
            countdown(self.services),
            day_summary(self.services, self._level, self._chosen) or self._about_chosen(),
        ]

    def _late(self, day: date) -> Played:
        return "late" if self.services.profile.record(past_day_name(self._level, day)).games else None

    def _about_chosen(self) -> Label | None:
        if self._chosen >= today(self.services.profile):
            return None
        for_score = any(
            mode.daily == self._level and mode.for_score for mode in self.services.catalog.modes.values()
        )
        record = self.services.profile.record(
            past_day_name(self._level, self._chosen), wins_only=not for_score
        )
        if record.score is not None:
            return Label(words("daily.late_best", score=record.score))
        return Label(words("daily.late_ended" if record.games else "daily.not_played"))

    def buttons(self) -> list[Button | None]:
        if self._chosen >= today(self.services.profile):
            return super().buttons()
        play = self.screens.to("level", past_day_name(self._level, self._chosen))
        return [
            Button(words("button.back"), self.back),
            Button(words("daily.play_day", day=self._chosen), play, primary=True),
        ]

    def _choose(self, day: date) -> None:
        self._chosen = day
        self.rebuild()

    def _turn(self, days: int) -> None:
        self._month = max(FIRST_MONTH, self._month.replace(day=1) + timedelta(days))
        self.rebuild()
