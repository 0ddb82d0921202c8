"""pyglet's own code for Windows and for macOS, in a process of its own."""

import subprocess
import sys

import pytest

IN_MID_MOVE = """
import ctypes, os, threading
from greenhouse import load_level
from greenhouse.cli.window import _run
from greenhouse.mods.loader import NO_MODS
import pyglet

def start(shell):
    play = shell.games.begin(load_level("garden/12"), intro=False)
    play.board.hurry()
    def move(dt):
        (window,) = pyglet.app.windows
        play.board.offer(play.game.legal_moves()[0])
        shell.update(0.01)
        assert not shell.services.profile.in_progress()
        {ending}
    pyglet.clock.schedule_once(move, 0)

_run(NO_MODS, start)
"""
ENDINGS = {
    "shutdown": "ctypes.windll.user32.SendMessageW(ctypes.c_void_p(window._hwnd), 0x16, 1, 0); os._exit(0)",
    "console": "threading.Thread(target=window.system._console_handler, args=[2], daemon=True).start()",
}


@pytest.mark.skipif(sys.platform != "win32", reason="it needs Windows")
@pytest.mark.parametrize("ending", ENDINGS)
def test_shutting_down_or_closing_the_console_saves_the_move_and_backs_up(profile, ending):
    code = IN_MID_MOVE.format(ending=ENDINGS[ending])
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=110)
    if "OpenGL 3.3 is needed" in done.stderr:
        pytest.skip("this machine has no OpenGL 3.3")
    assert done.returncode == 0, done.stderr
    assert [game.moves for game in profile.in_progress()] == [1]
    assert len(list((profile.path.parent / "backups").iterdir())) == 1


QUITTING = """
from types import SimpleNamespace
import arcade, pyglet.app
from greenhouse.app.platform.macos import MacOS

system = MacOS()
system.adopt(SimpleNamespace(dispatch_event=print, end=lambda: print("end")))
menu = system._application.mainMenu().itemAtIndex_(0).submenu()
menu.performActionForItemAtIndex_(menu.numberOfItems() - 1)
system._application.terminate_(None)
"""


@pytest.mark.skipif(sys.platform != "darwin", reason="it needs macOS")
def test_cocoa_tells_of_cmd_q_and_of_the_end():
    done = subprocess.run([sys.executable, "-uc", QUITTING], capture_output=True, text=True, timeout=110)
    assert done.stdout.split() == ["on_close", "end"], done.stderr
