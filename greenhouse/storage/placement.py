"""Remembering the window's position and size between runs."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Final, NamedTuple

import msgspec

from greenhouse.files.folders import data_folder
from greenhouse.files.text import KIB, FileError, read_text
from greenhouse.files.writing import write_atomically
from greenhouse.formats.packing import decode_file

FORMAT: Final = "greenhouse-window"
VERSION: Final = 1
_Side = Annotated[int, msgspec.Meta(ge=1)]


class Placement(NamedTuple):
    """The rectangle of a window or a monitor, in desktop coordinates."""

    x: int
    y: int
    width: _Side
    height: _Side


class _File(msgspec.Struct):
    format: str
    version: int
    window: Placement


def save_placement(window: Placement) -> None:
    with suppress(OSError):
        write_atomically(data_folder() / "window.json", msgspec.json.encode(_File(FORMAT, VERSION, window)))


def last_placement(screens: Iterable[Placement], smallest: tuple[int, int]) -> Placement | None:
    """The saved rectangle, moved and shrunk to fit on the nearest of the present monitors."""
    try:
        was = decode_file(read_text(data_folder() / "window.json", KIB), _File, FORMAT, VERSION).window
    except FileError:
        return None

    def on(screen: Placement) -> Placement:
        width, height = (
            min(max(was.width, smallest[0]), screen.width),
            min(max(was.height, smallest[1]), screen.height),
        )
        x = max(screen.x, min(was.x, screen.x + screen.width - width))
        y = max(screen.y, min(was.y, screen.y + screen.height - height))
        return Placement(x, y, width, height)

    return min(map(on, screens), key=lambda now: abs(now.x - was.x) + abs(now.y - was.y), default=None)
