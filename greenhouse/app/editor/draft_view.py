"""The draft as a picture that can be painted on."""

from collections.abc import Callable

from greenhouse.art import icons
from greenhouse.art.canvas import WHITE, Canvas, Rect
from greenhouse.art.pictures import DOT, Picture
from greenhouse.art.pieces import piece_picture
from greenhouse.components.stage_resources import View
from greenhouse.components.traits import PIECES
from greenhouse.ecs import Bundle, Cell
from greenhouse.effects.staging import middle
from greenhouse.levels.tokens import ANY
from greenhouse.ui import theme
from greenhouse.ui.widgets import Widget
from greenhouse.workshop.brushes import bundle_at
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
                put(piece_picture(bundle, self._document.catalog), cell)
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
        tops = {col: (row, col) for row, col in reversed(draft.cells)}
        marks = {"exits": draft.exits, "entries": [tops[col] for col in draft.entries if col in tops]}
        things: list[tuple[Cell, Bundle | None]] = []
        for layer in reversed(catalog.depths):
            if layer == PIECES:
                things += [(cell, None) for cell in draft.cells if draft.token(layer, cell) == ANY]
            if layer in marks:
                mark = next(piece for piece in catalog.pieces if piece.layer == layer).make()
                things += [(cell, mark) for cell in marks[layer]]
            things += [
                (cell, bundle)
                for on, cell in draft.tokens
                if on == layer and (bundle := bundle_at(draft, layer, cell, catalog))
            ]
        return things
