"""Telling the player why a match made no special, on a bed that leaves that special out."""

from contextlib import suppress
from itertools import takewhile

from greenhouse.art.pieces import sample_picture
from greenhouse.components.events import Dealt, Matched, Moved
from greenhouse.ecs import Event
from greenhouse.game import Engine
from greenhouse.language.words import translate, words
from greenhouse.model import FAULTS, Piece
from greenhouse.play.session import Session
from greenhouse.ui.services import Services


def _special_missed(game: Engine) -> Piece | None:
    """The special that the player's own match would have made on another bed. Matches in a cascade do not count."""
    before_the_fall = takewhile(
        lambda event: not isinstance(event, Moved | Dealt), game.world.turn_events(Event)
    )
    groups = [event.group for event in before_the_fall if isinstance(event, Matched)]
    # A mod's `forms` may draw from the random stream, or fail.
    with suppress(*FAULTS), (world := game.fork().world):
        for group in groups:
            earned = [
                piece
                for piece in game.level.catalog.specials
                if piece.special and piece.special.forms and piece.special.forms(world, group)
            ]
            if earned and not any(piece in game.level.forming for piece in earned):
                return earned[0]
    return None


class MissingSpecialsNotice:
    """Watches each move, and shows a toast about each missing special once a game."""

    def __init__(self, services: Services, session: Session) -> None:
        self._services, self._session = services, session
        self._position = session.saved.position
        self._told: set[str] = set()

    def update(self) -> None:
        game, before = self._session.game, self._position
        self._position = self._session.saved.position
        piece = _special_missed(game) if self._position > before and game.outcome == "playing" else None
        if piece and piece.name not in self._told:
            self._told.add(piece.name)
            self._services.toasts.put_first(
                words("lesson.unmade", title=translate(piece.title)),
                sample_picture(piece, game.level.catalog),
            )
