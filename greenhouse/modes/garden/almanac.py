"""Every piece's card, in one place."""

from functools import partial

from greenhouse.art.pieces import piece_picture
from greenhouse.components.traits import Colour
from greenhouse.files.words import words
from greenhouse.model import Catalog, Piece
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.piece_card import PieceCard, with_cards
from greenhouse.ui.widgets import Button, Divider, Row, Title, Widget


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
