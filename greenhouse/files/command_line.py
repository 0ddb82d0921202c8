"""Building a `greenhouse ...` command that the player can paste into a terminal."""

import re
import shlex
import sys
from pathlib import PurePosixPath, PureWindowsPath

_PLAIN = re.compile(r"[\w.:/\\-]+")
_DRIVE = re.compile(r"\\*\w?:?")


def command_line(*arguments: object) -> str:
    """The command with these arguments, quoted for this system's shell.

    A standalone build is not on the PATH, so its command begins with the program's full path.
    """
    windows, words = sys.platform == "win32", list(map(str, arguments))
    program = "greenhouse"
    if getattr(sys, "frozen", False):
        running = PureWindowsPath(sys.executable) if windows else PurePosixPath(sys.executable)
        program = str(running.with_name("greenhouse.exe" if windows else program))
    if windows:
        return " ".join((_for_windows(program, is_program=True), *map(_for_windows, words)))
    return shlex.join((program, *words))


def _for_windows(word: str, is_program: bool = False) -> str:
    """Quote a word so that both cmd.exe and PowerShell read it the same way.

    PowerShell takes a word that begins with a quote for a string, which it will neither run nor join to what
    follows. So the quotes then open after the drive, and close round each sign that would start a variable.
    """
    if _PLAIN.fullmatch(word):
        return word
    if not (is_program or re.search("[$%]", word)):
        return f'"{word}"'
    rest = _DRIVE.sub("", word, count=1)
    # A backslash just before a quote would escape it, so it goes outside with the sign.
    parts = re.split(r"(\\?[$%])", rest)
    quoted = (f'"{part}"' if part and not place % 2 else part for place, part in enumerate(parts))
    return word.removesuffix(rest) + "".join(quoted)
