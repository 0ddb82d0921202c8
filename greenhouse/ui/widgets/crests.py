"""The ornaments on the top edge of a result card: a garland with a ribbon, a medal, or a wilted sprig."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from greenhouse.art import florals
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.forms import Point, bezier
from greenhouse.art.pictures import GLOW, Picture, Skin
from greenhouse.ui import theme
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.text import Title

_BAND = Skin("#d23c50", "#8f1a30", 1, "#4a0a16", 0.8)
_GREENS = florals.leaf("#1f7a48"), florals.leaf("#58b552")
_GILT = florals.leaf("#c9962f"), florals.leaf("#f0c05a")
_PINK, _AMBER = florals.rose("#ff6f8b"), florals.rose("#ffb23e")
_PAINTED = 48
"""The size, in units, at which every leaf and blossom is painted, so that each needs one texture."""
_LARGEST = 104
_OPENS_AT = {
    picture: 0.07 * n for n, picture in enumerate((*_GREENS, *_GILT, florals.DAISY, _AMBER, _PINK), 1)
}
"""The second at which each picture appears. Taking turns also spreads their painting over several frames."""
_OPENS_IN = 0.3


class _Sprig(NamedTuple):
    picture: Picture
    x: float
    y: float
    size: float
    angle: float = 0


def _spray(
    leaves: tuple[Picture, Picture], size: float, pairs: int, *stem: Point, ragged: float = 1
) -> Iterator[_Sprig]:
    """Leaves in pairs along a curved stem, smaller towards its tip, which comes first."""
    dice, points = Random(pairs), bezier(stem, pairs)
    for step in range(pairs, -1, -1):
        (x0, y0), (x1, y1) = points[max(0, step - 1)], points[min(pairs, step + 1)]
        heading = math.degrees(math.atan2(x1 - x0, y0 - y1))
        for side in (-1, 1) if step < pairs else (0,):
            length = size * (1 - 0.3 * step / pairs + ragged * dice.uniform(-0.1, 0.1))
            angle = heading + side * (36 + ragged * dice.uniform(-10, 14))
            x, y = points[step]
            x, y = (
                x + math.sin(math.radians(angle)) * length / 2,
                y - math.cos(math.radians(angle)) * length / 2,
            )
            yield _Sprig(leaves[(step + (side > 0)) % 2 if ragged else side > 0], x, y, length, angle)


@cache
def _garland() -> tuple[_Sprig, ...]:
    """The right half of the garland, measured from the top right corner of the ribbon."""
    return (
        *_spray(_GILT, 27, 5, (-52, 0), (-14, -26), (-22, -66), ragged=0.3),
        *_spray(_GREENS, 36, 6, (-40, 4), (-90, -4), (-160, 6)),
        *_spray(_GREENS, 38, 3, (-40, 4), (-16, -12), (16, -10)),
        *_spray(_GREENS, 36, 2, (-44, 4), (-48, -14), (-60, -30)),
        _Sprig(florals.DAISY, -102, -6, 25),
        _Sprig(_AMBER, -73, -10, 35, 20),
        _Sprig(florals.DAISY, -8, -7, 27, 15),
        _Sprig(_PINK, -38, -13, 47),
    )


@cache
def _posy() -> tuple[_Sprig, ...]:
    """A small bunch of flowers, measured from the bottom right corner of the card."""
    return (
        *_spray(_GREENS, 29, 4, (0, 0), (6, -30), (2, -66)),
        *_spray(_GREENS, 29, 5, (0, 0), (-36, 8), (-78, 3)),
        _Sprig(florals.DAISY, -27, 4, 21),
        _Sprig(_PINK, 3, -25, 24, 30),
        _Sprig(_AMBER, -2, -2, 35),
    )


@cache
def _laurel() -> tuple[_Sprig, ...]:
    """The right half of the laurel, measured from the middle of the roundel."""
    return tuple(_spray(_GILT, 31, 7, (34, 14), (96, 26), (150, -14), ragged=0))


def _draw_mirrored(
    canvas: Canvas, sprigs: tuple[_Sprig, ...], about: Rect, y: float, unit: float, age: float = math.inf
) -> None:
    """Draw the sprigs from the right edge of `about`, and their mirror image from its left edge."""
    painted = min(_LARGEST, round(_PAINTED * unit))
    for side, edge in ((1, about.right), (-1, about.x)):
        for picture, dx, dy, size, angle in sprigs:
            if age <= _OPENS_AT[picture]:
                continue
            scale = size * unit / painted * (1 - max(0, 1 - (age - _OPENS_AT[picture]) / _OPENS_IN) ** 2)
            x = edge + side * dx * unit
            canvas.picture(picture, x, y + dy * unit, painted, across=scale, down=scale, angle=side * angle)


class Crest(Widget):
    """The base class of the ornaments. `scale` shrinks one to fit a short window."""

    overhang = 0.0
    """Units that it needs on each side of the card."""
    foot = 0.0
    """Units that it needs under the card."""

    def __init__(self, scale: float) -> None:
        self._scale = scale

    @property
    def unit(self) -> float:
        return self.metrics.unit * self._scale

    @property
    def sunk(self) -> float:
        """How many pixels of its height overlap the card."""
        return 0

    def draw_on(self, canvas: Canvas, card: Rect) -> None:
        """Draw any decoration on the card itself, under its contents."""


class Garland(Crest):
    """The title on a ribbon, under roses and a fanlight that holds the stars."""

    overhang, foot = 46, 16

    def __init__(self, title: str, stars: Widget, scale: float, age: Callable[[], float]) -> None:
        super().__init__(scale)
        self._title = Title(
            title, replace(theme.TITLE, size=theme.TITLE.size * (1 + scale) / 2, colour="#ffdf8a")
        )
        self._stars, self._age = stars, age
        self.children = [stars, self._title]

    def arrange(self, x: float, y: float, width: float) -> float:
        above = 28 * self.unit + self._stars.layout(self.metrics, x, y + 28 * self.unit, width)
        side, padding = 48 * self.unit, 8 * self.unit
        title = self._title.layout(self.metrics, x + side, y + above + padding, width - 2 * side)
        return above + title + 2 * padding

    @property
    def _band(self) -> Rect:
        band = self._title.rect.inset(-8 * self.unit)
        return band._replace(x=self.rect.x + 32 * self.unit, width=self.rect.width - 64 * self.unit)

    @property
    def sunk(self) -> float:
        return self._band.height * 0.6

    def draw_on(self, canvas: Canvas, card: Rect) -> None:
        canvas.stretch(
            GLOW, card._replace(height=min(card.height, card.width * 0.7)), "#ff9d2e", 0.2, light=True
        )
        _draw_mirrored(canvas, _posy(), card, card.bottom, self.unit, self._age())

    def draw(self, canvas: Canvas) -> None:
        band, unit = self._band, self.unit
        tall = 2 * round((band.y - self.rect.y) / 2)
        canvas.picture(florals.FANLIGHT, round(band.centre[0]), round(band.y) + 1 - tall / 2, tall)
        _draw_mirrored(canvas, _garland(), band, band.y, unit, self._age())
        size = round(70 * unit)
        for side, edge in ((-1, band.x), (1, band.right)):
            place = round(edge + side * size * 0.05), round(band.bottom - size * 0.22)
            canvas.picture(florals.ribbon_end(side), *place, size)
        canvas.box(band, _BAND, 4 * unit)
        for y in (band.y + 5 * unit, band.bottom - 6 * unit):
            canvas.fill(Rect(band.x + 1, round(y), band.width - 2, max(1, round(unit))), florals.GOLD, 0.85)
        super().draw(canvas)


class Medal(Crest):
    """A piece in a roundel, between laurels if it is `honoured`."""

    def __init__(self, piece: Picture, colour: str, honoured: bool, scale: float) -> None:
        super().__init__(scale)
        self._piece, self._colour, self._honoured = piece, colour, honoured

    def arrange(self, x: float, y: float, width: float) -> float:
        return 96 * self.unit

    @property
    def sunk(self) -> float:
        return self.rect.height * 0.42

    def draw(self, canvas: Canvas) -> None:
        x, y = map(round, self.rect.centre)
        if self._honoured:
            _draw_mirrored(canvas, _laurel(), Rect(x, y, 0, 0), y - 8 * self.unit, self.unit)
        canvas.picture(florals.roundel(self._colour), x, y, self.rect.height)
        canvas.picture(self._piece, x, y, self.rect.height * 0.58)


class WiltedSprig(Crest):
    def arrange(self, x: float, y: float, width: float) -> float:
        return 136 * self.unit

    def draw(self, canvas: Canvas) -> None:
        size = self.rect.height / 1.1
        x, y = round(self.rect.centre[0]), round(self.rect.bottom - size / 2)
        canvas.stretch(GLOW, Rect(x - size * 1.4, y - size, size * 2.8, size * 2), "#7fa6e0", 0.3, light=True)
        canvas.picture(florals.WILTED, x, y, size)
