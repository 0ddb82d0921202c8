"""A real window on a private display, driven by real X events."""

import ctypes
import time

from greenhouse.app.platform.launch import open_window
from greenhouse.app.shell import Shell
from greenhouse.effects.staging import middle
from tools.display import xdotool


class Desktop:
    def __init__(self, size=(800, 600)):
        self.shell = Shell()
        self.window = open_window(self.shell, size)
        self.id = str(self.window._window)
        self.frame()
        xdotool("windowfocus", "--sync", self.id)

    def frame(self, dt=0.1):
        self.window.switch_to()
        self.window.dispatch_events()
        self.window.on_update(dt)
        self.window.draw(dt)

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, on {type(self.shell.top).__name__}"
            self.frame()

    def on(self, screen):
        self.until(lambda: type(self.shell.top).__name__ == screen and self.shell.guard.clear)
        return self.shell.top

    def at(self, x, y):
        return "mousemove", "--window", self.id, round(x), round(y)

    def cell(self, cell):
        return self.at(*self.shell.top.board.view.pixel(*middle(cell)))

    def least_size(self):
        """As a window manager would read it."""
        from pyglet.libs.x11 import xlib

        hints = xlib.XSizeHints()
        xlib.XGetWMNormalHints(self.window._x_display, self.window._window, hints, ctypes.c_long())
        return hints.min_width, hints.min_height

    def picture(self):
        import arcade

        self.window.on_draw()
        return arcade.get_image().convert("RGB")
