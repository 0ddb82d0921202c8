"""Saving a game to the profile after every move."""

from collections.abc import Callable

from greenhouse.model import Catalog, mode_of
from greenhouse.play.session import Session
from greenhouse.progress.achievements import Achievement, AchievementTracker
from greenhouse.progress.records import give_up
from greenhouse.storage.profile import Profile


class Autosave:
    """The controller's saver. It stores the game, records its result at the end, and announces new achievements."""

    def __init__(
        self, profile: Profile, catalog: Catalog, session: Session, announce: Callable[[Achievement], None]
    ) -> None:
        self._profile, self._catalog, self._session, self._announce = profile, catalog, session, announce
        self._level = session.game.level
        self._tracker = AchievementTracker(profile, catalog)
        # This reads the totals now, so that the first move does not have to.
        self._award(self._tracker, session)

    def save(self) -> None:
        session = self._session
        if session.game.outcome == "playing":
            self._profile.keep(session)
            self._award(self._tracker, session)
        else:
            self.finish()
        if replaced := session.replaces:
            session.replaces = None
            give_up(self._profile, replaced, mode_of(self._level), self._catalog)

    def finish(self) -> None:
        self._profile.finish(self._session)
        self._award(AchievementTracker(self._profile, self._catalog))

    def give_up(self) -> None:
        """Abandon the game. A run that is played for score is recorded with the score that it has."""
        if mode_of(self._level).for_score:
            self.finish()
        else:
            self._profile.discard(self._session.saved.id)

    def _award(self, tracker: AchievementTracker, unfiled: Session | None = None) -> None:
        for achievement in tracker.award(self._level.mode, unfiled):
            self._announce(achievement)
