"""Getting into a game or a replay from anywhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from greenhouse.app.screens.almanac import PieceCard, met_in
from greenhouse.app.screens.cards import IntroCard
from greenhouse.app.screens.play import PlayScreen
from greenhouse.app.screens.replay import ReplayScreen
from greenhouse.components.level import Level, LevelError
from greenhouse.files.text import FileError
from greenhouse.files.words import words
from greenhouse.levels.library import load_level
from greenhouse.storage.campaign import unlocked
from greenhouse.storage.replays import first_difference
from greenhouse.storage.session import Session

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell


class Games:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._profile = shell, shell.profile

    def open(self, name: str) -> None:
        try:
            self.begin(load_level(name, self._shell.catalog), teach=True)
        except LevelError as error:
            self._shell.alert(str(error))

    def begin(self, level: Level, seed: int | None = None, intro: bool = True, teach: bool = False) -> None:
        """A new game. It takes the place of the level's saved game only when its first move is made."""
        shell, profile = self._shell, self._profile
        screen = PlayScreen(
            shell, Session.start(level, seed, profile.now(), unlocked(profile, level.origin)), seed
        )
        shell.push(screen)
        if intro:
            screen.board.hurry()
            for piece in reversed(met_in(level)) if teach else ():
                if not profile.has_seen(f"piece.{piece.name}"):
                    shell.push(PieceCard(shell, piece, level.catalog, new=True))
            shell.push(IntroCard(shell, screen))

    def resume(self, level: str) -> None:
        shell = self._shell
        try:
            session = self._profile.resume(level, shell.catalog)
        except (FileError, LevelError) as error:
            shell.alert(words("profile.bad_save", cause=error), discard=lambda: self._profile.discard(level))
        else:
            shell.push(PlayScreen(shell, session, None))

    def watch(self, game: str) -> None:
        shell = self._shell
        try:
            replay = self._profile.replay(game)
            shell.push(ReplayScreen(shell, replay, first_difference(replay, shell.catalog)))
        except (FileError, LevelError) as error:
            shell.alert(words("replay.unreadable", cause=error))
