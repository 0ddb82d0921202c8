"""Launching, memory and idling, against an empty arcade window in the same run: python -m tools.bench_window"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from greenhouse.app.memory import release_memory, resident_megabytes
from greenhouse.levels.library import numbered_names
from tools.display import use_virtual_display
from tools.studio import Studio

# Each program prints a line for every frame that it shows.
COUNTING = """
flip = WINDOW.flip
WINDOW.flip = lambda self: (flip(self), print(flush=True))
"""
EMPTY = f"""
import arcade
class Empty(arcade.Window):
    def on_draw(self):
        self.clear()
{COUNTING.replace("WINDOW", "Empty")}
Empty(1280, 800, antialiasing=False).run()
"""
GAME = f"""
import greenhouse.app.platform.launch as launch
opened = launch.open_window
def open_window(*arguments):
    window = opened(*arguments)
{"".join(f"    {line}{chr(10)}" for line in COUNTING.replace("WINDOW", "type(window)").splitlines())}
    return window
launch.open_window = open_window
from greenhouse.cli import main
main()
"""


class Program:
    def __init__(self, code, *arguments):
        start = perf_counter()
        self.process = subprocess.Popen(
            [sys.executable, "-c", code, *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        )
        self.process.stdout.readline()
        self.launch = perf_counter() - start
        os.set_blocking(self.process.stdout.fileno(), False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def _read(self, name):
        return Path(f"/proc/{self.process.pid}/{name}").read_text().split()

    def megabytes(self):
        return int(self._read("statm")[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def watch(self, seconds=4):
        """Frames a second, and the share of a core."""

        def cpu():
            return sum(map(int, self._read("stat")[13:15])) / os.sysconf("SC_CLK_TCK")

        sleep(1.5)
        self.process.stdout.read(1 << 20)
        before = cpu()
        sleep(seconds)
        return f"{len(self.process.stdout.read(1 << 20) or b'') / seconds:.0f} frames a second, {(cpu() - before) / seconds:.1%} of a core"

    def xdotool(self, command, *arguments):
        window = subprocess.check_output(["xdotool", "search", "--name", "^Greenhouse$"]).split()[-1]
        subprocess.run(["xdotool", command, window, *arguments], check=True)


def launching():
    pairs = []
    for _ in range(8):
        with Program(EMPTY) as empty:
            sleep(0.5)
            megabytes = empty.megabytes()
        with Program(GAME) as game:
            pairs.append((empty.launch, game.launch))
    empty, game = map(median, zip(*pairs[1:], strict=True))
    print(f"launch to the menu: {game:.2f} s against an empty window's {empty:.2f}: {game / empty:.2f} times")
    return megabytes


def idling(empty):
    with Program(GAME, "play", "garden/12") as game:
        game.xdotool("windowfocus", "key", "space")
        sleep(4)  # for the scene to be painted
        print(f"waiting for a move: {game.watch()}")
        print(f"memory in play: {game.megabytes():.0f} MB against an empty window's {empty:.0f}")
        game.xdotool("windowfocus", "key", "p")
        print(f"paused: {game.watch()}")
        game.xdotool("windowfocus", "key", "p")
        game.xdotool("windowunmap")
        print(f"minimised: {game.watch()}")


def many_beds():
    studio, beds, readings = Studio(), numbered_names("garden"), []
    for number in range(200):
        play = studio.play(beds[number % len(beds)], number)
        for restarted in (False, True):
            studio.make(studio.shell.top.game.legal_moves()[0], hurry=False)
            for _ in range(3):
                studio.run(0.15)
                studio.draw()
                studio.window.flip()
            if not restarted:
                play.restart()
                studio.run(1)
        release_memory()
        readings.append(resident_megabytes())
    print(
        "memory after 50, 100, 150 and 200 beds, each restarted:",
        *(f"{readings[n]:.0f}" for n in (49, 99, 149, 199)),
        "MB",
    )


def main():
    use_virtual_display()
    with tempfile.TemporaryDirectory() as home:
        os.environ["GREENHOUSE_HOME"] = home
        # Both sides run from compiled bytecode, as an installed program does. The first pair writes it.
        os.environ["PYTHONPYCACHEPREFIX"] = home
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        idling(launching())
    many_beds()


if __name__ == "__main__":
    main()
