"""The shapes of the glasshouse, as masks that any light can colour: ironwork, panes, stars and foliage."""

import math
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from greenhouse.art.forms import Point, bezier

WIDTH, HEIGHT = 1600, 1000
"""The scene's own coordinates, whatever size it is drawn at."""

_VANISHING = 800, 690
_RIBS = (0.36, 0.45, 0.57, 0.74, 1.0)


class Masks(NamedTuple):
    stars: Image.Image
    panes: Image.Image
    iron: Image.Image
    foliage: tuple[Image.Image, ...]
    """Farthest first."""


class Pencil:
    """Draws a mask in the scene's coordinates."""

    def __init__(self, width: int) -> None:
        self.scale = width / WIDTH
        self.mask = Image.new("L", (width, width * HEIGHT // WIDTH))
        self._draw = ImageDraw.Draw(self.mask)

    def _scaled(self, points: list[Point]) -> list[Point]:
        return [(x * self.scale, y * self.scale) for x, y in points]

    def line(self, points: list[Point], width: float, ink: int = 255) -> None:
        self._draw.line(self._scaled(points), ink, max(1, round(width * self.scale)))

    def polygon(self, points: list[Point], ink: int = 255) -> None:
        self._draw.polygon(self._scaled(points), ink)

    def disc(self, x: float, y: float, radius: float, ink: int = 255) -> None:
        self._draw.ellipse(self._scaled([(x - radius, y - radius), (x + radius, y + radius)]), ink)

    def ring(self, x: float, y: float, radius: float, width: float, ink: int = 255) -> None:
        corners = self._scaled([(x - radius, y - radius), (x + radius, y + radius)])
        self._draw.ellipse(corners, None, ink, max(1, round(width * self.scale)))

    def leaf(self, x: float, y: float, angle: float, length: float, girth: float) -> None:
        cos, sin = math.cos(angle) * length, math.sin(angle) * length
        side = ((0, 0), (0.15, 0.7), (0.4, 1), (0.7, 0.68), (1, 0))
        outline = [*side, *((along, -out) for along, out in reversed(side))]
        self.polygon(
            [
                (x + along * cos - out * girth * sin, y + along * sin + out * girth * cos)
                for along, out in outline
            ]
        )


@lru_cache(maxsize=1)
def masks(width: int) -> Masks:
    stars = Pencil(width)
    panes = Pencil(width // 2)
    iron = Pencil(width * 2)
    dice = Random(7)
    for _ in range(330):
        stars.disc(
            dice.uniform(0, WIDTH),
            640 * dice.random() ** 1.4,
            dice.random() ** 4 * 1.5,
            dice.randint(50, 230),
        )
    _nave(iron, panes, dice)
    size = stars.mask.size
    foliage = [_far_foliage(width, dice), _middle_foliage(width, dice), _near_foliage(width * 2, dice)]
    softened = foliage[0].filter(ImageFilter.BoxBlur(0.9))
    return Masks(
        stars.mask,
        panes.mask.resize(size, Image.Resampling.NEAREST),
        iron.mask.reduce(2),
        (softened, foliage[1].filter(ImageFilter.BoxBlur(0.6)), foliage[2].reduce(2)),
    )


def rim(mask: Image.Image, by: int) -> Image.Image:
    """The edges of a mask that face the moon."""
    shifted = Image.new("L", mask.size)
    shifted.paste(mask, (-by, by))
    return ImageChops.subtract(mask, shifted)


def _rib(depth: float, inset: float = 0) -> list[Point]:
    """A pointed arch on two posts, from the left foot to the right."""
    reach, rise = 800 - inset, 800 - inset
    half = [
        (-reach, 480.0),
        (-reach, 150.0),
        *bezier([(-reach, -120), (-reach, -0.72 * rise), (-0.4 * reach, -0.9 * rise), (0, -rise)], 24),
    ]
    whole = half + [(-x, y) for x, y in reversed(half[:-1])]
    return [(_VANISHING[0] + x * depth, _VANISHING[1] + y * depth) for x, y in whole]


def _nave(iron: Pencil, panes: Pencil, dice: Random) -> None:
    ribs = [_rib(depth) for depth in (*_RIBS, 1.45)]
    bars = list(range(2, len(ribs[0]) - 2, 3))
    for number, (far, near) in enumerate(pairwise(ribs)):
        for first, last in pairwise([0, 1, *bars, len(far) - 2, len(far) - 1]):
            panes.polygon(
                far[first : last + 1] + near[first : last + 1][::-1], int(dice.random() ** 2.5 * 34)
            )
            iron.line([far[last], near[last]], 1.6 + number * 0.7, 130 + number * 22)
    _end_wall(iron, ribs[0])
    for number, depth in enumerate(_RIBS):
        ink = 150 + number * 26
        outer = ribs[number]
        inner = _rib(depth, 46)
        iron.line(outer, 15 * depth, ink)
        iron.line(inner, 6 * depth, ink)
        for (x0, y0), (x1, y1) in zip(outer[2:-2], inner[2:-2], strict=True):
            iron.ring((x0 + x1) / 2, (y0 + y1) / 2, 20 * depth, 3.5 * depth, ink)
        for side in (-1, 1):
            x, y = _VANISHING[0] + side * 777 * depth, _VANISHING[1] - 95 * depth
            iron.line([(x - 42 * depth, y), (x + 42 * depth, y)], 12 * depth, ink)
            turns = [(62 * depth * (1 - step / 46), step * 0.27) for step in range(40)]
            curl = [
                (x - side * (86 * depth - r * math.cos(a)), y - 20 * depth - r * math.sin(a))
                for r, a in turns
            ]
            iron.line(curl, 5 * depth, ink)


def _end_wall(iron: Pencil, arch: list[Point]) -> None:
    x, sill = _VANISHING[0], arch[2][1]
    for point in arch[2:-2:3]:
        iron.line([(x + (point[0] - x) * 0.26, sill + (point[1] - sill) * 0.26), point], 2.2, 125)
    for share in (0.26, 0.62):
        iron.line([(x + (px - x) * share, sill + (py - sill) * share) for px, py in arch[2:-2]], 2.6, 125)
    iron.line([arch[2], arch[-3]], 5, 130)
    for step in range(-4, 5):
        iron.line([(x + step * 60, sill), (x + step * 60, HEIGHT)], 2.4, 125)


def _frond(
    pencil: Pencil, x: float, y: float, lean: float, length: float, leaflets: int, blade: float
) -> None:
    """A stem that leans from upright and droops, with a leaflet on each side at every step."""
    tip = x + math.sin(lean * 1.25) * length, y - math.cos(lean * 1.45) * length * 0.85
    stem = bezier([(x, y), (x + math.sin(lean * 0.6) * length * 0.6, y - length * 0.85), tip], leaflets)
    pencil.line(stem, length / 110)
    for step, ((x0, y0), (x1, y1)) in enumerate(pairwise(stem)):
        along = (step + 1) / leaflets
        heading = math.atan2(y1 - y0, x1 - x0)
        size = length * blade * math.sin(math.pi * (0.04 + 0.9 * along**0.9)) ** 0.8
        if along > 0.16:
            for side in (-1, 1):
                pencil.leaf(x1, y1, heading + side * (1.15 - 0.6 * along), size, 0.105)


def _far_foliage(width: int, dice: Random) -> Image.Image:
    pencil = Pencil(width)
    for x in range(0, WIDTH + 1, 36):
        pencil.disc(x, 900 - abs(x - 800) * 0.13 + dice.uniform(-20, 20), dice.uniform(45, 85))
    pencil.polygon([(0, 800), (800, 900), (WIDTH, 800), (WIDTH, HEIGHT), (0, HEIGHT)])
    for x, top, lean in ((250, 470, 40), (470, 620, -20), (1150, 590, 30), (1390, 500, -45)):
        pencil.line(bezier([(x - lean, 900), (x - lean, 650), (x, top)], 8), 11)
        for step in range(-3, 4):
            _frond(pencil, x, top, step * 0.5 + dice.uniform(-0.1, 0.1), (1000 - top) * 0.34, 15, 0.17)
    return pencil.mask


def _middle_foliage(width: int, dice: Random) -> Image.Image:
    pencil = Pencil(width)
    for x in range(-20, WIDTH + 60, 135):
        size = 130 + abs(x - 800) * 0.24
        for step in range(-2, 3):
            _frond(
                pencil,
                x + dice.uniform(-25, 25),
                1010,
                step * 0.42 + dice.uniform(-0.15, 0.15),
                size * dice.uniform(0.8, 1.15),
                15,
                0.2,
            )
    for x in (*range(30, 420, 55), *range(1230, WIDTH, 55)):
        _creeper(pencil, x, abs(x - 800) * dice.uniform(0.12, 0.42), 17, dice)
    return pencil.mask


def _near_foliage(width: int, dice: Random) -> Image.Image:
    pencil = Pencil(width)
    for x, side in ((-30, 1), (WIDTH + 30, -1)):
        for lean, length in ((0.15, 560), (0.45, 500), (0.8, 460), (1.1, 430)):
            _frond(pencil, x, 1060, side * lean, length * dice.uniform(0.9, 1.05), 20, 0.21)
        for step in range(5):
            _creeper(pencil, x + side * (40 + step * 44), dice.uniform(260, 400) - step * 62, 27, dice)
    for x in range(0, WIDTH, 22):
        pencil.leaf(x, 1015, -math.pi / 2 + dice.uniform(-0.8, 0.8), dice.uniform(40, 95), 0.2)
    return pencil.mask


def _creeper(pencil: Pencil, x: float, length: float, leaf: float, dice: Random) -> None:
    phase = dice.uniform(0, math.tau)
    stem = [(x + math.sin(y / 47 + phase) * 9, float(y)) for y in range(-20, int(length), int(leaf * 0.62))]
    pencil.line(stem, 2)
    for step, (leaf_x, leaf_y) in enumerate(stem):
        angle = math.pi / 2 + (-1) ** step * dice.uniform(0.6, 1.2)
        pencil.leaf(leaf_x, leaf_y, angle, leaf * (1.25 - 0.6 * step / len(stem)), 0.33)
