"""Opening the window, or saying plainly why it cannot be opened."""

from __future__ import annotations

import locale
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from greenhouse.app.memory import share_one_heap
from greenhouse.language.words import words

if TYPE_CHECKING:
    from greenhouse.app.platform.window import Window
    from greenhouse.app.shell import Shell

_LIBRARIES = "sudo apt install libgl1 libfontconfig1 libxrender1"
_MESA = "sudo apt install libgl1-mesa-dri"


class NoWindowError(RuntimeError):
    """The window cannot be opened. `advice` says why and what to do, in the player's language."""

    def __init__(self, advice: str) -> None:
        super().__init__(advice)
        self.advice = advice


def open_window(shell: Shell, size: tuple[int, int] | None = None) -> Window:
    """Import arcade and open the window. With no `size`, it opens where it last was. Raises `NoWindowError`."""
    share_one_heap()
    _type_in_utf8()
    # pyglet reports a missing library or driver through many unrelated types of exception.
    try:
        with _native_stderr_muted(), _library_path_kept():
            import pyglet

            # Otherwise it asks OpenGL for errors after every call.
            pyglet.options.debug_gl = shell.debug
            from greenhouse.app.platform.window import Window
    except Exception as error:
        key = "start.no_library_linux" if sys.platform == "linux" else "start.no_library"
        raise NoWindowError(words(key, cause=error, command=_LIBRARIES)) from error
    try:
        return Window(shell, size)
    except Exception as error:
        if type(error).__name__ == "NoSuchDisplayException":
            raise NoWindowError(words("start.no_display")) from error
        key = "start.no_opengl_linux" if sys.platform == "linux" else "start.no_opengl"
        raise NoWindowError(words(key, cause=error, command=_MESA)) from error


def _type_in_utf8() -> None:
    """On X11, under any other locale or one that is not installed, pyglet crashes at a letter outside ASCII."""
    with suppress(locale.Error):
        if sys.platform == "linux" and not re.search(r"\.utf-?8", locale.setlocale(locale.LC_CTYPE), re.I):
            locale.setlocale(locale.LC_CTYPE, "C.UTF-8")


@contextmanager
def _native_stderr_muted() -> Iterator[None]:
    """Importing arcade looks for a sound device, and where there is none ALSA prints a page of alarm."""
    real = os.dup(2)
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(real, 2)
        os.close(real)


@contextmanager
def _library_path_kept() -> Iterator[None]:
    """Importing arcade adds a folder of its own, which the editors that the game starts would inherit."""
    before = os.environ.get("LD_LIBRARY_PATH")
    try:
        yield
    finally:
        os.environ.pop("LD_LIBRARY_PATH", None)
        if before is not None:
            os.environ["LD_LIBRARY_PATH"] = before
