"""Getting into a game or a replay from anywhere."""

from __future__ import annotations

import secrets
from datetime import date
from typing import TYPE_CHECKING

from greenhouse.app.screens.almanac import PieceCard, met_in
from greenhouse.app.screens.cards import IntroCard
from greenhouse.app.screens.play import PlayScreen
from greenhouse.app.screens.replay import ReplayScreen
from greenhouse.app.screens.waiting import Waiting
from greenhouse.files.text import FileError
from greenhouse.files.words import words
from greenhouse.formats.replays import Replay, first_difference
from greenhouse.levels.library import DAILY_BED, load_level, reload_level
from greenhouse.model.level import Level, LevelError
from greenhouse.mods.loader import NO_MODS, load_all
from greenhouse.play.session import Session
from greenhouse.progress.daily import DAILIES, close_past_days, seed_of, today
from greenhouse.progress.records import start_game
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
        self._day: date | None = None

    def turn_the_day(self) -> bool:
        """File the dailies of past days, and say whether the day is new. A game on screen is played out first."""
        day = today(self._profile)
        if day == self._day or any(isinstance(screen, PlayScreen) for screen in self._shell.stack):
            return False
        self._day = day
        close_past_days(self._profile, self._shell.catalog)
        return True

    def open(self, name: str) -> None:
        if name == DAILY_BED:
            self._open_daily_bed()
            return
        try:
            self.begin(load_level(name, self._shell.catalog), teach=True)
        except LevelError as error:
            self._shell.alert(str(error))

    def _open_daily_bed(self) -> None:
        def begin(level: Level) -> None:
            self._daily_bed = level
            self.begin(level, teach=True)

        if self._daily_bed and not self._is_stale(self._daily_bed):
            begin(self._daily_bed)
        else:
            self._shell.push(Waiting(self._shell, daily_bed(today(self._profile)), begin))

    def _is_stale(self, level: Level) -> bool:
        return level.origin == DAILY_BED and level.random_seed != seed_of(today(self._profile))

    def again(self, level: Level, seed: int | None) -> None:
        if self._is_stale(level):
            self._open_daily_bed()
        else:
            self.begin(level, seed, intro=False)

    def begin(
        self, level: Level, seed: int | None = None, intro: bool = True, teach: bool = False
    ) -> PlayScreen:
        """A new game. It takes the place of the level's saved game only when its first move is made."""
        shell, profile = self._shell, self._profile
        screen = PlayScreen(shell, start_game(profile, level, seed), seed, teach)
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

    def reload(self) -> None:
        """Read the mods and any open level again, and restart it. After a mistake, the old ones play on."""
        shell = self._shell
        play = next((screen for screen in reversed(shell.stack) if isinstance(screen, PlayScreen)), None)
        mods = shell.mods if shell.mods is NO_MODS else load_all()
        mistakes = [complaint for complaint in mods.complaints if complaint not in shell.mods.complaints]
        try:
            level = play and reload_level(play.level, play.session.saved.level, mods.catalog)
        except LevelError as error:
            mistakes.append(str(error))
        if mistakes:
            shell.warn(words("mods.not_reloaded", cause=mistakes[0]))
            return
        shell.mods = mods
        if play and level:
            play.leave()
            play.start_again(level)
        shell.tell(words("mods.reloaded"))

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
