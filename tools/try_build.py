"""Unpacks a standalone build's archive and tries it as a player would, with no Python on the path.

Every command is run, then the example mods, the bots' workers, the launcher and the window.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from time import monotonic

from PIL import Image
from typer.main import get_command

import greenhouse
from greenhouse.cli.commands import app
from greenhouse.cli.launcher import WINDOWED
from greenhouse.formats.replays import write_replay
from greenhouse.play.session import Session
from tools.display import use_virtual_display
from tools.samples import level_text, recorded_wins
from tools.standalone import ARCHIVE, HERE, NAME, SYSTEM

PROGRAM = {"windows": "greenhouse.exe", "macos": "Greenhouse.app/Contents/MacOS/greenhouse"}
WINDOW_ONLY = {("play",), ("edit",), ("profile",)}
PATIENCE = 300


class Player:
    """Has a folder of their own, with a space and an accent in its name, and nothing installed."""

    def __init__(self, scratch, archive):
        self.folder = scratch / "Zoë's games"
        if archive.suffix == ".zip":
            shutil.unpack_archive(archive, self.folder)
        else:
            with tarfile.open(archive) as packed:
                packed.extraction_filter = getattr(tarfile, "data_filter", None)
                packed.extractall(self.folder)
        self.build = self.folder / NAME
        self.program = self.build / PROGRAM.get(SYSTEM, "greenhouse")
        self.windowed = self.build / f"{WINDOWED}.exe" if SYSTEM == "windows" else self.program
        self.home, self.programs = self.folder / "home", self.folder / "bin"
        self.programs.mkdir()
        unwanted = ("PYTHON", "VIRTUAL_ENV", "CONDA", "LD_LIBRARY_PATH", "WINEPATH")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)} | {
            "PATH": str(self.programs),
            "GREENHOUSE_HOME": str(self.home),
            "XDG_DATA_HOME": str(self.folder / "desktop"),
            "APPDATA": str(self.folder / "desktop"),
        }
        self.typed = set()

    def runs(self, *arguments, status=0, **env):
        """Gives all that it printed."""
        self.typed |= {arguments[:1], arguments[:2]}
        # Not a pipe, which a desktop that Wine starts on the way would inherit and hold open.
        with tempfile.TemporaryFile() as output:
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            options = {"cwd": self.folder, "env": self.env | env, "timeout": PATIENCE}
            done = subprocess.run([self.program, *arguments], **options, **streams)
            output.seek(0)
            printed = output.read().decode(errors="replace")
        assert done.returncode == status and "Traceback" not in printed, (arguments, done.returncode, printed)
        return printed

    def double_clicks(self, *arguments, **env):
        """Gives the exit status. On Windows it has no streams at all."""
        streams = (
            {} if SYSTEM == "windows" else dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        )
        flags = getattr(subprocess, "DETACHED_PROCESS", 0)
        options = {"cwd": self.folder, "env": self.env | env, "creationflags": flags, "timeout": PATIENCE}
        return subprocess.run([self.windowed, *arguments], **options, **streams).returncode


def version_and_licences(player):
    assert player.runs("--version").split() == ["greenhouse", greenhouse.__version__]
    assert "Usage" in player.runs("--help")
    assert "Missing argument" in player.runs("check", status=2)
    for name, phrase in {
        "Python": "PSF",
        "soundfile": "LESSER GENERAL",
        "fontpkg-nunito": "Open Font",
    }.items():
        assert phrase in (player.build / f"licences/{name}.txt").read_text(encoding="utf-8")


def levels(player):
    player.runs("check", "garden/01", "garden/daily", "garden/year", "weave/zen", "pills/week")
    assert "did you mean" in player.runs("check", "garden/99", status=1)
    (player.folder / "bed.toml").write_bytes(level_text(moves=5).replace("Test", "Café").encode("cp1252"))
    player.runs("share", "bed.toml", "--out", "code.txt")
    player.runs("share", "--add", "code.txt")
    assert list(player.home.glob("levels/*.toml"))


def rating(player):
    asked = ("rate", "garden/03", "--games", "12", "--bot", "greedy")
    from_source = subprocess.check_output([sys.executable, "-m", "greenhouse", *asked, "--json", "--no-mods"])
    assert json.loads(player.runs(*asked, "--json")) == json.loads(from_source)
    assert "greedy" in player.runs(*asked, "--plot", "plot.png")
    Image.open(player.folder / "plot.png").verify()


def replays_and_saves(player):
    session = Session.start(greenhouse.load_level("garden/01"), None, "")
    for move in recorded_wins()["garden/01"][1]:
        session.play(move)
    write_replay(session.replay(), player.folder / "replay.json")
    player.runs("replay", "replay.json", "--verify")
    assert "Accuracy" in player.runs("review", "replay.json")
    player.runs("saves", "export", "profile.json")
    player.runs("saves", "reset", "--yes")
    player.runs("saves", "import", "profile.json")


def mods(player):
    player.runs("mods", "new", "goo")
    # The ladybird has a picture and a sound in files, and Pop is a whole game.
    for name in ("goo", "ladybird", "pop"):
        assert f"{name}: ok" in player.runs("mods", "test", name)
    assert "lines are translated" in player.runs("translate", "goo", "de")
    player.runs("mods", "on", "frost")
    assert "greedy" in player.runs("rate", "frost", "--games", "4", "--bot", "greedy")
    player.runs("mods", "off", "frost")
    shutil.copy(HERE / "probe.py", player.home / "mods")
    listed = player.runs("mods", PROBE_FACTS="1", LD_LIBRARY_PATH="/the/players/own")
    assert "probe 1 (yours): on" in listed, listed
    assert json.loads((player.folder / "facts.json").read_text()) == {
        "library path": "/the/players/own",
        "formats": ["1.234,5", "1 мая 2020\u202fг.", "a y b"],  # noqa: RUF001
        "fallback font": "Liberation Mono",
    }


def launcher(player):
    if SYSTEM == "macos":
        for verb in ("add", "remove"):
            assert "Applications" in player.runs("launcher", verb, status=1)
        return
    player.runs("launcher", "add")
    (entry,) = (path for path in player.folder.glob("desktop/**/*") if path.suffix in (".lnk", ".desktop"))
    if SYSTEM == "windows":
        assert player.windowed.name.encode() in entry.read_bytes()
    else:
        assert f'Exec="{player.program}"\n' in entry.read_text(encoding="utf-8")
    player.runs("launcher", "remove")
    assert not entry.exists()


def linux_alone(player):
    """The driver's libraries are the system's, and a failure to start reaches a message box."""
    shared = ("libstdc++", "libgcc", "libX11", "libGL", "libz.", "libexpat", "libfontconfig")
    assert not [path for path in player.build.rglob("*") if path.name.startswith(shared)]
    (zenity := player.programs / "zenity").write_text('#!/bin/sh\necho "$* [$LD_LIBRARY_PATH]" > box.txt')
    zenity.chmod(0o755)
    assert player.double_clicks(DISPLAY="") == 1
    shown = (player.folder / "box.txt").read_text()
    assert ("DISPLAY" in shown or "apt install" in shown) and shown.endswith("[]\n"), shown


def window(player):
    assert "frames" in player.runs("profile", "garden/01", "--moves", "2")
    for screen, *arguments in (
        ("MainMenu",),
        ("ReviewCard",),
        ("SavesCard",),
        ("IntroCard", "play", "garden/07"),
        ("Editor", "edit", "garden/01"),
        ("ReplayScreen", "replay", "replay.json"),
    ):
        player.typed.add(tuple(arguments[:1]))
        assert player.double_clicks(*arguments, PROBE_SCREEN=screen, LANGUAGE="ru") == 0, screen
        assert (player.folder / f"{screen}.txt").read_text(encoding="utf-8") == "Назад 1\xa0000"
        with Image.open(player.folder / f"{screen}.png") as picture:
            assert picture.getcolors(1000) is None, f"{screen} is blank"
    assert not (player.home / "reports").exists()


def every_command():
    for name, command in get_command(app).commands.items():
        yield from [(name, inner) for inner in getattr(command, "commands", ())] or [(name,)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", nargs="?", type=Path, default=ARCHIVE)
    parser.add_argument("--no-window", action="store_true", help="for a machine with no OpenGL 3.3")
    parser.add_argument("--pictures", type=Path, help="a folder to keep the window's pictures in")
    options = parser.parse_args()
    trials = [version_and_licences, levels, rating, replays_and_saves, mods, launcher]
    trials += [linux_alone] * (SYSTEM == "linux") + [window] * (not options.no_window)
    if SYSTEM == "linux" and not options.no_window:
        use_virtual_display()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        player = Player(Path(scratch).resolve(), options.archive)
        for trial in trials:
            start = monotonic()
            trial(player)
            print(f"{trial.__name__}: ok in {monotonic() - start:.0f} s", flush=True)
        untried = set(every_command()) - player.typed - (WINDOW_ONLY if options.no_window else set())
        assert not untried, f"never tried: {untried}"
        for picture in player.folder.glob("*.png") if options.pictures else ():
            options.pictures.mkdir(parents=True, exist_ok=True)
            shutil.copy(picture, options.pictures)


if __name__ == "__main__":
    main()
