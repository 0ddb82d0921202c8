"""Draws a draft, for the editor and for thumbnails."""

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import DOT
from greenhouse.art.pieces import piece_picture, span_of
from greenhouse.components.stage_resources import View
from greenhouse.components.traits import PIECES, Pulls
from greenhouse.ecs import Bundle, Cell
from greenhouse.effects.staging import centre, middle
from greenhouse.levels.draft import Draft
from greenhouse.levels.tokens import ANY
from greenhouse.model import Catalog
from greenhouse.pieces.seed import Turned
from greenhouse.pieces.turned_gravity import GRAVITY
from greenhouse.workshop.brushes import things_on


def view_in(room: Rect, draft: Draft, largest_cell: float) -> View:
    """The view that centres the draft in `room`, with cells as large as will fit."""
    x, y = room.centre
    fits = min(room.width / (draft.cols + 0.6), room.height / (draft.rows + 0.6))
    cell = max(4, int(min(fits, largest_cell)) // 2 * 2)
    return View(round(x - draft.cols * cell / 2), round(y - draft.rows * cell / 2), cell)


def _things(draft: Draft, catalog: Catalog) -> list[tuple[Cell, Bundle | None]]:
    """Everything to draw, from the bottom layer up. None stands for a gem that will be dealt at random."""
    marks = {"exits": draft.exits, "entries": draft.entry_cells}
    things: list[tuple[Cell, Bundle | None]] = []
    for layer in reversed(catalog.depths):
        if layer == PIECES:
            things += [(cell, None) for cell in draft.cells if draft.token(layer, cell) == ANY]
        painted = things_on(draft, layer, catalog)
        piece = next((piece for piece in catalog.pieces if piece.layer == layer), None)
        if piece and layer in marks:
            painted = {cell: piece.make(Turned(Pulls(draft.way_at(cell)).turn)) for cell in marks[layer]}
        elif piece is GRAVITY and draft.gravity != "down":
            painted = {cell: piece.make(Pulls(draft.way_at(cell))) for cell in draft.cells}
        things += painted.items()
    return things


class DraftPicture:
    def __init__(self, draft: Draft, catalog: Catalog) -> None:
        self.draft, self._catalog = draft, catalog
        self._cells, self._things = draft.cells, _things(draft, catalog)

    def draw(self, canvas: Canvas, view: View, small: bool = False) -> None:
        """A `small` picture has lighter cells, to show its outline, and its pieces may appear a few frames late."""
        shades = ("#2f5c62", "#2a545a") if small else ("#17333a", "#1b3a40")
        for cell in self._cells:
            canvas.picture(icons.TILE, *view.pixel(*middle(cell)), view.cell, shades[sum(cell) % 2])
        for cell, bundle in self._things:
            if bundle:
                picture, size = piece_picture(bundle, self._catalog), view.cell * span_of(bundle)
                if not small or canvas.in_time(picture, size):
                    canvas.picture(picture, *view.pixel(*centre(cell, bundle)), size)
            elif not small:
                canvas.picture(
                    DOT, *view.pixel(*middle(cell)), view.cell, "#8fb0ac", 0.45, across=0.2, down=0.2
                )
