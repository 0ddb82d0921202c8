import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

import greenhouse
from greenhouse.cli.commands import app
from tests.support import command
from tools.driver import Driver
from tools.samples import level_text, win

ROOT = Path(__file__).parents[2]


def test_check_passes_a_good_level_and_names_what_is_wrong_with_a_bad_one(tmp_path):
    (tmp_path / "[red]bad.toml").write_text(level_text("x . . / . . . / . . \\u001b"))
    assert command("check", "garden/01", cwd=tmp_path).returncode == 0
    done = command("check", "garden/01", "[red]bad.toml", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (1, "")
    assert "[red]bad.toml: error: board.pieces at row 0, column 0" in done.stdout
    assert "row 2, column 2" in done.stdout and "\x1b" not in done.stdout


def test_rate_prints_json():
    (report,) = json.loads(command("rate", "garden/03", "--games", 4, "--bot", "greedy", "--json").stdout)
    assert (report["level"], list(report["bots"]), report["bots"]["greedy"]["games"]) == (
        "garden/03",
        ["greedy"],
        4,
    )


def test_a_mistake_gets_one_line():
    for arguments in (("play", "garden/99"), ("rate", "garden/01", "--bot", "gready")):
        done = command(*arguments)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
        assert "did you mean" in done.stderr


def without_display():
    return {name: value for name, value in os.environ.items() if name != "DISPLAY"}


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="only X11 can be without a display")
def test_with_no_display_one_line_says_what_to_do():
    done = command(env=without_display())
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "DISPLAY" in done.stderr or "apt install" in done.stderr


def test_with_old_opengl_one_line_says_what_to_do(x_display):
    done = command(env={**os.environ, "MESA_GL_VERSION_OVERRIDE": "2.1"})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "OpenGL 3.3" in done.stderr


def test_with_a_system_library_missing_one_line_says_what_to_do(tmp_path):
    (tmp_path / "pyglet.py").write_text("raise ImportError('Library \"GL\" not found.')")
    done = command(cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "system library" in done.stderr


def test_the_wheel_carries_its_data_and_works_from_any_folder(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert "greenhouse/py.typed" in wheel.namelist()
        media = [name for name in wheel.namelist() if name.endswith((".png", ".wav", ".ogg", ".jpg"))]
        # The game generates all of its own. These are the example of a mod that brings files.
        assert media == [f"greenhouse/data/mods/ladybird/ladybird.{kind}" for kind in ("png", "wav")]
    code = "import greenhouse as g; g.load_level('garden/12'); import greenhouse.language.words as w; w.words('menu.pills'); print(g.__file__)"
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path / "site", capture_output=True, text=True)
    assert done.stdout.startswith(str(tmp_path))


def test_version_prints_it_and_nothing_else():
    assert command("--version").stdout == f"greenhouse {greenhouse.__version__}\n"


def test_play_deals_from_the_seed_that_it_is_given(monkeypatch):
    driver = Driver()
    monkeypatch.setattr("greenhouse.cli.window._run", lambda mods, start, debug: start(driver.shell))
    CliRunner().invoke(app, ["play", "garden/03", "--seed", "5"])
    assert driver.top.game.layers() == greenhouse.Game(greenhouse.load_level("garden/03"), 5).layers()


def test_reset_with_yes_does_not_ask(profile):
    win(profile)
    assert command("saves", "reset", "--yes", stdin=subprocess.DEVNULL).stderr == ""
    assert profile.record("garden/01").games == 0


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a shell and /dev/full")
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{} check garden/01 >/dev/full", "No space left"),
        ("{} share --add - <&-", "not a share code"),
        ("{} saves reset <&-", "nothing was changed"),
        ("GREENHOUSE_HOME='~nosuchuser/x' {} mods", "no such user"),
    ],
)
def test_odd_surroundings_get_one_clear_line(line, message):
    done = subprocess.run(
        line.format(f"{sys.executable} -m greenhouse"), shell=True, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and message in done.stderr


def test_a_pack_in_my_beds_is_found_by_its_folders_name(home):
    (folder := home / "levels/for-sam").mkdir(parents=True)
    (folder / "one.toml").write_text(level_text(), "utf-8")
    assert "of 1" in command("check", "for-sam").stdout


def test_adding_a_missing_file_says_that_it_is_missing():
    assert "there is no file gone.ghpack" in command("share", "--add", "gone.ghpack").stderr
