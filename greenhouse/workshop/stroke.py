from greenhouse.ecs import Cell
from greenhouse.workshop.brushes import Brush, is_painted, painted
from greenhouse.workshop.document import Document


class Stroke:
    """One press and drag of a brush. It is undone whole."""

    def __init__(self, document: Document, brush: Brush, mirror: str, cell: Cell) -> None:
        self._document, self._brush, self._mirror, self._last = document, brush, mirror, cell
        self._lifting = is_painted(document.draft, brush, cell, document.catalog)
        self._marked = False
        self.paint_to(cell)

    def paint_to(self, cell: Cell) -> None:
        """Every cell on the way, however fast the pointer went."""
        last, draft = self._last, self._document.draft
        steps = max(1, abs(cell[0] - last[0]), abs(cell[1] - last[1]))
        for step in range(1, steps + 1):
            row, col = (round(old + (new - old) * step / steps) for old, new in zip(last, cell, strict=True))
            draft = painted(
                draft, self._brush, (row, col), self._document.catalog, self._mirror, self._lifting
            )
        self._marked |= self._document.change(draft, same_stroke=self._marked)
        self._last = cell
