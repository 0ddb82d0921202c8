"""Puts a game in the profile as it is played, and announces what it earns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from greenhouse.app.screens.achievements import announcement
from greenhouse.art import icons
from greenhouse.modes import MODES
from greenhouse.play.session import Session
from greenhouse.progress.achievements import AchievementTracker
from greenhouse.progress.records import best_to_beat, give_up

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell


class Autosave:
    def __init__(self, shell: Shell, session: Session) -> None:
        self._shell, self._session = shell, session
        self._level = session.game.level
        self.best_before = best_to_beat(shell.profile, session)
        self._tracker = AchievementTracker(shell.profile)
        # This reads the finished games now, so that the first move does not have to.
        self._celebrate(self._tracker, session)

    def keep(self) -> None:
        """Save the game as it stands or, if it is over, file its result."""
        profile, session = self._shell.profile, self._session
        if MODES[self._level.mode].for_score and session.stored_as is None:
            give_up(profile, self._level, self._shell.catalog)
        if session.game.outcome == "playing":
            profile.keep(session)
            self._celebrate(self._tracker, session)
        else:
            self.finish()

    def finish(self) -> None:
        self._shell.profile.finish(self._session)
        self._celebrate(AchievementTracker(self._shell.profile))

    def give_up(self) -> None:
        """A game with no move made leaves the level's saved game alone."""
        if self._session.stored_as is not None:
            give_up(self._shell.profile, self._level, self._shell.catalog)

    def _celebrate(self, tracker: AchievementTracker, unfiled: Session | None = None) -> None:
        for achievement in tracker.award(self._level.mode, unfiled):
            self._shell.tell(announcement(achievement), icons.STAR)
