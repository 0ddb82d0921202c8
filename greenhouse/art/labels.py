"""A label or a picture that a level's author has put on a piece, such as a Pill Match token."""

from PIL import Image, ImageOps

from greenhouse.art.colour import mix, rgb
from greenhouse.art.high_contrast import CORNER
from greenhouse.art.lettering import width_of
from greenhouse.art.pen import Pen

_DARK, _LIGHT = "#10141c", "#ffffff"
_LETTER, _WORD, _TWO_LINES = 1.0, 0.66, 0.47
"""The largest type for a letter, a word and two lines, in a cell that is 2 wide."""
_WITHIN, _WIDEST, _LEAST = 1.16, 1.76, 0.58
"""A label shrinks to fit `_WITHIN`, down to type of size `_LEAST`. After that it may be as wide as `_WIDEST`."""


def draw_label(pen: Pen, label: str, down: float = 0, scale: float = 1, tells_it_apart: bool = True) -> None:
    """Write a label across a piece. If it `tells_it_apart`, high contrast adds no initial."""
    sheet, lines = pen._sheet, label.split(" ", 1) if len(label) > 4 else [label]
    widest = max(width_of(line, "bold", 100) for line in lines) / 100 or 1
    largest = (_LETTER if len(label) < 3 else _TWO_LINES if lines[1:] else _WORD) * scale
    size = min(largest, max(_LEAST, _WITHIN / widest), _WIDEST / widest)
    pale = sum(part * share for part, share in zip(rgb(pen.tint), (0.3, 0.59, 0.11), strict=True)) > 0.56
    ink, ground = (_DARK, mix(pen.tint, _LIGHT, 0.55)) if pale else (_LIGHT, mix(pen.tint, _DARK, 0.5))
    if sheet.dress.contrast:
        ink, ground = _LIGHT, "#000000"
        sheet.initial_at = None if tells_it_apart else CORNER
    # Small letters are lost on a lit, curved body, so a word gets a flat band.
    if sheet.dress.contrast or len(label) > 2:
        half = size * len(lines) * 0.5 + 0.03
        pen.fill(pen.box(0, down + 0.02, max(size * widest / 2 + 0.08, half * 0.8), half, 0.18), ground)
    for place, line in enumerate(lines):
        pen.at(0, down + (place - (len(lines) - 1) / 2) * size)._write(line, size, ink, ground)


def draw_portrait(pen: Pen, image: Image.Image) -> None:
    """Put a picture on a piece. One with no clear background, such as a photograph, is framed in the piece's
    tint.
    """
    sheet = pen._sheet
    sheet.initial_at = CORNER
    alpha = image.getchannel(3)
    if alpha.histogram()[0] > image.width * image.height / 50:
        pen.glow(pen.circle(0, 0, 0.3), pen.tint, 0.85, 0.7)
        pen.at(scale=0.86)._lay(image.crop(alpha.getbbox()))
        return
    window, frame = pen.box(0, 0, 0.72, 0.72, 0.2), pen.box(0, 0, 0.84, 0.84, 0.3)
    pen.fill(window, _LIGHT)
    pen.at(scale=0.76)._lay(ImageOps.fit(image, (min(image.size),) * 2))
    pen.solid(frame - window, pen.tint, bevel=0.07)
