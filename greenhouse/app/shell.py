"""The game without its window: a stack of screens, and the input and frames that reach the top one."""

from greenhouse.app.keys import action_for
from greenhouse.app.look import Look
from greenhouse.app.meter import Meter
from greenhouse.app.progress import Progress
from greenhouse.app.scenery import Scenery, draw_fireflies
from greenhouse.app.screen import Pace, Screen
from greenhouse.app.screens.board import BoardScreen
from greenhouse.app.screens.menu import MainMenu
from greenhouse.app.screens.play import start_level
from greenhouse.app.stats import draw_stats
from greenhouse.app.widgets.focus import DIRECTIONS
from greenhouse.art.canvas import Canvas
from greenhouse.levels.library import load_level

LONGEST_FRAME = 0.1
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.09


class Shell:
    def __init__(self, debug: bool = False) -> None:
        self.progress = Progress()
        self.meter = Meter()
        self.debug = debug
        self.running = True
        self.dirty = True
        """Something has changed that a still screen has to be drawn again for."""
        self.now = 0.0
        self.size, self.look = (1280, 800), Look()
        self.stack: list[Screen] = []
        self._held: tuple[str, str, float] | None = None
        self.push(MainMenu(self))

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def push(self, screen: Screen) -> None:
        if self.stack:
            self.top.covered()
        self.stack.append(screen)
        self._show_top()

    def pop(self) -> None:
        self.close_down_to(self.top)

    def close_down_to(self, screen: Screen) -> None:
        """Close a screen and every one above it."""
        while screen in self.stack[1:]:
            self.stack.pop().closed()
        self._show_top()

    def _show_top(self) -> None:
        self._held, self.dirty = None, True
        for screen in self._visible():
            screen.rebuild()

    def _visible(self) -> list[Screen]:
        return self.stack[max(place for place, screen in enumerate(self.stack) if screen.covers) :]

    def open_level(self, name: str) -> None:
        start_level(self, load_level(name))

    def quit(self) -> None:
        self.running = False

    def resize(self, width: int, height: int) -> None:
        self.size, self.look = (width, height), Look.for_window(width, height)
        self._show_top()

    def lose_focus(self) -> None:
        self._held, self.dirty = None, True
        self.top.covered()

    def key_down(self, key: str) -> None:
        if action := action_for(key):
            self._held = (key, action, self.now + REPEAT_AFTER) if action in DIRECTIONS else None
            self.act(action)

    def key_up(self, key: str) -> None:
        if self._held and self._held[0].rpartition("+")[2] == key.rpartition("+")[2]:
            self._held = None

    def act(self, action: str) -> None:
        self.dirty = True
        if action == "stats":
            self.debug = not self.debug
        else:
            self.top.act(action)

    def pace(self) -> Pace:
        return Pace.BUSY if self.debug or self._held else self.top.pace()

    def update(self, dt: float) -> None:
        dt = min(dt, LONGEST_FRAME)
        self.now += dt
        self.meter.begin_frame()
        if self._held and self.now >= self._held[2]:
            key, action, _ = self._held
            self._held = key, action, self.now + REPEAT_EVERY
            self.act(action)
        self.dirty |= self.pace() > Pace.STILL
        self.top.update(dt)

    def scenery(self) -> Scenery:
        return self._visible()[0].scenery()

    def draw(self, canvas: Canvas) -> None:
        screens = self._visible()
        draw_fireflies(canvas, self.size, self.now, self.look.unit)
        for screen in screens:
            screen.draw(canvas)
        if self.debug:
            board = screens[0].board if isinstance(screens[0], BoardScreen) else None
            draw_stats(canvas, self.meter, board, self.size[0])
        canvas.flush()
        self.dirty = False
