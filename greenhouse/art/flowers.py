"""The flowers that a won bed opens into, seen from above, and the ornaments of a banner."""

from typing import Final

import numpy as np
from PIL import Image

from greenhouse.art.colour import mix, rgb
from greenhouse.art.florals import GOLD, sketch
from greenhouse.art.forms import Form
from greenhouse.art.pen import Pen
from greenhouse.art.pictures import Picture, from_channels

_SHADOW = "#0a0806"


def _whorl(pen: Pen, petals: Form, colour: str, heart: str, reach: float, bevel: float = 0.1) -> None:
    """A ring of petals that shades what is under it, and deepens towards its middle."""
    pen.glow(petals, mix(heart, _SHADOW, 0.6), 0.16, 0.6)
    pen.fill(petals.grown(0.014), mix(colour, heart, 0.85))
    pen.fill(petals, mix(colour, "#ffffff", 0.42))
    pen.glow(petals.grown(-bevel), colour, bevel * 1.5)
    for share in (0.8, 0.68, 0.56, 0.44):
        pen.fill(petals & pen.circle(0, 0, reach * share), heart, 0.1)


def _camellia(pen: Pen) -> None:
    for number, reach in enumerate((1.0, 0.88, 0.7, 0.53, 0.37)):
        petals = pen.at(turn=number * 37).repeated(5).circle(0, -reach * 0.6, reach * 0.4)
        _whorl(pen, petals, mix("#e01f4a", "#ff5f7a", number / 4), "#7a0626", reach, 0.09)
    pen.solid(pen.circle(0, 0, 0.11), "#ffd35c", bevel=0.1)


def _forget_me_nots(pen: Pen) -> None:
    places = [pen.at(turn=72 * number).at(0, -0.56, 0.45, number * 23) for number in range(5)]
    for number, floret in enumerate((*places, pen.at(scale=0.52))):
        colour = ("#4f9dff", "#74b8ff", "#62a8ff")[number % 3]
        _whorl(floret, floret.repeated(5).circle(0, -0.58, 0.42), colour, "#1c46b0", 1, 0.12)
        floret.fill(floret.star(5, 0.44, 0.2), "#ffffff")
        floret.fill(floret.circle(0, 0, 0.16), "#ffc933")


def _sunflower(pen: Pen) -> None:
    for turn, reach, colour in ((0, 1.05, "#f7a818"), (180 / 13, 0.94, "#ffd22e")):
        petals = pen.at(turn=turn).repeated(13).leaf(0, -reach * 0.62, 0.135, reach * 0.39)
        _whorl(pen, petals, colour, "#c25a00", reach, 0.05)
    pen.solid(pen.circle(0, 0, 0.38), "#6b3812", bevel=0.3, gloss=0)
    for count, reach in ((16, 0.3), (11, 0.2), (6, 0.095)):
        pen.fill(
            pen.at(turn=count * 7).repeated(count).circle(0, -reach, 0.032), "#e9a73c", 0.4 + reach * 1.6
        )


def _clematis(pen: Pen) -> None:
    for turn, colour in ((45, "#8f4ce6"), (0, "#b074ff")):
        around = pen.at(turn=turn).repeated(4)
        _whorl(pen, around.leaf(0, -0.54, 0.3, 0.52), colour, "#4a1596", 1)
        pen.fill(around.leaf(0, -0.54, 0.05, 0.42), "#f6d8ff", 0.55)
    _stamens(pen, 14, 0.3, "#fff3c4")


def _wild_rose(pen: Pen) -> None:
    around = pen.repeated(5)
    petals = (
        around.circle(-0.15, -0.65, 0.33) | around.circle(0.15, -0.65, 0.33) | around.leaf(0, -0.4, 0.27, 0.5)
    )
    _whorl(pen, petals, "#ff8fb8", "#d63a7c", 1.1, 0.12)
    pen.fill(pen.at(turn=36).repeated(5).line((0, -0.2), (0, -0.68), width=0.02), "#c2336f", 0.7)
    pen.glow(pen.circle(0, 0, 0.2), "#fff6ea", 0.45)
    _stamens(pen, 12, 0.32, "#f5a91f")


def _daisy(pen: Pen) -> None:
    for turn, reach, colour in ((0, 1.0, "#e4e2f2"), (180 / 11, 0.92, "#fffdf6")):
        petals = pen.at(turn=turn).repeated(11).ellipse(0, -reach * 0.6, 0.125, reach * 0.4)
        _whorl(pen, petals, colour, "#9c93bd", reach * 0.7, 0.05)
    pen.solid(pen.circle(0, 0, 0.27), "#f9b824", bevel=0.27, gloss=0.1)
    pen.fill(pen.repeated(10).circle(0, -0.18, 0.024), "#b86a08", 0.7)


def _stamens(pen: Pen, count: int, reach: float, colour: str) -> None:
    around = pen.repeated(count)
    pen.fill(around.line((0, 0), (0, -reach), width=0.026) | around.circle(0, -reach, 0.042), colour)
    pen.solid(pen.circle(0, 0, 0.12), "#c8d95a", bevel=0.12, gloss=0.1)


def _leaf(pen: Pen, colour: str) -> None:
    """A leaf that points up from the pen's middle."""
    blade = pen.leaf(0, -0.56, 0.27, 0.56)
    pen.glow(blade, _SHADOW, 0.12, 0.5)
    pen.solid(blade, colour, bevel=0.24, gloss=0.1)
    pen.fill(pen.line((0, -0.05), (0, -0.98), width=0.035, taper=0.008), mix(colour, "#f4ffd0", 0.5), 0.8)


def _rosette(pen: Pen) -> None:
    _leaf(pen.at(turn=45).repeated(4), "#27753f")
    _leaf(pen.at(scale=0.9).repeated(4), "#4aa64f")


def _posy(pen: Pen, side: int) -> None:
    for turn in (58, 122):
        _leaf(pen.at(-0.1 * side, 0, 1.05, turn * side), "#4aa64f")
    _wild_rose(pen.at(-0.25 * side, 0, 0.72))


def _band(size: int) -> Image.Image:
    """Dark glass between two gilt lines, which fades away at both ends."""
    axis = np.abs((np.arange(size, dtype=np.float32) + 0.5) * 2 / size - 1)
    ends, gilt = np.clip((1 - axis[None]) * 3.2, 0, 1), np.clip((axis[:, None] - 0.9) * 30, 0, 1)
    glass, gold = (np.array((*rgb(colour), 1), np.float32)[:, None, None] for colour in ("#051013", GOLD))
    return from_channels((glass * 0.92 * (1 - gilt) + gold * 0.8 * gilt) * ends)


def posy(side: int) -> Picture:
    """A rose and two leaves for the end of a banner; -1 is the left."""
    return sketch(_posy, side)


FLOWERS: Final = tuple(map(sketch, (_camellia, _forget_me_nots, _sunflower, _clematis, _wild_rose, _daisy)))
"""One for each gem, in the gems' order."""
ROSETTE: Final = sketch(_rosette)
BAND: Final = Picture(_band)
