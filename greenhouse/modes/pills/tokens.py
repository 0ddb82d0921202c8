"""Painting Pill Match's tokens. A level file names each one, and gives it a colour and a look."""

import math
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from greenhouse.art.colour import mix
from greenhouse.art.labels import draw_label, draw_portrait
from greenhouse.art.picture_files import read_picture
from greenhouse.files.text import FileError
from greenhouse.files.watching import Stamp
from greenhouse.modding import Bundle, Colour, Falls, Form, Note, Pen, Piece, Plain, Sound, Swappable

PLAIN_SHAPE = "ball"
_LOW_MIDDLES = {"triangle": 0.18, "drop": 0.18, "egg": 0.08, "star": 0.08}
GROOVE, CREAM = "#10141c", "#fff6e6"
RATTLE = Sound(tuple(Note("wood", step, at, 0.06) for step, at in ((8, 0), (6, 0.04), (9, 0.09))), 0.6)


class Look(NamedTuple):
    """How a token is drawn: a shape or a picture file, with an optional label."""

    shape: str
    label: str = ""
    shares_label: bool = False
    """Whether another token has the same label."""
    file_name: str = ""
    picture: Path | None = None
    """The path of `file_name`, if it could be read when the level was."""
    stamp: Stamp | None = None
    """The file's version, so that a changed file makes a new look and is painted again."""


def _domed(pen: Pen, body: Form) -> None:
    pen.glow(body, "#020a0c", 0.18, 0.65)
    pen.solid(body, pen.tint, bevel=0.36, gloss=0.75)


def _pressed(pen: Pen, marked: bool, body: Form, mark: Form) -> None:
    """A domed body with a mark stamped into it."""
    _domed(pen, body)
    if marked:
        pen.fill(body.grown(-0.15).edge(0.02), "#ffffff", 0.18)
        pen.fill(mark.grown(0.018), "#ffffff", 0.4)
        pen.fill(mark, GROOVE, 0.5)


def _capsule(pen: Pen, marked: bool) -> None:
    pen = pen.at(turn=-42)
    body = pen.box(0, 0, 0.92, 0.4, 0.4)
    pen.glow(body, "#020a0c", 0.18, 0.65)
    pen.solid(body.grown(-0.02), pen.tint, bevel=0.38, gloss=0.8)
    pen.solid(body & pen.box(-0.5, 0, 0.56, 1), pen.tint, bevel=0.36, gloss=0.8)
    if marked:
        pen.fill(body & pen.box(0.15, 0, 0.07, 1), CREAM, 0.92)
    pen.fill(pen.line((-0.55, -0.2), (-0.15, -0.2), width=0.08), "#ffffff", 0.75)


def _round(pen: Pen, marked: bool) -> None:
    _pressed(pen, marked, pen.circle(0, 0, 0.76), pen.line((-0.36, 0.36), (0.36, -0.36), width=0.08))


def _triangle(pen: Pen, marked: bool) -> None:
    _pressed(
        pen,
        marked,
        pen.polygon((0, -0.54), (0.6, 0.48), (-0.6, 0.48)).grown(0.24),
        pen.circle(0, 0.15, 0.16).edge(0.07),
    )


def _diamond(pen: Pen, marked: bool) -> None:
    body = pen.polygon((0, -0.72), (0.52, 0), (0, 0.72), (-0.52, 0)).grown(0.17)
    _pressed(pen, marked, body, pen.line((-0.3, 0), (0.3, 0), width=0.08))


def _square(pen: Pen, marked: bool) -> None:
    _pressed(
        pen, marked, pen.box(0, 0, 0.66, 0.66, 0.22), pen.repeated(4).line((0, 0), (0, -0.32), width=0.08)
    )


def _hexagon(pen: Pen, marked: bool) -> None:
    _pressed(pen, marked, pen.star(6, 0.74, 0.641).grown(0.1), pen.star(6, 0.3, 0.26).edge(0.07))


def _ring(pen: Pen, marked: bool) -> None:
    _pressed(pen, marked, pen.circle(0, 0, 0.53).edge(0.5), pen.repeated(8).circle(0, -0.53, 0.045))


def _heart(pen: Pen, marked: bool) -> None:
    lobes = pen.circle(-0.34, -0.26, 0.43) | pen.circle(0.34, -0.26, 0.43)
    point = pen.polygon((-0.62, 0.02), (0, -0.4), (0.62, 0.02), (0, 0.72)).grown(0.04)
    _pressed(pen, marked, lobes | point, pen.line((0, -0.2), (0, 0.3), width=0.07))


