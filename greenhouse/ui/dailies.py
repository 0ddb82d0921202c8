"""Widgets that are shown wherever a daily game is offered."""

import math
from collections.abc import Callable

from greenhouse.language.words import words
from greenhouse.progress.daily import day_of, left_from_before, until_tomorrow
from greenhouse.ui import theme
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, LiveLabel, Widget


def countdown(services: Services, line: str = "daily.next", align: float = 0.5) -> Widget:
    """A label with the time until the next daily game."""

    def read() -> str:
        hours, minutes = divmod(math.ceil(until_tomorrow(services.profile).total_seconds() / 60), 60)
        return words(
            line, time=words("daily.hours" if hours else "daily.minutes", hours=hours, minutes=minutes)
        )

    return LiveLabel(read, theme.SMALL, align=align)


def unfinished_daily(
    services: Services, level: str, leave: Callable[[], object] = lambda: None
) -> Button | None:
    """A button that resumes a daily game begun on an earlier day, if there is one."""
    if (game := left_from_before(services.profile, level)) is None:
        return None

    def go() -> None:
        leave()
        services.screens.go("saved_game", game.id)

    return Button(words("daily.finish", day=day_of(game.started)), go)
