"""The editor's strokes: what one press, drag and release does with each tool."""

from collections.abc import Iterable

from greenhouse.components.traits import PIECES
from greenhouse.ecs import Cell, cells_of, neighbours
from greenhouse.levels.draft import Draft
from greenhouse.levels.tokens import HOLE
from greenhouse.workshop.brushes import Brush, is_painted, painted
from greenhouse.workshop.document import Document
from greenhouse.workshop.gates import with_gates
from greenhouse.workshop.patches import Area, Patch


class Stroke:
    """One use of a tool. The document changes as the pointer moves, and one undo takes all of it back."""

    two_ended = False
    """Whether, on the keyboard, one press begins it and a second ends it."""
    area: Area | None = None
    """The area that it has selected, if any."""

    def __init__(self, document: Document, cell: Cell) -> None:
        self._document, self._catalog, self._before = document, document.catalog, document.draft
        self._start = self._last = cell
        self._marked = False

    def _drawn(self, cell: Cell) -> Draft:
        raise NotImplementedError

    def go_to(self, cell: Cell) -> None:
        self._marked |= self._document.change(self._drawn(cell), same_stroke=self._marked)
        self._last = cell

    def finish(self) -> None:
        if self._document.draft == self._before:
            self.cancel()

    def cancel(self) -> None:
        if self._marked:
            self._document.take_back()


class Brushwork(Stroke):
    """A stroke that paints with a brush or, if it starts on what the brush paints, removes that."""

    def __init__(self, document: Document, cell: Cell, brush: Brush, mirror: str) -> None:
        super().__init__(document, cell)
        self._brush, self._mirror = brush, mirror
        self._lifting = is_painted(document.draft, brush, cell, document.catalog)

    def _over(self, draft: Draft, cells: Iterable[Cell]) -> Draft:
        for cell in cells:
            draft = painted(draft, self._brush, cell, self._catalog, self._mirror, self._lifting)
        return draft


class Freehand(Brushwork):
    def _drawn(self, cell: Cell) -> Draft:
        """Paint every cell on the line from the last one, however fast the pointer moved."""
        (row, col), down, right = self._last, cell[0] - self._last[0], cell[1] - self._last[1]
        steps = max(1, abs(down), abs(right))
        way = ((round(row + down * n / steps), round(col + right * n / steps)) for n in range(1, steps + 1))
        return self._over(self._document.draft, way)


class Rectangle(Brushwork):
    two_ended = True

    def _drawn(self, cell: Cell) -> Draft:
        """Holes stay, unless the rectangle is of holes or erases."""
        cells = cells_of(Area.round(self._start, cell).mask)
        floor = self._before.cells if self._brush.bundle else cells
        return self._over(self._before, (cell for cell in cells if cell in floor))


class Fill(Brushwork):
    def _drawn(self, cell: Cell) -> Draft:
        """Flood the connected cells that are alike on the brush's layer or, for the eraser and holes, on all."""
        draft, bundle = self._before, self._brush.bundle
        layers = [bundle.layer] if bundle else [*self._catalog.depths]

        def look(cell: Cell) -> list[object]:
            return [draft.token(PIECES, cell) == HOLE, *(draft.token(layer, cell) for layer in layers)]

        region = [self._start]
        for reached in region:
            near = (c for c in neighbours(reached) if 0 <= c[0] < draft.rows and 0 <= c[1] < draft.cols)
            region += [c for c in near if c not in region and look(c) == look(self._start)]
        return self._over(draft, sorted(region))


class Gates(Brushwork):
    def _drawn(self, cell: Cell) -> Draft:
        return with_gates(self._before, self._start, cell, self._mirror, self._catalog)


class Selecting(Stroke):
    two_ended = True

    def _drawn(self, cell: Cell) -> Draft:
        self.area = Area.round(self._start, cell).grown(self._before, self._catalog)
        return self._before


class Carrying(Stroke):
    """Dragging a selection or a pasted patch to another place."""

    two_ended = True

    def __init__(self, document: Document, cell: Cell, patch: Patch, home: Area, beneath: Draft) -> None:
        """`home` is where the patch lies while the pointer is at `cell`, and `beneath` the draft without it."""
        super().__init__(document, cell)
        self._patch, self._home, self._beneath = patch, home, beneath

    def _drawn(self, cell: Cell) -> Draft:
        self.area = self._home.moved(cell[0] - self._start[0], cell[1] - self._start[1], self._before)
        if self.area == self._home and self._beneath is not self._before:
            return self._before
        return self._patch.put(self._beneath, self.area, self._catalog)
