"""Ornaments for cards: leaves, blossoms, sprigs, a ribbon's ends, a fanlight and rays."""

import math
from collections.abc import Callable, Hashable
from typing import Final

import numpy as np
from PIL import Image

from greenhouse.art.colour import mix, rgb
from greenhouse.art.pen import BLEED, Pen, Sheet
from greenhouse.art.pictures import Picture, from_channels, white

RIBBON: Final = "#b3263c"
GOLD: Final = "#f0c05a"
FANLIGHT_SPAN: Final = 3.2
"""The fanlight's width over its height."""


def _painted(size: int, draw: Callable[..., None], *details: Hashable) -> Image.Image:
    sheet = Sheet(2 * max(2, round(size * BLEED / 2)))
    draw(sheet.pen(), *details)
    return sheet.image()


def sketch(draw: Callable[..., None], *details: Hashable) -> Picture:
    """Like `drawing`, but painted directly at its own size. It is quicker, and a card needs several in one
    frame.
    """
    return Picture(_painted, (draw, *details))


def _leaf(pen: Pen, colour: str) -> None:
    blade = pen.leaf(0, 0, 0.42, 1)
    pen.solid(blade, colour, bevel=0.36, gloss=0.15)
    pen.fill(blade & pen.box(0.5, 0, 0.5, 1), "#04140c", 0.2)
    pen.fill(pen.line((0, 0.95), (0, -0.7), width=0.07, taper=0.01), mix(colour, "#ffffe0", 0.5), 0.8)


def _rose(pen: Pen, colour: str) -> None:
    pen.glow(pen.circle(0, 0.08, 0.85), "#0a0402", 0.3, 0.6)
    for reach, turn, light in ((1.0, 0, 0), (0.7, 36, 0.14), (0.4, 0, 0.3)):
        petals = pen.at(turn=turn).repeated(5).circle(0, -reach * 0.54, reach * 0.46)
        pen.solid(petals, mix(colour, "#fff4e0", light), bevel=0.3, gloss=0.1)
    pen.fill(pen.circle(0, 0, 0.11), mix(colour, "#40100a", 0.55))


def _daisy(pen: Pen) -> None:
    pen.solid(pen.repeated(9).ellipse(0, -0.58, 0.21, 0.42), "#fff3dc", bevel=0.16, gloss=0.1)
    pen.solid(pen.circle(0, 0, 0.28), "#f5ae2c", bevel=0.28)


def _ribbon_end(pen: Pen, side: int) -> None:
    def at(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(x * side, y) for x, y in points]

    tail = pen.polygon(*at((-1.1, -0.62), (1.1, -0.62), (0.62, 0.1), (1.1, 0.82), (-1.1, 0.82)))
    pen.fill(tail, mix(RIBBON, "#2a0410", 0.3))
    pen.fill(tail.edge(0.04), "#3a0812")
    pen.fill((pen.box(0, -0.48, 2, 0.022) | pen.box(0, 0.68, 2, 0.022)) & tail, GOLD, 0.75)
    pen.fill(pen.polygon(*at((-1.1, 0.82), (-0.1, 0.44), (-1.1, 0.44))), "#3a0812")


def _wilted(pen: Pen) -> None:
    """A drooping flower under a bell jar that stands at y = 1, with a fallen petal beside it."""
    jar = pen.box(0, 0.4, 0.8, 1.4, 0.8) & pen.box(0, -0.5, 1, 1.5)
    pen.fill(jar, "#111c30")
    pen.glow(pen.circle(0, -0.1, 0.1), "#44618f", 0.75, 0.8)
    pen.fill(jar.edge(0.03) | pen.circle(0, -1.09, 0.09), "#9db2d4")
    pen.fill(jar.grown(-0.11).edge(0.035) & pen.box(-0.6, -0.42, 0.3, 0.42), "#dce8ff", 0.4)
    pen.fill(pen.box(0, 0.98, 0.94, 0.055, 0.05), "#9db2d4")
    pen = pen.at(0.02, 0.19, 0.73)
    stem = pen.curve((-0.34, 1.02), (-0.56, -0.8), (0.2, -1.6), (0.47, -0.3), width=0.07, taper=0.04)
    stem |= pen.line((-0.38, 0.2), (-0.5, 0.07), (-0.62, 0.08), width=0.035)
    stem |= pen.line((-0.37, 0.42), (-0.26, 0.3), (-0.16, 0.3), width=0.035)
    for x, y, turn, length in ((-0.62, 0.08, 26, 0.33), (-0.16, 0.3, -30, 0.28)):
        stem |= pen.at(x, y, turn=turn).leaf(0, length - 0.02, length * 0.38, length)
    pen.solid(stem, "#6f9a8c", bevel=0.09, gloss=0.1)
    head = pen.at(0.47, -0.32, turn=-8)
    pen.solid(head.leaf(0, 0.4, 0.17, 0.4), "#7f88c4", bevel=0.16, gloss=0)
    petals = head.at(turn=21).leaf(0, 0.37, 0.13, 0.37) | head.at(turn=-23).leaf(0, 0.35, 0.13, 0.35)
    petals |= pen.at(0.5, 0.92, turn=80).leaf(0, 0, 0.09, 0.26)
    pen.solid(petals, "#b9c3f0", bevel=0.14, gloss=0.15)
    pen.fill(head.ellipse(0, 0.03, 0.095, 0.085), "#5f8a7e")


