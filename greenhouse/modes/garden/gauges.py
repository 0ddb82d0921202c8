"""The widgets of Garden's HUD. Each is the same size on every bed, so the HUD does not move between beds."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.florals import RAYS
from greenhouse.art.lettering import LINE_HEIGHT
from greenhouse.art.pictures import GLOW, RING
from greenhouse.components.stage_resources import Clock
from greenhouse.language.words import words
from greenhouse.modes.garden.stage import EMBER
from greenhouse.ui import theme
from greenhouse.ui.presenter import FEW_MOVES
from greenhouse.ui.widgets import Column, Label, NamedFigure, ProgressBar, Row, Widget
from greenhouse.ui.widgets.text import draw_lines, fitted_lines

BEAT_EVERY = 1.1
RIPPLE = 0.45
STAR_LANDS = 0.7


def throb(clock: Clock) -> float:
    """A slow pulse between 0 and 1. It is steady with reduced motion."""
    return 0.5 + 0.5 * clock.wave(math.tau / BEAT_EVERY)


class NamePlate(Label):
    """The bed's number over its name, which is set smaller if it is long."""

    def __init__(self, number: int | None, name: str) -> None:
        super().__init__(name, theme.HEADING)
        self.children = [Label(words("intro.bed", number=number), theme.SMALL)] if number else []

    def arrange(self, x: float, y: float, width: float) -> float:
        for number in self.children:
            number.layout(self.metrics, x, y, width)
        return (self.metrics.size(theme.SMALL) + self.metrics.size(theme.HEADING)) * LINE_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        room = self.rect
        for number in self.children:
            number.draw(canvas)
            room = Rect(room.x, number.rect.bottom, room.width, room.bottom - number.rect.bottom)
        lines, size = fitted_lines(self.text, theme.HEADING.face, self.metrics.size(theme.HEADING), room)
        draw_lines(canvas, lines, room, theme.HEADING, size)


class MoveCounter(NamedFigure):
    """The moves left. For the last few it glows like an ember, and a ring spreads as each is spent."""

    def __init__(self, count: Callable[[], int], won: Callable[[], bool], clock: Clock) -> None:
        super().__init__(
            words("hud.moves"),
            lambda: str(count()),
            replace(theme.FIGURE, size=52),
            alarming=lambda: count() <= FEW_MOVES and not won(),
        )
        self._count, self._won, self._clock = count, won, clock
        self._shown, self._changed = count(), -math.inf

    @property
    def target(self) -> tuple[float, float]:
        return self.rect.centre[0], self.rect.bottom - self.metrics.size(self._style) * 0.56

    def draw(self, canvas: Canvas) -> None:
        count, clock, size = self._count(), self._clock, self.metrics.size(self._style)
        if count != self._shown:
            self._shown, self._changed = count, clock.now
        few = self._alarming()
        self.name = words("last.move" if few and count == 1 else "hud.moves")
        if few and count:
            heat = (1 - (count - 1) / FEW_MOVES) * (0.55 + 0.35 * throb(clock))
            canvas.picture(GLOW, *self.target, size, "#ff5a2a", heat, across=3, down=2, light=True)
        if (few or self._won()) and not clock.calm and (age := (clock.now - self._changed) / RIPPLE) < 1:
            colour, reach = EMBER if few else theme.ACCENT, 0.5 + 0.5 * age**0.5
            canvas.picture(
                RING, *self.target, 2 * size, colour, 1 - age, across=reach, down=reach, light=True
            )
        super().draw(canvas)


class StarMeter(ProgressBar):
    """A score bar with a star at each threshold. `ages` gives the seconds since each earned star was lit."""

    def __init__(
        self, share: Callable[[], float], marks: Sequence[float], ages: Callable[[], Sequence[float]]
    ) -> None:
        super().__init__(share)
        self._marks, self._ages = marks, ages

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(28)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        ages, size = self._ages(), self.rect.height
        for number, mark in enumerate(self._marks):
            x, y = round(self.rect.x + self.rect.width * mark), round(self.rect.centre[1])
            if number >= len(ages):
                canvas.picture(icons.NO_STAR, x, y, size)
            elif (age := ages[number] / STAR_LANDS) >= 1:
                canvas.picture(icons.STAR, x, y, size)
            else:
                canvas.picture(RAYS, x, y, 5 * size, theme.ACCENT, 1 - age**2, angle=50 * age, light=True)
                swell = 0.5 + 0.6 * math.sin(math.pi * age**0.5)
                canvas.picture(icons.STAR, x, y, 2 * size, across=swell, down=swell)


class GoalTray(Widget):
    """The goals and the boosters. It keeps room for four goals even if there are fewer, and grows for more."""

    def __init__(self, chips: Sequence[Widget], boosters: Widget | None) -> None:
        abreast = 2 if len(chips) > 2 else 1
        rows = [chips[first : first + abreast] for first in range(0, len(chips), abreast)]
        self._chip = chips[0]
        self._goals = Column(
            Label(words("hud.goals"), theme.SMALL), *(Row(*row, gap=6) for row in rows), gap=6
        )
        self._missing_rows, self._boosters = max(0, 2 - len(rows)), boosters
        self.children = [self._goals, boosters] if boosters else [self._goals]

    def arrange(self, x: float, y: float, width: float) -> float:
        metrics = self.metrics
        used = self._goals.layout(metrics, x, y, width)
        spare = self._missing_rows * (self._chip.rect.height + metrics.px(6))
        below: float = metrics.gap + metrics.icon(46)
        if self._boosters:
            below = metrics.gap + self._boosters.layout(metrics, x, y + used + spare + metrics.gap, width)
        self._goals.shift((spare + below * (not self._boosters)) // 2)
        return used + spare + below
