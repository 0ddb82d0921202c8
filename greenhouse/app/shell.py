"""The game without its window: it wires the services to the screens, and gives the top one its input and frames."""

from collections.abc import Callable
from pathlib import Path

from greenhouse.app.games import Games
from greenhouse.app.profiling.hud import Hud
from greenhouse.app.recovery import Recovery
from greenhouse.app.routes import routes
from greenhouse.app.screens.help import HelpScreen
from greenhouse.art import icons
from greenhouse.art.borrowed_fonts import borrow_from
from greenhouse.art.canvas import Canvas
from greenhouse.art.scenes.vista import Vista
from greenhouse.language.language import Language
from greenhouse.language.words import speak, words
from greenhouse.mods.loader import NO_MODS, Mods
from greenhouse.progress.daily import day_of
from greenhouse.sound.cue import Cue
from greenhouse.ui.bindings import action_for
from greenhouse.ui.host import PLAIN_HOST, Host
from greenhouse.ui.key_labels import keys_label
from greenhouse.ui.key_repeat import REPEAT_EVERY, KeyRepeat
from greenhouse.ui.motions import draw_fireflies, draw_motions
from greenhouse.ui.navigator import Navigator
from greenhouse.ui.press_guard import PressGuard
from greenhouse.ui.scenery import Scenery
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.services import Services

LONGEST_FRAME, LONGEST_STILL_FRAME = 0.1, 0.25
"""Seconds. The rest of a longer stall is lost, so that it costs neither an animation nor a timed game."""
MINUTE = len("2027-01-01T23:55")
"""How much of a timestamp gives the minute."""


