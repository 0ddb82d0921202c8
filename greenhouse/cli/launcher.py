"""`greenhouse launcher`: a freedesktop entry, with the icon at the usual sizes."""

import io
import re
import sys
from pathlib import Path

import platformdirs

from greenhouse.art.app_icon import SIZES, app_icon
from greenhouse.cli.console import fail, say
from greenhouse.files.writing import write_atomically
from greenhouse.language.words import words


def _files() -> tuple[Path, dict[int, Path]]:
    if sys.platform in ("win32", "darwin"):
        fail(
            f'a launcher can be made only on Linux and the BSDs; here, make a shortcut to: "{sys.executable}" -m greenhouse'
        )
    share = platformdirs.user_data_path()
    icons = {size: share / f"icons/hicolor/{size}x{size}/apps/greenhouse.png" for size in SIZES}
    return share / "applications/greenhouse.desktop", icons


def quoted(argument: str) -> str:
    """As the Desktop Entry specification asks: escaped once for the command line, and again as a string."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("\\", "\\\\").replace("%", "%%") + '"'


def add_launcher() -> None:
    entry, icons = _files()
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        f"Name={words('menu.title')}",
        f"Comment={words('menu.tagline')}",
        f"Exec={quoted(sys.executable)} -m greenhouse",
        "Icon=greenhouse",
        "Categories=Game;LogicGame;",
        f"StartupWMClass={words('menu.title')}",
    ]
    try:
        for size, path in icons.items():
            app_icon(size).save(png := io.BytesIO(), "PNG")
            write_atomically(path, png.getvalue())
        write_atomically(entry, "\n".join([*lines, ""]).encode(errors="surrogateescape"))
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
