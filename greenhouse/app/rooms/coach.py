"""Coach marks for a first run of Numberweave: one lesson a weave, each pointing at what it is about."""

from __future__ import annotations

from typing import TYPE_CHECKING

from greenhouse.bots.weave import longest

if TYPE_CHECKING:
    from greenhouse.app.screens.play import PlayScreen

LESSONS = ("trace", "climb", "resonate", "rise", "ceiling")
_PATH_SHOWN = {"trace": 3, "climb": 6}
SEEN = "coach.weave"


class Coach:
    def __init__(self, play: PlayScreen) -> None:
        self._play = play
        self._first_weave: int | None = None
        if play.teach and not play.shell.profile.has_seen(SEEN):
            self.start()

    def start(self) -> None:
        self._first_weave = self._play.session.saved.position

    @property
    def lesson(self) -> str | None:
        if self._first_weave is None:
            return None
        done = max(0, self._play.session.saved.position - self._first_weave)
        return LESSONS[done] if done < len(LESSONS) else None

    def update(self) -> None:
        play = self._play
        if (
            self.lesson
            and self.lesson in _PATH_SHOWN
            and play.board.settled
            and play.game.outcome == "playing"
        ):
            play.hints.move = play.hints.move or longest(play.game, _PATH_SHOWN[self.lesson])
        elif self.lesson == "resonate" and play.board.settled:
            play.hints.ask()
        elif self._first_weave is not None and self.lesson is None:
            self._first_weave = None
            self._play.shell.profile.first_time(SEEN)
