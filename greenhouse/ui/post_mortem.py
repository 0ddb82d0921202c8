"""A lost game's board, with its card put aside."""

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pen import Pen, drawing
from greenhouse.components.stage_resources import View
from greenhouse.ecs import Mask, Value, cells_of
from greenhouse.effects.staging import middle


class Cause(Value):
    """Why a game was lost."""

    line: str
    cells: Mask = 0


def _ring(pen: Pen) -> None:
    frame = pen.box(0, 0, 0.96, 0.96, 0.26)
    pen.fill(frame.edge(0.18), "#1a0508")
    pen.fill(frame.edge(0.11), "#ff7a6b")


_RING = drawing(_ring)


def mark_cause(canvas: Canvas, view: View, board: Mask, cause: Cause) -> None:
    """Ring its cells, and dim the rest."""
    for row, col in cells_of(board & ~cause.cells) if cause.cells else ():
        canvas.fill(Rect(*view.pixel(col, row), view.cell, view.cell), "#02080a", 0.55)
    for cell in cells_of(cause.cells):
        canvas.picture(_RING, *view.pixel(*middle(cell)), view.cell)
