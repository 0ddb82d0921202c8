"""Drawing the preview of a swap over the board."""

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import width_of
from greenhouse.art.pictures import DOT, Skin
from greenhouse.components.stage_resources import View
from greenhouse.effects.staging import middle
from greenhouse.modes.pills.components import Theme
from greenhouse.modes.pills.sight import InSight
from greenhouse.ui import theme

DARK = "#06140c"


def draw_sight(canvas: Canvas, view: View, sight: InSight, colours: Theme) -> None:
    """Tick the prescribed pills that the swap would take, and cross the wrong ones."""
    for cell in sight.over:
        canvas.picture(icons.TILE, *view.pixel(*middle(cell)), view.cell, colours.over, 0.25)
        canvas.picture(icons.CROSS, *view.pixel(*middle(cell)), view.cell, colours.over)
    for row, col in sight.prescribed:
        canvas.picture(DOT, *view.pixel(col + 0.8, row + 0.2), view.cell * 0.4, DARK)
        canvas.picture(icons.TICK, *view.pixel(col + 0.8, row + 0.2), view.cell * 0.3, colours.prescribed)


def draw_risk(
    canvas: Canvas, view: View, cols: int, sight: InSight, line: str, colour: str, size: int
) -> None:
    """A tab on the frame that gives the risk, with an arrow into each column where new pills would fall."""
    first, last = min(sight.refilled), max(sight.refilled) + 1
    width = max((last - first) * view.cell, width_of(line, "bold", size) + 1.4 * size)
    height = size * 1.3
    left = view.left + (first + last) * view.cell / 2 - width / 2
    left = max(view.left, min(left, view.left + cols * view.cell - width))
    tab = Rect(left, max(0, view.top - height), width, height)
    arrow = view.cell * 0.26
    for col in sight.refilled:
        x = round(view.left + (col + 0.5) * view.cell)
        canvas.picture(icons.PLAY, x, round(tab.bottom + arrow * 0.2), arrow * 1.3, DARK, angle=90)
        canvas.picture(icons.PLAY, x, round(tab.bottom + arrow * 0.2), arrow, colour, angle=90)
    canvas.box(tab, Skin(DARK, DARK, 1, colour, 1), height / 2)
    canvas.text(line, *tab.centre, "bold", size, theme.INK)
