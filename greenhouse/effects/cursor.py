"""The marks that the board and a game's own overlay both draw."""

import math
from collections.abc import Iterable

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.components.stage_resources import Marks, View
from greenhouse.ecs import Cell
from greenhouse.effects.staging import middle

SELECTED, HINTED = "#ffd77a", "#b6fff0"
HINTED_IN_CONTRAST = "#ff4df0"
"""A pale one is lost among white edges and pale grounds."""


def draw_cursor(canvas: Canvas, view: View, marks: Marks) -> None:
    """In high contrast every piece has a white edge, among which a thin or white mark is lost."""
    if marks.cursor:
        colour = (
            SELECTED if marks.cursor == marks.selected else "#00f0ff" if canvas.dress.contrast else "#ffffff"
        )
        canvas.picture(icons.CURSOR, *view.pixel(*middle(marks.cursor)), view.cell, colour)


def draw_arrows(canvas: Canvas, view: View, steps: Iterable[tuple[Cell, Cell]], colour: str) -> None:
    for here, there in steps:
        (x0, y0), (x1, y1) = view.pixel(*middle(here)), view.pixel(*middle(there))
        angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
        canvas.picture(icons.ARROWHEAD, (x0 + x1) / 2, (y0 + y1) / 2, view.cell * 0.36, colour, angle=angle)
