"""The almanac: the player's reference to pieces and pairings."""

from functools import partial

from greenhouse.art import icons
from greenhouse.art.pieces import sample_picture
from greenhouse.language.words import translate, words
from greenhouse.model import Catalog, Piece
from greenhouse.modes.garden.celebrations import Dawn
from greenhouse.modes.garden.notebook import BOOK, Notebook
from greenhouse.modes.garden.pairings import Pairings, pairings_in
from greenhouse.modes.garden.restoration import Restoration
from greenhouse.modes.garden.wings import wings
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.piece_card import PieceCard, with_cards
from greenhouse.ui.presenters import presenter_of
from greenhouse.ui.widgets import Button, Divider, Row, Title, Widget


class Almanac(Dialog):
    """A dialog with a button for each piece's card, and for the pairings, the notebook and other games' pages."""

    starts_at_the_top = True
    width = 680

    def body(self) -> list[Widget | None]:
        catalog = self.services.catalog.for_mode("garden")
        modes = self.services.catalog.modes.values()
        return [
            Title(words("almanac.title")),
            Divider(),
            Row(
                Button(
                    words("notebook.title"), lambda: self.screens.push(Notebook(self.services)), picture=BOOK
                ),
                Button(
                    words("almanac.pairings"),
                    lambda: self.screens.push(Pairings(self.services, catalog)),
                    picture=pairings_in(catalog)[0].picture(catalog),
                ),
                Button(words("occasion.again"), self._dawn, picture=icons.STAR)
                if self._may_see_the_dawn()
                else None,
                *(page for mode in modes for page in presenter_of(mode).almanac_pages(self.services)),
                least=200,
                gap=8,
            ),
            Row(*(self._entry(p, catalog) for p in with_cards(catalog)), least=200, gap=8),
        ]

    def _may_see_the_dawn(self) -> bool:
        """Whether to offer the ending again. Not in a pause menu, since the ending leaves for the main menu."""
        in_play = self.screens.visible()[0].scenery().bed is not None
        return not in_play and Restoration(self.services).is_finished(wings()[-1])

    def _dawn(self) -> None:
        self.screens.push(Dawn(self.services))

    def _entry(self, piece: Piece, catalog: Catalog) -> Button:
        picture = sample_picture(piece, catalog)
        return Button(translate(piece.title), partial(self._open, piece, catalog), picture=picture)

    def _open(self, piece: Piece, catalog: Catalog) -> None:
        self.screens.push(PieceCard(self.services, piece, catalog))
