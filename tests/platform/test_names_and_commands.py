"""Paths and printed commands as Windows needs them."""

import os
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from greenhouse.files import command_line as module
from greenhouse.files.command_line import command_line
from greenhouse.files.writing import is_plain_name, write_atomically
from greenhouse.storage.database import uri_of
from greenhouse.storage.recognising import is_in_use
from greenhouse.workshop.workers import Workers

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="it needs Windows")


@pytest.mark.parametrize(
    ("path", "written"),
    [
        (r"C:\Users\Zoë\a.toml", r"C:\Users\Zoë\a.toml"),
        (r"C:\Users\Jo O'Neil\a.toml", '"C:\\Users\\Jo O\'Neil\\a.toml"'),
        (r"C:\R&D\a.toml", r'"C:\R&D\a.toml"'),
        (r"C:\$a b\%TEMP%.toml", r'C:\$"a b"\%"TEMP"%".toml"'),
    ],
)
def test_a_path_is_quoted_for_both_of_windows_shells(monkeypatch, path, written):
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    assert command_line("play", path, "--debug") == f"greenhouse play {written} --debug"


@pytest.mark.parametrize(
    ("platform", "running", "program"),
    [
        ("win32", r"C:\Games\Greenhouse Game.exe", r"C:\Games\greenhouse.exe"),
        ("win32", r"C:\Program Files\G\play.exe", r'C:"\Program Files\G\greenhouse.exe"'),
        ("darwin", "/My Games/G.app/Contents/MacOS/play", "'/My Games/G.app/Contents/MacOS/greenhouse'"),
        ("linux", "/opt/g/greenhouse", "/opt/g/greenhouse"),
    ],
)
def test_a_standalone_build_names_its_console_program(monkeypatch, platform, running, program):
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform, frozen=True, executable=running))
    assert command_line("mods") == f"{program} mods"


@pytest.mark.parametrize("name", ["Jo O'Neil & co (2)", "$HOME %TEMP% ^;"])
def test_this_systems_shell_reads_a_printed_path_back(tmp_path, name):
    quote = subprocess.list2cmdline if os.name == "nt" else shlex.join
    echo = quote([sys.executable, "-c", "import sys; print(sys.argv[1:])"])
    line = command_line(path := tmp_path / name / "a.toml").replace("greenhouse", echo, 1)
    assert subprocess.check_output(line, shell=True, text=True).strip() == str([str(path)])


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"C:\Users\a b#\p.sqlite", "file:///C:/Users/a%20b%23/p.sqlite"),
        (r"\\server\home\p.sqlite", "file:////server/home/p.sqlite"),
    ],
)
def test_a_profile_on_a_network_share_has_a_uri_with_no_host(path, uri):
    assert uri_of(PureWindowsPath(path)) == uri


def test_sqlite_opens_a_path_that_begins_as_a_shares_does(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "é %41#.sqlite")) as made:
        made.execute("PRAGMA user_version = 7")
    share = Path(f"\\\\?\\{path}" if os.name == "nt" else f"/{path}")
    with closing(sqlite3.connect(f"{uri_of(share)}?immutable=1", uri=True)) as read:
        assert read.execute("PRAGMA user_version").fetchone() == (7,)


@pytest.mark.parametrize(
    "name", ["con.toml", "NUL.tar.png", "com¹.toml", "CONIN$.toml", "aux .toml", "a.", "a "]
)
def test_a_name_that_windows_would_not_keep_is_not_plain(name):
    assert not is_plain_name(name) and is_plain_name("console.toml")


@on_windows
def test_a_file_named_as_a_device_is_written_or_refused_but_never_lost(tmp_path):
    """Windows 11 allows the name, and Windows 10 does not."""
    try:
        write_atomically(tmp_path / "nul.json", b"{}")
    except OSError as error:
        assert "device" in error.strerror
    else:
        assert [path.name for path in tmp_path.iterdir()] == ["nul.json"]


def test_a_device_is_not_taken_for_the_profile(profile):
    assert not is_in_use(Path(os.devnull), profile.path) and is_in_use(profile.path, profile.path)


def test_a_pool_is_as_large_as_the_system_allows_and_can_give_way():
    workers = Workers(128, niceness=10)
    if sys.platform == "win32":
        asked = "__import__('ctypes').windll.kernel32.GetPriorityClass(__import__('ctypes').c_void_p(-1)) == 0x4000"
    else:
        asked = f"__import__('os').nice(0) >= {min(19, os.nice(0) + 10)}"
    try:
        assert workers.submit(eval, asked).result(timeout=100)
    finally:
        workers.stop(wait=True)
