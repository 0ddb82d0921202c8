"""Text as pictures, and measuring and wrapping it."""

import math
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, islice, takewhile

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from greenhouse.art.colour import ramp, shaded
from greenhouse.art.fonts import CAPITAL, Face, runs
from greenhouse.art.light import LIGHT_X, LIGHT_Y, blurred
from greenhouse.art.pictures import Picture, from_channels

LINE_HEIGHT = 1.3
ELLIPSIS = "…"
_WORD = re.compile(r"[\S\xa0\u202f]+")
"""Some languages write a number with spaces at which no line may end."""
_UNBROKEN = re.compile(r"(?:[^\s-]|[\xa0\u202f])+-?")
_OVERHANG: dict[Face, float] = {"sans": 0.05, "bold": 0.05, "serif": 0.12, "italic": 0.22}
_NEVER_FIRST = frozenset("、。，．！？：；）」』】〕》〉・ーぁぃぅぇぉっゃゅょァィゥェォッャュョ")  # noqa: RUF001
"""Chinese and Japanese may be broken anywhere but before these."""


def _length(run: str, font: ImageFont.FreeTypeFont) -> float:
    """One of the system's fonts may be damaged in a way that only some size or ligature shows."""
    try:
        return font.getlength(run)
    except OSError:
        return 0


def _is_simple(run: str) -> bool:
    """Its letters just stand side by side. Fonts are slow, so such a run is made of letters that are remembered."""
    return run.isascii() and run.isprintable()


def _measured(text: str, face: Face, size: int) -> float:
    width = 0.0
    for run, font, kerning in runs(text, face, size):
        by_letter = len(run) > 1 and _is_simple(run)
        width += sum(width_of(letter, face, size) for letter in run) if by_letter else _length(run, font)
        width += kerning
    return width


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face, size: int) -> float:
    return _measured(text, face, size)


@lru_cache(maxsize=1024)
def wrapped(text: str, face: Face, size: int, width: int, most: int | None = None) -> tuple[str, ...]:
    """Lines no wider than `width`, or only the first so many. A word that is wider than that is broken."""
    return tuple(islice(_lines(text, face, size, width), most))


@lru_cache(maxsize=1024)
def whole_word_size(text: str, face: Face, size: int, width: int, least: int) -> int:
    """The largest size, down to `least`, at which no word has to be broken. If there is none, this one."""
    longest = max(_UNBROKEN.findall(text[:2000]), key=lambda word: width_of(word, face, size), default="")
    return next((one for one in range(size, least - 1, -1) if width_of(longest, face, one) <= width), size)


def _lines(text: str, face: Face, size: int, width: int) -> Iterator[str]:
    for paragraph in text.split("\n"):
        line = ""
        for word in _WORD.findall(paragraph):
            if line and width_of(f"{line} {word}", face, size) <= width:
                line = f"{line} {word}"
                continue
            if line:
                yield line
            line = word
            while len(line) > 1 and (fits := _fitting(line, face, size, width)) < len(line):
                ends = (end for end in range(fits, 0, -1) if _may_begin_a_line(line[end]))
                fits = line.rfind("-", 1, fits) + 1 or next(ends, fits)
                yield line[:fits]
                line = line[fits:]
        yield line


def _may_begin_a_line(letter: str) -> bool:
    return letter not in _NEVER_FIRST and not unicodedata.category(letter).startswith("M")


def shortened(text: str, face: Face, size: int, width: float) -> str:
    if width_of(text, face, size) <= width:
        return text
    return text[: _fitting(text, face, size, width - width_of(ELLIPSIS, face, size))].rstrip() + ELLIPSIS


def _fitting(text: str, face: Face, size: int, width: float) -> int:
    """How many of the first characters fit; at least one."""
    if len(text) < 80 and width_of(text, face, size) <= width:
        return len(text)
    # Measuring a long line is slow, so start from its letters' own widths, which only kerning puts out.
    reaches = accumulate(width_of(letter, face, size) for letter in text)
    count = sum(1 for _ in takewhile(lambda reach: reach <= width, reaches))
    while count > 1 and _measured(text[:count], face, size) > width:
        count -= 1
    while count < len(text) and _measured(text[: count + 1], face, size) <= width:
        count += 1
    return max(1, count)


