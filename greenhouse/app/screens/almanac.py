"""A card for each piece, shown when it first appears; together they are the almanac."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from greenhouse.art.pieces import piece_picture
from greenhouse.components.traits import Colour, Plain
from greenhouse.files.words import words
from greenhouse.model.catalog import Catalog
from greenhouse.model.declarations import Piece
from greenhouse.model.level import Level
from greenhouse.play.demos import demo_game
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Row
from greenhouse.ui.widgets.controls import Button
from greenhouse.ui.widgets.demo_board import DemoBoard
from greenhouse.ui.widgets.ornaments import Divider
from greenhouse.ui.widgets.text import Label, Title

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell


def with_cards(catalog: Catalog) -> list[Piece]:
    """Plain gems all behave alike, so they share the first one's card."""
    gems = [piece for piece in catalog.pieces if Plain in piece.make()]
    return [piece for piece in catalog.pieces if piece.glyph is not None and piece not in gems[1:]]


def met_in(level: Level) -> list[Piece]:
    names = {level.catalog.of(bundle).name for _, bundle in level.layout} | set(level.specials)
    names |= {goal.subject for goal in level.goals if goal.subject}
    return [piece for piece in with_cards(level.catalog) if piece.name in names and Plain not in piece.make()]


class PieceCard(Dialog):
    def __init__(self, shell: Shell, piece: Piece, catalog: Catalog, new: bool = False) -> None:
        super().__init__(shell)
        self.piece, self._new = piece, new
        self.demo = DemoBoard(*demo_game(piece, catalog))

    def body(self) -> list[Widget | None]:
        new = Label(words("almanac.new"), theme.SMALL) if self._new else None
        return [new, Title(self.piece.title), self.demo, Label(self.piece.rule)]

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.got_it" if self._new else "button.back"), self.back, primary=True)]

    def back(self) -> None:
        self.shell.profile.first_time(f"piece.{self.piece.name}")
        super().back()


class Almanac(Dialog):
    starts_at_the_top = True
    width = 680

    def body(self) -> list[Widget | None]:
        catalog = self.shell.catalog.for_mode("garden")
        return [
            Title(words("almanac.title")),
            Divider(),
            Row(*(self._entry(p, catalog) for p in with_cards(catalog)), least=200, gap=8),
        ]

    def _entry(self, piece: Piece, catalog: Catalog) -> Button:
        picture = piece_picture(piece.make(Colour("azure")) if piece.coloured else piece.make(), catalog)
        return Button(piece.title, partial(self._open, piece, catalog), picture=picture)

    def _open(self, piece: Piece, catalog: Catalog) -> None:
        self.shell.push(PieceCard(self.shell, piece, catalog))
