"""The names of the months, and how each season and each kind of weather looks."""

import math
from typing import Final, NamedTuple

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import DOT, GLOW, PETAL, STREAK, Picture
from greenhouse.art.scenes.setting import Light, Setting, lit_room
from greenhouse.components.stage_resources import View
from greenhouse.ecs import cells_of
from greenhouse.language.words import spoken, translate, words
from greenhouse.model import Graft, Level
from greenhouse.modes.year.grafts.weather import under_water
from greenhouse.modes.year.state import MONTHS, MONTHS_A_SEASON

FIRST_MONTH = 3
"""The year begins in March."""


class Drift(NamedTuple):
    """Specks that cross the window, such as petals or snow. Speeds are shares of the window a second."""

    picture: Picture
    colour: str
    specks: int
    size: float
    across: float
    down: float
    alpha: float = 0.6
    long: float = 1


class Season(NamedTuple):
    """A season's room, the colours of its board, its music, and what drifts past."""

    setting: Setting
    floor: tuple[str, str]
    theme: str
    drift: Drift


SEASONS: Final = (
    Season(
        lit_room("#58b060", Light("#2c6088", "#a8d8c0", "#88a8a0", "#fff4d8", night=0.1)),
        ("#0b1c18", "#112822"), "glasshouse", Drift(PETAL, "#ffc4d8", 14, 0.016, 0.03, 0.05),
    ),
    Season(
        lit_room("#3c9040", Light("#2868b8", "#ffe09a", "#c0b080", "#fff0b0", (1150, 120), 56, 0, 0.15)),
        ("#171c0e", "#212814"), "orangery", Drift(GLOW, "#ffe890", 16, 0.02, 0.012, -0.01),
    ),
    Season(
        lit_room("#c86828", Light("#38204c", "#e87838", "#a06848", "#ffc070", (1205, 330), 60, 0.2, 0.6)),
        ("#1e1310", "#2b1b15"), "fernery", Drift(PETAL, "#f09038", 14, 0.024, 0.05, 0.07),
    ),
    Season(
        lit_room("#7ca0b0", Light("#08142c", "#5078a8", "#607ca4", "#f0f6ff")),
        ("#0a1424", "#101e34"), "water_house", Drift(DOT, "#ffffff", 30, 0.007, 0.01, 0.06),
    ),
)  # fmt: skip
_FOG = Drift(GLOW, "#c0c8e0", 30, 0.07, 0.02, 0, 0.3, 2.4)
WEATHER_DRIFTS: Final = {
    "frost": Drift(DOT, "#e8f6ff", 60, 0.008, 0.01, 0.04),
    "cold_snap": Drift(DOT, "#ffffff", 60, 0.009, 0.12, 0.14),
    "hail": Drift(DOT, "#e0f0ff", 50, 0.011, 0.1, 0.9),
    "flood": Drift(STREAK, "#a8d0ff", 60, 0.005, 0.12, 1.1, 0.6, 10),
    "gale": Drift(PETAL, "#b8d070", 30, 0.022, 0.7, 0.08),
    "pests": Drift(DOT, "#14100a", 40, 0.007, 0.04, -0.02, 0.9),
    "drought": Drift(DOT, "#e0b878", 50, 0.005, 0.16, 0.01),
    "scorch": Drift(GLOW, "#ff9a48", 30, 0.024, 0.01, -0.08),
    "mist": _FOG,
    "gloom": Drift(STREAK, "#8898b0", 30, 0.004, 0.02, 0.6, 0.5, 8),
}


def season_of(month: int) -> Season:
    return SEASONS[(min(month, MONTHS) - 1) // MONTHS_A_SEASON]


def month_name(month: int) -> str:
    return spoken().conventions.month((month + FIRST_MONTH - 2) % MONTHS + 1)


def weather_line(weather: Graft, month: int) -> str:
    """Such as "Frost in May"."""
    return words("year.weather_in", weather=translate(weather.title), month=month_name(month))


def draw_drift(canvas: Canvas, drift: Drift, window: Rect, now: float, clear_of: Rect) -> None:
    """Draw the specks, except over `clear_of`. Each one's place follows from its number and the time."""
    size = drift.size * window.height
    kept_clear = clear_of.inset(-size)
    heading = math.degrees(math.atan2(drift.down, drift.across))
    for number in range(drift.specks):
        pace = 0.6 + number * 0.377 % 0.8
        x = (number * 0.618 + now * drift.across * pace + 0.008 * math.sin(now + number)) % 1 * window.width
        y = (number * number * 0.137 + now * drift.down * pace) % 1 * window.height
        if not kept_clear.holds(x, y):
            angle = heading if drift.long > 1 else now * 50 * pace + number * 40
            scale = size * pace / 32
            canvas.picture(
                drift.picture,
                x,
                y,
                32,
                drift.colour,
                drift.alpha,
                across=scale * drift.long,
                down=scale,
                angle=angle,
            )


def draw_flood(canvas: Canvas, view: View, level: Level) -> None:
    for row, col in cells_of(under_water(level)):
        x, y = view.pixel(col, row)
        canvas.fill(Rect(x, y, view.cell, view.cell), "#2078e0", 0.2)
        if row == level.rows - 2:
            canvas.fill(Rect(x, y, view.cell, max(2, view.cell // 24)), "#b8e0ff", 0.8)
