"""A path as the profile and the drafts store it."""

import os
import re
from pathlib import Path

_ESCAPE = re.compile(r"\\(?:[tnr]|x[0-9a-f]{2}|u[0-9a-f]{4}|U00(?:0[0-9a-f]|10)[0-9a-f]{4})")


def stored_path(path: str) -> str:
    """As it is. Only bytes that are no text, which neither JSON nor SQLite can hold, are spelled out."""
    return path.encode(errors="backslashreplace").decode()


def real_path(stored: str) -> str:
    """The way back. Version 1 of the profile and of drafts spelled out every character that has no picture."""

    def character(escape: re.Match[str]) -> str:
        meant = escape[0].encode().decode("unicode_escape")
        return escape[0] if meant.isprintable() else meant

    real = _ESCAPE.sub(character, stored)
    # On Windows a backslash may be just what it seems, as in C:\new.
    likely = real != stored and (stored.startswith("/") or os.path.lexists(Path(real).parent))
    return real if likely and (os.path.lexists(real) or not os.path.lexists(stored)) else stored
