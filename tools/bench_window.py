"""The real program against an empty arcade window, in one run: python -m tools.bench_window [PART...]

launch   the time until the menu is on screen
resting  the share of a core from ten seconds after the last input, the frame rate after the next, and memory then
memory   memory while moves are being played
beds     memory over 200 beds. It takes many minutes, and runs only when it is named

It needs Linux, Xvfb and xdotool. The rows with music need OpenAL too (libopenal1), which mixes for no device.
"""

import ctypes.util
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from threading import Thread
from time import monotonic, sleep

from greenhouse import Game, load_level
from greenhouse.app.memory import release_memory, resident_megabytes
from greenhouse.levels.library import numbered_names
from tools.display import use_virtual_display, xdotool
from tools.studio import Studio

LAUNCHES = 9
THINKING, WATCHED = 10, 10
"""Seconds with no input before the measuring begins, and of the measuring."""

# Both programs print a line for each frame that they show: the time, the CPU time so far, and the top screen.
REPORTING = """
import os, time
def report_frames(window, screen=lambda: None):
    flip = window.flip
    window.flip = lambda: (flip(), print(time.monotonic(), sum(os.times()[:4]), type(screen()).__name__, flush=True))
    return window
"""
EMPTY = f"""{REPORTING}
import arcade
class Empty(arcade.Window):
    def on_draw(self):
        self.clear()
report_frames(Empty(1280, 800, antialiasing=False)).run()
"""
GAME = f"""{REPORTING}
import greenhouse.app.platform.launch as launch
opened = launch.open_window
launch.open_window = lambda shell: report_frames(opened(shell), lambda: shell.top)
from greenhouse.cli import main
main()
"""


def first_moves(level, seed, count):
    """The keys that make each of a game's first legal moves: into the corner, along to a gem, and a swap."""
    game = Game(load_level(level), seed)
    for _ in range(count):
        game.play(move := game.legal_moves()[0])
        (row, col), (next_row, _) = move.cells
        keys = ["Up", "Left"] * 9 + ["Down"] * row + ["Right"] * col
        yield ",".join([*keys, "space", "Down" if next_row > row else "Right", "space"])


WITH_MUSIC = 4
"""How many of the places are measured with music too."""
# Each is the command's arguments, and the keys that then lead there.
PLACES = {
    "a Garden bed": (("play", "garden/12"), "space"),
    "the menu": ((), "Up"),
    "the first bed's lesson, from the menu": ((), "Return Return"),
    "Lamplight, its clock running": (
        ("play", "garden/timed", "--seed", "2"),
        f"space {next(first_moves('garden/timed', 2, 1))}",
    ),
    "the map": ((), "Down,Down,Left,Left,Left,Return"),
    "the pause card": (("play", "garden/12"), "space p"),
    "Numberweave": (("play", "weave/endless"), "space"),
    "the editor": (("edit", "garden/01"), "Up"),
}


class Program:
    """With a home folder of its own, so that it finds nothing left by the last."""

    def __init__(self, code, *arguments, muted=False, home=None):
        self._folder = tempfile.TemporaryDirectory()
        home = home or self._folder.name
        if muted:
            Path(home, "settings.toml").write_text("muted = true\n")
        started = monotonic()
        self.process = subprocess.Popen(
            [sys.executable, "-c", code, *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            env=os.environ | {"GREENHOUSE_HOME": home},
        )
        shown_at, self.launch_cpu = map(float, self.process.stdout.readline().split()[:2])
        self.frames, self.screen, self.launch = [], "", shown_at - started
        self._reader = Thread(target=self._note_frames)
        self._reader.start()

    def _note_frames(self):
        for line in self.process.stdout:
            time, _, self.screen = line.split()
            self.frames.append(float(time))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
        self._reader.join()
        self._folder.cleanup()

    def megabytes(self):
        pages = sum(int((folder / "statm").read_text().split()[1]) for folder in family(self.process.pid))
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def cpu_seconds(self):
        """Of every thread, and of its child processes, whether they are running or have ended."""
        stats = (
            (folder / "stat").read_text().rpartition(")")[2].split() for folder in family(self.process.pid)
        )
        return sum(int(ticks) for stat in stats for ticks in stat[11:15]) / os.sysconf("SC_CLK_TCK")

    def frames_since(self, moment):
        return [time - moment for time in self.frames if time > moment]

    def watch(self, seconds):
        began, before = monotonic(), self.cpu_seconds()
        sleep(seconds)
        share = (self.cpu_seconds() - before) / (monotonic() - began)
        return f"{share:.1%} of a core, {len(self.frames_since(began)) / seconds:.1f} frames a second"

    def do(self, command, *arguments):
        search = ["xdotool", "search", "--name", "^Greenhouse$"]
        xdotool(command, subprocess.check_output(search, text=True).split()[-1], *arguments)

    def press(self, *keys):
        for key in keys:
            sleep(2)
            self.do("windowfocus", "key", *key.split(","))


def family(pid):
    """The folders in /proc of a process and of all that it has started."""
    children = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True, text=True).stdout.split()
    return [Path(f"/proc/{pid}"), *(member for child in children for member in family(child))]


