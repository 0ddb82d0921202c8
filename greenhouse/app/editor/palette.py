"""The editor's palette, in which a brush is chosen along with its mirroring, colour and number."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from greenhouse.app.editor.swatch import Swatch, brush_name
from greenhouse.components.traits import Colour
from greenhouse.files.shipped import shipped_table
from greenhouse.language.words import words, words_or
from greenhouse.levels.tokens import counter_of, number_of
from greenhouse.model import Catalog, Piece, looks_of
from greenhouse.ui import theme
from greenhouse.ui.widgets import Column, Row, Widget
from greenhouse.ui.widgets.boxes import rows_of
from greenhouse.ui.widgets.options import Stepper
from greenhouse.ui.widgets.text import Fitted
from greenhouse.workshop.brushes import MIRRORS, Brush, brushes, loaded

GROUP = replace(theme.SMALL, size=14)
IN_HAND = replace(GROUP, colour=theme.ACCENT)


def _grouped(catalog: Catalog) -> dict[tuple[str, str], list[Brush]]:
    """The brushes in groups. Each key is the text key of the group's heading, and the name of its mod, if any."""
    shipped = shipped_table("brushes")
    titles = {name: (group, "") for group, names in shipped.items() for name in names}
    order = [*titles]
    for mod in (installed.mod for installed in catalog.mods):
        own = (*mod.pieces, *(piece for mode in mod.modes for piece in mode.pieces))
        titles |= {piece.name: ("mod", mod.name) for piece in own}
    named = [
        (catalog.of(brush.bundle).name if brush.bundle else brush.tool, brush) for brush in brushes(catalog)
    ]
    groups: dict[tuple[str, str], list[Brush]] = {}
    for name, brush in sorted(named, key=lambda entry: [*order, entry[0]].index(entry[0])):
        groups.setdefault(titles.get(name, ("others", "")), []).append(brush)
    return groups


class Palette:
    def __init__(self, catalog: Catalog, changed: Callable[[], None], picked: Callable[[], None]) -> None:
        self.catalog, self._changed, self._picked = catalog, changed, picked
        self._groups = _grouped(catalog)
        self._brushes = [brush for group in self._groups.values() for brush in group]
        self.chosen = 1
        self._places = {"mirror": 0, "colour": 0, "number": 0}

    @property
    def brush(self) -> Brush:
        return self._loaded(self.chosen)

    @property
    def mirror(self) -> str:
        return MIRRORS[self._places["mirror"]]

    @property
    def _piece(self) -> Piece | None:
        return self._piece_of(self._brushes[self.chosen])

    def _piece_of(self, brush: Brush) -> Piece | None:
        return self.catalog.of(brush.bundle) if brush.bundle else None

    def choose(self, place: int) -> None:
        """Choose a brush by its index. The number is kept only if the brush paints the same piece as the last."""
        before, self.chosen = self._piece, place % len(self._brushes)
        if self._piece is not before:
            self._places["number"] = 0
        self._picked()

    def take_up(self, found: Brush) -> None:
        """Choose the brush, colour and number that would paint what was found on the bed."""
        if found in self._brushes and found.tool != "piece":
            self.chosen = self._brushes.index(found)
        elif thing := found.bundle:
            piece = self.catalog.of(thing)
            own = [place for place, brush in enumerate(self._brushes) if self._piece_of(brush) is piece]
            looks = (
                place for place, look in zip(own, looks_of(piece), strict=False) if look in thing.components
            )
            self.chosen = next(looks, own[0])
            self._places["number"] = min(99, number_of(thing, piece) or 0)
            if piece.coloured:
                colour = thing.get(Colour)
                self._places["colour"] = self.catalog.colours.index(colour.name) + 1 if colour else 0
        self._picked()

    def _loaded(self, place: int) -> Brush:
        colour = (None, *self.catalog.colours)[self._places["colour"]]
        number = self._places["number"] * (place == self.chosen)
        return loaded(self._brushes[place], self.catalog, colour, number or None)

    def build(self, across: int) -> Widget:
        lines: list[Widget | None] = []
        places = iter(range(len(self._brushes)))
        for (key, mod), group in self._groups.items():
            title = words(f"brush.{key}", name=mod)
            cells = [
                Swatch(self._loaded(n), self.catalog, n == self.chosen, partial(self.choose, n))
                for n in islice(places, len(group))
            ]
            in_hand = self._brushes[self.chosen] in group
            heading = (
                words("brush.in_hand", group=title, name=brush_name(self.brush, self.catalog))
                if in_hand
                else title
            )
            lines.append(Fitted(partial(str, heading), 1, IN_HAND if in_hand else GROUP))
            lines += rows_of(cells, across, gap=3)
        return Column(*lines, self._options(), gap=1)

    def _options(self) -> Widget:
        """The row of options. It keeps a place for each even if the brush has no use for it, so that nothing moves."""
        piece = self._piece if self.brush.tool == "piece" else None
        numbers = map(str, range(1, min(piece.most if piece else 0, 99) + 1))
        return Row(
            self._option("mirror", [words(f"editor.mirror_{way}") for way in MIRRORS]),
            self._option(
                "colour", [words("editor.dealt"), *(words_or(f"colour.{c}", c) for c in self.catalog.colours)]
            )
            if piece and piece.coloured
            else Widget(),
            self._option("number", [words("editor.usual"), *numbers])
            if piece and counter_of(piece)
            else Widget(),
            gap=3,
        )

    def _option(self, name: str, labels: Sequence[str]) -> Widget:
        def turn(by: int) -> None:
            self._places[name] = (self._places[name] + (by or 1)) % len(labels)
            self._changed()

        title = words(f"editor.{name}_option")
        return Column(
            Fitted(partial(str, title), 1, GROUP), Stepper(title, labels[self._places[name]], turn), gap=1
        )
