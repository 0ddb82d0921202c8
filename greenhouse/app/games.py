"""Getting into a game or a replay from anywhere."""

import secrets
from datetime import date
from functools import partial

from greenhouse.app.screens.achievements import announce
from greenhouse.app.screens.play import PlayScreen
from greenhouse.app.screens.replay import ReplayScreen
from greenhouse.app.screens.waiting import Waiting
from greenhouse.files.text import FileError
from greenhouse.files.words import words
from greenhouse.formats.replays import Replay, first_difference
from greenhouse.levels.library import grown_daily, load_level, reload_level
from greenhouse.model import Level, LevelError, Mode
from greenhouse.mods.loader import NO_MODS, Mods, load_all
from greenhouse.play.session import Session
from greenhouse.progress.autosave import Autosave
from greenhouse.progress.daily import close_past_days, grow_daily, is_daily, seed_of, today
from greenhouse.progress.records import start_game
from greenhouse.ui.services import Services


def _cause(error: FileError | LevelError) -> str:
    """A `FileError` leaves its subject to the caller."""
    return f"it {error}" if isinstance(error, FileError) else str(error)


class Games:
    def __init__(self, services: Services, mods: Mods) -> None:
        self._services, self._screens, self._profile = services, services.screens, services.profile
        self.mods = mods
        self._grown: dict[str, Level] = {}
        self._day: date | None = None

    def use(self, mods: Mods) -> None:
        self.mods, self._services.catalog = mods, mods.catalog

    def turn_the_day(self) -> bool:
        """File the dailies of past days, and say whether the day is new. A game on screen is played out first."""
        day = today(self._profile)
        if day == self._day or any(isinstance(screen, PlayScreen) for screen in self._screens.stack):
            return False
        self._day = day
        close_past_days(self._profile, self._services.catalog)
        return True

    def open(self, name: str) -> None:
        if mode := grown_daily(name, self._services.catalog):
            self._open_grown(name, mode)
            return
        try:
            self.begin(load_level(name, self._services.catalog), teach=True)
        except LevelError as error:
            self._services.alert(str(error))

    def _open_grown(self, name: str, mode: Mode) -> None:
        def begin(level: Level) -> None:
            self._grown[name] = level
            self.begin(level, teach=True)

        if name in self._grown and not self._is_stale(self._grown[name]):
            begin(self._grown[name])
        else:
            self._screens.push(
                Waiting(self._services, grow_daily(mode, self._services.catalog, today(self._profile)), begin)
            )

    def _is_stale(self, level: Level) -> bool:
        grown = grown_daily(level.origin, self._services.catalog)
        return grown is not None and level.random_seed != seed_of(today(self._profile))

    def again(self, level: Level, seed: int | None) -> None:
        if self._is_stale(level):
            self.open(level.origin)
        else:
            self.begin(level, seed, intro=False)

    def begin(
        self, level: Level, seed: int | None = None, intro: bool = True, teach: bool = False
    ) -> PlayScreen:
        """A new game. It takes the place of the level's saved game only when its first move is made."""
        screen = self._play(start_game(self._profile, level, seed), seed, teach)
        if intro:
            screen.introduce()
        return screen

    def _play(
        self, session: Session, seed: int | None = None, teach: bool = False, kept: bool = True
    ) -> PlayScreen:
        services = self._services
        saver = (
            Autosave(self._profile, services.catalog, session, partial(announce, services)) if kept else None
        )
        self._screens.push(screen := PlayScreen(services, session, saver, seed, teach))
        return screen

    def try_out(self, level: Level) -> None:
        self._play(Session.start(level, None, self._profile.now(), ranked=False), kept=False)

    def deal_again(self, play: PlayScreen) -> None:
        """For the frame-stats HUD: the same level from a new seed, in a game that sets no record."""
        session = Session.start(play.level, secrets.randbits(32), self._profile.now(), ranked=False)
        play.leave()
        self._play(session, play.seed, kept=play.controller.saver is not None)

    def resume(self, level: str) -> None:
        services = self._services
        if is_daily(level, services.catalog) and not self._profile.saved_game(level):
            services.alert(words("daily.over"))
            return
        try:
            session = self._profile.resume(level, services.catalog)
        except (FileError, LevelError) as error:
            services.alert(
                words("profile.bad_save", cause=_cause(error)), discard=lambda: self._profile.discard(level)
            )
        else:
            self._play(session, teach=True)

    def reload(self) -> None:
        """Read the mods and any open level again, and restart it. After a mistake, the old ones play on."""
        services = self._services
        play = next(
            (screen for screen in reversed(self._screens.stack) if isinstance(screen, PlayScreen)), None
        )
        mods = self.mods if self.mods is NO_MODS else load_all()
        mistakes = [complaint for complaint in mods.complaints if complaint not in self.mods.complaints]
        try:
            level = play and reload_level(play.level, play.session.saved.level, mods.catalog)
        except LevelError as error:
            mistakes.append(str(error))
        if mistakes:
            services.warn(words("mods.not_reloaded", cause=mistakes[0]))
            return
        self.use(mods)
        if play and level:
            play.leave()
            play.start_again(level)
        services.tell(words("mods.reloaded"))

    def watch(self, game: str) -> None:
        try:
            self.show(self._profile.replay(game))
        except FileError as error:
            self._services.alert(words("replay.unreadable", cause=_cause(error)))

    def show(self, replay: Replay) -> None:
        services = self._services
        try:
            self._screens.push(ReplayScreen(services, replay, first_difference(replay, services.catalog)))
        except (FileError, LevelError) as error:
            services.alert(words("replay.unreadable", cause=_cause(error)))
