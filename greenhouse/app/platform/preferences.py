"""What the operating system says about the player's preferences."""

import ctypes
import os
import re
import subprocess
import sys

from greenhouse.app.platform.installed_fonts import installed_fonts
from greenhouse.ui.host import Host

_GET_CLIENT_AREA_ANIMATION = 0x1042
_LANGUAGES_BY_NAME = 0x8


def prefers_reduced_motion() -> bool:
    """Whether animations are turned off in the system's settings. False if that cannot be read."""
    if sys.platform == "win32":
        animated = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(_GET_CLIENT_AREA_ANIMATION, 0, ctypes.byref(animated), 0)
        return not animated.value
    if sys.platform == "darwin":
        return _answer("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
    return _answer("gsettings", "get", "org.gnome.desktop.interface", "enable-animations") == "false"


def languages() -> list[str]:
    """The player's languages, best first. gettext's variable LANGUAGE counts on every system."""
    if chosen := [name for name in os.environ.get("LANGUAGE", "").split(":") if name]:
        return chosen
    if sys.platform == "win32":
        # The display language, which need not be that of the region.
        names, count, size = ctypes.create_unicode_buffer(512), ctypes.c_ulong(), ctypes.c_ulong(512)
        ctypes.windll.kernel32.GetUserPreferredUILanguages(
            _LANGUAGES_BY_NAME, ctypes.byref(count), names, ctypes.byref(size)
        )
        return re.findall(r"[\w-]+", "".join(names))
    if sys.platform == "darwin":
        # A program that the Finder starts has no LANG.
        return re.findall(r"[\w-]+", _answer("defaults", "read", "-g", "AppleLanguages"))
    return [value for name in ("LC_ALL", "LC_MESSAGES", "LANG") if (value := os.environ.get(name))][:1]


def _answer(*command: str) -> str:
    """What a command prints, or nothing if it cannot be run."""
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=1, check=False).stdout.strip()
    except (OSError, subprocess.SubprocessError):
        return ""


THIS_COMPUTER = Host(prefers_reduced_motion, languages, installed_fonts)
