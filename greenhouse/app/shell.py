"""The game without its window: a stack of screens, and the input and frames that reach the top one."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from greenhouse.app.games import Games
from greenhouse.app.profiling.hud import Hud
from greenhouse.app.screens.alert import Alert
from greenhouse.app.screens.help import HelpScreen
from greenhouse.app.screens.menu import MainMenu
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.art.pictures import Dress, Picture
from greenhouse.files.words import words
from greenhouse.model.catalog import Catalog
from greenhouse.model.faults import FAULTS, blame
from greenhouse.mods.loader import NO_MODS, Mods
from greenhouse.play.live_board import LiveBoard
from greenhouse.storage.profile import Profile
from greenhouse.storage.settings import save_settings
from greenhouse.ui.bindings import action_for
from greenhouse.ui.clipboard import Clipboard
from greenhouse.ui.feedback import Feedback
from greenhouse.ui.key_repeat import KeyRepeat
from greenhouse.ui.profiler import Profiler
from greenhouse.ui.scenery import Curtain, Scenery, draw_fireflies
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.settings import load_settings
from greenhouse.ui.theme import Metrics
from greenhouse.ui.toasts import Toasts
from greenhouse.ui.widgets.focus import WAYS

LONGEST_FRAME = 0.1
REDUCED_MOTION_SPEED = 1.7


class Shell:
    def __init__(
        self,
        mods: Mods = NO_MODS,
        debug: bool = False,
        log: Callable[[str], None] = lambda message: None,
        profile_folder: Path | None = None,
    ) -> None:
        self._log = log
        self._alerts: list[str] = []
        self.toasts, self.curtain = Toasts(), Curtain()
        self.mods = mods
        for complaint in mods.complaints:
            self.tell(words("mods.fault", cause=complaint), icons.WARNING)
        self.settings = load_settings(self.warn)
        self.profile = Profile(self.warn, folder=profile_folder)
        self.feedback = Feedback(lambda: self.settings)
        self.games = Games(self)
        self.profiler = Profiler()
        self.profiler.switch(debug)
        self.debug, self.hud = debug, Hud(self)
        self._began_in_debug, self.in_software = debug, False
        self.running = True
        self.dirty = True
        """Something has changed that a still screen has to be drawn again for."""
        self.by_keys = False
        """The last input was a key, not the pointer."""
        self.now = 0.0
        self.size = (1280, 800)
        self.metrics = Metrics(1, self.settings.text_size / 100)
        self.stack: list[Screen] = []
        self.key_repeat = KeyRepeat(self.act)
        self.clipboard = Clipboard()
        self.push(MainMenu(self))

    @property
    def catalog(self) -> Catalog:
        return self.mods.catalog

    @property
    def _debugging(self) -> bool:
        return self.debug or self._began_in_debug

    def report_fault(self, error: BaseException, catalog: Catalog, line: str) -> None:
        """Tell the player which mod an error came from. With no mod in use it is the game's own, and is raised."""
        if (fault := blame(error, catalog)) is None:
            raise error
        if self._debugging:
            traceback.print_exception(error)
        self.warn(words(line, cause=fault))

    @contextmanager
    def surviving_mods(self) -> Iterator[None]:
        """A mod that fails outside a turn costs the screens that are open, but not the window."""
        try:
            yield
        except FAULTS as error:
            self.report_fault(error, self.catalog, "mods.fault")
            for screen in reversed(self.stack[1:]):
                self.stack.pop()
                with suppress(*FAULTS):
                    screen.closed()
            self._show_top()

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def push(self, screen: Screen) -> None:
        if self.stack:
            self.top.covered()
        self.key_repeat.let_go()
        self.stack.append(screen)
        self._show_top()

    def pop(self) -> None:
        self.close_down_to(self.top)

    def close_down_to(self, screen: Screen) -> None:
        """Close a screen and every one above it."""
        self.key_repeat.let_go()
        while screen in self.stack[1:]:
            self.stack.pop().closed()
        self._show_top()

    def _show_top(self) -> None:
        self.dirty = True
        self.games.turn_the_day()
        for screen in self._visible():
            screen.rebuild()

    def _visible(self) -> list[Screen]:
        return self.stack[max(place for place, screen in enumerate(self.stack) if screen.covers) :]

    def tell(self, text: str, picture: Picture | None = None) -> None:
        self.toasts.add(text, picture)

    def alert(self, text: str, discard: Callable[[], None] | None = None) -> None:
        self.push(Alert(self, text, discard))

    def warn(self, text: str) -> None:
        """Trouble with the player's files. It is shown between frames, since it can arise anywhere."""
        if text not in self._alerts:
            self._log(text)
            self._alerts.append(text)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        try:
            save_settings(changes)
        except OSError as error:
            self.tell(words("settings.not_saved", cause=error.strerror))
        self.resize(*self.size)

    @property
    def dress(self) -> Dress:
        return Dress(self.settings.high_contrast, self.settings.palette)

    @property
    def thrifty(self) -> bool:
        """Pixels are dear, so the wide soft lights are left out."""
        return self.settings.quality == "low" or (self.settings.quality == "auto" and self.in_software)

    @property
    def board_width(self) -> float:
        """A board makes way for the frame-stats HUD if the window is wide enough for both."""
        beside = self.hud.rect.x
        return beside if self.debug and beside >= self.size[1] * 0.85 else self.size[0]

    def tune(self, board: LiveBoard) -> None:
        """Make a board follow the settings."""
        settings = self.settings
        board.clock.speed = (
            settings.animation_speed / 100 * (REDUCED_MOTION_SPEED if settings.reduced_motion else 1)
        )
        board.clock.calm, board.clock.thrifty = settings.reduced_motion, self.thrifty
        board.stage.put(self.dress)

    def close(self) -> None:
        """Finish and save any move that is under way."""
        while self.stack:
            self.stack.pop().closed()
        self.profile.close()
        self.profiler.switch(False)

    def quit(self) -> None:
        self.running = False

    def resize(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.metrics = Metrics.for_window(width, height, self.settings.text_size / 100)
        self._show_top()

    def lose_focus(self) -> None:
        self.dirty = True
        self.key_repeat.let_go()
        self.top.covered()

    def key_down(self, key: str) -> None:
        self.dirty = self.by_keys = True
        if self.top.take_key(key):
            return
        if action := action_for(key, self.settings.keys):
            if action in WAYS:
                self.key_repeat.press(key, action, self.top.diagonals)
            else:
                self.key_repeat.flush()
                self.act(action)
        elif self.debug:
            self.hud.take_key(key)

    def point(self, x: float, y: float) -> None:
        self.by_keys = False
        self.hud.point(x, y)
        self.top.point(x, y)

    def press(self, x: float, y: float) -> None:
        if not (self.debug and self.hud.take_press(x, y)):
            self.top.press(x, y)

    def key_up(self, key: str) -> None:
        self.key_repeat.release(key)

    def act(self, action: str) -> None:
        self.dirty = True
        if action == "stats":
            self.debug = not self.debug
            self.profiler.switch(self.debug)
            self.hud.closed()
            self._show_top()
        elif action == "full_screen":
            self.change_settings(full_screen=not self.settings.full_screen)
        elif action == "reload" and self._debugging:
            self.games.reload()
        elif action == "help" and not isinstance(self.top, HelpScreen):
            self.push(HelpScreen(self))
        else:
            self.top.act(action)

    def pace(self) -> Pace:
        if self.debug or self.key_repeat.busy or self.curtain.cover:
            return Pace.BUSY
        return max(self.top.pace(), Pace.AMBIENT if self.toasts.waiting else Pace.STILL)

    def update(self, dt: float) -> None:
        dt = min(dt, LONGEST_FRAME)
        self.now += dt
        self.profiler.begin_frame()
        with self.profiler.part("update"):
            self.key_repeat.update(dt)
            self.dirty |= self.pace() > Pace.STILL
            self.top.update(dt)
            self.toasts.update(dt)
            self.curtain.update(dt)
        if self.games.turn_the_day():
            self._show_top()
        if self._alerts:
            self.alert("\n\n".join(self._alerts))
            self._alerts.clear()

    def scenery(self) -> Scenery:
        scenery = self._visible()[0].scenery()
        return Scenery(scenery.light, scenery.bed, self.settings.high_contrast)

    def draw(self, canvas: Canvas) -> None:
        screens = self._visible()
        settings = self.settings
        with self.profiler.part("draw"):
            canvas.begin()
            canvas.wear(self.dress)
            self.curtain.draw(canvas, self.size)
            if not (settings.reduced_motion or settings.high_contrast or self.thrifty):
                draw_fireflies(canvas, self.size, self.now, self.metrics.unit)
            # Of several dialogs only the top one shows.
            for screen in dict.fromkeys((screens[0], screens[-1])):
                screen.draw(canvas)
            self.top.draw_tip(canvas)
            self.toasts.draw(canvas, self.metrics, self.size, self.top.toast_area())
            self.profiler.run(Canvas.flush, canvas, "batches")
        if self.debug:
            with self.profiler.part("hud"):
                self.hud.draw(canvas)
                canvas.flush()
        self.dirty = False
