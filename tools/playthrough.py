"""From an empty profile through the first wing, a Numberweave run and a Pill Match week, in the real window.

python -m tools.playthrough mouse|keyboard FOLDER [--size 800x600] [--text 200] [--contrast] [--beds N]

It acts only through X events, and looks at the game only to see where things are. Each new screen is
photographed into FOLDER.
"""

import argparse
import os
import tempfile
import time
from copy import copy
from pathlib import Path

from PIL import ImageGrab

import greenhouse
from greenhouse.app.platform.launch import open_window
from greenhouse.app.shell import Shell
from greenhouse.components.stage_resources import Marks
from greenhouse.effects.staging import middle
from greenhouse.levels.library import numbered_names
from greenhouse.mods.loader import load_all
from greenhouse.ui.widgets.focus import DIRECTIONS
from tools.display import use_virtual_display, xdotool
from tools.samples import recorded_wins

PATIENCE = 60
CAREFUL_WEAVES = 12
STEP_KEYS = {
    (-1, 0): "Up", (1, 0): "Down", (0, -1): "Left", (0, 1): "Right",
    (-1, -1): "q", (-1, 1): "e", (1, -1): "z", (1, 1): "c",
}  # fmt: skip


def until(condition):
    """Everything that waits is a generator, so that the window's own loop keeps running."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "the game did not respond"
        yield


def pause(seconds):
    end = time.monotonic() + seconds
    yield from until(lambda: time.monotonic() >= end)


class Mouse:
    def __init__(self, shell, window):
        self.shell, self._window, self._moves = shell, window, 0

    def _at(self, point):
        return "mousemove", "--window", self._window, *map(round, point)

    def press(self, control):
        scroll = self.shell.top.scroll
        while scroll and control in scroll.walk() and not scroll.rect.holds(*control.rect.centre):
            before = scroll.offset
            xdotool(*self._at(scroll.rect.centre), "click", 5 if scroll.beyond(control) > 0 else 4)
            yield from until(lambda before=before: scroll.offset != before)
        xdotool(*self._at(control.rect.centre), "click", 1)

    def pause_game(self):
        yield from self.press(next(c for c in self.shell.top.controls() if c.name == "Pause"))

    def make(self, move):
        first, *rest = (self._at(self.shell.top.board.view.pixel(*middle(cell))) for cell in move.cells)
        self._moves += 1
        if isinstance(move, greenhouse.Swap) and self._moves % 2:
            xdotool(*first, "click", 1, *rest[0], "click", 1)
        else:
            xdotool(*first, "mousedown", 1, *(word for step in rest for word in step), "mouseup", 1)
        yield


class Keyboard:
    def __init__(self, shell, window):
        self.shell = shell

    def press(self, control):
        screen = self.shell.top
        while (before := screen.focus) is not control:
            xdotool("key", "Tab")
            yield from until(lambda before=before: screen.focus is not before)
        xdotool("key", "Return")

    def pause_game(self):
        xdotool("key", "Escape")
        yield

    def make(self, move):
        gesture = self.shell.top.gesture
        for number, cell in enumerate(move.cells):
            row, col = gesture.cursor
            steps = [(cell[0] - row, cell[1] - col)] if number else _way_to(gesture, cell)
            for step in steps:
                before = gesture.cursor
                xdotool("key", STEP_KEYS[step])
                yield from until(lambda before=before: gesture.cursor != before)
            if number in (0, len(move.cells) - 1):
                xdotool("key", "space")
            if not number:
                yield from until(lambda: gesture.marks.selected or gesture.marks.path)


def _way_to(gesture, goal):
    """The fewest arrow keys that take the cursor there, round any holes."""
    scout, ways = copy(gesture), {gesture.cursor: []}
    scout.marks = Marks()
    while goal not in ways:
        for cell, way in list(ways.items()):
            for step in DIRECTIONS.values():
                scout.cursor = cell
                scout.move_cursor(*step)
                ways.setdefault(scout.cursor, [*way, step])
    return ways[goal]


class Player:
    def __init__(self, shell, hands, folder):
        self.shell, self.hands, self._folder = shell, hands, folder
        self._photographed = []
        self.presses = self.moves = 0

    @property
    def screen(self):
        return type(self.shell.top).__name__

    def look(self, name):
        if self._folder and name not in self._photographed:
            yield from pause(1.3)
            self._photographed.append(name)
            picture = ImageGrab.grab((0, 0, *self.shell.services.size), xdisplay=os.environ["DISPLAY"])
            picture.save(self._folder / f"{len(self._photographed):02}-{name}.png")

    def press(self, *names):
        """Each leads to another screen. None is the control that the screen itself puts forward."""
        for name in names:
            screen = self.shell.top
            board = next((s.level.name for s in self.shell.screens.stack if hasattr(s, "level")), "")
            yield from self.look(f"{self.screen} {board}".strip())
            control = next(c for c in screen.controls() if c.name == name) if name else screen.first_focus()
            yield from until(lambda: self.shell.guard.clear)
            yield from self.hands.press(control)
            yield from until(lambda screen=screen: self.shell.top is not screen)
            self.presses += 1

    def reach_the_board(self):
        yield
        while self.screen != "PlayScreen":
            yield from self.press(None)

    def play_out(self, choose, most=None):
        yield from self.reach_the_board()
        play = self.shell.top
        while play.game.outcome == "playing":
            yield from self.reach_the_board()
            done = play.session.saved.position
            if done in (0, 8):
                yield from self.look(f"{play.level.name} after {done}")
            yield from until(lambda: self.shell.guard.clear)
            # A lesson's step moves the cursor as it comes up.
            yield from until(lambda: play.hints.example or not play.presenter.guide.teaching)
            yield from self.hands.make(choose(play.game, done))
            yield from until(lambda done=done: play.session.saved.position > done and play.board.settled)
            self.moves += 1
            assert play.board.mismatches() == []
            if self.moves == most:
                return
        yield from until(lambda: self.screen == "ResultCard")
        print(f"{play.level.name}: {play.game.outcome} with {play.game.score:,}", flush=True)

    def begin(self, name):
        before = self.presses
        yield from self.press(name)
        yield from self.reach_the_board()
        print(f"{name}: on the board after {self.presses - before} presses", flush=True)

    def leave_for_the_menu(self):
        yield from self.press("Leave")
        if self.screen != "MainMenu":
            yield from self.press("Back")

    def everything(self, bed_count):
        yield from self.begin("Bed 1: Dew Terrace")
        yield from self.hands.pause_game()
        yield from until(lambda: self.screen == "PauseCard")
        yield from self.press("Almanac", "Back", "Controls", "Back", "Resume")
        for bed in numbered_names("garden")[:bed_count]:
            score, moves = recorded_wins()[bed]
            yield from self.play_out(lambda game, done, moves=moves: moves[done])
            assert self.shell.services.profile.record(bed).score == score
            yield from self.press(None)
        if self.screen == "WingFinished":
            yield from self.press(None, "Repairs", "Back")
        else:
            yield from self.press("Back")
        yield from self.press("Back")
        yield from self.begin("Numberweave")
        yield from self.play_out(
            lambda game, done: greenhouse.hint(game) if done < CAREFUL_WEAVES else game.legal_moves()[0]
        )
        yield from self.press("Watch again", "Back")
        yield from self.leave_for_the_menu()
        yield from self.begin("Pill Match")
        yield from self.play_out(lambda game, done: greenhouse.hint(game))
        yield from self.leave_for_the_menu()
        for name in ("Achievements", "Statistics", "Mods", "Settings", "My beds"):
            yield from self.press(name, "Back")
        yield from self.look("the menu at the end")
        print(f"{self.moves} moves and {self.presses} presses, and none was lost")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", choices=["mouse", "keyboard"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1280x800")
    parser.add_argument("--text", type=int, default=100)
    parser.add_argument("--contrast", action="store_true")
    parser.add_argument("--beds", type=int, default=12)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    use_virtual_display()
    with tempfile.TemporaryDirectory() as home:
        os.environ["GREENHOUSE_HOME"] = home
        shell = Shell(load_all())
        shell.services.change_settings(text_size=options.text, high_contrast=options.contrast)
        window = open_window(shell, tuple(map(int, options.size.split("x"))))
        xdotool("windowmove", window._window, 0, 0, "windowfocus", window._window)
        hands = (Mouse if options.hands == "mouse" else Keyboard)(shell, window._window)
        script = Player(shell, hands, options.folder).everything(options.beds)

        def go_on(dt):
            if next(script, "done"):
                shell.services.quit()

        import pyglet

        pyglet.clock.schedule_interval(go_on, 0.03)
        window.run()
        shell.close()


if __name__ == "__main__":
    main()