class Shell:
    """The window calls `update` and `draw` each frame, and passes on its input. Tests do the same with no window."""

    def __init__(
        self,
        mods: Mods = NO_MODS,
        debug: bool = False,
        log: Callable[[str], None] = lambda message: None,
        profile_folder: Path | None = None,
        host: Host = PLAIN_HOST,
    ) -> None:
        """`debug` opens it with the frame-stats HUD showing. `log` is given each warning, for the terminal."""
        borrow_from(host.fonts)
        self.screens = Navigator[Screen](self._screens_changed)
        self.services = services = Services(self.screens, mods.catalog, log, profile_folder, host)
        for complaint in mods.complaints:
            services.tell(words("mods.fault", cause=complaint), icons.WARNING)
        self.games = Games(services, mods)
        self.screens.routes = routes(services, self.games)
        self.key_repeat = KeyRepeat(self.act)
        self._pictures_due = self._closed = False
        self.guard, self.recovery = PressGuard(), Recovery(services)
        self._minute = services.profile.now()[:MINUTE]
        self._live_values: object = None
        self.hud = Hud(services)
        services.hud_width = lambda: self.hud.rect.width * self.debug
        self.debug = services.began_in_debug = services.debugging = debug
        services.profiler.switch(debug)
        self.screens.go("menu")

    def _screens_changed(self, came_back: bool) -> None:
        self.services.ambient_motion.wake()
        self.key_repeat.let_go()
        self.guard.screen_changed(self.top.deaf_for, came_back)

    @property
    def top(self) -> Screen:
        return self.screens.top

    def close(self) -> None:
        """Finish and save any move that is under way."""
        if self._closed:
            return
        self._closed = True
        try:
            while self.screens.stack:
                self.screens.stack.pop().closed()
        finally:
            self.services.easel.close()
            self.services.profile.close()
            self.services.profiler.switch(False)
            speak(Language())

    def lose_focus(self) -> None:
        self.screens.dirty, self.services.feedback.in_front = True, False
        self.key_repeat.let_go()
        self.top.covered()

    def gain_focus(self) -> None:
        self.services.feedback.in_front = True
        self.wake()

    def wake(self) -> None:
        """There is input. It brings ambient motion back, and may change anything that is shown."""
        self.services.ambient_motion.wake()
        self.screens.dirty = True

    def key_down(self, key: str) -> None:
        """A key or a controller's button, by its name, such as "ctrl+z" or "pad:a"."""
        # The system sends keys only to the window in front, but a controller's buttons to every one.
        if not key.startswith("pad:"):
            self.gain_focus()
        elif not self.services.feedback.in_front:
            return
        self.wake()
        self.services.by_keys = True
        if self.top.take_key(key):
            return
        if action := action_for(key, self.services.settings.keys):
            if action in REPEAT_EVERY:
                self.key_repeat.press(key, action, self.top.diagonals)
            else:
                self.key_repeat.flush()
                self.act(action)
        elif self.debug:
            self.hud.take_key(key)

    def point(self, x: float, y: float) -> None:
        """The pointer moves far more often than it changes anything, so the screen says when it has."""
        self.services.ambient_motion.wake()
        self.services.by_keys = False
        self.hud.point(x, y)
        self.top.point(x, y)

    def press(self, x: float, y: float) -> None:
        self.wake()
        self.gain_focus()
        if self.guard.allows_click(x, y) and not (self.debug and self.hud.take_press(x, y)):
            self.top.press(x, y)

    def right_press(self, x: float, y: float) -> None:
        self.wake()
        if self.guard.allows_click(x, y):
            self.top.right_press(x, y)

    def key_up(self, key: str) -> None:
        self.key_repeat.release(key)

    def act(self, action: str) -> None:
        """Carry out an action that works on every screen, or else pass it to the top one."""
        self.screens.dirty = True
        if action == "stats":
            self.debug = not self.debug
            self.services.debugging = self.debug or self.services.began_in_debug
            self.services.profiler.switch(self.debug)
            self.hud.closed()
            self.screens.refresh()
        elif action == "full_screen":
            self.services.change_settings(full_screen=not self.services.settings.full_screen)
        elif action == "mute":
            self._mute(not self.services.settings.muted)
        elif action == "reload" and self.services.debugging:
            self.games.reload()
        elif action == "help" and not isinstance(self.top, HelpScreen):
            self.screens.go("help")
        elif self.guard.allows(action):
            self.top.act(action)

    def _mute(self, muted: bool) -> None:
        self.services.change_settings(muted=muted)
        keys = keys_label("mute", self.services.settings.keys)
        self.services.toasts.put_first(words("settings.muted" if muted else "settings.unmuted", keys=keys))

    def pace(self) -> Pace:
        """How often to draw."""
        return self._pace_for(self.top.pace())

    def _pace_for(self, asked: Pace) -> Pace:
        """A screen's ambient pace lasts only as long as the ambient motion does."""
        if self.debug or self.key_repeat.busy or self._pictures_due or self.services.easel.busy:
            return Pace.BUSY
        ambient = self.services.ambient_motion
        if asked is Pace.BUSY or (asked is Pace.AMBIENT and ambient.waking):
            return Pace.BUSY
        return Pace.STILL if ambient.at_rest else Pace.AMBIENT

    def update(self, dt: float) -> None:
        services = self.services
        services.profiler.begin_frame()
        with services.profiler.part("update"):
            still = self._pace_for(asked := self.top.pace()) is Pace.STILL
            services.ambient_motion.update(dt, wanted=asked > Pace.STILL, held=asked is Pace.BUSY)
            self._advance(min(dt, LONGEST_STILL_FRAME if still else LONGEST_FRAME))
            self._follow_the_date()
            self._redraw_if_due(still)
        if services.profile.store.catch_up():
            self.screens.refresh()
        services.tell_of_bad_catalogs()
        if services.warnings:
            services.alert("\n\n".join(services.warnings))
            services.warnings.clear()

    def _advance(self, dt: float) -> None:
        self.services.now += dt
        self.guard.update(dt)
        self.key_repeat.update(dt)
        self.top.update(dt)
        self.services.toasts.update(dt)
        self._follow_the_scenery(dt)

    def _redraw_if_due(self, still: bool) -> None:
        """A still screen is drawn again for a toast, for its own live values, and each minute for any countdown."""
        values = (self._minute, self.services.toasts.showing, self.top.live_values()) if still else None
        self.screens.dirty |= not still or values != self._live_values
        self._live_values = values

    def _follow_the_date(self) -> None:
        """The dailies on offer change with the day."""
        before, self._minute = self._minute, self.services.profile.now()[:MINUTE]
        if day_of(before) != day_of(self._minute):
            self.screens.refresh()

    def scenery(self) -> Scenery:
        """What stands behind the screens that are showing."""
        scenery = self.screens.visible()[0].scenery()
        return Scenery(scenery.setting, scenery.bed, scenery.on_show, self.services.settings.high_contrast)

    def _follow_the_scenery(self, dt: float) -> None:
        screen, easel = self.screens.visible()[0], self.services.easel
        # Nothing is painted ahead for a player who is away.
        ahead = screen.settings_ahead() if self.services.ambient_motion.seconds_left else ()
        easel.want(self.scenery(), self.services.size, screen.reveal(), ahead)
        self.screens.dirty |= easel.update(dt)

    def music(self) -> Cue:
        return self.screens.visible()[0].music()

    def draw(self, canvas: Canvas) -> None:
        services, screens = self.services, self.screens.visible()
        settings, profiler = services.settings, services.profiler
        with profiler.part("draw"):
            canvas.begin()
            canvas.wear(services.dress)
            if not settings.high_contrast:
                ambient = services.ambient_motion
                draw_motions(canvas, services.easel.motions, Vista.of(services.size), ambient)
                if not services.thrifty:
                    draw_fireflies(canvas, services.size, ambient, services.metrics.unit)
            # Of several dialogs only the top one shows.
            for screen in dict.fromkeys((screens[0], screens[-1])):
                screen.draw(canvas)
            self.top.draw_tip(canvas)
            services.toasts.draw(canvas, services.metrics, services.size, self.top.toast_area())
            profiler.run(Canvas.flush, canvas, "batches")
        if self.debug:
            with profiler.part("hud"):
                self.hud.draw(canvas)
                canvas.flush()
        self.screens.dirty = self._pictures_due = canvas.behind
