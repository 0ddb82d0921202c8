"""Finds room for rectangles in a square texture atlas."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

_STEP = 8
"""Widths are rounded up to a multiple of this, which keeps the search short."""


class Skyline:
    """Each rectangle goes as near to the top as it can. Packing in rows wastes half the room on our mix of sizes."""

    def __init__(self, side: int) -> None:
        self._side, self._area = side, 0
        self._filled_to = np.zeros(side // _STEP, np.int32)

    @property
    def use(self) -> float:
        """The share of the square that is covered."""
        return self._area / self._side**2

    def place(self, width: int, height: int) -> tuple[int, int] | None:
        """Take room for a rectangle, and return its top left corner. None if there is no room."""
        if (columns := -(-width // _STEP)) > len(self._filled_to):
            return None
        tops = sliding_window_view(self._filled_to, columns).max(axis=1)
        y = int(tops[first := int(tops.argmin())])
        if y + height > self._side:
            return None
        self._filled_to[first : first + columns] = y + height
        self._area += width * height
        return first * _STEP, y
