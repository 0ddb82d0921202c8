"""The base class that decides how a game is shown."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from heapq import nlargest
from typing import ClassVar

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.art.lettering import shortened
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import piece_picture
from greenhouse.art.scenes.setting import PLAIN_ROOM, Setting
from greenhouse.components.moves import Move, Pick
from greenhouse.components.resources import Verdict
from greenhouse.ecs import Bundle, Cell, Mask, Value
from greenhouse.effects.staging import withheld
from greenhouse.language.words import level_words, number_text, words, words_or
from greenhouse.levels.library import load_level, shipped_names
from greenhouse.levels.shelf import Listing, named_listing, own_levels
from greenhouse.model import Catalog, FullMode, Level, LevelError, Piece
from greenhouse.play.controller import Controller
from greenhouse.play.frame import OwnSystems
from greenhouse.play.live_board import LiveBoard
from greenhouse.progress.campaign import trail_of
from greenhouse.progress.records import best_to_beat
from greenhouse.progress.trail import Trail
from greenhouse.ui import theme
from greenhouse.ui.gestures.gesture import Gesture
from greenhouse.ui.gestures.stock import gesture_for
from greenhouse.ui.guide import Guide
from greenhouse.ui.offer_card import OfferCard
from greenhouse.ui.piece_card import met_in
from greenhouse.ui.services import Services
from greenhouse.ui.ways import CARD_COLOUR, FrontDoor, WayIn
from greenhouse.ui.widgets import Button, Column, Label, NamedFigure, Row, Widget

COUNT_UP_RATE = 7.4
FEW_MOVES = 5
OWN_LEVELS_IN_THE_MENU = 8
"""How many of the player's own levels get a card in the menu. The rest are under My beds."""


@lru_cache(maxsize=64)
def gems_of(listing: Listing, catalog: Catalog) -> tuple[Picture, ...]:
    """Pictures of a level's first three gems, for its card in the menu."""
    try:
        level = load_level(listing.level, catalog)
    except LevelError:
        return (icons.WARNING,)
    return tuple(piece_picture(gem, level.catalog) for gem in level.gems[:3]) or (icons.PLAY,)


class Cause(Value):
    """Why a game was lost: a line of text, and the cells to light up."""

    line: str
    cells: Mask = 0


