"""Handing a file or a folder to the program that the system opens it with."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from threading import Thread

GIVES_UP_WITHIN = 0.3
"""Seconds. An opener that is still running after this long is taken to have worked, since some stay until the editor closes."""
_EDITORS = ("gnome-text-editor", "gedit", "kate", "kwrite", "mousepad", "xed", "pluma", "featherpad")


def open_outside(path: Path) -> bool:
    """Returns whether a program took it. Few systems know .toml, so a plain text editor is the fallback."""
    name, is_text = str(path.absolute()), path.name.lower().endswith((".toml", ".txt"))
    if sys.platform == "win32":
        try:
            os.startfile(name)
        except OSError:
            return is_text and _started(["notepad", name])
        return True
    if sys.platform == "darwin":
        return _started(["open", name]) or (is_text and _started(["open", "-t", name]))
    return any(_started([program, name]) for program in ("xdg-open", *(_EDITORS if is_text else ())))


def _started(command: Sequence[str]) -> bool:
    """Start a program that prints nothing to the game's terminal and outlives the game. Returns whether it ran."""
    nowhere = subprocess.DEVNULL
    try:
        process = subprocess.Popen(
            command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
        )
    except (OSError, ValueError):
        return False
    try:
        return process.wait(GIVES_UP_WITHIN) == 0
    except subprocess.TimeoutExpired:
        Thread(target=process.wait, daemon=True).start()
        return True
