"""The label beside a path that is being traced."""

import math
from collections.abc import Iterator
from functools import lru_cache

from greenhouse.art import icons
from greenhouse.art.bed import FRAME
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import width_of
from greenhouse.art.pictures import Skin
from greenhouse.ecs import Cell
from greenhouse.effects.staging import middle
from greenhouse.language.words import number_text, words
from greenhouse.modes.weave.components import WeaveRules
from greenhouse.modes.weave.ghost import Ghost
from greenhouse.modes.weave.paths import ranks, tiles_ahead
from greenhouse.modes.weave.strand import tile_picture
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui import theme

_GLASS = Skin("#231c52", "#0e0b28", 0.97, theme.BRASS, 0.9, 0.1)
_HEIGHT = 3.2
"""The label's height, as a multiple of the size of its text."""
_MARGIN = 0.04

# What a place costs, on top of its distance in cells from the end of the path.
_OVER_THE_PATH, _OVER_A_CHOICE, _OVER_A_TILE = math.inf, 60, 4
_BESIDE_THE_BOARD, _OVER_THE_CAPTION = 3, 40


class PathTag:
    """Says what a path would become and score, and how far it is from another rank. It is placed where it
    hides least.
    """

    def __init__(self, board: LiveBoard, ghost: Ghost | None, window: Rect, text_size: int) -> None:
        view, level, path = board.view, board.game.level, board.marks.path
        self._ghost, self._catalog = ghost, level.catalog
        tiles = ranks(board.game.world)
        ahead = tiles_ahead(tiles, path)
        self._line, self._colour = _prospect(
            board.game.world[WeaveRules].tiles_to_gain(len(path)), bool(ahead)
        )
        self._points = number_text(ghost.points, "+,") if ghost else ""

        # It must fit under the board, the one place that is left when a path takes every tile.
        below = window.bottom - view.pixel(0, level.rows + FRAME)[1]
        self._size = max(1, min(text_size, int(below / _HEIGHT)))
        widest = max((level.cols - 2 * _MARGIN) * view.cell, window.width / 3)
        while (extent := self._extent())[0] > widest and self._size > 1:
            self._size -= 1
        choices = (*ahead, *((*ghost.links, ghost.cell) if ghost else ()))
        warnings = ((0, col) for col in range(level.cols))
        costs = dict.fromkeys((*tiles, *warnings), _OVER_A_TILE) | dict.fromkeys(choices, _OVER_A_CHOICE)
        x, y = _best_place(
            (extent[0] / view.cell, extent[1] / view.cell),
            Rect(0, 0, level.cols, level.rows),
            Rect(*view.point(window.x, window.y), window.width / view.cell, window.height / view.cell),
            tuple((costs | dict.fromkeys(path, _OVER_THE_PATH)).items()),
            path[-1],
        )
        self.rect = Rect(*view.pixel(x, y), *extent)

    @property
    def _large(self) -> int:
        return round(self._size * 1.3)

    @property
    def _indent(self) -> float:
        return self._size * (_HEIGHT if self._ghost else 0.7)

    def _extent(self) -> tuple[float, float]:
        text = max(width_of(self._line, "bold", self._size), width_of(self._points, "bold", self._large))
        return self._indent + text + self._size * 0.7, self._size * (_HEIGHT if self._ghost else 2)

    def draw(self, canvas: Canvas) -> None:
        rect, size = self.rect, self._size
        x, y = rect.x + self._indent, rect.centre[1]
        canvas.box(rect, _GLASS, size * 0.7)
        if self._ghost:
            place, side = (round(rect.x + rect.height / 2), round(y)), rect.height * 0.82
            tile = tile_picture(self._ghost.rank, self._catalog)
            canvas.picture(tile, *place, side * 0.86)
            canvas.picture(icons.DASHED, *place, side)
            canvas.figures(self._points, x, y - size * 0.6, "bold", self._large, theme.ACCENT, anchor=0)
            y += size * 0.72
        canvas.text(self._line, x, y, "bold", size, self._colour, anchor=0)


def _prospect(wanted: int | None, can_go_on: bool) -> tuple[str, str]:
    """What to say of the next rank, and in what colour. A path with nowhere to go is promised nothing."""
    if wanted is None:
        return words("weave_tag.no_more"), theme.GOOD
    if not can_go_on:
        return words("weave_tag.short", tiles=wanted), theme.MUTED
    return words("weave_tag.more", tiles=wanted), theme.GOOD if wanted == 1 else theme.INK


@lru_cache(maxsize=1)
def _best_place(
    extent: tuple[float, float], board: Rect, window: Rect, costs: tuple[tuple[Cell, float], ...], end: Cell
) -> tuple[float, float]:
    """The top left corner of the cheapest place for the label. Everything is measured in cells."""
    cost_of = dict(costs)

    def cost(place: Rect) -> float:
        rows = range(math.floor(place.y), math.ceil(place.bottom))
        cols = range(math.floor(place.x), math.ceil(place.right))
        covered = sum(cost_of.get((row, col), 0) for row in rows for col in cols)
        outside = _OVER_THE_CAPTION if place.y > board.bottom else _BESIDE_THE_BOARD * (place.x > board.right)
        return covered + outside + math.dist(place.centre, middle(end))

    return min(_places(*extent, board, window, middle(end)[0]), key=cost)[:2]


def _places(width: float, height: float, board: Rect, window: Rect, near: float) -> Iterator[Rect]:
    """The places to try: under the board, on it, and to its right. The HUD has the other two sides."""
    under = max(window.x, min(near - width / 2, window.right - width))
    yield Rect(under, board.bottom + FRAME, width, height)
    lefts = [near - width / 2, *(col + _MARGIN for col in range(int(board.width)))]
    lefts = [max(_MARGIN, min(left, board.right - _MARGIN - width)) for left in lefts]
    for left in (*lefts, board.right + FRAME + _MARGIN):
        for row in range(1, int(board.height) + 1):
            place = Rect(left, row - _MARGIN - height, width, height)
            if place.y >= board.y and place.right <= window.right:
                yield place
