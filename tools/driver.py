"""Drives the shell as a player would, with no window and no OpenGL."""

import os

from greenhouse import load_level
from greenhouse.app.shell import Shell
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import width_of
from greenhouse.effects.staging import middle
from greenhouse.language.words import english
from greenhouse.mods.loader import load_all
from greenhouse.testing.stage import NoDevice
from greenhouse.ui.host import PLAIN_HOST


class Driver:
    hasty = False
    """Presses come with no pause between them, unless time is run."""

    def __init__(self, size=(1280, 800), host=PLAIN_HOST):
        if not os.environ.get("GREENHOUSE_HOME"):
            raise RuntimeError(
                "a Driver saves as a player does; set GREENHOUSE_HOME to a folder that can be lost"
            )
        self.shell = Shell(load_all(), host=host)
        self.services = self.shell.services
        self.services.resize(*size)
        self.paper = NoDevice()
        self.canvas = Canvas(self.paper)

    @property
    def top(self):
        return self.shell.top

    @property
    def screen(self):
        return type(self.top).__name__

    def play(self, level, seed=None):
        screen = self.shell.games.begin(
            load_level(level, self.shell.services.catalog) if isinstance(level, str) else level,
            seed,
            intro=False,
        )
        self.settle()
        return screen

    def run(self, seconds, dt=1 / 30):
        for _ in range(round(seconds / dt)):
            self.shell.update(dt)

    def settle(self):
        """Run until the board is still or a card has come up."""
        for _ in range(2000):
            self.shell.update(0.1)
            board = getattr(self.top, "board", None)
            if board is None or not (board.moving or self.top.game.outcome != "playing"):
                return
        raise AssertionError("the board never settled")

    def draw(self):
        self.shell.draw(self.canvas)

    def look(self):
        """Let the moment pass in which a new screen ignores presses. Nothing else moves meanwhile."""
        if not self.hasty:
            self.shell.guard.update(1)

    def keys(self, *names):
        for name in names:
            self.look()
            self.shell.key_down(name)
            self.shell.key_up(name)

    def pixel(self, cell):
        return self.top.board.view.pixel(*middle(cell))

    def click(self, x, y):
        self.look()
        self.shell.press(x, y)
        self.top.release(x, y)

    def right_click(self, x, y):
        self.look()
        self.shell.right_press(x, y)
        self.top.right_release()

    def click_cells(self, *cells):
        for cell in cells:
            self.click(*self.pixel(cell))

    def drag(self, *cells):
        self.top.press(*self.pixel(cells[0]))
        for cell in cells[1:]:
            self.top.drag(*self.pixel(cell))
        self.top.release(*self.pixel(cells[-1]))

    def control(self, name):
        names = [english(control.name) for control in self.top.controls()]
        if names.count(name) != 1:
            raise LookupError(
                f"{self.screen} has {names.count(name)} controls called {name!r}, among {names}"
            )
        return self.top.controls()[names.index(name)]

    def press(self, name):
        control = self.control(name)
        if self.top.scroll and control in self.top.scroll.walk():
            self.top.scroll.scroll(self.top.scroll.beyond(control))
        self.click(*control.rect.centre)

    def make(self, moves):
        for move in moves:
            self.drag(*move.cells)
            self.settle()

    def lines(self):
        """Each text that is drawn, with its place."""
        self.shell.draw(reader := Proofreader())
        return reader.lines

    def texts(self):
        return " ".join(getattr(widget, "text", "") for widget in self.top.root.walk())


class Proofreader(Canvas):
    """Notes where text goes, and paints nothing."""

    def __init__(self):
        super().__init__(NoDevice())
        self.lines = []

    def texture(self, picture, size):
        return 0, size, size

    def text(self, text, x, y, face, size, colour, anchor=0.5, alpha=1):
        width = width_of(text, face, size)
        self.lines.append((text, Rect(x - width * anchor, y - size / 2, width, size)))

    figures = text
