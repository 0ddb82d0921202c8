"""Random input across every screen, with no window: python -m tools.monkey [INPUTS [SEED]]"""

import argparse
import gc
import os
import tempfile
from collections import Counter
from random import Random

from greenhouse.app.beds.pack_page import PackPage
from greenhouse.app.memory import release_memory, resident_megabytes
from greenhouse.app.screens import board as board_screen
from greenhouse.app.screens.play import PlayScreen
from greenhouse.formats.replays import first_difference
from greenhouse.levels.library import numbered_names, shipped_file, shipped_names
from greenhouse.levels.packs import own_packs
from greenhouse.ui.bindings import DEFAULTS, FIXED
from greenhouse.workshop import background_rating
from greenhouse.workshop.document import Document
from tools.driver import Driver, Proofreader
from tools.samples import FIXTURES, recorded_wins, state, win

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
PLAIN_KEYS = [key for key in KEYS if key.isalnum()]
SIZES = [(100, 100), (800, 600), (1366, 768), (2560, 1080), (600, 800), (1280, 800)]

NEWER_GAMES = ("garden/year", "garden/year", "garden/zen", "garden/timed", "weave/daily/2026-02-03")


class Monkey:
    def __init__(self, seed):
        self.dice, self.screens = Random(seed), Counter()
        self._open()
        for name in list(recorded_wins())[:8]:
            win(self.driver.services.profile, name)
        weights = {
            self.key: 24, self.control: 20, self.click: 10, self.drag: 10, self.half_drag: 4, self.good_move: 22, self.wheel: 2,
            self.double_click: 3, self.right_click: 3, self.modified_key: 3, self.held_key: 1, self.gain_focus: 2,
            self.type: 2, self.resize: 1, self.lose_focus: 1, self.wander: 1.2, self.workshop: 0.4, self.drop: 0.1, self.quit_and_continue: 0.2,
            self.change_language: 0.1,
        }  # fmt: skip
        self._inputs, self._weights = list(weights), list(weights.values())

    def _open(self):
        self.driver = Driver()
        self.driver.hasty = True
        self.shell, copied = self.driver.shell, [""]
        self.shell.services.clipboard.write, self.shell.services.clipboard.read = (
            copied.append,
            lambda: copied[-1],
        )

    def change_language(self):
        services = self.shell.services
        services.change_settings(language=self.dice.choice(services.languages))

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

    def _control_or_point(self):
        controls = self.shell.top.controls()
        return (
            self.dice.choice(controls).rect.centre if controls and self.dice.random() < 0.6 else self._point()
        )

    def double_click(self):
        before, point = self.shell.top, self._control_or_point()
        self.driver.shell.guard.update(1)
        self.click(point)
        if (opened := self.shell.top) is not before and self.shell.services.running:
            self.shell.guard.update(self.dice.uniform(0, 0.45))
            self.click(point)
            assert self.shell.top is opened and self.shell.services.running

    def right_click(self):
        self.shell.right_press(*self._control_or_point())
        self.shell.top.right_drag(*self._point())
        if self.dice.random() < 0.9:
            self.shell.top.right_release()

    def modified_key(self):
        key = self.dice.choice(["alt+", "super+", "ctrl+alt+", "alt+shift+"]) + self.dice.choice(PLAIN_KEYS)
        self._changes_nothing(key)

    def _changes_nothing(self, key):
        def seen():
            plays = (screen for screen in self.shell.screens.stack if isinstance(screen, PlayScreen))
            return [*self.shell.screens.stack, *(play.session.saved.position for play in plays)]

        before = seen()
        self.driver.keys(key)
        assert seen() == before, key

    def held_key(self):
        self.shell.key_down(key := self.dice.choice(["u", "ctrl+z", "y", "left", "pad:leftshoulder"]))
        self.driver.run(self.dice.uniform(0, 0.8), dt=0.1)
        self.shell.key_up(key)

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
            shown = play.hints.example if self.dice.random() < 0.5 else None
            if cells := (shown or self.dice.choice(moves)).cells:
                self.driver.drag(*cells)
            else:
                self.click()

    def wheel(self):
        self.shell.top.wheel(self.dice.uniform(-5, 5))

    def type(self):
        self.shell.top.type(self.dice.choice(["7", "0", "all", '"\\', "{day} %s", "\U0001f331", "9" * 30]))
        self.shell.top.edit(self.dice.choice(["left", "backspace", "end"]))

    def resize(self):
        self.shell.services.resize(*self.dice.choice(SIZES))

    def lose_focus(self):
        self.shell.lose_focus()
        self._changes_nothing(self.dice.choice([key for key in KEYS if key.startswith("pad:")]))

    def gain_focus(self):
        self.shell.gain_focus()

    def wander(self):
        """Back to the menu, and half the time on into any level."""
        self.check()
        while len(self.shell.screens.stack) > 1:
            self.shell.screens.pop()
        if self.dice.random() < 0.5:
            games = [shipped_names(folder) for folder in ("garden", "weave", "pills")]
            self.shell.games.open(self.dice.choice(self.dice.choice([*games, NEWER_GAMES])))

    def workshop(self):
        self.shell.screens.home()
        if self.dice.random() < 0.5:
            self.shell.screens.go("my_beds")
            for pack in own_packs(self.shell.services.catalog)[: self.dice.randrange(2)]:
                self.shell.screens.push(PackPage(self.shell.services, pack.folder))
        else:
            bed = self.dice.choice(
                [None, *numbered_names("garden"), *numbered_names("walled"), "garden/year"]
            )
            self.shell.screens.go("editor", Document(bed, self.shell.services.catalog))

    def drop(self):
        dropped = (
            FIXTURES / "pack-v1.ghpack",
            FIXTURES / "level-v1.toml",
            shipped_file("pills/catch"),
            FIXTURES,
        )
        self.shell.screens.go("dropped", [str(self.dice.choice(dropped))])

    def quit_and_continue(self):
        plays = [screen for screen in self.shell.screens.stack if type(screen) is PlayScreen]
        self.shell.close()
        self._open()
        for play in plays[-1:]:
            if any(game.id == play.session.saved.id for game in self.shell.services.profile.in_progress()):
                self.shell.games.resume(play.session.saved.id)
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
            # Half the inputs come too soon after the last for a new screen to take them.
            self.shell.guard.update(self.dice.choice((0, 1)))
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
    background_rating.jobs = lambda *order: []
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
