"""Coach marks for a first run of Numberweave: one lesson a weave, each pointing at what it is about."""

from greenhouse.components.moves import Weave
from greenhouse.game import Engine
from greenhouse.modes.weave.bots import longest
from greenhouse.modes.weave.ghost import ghost_of
from greenhouse.play.controller import Controller
from greenhouse.storage.profile import Profile

LESSONS = ("trace", "climb", "resonate", "rise", "ceiling")
_PATH_SHOWN = {"trace": 3, "climb": 6}
SEEN = "coach.weave"


def _resonant(game: Engine) -> Weave:
    """A path that shows the rule. It is not the hint's, since a lesson costs no record."""
    paths = [move for move in game.legal_moves() if isinstance(move, Weave)]
    return next((path for path in paths if ghost_of(game, path).links), paths[0])


class Coach:
    def __init__(self, controller: Controller, profile: Profile, teach: bool) -> None:
        self._controller, self._profile = controller, profile
        self._first_weave: int | None = None
        if teach and not profile.has_seen(SEEN):
            self.start()

    def start(self) -> None:
        self._first_weave = self._controller.session.saved.position

    @property
    def lesson(self) -> str | None:
        if self._first_weave is None:
            return None
        done = max(0, self._controller.session.saved.position - self._first_weave)
        return LESSONS[done] if done < len(LESSONS) else None

    def update(self, settled: bool) -> None:
        game, hints = self._controller.game, self._controller.hints
        if self.lesson and self.lesson in _PATH_SHOWN and settled and game.outcome == "playing":
            hints.example = hints.example or longest(game, _PATH_SHOWN[self.lesson])
        elif self.lesson == "resonate" and settled and game.outcome == "playing":
            hints.example = hints.example or _resonant(game)
        elif self._first_weave is not None and self.lesson is None:
            self._first_weave = None
            self._profile.first_time(SEEN)
