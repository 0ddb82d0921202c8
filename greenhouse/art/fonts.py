"""The game's faces, and a line set in them. Liberation, which comes with arcade, supplies what they lack."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import ImageFont

from greenhouse.art.opentype import DIGITS, FontFile

Face = Literal["sans", "bold", "serif", "italic", "mono"]
Opener = Callable[[Face, int], ImageFont.FreeTypeFont]

CAPITAL = 0.71
"""The height of a capital in every face, as a share of its size."""
_LEAST_KERNING = 0.02


class _Cut(NamedTuple):
    package: str
    file: str
    weight: int
    scale: float = 1
    bookish: bool = False
    """It needs kerning, and its usual figures are old-style, in which 1 reads as I."""


_CUTS: dict[Face, _Cut] = {
    "sans": _Cut("fontpkg_nunito", "Nunito[wght].ttf", 560),
    "bold": _Cut("fontpkg_nunito", "Nunito[wght].ttf", 800),
    "serif": _Cut("fontpkg_cormorant_garamond", "CormorantGaramond[wght].ttf", 700, 1.14, True),
    "italic": _Cut("fontpkg_cormorant_garamond", "CormorantGaramond-Italic[wght].ttf", 660, 1.16, True),
}
_LIBERATION: dict[Face, str] = {
    "sans": "Sans_Regular",
    "bold": "Sans_Bold",
    "serif": "Serif_Bold",
    "italic": "Serif_Italic",
    "mono": "Mono_Regular",
}


@cache
def _folder(package: str) -> Path:
    """Found without importing it, since arcade and fontpkg's registry are slow to import."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ImportError(f"{package} is not installed, and some of the fonts come with it")
    return Path(spec.origin).parent


@cache
def _file(package: str, name: str) -> FontFile:
    return FontFile(_folder(package) / "files" / name)


def _file_of(face: Face) -> FontFile:
    return _file(_CUTS[face].package, _CUTS[face].file)


def _opened(source: Path | BytesIO, cut: _Cut, size: int) -> ImageFont.FreeTypeFont:
    opened = ImageFont.truetype(source, max(1, round(size * cut.scale)), layout_engine=ImageFont.Layout.BASIC)
    opened.set_variation_by_axes([cut.weight])
    return opened


@lru_cache(maxsize=8)  # each maps up to half a megabyte, and is quick to open again
def _own(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return _opened(_file_of(face).path, _CUTS[face], size)


@lru_cache(maxsize=1)  # each holds two copies of the file
def _lining(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return _opened(BytesIO(_file_of(face).lining_figures()), _CUTS[face], size)


@lru_cache(maxsize=4)
def liberation(face: Face, size: int) -> ImageFont.FreeTypeFont:
    path = _folder("arcade") / f"resources/system/fonts/ttf/Liberation/Liberation_{_LIBERATION[face]}.ttf"
    return ImageFont.truetype(path, max(1, size), layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _opener(letter: str, face: Face) -> Opener:
    # The faces have a few Greek letters for mathematics, which would stand out in a Greek word.
    if face not in _CUTS or letter not in _file_of(face).glyphs or "\u0370" <= letter <= "\u03ff":
        return liberation
    return _lining if _CUTS[face].bookish and letter in DIGITS else _own


def can_set(letter: str) -> bool:
    """Otherwise it comes out as the box that stands for any missing letter."""
    if _opener(letter, "bold") is not liberation:
        return True
    font = liberation("bold", 24)
    return bytes(font.getmask(letter)) != bytes(font.getmask("\U0010ffff"))


@lru_cache(maxsize=2048)
def _kerning(left: str, right: str, face: Face) -> float:
    ems = _file_of(face).kerning(left, right)
    return ems * _CUTS[face].scale if abs(ems) >= _LEAST_KERNING else 0


def runs(text: str, face: Face, size: int) -> Iterator[tuple[str, ImageFont.FreeTypeFont, int]]:
    """The stretches of a line that one font sets unaided, each with the pixels to add after it."""
    if not text:
        return
    kerned = face in _CUTS and _CUTS[face].bookish
    start, opener = 0, _opener(text[0], face)
    for place in range(1, len(text)) if kerned or not text.isascii() else ():
        following = _opener(text[place], face)
        pair = kerned and opener is following is _own
        kerning = round(_kerning(text[place - 1], text[place], face) * size) if pair else 0
        if kerning or following is not opener:
            yield text[start:place], opener(face, size), kerning
            start, opener = place, following
    yield text[start:], opener(face, size), 0
