"""The game under a script's control, with or without a real window."""

import os
import tempfile
from time import sleep

import greenhouse
from greenhouse.app.platform.installed_fonts import installed_fonts
from greenhouse.app.platform.launch import open_window
from greenhouse.app.shell import Shell
from greenhouse.components.events import Fired
from greenhouse.language.words import english
from greenhouse.modes.pills.cards import DoseCard
from greenhouse.mods.loader import load_all
from greenhouse.ui.host import Host
from tools.display import use_virtual_display

FRAME = 1 / 60


class Director:
    """Plays a shell by script."""

    def __init__(self, shell):
        self.shell = shell

    def run(self, seconds):
        """As if the player were there all along, so that ambient motion never comes to rest."""
        for _ in range(round(seconds / FRAME)):
            self.shell.wake()
            self.shell.update(FRAME)

    def press(self, name):
        next(control for control in self.shell.top.controls() if english(control.name) == name).act("confirm")

    def home(self):
        self.shell.screens.home()

    def play(self, name, seed=None):
        self.home()
        self.shell.games.begin(greenhouse.load_level(name), seed, intro=False)
        screen = self.shell.top
        self.run(1)
        return screen

    def make(self, move, hurry=True):
        if isinstance(self.shell.top, DoseCard):
            self.shell.screens.pop()
        screen = self.shell.top
        screen.gesture.offer(move)
        if hurry:
            screen.board.hurry()
            self.run(0.3)

    def play_out(self, choose=greenhouse.hint):
        game = next(screen.game for screen in reversed(self.shell.screens.stack) if hasattr(screen, "game"))
        while game.outcome == "playing":
            self.make(choose(game))
        self.run(3)

    def play_until_firings(self, name, count):
        """Follow hints, on one seed after another, until one would set off this many specials. Start that move."""
        for seed in range(1, 50):
            game = self.play(name, seed).game
            while move := greenhouse.hint(game):
                trial = game.fork()
                trial.submit(move)
                if sum(isinstance(event, Fired) for _ in range(2) for event in trial.step().events) >= count:
                    self.make(move, hurry=False)
                    return
                self.make(move)


class Studio(Director):
    """A director with a real window, an empty profile, and a private display if Xvfb is installed."""

    def __init__(self, size=(1280, 800)):
        self._home = tempfile.TemporaryDirectory()
        os.environ["GREENHOUSE_HOME"] = self._home.name
        use_virtual_display("3840x2160")
        super().__init__(Shell(load_all(), host=Host(fonts=installed_fonts)))
        self.shell.services.change_settings(quality="high")
        self.window = open_window(self.shell, size)

    def resize(self, size):
        self.window.set_size(*size)
        for _ in range(3):
            self.window.dispatch_events()
            self.window.on_update(0)
            self.window.flip()

    def draw(self):
        self.window.on_draw()

    def picture(self):
        """Once the scenery is painted and every picture is up. The game's own time stands still meanwhile."""
        import arcade

        easel = self.shell.services.easel
        easel.start()
        self.shell.update(0)
        self.window.on_draw()
        while not easel.settled or self.shell.screens.dirty:
            easel.update(0.5)
            self.window.on_draw()
            sleep(0 if self.shell.screens.dirty else 0.05)
        self.window.on_draw()
        return arcade.get_image().convert("RGB")
