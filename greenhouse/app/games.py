"""Getting into a game or a replay from anywhere."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from greenhouse.app.screens.achievements import announce
from greenhouse.app.screens.alert import Confirmation
from greenhouse.app.screens.play import PlayScreen
from greenhouse.app.screens.replay import ReplayScreen
from greenhouse.app.screens.review import ReviewCard
from greenhouse.app.screens.waiting import Waiting
from greenhouse.bots.review import Judged, Review
from greenhouse.files.text import FileError
from greenhouse.formats.replays import Replay, first_difference
from greenhouse.language.words import explained, words
from greenhouse.levels.library import grown_daily, load_level, reload_level, was_edited
from greenhouse.levels.packs import Pack
from greenhouse.levels.past_days import past_day, seed_of
from greenhouse.levels.shelf import is_playable
from greenhouse.model import FullMode, Level, LevelError, as_written
from greenhouse.mods.loader import NO_MODS, Mods, load_all
from greenhouse.play.session import Session, level_key
from greenhouse.progress.autosave import Autosave
from greenhouse.progress.daily import day_of, grow_daily, today
from greenhouse.progress.playing_on import play_on
from greenhouse.progress.records import another_deal, chosen_deal, is_past_daily, start_game
from greenhouse.ui.services import Services


def _cause(error: FileError | LevelError) -> str:
    """A `FileError` leaves its subject to the caller."""
    return f"it {error}" if isinstance(error, FileError) else str(error)


class Games:
    """Starts, resumes and restarts games, and opens replays and reviews. `routes.py` gives each method its name."""

    def __init__(self, services: Services, mods: Mods) -> None:
        self._services, self._screens, self._profile = services, services.screens, services.profile
        self.mods = mods
        self._grown: dict[str, Level] = {}

    def use(self, mods: Mods) -> None:
        """Play with these mods from now on."""
        self.mods, self._services.catalog = mods, mods.catalog
        self._services.follow_language(self._services.settings.language)

    def open(self, name: str) -> None:
        """Start a level by its name or path. A daily that has to be generated first shows a waiting screen."""
        if mode := grown_daily(name, self._services.catalog):
            self._open_grown(name, mode)
            return
        if past := past_day(name, self._services.catalog):
            growing = grow_daily(past[0], self._services.catalog, past[1], late=True)
            self._screens.push(Waiting(self._services, growing, partial(self.begin, teach=True)))
            return
        try:
            self.begin(load_level(name, self._services.catalog), teach=True)
        except LevelError as error:
            self._services.alert(explained(error))

    def open_pack(self, pack: Pack) -> None:
        """Show a pack's shelf, unless it has one level. If none can be played, opening the first says why."""
        none_plays = not any(is_playable(bed, self._services.catalog) for bed in pack.beds)
        if pack.beds and (none_plays or not (pack.beds[1:] or pack.opens_after)):
            self.open(pack.beds[0].level)
        else:
            self._screens.go("shelf", pack)

    def _open_grown(self, name: str, mode: FullMode) -> None:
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
        """It is a generated daily, and not today's."""
        grown = grown_daily(level.origin, self._services.catalog)
        return grown is not None and level.random_seed != seed_of(today(self._profile))

    def again(
        self, before: Session, seed: int | None, level: Level | None = None, teach: bool = False
    ) -> None:
        """Start another game of the same level, with any changes that its file has had since."""
        level, past = level or self._current_level(before), is_past_daily(self._profile, before)
        if self._is_stale(level) or (past and self._profile.saved_game(before.saved.level)):
            self.open(level.origin)
        else:
            self._take_over(self.begin(level, seed, intro=False, teach=teach).session, before)

    def _take_over(self, new: Session, before: Session) -> None:
        """The new game replaces the old one's save, but only once it has a move in it."""
        if not is_past_daily(self._profile, before):
            new.replaces = before.saved.id if before.stored_as else before.replaces

    def _current_level(self, session: Session) -> Level:
        level, catalog = as_written(session.game.level), self._services.catalog
        try:
            if was_edited(level, session.saved.level, catalog):
                return reload_level(level, session.saved.level, catalog)
        except LevelError as error:
            self._services.warn(words("files.not_reloaded", cause=error))
        # A saved game's own name for its file may be relative to another folder, or in an older spelling.
        return (
            level if level_key(level) == session.saved.level else replace(level, origin=session.saved.level)
        )

    def begin(
        self, level: Level, seed: int | None = None, intro: bool = True, teach: bool = False
    ) -> PlayScreen:
        """A new game. Nothing is saved until its first move is made."""
        screen = self._play(start_game(self._profile, level, seed, teach), seed, teach)
        if intro:
            screen.introduce()
        return screen

    def _play(
        self, session: Session, seed: int | None = None, teach: bool = False, kept: bool = True
    ) -> PlayScreen:
        """Put a game on screen. One that is not `kept` is never saved."""
        services = self._services
        saver = (
            Autosave(self._profile, services.catalog, session, partial(announce, services)) if kept else None
        )
        services.toasts.withdraw_answer()
        self._screens.push(screen := PlayScreen(services, session, saver, seed, teach))
        return screen

    def try_out(self, level: Level, seed: int | None = None) -> None:
        """A trial from the editor, of which nothing reaches the profile."""
        self._play(Session.start(level, seed, self._profile.now(), ranked=False), seed, kept=False)

    def deal_again(self, play: PlayScreen) -> None:
        """For the frame-stats HUD: the same level from a new seed, in a game that sets no record."""

        def deal() -> None:
            session = Session.start(play.level, another_deal(play.level), self._profile.now(), ranked=False)
            play.leave()
            self._take_over(session, play.session)
            self._play(session, play.seed, kept=play.controller.saver is not None)

        self._before_restarting(play, deal)

    def _before_restarting(self, play: PlayScreen | None, go_ahead: Callable[[], None]) -> None:
        """Someone who started with --debug is not asked, since they restart after every edit."""
        if play and not self._services.began_in_debug:
            play.before_restarting(go_ahead)
        else:
            go_ahead()

    def resume(self, game: str) -> None:
        """Continue a saved game, by its id."""
        services = self._services
        try:
            session = self._profile.resume(game, services.catalog)
        except (FileError, LevelError) as error:
            services.alert(
                words("profile.bad_save", cause=_cause(error)), discard=lambda: self._profile.discard(game)
            )
            return
        screen = self._play(session, chosen_deal(session), teach=True)
        if screen.controller.time_left is not None:
            screen.pause()
        saved = session.saved
        if is_past_daily(self._profile, session):
            services.toasts.put_first(words("daily.late", day=day_of(saved.started)))
        elif was_edited(session.game.level, saved.level, services.catalog):
            services.toasts.put_first(words("files.edited"))

    def reload(self) -> None:
        """Read the mods and any open level again, and restart it. After a mistake, the old ones play on."""
        play = next(
            (screen for screen in reversed(self._screens.stack) if isinstance(screen, PlayScreen)), None
        )
        if not isinstance(self._screens.top, Confirmation):
            self._before_restarting(play, partial(self._reload, play))

    def _reload(self, play: PlayScreen | None) -> None:
        services = self._services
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
        """Show the replay of a finished game, by its id."""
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

    def review(self, game: str | Replay) -> None:
        """Review a replay, or a finished game by its id."""
        services = self._services
        try:
            replay = self._profile.replay(game) if isinstance(game, str) else game
            self._screens.push(ReviewCard(services, Review(replay, services.catalog)))
        except (FileError, LevelError) as error:
            services.alert(words("review.unreadable", cause=_cause(error)))

    def play_on(self, replay: Replay, instead_of: Judged) -> None:
        """Take a reviewed game up again from before this move, in place of the review and of any game beneath it."""

        def begin(session: Session) -> None:
            first = next(s for s in self._screens.stack if isinstance(s, PlayScreen | ReviewCard))
            a_trial = isinstance(first, PlayScreen) and first.controller.saver is None
            self._screens.close(first)
            play = self._play(session, chosen_deal(session), kept=not a_trial)
            play.hints.move, play.controller.clock_stands_at = instead_of.weighed.best, instead_of.line
            self._services.toasts.put_first(words("review.playing_on"))

        going_back = play_on(self._profile, replay, instead_of.line, self._services.catalog)
        self._screens.push(Waiting(self._services, going_back, begin, "review.going_back"))
