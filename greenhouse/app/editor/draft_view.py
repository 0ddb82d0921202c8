"""The draft as a picture that can be painted on."""

from collections.abc import Callable

from greenhouse.art import icons
from greenhouse.art.canvas import WHITE, Canvas, Rect
from greenhouse.art.pictures import DOT, Picture
from greenhouse.art.pieces import piece_picture, span_of
from greenhouse.components.stage_resources import View
from greenhouse.components.traits import PIECES, Pulls
from greenhouse.ecs import Bundle, Cell
from greenhouse.effects.staging import centre, middle
from greenhouse.levels.tokens import ANY
from greenhouse.pieces.seed import Turned
from greenhouse.pieces.turned_gravity import GRAVITY
from greenhouse.ui import theme
from greenhouse.ui.widgets import Widget
from greenhouse.workshop.brushes import things_on
from greenhouse.workshop.document import Document

LARGEST_CELL = 84


class DraftView(Widget):
    focusable = True
    name = "Bed"

    def __init__(self, document: Document, height: float, cursor: Callable[[], Cell | None]) -> None:
        self._document, self._height, self._cursor = document, height, cursor

    def arrange(self, x: float, y: float, width: float) -> float:
        return self._height

    @property
    def view(self) -> View:
        draft, (x, y) = self._document.draft, self.rect.centre
        fits = min(self.rect.width / (draft.cols + 0.6), self.rect.height / (draft.rows + 0.6))
        cell = max(4, int(min(fits, self.metrics.px(LARGEST_CELL))) // 2 * 2)
        return View(round(x - draft.cols * cell / 2), round(y - draft.rows * cell / 2), cell)

    def cell_at(self, x: float, y: float) -> Cell | None:
        col, row = self.view.point(x, y)
        return (
            (int(row), int(col))
            if 0 <= row < self._document.draft.rows and 0 <= col < self._document.draft.cols
            else None
        )

    def draw(self, canvas: Canvas) -> None:
        draft, view = self._document.draft, self.view
        tray = Rect(view.left, view.top, draft.cols * view.cell, draft.rows * view.cell).inset(
            -0.26 * view.cell
        )
        canvas.box(tray, theme.PANEL, self.metrics.px(18))
        if self.focused:
            canvas.box(tray.inset(-3), theme.FOCUS, self.metrics.px(20), 0.6)

        def put(picture: Picture, cell: Cell, colour: str = WHITE, alpha: float = 1, size: float = 1) -> None:
            canvas.picture(
                picture, *view.pixel(*middle(cell)), view.cell, colour, alpha, across=size, down=size
            )

        for cell in draft.cells:
            put(icons.TILE, cell, "#1b3a40" if sum(cell) % 2 else "#17333a")
        for cell, bundle in self._things():
            if bundle:
                picture = piece_picture(bundle, self._document.catalog)
                canvas.picture(picture, *view.pixel(*centre(cell, bundle)), view.cell * span_of(bundle))
            else:
                put(DOT, cell, "#8fb0ac", 0.45, 0.2)
        for problem in self._document.problems:
            if problem.cell:
                colour = theme.ACCENT if problem.warning else theme.DANGER
                put(icons.HALO, problem.cell, colour)
                put(icons.WARNING, problem.cell, colour, size=0.42)
        if cursor := self._cursor():
            put(icons.CURSOR, cursor)

    def _things(self) -> list[tuple[Cell, Bundle | None]]:
        """From the bottom layer up. None is a gem that will be dealt."""
        draft, catalog = self._document.draft, self._document.catalog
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
