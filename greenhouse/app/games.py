"""Getting into a game or a replay from anywhere."""

from __future__ import annotations

import secrets
from contextlib import suppress
from typing import TYPE_CHECKING

from greenhouse.app.editor.trial import Trial, trial_of
from greenhouse.app.screens.almanac import PieceCard, met_in
from greenhouse.app.screens.cards import IntroCard
from greenhouse.app.screens.play import PlayScreen
from greenhouse.app.screens.replay import ReplayScreen
from greenhouse.app.screens.waiting import Waiting
from greenhouse.components.level import Level, LevelError
from greenhouse.files.text import FileError
from greenhouse.files.words import words
from greenhouse.levels.library import DAILY_BED, load_level
from greenhouse.levels.reader import read_level
from greenhouse.modes import MODES
from greenhouse.mods.loader import NO_MODS, load_all
from greenhouse.storage.campaign import unlocked
from greenhouse.storage.daily import DAILIES, close_past_days, day_of, seed_of, today
from greenhouse.storage.replays import Replay, first_difference
from greenhouse.storage.session import Session, level_key
from greenhouse.workshop.generator import daily_bed

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell


def _cause(error: FileError | LevelError) -> str:
    """A `FileError` leaves its subject to the caller."""
    return f"it {error}" if isinstance(error, FileError) else str(error)


class Games:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._profile = shell, shell.profile

        self._daily_bed: Level | None = None

    def open_daily_bed(self) -> None:
        def begin(level: Level) -> None:
            self._daily_bed = level
            self.begin(level, teach=True)

        day = today(self._profile)
        if self._daily_bed and self._daily_bed.random_seed == seed_of(day):
            begin(self._daily_bed)
        else:
            self._shell.push(Waiting(self._shell, daily_bed(day), begin))

    def open(self, name: str) -> None:
        try:
            self.begin(load_level(name, self._shell.catalog), teach=True)
        except LevelError as error:
            self._shell.alert(str(error))

    def begin(
        self, level: Level, seed: int | None = None, intro: bool = True, teach: bool = False
    ) -> PlayScreen:
        """A new game. It takes the place of the level's saved game only when its first move is made."""
        shell, profile = self._shell, self._profile
        close_past_days(profile, shell.catalog)
        started = profile.now()
        fresh = MODES[level.mode].fresh_seeds
        if seed is not None or not fresh:
            dealt_from = seed
        else:
            dealt_from = seed_of(day_of(started)) if level.origin in DAILIES else secrets.randbits(32)
        ranked = unlocked(profile, level.origin) and not (fresh and seed is not None)
        if level.origin == DAILY_BED:
            # Yesterday's bed, if it was still growing at midnight, must not count for today.
            ranked = seed is None and level.random_seed == seed_of(day_of(started))
        screen = PlayScreen(shell, Session.start(level, dealt_from, started, ranked), seed, teach)
        shell.push(screen)
        if intro:
            screen.board.hurry()
            for piece in reversed(met_in(level)) if teach else ():
                if not profile.has_seen(f"piece.{piece.name}"):
                    shell.push(PieceCard(shell, piece, level.catalog, new=True))
            shell.push(IntroCard(shell, screen))
        return screen

    def deal_again(self, play: PlayScreen) -> None:
        """For the frame-stats HUD: the same level from a new seed, in a game that sets no record."""
        session = Session.start(play.level, secrets.randbits(32), self._profile.now(), ranked=False)
        play.leave()
        self._shell.push(type(play)(self._shell, session, play.seed))

    def resume(self, level: str) -> None:
        shell = self._shell
        close_past_days(self._profile, shell.catalog)
        if level in DAILIES and not self._profile.saved_game(level):
            shell.alert(words("daily.over"))
            return
        try:
            session = self._profile.resume(level, shell.catalog)
        except (FileError, LevelError) as error:
            shell.alert(
                words("profile.bad_save", cause=_cause(error)),
                discard=lambda: self._profile.discard(level),
            )
        else:
            shell.push(PlayScreen(shell, session, None, teach=True))

    def reload(self, play: PlayScreen) -> None:
        """Read the mods and the level again, and restart. After a mistake in either, the old ones play on."""
        shell = self._shell
        mods = shell.mods if shell.mods is NO_MODS else load_all()
        mistakes = [complaint for complaint in mods.complaints if complaint not in shell.mods.complaints]
        try:
            if isinstance(play, Trial) or play.level.origin == DAILY_BED:
                level = read_level(play.level.source, play.level.origin, mods.catalog)
            else:
                level = load_level(play.session.saved.level, mods.catalog)
        except LevelError as error:
            mistakes.append(str(error))
        if mistakes:
            shell.warn(words("mods.not_reloaded", cause=mistakes[0]))
            return
        shell.mods = mods
        play.leave()
        if isinstance(play, Trial):
            shell.push(trial_of(shell, level))
        else:
            self.begin(level, play.seed, intro=False)
        shell.tell(words("mods.reloaded"))

    def give_up(self, level: Level) -> None:
        """Drop the level's saved game. A run that is played for score is filed as it stands."""
        key = level_key(level)
        if MODES[level.mode].for_score:
            with suppress(FileError, LevelError):
                self._profile.finish(self._profile.resume(key, self._shell.catalog))
        self._profile.discard(key)

    def watch(self, game: str) -> None:
        try:
            self.show(self._profile.replay(game))
        except FileError as error:
            self._shell.alert(words("replay.unreadable", cause=_cause(error)))

    def show(self, replay: Replay) -> None:
        shell = self._shell
        try:
            shell.push(ReplayScreen(shell, replay, first_difference(replay, shell.catalog)))
        except (FileError, LevelError) as error:
            shell.alert(words("replay.unreadable", cause=_cause(error)))
