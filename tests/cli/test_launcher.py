import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from greenhouse.cli.launcher import quoted, window_command
from tests.support import command


@pytest.mark.skipif(sys.platform != "linux", reason="freedesktop")
def test_a_launcher_is_added_and_removed(tmp_path):
    env = {**os.environ, "XDG_DATA_HOME": str(tmp_path)}
    assert command("launcher", "add", env=env).returncode == 0
    assert (
        f'Exec="{sys.executable}" -m greenhouse' in (tmp_path / "applications/greenhouse.desktop").read_text()
    )
    assert (tmp_path / "icons/hicolor/256x256/apps/greenhouse.png").exists()
    assert command("launcher", "remove", env=env).returncode == 0
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_an_odd_path_is_quoted():
    assert quoted('/a b/100%/$"') == '"/a b/100%%/\\\\$\\\\""'


@pytest.mark.skipif(sys.platform != "win32", reason="the Start menu")
def test_a_shortcut_is_added_and_removed(tmp_path):
    env = {**os.environ, "APPDATA": str(tmp_path)}
    assert command("launcher", "add", env=env).returncode == 0
    link = (tmp_path / "Microsoft/Windows/Start Menu/Programs/Greenhouse.lnk").read_bytes()
    assert b"pythonw.exe" in link and "-m greenhouse".encode("utf-16-le") in link
    assert command("launcher", "remove", env=env).returncode == 0
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize(
    ("platform", "frozen", "running", "program", "arguments"),
    [
        ("linux", True, "greenhouse", "greenhouse", ""),
        ("win32", True, "greenhouse.exe", "Play Greenhouse.exe", ""),
        ("win32", False, "python.exe", "pythonw.exe", "-m greenhouse"),
    ],
)
def test_it_starts_the_program_that_has_no_console(
    platform, frozen, running, program, arguments, monkeypatch
):
    system = SimpleNamespace(platform=platform, frozen=frozen, executable=f"games/{running}")
    monkeypatch.setattr("greenhouse.cli.launcher.sys", system)
    assert window_command() == (Path("games", program), arguments)