def write(mask: Image.Image, x: float, y: float, text: str, face: Face, size: int, stroke: float = 0) -> None:
    """White on a greyscale image, centred so that the middle of a capital is at (x, y)."""
    x, y = round(x - width_of(text, face, size) / 2), y + round(size * CAPITAL / 2)
    for run, font, kerning in runs(text, face, size):
        if _is_simple(run) and y == int(y):
            for letter in run:
                shape, left, top = _glyph(letter, face, size, stroke)
                mask.paste(255, (round(x) + left, int(y) + top), shape)
                x += width_of(letter, face, size)
        else:
            with suppress(OSError):
                ImageDraw.Draw(mask).text((x, y), run, 255, font, "ls", stroke_width=stroke)
            x += _length(run, font)
        x += kerning


@lru_cache(maxsize=512)
def _glyph(letter: str, face: Face, size: int, stroke: float) -> tuple[Image.Image, int, int]:
    """One letter's ink, and where its top left corner lies from the start of its baseline."""
    ((_, font, _),) = runs(letter, face, size)
    reach = size + math.ceil(stroke) + 2
    image = Image.new("L", (3 * reach, 3 * reach))
    ImageDraw.Draw(image).text((reach, 2 * reach), letter, 255, font, "ls", stroke_width=stroke)
    box = image.getbbox() or (0, 0, 0, 0)
    return image.crop(box), box[0] - reach, box[1] - 2 * reach


def _mask(text: str, face: Face, size: int, margin: int, stroke: float = 0) -> Image.Image:
    half_width = math.ceil(width_of(text, face, size) / 2 + size * _OVERHANG.get(face, 0)) + margin
    half_height = math.ceil(size * 0.68) + margin
    mask = Image.new("L", (2 * half_width, 2 * half_height))
    write(mask, half_width, half_height, text, face, size, stroke)
    return mask


def _plain(size: int, text: str, face: Face) -> Image.Image:
    return Image.merge("RGBa", [_mask(text, face, size, 1 + size // 8)] * 4)


def _edged(size: int, text: str, face: Face) -> Image.Image:
    stroke = max(1, round(size * 0.09))
    ink = _mask(text, face, size, 2 * stroke)
    return Image.merge("RGBa", [ink, ink, ink, _mask(text, face, size, 2 * stroke, stroke)])


def _gilded(size: int, text: str, colour: str) -> Image.Image:
    margin = size // 4 + 2
    # The face's hairlines are too thin to catch the light.
    ink = np.asarray(_mask(text, "serif", size, margin, stroke=size * 0.011), np.float32) / 255
    soft = blurred(ink, size / 55)
    body = np.maximum(ink, np.minimum(1, soft * 6))
    slope_y, slope_x = np.gradient(soft)
    down = np.linspace(-1, 1, ink.shape[0], dtype=np.float32)[:, None] * ink.shape[0] / size
    brightness = 0.68 - 0.2 * down - (slope_x * LIGHT_X + slope_y * LIGHT_Y) * size / 75
    paint = shaded(colour, brightness) * ink + ramp(colour)[:, 4, None, None] * (body - ink)
    shadow = np.roll(blurred(body, size / 13), round(size / 30), axis=0)
    return from_channels(np.stack([*paint, np.maximum(body, np.minimum(0.85, shadow * 1.3))]))


def plain_text(text: str, face: Face) -> Picture:
    """White. As for all lettering, the picture's size is that of the font."""
    return Picture(_plain, (text, face))


def edged_text(text: str, face: Face = "bold") -> Picture:
    """White with a black edge, to be read over anything."""
    return Picture(_edged, (text, face))


def gilded_text(text: str, colour: str = "#f0c05a") -> Picture:
    """Raised metal letters, for titles."""
    return Picture(_gilded, (text, colour))
