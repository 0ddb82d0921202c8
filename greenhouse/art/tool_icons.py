"""The workshop's icons. They are white, to be tinted where they are used."""

from typing import Final

from greenhouse.art.forms import Form
from greenhouse.art.icons import chevron, flat
from greenhouse.art.pen import Pen


def _brush(pen: Pen) -> Form:
    pen = pen.at(turn=42)
    bristles = pen.circle(0, 0.5, 0.27) | pen.polygon((-0.25, 0.6), (0.25, 0.6), (0.1, 1.08))
    return bristles | pen.line((0, -0.95), (0, 0.02), width=0.16, taper=0.3)


def _bucket(pen: Pen) -> Form:
    tipped = pen.at(-0.14, 0.02, turn=45).box(0, 0, 0.48, 0.48, 0.08)
    drop = pen.circle(0.74, 0.58, 0.18) | pen.polygon((0.74, 0.16), (0.9, 0.5), (0.58, 0.5))
    return (
        tipped.edge(0.14)
        | (tipped & pen.box(0, 0.6, 1, 0.55))
        | drop
        | pen.line((-0.14, -0.6), (-0.4, -0.86), width=0.14)
    )


def _dropper(pen: Pen) -> Form:
    pen = pen.at(turn=42)
    glass = pen.line((0, -0.1), (0, 0.6), width=0.32).edge(0.11) | pen.line((0, 0.76), (0, 1), width=0.12)
    return glass | pen.box(0, -0.24, 0.38, 0.09, 0.05) | pen.line((0, -0.8), (0, -0.4), width=0.42)


def _marquee(pen: Pen) -> Form:
    gaps = (
        pen.box(-0.3, 0, 0.11, 1)
        | pen.box(0.3, 0, 0.11, 1)
        | pen.box(0, -0.3, 1, 0.11)
        | pen.box(0, 0.3, 1, 0.11)
    )
    return pen.box(0, 0, 0.72, 0.72).edge(0.15) - gaps


def _flip(pen: Pen) -> Form:
    solid = pen.polygon((-0.2, -0.66), (-0.2, 0.6), (-0.88, 0.6)).grown(0.04)
    return solid | pen.polygon((0.22, -0.62), (0.22, 0.58), (0.86, 0.58)).edge(0.13)


def _copy(pen: Pen) -> Form:
    front = pen.box(0.2, 0.2, 0.52, 0.56, 0.1)
    return front | (pen.box(-0.2, -0.2, 0.5, 0.54, 0.1).edge(0.14) - front.grown(0.12))


def _scissors(pen: Pen) -> Form:
    left, right = (
        pen.circle(side * 0.42, 0.56, 0.24).edge(0.13)
        | pen.line((side * 0.28, 0.34), (-side * 0.44, -0.8), width=0.16)
        for side in (-1, 1)
    )
    return left | right


def _clipboard(pen: Pen) -> Form:
    return (
        pen.box(0, 0.1, 0.58, 0.7, 0.12).edge(0.15)
        | pen.box(0, -0.6, 0.3, 0.2, 0.08)
        | pen.box(0, 0.2, 0.28, 0.3, 0.04)
    )


def _bin(pen: Pen) -> Form:
    body = pen.polygon((-0.52, -0.26), (0.52, -0.26), (0.4, 0.76), (-0.4, 0.76)).grown(0.05)
    slots = pen.box(-0.18, 0.25, 0.06, 0.32, 0.05) | pen.box(0.18, 0.25, 0.06, 0.32, 0.05)
    return (body - slots) | pen.box(0, -0.52, 0.7, 0.08, 0.06) | pen.box(0, -0.68, 0.22, 0.12, 0.06)


BRUSH: Final = flat(_brush)
RECTANGLE: Final = flat(lambda pen: pen.box(0, 0, 0.8, 0.6, 0.08))
BUCKET: Final = flat(_bucket)
DROPPER: Final = flat(_dropper)
MARQUEE: Final = flat(_marquee)
FLIP_ACROSS: Final = flat(_flip)
FLIP_DOWN: Final = flat(lambda pen: _flip(pen.at(turn=90)))
COPY: Final = flat(_copy)
CUT: Final = flat(_scissors)
PASTE: Final = flat(_clipboard)
BIN: Final = flat(_bin)
PLUS: Final = flat(lambda pen: pen.repeated(4).line((0, 0), (0, -0.62), width=0.22))
DOTS: Final = flat(lambda pen: pen.circle(-0.6, 0, 0.18) | pen.circle(0, 0, 0.18) | pen.circle(0.6, 0, 0.18))
UP: Final = flat(lambda pen: chevron(pen.at(turn=-90)))
DOWN: Final = flat(lambda pen: chevron(pen.at(turn=90)))
FOLDER: Final = flat(lambda pen: pen.box(0, 0.14, 0.82, 0.52, 0.1) | pen.box(-0.42, -0.4, 0.4, 0.22, 0.1))