class Presenter:
    """A game's scenery, music, HUD, cards, gesture and menu entries.

    A game subclasses it and overrides what it needs. The class methods serve the menus. An instance serves
    one board, which is being played or watched.
    """

    gesture_type: ClassVar[type[Gesture] | None] = None
    """With None, the built-in gesture for the level's moves is used."""
    stage_systems: ClassVar[OwnSystems] = {}
    """The game's own stage systems, by the phase of the frame in which each runs."""
    colour: ClassVar[str] = CARD_COLOUR
    """The background colour of the game's cards in the menu."""
    tells_new_best: ClassVar[bool] = False
    """Whether `result` announces a new best score, so that the result card need not."""

    shows_clock: ClassVar[bool] = False
    """Whether `hud` shows the time that is left, so that the screen need not."""

    def __init__(self, services: Services, board: LiveBoard, teach: bool = False) -> None:
        self.services, self.screens, self.teach = services, services.screens, teach
        self.board, self.game = board, board.game
        self.controller = controller = board.controller
        """None while a replay is being watched."""
        self.best_before = best_to_beat(services.profile, controller.session) if controller else None
        self.gesture = (self.gesture_type or gesture_for(self.level))(board, self.offer)
        self.guide = self.new_guide()
        self._counted = float(self.game.score)

    @classmethod
    def menu(cls, services: Services, mode: FullMode) -> list[WayIn]:
        """The game's cards in the main menu: one for each shipped level, and for the latest of the player's own."""
        catalog = services.catalog
        names = sorted(shipped_names(mode.name), key=lambda name: name != mode.usual_level)
        own = [listing for listing in own_levels(catalog) if listing.mode == mode.name]
        latest = nlargest(OWN_LEVELS_IN_THE_MENU, own, key=lambda listing: listing.changed)
        return [
            WayIn(
                shortened(level_words(listing.name, listing.level), "bold", 19, 280),
                services.screens.to("level", listing.level),
                pictures=gems_of(listing, catalog),
                colour=cls.colour,
            )
            for listing in (
                *(named_listing(name, catalog) for name in names),
                *sorted(latest, key=own.index),
            )
        ]

    @classmethod
    def front_door(cls, services: Services) -> FrontDoor | None:
        """The main menu's scenery, music and main button. Only the game with the campaign has one."""
        return None

    @classmethod
    def own_level_buttons(cls, services: Services) -> list[Button]:
        """Buttons that the game adds to My beds."""
        return []

    @classmethod
    def brief(cls) -> str:
        """Instructions for writing one of the game's level files, for a writer or an AI assistant."""
        return ""

    @classmethod
    def almanac_pages(cls, services: Services) -> list[Button]:
        """Buttons that the game adds to the almanac."""
        return []

    @property
    def level(self) -> Level:
        """The level as it is now, with any changes that grafts have made."""
        return self.game.level

    @property
    def shown_score(self) -> int:
        return round(self._counted)

    @property
    def counting(self) -> bool:
        """Whether the shown score is still counting up."""
        return self.shown_score != self._score_due

    @property
    def _score_due(self) -> int:
        return self.game.score - withheld(self.board.stage).points

    def update(self, dt: float) -> None:
        """Count the shown score up towards the real one. A `dt` of a second or more finishes the count."""
        gap = (self._score_due - self._counted) * math.exp(-COUNT_UP_RATE * dt)
        self._counted = self._score_due - (0 if abs(gap) < 3 or dt >= 1 else gap)

    def floor(self) -> tuple[str, str]:
        """The two colours of the board's chequered floor."""
        return "#0c1d20", "#102529"

    def setting(self) -> Setting:
        """The scene behind the board."""
        return PLAIN_ROOM

    def settings_ahead(self) -> Sequence[Setting]:
        """Scenes that will be needed soon, so that they can be painted in advance."""
        return ()

    def theme(self) -> str:
        """The name of the game's music in data/music.toml."""
        return self.level.mode

    def moves_to_spare(self) -> int | None:
        """The moves left, from which the music takes its tension. None if nothing is running out."""
        return self.game.moves_left if self.level.moves else None

    def may_appear(self) -> list[Bundle]:
        """Pieces that are worth painting before they are needed."""
        return []

    def usual_size(self) -> tuple[int, int]:
        """The rows and columns that the HUD leaves room for, so that it stays in one place from level to level."""
        return self.level.rows, self.level.cols

    def heading(self) -> Widget:
        return Label(self.name, theme.HEADING, most_lines=2)

    def hud(self, wide: bool) -> Widget:
        """The readouts, for a panel beside the board or, if `wide`, above it."""
        moves = (
            NamedFigure(words("hud.moves"), lambda: str(self.game.moves_left)) if self.level.moves else None
        )
        return Row(moves, self.score_readout())

    def score_readout(self) -> Widget:
        return NamedFigure(words("hud.score"), lambda: number_text(self.shown_score))

    def laid_out(self) -> None:
        """Called once the HUD has been laid out."""

    def draw_behind(self, canvas: Canvas) -> None:
        """Draw between the scenery and the HUD."""

    def draw_beneath(self, canvas: Canvas) -> None:
        """Draw under the pieces."""

    def draw(self, canvas: Canvas) -> None:
        """Draw over the board."""

    def caption(self) -> str:
        """A line to show under the board in place of the level's tip. Toasts wait until it has gone."""
        return ""

    def new_guide(self) -> Guide:
        return Guide()

    def fit_to_nudge(self) -> Sequence[Move]:
        """The moves that an idle player may be pointed to."""
        return self.game.legal_moves()

    def offer(self, move: Move) -> None:
        """Queue a move from the gesture, unless the lesson refuses it."""
        if not self.guide.refuses(move := self.meant(move)):
            self.board.offer(move)

    def about(self, cell: Cell) -> str:
        """What to say when the pointer or the cursor rests on a cell."""
        return ""

    def foresee(self, selected: Cell | None, pointed_at: Cell | None) -> None:
        """Show what the half-made move would do. It is called when either cell changes."""

    def meant(self, move: Move) -> Move:
        """The move to play for the one that the gesture made. A game may replace it, as with a booster."""
        return move

    def act(self, action: str) -> bool:
        """Handle one of the game's own actions, and return whether this was one."""
        return False

    def extras(self) -> list[Button]:
        """Buttons that the game adds to the pause menu."""
        return []

    def intro(self) -> list[Widget | None]:
        """The body of the card shown before the first move."""
        return [Label(self.flavour, theme.FLAVOUR) if self.level.flavour else None]

    def preview(self, board: Widget) -> list[Widget | None]:
        """A summary of the level around its `board`, shown while its file is edited as text."""
        return [Row(board, Column(self.heading(), *Presenter.intro(self)), least=380)]

    def new_pieces(self) -> list[Piece]:
        """The pieces that get a card with a demonstration when the player first meets them."""
        return met_in(self.level)

    def offer_card(self, controller: Controller, answer: Callable[[Pick | None], None]) -> OfferCard:
        """The card for the `Offer` that is waiting."""
        return OfferCard(self.services, controller, answer)

    def medal(self) -> Picture | None:
        """The picture on the result card's medal. With None, it is the highest piece on the board."""
        return None

    @property
    def name(self) -> str:
        """The level's name in the player's language."""
        return level_words(self.level.name, self.level.origin)

    @property
    def flavour(self) -> str:
        return level_words(self.level.flavour, self.level.origin)

    @cached_property
    def key(self) -> str:
        """The key under which the profile stores this level's games."""
        return self.controller.session.saved.level if self.controller else self.level.origin

    @cached_property
    def trail(self) -> Trail:
        """The campaign, or the pack that the level is part of."""
        return trail_of(self.key, self.level, self.services.profile, self.services.catalog)

    def verdict(self) -> str:
        """The title of the result screen."""
        reason = self.game.world[Verdict].reason or "ended"
        return words_or(f"verdict.{reason}", reason)

    def cause(self) -> Cause:
        """What to say and to mark when a lost game's card is put aside."""
        return Cause(self.verdict())

    def sequel(self) -> WayIn | None:
        """Where a win leads, if it has brought something about. The result card then has only that button."""
        return None

    def result(self) -> list[Widget | None]:
        """The body of the result card."""
        return [NamedFigure(words("hud.score"), lambda: number_text(self.game.score))]


def title_of(mode: str) -> str:
    return words_or(f"menu.{mode}", mode.replace("_", " ").title())
