"""What a screen may use: the profile, the settings, sound, toasts, the window's size, and the navigator."""

import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from greenhouse.art import icons
from greenhouse.art.pictures import Dress, Picture
from greenhouse.files.text import printable
from greenhouse.language.language import Language, best_code, languages
from greenhouse.language.words import english, explained, joined, speak, spoken, words
from greenhouse.model import Catalog, blame, is_unexplained
from greenhouse.play.live_board import LiveBoard
from greenhouse.progress.campaign import Campaign
from greenhouse.storage.profile import Profile
from greenhouse.storage.reports import write_report
from greenhouse.storage.settings import save_settings
from greenhouse.ui.ambient_motion import AmbientMotion
from greenhouse.ui.clipboard import Clipboard
from greenhouse.ui.easel import Easel
from greenhouse.ui.feedback import Feedback
from greenhouse.ui.host import Host
from greenhouse.ui.navigator import Navigator
from greenhouse.ui.profiler import Profiler
from greenhouse.ui.settings import chosen_language, load_settings
from greenhouse.ui.theme import Metrics
from greenhouse.ui.toasts import Toasts

REDUCED_MOTION_SPEED = 1.7
LEAST_SIDE = 400


class Services:
    def __init__(
        self,
        screens: Navigator[Any],
        catalog: Catalog,
        log: Callable[[str], None],
        profile_folder: Path | None,
        host: Host,
    ) -> None:
        self.screens, self.catalog, self._log = screens, catalog, log
        self.warnings: list[str] = []
        self.toasts, self.clipboard, self.profiler = Toasts(), Clipboard(), Profiler()
        self._system_languages = cache(host.languages)
        self.follow_language(chosen_language())
        self.settings = load_settings(self.warn, host.prefers_reduced_motion)
        self.profile = Profile(self.warn, folder=profile_folder, reassure=self.tell)
        self.feedback = Feedback(lambda: self.settings)
        self.ambient_motion = AmbientMotion(lambda: self.settings.reduced_motion)
        self.easel = Easel()
        self.running, self.debugging, self.in_software = True, False, False
        self.began_in_debug = False
        self.by_keys = False
        """Whether the last input was a key rather than the pointer."""
        self.now = 0.0
        self.size = (1280, 800)
        self.metrics = Metrics(1, self.settings.text_size / 100)
        self.hud_width: Callable[[], float] = lambda: 0
        self.open_outside: Callable[[Path], bool] = lambda path: False
        """Hands a file or a folder to the system's program for it, and says whether it could."""

    @property
    def campaign(self) -> Campaign:
        return Campaign(self.profile, self.catalog)

    @property
    def languages(self) -> list[str]:
        return languages(self._mod_homes)

    @property
    def _mod_homes(self) -> list[Path]:
        return [installed.home for installed in self.catalog.mods if installed.home]

    def follow_language(self, chosen: str) -> None:
        code = best_code(chosen, self._system_languages, self._mod_homes)
        speak(Language(code, self._mod_homes))

    def tell_of_bad_catalogs(self) -> None:
        while spoken().faults:
            file, fault = spoken().faults.popitem()
            self.tell(words("settings.bad_catalog", file=file, cause=fault), icons.WARNING)

    def alert(self, text: str, discard: Callable[[], None] | None = None) -> None:
        self.screens.go("alert", text, discard)

    def open_or_name(self, path: Path) -> None:
        """Open a file or folder in the system's program. If that fails, show its path and copy it."""
        if not self.open_outside(path):
            self.clipboard.copy(str(path))
            self.alert(words("files.not_opened", path=printable(str(path))))

    def tell(self, text: str, picture: Picture | None = None) -> None:
        self.toasts.add(text, picture)

    def warn(self, text: str) -> None:
        """Queue an alert. It is shown between frames, so this is safe to call from anywhere."""
        if text not in self.warnings:
            self._log(english(text))
            self.warnings.append(text)

    def report_fault(self, error: BaseException, catalog: Catalog, line: str) -> None:
        """Tell the player which mod or level an error came from. Any other is the game's own, and is raised."""
        if (fault := blame(error, catalog)) is None:
            raise error
        if self.debugging:
            traceback.print_exception(error)
        if is_unexplained(error, catalog):
            fault = joined(". ", explained(fault), write_report(error, {"mods": dict(catalog.mod_versions)}))
        self.warn(words(line, cause=fault))

    def change_settings(self, **changes: Any) -> None:
        if "ambient" in changes:
            # In a file that has no `music`, it follows `ambient`.
            changes.setdefault("music", self.settings.music)
        self.settings = replace(self.settings, **changes)
        if "language" in changes:
            self.follow_language(self.settings.language)
        try:
            save_settings(changes)
        except OSError as error:
            self.tell(words("settings.not_saved", cause=error.strerror))
        self.resize(*self.size)

    def resize(self, width: int, height: int) -> None:
        """A window that is too small for any layout shows the top left corner of one."""
        self.size = max(width, LEAST_SIDE), max(height, LEAST_SIDE)
        self.metrics = Metrics.for_window(*self.size, self.settings.text_size / 100)
        self.screens.refresh()

    @property
    def dress(self) -> Dress:
        return Dress(self.settings.high_contrast, self.settings.palette)

    @property
    def thrifty(self) -> bool:
        """Whether to leave out the large soft lights, which are slow to draw in software."""
        return self.settings.quality == "low" or (self.settings.quality == "auto" and self.in_software)

    @property
    def board_width(self) -> float:
        """The width that a board may use. It leaves room for the frame-stats HUD if both fit."""
        beside = self.size[0] - self.hud_width()
        return beside if beside >= self.size[1] * 0.85 else self.size[0]

    def tune(self, board: LiveBoard) -> None:
        """Apply the player's settings to a board."""
        settings = self.settings
        board.clock.speed = (
            settings.animation_speed / 100 * (REDUCED_MOTION_SPEED if settings.reduced_motion else 1)
        )
        board.clock.calm, board.clock.thrifty = settings.reduced_motion, self.thrifty
        board.clock.liveliness = self.ambient_motion.liveliness
        board.stage.put(self.dress)

    def quit(self) -> None:
        self.running = False
