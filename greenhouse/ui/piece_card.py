"""The card that introduces a piece with a demonstration, when the player first meets it."""

from greenhouse.components.moves import Swap
from greenhouse.components.traits import Plain
from greenhouse.game import Engine
from greenhouse.language.words import translate, words
from greenhouse.model import Catalog, Level, Piece
from greenhouse.play.demos import demo_game, encore
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Label, Title, Widget
from greenhouse.ui.widgets.demo_board import DemoBoard


def with_cards(catalog: Catalog) -> list[Piece]:
    """The pieces that have a card. Plain gems all behave alike, so they share the first one's."""
    gems = [piece for piece in catalog.pieces if Plain in piece.make()]
    return [piece for piece in catalog.pieces if piece.glyph is not None and piece not in gems[1:]]


def met_in(level: Level) -> list[Piece]:
    """The pieces with cards that can appear on this level, apart from plain gems."""
    names = {level.catalog.of(bundle).name for _, bundle in level.layout} | set(level.specials)
    names |= {goal.subject for goal in level.goals if goal.subject} | level.produced
    return [piece for piece in with_cards(level.catalog) if piece.name in names and Plain not in piece.make()]


class MadeThenUsed(DemoBoard):
    """A demonstration in two moves: one swap makes a special, and another fires it."""

    def __init__(self, game: Engine, making: Swap, using: Swap) -> None:
        super().__init__(game, making)
        self._making, self._using = making, using

    def update(self, dt: float) -> None:
        had_played = self.played
        super().update(dt)
        if had_played and not self.played:
            self._move = self._making
        elif had_played and self._move is self._making and self.board.settled:
            self._move, self.played = self._using, False


class PieceCard(Dialog):
    def __init__(self, services: Services, piece: Piece, catalog: Catalog, new: bool = False) -> None:
        super().__init__(services)
        self.piece, self._new = piece, new
        game, swap = demo_game(piece, catalog)
        using = encore(game, swap, piece)
        self.demo = MadeThenUsed(game, swap, using) if using else DemoBoard(game, swap)

    def body(self) -> list[Widget | None]:
        new = Label(words("intro.new_piece"), theme.SMALL) if self._new else None
        return [new, Title(translate(self.piece.title)), self.demo, Label(translate(self.piece.rule))]

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.got_it" if self._new else "button.back"), self.back, primary=True)]

    def back(self) -> None:
        self.services.profile.first_time(f"piece.{self.piece.name}")
        super().back()
