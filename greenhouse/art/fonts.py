"""The game's faces, and a line set in them. What they lack comes from arcade's Liberation, or else the system."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import ImageFont

from greenhouse.art.borrowed_fonts import NO_LETTER, borrowed, font_with
from greenhouse.art.direction import has_leftward, left_to_right
from greenhouse.art.opentype import DIGITS, FontFile

Face = Literal["sans", "bold", "serif", "italic", "mono"]
Opener = Callable[[Face, int], ImageFont.FreeTypeFont]

CAPITAL = 0.71
"""The height of a capital in every face, as a share of its size."""
_LEAST_KERNING = 0.02
_BEYOND_CYRILLIC = "\u0530"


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


@lru_cache(maxsize=8)
def _own(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return _opened(_file_of(face).path, _CUTS[face], size)


@lru_cache(maxsize=1)
def _lining(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return _opened(BytesIO(_file_of(face).lining_figures()), _CUTS[face], size)


@cache
def _liberation_file(face: Face) -> FontFile:
    return FontFile(
        _folder("arcade") / f"resources/system/fonts/ttf/Liberation/Liberation_{_LIBERATION[face]}.ttf"
    )


@lru_cache(maxsize=4)
def liberation(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_liberation_file(face).path, max(1, size), layout_engine=ImageFont.Layout.BASIC)


def close_fonts() -> None:
    """Together the open fonts hold several megabytes, and each takes under two milliseconds to open again."""
    for opener in (_own, _lining, liberation):
        opener.cache_clear()


@dataclass(frozen=True)
class _Borrowed:
    path: Path
    bold: bool

    def __call__(self, face: Face, size: int) -> ImageFont.FreeTypeFont:
        try:
            return borrowed(self.path, self.bold, size)
        except OSError:
            return liberation(face, size)


def _fallback(letter: str, face: Face) -> Opener:
    if letter < _BEYOND_CYRILLIC or _liberation_file(face).spans(letter):
        return liberation
    bold = face in ("bold", "serif")
    if path := font_with(letter, bold):
        return _Borrowed(path, bold)
    return liberation


@lru_cache(maxsize=2048)
def _opener(letter: str, face: Face) -> Opener:
    # The faces have a few Greek letters for mathematics, which would stand out in a Greek word.
    if face not in _CUTS or letter not in _file_of(face).glyphs or "\u0370" <= letter <= "\u03ff":
        return _fallback(letter, face)
    return _lining if _CUTS[face].bookish and letter in DIGITS else _own


def can_set(letter: str) -> bool:
    """The game's own fonts have it, so it shows on every machine."""
    if letter in _file_of("bold").glyphs:
        return True
    font = liberation("bold", 24)
    return bytes(font.getmask(letter)) != bytes(font.getmask(NO_LETTER))


@lru_cache(maxsize=2048)
def _kerning(left: str, right: str, face: Face) -> float:
    ems = _file_of(face).kerning(left, right)
    return ems * _CUTS[face].scale if abs(ems) >= _LEAST_KERNING else 0


def runs(text: str, face: Face, size: int) -> Iterator[tuple[str, ImageFont.FreeTypeFont, int]]:
    """The stretches of a line that one font sets unaided, from the left, each with the pixels to add after it."""
    if text.isascii() or not has_leftward(text):
        return _runs(text, face, size)
    return (
        run
        for part, leftward in left_to_right(text)
        for run in (_leftward_runs if leftward else _runs)(part, face, size)
    )


def _leftward_runs(word: str, face: Face, size: int) -> Iterator[tuple[str, ImageFont.FreeTypeFont, int]]:
    for run, font, _ in reversed([*_runs(word, face, size)]):
        yield run[::-1] if font.layout_engine == ImageFont.Layout.BASIC else run, font, 0


def _runs(text: str, face: Face, size: int) -> Iterator[tuple[str, ImageFont.FreeTypeFont, int]]:
    if not text:
        return
    kerned = face in _CUTS and _CUTS[face].bookish
    start, opener = 0, _opener(text[0], face)
    for place in range(1, len(text)) if kerned or not text.isascii() else ():
        # A mark or a joiner is shaped with the letter before it.
        if isinstance(opener, _Borrowed) and unicodedata.category(text[place]) in ("Mn", "Mc", "Cf"):
            continue
        following = _opener(text[place], face)
        pair = kerned and opener is following is _own
        kerning = round(_kerning(text[place - 1], text[place], face) * size) if pair else 0
        if kerning or following != opener:
            yield text[start:place], opener(face, size), kerning
            start, opener = place, following
    yield text[start:], opener(face, size), 0
