"""What matches: shapes, and the groups that they form on a board."""

from typing import Final

from msgspec.structs import force_setattr

from greenhouse.ecs import Cell, Mask, Value, beside, mask_of

REACH: Final = 7
"""The furthest that a shape may stretch from its top left."""


class Shape(Value):
    """Cells joined by their edges that match when they share a colour, as offsets from the top left."""

    cells: tuple[Cell, ...]

    def __post_init__(self) -> None:
        force_setattr(self, "cells", tuple((row, col) for row, col in self.cells))  # type: ignore[arg-type]
        if not self.cells or not all(0 <= offset <= REACH for cell in self.cells for offset in cell):
            raise ValueError(f"a shape's cells are offsets from its top left, each from 0 to {REACH}")
        whole, joined = mask_of(*self.cells), mask_of(self.cells[0])
        for _ in self.cells:
            joined |= beside(joined) & whole
        if joined != whole:
            raise ValueError("a shape's cells must be joined by their edges")


ACROSS: Final = Shape(((0, 0), (0, 1), (0, 2)))
DOWN: Final = Shape(((0, 0), (1, 0), (2, 0)))


class Group(Value):
    """Matches of one colour that share cells."""

    colour: str
    cells: tuple[Cell, ...]
    """The main run, then the other runs in run order, without repeats."""
    mask: Mask
    main: tuple[Cell, ...]
    """The longest run; empty where only a special's own shape matched."""
    crossing: Cell | None = None
    shapes: tuple[Shape, ...] = ()
    """The specials' shapes that are part of it."""

    @property
    def runs_across(self) -> bool:
        return bool(self.main) and self.main[0][0] == self.main[1][0]
