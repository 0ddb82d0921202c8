"""The system's own message box, for when the game's window cannot be had."""

import ctypes
import subprocess
import sys
import textwrap
from contextlib import suppress

from greenhouse.files.text import printable
from greenhouse.language.words import english

_ERROR_ICON, _IN_FRONT = 0x10, 0x10000
_APPLESCRIPT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"


def show_message(title: str, text: str) -> None:
    """Waits until it is closed. Where there is nothing to show it with, nothing happens."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, _shown(text), title, _ERROR_ICON | _IN_FRONT)
        return
    for command in _commands(title, text):
        with suppress(OSError, ValueError):
            # 1 is a box that was closed some other way than by its button.
            if subprocess.run(command, capture_output=True, check=False).returncode in (0, 1):
                return


def _shown(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def _commands(title: str, text: str) -> list[list[str]]:
    if sys.platform == "darwin":
        return [["osascript", "-e", _APPLESCRIPT, title, _shown(text)]]
    # xmessage cannot show UTF-8, and does not wrap.
    lines = english(title), "", *_shown(english(text)).split("\n")
    wrapped = "\n".join(textwrap.fill(line, 48) for line in lines)
    return [
        ["zenity", "--error", "--no-markup", "--width=480", f"--title={title}", f"--text={_shown(text)}"],
        ["kdialog", "--title", title, "--error", _shown(text)],
        ["xmessage", "-center", "-title", english(title), wrapped],
    ]
