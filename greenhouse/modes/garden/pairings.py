"""The almanac's pages about pairings: what each special does when it is swapped with another, or with a gem."""

from dataclasses import dataclass
from itertools import product

from PIL import Image

from greenhouse.art.pictures import Dress, Picture
from greenhouse.art.pieces import piece_picture, sample_of
from greenhouse.components.moves import Swap
from greenhouse.components.traits import BLOCKERS, PIECES, Colour, Swappable
from greenhouse.ecs import Bundle
from greenhouse.game import Engine
from greenhouse.language.words import translate, words, words_or
from greenhouse.levels.tokens import ANY
from greenhouse.model import ANY_GEM, Catalog, Demo, Piece
from greenhouse.play.demos import calmest, staged
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Label, Row, Title, Widget
from greenhouse.ui.widgets.demo_board import DemoBoard

SIDE = 7
SWAP = (3, 2), (3, 3)
RUBIES = (0, 4), (1, 1), (2, 6), (5, 0), (5, 5), (6, 2)
QUARRY = (0, 0), (0, 6), (6, 6)
"""Where the blockers stand, for a special whose own card gives it one to aim at."""


@dataclass(frozen=True)
class Pairing:
    """Two pieces that do something together when swapped, with the words, picture and demonstration for them."""

    special: Piece
    partner: Piece | None
    """None for any gem."""

    def _words(self, section: str) -> str:
        return words_or(f"{section}.{self.special.name}+{self.partner.name if self.partner else ANY_GEM}", "")

    @property
    def recipe(self) -> str:
        second = translate(self.partner.title) if self.partner else words("almanac.any_gem")
        return words("almanac.recipe", first=translate(self.special.title), second=second)

    @property
    def title(self) -> str:
        return self._words("pairing") or self.recipe

    @property
    def line(self) -> str:
        return self._words("pairing_line") or words("almanac.some_pairing")

    def pieces(self, catalog: Catalog) -> tuple[Bundle, Bundle]:
        partner = self.partner or catalog["ruby"]
        # The board has rubies to spare, for a pairing that goes after the colour of either piece.
        has_colour = Colour in (second := sample_of(partner, "ruby"))
        return sample_of(self.special, "azure" if has_colour else "ruby"), second

    def picture(self, catalog: Catalog) -> Picture:
        return Picture(
            _together, tuple(piece_picture(p, catalog) for p in self.pieces(catalog)), dressed=True
        )

    def game(self, catalog: Catalog) -> tuple[Engine, Swap]:
        """A small board with the two pieces side by side, and the swap that pairs them."""
        cards = [
            piece.demo for piece in (self.special, self.partner) if piece and piece.special and piece.demo
        ]
        covers = [
            word for card in cards for word in card.layers.get(BLOCKERS, "").split() if word not in "./"
        ]
        layers = {BLOCKERS: _grid(dict.fromkeys(QUARRY, covers[0]))} if covers else {}
        game = staged(Demo(_grid(dict.fromkeys(RUBIES, "r")), SWAP, layers), catalog)
        with game.world:
            for cell, piece in zip(SWAP, self.pieces(catalog), strict=True):
                game.world.set(cell, piece)
        return calmest(game, Swap(*SWAP)), Swap(*SWAP)


def _grid(tokens: dict[tuple[int, int], str]) -> str:
    return "\n".join(" ".join(tokens.get((row, col), ANY) for col in range(SIDE)) for row in range(SIDE))


def _together(size: int, first: Picture, second: Picture, dress: Dress) -> Image.Image:
    side = 2 * round(size * 0.64)
    sheet = Image.new("RGBA", (side, side))
    for picture, corner in ((first, 0), (second, 1)):
        image = picture.image(round(size * 0.7), dress).convert("RGBA")
        sheet.alpha_composite(image, (corner * (side - image.width),) * 2)
    return sheet.convert("RGBa")


def _can_pair(piece: Piece) -> bool:
    """Whether a pairing can name this piece. A coloured piece that is no special counts only as "any gem"."""
    made = piece.make()
    as_a_gem = piece.special is None and (piece.coloured or Colour in made)
    return piece.layer == PIECES and Swappable in made and not as_a_gem


def pairings_in(catalog: Catalog) -> list[Pairing]:
    """Every pairing in the catalog, listed once even if both of its pieces declare it."""
    pieces = [piece for piece in catalog.pieces if _can_pair(piece)]
    found: dict[frozenset[str], Pairing] = {}
    for piece, partner in product(pieces, (None, *pieces)):
        name = partner.name if partner else ANY_GEM
        if piece.special and name in piece.special.pairings:
            found.setdefault(frozenset((piece.name, name)), Pairing(piece, partner))
    return list(found.values())


class PairingCard(Dialog):
    """A dialog that plays one pairing on a small board."""

    def __init__(self, services: Services, pairing: Pairing, catalog: Catalog) -> None:
        super().__init__(services)
        self.pairing = pairing
        self.demo = DemoBoard(*pairing.game(catalog), cell=44)

    def body(self) -> list[Widget | None]:
        pairing = self.pairing
        recipe = Label(pairing.recipe, theme.SMALL) if pairing.recipe != pairing.title else None
        return [recipe, Title(pairing.title), self.demo, Label(pairing.line)]


class Pairings(Dialog):
    """A dialog with a button for each pairing."""

    starts_at_the_top = True
    width = 760

    def __init__(self, services: Services, catalog: Catalog) -> None:
        super().__init__(services)
        self._catalog = catalog

    def body(self) -> list[Widget | None]:
        return [
            Title(words("almanac.pairings")),
            Label(words("almanac.about_pairings"), theme.SMALL),
            Row(*map(self._entry, pairings_in(self._catalog)), least=320, gap=8),
        ]

    def _entry(self, pairing: Pairing) -> Button:
        return Button(
            pairing.recipe,
            lambda: self.screens.push(PairingCard(self.services, pairing, self._catalog)),
            picture=pairing.picture(self._catalog),
        )
