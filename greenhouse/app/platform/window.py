"""The real window: it feeds the shell with input and time, and shows what the shell draws."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import arcade
import numpy as np
import pyglet
from pyglet.image import ImageData

from greenhouse.app.memory import release_memory
from greenhouse.app.platform.controllers import Controllers
from greenhouse.app.platform.desktop import open_outside
from greenhouse.app.platform.drops import TakesDrops
from greenhouse.app.platform.keyboard import TEXT_MOTIONS
from greenhouse.app.platform.macos import MacOS
from greenhouse.app.platform.monitors import USUAL_RATE, fitting_size, monitors_of, rate_under
from greenhouse.app.platform.pacing import Pacer, frame_length
from greenhouse.app.platform.renderer import Renderer
from greenhouse.app.platform.speakers import Speakers
from greenhouse.app.platform.system import OperatingSystem
from greenhouse.app.platform.windows import Windows
from greenhouse.app.platform.x11 import X11
from greenhouse.app.shell import Shell
from greenhouse.art.app_icon import app_icon
from greenhouse.art.canvas import Canvas
from greenhouse.art.fonts import close_fonts
from greenhouse.language.words import words
from greenhouse.storage.placement import Placement, last_placement, save_placement
from greenhouse.ui.easel import Easel
from greenhouse.ui.key_labels import rename_modifiers
from greenhouse.ui.screen import Pace, Screen

SMALLEST = 600, 600
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
RELEASE_EVERY = 3
"""Seconds between handing free memory back to the system, which is never done while the screen is busy."""
SYSTEMS: dict[str, type[OperatingSystem]] = {"win32": Windows, "darwin": MacOS}


class _Options(pyglet.window.Window):  # type: ignore[misc]
    """It comes after arcade's window among the bases, to give pyglet the options that arcade does not pass on."""

    def __init__(self, *, config: Any, **options: Any) -> None:
        # Nothing uses them, and in software they take four bytes a pixel.
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, file_drops=True, **options)


