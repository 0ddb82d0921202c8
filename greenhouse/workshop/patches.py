"""Selecting, copying, flipping and pasting rectangles of a draft."""

from __future__ import annotations

from dataclasses import dataclass, replace

from greenhouse.ecs import Cell, Mask, Value, block, cells_of, footprint, mask_of
from greenhouse.levels.draft import Draft, Tokens
from greenhouse.levels.tokens import write_token
from greenhouse.model import Catalog
from greenhouse.pieces.gate import GATE
from greenhouse.workshop.brushes import bundle_at, emptied, everything_on, mirrored, things_on
from greenhouse.workshop.gates import gates_on, with_copied_gates


class Area(Value):
    """A rectangle of cells."""

    top: int
    left: int
    rows: int
    cols: int

    @classmethod
    def round(cls, *cells: Cell) -> Area:
        """The smallest area that holds these cells."""
        rows, cols = zip(*cells, strict=True)
        return cls(min(rows), min(cols), max(rows) - min(rows) + 1, max(cols) - min(cols) + 1)

    @classmethod
    def whole(cls, draft: Draft) -> Area:
        return cls(0, 0, draft.rows, draft.cols)

    @property
    def mask(self) -> Mask:
        return block(range(self.top, self.top + self.rows), range(self.left, self.left + self.cols))

    def holds(self, cell: Cell) -> bool:
        return bool(self.mask & mask_of(cell))

    def moved(self, down: int, right: int, draft: Draft) -> Area:
        """The area shifted, stopping at the edge of the bed."""
        top = max(0, min(self.top + down, draft.rows - self.rows))
        return Area(top, max(0, min(self.left + right, draft.cols - self.cols)), self.rows, self.cols)

    def grown(self, draft: Draft, catalog: Catalog) -> Area:
        """The area enlarged until it cuts through no large piece."""
        things = everything_on(draft, catalog)
        cut = (cells for placed in things if (cells := footprint(*placed)) & self.mask)
        on_the_bed = block(range(draft.rows), range(draft.cols))
        wider = Area.round(
            *cells_of(self.mask), *(cell for cells in cut for cell in cells_of(cells & on_the_bed))
        )
        return self if wider == self else wider.grown(draft, catalog)


@dataclass(frozen=True)
class Patch:
    """A copy of what is in an area.

    Its cells count from its own top left, and a large piece is in all of its cells.
    """

    rows: int
    cols: int
    tokens: Tokens
    exits: tuple[Cell, ...]
    entries: tuple[Cell, ...]

    @classmethod
    def of(cls, draft: Draft, area: Area, catalog: Catalog) -> Patch:
        tokens = dict(draft.tokens)
        for layer in catalog.depths:
            for cell, thing in things_on(draft, layer, catalog).items():
                tokens |= {
                    (layer, part): draft.token(layer, cell) for part in cells_of(footprint(cell, thing))
                }
        within = {cell: (cell[0] - area.top, cell[1] - area.left) for cell in cells_of(area.mask)}
        return cls(
            area.rows,
            area.cols,
            {(layer, within[cell]): token for (layer, cell), token in tokens.items() if cell in within},
            tuple(within[cell] for cell in draft.listed_exits if cell in within),
            tuple(within[cell] for cell in draft.entry_cells if cell in within),
        )

    @property
    def _alone(self) -> Draft:
        return Draft({}, self.rows, self.cols, self.tokens)

    def flipped(self, down: bool, catalog: Catalog) -> Patch:
        """Flipped top to bottom if `down`, or else left to right. Arrows turn with it."""

        def image(cell: Cell) -> Cell:
            return (self.rows - 1 - cell[0], cell[1]) if down else (cell[0], self.cols - 1 - cell[1])

        tokens = {}
        for (layer, cell), token in self.tokens.items():
            thing = bundle_at(self._alone, layer, cell, catalog)
            turned = thing and mirrored(thing, catalog, (down, not down))
            tokens[layer, image(cell)] = write_token(turned, catalog) if turned and turned != thing else token
        return Patch(self.rows, self.cols, tokens, (*map(image, self.exits),), (*map(image, self.entries),))

    def put(self, draft: Draft, area: Area, catalog: Catalog) -> Draft:
        """The draft with the patch pasted over an area.

        A seed entry there stays, since it belongs to a whole column.
        """

        def placed(cell: Cell) -> Cell:
            return cell[0] + area.top, cell[1] + area.left

        draft, gates = emptied(draft, area.mask, catalog), gates_on(self._alone, catalog)
        tokens = {
            (layer, placed(cell)): token
            for (layer, cell), token in self.tokens.items()
            if layer != GATE.layer or cell not in gates
        }
        draft = replace(draft, tokens={**draft.tokens, **tokens})
        draft = with_copied_gates(draft, {placed(cell): gate for cell, gate in gates.items()}, catalog)
        if self.exits:
            draft = draft.with_seeds(exits=[*draft.exits, *map(placed, self.exits)])
        if self.entries:
            lanes = [*draft.entries, *(draft.lane(placed(cell)) for cell in self.entries)]
            draft = draft.with_seeds(lanes, None if draft.exits else "bottom")
        return draft


def without(draft: Draft, area: Area, catalog: Catalog) -> Draft:
    """The draft with everything removed that a patch of this area would hold."""
    if lanes := {draft.lane(cell) for cell in draft.entry_cells if area.holds(cell)}:
        draft = draft.with_seeds({*draft.entries} - lanes)
    return emptied(draft, area.mask, catalog)
