"""A card for each piece, shown when it first appears."""

from greenhouse.components.traits import Plain
from greenhouse.files.words import words
from greenhouse.model import Catalog, Level, Piece
from greenhouse.play.demos import demo_game
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Label, Title, Widget
from greenhouse.ui.widgets.demo_board import DemoBoard


def with_cards(catalog: Catalog) -> list[Piece]:
    """Plain gems all behave alike, so they share the first one's card."""
    gems = [piece for piece in catalog.pieces if Plain in piece.make()]
    return [piece for piece in catalog.pieces if piece.glyph is not None and piece not in gems[1:]]


def met_in(level: Level) -> list[Piece]:
    names = {level.catalog.of(bundle).name for _, bundle in level.layout} | set(level.specials)
    names |= {goal.subject for goal in level.goals if goal.subject}
    return [piece for piece in with_cards(level.catalog) if piece.name in names and Plain not in piece.make()]


class PieceCard(Dialog):
    def __init__(self, services: Services, piece: Piece, catalog: Catalog, new: bool = False) -> None:
        super().__init__(services)
        self.piece, self._new = piece, new
        self.demo = DemoBoard(*demo_game(piece, catalog))

    def body(self) -> list[Widget | None]:
        new = Label(words("intro.new_piece"), theme.SMALL) if self._new else None
        return [new, Title(self.piece.title), self.demo, Label(self.piece.rule)]

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.got_it" if self._new else "button.back"), self.back, primary=True)]

    def back(self) -> None:
        self.services.profile.first_time(f"piece.{self.piece.name}")
        super().back()