def _pressed(pen: Pen) -> None:
    sprig = pen.line((1, 0.06), (0.2, 0), (-0.6, 0), width=0.035) | pen.at(-0.55, 0, turn=-90).leaf(
        0, -0.2, 0.08, 0.22
    )
    for step in range(4):
        length = 0.17 + 0.022 * step
        for turn in (-48, -132):
            sprig |= pen.at(step * 0.33 - 0.4, 0, turn=turn).leaf(0, -length, length * 0.36, length)
    pen.fill(sprig, "#5d7a48", 0.85)


def _roundel(pen: Pen, colour: str) -> None:
    pen.glow(pen.circle(0, 0.06, 0.96), "#000000", 0.2, 0.6)
    pen.fill(pen.circle(0, 0, 0.95), colour)
    pen.solid(pen.circle(0, 0, 0.93).edge(0.13), GOLD, bevel=0.07, gloss=0.7)


def _fanlight(height: int) -> Image.Image:
    """The upper half of an oval window, lit from within."""
    across = FANLIGHT_SPAN * height / 2
    x = np.arange(2 * round(across), dtype=np.float32)[None] + np.float32(0.5 - round(across))
    y = np.arange(height, 0, -1, dtype=np.float32)[:, None] - np.float32(0.5)
    u, v = x / (across - 1), y / (height - 1)
    reach = np.sqrt(u * u + v * v)
    inside = (1 - reach) * reach / np.sqrt((u / across) ** 2 + (v / height) ** 2)
    bar = np.abs(np.arctan2(v, u) * (9 / math.pi) % 1 - 0.5) * reach * height * 0.45
    line = height / 110
    gilt = np.maximum.reduce(
        [
            np.clip(3.5 * line - inside, 0, 1),
            np.clip(line - np.abs(inside - 9 * line), 0, 1) * 0.5,
            np.clip(line - bar, 0, 1) * np.clip(inside - 9 * line, 0, 1) * 0.3,
        ]
    )
    lit, dim, gold = (np.array((*rgb(c), 1), np.float32)[:, None, None] for c in ("#8a4412", "#33120a", GOLD))
    glass = lit + (dim - lit) * np.minimum(reach, 1)
    return from_channels((glass + (gold - glass) * gilt) * np.clip(inside + 0.5, 0, 1))


def _rays(size: int) -> Image.Image:
    axis = (np.arange(size, dtype=np.float32) + 0.5) * 2 / size - 1
    x, y = axis[None], axis[:, None]
    reach = np.sqrt(x * x + y * y)
    beams = np.clip(0.5 + np.cos(np.arctan2(y, x) * 14) * reach * size / (14 * math.pi), 0, 1)
    return white((0.3 + 0.7 * beams) * np.clip(1 - reach, 0, 1) ** 1.5)


def leaf(colour: str) -> Picture:
    return sketch(_leaf, colour)


def rose(colour: str) -> Picture:
    return sketch(_rose, colour)


def ribbon_end(side: int) -> Picture:
    """One end of a ribbon; -1 is the left. The band should cover it above y = 0.44, and inwards from x = -0.1."""
    return sketch(_ribbon_end, side)


def roundel(colour: str) -> Picture:
    return sketch(_roundel, colour)


DAISY: Final = sketch(_daisy)
PRESSED: Final = sketch(_pressed)
WILTED: Final = sketch(_wilted)
FANLIGHT: Final = Picture(_fanlight)
RAYS: Final = Picture(_rays)
