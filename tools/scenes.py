"""A real window under a script's control, and a way to reach each screen in it."""

import os
import tempfile

import greenhouse
from greenhouse.app.launch import open_window
from greenhouse.app.shell import Shell
from greenhouse.components.events import Fired
from tools.display import use_virtual_display

FRAME = 1 / 60


class Studio:
    """Uses an empty profile of its own, and a private display if Xvfb is installed."""

    def __init__(self, size=(1280, 800)):
        self._home = tempfile.TemporaryDirectory()
        os.environ["GREENHOUSE_HOME"] = self._home.name
        use_virtual_display("2560x2000")
        self.shell = Shell()
        self.window = open_window(self.shell, size)

    def resize(self, size):
        self.window.set_size(*size)
        for _ in range(3):
            self.window.dispatch_events()
            self.window.on_update(0)
            self.window.flip()

    def run(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.shell.update(FRAME)

    def picture(self):
        import arcade

        self.window.on_draw()
        return arcade.get_image().convert("RGB")

    def home(self):
        while len(self.shell.stack) > 1:
            self.shell.pop()

    def play(self, name, seed=None):
        self.home()
        self.shell.games.begin(greenhouse.load_level(name), seed, intro=False)
        self.run(1)
        return self.shell.top

    def make(self, move, hurry=True):
        screen = self.shell.top
        screen.gesture.offer(move)
        if hurry:
            screen.board.hurry()
            self.run(0.3)

    def play_out(self, choose=greenhouse.hint):
        game = self.shell.top.game
        while game.outcome == "playing":
            self.make(choose(game))
        self.run(3)

    def play_until_firings(self, count):
        """Follow hints until one would set off this many specials, and start that move."""
        game = self.shell.top.game
        while True:
            move, trial = greenhouse.hint(game), game.fork()
            trial.submit(move)
            if sum(isinstance(event, Fired) for _ in range(2) for event in trial.step().events) >= count:
                break
            self.make(move)
        self.make(move, hurry=False)


def menu(studio):
    studio.home()


def cascade(studio):
    studio.play("garden/12", seed=4)
    studio.play_until_firings(2)
    studio.run(0.42)


def won(studio):
    for number in range(1, 8):
        studio.play(f"garden/{number:02}")
        studio.play_out()


def bed_map(studio):
    studio.home()
    next(control for control in studio.shell.top.controls() if control.name == "Garden").act("confirm")


def intro(studio):
    studio.home()
    studio.shell.games.open("garden/12")


def board(studio):
    studio.play("garden/10")
    studio.shell.act("hint")
    studio.run(1)


def pause(studio):
    studio.play("garden/06")
    studio.shell.act("pause")


def lost(studio):
    studio.play("garden/12")
    studio.play_out(lambda game: game.legal_moves()[0])


SCENES = {scene.__name__: scene for scene in (won, menu, bed_map, intro, board, cascade, pause, lost)}
