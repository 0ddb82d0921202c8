"""The tutorial for a first run of Numberweave."""

from greenhouse.modes.weave.examples import example
from greenhouse.play.controller import Controller
from greenhouse.storage.profile import Profile

LESSONS = ("trace", "climb", "resonate", "rise", "ceiling")
SEEN = "coach.weave"


class Coach:
    """Gives one lesson with each of the first few weaves, and shows an example path where the lesson has one."""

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
        if self.lesson and settled and game.outcome == "playing":
            hints.example = hints.example or example(game, LESSONS.index(self.lesson))
        elif self._first_weave is not None and self.lesson is None:
            self._first_weave = None
            self._profile.first_time(SEEN)
