"""Drawing over Numberweave's board: the path as a thread, the tiles that could come next, and the path's
preview.
"""

from collections.abc import Sequence
from itertools import pairwise

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import GLOW
from greenhouse.art.pieces import piece_picture
from greenhouse.components.stage_resources import View
from greenhouse.components.traits import PIECES
from greenhouse.ecs import Cell
from greenhouse.effects.cursor import draw_arrows
from greenhouse.effects.staging import middle
from greenhouse.model import Level
from greenhouse.modes.weave.ghost import Ghost
from greenhouse.modes.weave.paths import Ranks
from greenhouse.play.live_board import LiveBoard

THREAD, LINK = "#ffe9a8", "#d6c2ff"
BEAD = 0.8
_SHADOW = "#080616"


def draw_thread(canvas: Canvas, board: LiveBoard, path: Sequence[Cell], colour: str) -> None:
    """The path's tiles shrink to beads, so that the thread shows between them and hides no numeral."""
    view, world = board.view, board.game.world
    beads = [(view.pixel(*middle(cell)), tile) for cell in path if (tile := world.at(PIECES, cell))]
    for place, _ in beads:
        canvas.picture(icons.TILE, *place, view.cell, _SHADOW, across=1.02, down=1.02)
    for place, _ in beads:
        canvas.picture(GLOW, *place, view.cell, colour, 0.75, across=1.6, down=1.6, light=True)
    for (start, _), (end, _) in pairwise(beads):
        canvas.line(start, end, view.cell * 0.6, colour, 0.7, light=True)
        canvas.line(start, end, view.cell * 0.11, colour)
    for place, tile in beads:
        canvas.picture(piece_picture(tile, world[Level].catalog), *place, view.cell, across=BEAD, down=BEAD)


def draw_choices(
    canvas: Canvas, view: View, tiles: Ranks, ahead: Sequence[Cell], links: Sequence[Cell]
) -> None:
    """Dim every tile that could neither come next nor be taken in."""
    for cell in tiles:
        if cell in ahead:
            canvas.picture(icons.BRACKETS, *view.pixel(*middle(cell)), view.cell, across=0.94, down=0.94)
        elif cell not in links:
            canvas.picture(icons.TILE, *view.pixel(*middle(cell)), view.cell, _SHADOW, 0.5)


def draw_ghost(canvas: Canvas, view: View, end: Cell, ghost: Ghost) -> None:
    """Outline the tiles that would be taken in, and where the result would land. The tag shows the tile itself."""
    for number, source in enumerate(ghost.links, 1):
        x, y = view.pixel(*middle(source))
        canvas.picture(icons.OCTAGON, x, y, view.cell, LINK)
        draw_arrows(canvas, view, [(source, end)], LINK)
        canvas.picture(drawing(_numbered, number), x + view.cell * 0.32, y - view.cell * 0.32, view.cell)
    canvas.picture(icons.DASHED, *view.pixel(*middle(ghost.cell)), view.cell)


def _numbered(pen: Pen, number: int) -> None:
    pen.badge(str(number), "#3a2478")
