"""Choosing a brush, and its mirror, colour and number."""

from collections.abc import Callable, Sequence
from functools import partial

from greenhouse.app.editor.swatch import Swatch, brush_name
from greenhouse.files.words import words
from greenhouse.levels.tokens import counter_of
from greenhouse.model import Catalog
from greenhouse.ui.widgets import Column, Option, Row, Widget
from greenhouse.workshop.brushes import MIRRORS, Brush, brushes, loaded


class Palette:
    def __init__(self, catalog: Catalog, changed: Callable[[], None]) -> None:
        self._catalog = catalog
        self._changed = changed
        self._brushes = brushes(catalog)
        self.chosen = 1
        self._places = {"mirror": 0, "colour": 0, "number": 0}

    @property
    def brush(self) -> Brush:
        return self._loaded(self.chosen)

    @property
    def mirror(self) -> str:
        return MIRRORS[self._places["mirror"]]

    def choose(self, place: int) -> None:
        """A number is kept between the brushes of one piece, such as a gate's two ends."""
        before = brush_name(self.brush, self._catalog)
        self.chosen = place % len(self._brushes)
        if brush_name(self.brush, self._catalog) != before:
            self._places["number"] = 0
        self._changed()

    def _loaded(self, place: int) -> Brush:
        colour = (None, *self._catalog.colours)[self._places["colour"]]
        return loaded(
            self._brushes[place],
            self._catalog,
            colour,
            self._places["number"] * (place == self.chosen) or None,
        )

    def build(self, across: int) -> Widget:
        catalog = self._catalog
        cells: list[Widget] = [
            Swatch(self._loaded(n), catalog, n == self.chosen, partial(self.choose, n))
            for n in range(len(self._brushes))
        ]
        cells += [Widget() for _ in range(-len(cells) % across)]
        piece = catalog.of(self.brush.bundle) if self.brush.bundle else None
        extra = [
            self._option("colour", [words("editor.dealt"), *catalog.colours])
            if piece and piece.coloured
            else None,
            self._option("number", [words("editor.usual"), *map(str, range(1, min(piece.most, 99) + 1))])
            if piece and counter_of(piece)
            else None,
        ]
        rows = (Row(*cells[start : start + across], gap=3) for start in range(0, len(cells), across))
        return Column(
            *rows, self._option("mirror", [words(f"editor.mirror_{way}") for way in MIRRORS]), *extra, gap=3
        )

    def _option(self, name: str, labels: Sequence[str]) -> Option:
        def turn(by: int) -> None:
            self._places[name] = (self._places[name] + (by or 1)) % len(labels)
            self._changed()

        return Option(words(f"editor.{name}_option"), labels[self._places[name]], turn)
