"""Fallback to the system's fonts, for letters that the shipped ones lack. None is opened until it is needed."""

import struct
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

from greenhouse.art.opentype import FontFile

Lender = Callable[[str, bool], Iterable[Path]]
"""Lists the font files to try, given a script such as "thai" and whether bold is wanted."""

NO_LETTER = "\U0010ffff"
_TRIAL_SIZE = 23
"""An odd size, which rules out bitmap fonts such as those of coloured emoji."""
_WEIGHTS = {False: 500, True: 700}

_lender: Lender | None = None


def borrow_from(lender: Lender) -> None:
    """Say where the system's fonts are. Call it before any text is drawn, since the results are cached."""
    global _lender
    _lender = lender


@lru_cache(maxsize=8)
def borrowed(path: Path, bold: bool, size: int) -> ImageFont.FreeTypeFont:
    """Load a system font, with Pillow's complex text layout if it is available. Raises `OSError`."""
    font = ImageFont.FreeTypeFont(path, max(1, size))
    # A variable font may start at its thinnest. Any other raises.
    with suppress(OSError):
        font.set_variation_by_axes(
            [
                _WEIGHTS[bold] if axis["name"] == b"Weight" else axis["default"] or 0
                for axis in font.get_variation_axes()
            ]
        )
    return font


@cache
def _readable(path: Path) -> FontFile | None:
    with suppress(OSError, ValueError, LookupError, struct.error):
        file = FontFile(path)
        file.spans("a")  # reads its map, which may be damaged
        return file
    return None


def _sets(path: Path, letter: str, bold: bool) -> bool:
    if (file := _readable(path)) and file.spans(letter):
        with suppress(OSError):
            font = borrowed(path, bold, _TRIAL_SIZE)
            sane = max(map(abs, font.getbbox(letter))) < 5 * _TRIAL_SIZE
            return sane and bytes(font.getmask(letter)) != bytes(font.getmask(NO_LETTER))
    return False


@lru_cache(maxsize=8192)
def font_with(letter: str, bold: bool) -> Path | None:
    """The first system font that can draw this letter, if any can."""
    # What has no name is private or unassigned, and means something else in each font.
    if _lender is None or not (name := unicodedata.name(letter, "")):
        return None
    return next((path for path in _lender(name.split()[0].lower(), bold) if _sets(path, letter, bold)), None)
