"""Cells, and sets of cells held as the bits of one integer.

Masks combine with `|`, `&` and `~`. A shift by 1 moves a mask one column, and a shift by `STRIDE` one row.
"""

from collections.abc import Iterable
from functools import cache
from typing import Final

Cell = tuple[int, int]
Mask = int

MAX_SIDE: Final = 16
# One spare bit ends each row, so a shift never carries a cell round to the next row.
STRIDE: Final = MAX_SIDE + 1

BIT: Final[dict[Cell, Mask]] = {
    (row, col): 1 << (row * STRIDE + col) for row in range(MAX_SIDE) for col in range(MAX_SIDE)
}
EVERYWHERE: Final[Mask] = sum(BIT.values())

_BY_LENGTH = {bit.bit_length(): (cell, bit) for cell, bit in BIT.items()}


def mask_of(*cells: Cell) -> Mask:
    """Cells beyond the largest board are left out."""
    mask = 0
    for cell in cells:
        mask |= BIT.get(cell, 0)
    return mask


def cells_of(mask: Mask) -> list[Cell]:
    """The cells of a mask in reading order."""
    cells = []
    try:
        mask &= EVERYWHERE
    except TypeError:
        raise not_a_mask("cells_of", mask) from None
    while mask:
        cell, bit = _BY_LENGTH[mask.bit_length()]
        cells.append(cell)
        mask ^= bit
    cells.reverse()
    return cells


def block(rows: Iterable[int], cols: Iterable[int]) -> Mask:
    columns = list(cols)
    return mask_of(*((row, col) for row in rows for col in columns))


def _span(middle: int, spread: int) -> range:
    return range(max(0, middle - spread), min(MAX_SIDE, middle + spread + 1))


@cache
def row_of(cell: Cell, spread: int = 0) -> Mask:
    """The cell's row, and `spread` rows on each side of it."""
    return block(_span(cell[0], spread), range(MAX_SIDE))


@cache
def column_of(cell: Cell, spread: int = 0) -> Mask:
    """The cell's column, and `spread` columns on each side of it."""
    return block(range(MAX_SIDE), _span(cell[1], spread))


def around(cell: Cell, radius: int = 1) -> Mask:
    """The square centred on the cell."""
    return row_of(cell, radius) & column_of(cell, radius)


def beside(mask: Mask) -> Mask:
    """Every cell that shares an edge with a cell of the mask."""
    try:
        return (mask << 1 | mask >> 1 | mask << STRIDE | mask >> STRIDE) & EVERYWHERE
    except TypeError:
        raise not_a_mask("beside", mask) from None


def not_a_mask(function: str, given: object) -> TypeError:
    """The error for a cell, or for several, given where a mask is wanted."""
    one = isinstance(given, tuple) and all(isinstance(part, int) for part in given)
    return TypeError(f"{function} takes a mask; write {f'mask_of({given!r})' if one else 'mask_of(*cells)'}")


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """Up, down, left, right. They may lie off the board."""
    row, col = cell
    return (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
