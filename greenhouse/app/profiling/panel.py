"""Draws the frame-stats HUD's panel from the top down: buttons, lines of text, a graph and the systems' bars."""

import textwrap
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from greenhouse.app.profiling.pages import LETTERS, cut_to
from greenhouse.art.canvas import Canvas, Rect, cached_drawing
from greenhouse.art.colour import Field
from greenhouse.art.lettering import width_of
from greenhouse.art.pictures import Skin
from greenhouse.ui import theme

BUDGET = 1 / 60
GRAPHED = 120
"""How many frames the graph shows."""
SLOW_MS = 4
"""A quarter of the budget. No bar is red below it."""
_LINES = 52
_LINE_HEIGHT = 1.17
_NAME_LETTERS = 14
_UPDATE, _DRAW, _WHOLE_FRAME = "#7fd4ff", "#8fe6a0", "#2c4348"
_GLASS = Skin("#040e11", "#040e11", 0.95)


def _type_size(window: tuple[int, int]) -> int:
    return max(9, min(22, int(window[1] / _LINES / _LINE_HEIGHT)))


def panel_rect(window: tuple[int, int]) -> Rect:
    """Against the window's right edge."""
    width = round(width_of("0", "mono", _type_size(window)) * (LETTERS + 2))
    return Rect(window[0] - width, 0, width, window[1])


class HudPanel:
    """One drawing of the panel. Each method adds something under what is there already."""

    def __init__(self, canvas: Canvas, window: tuple[int, int]) -> None:
        self._canvas, self._size, rect = canvas, _type_size(window), panel_rect(window)
        self._left, self._width = rect.x + self._size * 0.6, rect.width - self._size * 1.2
        self._y, self._bottom = self._size * 0.4, rect.bottom
        canvas.box(rect, _GLASS, 1)

    def strip(self, lines: float = 1) -> Rect:
        """Take the next so many lines' worth of room."""
        area = Rect(self._left, self._y, self._width, self._size * _LINE_HEIGHT * lines)
        self._y += area.height
        return area

    def write(self, lines: Iterable[str], colour: str = theme.INK) -> None:
        for line in lines:
            ink = theme.DANGER if line.startswith("FAULT") else colour
            fits = len(line) <= LETTERS
            for part in [line] if fits else textwrap.wrap(line, LETTERS, subsequent_indent=" ", max_lines=6):
                self._canvas.figures(part, self._left, self.strip().centre[1], "mono", self._size, ink, 0)

    def buttons(self, labels: Sequence[str]) -> list[Rect]:
        """Three to a row. Returns their places."""
        places = []
        for number, label in enumerate(labels):
            if number % 3 == 0:
                x, y, width, height = self.strip(1.45)
            places.append(Rect(x + width / 3 * (number % 3), y, width / 3, height))
            _button(self._canvas, places[-1], label, self._size - 1)
        self.strip(0.3)
        return places

    def graph(self, times: Field, held: int | None = None) -> None:
        """The game's work in colour, over each frame's whole length in grey. The line is the 60 Hz budget.

        `times` is from `times_of`, and `held` is the place of a frame to mark.
        """
        canvas, area = self._canvas, self.strip(4)
        scale, width = area.height / (2.2 * BUDGET), area.width / GRAPHED
        whole, update, draw, *_ = times * scale
        bars = np.full((len(whole), 4), width)
        bars[:, 0] = area.x + np.arange(len(whole)) * width
        canvas.fill(area, "#0d1f24")
        for heights, colour in ((whole, _WHOLE_FRAME), (update + draw, _DRAW), (update, _UPDATE)):
            bars[:, 3] = np.minimum(heights, area.height)
            bars[:, 1] = area.bottom - bars[:, 3]
            canvas.fill_many(bars, colour)
        if held is not None:
            height = min(area.height, float(update[held] + draw[held]))
            canvas.fill(Rect(area.x + held * width, area.bottom - height, width, height), theme.DANGER)
        canvas.fill(Rect(area.x, round(area.bottom - BUDGET * scale), area.width, 1), theme.ACCENT)
        y = self.strip(1.3).centre[1]
        for place, (name, colour) in enumerate(
            (("update", _UPDATE), ("draw", _DRAW), ("16.7 ms", theme.ACCENT))
        ):
            canvas.text(name, area.x + area.width * (place + 0.5) / 3, y, "mono", self._size, colour)

    def systems(self, medians: Mapping[str, float | None], culprits: Collection[str]) -> None:
        """A bar for each system's milliseconds, in two columns that are squeezed to fit. None is for one that has not run."""
        rows, line = -(-len(medians) // 2), self._size * _LINE_HEIGHT
        squeeze = max(0.5, min(1, (self._bottom - self._y) / (line * (rows + 0.3))))
        first = Rect(self._left, self._y, self._width * 0.485, line * squeeze)
        canvas, size = self._canvas, round(self._size * squeeze)
        cells = _two_columns(first, self._width * 0.515, len(medians))
        longest = max(SLOW_MS, *filter(None, medians.values()), 0)
        for (x, y, width, height), (name, ms) in zip(cells, medians.items(), strict=True):
            if ms and (bar := width * ms / longest - 1) > 0:
                colour = "#8a3a30" if name in culprits and ms >= SLOW_MS else "#1f5560"
                canvas.fill(Rect(x + 0.5, y + 0.5, bar, height - 1), colour)
            canvas.figures(
                "-" if ms is None else f"{ms:.2f}", x + width, y + height / 2, "mono", size, theme.INK, 1
            )
        _names(canvas, tuple(medians), cells, size)


@lru_cache(maxsize=1)
def _two_columns(first: Rect, apart: float, count: int) -> tuple[Rect, ...]:
    places = (divmod(number, -(-count // 2)) for number in range(count))
    return tuple(
        first._replace(x=first.x + col * apart, y=first.y + row * first.height) for col, row in places
    )


@cached_drawing
def _button(canvas: Canvas, place: Rect, label: str, size: int) -> None:
    canvas.box(place.inset(1.5), theme.BUTTON, 4)
    canvas.text(label, *place.centre, "sans", size, theme.INK)


@cached_drawing
def _names(canvas: Canvas, names: tuple[str, ...], cells: tuple[Rect, ...], size: int) -> None:
    for name, cell in zip(names, cells, strict=True):
        canvas.text(cut_to(name, _NAME_LETTERS), cell.x, cell.centre[1], "mono", size, theme.INK, 0)
