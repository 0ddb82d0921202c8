"""`greenhouse launcher`: a freedesktop entry or a Start-menu shortcut, with the icon at the usual sizes."""

import io
import os
import re
import sys
from pathlib import Path

import platformdirs

from greenhouse.art.app_icon import SIZES, app_icon
from greenhouse.cli.console import fail, say
from greenhouse.files.folders import data_folder
from greenhouse.files.writing import write_atomically
from greenhouse.language.words import words

WINDOWED = "Play Greenhouse"
"""On Windows, the standalone build's executable that opens no console."""


def _files() -> tuple[Path, dict[int, Path]]:
    if sys.platform == "darwin":
        fail("on macOS the launcher is the standalone build's Greenhouse.app; drag it to Applications")
    if sys.platform == "win32":
        menu = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs")
        return menu / "Greenhouse.lnk", {max(SIZES): data_folder() / "greenhouse.ico"}
    share = platformdirs.user_data_path()
    icons = {size: share / f"icons/hicolor/{size}x{size}/apps/greenhouse.png" for size in SIZES}
    return share / "applications/greenhouse.desktop", icons


def window_command() -> tuple[Path, str]:
    """The program that opens the game with no console, and its arguments."""
    program, frozen = Path(sys.executable), getattr(sys, "frozen", False)
    if sys.platform == "win32":
        program = program.with_name(f"{WINDOWED}.exe" if frozen else "pythonw.exe")
    return program, "" if frozen else "-m greenhouse"


def quoted(argument: str) -> str:
    """Quote for a Desktop Entry's Exec line, which is escaped once as a command line and again as a string."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("\\", "\\\\").replace("%", "%%") + '"'


def _desktop_entry() -> bytes:
    program, arguments = window_command()
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        f"Name={words('menu.title')}",
        f"Comment={words('menu.tagline')}",
        f"Exec={quoted(str(program))} {arguments}".rstrip(),
        "Icon=greenhouse",
        "Categories=Game;LogicGame;",
        f"StartupWMClass={words('menu.title')}",
    ]
    return "\n".join([*lines, ""]).encode(errors="surrogateescape")


def add_launcher() -> None:
    entry, icons = _files()
    try:
        for size, path in icons.items():
            app_icon(size).save(picture := io.BytesIO(), path.suffix[1:])
            write_atomically(path, picture.getvalue())
        if sys.platform == "win32":
            from greenhouse.app.platform.start_menu import write_shortcut

            entry.parent.mkdir(parents=True, exist_ok=True)
            write_shortcut(entry, *window_command(), icons[max(SIZES)], words("menu.tagline"))
        else:
            write_atomically(entry, _desktop_entry())
    except OSError as error:
        fail(f"{entry} could not be written: {error.strerror}")
    say(f"Added {entry}")


def remove_launcher() -> None:
    entry, icons = _files()
    there = entry.exists()
    try:
        for path in (entry, *icons.values()):
            path.unlink(missing_ok=True)
    except OSError as error:
        fail(f"{entry} could not be removed: {error.strerror}")
    say(f"Removed {entry}" if there else "There was no launcher.")