class Window(TakesDrops, arcade.Window, _Options):
    """The `on_` methods are pyglet's events. A `Pacer` runs the frames, in place of arcade's own timer."""

    def __init__(self, shell: Shell, size: tuple[int, int] | None = None) -> None:
        """With no `size`, it opens where it last was, and remembers its place when it closes."""
        self.shell, self._services = shell, shell.services
        self.system = system = SYSTEMS.get(sys.platform, X11)()
        pyglet.options.dpi_scaling = system.dpi_scaling
        rename_modifiers(system.modifier_names)
        self._pace, self._refresh_rate, self._moved = Pace.BUSY, USUAL_RATE, True
        self._hidden, self._focused, self._first_frame_due = False, True, True
        self._released_at, self._drawn_since_collecting = 0.0, False
        self._size_shown = 0, 0
        self._placement: Placement | None = None
        self._remembers = size is None
        display = pyglet.display.get_display()
        self._monitors, screen = monitors_of(display), display.get_default_screen()
        before = None if size else last_placement((monitor.place for monitor in self._monitors), SMALLEST)
        size = size or (before[2:] if before else fitting_size(screen, system.scale_of(screen)))
        self._pacer = Pacer(pyglet.clock.get_default(), self._frame, 1 / USUAL_RATE)
        super().__init__(*size, words("menu.title"), resizable=True, antialiasing=False, vsync=True)
        pyglet.clock.unschedule(self._dispatch_frame)
        if before:
            self.set_location(before.x, before.y)
        self.gl_renderer: str = self.ctx.info.RENDERER
        self._services.in_software = any(name in self.gl_renderer.lower() for name in SOFTWARE_RENDERERS)
        self.renderer = Renderer(self)
        self._canvas = Canvas(self.renderer)
        self.speakers = Speakers()
        self.controllers = Controllers(self._key_down, shell.key_up, lambda: shell.top.diagonals)
        self.controllers.start()
        self._connect_services()
        self._follow_size()
        system.adopt(self)
        # What exists by now lasts for good, and a collection that skips it is too short to drop a frame.
        gc.freeze()
        gc.set_threshold(2000)
        gc.enable()

    def _connect_services(self) -> None:
        """Give the screens what only a real window has."""
        feedback, clipboard = self._services.feedback, self._services.clipboard
        feedback.speaker, feedback.motor = self.speakers.play, self.controllers.rumble
        clipboard.write, clipboard.read = self.set_clipboard_text, self.get_clipboard_text
        self._services.open_outside = open_outside

    @contextmanager
    def _handling_event(self) -> Iterator[None]:
        """Meanwhile the scenery's thread waits, and an error is reported without closing the window."""
        with self._services.easel.resting(), self.shell.recovery.surviving():
            yield

    def dispatch_event(self, event: str, *arguments: Any) -> Any:
        with self._handling_event():
            return super().dispatch_event(event, *arguments)

    def get_pixel_ratio(self) -> float:
        return float(self.get_framebuffer_size()[0] / max(1, self.get_size()[0]))

    def _frame(self, dt: float) -> None:
        self.dispatch_event("on_update", dt)
        if not self.closed:
            self.draw(dt)

    def on_update(self, delta_time: float) -> None:
        self._follow_full_screen()
        self._follow_size()
        self._follow_monitor()
        self._play_music()
        self.shell.update(delta_time)
        self._keep_pace(Pace.STILL if self._hidden else self.shell.pace())
        if self._pace < Pace.BUSY and self._services.now - self._released_at > RELEASE_EVERY:
            self._release_memory()
        if not self._services.running:
            self.close()

    def _release_memory(self) -> None:
        if self._pace is Pace.STILL and self._drawn_since_collecting:
            # Closed screens leave cycles behind, and a resting game makes too little to set the collector off.
            self._drawn_since_collecting = False
            gc.collect()
        self._released_at = self._services.now
        close_fonts()
        release_memory()

    def _play_music(self) -> None:
        audible, settings = self._services.feedback.audible, self._services.settings
        self.speakers.keep_playing(
            self.shell.music(), audible * settings.music / 100, audible * settings.ambient / 100
        )
        if not audible:
            self.speakers.hush()

    def _follow_full_screen(self) -> None:
        if (wanted := self._services.settings.full_screen) != self.fullscreen:
            self._note_placement()
            self.set_fullscreen(wanted)
            self._set_up_native_window()
            self._forget_held_keys()
            self._monitors, self._moved = monitors_of(self.display), True

    def _set_up_native_window(self) -> None:
        """On X11, going to or from full screen makes a new window that has none of this."""
        self.set_minimum_size(*SMALLEST)
        side, channels = self.system.icon_size, self.system.icon_channels
        pixels = np.asarray(app_icon(side))[..., ["RGBA".index(channel) for channel in channels]]
        self.set_icon(ImageData(side, side, channels, pixels.tobytes(), pitch=-side * len(channels)))
        self.system.set_up_native_window(self)

    def _forget_held_keys(self) -> None:
        """On X11 pyglet takes the next press of a key for a repeat, if its release went to another window."""
        getattr(self, "pressed_keys", set()).clear()

    def _follow_size(self) -> None:
        if (size := self.get_framebuffer_size()) != self._size_shown and min(size) > 0:
            self._size_shown = size
            # arcade sets it only on a resize, and a window that moves to a denser screen keeps its size in points.
            self.viewport = 0, 0, *self.get_size()
            self._services.resize(*size)

    def _follow_monitor(self) -> None:
        if self._moved:
            self._moved = False
            self._refresh_rate = rate_under(Placement(*self.get_location(), *self.get_size()), self._monitors)

    def _note_placement(self) -> None:
        if self._remembers and not (self.fullscreen or self._hidden):
            self._placement = Placement(*self.get_location(), *self.get_size())

    def _keep_pace(self, pace: Pace) -> None:
        self._pace = pace
        self._pacer.keep(frame_length(pace, self._refresh_rate, self._services.thrifty))

    def draw(self, dt: float) -> None:
        """A frame in which nothing has changed is neither drawn nor flipped."""
        if self.shell.screens.dirty and not (self._hidden or self._services.easel.awaited):
            super().draw(dt)
            self._drawn_since_collecting = True
            if self._first_frame_due:
                # These can wait, and would only make the first frame later.
                self._first_frame_due = False
                self._set_up_native_window()
                self._services.easel.start()

    def on_draw(self) -> None:
        self.renderer.draw_calls = 0
        self._canvas.sprites_drawn = 0
        with self._services.profiler.part("draw"):
            self._services.profiler.run(self._show_scenery, self._services.easel, "scenery")
        self.shell.draw(self._canvas)
        if frame := self._services.profiler.frame:
            frame.draw_calls, frame.sprites = self.renderer.draw_calls, self._canvas.sprites_drawn

    def _show_scenery(self, easel: Easel) -> None:
        buffers = self.renderer.scenery
        if frame := easel.take():
            buffers.load(frame.pixels, frame.size)
        if easel.misplaced:
            buffers.show_none()
        else:
            buffers.show(self._services.size, self._size_shown, easel.reveal, easel.revealed)
        self.renderer.draw_calls += 1

    def _before_input(self) -> None:
        """The next frame comes at once, and any long wait before it is not taken out of what the input starts."""
        if self._pace is Pace.STILL:
            self.shell.update(self._pacer.lap())
        self._keep_pace(Pace.BUSY)

    def _woken_screen(self) -> Screen:
        """For input that the shell leaves wholly to the top screen."""
        self._before_input()
        self.shell.wake()
        return self.shell.top

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        """pyglet gives points from the bottom left, and the shell takes pixels from the top left."""
        ratio = self.get_pixel_ratio()
        return x * ratio, self._size_shown[1] - y * ratio

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if name := self.system.key_name(symbol, modifiers):
            self._key_down(name)
            if not self.system.reports_release(modifiers):
                self.shell.key_up(name)

    def _key_down(self, name: str) -> None:
        # A controller's buttons do not come through `dispatch_event`.
        with self._handling_event():
            self._before_input()
            self.shell.key_down(name)

    def on_text(self, text: str) -> None:
        self._woken_screen().type(text)

    def on_text_motion(self, motion: int) -> None:
        if motion in TEXT_MOTIONS:
            self._woken_screen().edit(TEXT_MOTIONS[motion])

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if name := self.system.key_name(symbol, modifiers):
            self.shell.key_up(name)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._before_input()
        self.shell.point(*self._pixel(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._before_input()
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.shell.press(*self._pixel(x, y))
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self.shell.right_press(*self._pixel(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if buttons & arcade.MOUSE_BUTTON_LEFT:
            self._woken_screen().drag(*self._pixel(x, y))
        elif buttons & arcade.MOUSE_BUTTON_RIGHT:
            self._woken_screen().right_drag(*self._pixel(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._woken_screen().release(*self._pixel(x, y))
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self._woken_screen().right_release()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._woken_screen().wheel(self.system.notches(scroll_y))

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.acknowledge_drop()
        self.shell.screens.go("dropped", paths)

    def on_move(self, x: int, y: int) -> None:
        self._moved = True

    def on_deactivate(self) -> None:
        self._focused = False
        self.shell.lose_focus()

    def on_activate(self) -> None:
        self._focused = True
        self._forget_held_keys()
        self.shell.gain_focus()

    def on_hide(self) -> None:
        self._note_placement()
        self._hidden = True
        self.shell.lose_focus()

    def on_show(self) -> None:
        self._hidden = False
        if self._focused:
            self.shell.gain_focus()
        self.shell.wake()
        self._keep_pace(Pace.BUSY)

    def on_expose(self) -> None:
        self.shell.screens.dirty = True

    def on_close(self) -> None:
        self.shell.screens.go("quit")
        if not self._services.running:
            self.close()

    def end(self) -> None:
        """The system is about to end the process, so nothing can be asked, or left until the loop returns."""
        try:
            self.close()
        finally:
            self.shell.close()

    def close(self) -> None:
        if not self.closed:
            self._pacer.stop()
            # A window that failed to open is closed too, before it has any.
            if speakers := getattr(self, "speakers", None):
                speakers.close()
                self._note_placement()
            if self._placement:
                save_placement(self._placement)
            super().close()
