"""Converting paths to and from their stored form, and resolving a mod's relative paths."""

import os
import re
import sys
from pathlib import Path

_ESCAPE = re.compile(r"\\(?:[tnr]|x[0-9a-f]{2}|u[0-9a-f]{4}|U00(?:0[0-9a-f]|10)[0-9a-f]{4})")


def stored_path(path: str) -> str:
    """The path as the profile and drafts store it.

    Only bytes that are not valid text are escaped, since neither JSON nor SQLite can hold them.
    """
    return path.encode(errors="backslashreplace").decode()


def real_path(stored: str) -> str:
    """The inverse of `stored_path`. It also reads version 1, which escaped every unprintable character."""
    posix = stored.startswith("/")

    def character(escape: re.Match[str]) -> str:
        meant = escape[0].encode().decode("unicode_escape")
        # No name on Windows holds a control character, so there C:\new is just what it seems.
        return escape[0] if meant.isprintable() or (meant < " " and not posix) else meant

    real = _ESCAPE.sub(character, stored)
    if real == stored or os.path.lexists(real):
        return real
    return real if posix and not os.path.lexists(stored) else stored


def beside_caller(path: str | os.PathLike[str]) -> Path:
    """Resolve a relative path against the folder of the nearest calling code that is not Greenhouse's."""
    frame = sys._getframe(1)
    while frame.f_back and (
        frame.f_globals.get("__name__", "").startswith("greenhouse.") or frame.f_code.co_name == "__init__"
    ):
        frame = frame.f_back
    return Path(frame.f_code.co_filename).absolute().parent / path
