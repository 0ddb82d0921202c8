"""A small picture of a board position, and the marks that show a move on a board."""

from itertools import pairwise

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import DOT, Skin
from greenhouse.art.pieces import piece_picture, span_of
from greenhouse.board.queries.cover import hidden
from greenhouse.components.moves import Move
from greenhouse.components.stage_resources import View
from greenhouse.components.traits import PIECES
from greenhouse.ecs import BIT, Bundle, Place, World, cells_of, mask_of
from greenhouse.effects.cursor import draw_arrows
from greenhouse.effects.staging import centre, middle
from greenhouse.model import Level
from greenhouse.ui.spotlight import NIGHT

BETTER, PLAYED = "#ffd75e", "#ff6a5e"


def draw_move(canvas: Canvas, view: View, move: Move, colour: str, inset: float = 0) -> None:
    """Mark a move: a frame round one cell or two, or a line along a path. `inset` lets two moves share a cell."""
    cells = move.cells
    (top, left), (bottom, right) = min(cells), max(cells)
    if len(cells) == 1 or (len(cells) == 2 and bottom - top + abs(right - left) == 1):
        frame = Rect(*view.pixel(left, top), (right - left + 1) * view.cell, (bottom - top + 1) * view.cell)
        frame, radius = frame.inset(inset * view.cell), max(5, view.cell // 4)
        canvas.box(frame.inset(-1), Skin("#000000", "#000000", 0, "#04100e", 0.9, 0.55), radius)
        canvas.box(frame, Skin(colour, colour, 0.12, colour, 1, 0.32), radius)
        draw_arrows(canvas, view, pairwise(cells), colour)
    else:
        aside = -0.24 if inset else 0.24  # clear of a tile's number
        for width, paint in ((0.2, "#04100e"), (0.1, colour)):
            for start, end in pairwise(cells):
                ends = (view.pixel(x + aside, y + aside) for x, y in map(middle, (start, end)))
                canvas.line(next(ends), next(ends), max(2, view.cell * width), paint)
        canvas.picture(
            DOT, *view.pixel(*(axis + aside for axis in middle(cells[-1]))), view.cell * 0.3, colour
        )


def shade_the_rest(canvas: Canvas, view: View, level: Level, *moves: Move) -> None:
    """Dim the cells that the moves do not use, lightly enough that the position can still be read."""
    for row, col in cells_of(level.cells & ~mask_of(*(cell for move in moves for cell in move.cells))):
        canvas.fill(Rect(*view.pixel(col, row), view.cell, view.cell), NIGHT, 0.4)


class Miniature:
    """A still picture of a world, without the pieces that are hidden from the player."""

    def __init__(self, world: World) -> None:
        self._level = level = world[Level]
        unseen = hidden(world)
        self._things = sorted(
            (
                (place.cell, bundle)
                for place, bundle in world.query(Place, Bundle)
                if not (place.layer == PIECES and unseen & BIT[place.cell])
            ),
            key=lambda thing: level.catalog.depths[thing[1].layer],
        )
        self._top = max(0, min((row for (row, _), _ in self._things), default=0) - 1)
        """The first row that is shown. Only one empty row is kept at the top."""

    def draw(self, canvas: Canvas, room: Rect) -> View:
        level, top = self._level, self._top
        cell = max(2, int(min(room.width / level.cols, room.height / (level.rows - top))))
        x, y = room.centre
        view = View(round(x - cell * level.cols / 2), round(y - cell * (level.rows + top) / 2), cell)
        for at in (at for at in cells_of(level.cells) if at[0] >= top):
            canvas.picture(icons.TILE, *view.pixel(*middle(at)), cell, "#16333a")
        for at, bundle in self._things:
            if canvas.in_time(
                picture := piece_picture(bundle, level.catalog), size := cell * span_of(bundle)
            ):
                canvas.picture(picture, *view.pixel(*centre(at, bundle)), size, alpha=0.8)
        return view
