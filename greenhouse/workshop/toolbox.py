"""The state of the editor's tools."""

from greenhouse.ecs import Cell
from greenhouse.workshop.brushes import Brush
from greenhouse.workshop.document import Document
from greenhouse.workshop.patches import Area, Patch, without
from greenhouse.workshop.stroke import Carrying, Fill, Freehand, Gates, Rectangle, Selecting, Stroke

_PAINTING = {"paint": Freehand, "rectangle": Rectangle, "fill": Fill}


class Toolbox:
    """The current tool, the stroke in progress and the selection, on one document."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.tool = self.painting_tool = "paint"
        self.stroke: Stroke | None = None
        self._selection: Area | None = None
        self._at: Cell = (0, 0)

    @property
    def selection(self) -> Area | None:
        return self.stroke.area if self.stroke else self._selection

    def take(self, tool: str) -> None:
        self.tool, self._selection = tool, self._selection if tool == "select" else None
        self.painting_tool = tool if tool in _PAINTING else self.painting_tool

    def select(self, area: Area | None) -> None:
        self.tool, self._selection = "select" if area else self.tool, area

    def begin(self, cell: Cell, brush: Brush, mirror: str) -> None:
        document, area = self._document, self._selection
        if self.tool != "select":
            self.paint(cell, brush, mirror)
        elif area and area.holds(cell) and (patch := self.copied()):
            self._start(
                Carrying(document, cell, patch, area, without(document.draft, area, document.catalog)), cell
            )
        else:
            self._start(Selecting(document, cell), cell)

    def paint(self, cell: Cell, brush: Brush, mirror: str, freehand: bool = False) -> None:
        kind = Gates if brush.tool == "gates" else Freehand if freehand else _PAINTING[self.tool]
        self._start(kind(self._document, cell, brush, mirror), cell)

    def _start(self, stroke: Stroke, cell: Cell) -> None:
        self.stroke, self._at = stroke, cell
        stroke.go_to(cell)

    def go_to(self, cell: Cell) -> None:
        if self.stroke and cell != self._at:
            self._at = cell
            self.stroke.go_to(cell)

    def finish(self) -> None:
        if self.stroke:
            self.stroke.finish()
            self._selection, self.stroke = self.stroke.area, None

    def cancel(self) -> bool:
        """Cancel the stroke or, if there is none, the selection. Returns whether there was either."""
        had = bool(self.stroke or self._selection)
        if self.stroke:
            self.stroke.cancel()
        self.stroke, self._selection = None, self._selection if self.stroke else None
        return had

    def copied(self) -> Patch | None:
        area = self._selection
        return Patch.of(self._document.draft, area, self._document.catalog) if area else None

    def clear(self) -> None:
        if self._selection:
            self._document.change(without(self._document.draft, self._selection, self._document.catalog))

    def flip(self, down: bool) -> None:
        """Flip the selection or, if there is none, the whole bed."""
        draft, catalog = self._document.draft, self._document.catalog
        area = self._selection or Area.whole(draft)
        patch = Patch.of(draft, area, catalog).flipped(down, catalog)
        self._document.change(patch.put(without(draft, area, catalog), area, catalog))

    def paste(self, patch: Patch, cell: Cell) -> bool:
        """Begin carrying a patch, which follows the pointer until it is put down. Returns whether it fits."""
        draft = self._document.draft
        if fits := patch.rows <= draft.rows and patch.cols <= draft.cols:
            self.take("select")
            self._start(
                Carrying(self._document, cell, patch, Area(*cell, patch.rows, patch.cols), draft), cell
            )
        return fits
