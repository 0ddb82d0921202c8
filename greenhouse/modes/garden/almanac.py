"""Every piece's card, in one place."""

from functools import partial

from greenhouse.art.pieces import piece_picture
from greenhouse.components.traits import Colour
from greenhouse.files.words import words
from greenhouse.model.catalog import Catalog
from greenhouse.model.declarations import Piece
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.piece_card import PieceCard, with_cards
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Row
from greenhouse.ui.widgets.controls import Button
from greenhouse.ui.widgets.ornaments import Divider
from greenhouse.ui.widgets.text import Title


class Almanac(Dialog):
    starts_at_the_top = True
    width = 680

    def body(self) -> list[Widget | None]:
        catalog = self.services.catalog.for_mode("garden")
        return [
            Title(words("almanac.title")),
            Divider(),
            Row(*(self._entry(p, catalog) for p in with_cards(catalog)), least=200, gap=8),
        ]

    def _entry(self, piece: Piece, catalog: Catalog) -> Button:
        picture = piece_picture(piece.make(Colour("azure")) if piece.coloured else piece.make(), catalog)
        return Button(piece.title, partial(self._open, piece, catalog), picture=picture)

    def _open(self, piece: Piece, catalog: Catalog) -> None:
        self.screens.push(PieceCard(self.services, piece, catalog))
