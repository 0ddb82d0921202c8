import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from greenhouse.app.platform import message_box
from greenhouse.cli import unseen
from greenhouse.cli.console import fail
from greenhouse.language.language import Language
from greenhouse.language.words import speak, words
from tests.support import command

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the real box opens, and waits")


@pytest.fixture
def desktop(tmp_path):
    """It has no display, and of the programs that show a box only the second."""
    (tmp_path / "kdialog").write_text('#!/bin/sh\necho "$* [$LD_LIBRARY_PATH]" > "$0.shown"')
    (tmp_path / "kdialog").chmod(0o755)
    env = os.environ | {"PATH": str(tmp_path), "DISPLAY": ""}
    env.pop("LD_LIBRARY_PATH", None)
    return {"env": env, "capture_output": False}, tmp_path / "kdialog.shown"


@on_linux
def test_a_failure_to_start_with_no_terminal_is_shown_in_a_box(desktop):
    options, shown = desktop
    assert command(stderr=subprocess.DEVNULL, **options).returncode == 1
    text = shown.read_text()
    assert "DISPLAY" in text or "apt install" in text
    assert text.endswith("[]\n"), "the box inherited arcade's library path"


@on_linux
def test_no_box_holds_up_a_command(desktop):
    options, shown = desktop
    assert command("saves", "import", "absent.json", stderr=subprocess.DEVNULL, **options).returncode == 1
    assert not shown.exists()


@on_linux
def test_a_terminal_or_a_pipe_is_read_and_a_log_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.argv", ["greenhouse"])
    ends = [*os.openpty(), *os.pipe(), os.open(tmp_path / "log", os.O_CREAT | os.O_WRONLY)]
    unread = []
    for end in (ends[1], ends[3], ends[4]):
        monkeypatch.setattr(unseen, "_STDERR", end)
        unread.append(unseen._nobody_reads())
    for end in ends:
        os.close(end)
    assert unread == [False, False, True]


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(unseen, "_nobody_reads", lambda: True)
    monkeypatch.setattr(message_box, "show_message", lambda title, text: shown.append(text))
    return shown


def status_of(work):
    with pytest.raises(SystemExit) as stop, unseen.failures_shown():
        work()
    return stop.value.code


def test_an_unexpected_error_is_shown_with_its_report(boxes, home):
    assert status_of(lambda: 1 / 0) == 1
    (report,) = home.glob("reports/*")
    assert "ZeroDivisionError" in boxes[0] and str(report) in boxes[0]


def test_a_mistyped_command_is_shown_and_a_good_exit_is_not(boxes):
    assert (status_of(lambda: sys.exit(0)), boxes) == (0, [])
    assert status_of(lambda: sys.exit(2)) == 2 and "greenhouse.exe" in boxes[0]


def test_a_failure_is_shown_even_if_the_games_text_is_missing(boxes, monkeypatch):
    monkeypatch.setattr("greenhouse.language.words.words", lambda key: {}[key])
    assert (status_of(lambda: fail("no text")), boxes) == (1, ["no text"])


def test_on_macos_the_text_is_an_argument_and_no_part_of_the_script(monkeypatch):
    monkeypatch.setattr(message_box, "sys", SimpleNamespace(platform="darwin"))
    ((program, _, script, *arguments),) = message_box._commands("Title", 'say "no"')
    assert (program, arguments) == ("osascript", ["Title", 'say "no"']) and "say" not in script


def test_xmessage_is_given_english_and_the_others_the_players_language(monkeypatch):
    monkeypatch.setattr(message_box, "sys", SimpleNamespace(platform="linux"))
    speak(Language("ru"))
    *others, plain = message_box._commands(words("start.failed"), words("start.no_library", cause="\x1b"))
    assert "".join(plain).isascii() and "OpenGL" in plain[-1]
    assert all("библиотек" in command[-1] and "\x1b" not in command[-1] for command in others)


def test_a_command_runs_with_no_streams_at_all():
    code = "import sys; sys.stdin = sys.stdout = sys.stderr = None; from greenhouse.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", code, "--version"], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