def _star(pen: Pen, marked: bool) -> None:
    pen = pen.at(0, 0.06)
    dots = pen.repeated(5).circle(0, -0.26, 0.05) | pen.repeated(5).circle(0, -0.5, 0.04)
    _pressed(pen, marked, pen.star(5, 0.8, 0.33).grown(0.11), dots)


def _drop(pen: Pen, marked: bool) -> None:
    body = pen.circle(0, 0.22, 0.6) | pen.polygon((0, -0.86), (0.48, -0.14), (0, 0.6), (-0.48, -0.14))
    _pressed(pen, marked, body, pen.curve((0.32, 0.2), (0.3, 0.5), (0, 0.54), width=0.06))


def _fish(pen: Pen, marked: bool) -> None:
    pen = pen.at(turn=-20)
    pen.solid(
        pen.polygon((-0.3, 0), (-0.9, -0.42), (-0.76, 0), (-0.9, 0.42)).grown(0.04), pen.tint, bevel=0.12
    )
    pen.solid(pen.polygon((-0.2, -0.3), (-0.08, -0.66), (0.36, -0.34)).grown(0.03), pen.tint, bevel=0.1)
    _pressed(
        pen,
        marked,
        pen.at(0.16, 0, turn=90).leaf(0, 0, 0.44, 0.74),
        pen.curve((0.36, -0.24), (0.2, 0), (0.36, 0.24), width=0.05),
    )
    pen.fill(pen.circle(0.55, -0.07, 0.09), CREAM)
    pen.fill(pen.circle(0.57, -0.07, 0.05), GROOVE)


def _shell(pen: Pen, marked: bool) -> None:
    pen.solid(pen.box(0, 0.62, 0.34, 0.14, 0.06), pen.tint, bevel=0.1)
    ribs = [pen.at(0, 0.66, turn=turn) for turn in (-34, 34, -17, 17, 0)]
    pen.glow(pen.circle(0, 0, 0.66), "#020a0c", 0.2, 0.5)
    for rib in ribs:
        rib.solid(rib.line((0, 0), (0, -1.14), width=0.08, taper=0.44), pen.tint, bevel=0.2, gloss=0.6)


def _smooth(pen: Pen, body: Form, bevel: float) -> None:
    pen.glow(body, "#020a0c", 0.18, 0.65)
    pen.solid(body, pen.tint, bevel=bevel, gloss=0.45)


def _ball(pen: Pen, marked: bool) -> None:
    _smooth(pen, pen.circle(0, 0, 0.78), 0.72)


def _egg(pen: Pen, marked: bool) -> None:
    angles = (step * math.tau / 64 for step in range(64))
    outline = ((0.64 * math.sin(a) * (1 + 0.17 * math.cos(a)), 0.84 * math.cos(a)) for a in angles)
    _smooth(pen, pen.polygon(*outline), 0.46)


def _leaf(pen: Pen, marked: bool) -> None:
    pen = pen.at(turn=38)
    _domed(pen, pen.leaf(0, -0.04, 0.56, 0.94))
    if marked:
        veins = pen.line((0, -0.6), (0, 0.98), width=0.03, taper=0.08)
        for y in (0, 0.36):
            veins |= pen.line((-0.28, y - 0.28), (0, y), (0.28, y - 0.28), width=0.035)
        pen.fill(veins, mix(pen.tint, GROOVE, 0.45))


SHAPES = {
    paint.__name__.removeprefix("_"): paint
    for paint in (
        _capsule,
        _round,
        _triangle,
        _diamond,
        _square,
        _hexagon,
        _ring,
        _heart,
        _star,
        _drop,
        _fish,
        _shell,
        _egg,
        _ball,
        _leaf,
    )
}


def _paint(look: Look, pen: Pen, pill: Bundle) -> None:
    with suppress(FileError):
        if look.picture:
            draw_portrait(pen, read_picture(look.picture))
            if look.label:
                draw_label(pen, look.label, 0.62, 0.75, not look.shares_label)
            return
    SHAPES[look.shape](pen, not look.label)
    if look.label:
        draw_label(pen, look.label, _LOW_MIDDLES.get(look.shape, 0), 1, not look.shares_label)


def token(name: str, title: str, glyph: str, colour: str, look: Look) -> Piece:
    return Piece(
        name=name,
        title=title,
        mode="pills",
        glyph=glyph,
        traits=(Colour(name), Plain(), Falls(), Swappable()),
        paint=partial(_paint, look),
        tint=colour,
        sound=RATTLE,
    )
