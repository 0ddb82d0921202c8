"""The marks that the board and a game's own overlay both draw."""

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.components.stage_resources import Marks, View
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
