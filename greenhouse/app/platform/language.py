"""The languages that the player has asked their system for."""

import ctypes
import os
import re
import subprocess
import sys

_BY_NAME = 0x8


def system_languages() -> list[str]:
    """The most wanted first. LANGUAGE, which is gettext's variable, counts on every system."""
    chosen = [name for name in os.environ.get("LANGUAGE", "").split(":") if name]
    if chosen:
        return chosen
    if sys.platform == "win32":
        return _of_windows()
    if sys.platform == "darwin":
        return _of_macos()
    return [value for name in ("LC_ALL", "LC_MESSAGES", "LANG") if (value := os.environ.get(name))][:1]


def _of_windows() -> list[str]:
    """The display language, which need not be that of the region."""
    names, count, size = ctypes.create_unicode_buffer(512), ctypes.c_ulong(), ctypes.c_ulong(512)
    kernel = ctypes.windll.kernel32  # type: ignore[attr-defined, unused-ignore]
    kernel.GetUserPreferredUILanguages(_BY_NAME, ctypes.byref(count), names, ctypes.byref(size))
    return [name for name in "".join(names[:]).split("\0") if name]


def _of_macos() -> list[str]:
    """A program that the Finder starts has no LANG."""
    try:
        listed = subprocess.run(
            ["defaults", "read", "-g", "AppleLanguages"],
            capture_output=True,
            text=True,
            timeout=1,
            check=False,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    return re.findall(r"[A-Za-z][\w-]+", listed)