def launch():
    """The first pair is left out, since it writes the bytecode and the profile."""
    rows = []
    with tempfile.TemporaryDirectory() as home:
        for _ in range(1 + LAUNCHES):
            with Program(EMPTY) as empty:
                pass
            with Program(GAME, home=home) as game:
                rows.append((empty.launch, game.launch, empty.launch_cpu, game.launch_cpu))
    empty, game, empty_cpu, game_cpu = map(median, zip(*rows[1:], strict=True))
    print(f"launch to the menu: {game:.2f} s against an empty window's {empty:.2f}: {game / empty:.2f} times")
    print(f"  in CPU time: {game_cpu:.2f} s against {empty_cpu:.2f}: {game_cpu / empty_cpu:.2f} times")


def resting():
    with Program(EMPTY) as empty:
        sleep(2)
        print(f"an empty window: {empty.watch(3)}, {(baseline := empty.megabytes()):.0f} MB")
    has_openal = ctypes.util.find_library("openal")
    for muted in (True, False) if has_openal else (True,):
        print("sound off" if muted else "with music")
        for name, (arguments, keys) in list(PLACES.items())[: None if muted else WITH_MUSIC]:
            with Program(GAME, *arguments, muted=muted) as game:
                game.press(*keys.split())
                sleep(THINKING)
                usage, memory = game.watch(WATCHED), game.megabytes() - baseline
                print(f"  {name} ({game.screen}): {usage}, {memory:.0f} MB more")
                print(f"    {woken(game)}")
        with Program(GAME, muted=muted) as game:
            game.do("windowunmap")
            sleep(THINKING)
            print(f"  minimised: {game.watch(WATCHED)}")
    if not has_openal:
        print("with music: not measured, since OpenAL is not installed")


def memory():
    """Read ten times a second through eight moves, once the scene has been painted."""
    with Program(EMPTY) as empty:
        sleep(2)
        baseline = empty.megabytes()
    with Program(GAME, "play", "garden/12", "--seed", "2", muted=True) as game:
        game.press("space")
        sleep(6)
        readings = []
        for keys in first_moves("garden/12", 2, 8):
            game.do("windowfocus", "key", *keys.split(","))
            for _ in range(25):
                sleep(0.1)
                readings.append(game.megabytes() - baseline)
    print(
        f"memory in play: {median(readings):.0f} MB more than an empty window's {baseline:.0f}, "
        f"and {max(readings):.0f} at most, over {len(game.frames)} frames"
    )


def woken(game):
    """The delay includes that of starting xdotool."""
    pressed = monotonic()
    xdotool("key", "Down")
    sleep(1)
    frames = game.frames_since(pressed)
    rate = sum(time < frames[0] + 0.4 for time in frames[1:]) / 0.4
    return f"then a key: a frame after {1000 * frames[0]:.0f} ms, and {rate:.0f} a second over the next 0.4 s"


def beds():
    studio, names, readings = Studio(), numbered_names("garden"), []
    for number in range(200):
        play = studio.play(names[number % len(names)], number)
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


PARTS = {"launch": launch, "resting": resting, "memory": memory, "beds": beds}


def main():
    chosen = sys.argv[1:] or ["launch", "resting", "memory"]
    if not PARTS.keys() >= set(chosen):
        sys.exit(__doc__)
    use_virtual_display()
    with tempfile.TemporaryDirectory() as cache:
        # Both sides run from compiled bytecode, as an installed program does.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.setdefault("PYTHONPYCACHEPREFIX", cache)
        os.environ["ALSOFT_DRIVERS"] = "null"
        for name in chosen:
            PARTS[name]()


if __name__ == "__main__":
    main()
