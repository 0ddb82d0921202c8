"""Random input across every screen, with no window: python -m tools.monkey [INPUTS [SEED]]"""

import argparse
import gc
import os
import tempfile
from collections import Counter
from random import Random

from greenhouse.app.editor import screen as editor
from greenhouse.app.memory import release_memory, resident_megabytes
from greenhouse.app.screens import board as board_screen
from greenhouse.app.screens.play import PlayScreen
from greenhouse.formats.replays import first_difference
from greenhouse.levels.library import shipped_names
from greenhouse.ui.bindings import DEFAULTS, FIXED
from tools.driver import Driver, Proofreader
from tools.samples import recorded_wins, state, win

KEYS = [key for keys in (*FIXED.values(), *DEFAULTS.values()) for key in keys] + [
    "f2",
    "f4",
    "f6",
    "f7",
    "f8",
    "f9",
    "ctrl+d",
    "ctrl+g",
    "ctrl+v",
    "x",
]
SIZES = [(800, 600), (1366, 768), (2560, 1080), (600, 800), (1280, 800)]


class Monkey:
    def __init__(self, seed):
        self.dice, self.screens = Random(seed), Counter()
        self._open()
        for name in list(recorded_wins())[:8]:
            win(self.driver.services.profile, name)
        weights = {
            self.key: 24, self.control: 20, self.click: 10, self.drag: 10, self.half_drag: 4, self.good_move: 22, self.wheel: 2,
            self.type: 2, self.resize: 1, self.lose_focus: 1, self.wander: 1.2, self.quit_and_continue: 0.2,
        }  # fmt: skip
        self._inputs, self._weights = list(weights), list(weights.values())

    def _open(self):
        self.driver = Driver()
        self.shell, copied = self.driver.shell, [""]
        self.shell.services.clipboard.write, self.shell.services.clipboard.read = (
            copied.append,
            lambda: copied[-1],
        )

    def _point(self):
        return [self.dice.uniform(-20, side + 20) for side in self.shell.services.size]

    def key(self):
        self.driver.keys(self.dice.choice(KEYS))

    def control(self):
        if controls := self.shell.top.controls():
            self.click(self.dice.choice(controls).rect.centre)

    def click(self, point=None):
        self.shell.point(*(point := point or self._point()))
        self.shell.press(*point)
        self.shell.top.release(*point)

    def half_drag(self):
        self.shell.press(*self._point())
        self.shell.top.drag(*self._point())

    def drag(self):
        self.half_drag()
        self.shell.top.release(*self._point())

    def good_move(self):
        if not isinstance(play := self.shell.top, PlayScreen):
            self.control()
            return
        if self.dice.random() < 0.6:
            play.board.hurry()
        if moves := play.game.legal_moves():
            self.driver.drag(*self.dice.choice(moves).cells)

    def wheel(self):
        self.shell.top.wheel(self.dice.uniform(-5, 5))

    def type(self):
        self.shell.top.type(self.dice.choice(["7", "0", "all", '"\\', "{day} %s", "\U0001f331", "9" * 30]))
        self.shell.top.edit(self.dice.choice(["left", "backspace", "end"]))

    def resize(self):
        self.shell.services.resize(*self.dice.choice(SIZES))

    def lose_focus(self):
        self.shell.lose_focus()

    def wander(self):
        """Back to the menu, and half the time on into any level."""
        self.check()
        while len(self.shell.screens.stack) > 1:
            self.shell.screens.pop()
        if self.dice.random() < 0.5:
            self.shell.games.open(
                self.dice.choice(shipped_names(self.dice.choice(["garden", "weave", "pills"])))
            )

    def quit_and_continue(self):
        plays = [screen for screen in self.shell.screens.stack if type(screen) is PlayScreen]
        self.shell.close()
        self._open()
        for play in plays[-1:]:
            if play.session.stored_as and (
                saved := self.shell.services.profile.saved_game(play.session.saved.level)
            ):
                self.shell.games.resume(saved.level)
                assert state(self.shell.top.game) == state(play.game)

    def check(self):
        """Every board comes to rest, with sprites true to it, in the state that its moves replay to."""
        for play in (screen for screen in self.shell.screens.stack if isinstance(screen, PlayScreen)):
            play.board.hurry()
            assert play.board.settled and play.board.mismatches() == []
            assert first_difference(play.session.replay(), self.shell.services.catalog) is None
        self.shell.lose_focus()
        assert not self.shell.key_repeat.busy

    def run(self, count):
        for number in range(count):
            self.dice.choices(self._inputs, self._weights)[0]()
            self.shell.update(self.dice.uniform(0, 0.05))
            self.screens[self.driver.screen] += 1
            if number % 5 == 0:
                self.shell.draw(Proofreader())
            if not self.shell.services.running:
                self.quit_and_continue()
        self.check()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", type=int, nargs="?", default=100_000)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    options = parser.parse_args()
    # Starting bot processes at every visit to the editor would take most of the time, and so would painting.
    editor.REST_BEFORE_RATING = float("inf")
    board_screen.paint_ahead = lambda *order: None
    with tempfile.TemporaryDirectory() as home:
        os.environ["GREENHOUSE_HOME"] = home
        monkey = Monkey(options.seed)
        for part in range(1, 6):
            monkey.run(options.inputs // 5)
            gc.collect()
            release_memory()
            print(f"{part * options.inputs // 5:,} inputs: {resident_megabytes():.0f} MB", flush=True)
        monkey.shell.close()
    print(", ".join(f"{name} {visits}" for name, visits in monkey.screens.most_common()))


if __name__ == "__main__":
    main()
